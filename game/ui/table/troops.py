"""Draws a tableau: bases, figures, standards, corpses, dust and mist."""

from collections.abc import Callable, Iterable
from functools import partial

from game.art import bases, effects
from game.art.emblems import disc
from game.art.figures import corpse, hand, is_giant
from game.art.figures import figure as paint_figure
from game.art.livery import Livery
from game.art.palette import INK, PAPER
from game.art.sculpt import Sprite
from game.rules.victory import HOLDING_RANGE
from game.table.formations import Block
from game.table.shapes import turn
from game.ui.table.outlines import patch
from game.ui.table.sprites import Parts, faded, thinned, transformed, unturned
from game.ui.table.tableau import Figure, Tableau, Troop
from game.ui.table.view import View

_FACING_STEP, _GIANTS_STEP = 5, 15
_OVERHANG = 3.0
_DUST, _MIST = 0.78, 0.55


def draw_objectives(view: View, tableau: Tableau) -> None:
    for point, holder in tableau.objectives:
        view.dashed_ring(point, HOLDING_RANGE, holder.colour if holder else "#8a6a2a")
        view.put(
            view.sprites.get(("objective", holder), 0, partial(_objective, holder), like="objective"), point
        )


def _objective(holder: Livery | None, _: float, ppi: int) -> Sprite:
    return bases.objective_marker(holder, ppi * 1.3)


def draw_troops(view: View, troops: Iterable[Troop]) -> None:
    """In a melee all bases go first, so that no blade is cut off by the enemy's."""
    seen = [t for t in troops if view.sees(t.formation.bounds.centre, t.formation.bounds.radius + _OVERHANG)]
    # From the top down, since a standard rises over whatever is above it.
    seen.sort(key=lambda troop: troop.formation.bounds.centre.imag)
    for troop in seen:
        _draw_layer(view, troop, _bases if troop.fighting or troop.giant else _whole)
    for troop in (troop for troop in seen if troop.fighting and not troop.giant):
        _draw_layer(view, troop, _figures)
    for troop in seen:
        _draw_dust(view, () if troop.giant else troop.dust)
    for troop in (troop for troop in seen if troop.giant):
        _draw_layer(view, troop, _figures)
        _draw_dust(view, [point + turn(way) for point in troop.dust for way in (30, 150, 270)])


def _draw_dust(view: View, points: Iterable[complex]) -> None:
    for index, point in enumerate(points):
        drift = turn(view.clock * 40 + index * 100) * 0.12
        view.stamp(("dust", index % 3), partial(_dust, index % 3), point + drift)


def draw_carcasses(view: View, tableau: Tableau, reeling: bool) -> None:
    """Those that lie under the troops, or those that still stand over them."""
    for kind, livery, point, direction in tableau.carcasses:
        if direction is None and reeling:
            sway = turn(view.clock * 250) * 0.15
            draw_figure(view, livery, Figure(kind, False, point + sway, 180, "bowed"), 1)
        elif direction is not None and not reeling:
            view.put(carcass_sprite(view, kind, livery, direction), point)


def carcass_sprite(view: View, kind: str, livery: Livery, direction: float) -> Sprite:
    return view.sprites.get(("corpse", kind, livery), direction, partial(corpse, kind, livery))


def _draw_layer(view: View, troop: Troop, layer: Callable[[View, Troop], Parts]) -> None:
    """A troop that stands still is drawn as one picture a layer."""
    if troop.moving:
        parts = layer(view, troop)
    elif not (parts := view.sprites.unchanged((layer, troop.id), troop)):
        name = layer, troop._replace(gem=False, fatigue=0, dust=(), statuses=(), caption="")
        parts = view.sprites.group(name, partial(layer, view, troop), (layer, troop.id), troop)
    for sprite, offset in parts:
        view.put(faded(sprite, troop.opacity), troop.formation.anchor + offset)


def _halo(radius: float, _: float, ppi: int) -> Sprite:
    return disc(ppi * radius, "#ffd95a", INK)


def _dust(seed: int, _: float, ppi: int) -> Sprite:
    return thinned(effects.dust(1.25, ppi, seed), _DUST)


def _whole(view: View, troop: Troop) -> Parts:
    return _bases(view, troop) + _figures(view, troop)


