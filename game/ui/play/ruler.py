"""The ruler. It measures a piece as the rules do: between the nearest edges, or from a mob's leader."""

from game.art.palette import INK, PALE_GOLD
from game.table.shapes import Shape, circle, gap, nearest_points
from game.ui.play.sheets import Scale
from game.ui.table.overlays import striped
from game.ui.table.tableau import Tableau
from game.ui.table.view import View


class Ruler:
    def __init__(self) -> None:
        self.out = False
        self.start: complex | None = None

    def toggle(self, at: complex | None) -> None:
        self.out = not self.out
        self.start = at if self.out else None

    def draw(self, view: View, tableau: Tableau, mouse: tuple[int, int] | None, scale: Scale) -> None:
        if self.start is None or mouse is None:
            return
        ends = _between(tableau, self.start, view.camera.on_table(mouse))
        striped(view, ends, INK, scale.stripe)
        for point in ends:
            view.dot(point, 5, INK)
            view.dot(point, 3.5, PALE_GOLD)
        view.label(scale.words(abs(ends[1] - ends[0])), ends[1] - 1j * view.inches(24), size=17)


def _between(tableau: Tableau, start: complex, end: complex) -> tuple[complex, complex]:
    first, second = (tableau.troop_at(point, 0) for point in (start, end))
    if first == second:
        return start, end

    def shapes(id: int | None, point: complex) -> tuple[Shape, ...]:
        return (circle(point, 0),) if id is None else tableau.troops[id].formation.shapes

    origins = shapes(first, start)[: 1 if first is not None and tableau.troops[first].led else None]
    pairs = ((a, b) for a in origins for b in shapes(second, end))
    return nearest_points(*min(pairs, key=lambda pair: gap(*pair)))
