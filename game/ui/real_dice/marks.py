"""A roll on the table: who rolls, against whom, and for which model."""

from collections.abc import Sequence

from game.art.palette import INK, PALE_GOLD, PAPER
from game.rules.giants import HOURS, Corpse
from game.table.formations import Formation
from game.table.shapes import heading
from game.ui.real_dice.pad import Pad
from game.ui.table import overlays
from game.ui.table.view import View
from game.ui.widgets import BAD


class RollMarks:
    """`pieces` and `targets` are those of the roll that stand on the table."""

    def __init__(self, pad: Pad, pieces: Sequence[Formation], targets: Sequence[Formation]) -> None:
        self._pad, self._pieces, self._targets = pad, pieces, targets
        self.points = [place for formation in (*pieces, *targets) for place in formation.places]
        if corpse := pad.asking.corpse:
            self.points += [_hour_mark(corpse, hour) for hour in HOURS]

    def draw(self, view: View) -> None:
        asking, slate = self._pad.asking, self._pad.slate
        for target in self._targets:
            overlays.outline(view, target, BAD, 3, 0.2)
        for piece in self._pieces:
            overlays.outline(view, piece, overlays.SELECTED, 3.5, 0.2)
            top = min(place.imag for place in piece.places) - 1.2 - view.inches(12)
            view.label("Rolling", complex(piece.bounds.centre.real, top), PALE_GOLD)
            if asking.places and slate.cursor is not None:
                model = piece.places[asking.places[slate.cursor]]
                view.ring(model, 0.6, INK, 6)
                view.ring(model, 0.6, PAPER, 3)
        if corpse := asking.corpse:
            view.ring(complex(*corpse.point), 4 * corpse.radius, overlays.DANGER, 1.5)
            if entered := slate.faces[0]:
                view.wash([corpse.strip(entered).corners], overlays.DANGER, 0.45)
            for hour in HOURS:
                view.label(str(hour), _hour_mark(corpse, hour), PALE_GOLD if hour == entered else PAPER)


def _hour_mark(corpse: Corpse, hour: int) -> complex:
    return complex(*corpse.point) + heading(hour * 30) * 4 * corpse.radius
