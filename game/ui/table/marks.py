"""What lies beside a piece: its wounds, its markers, the spells on it, and a word if something is wrong."""

import math

from game.art.emblems import disc, ring_disc
from game.art.markers import fatigue_marker, gem, status_marker
from game.art.palette import INK, LACQUER, PAPER, VERMILION
from game.table.shapes import heading
from game.ui.table.tableau import Tableau, Troop
from game.ui.table.view import View
from game.ui.widgets import BAD, tag


def draw_marks(view: View, tableau: Tableau) -> None:
    for point in tableau.fights:
        view.canvas.sprite(view.canvas.baked(disc, view.canvas.px(11), VERMILION), view.layout(point))
        view.canvas.sprite(view.canvas.baked(status_marker, "attack", view.canvas.px(8)), view.layout(point))
    for troop in tableau.troops.values():
        if troop.wounds:
            _draw_wounds(view, troop, *troop.wounds)
        if troop.gem or troop.fatigue:
            _draw_markers(view, troop)
        if troop.statuses:
            _draw_statuses(view, troop)
        if troop.charms or troop.caption:
            _draw_notes(view, troop)


def _draw_wounds(view: View, troop: Troop, left: int, full: int) -> None:
    hero = next((figure for figure in troop.figures if figure.hero), troop.figures[0])
    aside = 1j * troop.formation.bounds.radius if troop.giant else -heading(hero.facing) * 0.7
    x, y = view.layout(hero.point + aside)
    for pip in range(full):
        look = (VERMILION, PAPER) if pip < left else (LACQUER, INK)
        view.canvas.sprite(
            view.canvas.baked(disc, view.canvas.px(4.5), *look), (x + (pip - (full - 1) / 2) * 10, y)
        )


def _draw_markers(view: View, troop: Troop) -> None:
    """The gem at the leader's left, and fatigue in a row behind it."""
    canvas, radius = view.canvas, troop.formation.shapes[0].radius
    size = max(7, min(13, round(0.36 * view.camera.detail / canvas.scale)))
    x, y = view.layout(troop.formation.anchor + radius * (-0.75 + 0.5j))
    if troop.gem:
        canvas.sprite(
            canvas.baked(disc, canvas.px(size + 2), LACQUER, like="gem's setting"), (x - size / 2, y)
        )
        canvas.sprite(
            canvas.baked(gem, troop.livery.gem, canvas.px(size), like=("gem", troop.livery)),
            (x - size / 2, y),
        )
    for marker in range(troop.fatigue):
        sprite = canvas.baked(fatigue_marker, canvas.px(size), like="fatigue")
        canvas.sprite(sprite, (x + size * (1.5 + 1.4 * marker), y + size * 0.7))


def _on_the_rim(view: View) -> int:
    return max(5, min(11, round(0.2 * view.camera.detail / view.canvas.scale)))


def _draw_statuses(view: View, troop: Troop) -> None:
    """Round the lower rim of the base, so that in a crowd each is plainly its own model's."""
    canvas, base = view.canvas, troop.formation.bounds
    size = _on_the_rim(view)
    step = min(math.degrees(view.inches(1.7 * size) / base.radius), 330 / len(troop.statuses))
    for index, name in enumerate(troop.statuses):
        at = base.centre + heading(180 - step * (index - (len(troop.statuses) - 1) / 2)) * base.radius
        canvas.sprite(
            canvas.baked(status_marker, name, canvas.px(size), like=("status", name)), view.layout(at)
        )


def _draw_notes(view: View, troop: Troop) -> None:
    canvas, (x, y) = view.canvas, view.layout(troop.formation.bounds.centre)
    # Below a block that is fighting, marks could be taken for its enemy's.
    if not troop.fighting or troop.formation.count == 1:
        lowest = max(troop.formation.places, key=lambda place: place.imag)
        y = view.layout(lowest + 1j * (troop.formation.bounds.radius + 0.3 if troop.giant else 0.5))[1] + 12
    for index, ring in enumerate(troop.charms):
        if troop.formation.count == 1 and not troop.giant:
            base = troop.formation.bounds
            rim = view.layout(base.centre + heading(50 - 50 * index) * base.radius)
            canvas.sprite(
                canvas.baked(ring_disc, ring, canvas.px(_on_the_rim(view)), like=("charm", ring)), rim
            )
        else:
            at = x + (index - (len(troop.charms) - 1) / 2) * 21, y + math.sin(view.clock * 3 + index)
            canvas.sprite(canvas.baked(ring_disc, ring, canvas.px(10)), at)
    if troop.caption:
        tag(canvas, troop.caption, (x, y + 22 * bool(troop.charms)), BAD, 13)
