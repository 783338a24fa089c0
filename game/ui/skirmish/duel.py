"""The close-up in which a duel is fought, with the odds at each choice."""

from collections.abc import Sequence

from pygame import FRect

from game.art import duellists
from game.art.livery import Livery
from game.art.markers import status_marker
from game.art.palette import DULL_GOLD, MUTED, PALE_GOLD, PAPER
from game.engine.requests import Event
from game.rules.skirmish import duels, events
from game.rules.skirmish.dice import SIX
from game.rules.skirmish.state import Skirmish
from game.rules.skirmish.stats import added
from game.rules.words import percent
from game.ui.canvas import Canvas
from game.ui.play.duel_stage import Actor, dashed, draw_stage, entering
from game.ui.play.presenter import Controls
from game.ui.play.sheets import Die
from game.ui.play.tray import TUMBLE_SECONDS, draw_die
from game.ui.skirmish.duelling import DuelControls
from game.ui.skirmish.narration import wound_words
from game.ui.skirmish.profile_card import sources
from game.ui.skirmish.troops import weather
from game.ui.widgets import BAD, GOOD

_HOW_IT_GOES = (
    "Each rolls one die, and one more for each Focus, and adds them to its INI. A 1 counts nothing."
)


def since_it_began(shown: Sequence[Event]) -> Sequence[Event]:
    """Empty if the game was taken up with no record of the duel's start."""
    starts = (at for at in range(len(shown) - 1, -1, -1) if isinstance(shown[at], events.DuelBegan))
    return shown[next(starts, len(shown)) :]


class CloseUp:
    def __init__(
        self,
        canvas: Canvas,
        game: Skirmish,
        shown: Sequence[Event],
        moment: float,
        liveries: Sequence[Livery],
    ) -> None:
        self.canvas, self.game, self.moment, self.shown = canvas, game, moment, since_it_began(shown)
        self.latest = self.shown[-1] if self.shown else None
        self.crossed = next((e for e in self.shown if isinstance(e, events.BladesCrossed)), None)
        self.liveries = [liveries[game.units[each.unit].side] for each in game.duel]

    def draw(self, area: FRect, controls: Controls | None) -> None:
        crossing = self.moment if isinstance(self.latest, events.BladesCrossed) else None
        actors, night = [self._actor(0), self._actor(1)], weather(self.game) == "night"
        well = draw_stage(self.canvas, area, actors, self._caption(), crossing, night)
        side = FRect(well.right - 270, well.y + 8, 260, well.h - 16)
        for index in (0, 1):
            self._draw_row(FRect(well.x + 12, well.y + 8 + index * 74, side.x - well.x - 24, 70), index)
        if isinstance(controls, DuelControls):
            self._draw_odds(side, controls)
        else:
            self.canvas.paragraph(_HOW_IT_GOES, side.move(0, 16), 15, MUTED)

    def _actor(self, index: int) -> Actor:
        duellist, latest = self.game.duel[index], self.latest
        dash = dashed(self.moment) if isinstance(latest, events.BladesCrossed) else float(bool(self.crossed))
        pose: duellists.Pose = "strike" if dash else "focus" if duellist.focuses else "ready"
        away = 1 - 2 * dash
        if isinstance(latest, events.DuelBegan):
            away, pose = entering(self.moment * 1.6), "bow" if 0.4 < self.moment < 0.8 else pose
        if any(isinstance(event, events.Wounded) and event.unit == duellist.unit for event in self.shown):
            pose = "kneel" if self.game.present(duellist.unit) else "fallen"
        focusing = isinstance(latest, events.Focused | events.Channelled) and latest.unit == duellist.unit
        return Actor(
            self.game.muster(duellist.unit).figure, self.liveries[index], pose, away, self.moment * focusing
        )

    def _caption(self) -> str:
        name = self.game.name
        match self.latest:
            case events.DuelBegan(unit, challenged):
                return (
                    f"{name(unit)} accepts"
                    if unit == challenged
                    else f"{name(unit)} steps in for {name(challenged)}"
                )
            case events.Channelled(unit):
                return f"{name(unit)} calls on the kami"
            case events.Focused(unit):
                return f"{name(unit)} Focuses"
            case events.Struck(unit):
                return f"{name(unit)} Strikes!"
            case events.DuelRolled(int(unit)):
                return f"{name(unit)} rerolls"
            case events.Wounded(unit):
                return f"{name(unit)}: {wound_words(self.latest)}"
            case events.DuelEnded() | events.Became() if self.crossed:
                if self.crossed.winner is not None:
                    return f"{name(self.crossed.winner)} wins"
                return "Both are cut" if len(set(self.crossed.totals)) == 1 else "Karma: both are cut"
        return ""

    def _draw_row(self, rect: FRect, index: int) -> None:
        canvas, game, duellist = self.canvas, self.game, self.game.duel[index]
        name = canvas.text(
            game.name(duellist.unit), (rect.x, rect.y + 12), 19, PAPER, "title", width=rect.w - 130
        )
        for wound in range(game.units[duellist.unit].wounds):
            canvas.sprite(status_marker("wound", canvas.px(7)), (name.right + 14 + 13 * wound, name.centery))
        if self.crossed:
            # Its wound has changed its INI since, so the sum is taken back from the result.
            bonus = self.crossed.totals[index] - duels.pips(duellist.faces)
        else:
            bonus = added(modifiers := duels.bonus(game, duellist))
            canvas.spot(FRect(rect.x, rect.y + 26, 60, 44), tip=f"Added to its dice\n{sources(modifiers)}.")
        canvas.text(f"{bonus} +", (rect.x, rect.y + 47), 22, PALE_GOLD, "bold")
        latest, rolling = self.latest, False
        for place in range(1 + duellist.focuses):
            at = rect.x + 76 + place * 44, rect.y + 47
            if not duellist.faces:
                canvas.box(FRect(at[0] - 17, at[1] - 17, 34, 34), None, DULL_GOLD, 7)
                canvas.text("?", at, 18, MUTED, "bold", "center")
                continue
            thrown = isinstance(latest, events.DuelRolled) and (
                latest.unit is None or (latest.unit, latest.die) == (duellist.unit, place)
            )
            rolling |= thrown and self.moment < TUMBLE_SECONDS
            face = duellist.faces[place]
            draw_die(
                canvas,
                Die(face, face > 1, sides=SIX),
                self.liveries[index],
                at,
                20,
                self.moment if thrown else 1,
                place,
            )
        if duellist.faces and not rolling:
            canvas.text(f"= {bonus + duels.pips(duellist.faces)}", (at[0] + 30, at[1]), 22, PALE_GOLD, "bold")

    def _draw_odds(self, rect: FRect, controls: DuelControls) -> None:
        canvas, columns = self.canvas, [rect.right - 152 + 44 * n for n in range(4)]
        for x, title in zip(columns, ("Win", "Tie", "Lose", "Die"), strict=True):
            canvas.text(title, (x, rect.y + 8), 14, MUTED, anchor="center")
        step = min(30, (rect.h - 20) / len(controls.ways))
        for row, way in enumerate(controls.ways):
            y = rect.y + 22 + step * (row + 0.5)
            canvas.text(way.label, (rect.x, y), 16, PALE_GOLD, "bold", width=84)
            chances = (
                (way.odds.wins, GOOD),
                (way.odds.ties, PAPER),
                (way.odds.loses, BAD),
                (way.odds.own.dies, BAD),
            )
            for x, (chance, colour) in zip(columns, chances, strict=True):
                canvas.text(percent(chance), (x, y), 15, colour, "bold", "center")
