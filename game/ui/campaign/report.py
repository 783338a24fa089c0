"""The report at the end of a war: how each clan fared, its income by season, and its luck."""

from collections import defaultdict
from typing import Any

from pygame import FRect

from game.art.emblems import crest_disc
from game.art.palette import MUTED, PALE_GOLD, PAPER
from game.engine.match import Match
from game.rules.campaign.events import Attacked, SeasonBegan, TurnBegan
from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog
from game.ui.play.chronicle import Chronicle
from game.ui.play.narrator import Narrator
from game.ui.play.report import outcome_words
from game.ui.widgets import FAINT, WELL, Command

_ROW, _GRAPH = 30, 170
_COLUMNS = (
    ("Income", 0.33),
    ("Towns and castles", 0.5),
    ("Chits", 0.65),
    ("Hits rolled", 0.77),
    ("Hits expected", 0.92),
)


class WarReport(Dialog):
    width = 860

    def __init__(
        self, narrator: Narrator[Any], match: Match[Any], chronicle: Chronicle, ways_on: list[Command]
    ) -> None:
        self.narrator, self.war, self.ways_on = narrator, match.state, ways_on
        self.title, self.reason = outcome_words(narrator, match)
        self.turning_points, self.clans = chronicle.turning_points(), range(len(self.war.setup.clans))
        self.rolls = [event for event in chronicle.events if isinstance(event, Attacked)]
        self.incomes: dict[int, dict[int, int]] = defaultdict(dict)
        season = 0
        for event in chronicle.events:
            if isinstance(event, SeasonBegan):
                season = event.season
            elif isinstance(event, TurnBegan):
                self.incomes[event.side][season] = event.income
        for side in self.clans:
            self.incomes[side][self.war.round + 1] = self.war.income(side)

    def commands(self) -> list[Command]:
        return [Command("Look at the map", self.close), *self.ways_on]

    def height(self, canvas: Canvas, width: float) -> float:
        return 56 + len(self.clans) * _ROW + 36 + _GRAPH + 38 + max(1, len(self.turning_points)) * 22

    def draw(self, canvas: Canvas, body: FRect) -> None:
        words = f"{self.reason} The war ended in season {self.war.round}." if self.war.round else self.reason
        canvas.text(words, (body.centerx, body.y + 8), 18, PAPER, anchor="center", width=body.w)
        for heading, share in _COLUMNS:
            canvas.text(heading, (body.x + body.w * share, body.y + 43), 15, MUTED, anchor="center")
        for side in self.clans:
            self._draw_clan(canvas, FRect(body.x, body.y + 56 + side * _ROW, body.w, _ROW), side)
        graph = FRect(body.x, body.y + 92 + len(self.clans) * _ROW, body.w, _GRAPH)
        canvas.text("Income, season by season", (body.x, graph.y - 16), 19, PALE_GOLD, "title")
        self._draw_incomes(canvas, graph)
        canvas.text("Turning points", (body.x, graph.bottom + 20), 19, PALE_GOLD, "title")
        lines = [f"Season {point.round}: {point.line.words}" for point in self.turning_points]
        for row, line in enumerate(lines or ["No province changed sides."], 1):
            canvas.text(line, (body.x, graph.bottom + 23 + row * 22), 16, PAPER, width=body.w)

    def _draw_clan(self, canvas: Canvas, row: FRect, side: int) -> None:
        war, rolls = self.war, [roll for roll in self.rolls if roll.attacker.side == side]
        fair = sum(verdict.hit for roll in rolls for verdict in roll.verdicts) / 6
        hits = f"{sum(roll.verdict.hit for roll in rolls)} of {len(rolls)}"
        canvas.sprite(crest_disc(self.narrator.liveries[side], canvas.px(13)), (row.x + 13, row.centery))
        canvas.text(self.narrator.side_names[side], (row.x + 34, row.centery), 20, PAPER, "title", width=190)
        figures = war.income(side), len(war.strongholds(side)), len(war.army(side)), hits, f"{fair:.1f}"
        for figure, (_, share) in zip(figures, _COLUMNS, strict=True):
            ink = FAINT if war.out[side] else PAPER
            canvas.text(str(figure), (row.x + row.w * share, row.centery), 17, ink, anchor="center")

    def _draw_incomes(self, canvas: Canvas, rect: FRect) -> None:
        canvas.box(rect, WELL)
        plot, last = FRect(rect.x + 40, rect.y + 16, rect.w - 66, rect.h - 44), self.war.round + 1
        most = max(1, *(income for side in self.clans for income in self.incomes[side].values()))

        def at(season: int, income: int) -> tuple[float, float]:
            return plot.x + plot.w * (season - 1) / max(1, last - 1), plot.bottom - plot.h * income / most

        for income in {0, most // 2, most}:
            canvas.box(FRect(at(1, income), (plot.w, 1)), "#443a2e", radius=0)
            canvas.text(str(income), (plot.x - 14, at(1, income)[1]), 13, MUTED, anchor="midright")
        for season in range(last, 0, -1 - last // 20):
            name = "End" if season == last else str(season)
            canvas.text(name, (at(season, 0)[0], rect.bottom - 10), 13, MUTED, anchor="center")
        for side in self.clans:
            livery, line = self.narrator.liveries[side], [at(*each) for each in self.incomes[side].items()]
            canvas.stroke(line, livery.colour, 3)
            canvas.sprite(crest_disc(livery, canvas.px(10)), line[-1])
