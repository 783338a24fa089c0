"""The luck panel, and the report at the end of a game."""

from collections.abc import Sequence
from typing import Any

from pygame import FRect

from game.art.emblems import crest_disc
from game.art.palette import MUTED, PALE_GOLD, PAPER
from game.engine.match import Entry, Match
from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog
from game.ui.play.chronicle import Chronicle, luck
from game.ui.play.narrator import Narrator
from game.ui.play.presenter import Presenter
from game.ui.widgets import FAINT, Command, Scroll

_LUCK_HEIGHT = 112
_ROW = 21
_MOST_ROWS = 11


def draw_luck(
    canvas: Canvas, rect: FRect, presenter: Presenter[Any], log: Sequence[Entry], side: int
) -> None:
    """How often each face came up, against the line that fair dice would reach."""
    dice = luck(log, side, presenter.die_sides)
    if not dice.dice:
        canvas.text("No dice rolled yet.", (rect.x, rect.y + 10), 16, MUTED)
        return
    fair = f"fair: {dice.expected:g}{'; low is good' * presenter.rolls_low}"
    canvas.text(
        f"{dice.dice} dice, averaging {dice.mean:.2f} ({fair})", (rect.x, rect.y + 10), 16, width=rect.w
    )
    share, worse = (1 - dice.luckier_than, "higher") if presenter.rolls_low else (dice.luckier_than, "lower")
    mood = "Lucky" if share > 0.84 else "Unlucky" if share < 0.16 else "About even"
    times = min(99, max(1, round(share * 100)))
    verdict = f"{mood}: fair dice roll {worse} {'once' if times == 1 else f'{times} times'} in 100"
    canvas.text(verdict, (rect.x, rect.y + 31), 16, PALE_GOLD, width=rect.w)
    floor, width, tall = rect.bottom - 17, rect.w / len(dice.counts), (rect.h - 64) / max(dice.counts)
    for face, count in enumerate(dice.counts):
        bar = FRect(rect.x + face * width + 2, floor - count * tall, width - 4, count * tall)
        canvas.box(bar, presenter.liveries[side].colour, radius=1)
        canvas.text(str(face + 1), (bar.centerx, floor + 9), 13, MUTED, anchor="center")
        canvas.spot(FRect(bar.x, rect.y + 44, bar.w, rect.h - 44), tip=f"{count} dice showed {face + 1}.")
    canvas.box(FRect(rect.x, floor - dice.dice / len(dice.counts) * tall, rect.w, 1), PAPER, radius=0)


def _columns(canvas: Canvas, body: FRect, presenter: Presenter[Any]) -> list[FRect]:
    """A heading for each side. Returns the room under each."""
    columns = []
    for side, livery in enumerate(presenter.liveries):
        column = FRect(body.x + side * (body.w / 2 + 18), body.y + 38, body.w / 2 - 18, body.h - 38)
        canvas.sprite(crest_disc(livery, canvas.px(16)), (column.x + 16, body.y + 16))
        canvas.text(
            presenter.side_names[side],
            (column.x + 40, body.y + 16),
            21,
            PAPER,
            "title",
            width=column.w / 2 - 40,
        )
        columns.append(column)
    return columns


class LuckPanel(Dialog):
    title = "The luck of the dice"
    width = 820

    def __init__(self, presenter: Presenter[Any], log: Sequence[Entry]) -> None:
        self.presenter, self.log = presenter, log

    def height(self, canvas: Canvas, width: float) -> float:
        return 220

    def draw(self, canvas: Canvas, body: FRect) -> None:
        for side, column in enumerate(_columns(canvas, body, self.presenter)):
            draw_luck(canvas, column, self.presenter, self.log, side)


def outcome_words(narrator: Narrator[Any], match: Match[Any]) -> tuple[str, str]:
    outcome = match.outcome
    if outcome is None:
        return "The game goes on", ""
    if outcome.winner is None:
        return "A draw", f"{outcome.reason.capitalize()}."
    name = narrator.side_names[outcome.winner]
    return f"Victory to {name}", f"{name} {outcome.reason}."


class Report(Dialog):
    cites = "Victory"
    width = 900

    def __init__(
        self, presenter: Presenter[Any], match: Match[Any], chronicle: Chronicle, ways_on: list[Command]
    ) -> None:
        self.presenter, self.log, self.ways_on = presenter, match.log, ways_on
        self.title, self.reason = outcome_words(presenter, match)
        self.status, self.turning_points = presenter.status(match.state), chronicle.turning_points()
        self.rosters = [presenter.roster(match.state, side) for side in (0, 1)]
        self.rows = min(_MOST_ROWS, max(map(len, self.rosters)))
        self.scrolls = Scroll(), Scroll()

    def commands(self) -> list[Command]:
        return [Command("Look at the table", self.close), *self.ways_on]

    def height(self, canvas: Canvas, width: float) -> float:
        return 28 + 38 + self.rows * _ROW + 10 + _LUCK_HEIGHT + 38 + max(1, len(self.turning_points)) * 22

    def draw(self, canvas: Canvas, body: FRect) -> None:
        ended = f"after round {self.status.round}" if self.status.round else "before the first round"
        words = f"{self.reason} The game ended {ended}."
        canvas.text(words, (body.centerx, body.y + 8), 18, PAPER, anchor="center", width=body.w)
        for side, column in enumerate(_columns(canvas, body.move(0, 28), self.presenter)):
            tally = f"Score {self.status.scores[side]}, lost {self.status.lost[side]:.0%}"
            canvas.text(tally, (column.right, column.y - 21), 16, PALE_GOLD, "bold", "midright")
            self._draw_losses(canvas, FRect(column.x, column.y, column.w, self.rows * _ROW), side)
            luck_rect = FRect(column.x, column.y + self.rows * _ROW + 10, column.w, _LUCK_HEIGHT)
            draw_luck(canvas, luck_rect, self.presenter, self.log, side)
        y = luck_rect.bottom + 20
        canvas.text("Turning points", (body.x, y), 19, PALE_GOLD, "title")
        lines = [f"Round {point.round}: {point.line.words}" for point in self.turning_points]
        for row, line in enumerate(lines or ["No unit was broken or lost."], 1):
            canvas.text(line, (body.x, y + 3 + row * 22), 16, PAPER, width=body.w)

    def _draw_losses(self, canvas: Canvas, rect: FRect, side: int) -> None:
        roster = self.rosters[side]
        for place, index in enumerate(self.scrolls[side].window(canvas, rect, len(roster), self.rows)):
            row, y = roster[index], rect.y + (place + 0.5) * _ROW
            state = canvas.text(
                row.state, (rect.right - 8, y), 15, MUTED if row.active else FAINT, anchor="midright"
            )
            canvas.text(row.name, (rect.x, y), 16, PAPER if row.active else FAINT, width=state.x - rect.x - 8)
