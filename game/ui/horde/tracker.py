"""The head of the screen in Horde: the activation die, the gems left to place, and each side's morale."""

from typing import NamedTuple

from pygame import FRect

from game.art.dice import activation_die
from game.art.emblems import crest_disc
from game.art.livery import Livery
from game.art.markers import gem, morale_flag
from game.art.palette import MUTED, PALE_GOLD, PAPER
from game.rules.horde.dice import WILD
from game.ui.canvas import Canvas

_MOST_GEMS = 4
_DIE_TIP = (
    "The activation die\nIts faces are 1, 2, 2, 3, wild, wild. Activate that many mobs, marking each with a "
    "gem, and play passes. Once one side has marked every mob, the other activates all that it has left."
)


class Activations(NamedTuple):
    """`shows` is the die's face, if it was rolled for this turn."""

    liveries: tuple[Livery, Livery]
    side: int
    shows: int | None
    left: int
    morale: tuple[int, ...]
    cap: int

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        turn, morale = (
            FRect(rect.x, rect.y, rect.w - 190, rect.h),
            FRect(rect.right - 180, rect.y, 180, rect.h),
        )
        if self.left or self.shows is not None:
            self._draw_turn(canvas, turn)
        canvas.spot(turn, tip=_DIE_TIP)
        label = canvas.text("Morale", morale.midleft, 18, MUTED, "title")
        for side, (livery, points) in enumerate(zip(self.liveries, self.morale, strict=True)):
            x = label.right + 22 + side * 56
            canvas.sprite(morale_flag(livery.gem, canvas.px(28)), (x, rect.centery))
            canvas.text(str(points), (x + 14, rect.centery), 21, PAPER, "bold")
        tip = f"A wild gives one activation for each, up to {self.cap}. They come from living command mobs"
        canvas.spot(morale, tip=f"Morale points\n{tip} and baggage.")

    def _draw_turn(self, canvas: Canvas, rect: FRect) -> None:
        livery, y = self.liveries[self.side], rect.centery
        if self.shows is None:
            canvas.sprite(canvas.baked(crest_disc, livery, canvas.px(20)), (rect.x + 22, y))
        else:
            canvas.sprite(canvas.baked(activation_die, self.shows, livery, canvas.px(21)), (rect.x + 22, y))
        words = f"{'Wild: ' * (self.shows == WILD)}{self.left} to activate"
        x = canvas.text(words, (rect.x + 54, y), 21, PALE_GOLD, "title", width=rect.w - 154).right
        for index in range(min(self.left, _MOST_GEMS)):
            canvas.sprite(canvas.baked(gem, livery.gem, canvas.px(11)), (x + 18 + index * 23, y))