def _figures(view: View, troop: Troop) -> Parts:
    anchor = troop.formation.anchor
    men = [(_figure(view, troop.livery, f, troop.moving), f.point - anchor) for f in reversed(troop.figures)]
    if troop.carried:
        (kind, livery), giant = troop.carried, troop.figures[0]
        body = Figure(
            kind, False, giant.point + hand(giant.kind) * turn(giant.facing), giant.facing + 70, "fallen"
        )
        men.append((_figure(view, livery, body, troop.moving), body.point - anchor))
    return [*men, _standard(view, troop)] if troop.standard else men


def draw_figure(view: View, livery: Livery, figure: Figure, opacity: float, zoom: float = 1) -> None:
    view.put(faded(transformed(_figure(view, livery, figure, moving=True), 0, zoom), opacity), figure.point)


def _figure(view: View, livery: Livery, figure: Figure, moving: bool) -> Sprite:
    kind, mounted, _, facing, pose, sway, _ = figure
    # A giant's face is painted upright whichever way it looks, so its picture cannot simply be turned.
    step, turning = (_GIANTS_STEP, False) if is_giant(kind) else (_FACING_STEP, moving)
    return view.sprites.get(
        (kind, livery, mounted, pose, sway),
        round(facing / step) * step,
        partial(paint_figure, kind, livery, pose=pose, sway=sway, mounted=mounted),
        turning,
        like=(kind, livery, mounted),
    )


def _bases(view: View, troop: Troop) -> Parts:
    """A personality stands on gold, so that it can be found in the ranks or in a crowd."""
    formation, livery, get = troop.formation, troop.livery, view.sprites.get
    radius = 0.62 if isinstance(formation, Block) else formation.radius + 0.2
    heroes = (figure.point - formation.anchor for figure in troop.figures if figure.hero)
    halos = [(get(("halo", radius), 0, partial(_halo, radius)), offset) for offset in heroes]
    if isinstance(formation, Block):
        name = livery, formation.files, formation.count, formation.base_width, formation.base_depth
        bake = partial(_block_base, livery, formation)
        return [(get(name, formation.facing, bake, troop.moving, like=("base", troop.id)), 0j), *halos]
    base = get((livery, formation.radius), 0, unturned(bases.round_base, livery, 2 * formation.radius))
    if troop.led and formation.count > 1 and not troop.moving:
        # A mob's own patch of ground tells it from its neighbours.
        ground = unturned(patch, formation, 0.2, f"{livery.colour}38", f"{livery.faction.dark}90")
        like = "patch", livery, formation.anchor
        halos.insert(0, (get(("patch", livery, formation), 0, ground, like=like), 0j))
    return [*halos, *((base, place - formation.anchor) for place in formation.places)]


def _block_base(livery: Livery, block: Block, facing: float, ppi: int) -> Sprite:
    return bases.block_base(livery, block.at(0j, 0).places, block.base_width, block.base_depth, facing, ppi)


def _standard(view: View, troop: Troop) -> tuple[Sprite, complex]:
    """Planted at the corner that is highest on the screen, so that it hides few of its own."""
    formation = troop.formation
    if isinstance(formation, Block):
        # In a fight it keeps to the rear, or it would hide the enemy's front rank.
        corners = [corner for shape in formation.shapes for corner in shape.corners[2 * troop.fighting :]]
        foot = min(corners, key=lambda corner: corner.imag - 0.2 * corner.real)
    elif troop.led:
        foot = formation.anchor + formation.radius * (0.8 - 0.3j)
    else:
        foot = min(formation.places, key=lambda place: place.imag) + formation.radius * (0.7 - 0.7j)
    livery, fleeing = troop.livery, troop.fleeing
    bake = unturned(bases.standard, livery, fleeing=fleeing)
    flag = view.sprites.get(("standard", livery, fleeing), 0, bake, like=("standard", livery))
    return flag, foot - formation.anchor


def draw_clouds(view: View, tableau: Tableau) -> None:
    for centre, radius in tableau.clouds:
        for seed in (0, 1):
            drift = turn(view.clock * 20 + seed * 180) * 0.15
            view.stamp(
                ("mist", radius, seed),
                unturned(effects.mist, radius * 1.15, seed=seed),
                centre + drift,
                opacity=_MIST,
            )
        view.dashed_ring(centre, radius, PAPER)
