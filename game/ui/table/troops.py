"""Draws a tableau: bases, figures, standards, dust and mist."""

import math
from collections.abc import Iterable
from functools import partial

from game.art import bases, effects
from game.art.emblems import disc, ring_disc
from game.art.figures import figure as paint_figure
from game.art.livery import Livery
from game.art.palette import INK, LACQUER, PAPER, VERMILION
from game.art.sculpt import Sprite
from game.rules.victory import HOLDING_RANGE
from game.table.formations import Block
from game.table.shapes import turn
from game.ui.table.sprites import faded
from game.ui.table.tableau import Figure, Tableau, Troop
from game.ui.table.view import View
from game.ui.widgets import BAD, tag

_FACING_STEP = 5
_OVERHANG = 3.0
_DUST = 0.62


def draw_objectives(view: View, tableau: Tableau) -> None:
    for point, holder in tableau.objectives:
        view.dashed_ring(point, HOLDING_RANGE, holder.colour if holder else "#8a6a2a", 2 if holder else 1.5)
        view.stamp(("objective", holder), partial(_objective, holder), point)


def _objective(holder: Livery | None, _: float, ppi: int) -> Sprite:
    return bases.objective_marker(holder, ppi * 1.3)


def draw_troops(view: View, troops: Iterable[Troop]) -> None:
    """All bases first, so that no spear or standard is cut off by a neighbour."""
    seen = [t for t in troops if view.sees(t.formation.bounds.centre, t.formation.bounds.radius + _OVERHANG)]
    for troop in seen:
        _draw_bases(view, troop)
        for leader in (figure for figure in troop.figures if figure.leads):
            view.stamp("leader", _leader_ring, leader.point, opacity=troop.opacity)
    for troop in seen:
        _draw_figures(view, troop)
    for troop in seen:
        for index, point in enumerate(troop.dust):
            drift = turn(view.clock * 40 + index * 100) * 0.12
            view.stamp(("dust", index % 3), partial(_dust, index % 3), point + drift, opacity=_DUST)
        if troop.standard and troop.opacity == 1:
            _draw_standard(view, troop)


def _leader_ring(_: float, ppi: int) -> Sprite:
    return disc(ppi * 0.62, "#ffd95a", INK)


def _dust(seed: int, _: float, ppi: int) -> Sprite:
    return effects.dust(1.25, ppi, seed)


def _draw_figures(view: View, troop: Troop) -> None:
    """A troop that stands still is drawn as one picture."""
    anchor = troop.formation.anchor

    def parts() -> list[tuple[Sprite, complex]]:
        return [
            (_figure(view, troop.livery, f, troop.moving), f.point - anchor) for f in reversed(troop.figures)
        ]

    for sprite, offset in (
        parts() if troop.moving else view.sprites.group((troop.livery, troop.figures), parts)
    ):
        view.put(faded(sprite, troop.opacity), anchor + offset)


def draw_figure(view: View, livery: Livery, figure: Figure, opacity: float) -> None:
    view.put(faded(_figure(view, livery, figure, moving=True), opacity), figure.point)


def _figure(view: View, livery: Livery, figure: Figure, moving: bool) -> Sprite:
    kind, mounted, _, facing, pose, sway, _ = figure
    return view.sprites.get(
        (kind, livery, mounted, pose, sway),
        round(facing / _FACING_STEP) * _FACING_STEP,
        lambda facing, ppi: paint_figure(kind, livery, facing, ppi, pose, sway, mounted),
        moving,
        like=(kind, livery, mounted),
    )


def _draw_bases(view: View, troop: Troop) -> None:
    formation, livery = troop.formation, troop.livery
    if isinstance(formation, Block):
        size = formation.base_width, formation.base_depth
        view.stamp(
            (livery, formation.files, formation.count, size),
            lambda facing, ppi: bases.block_base(livery, formation.at(0j, 0).places, *size, facing, ppi),
            formation.anchor,
            formation.facing,
            troop.moving,
            troop.opacity,
        )
        return
    diameter = formation.radius * 2
    for place in formation.places:
        view.stamp(
            (livery, diameter),
            lambda _, ppi: bases.round_base(livery, diameter, ppi),
            place,
            opacity=troop.opacity,
        )


def _draw_standard(view: View, troop: Troop) -> None:
    """Planted at the corner that is highest on the screen, so that it hides nobody in its own unit."""
    formation = troop.formation
    if isinstance(formation, Block):
        corners = [corner for shape in formation.shapes for corner in shape.corners]
        foot = min(corners, key=lambda corner: corner.imag - 0.2 * corner.real)
    else:
        foot = min(formation.places, key=lambda place: place.imag) + formation.radius * (0.7 - 0.7j)
    view.stamp(
        ("standard", troop.livery, troop.fleeing),
        lambda _, ppi: bases.standard(troop.livery, ppi, troop.fleeing),
        foot,
    )


def draw_clouds(view: View, tableau: Tableau) -> None:
    for centre, radius in tableau.clouds:
        for seed in (0, 1):
            drift = turn(view.clock * 20 + seed * 180) * 0.15
            view.stamp(("mist", radius, seed), partial(_mist, radius * 1.15, seed), centre + drift)
        view.dashed_ring(centre, radius, PAPER, 1)


def _mist(radius: float, seed: int, _: float, ppi: int) -> Sprite:
    return effects.mist(radius, ppi, seed)


def draw_marks(view: View, troops: Iterable[Troop]) -> None:
    """On each piece: its wounds, the spells on it, and a word if something is wrong with it."""
    canvas = view.canvas
    for troop in troops:
        if not (troop.wounds or troop.charms or troop.caption):
            continue
        # A block's marks go on it, since beside it they could be taken for its enemy's.
        x, y = view.layout(troop.formation.bounds.centre + 0.7j * (troop.formation.count == 1))
        y += 16 if troop.formation.count == 1 else 0
        if troop.wounds:
            left, full = troop.wounds
            hero = next((figure for figure in troop.figures if figure.leads), troop.figures[0])
            hero_x, hero_y = view.layout(hero.point + 0.6j)
            for pip in range(full):
                colour = VERMILION if pip < left else LACQUER
                canvas.sprite(
                    disc(canvas.px(4.5), colour, PAPER if pip < left else INK),
                    (hero_x + (pip - (full - 1) / 2) * 10, hero_y),
                )
        for index, ring in enumerate(troop.charms):
            bob = math.sin(view.clock * 3 + index)
            canvas.sprite(
                ring_disc(ring, canvas.px(10)), (x + (index - (len(troop.charms) - 1) / 2) * 21, y + bob)
            )
        if troop.caption:
            tag(canvas, troop.caption, (x, y + 22 * bool(troop.charms)), BAD, 13)
