"""A hint on the table: who acts, on whom, and a ghost where a move would end."""

from collections.abc import Sequence

from game.ai.hints import Hint
from game.art.palette import INK
from game.table.formations import Formation
from game.table.shapes import unit
from game.ui.play.hint_panel import HINTED
from game.ui.table import overlays
from game.ui.table.tableau import Troop
from game.ui.table.view import View

_GOAL = 1.1


class HintMarks:
    """`pieces` and `targets` are those of the hint that stand on the table."""

    def __init__(
        self, hint: Hint, pieces: Sequence[Formation], targets: Sequence[Formation], ghosts: Sequence[Troop]
    ) -> None:
        self.hint, self.pieces, self.targets, self.ghosts = hint, pieces, targets, ghosts
        acting = [*pieces, *(ghost.formation for ghost in ghosts)]
        self.points = [place for formation in acting for place in formation.places]
        self.points += [target.bounds.centre for target in targets]
        self.points += [] if hint.goal is None else [hint.goal]

    def draw(self, view: View) -> None:
        hint, ends = self.hint, [ghost.formation for ghost in self.ghosts]
        for ghost in self.ghosts:
            overlays.ghost(view, ghost)
        for formation in ends if self.pieces else ():
            overlays.outline(view, formation, HINTED, 1.5)
        for formation in self.pieces or ends:
            overlays.outline(view, formation, HINTED, 3.5, 0.24)
        for formation in self.targets:
            overlays.outline(view, formation, HINTED, 2, 0.2)
        aims = [target.bounds.centre for target in self.targets]
        if hint.goal is not None:
            view.ring(hint.goal, _GOAL + view.inches(1), INK, 5)
            view.ring(hint.goal, _GOAL, HINTED, 3)
            aims.append(hint.goal)
        for source in (ends or self.pieces)[:1]:
            for line in ((source.bounds.centre, aim) for aim in aims):
                view.dashes(line, INK, 4)
                view.dashes(line, HINTED, 2)
                view.dot(line[1], 5, INK)
                view.dot(line[1], 3.5, HINTED)
        _arrow(view, hint.path)


def _arrow(view: View, path: Sequence[complex]) -> None:
    head = view.inches(15)
    shaft = [point for point in path if abs(point - path[-1]) > head]
    if shaft:
        tip, way = path[-1], unit(path[-1] - shaft[-1])
        view.line([*shaft, tip - way * head * 0.8], INK, 6.5)
        view.line([*shaft, tip - way * head * 0.8], HINTED, 4)
        view.solid([tip + way * head * corner for corner in (0, -1 + 0.6j, -1 - 0.6j)], HINTED, INK)
