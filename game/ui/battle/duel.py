"""The close-up in which a duel is fought."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from pygame import FRect

from game.art import duellists
from game.art.emblems import disc
from game.art.livery import Livery
from game.art.palette import DULL_GOLD, LACQUER, MUTED, PALE_GOLD, PAPER
from game.engine.requests import Event
from game.rules.battle import events
from game.rules.battle.dice import Dice
from game.rules.battle.orders import Focus
from game.rules.battle.state import Battle
from game.rules.words import percent
from game.ui.battle import trays
from game.ui.battle.questions import FocusControls
from game.ui.canvas import Canvas
from game.ui.play.duel_stage import Actor, dashed, draw_stage, entering
from game.ui.play.presenter import Controls
from game.ui.play.tray import TUMBLE_SECONDS, draw_die, draw_pairs
from game.ui.table.animation import eased
from game.ui.widgets import GOOD

_LOOK_BACK = 40
_HOW_IT_GOES = (
    "Both roll Fire and Void in the open. In turn, each may Focus, rerolling one die, or Strike. "
    "Then the dice are paired off, highest with highest, and each that is not beaten is a hit. "
    "Whoever deals more wounds wins. A leader who refuses goes to the rear; one who is alone loses its "
    "next melee dice."
)


@dataclass
class Duel:
    """A duel as far as it has been shown. The challenger is first."""

    ids: tuple[int, int]
    latest: Event
    dice: tuple[Dice, Dice] | None = None
    focused: list[int] = field(default_factory=list)
    crossed: bool = False


def duel_in(shown: Sequence[Event], moment: float) -> Duel | None:
    duel = None
    for event in shown[-_LOOK_BACK:]:
        if duel and isinstance(duel.latest, events.DuelEnded | events.Refused):
            duel = None
        if isinstance(event, events.Challenged):
            duel = Duel((event.unit, event.target), event)
        elif duel:
            duel.latest, duel.crossed = event, duel.crossed or isinstance(event, events.BladesCrossed)
            duel.dice = event.dice if isinstance(event, events.DuelBegan | events.Focused) else duel.dice
            duel.focused += [event.unit] if isinstance(event, events.Focused) else []
    return (
        None if duel and moment >= 1 and isinstance(duel.latest, events.DuelEnded | events.Refused) else duel
    )


class CloseUp:
    def __init__(
        self, canvas: Canvas, battle: Battle, duel: Duel, moment: float, liveries: Sequence[Livery]
    ) -> None:
        self.canvas, self.battle, self.duel, self.moment = canvas, battle, duel, moment
        self.liveries = [liveries[battle.units[id].side] for id in duel.ids]

    def draw(self, area: FRect, controls: Controls | None) -> None:
        canvas = self.canvas
        latest = self.duel.latest
        crossing = self.moment if isinstance(latest, events.BladesCrossed) else None
        well = draw_stage(canvas, area, [self._actor(0), self._actor(1)], self._caption(), crossing)
        for index in (0, 1):
            self._draw_name(well, index)
        if self.duel.dice is None:
            canvas.paragraph(
                _HOW_IT_GOES, FRect(well.x + 200, well.y + 14, well.w - 220, well.h - 20), 16, MUTED
            )
        else:
            self._draw_dice(well, self.duel.dice, controls if isinstance(controls, FocusControls) else None)

    def _actor(self, index: int) -> Actor:
        id, latest = self.duel.ids[index], self.duel.latest
        dash = dashed(self.moment) if isinstance(latest, events.BladesCrossed) else float(self.duel.crossed)
        away = 1 - 2 * dash
        if isinstance(latest, events.Challenged):
            away *= entering(self.moment)
        elif isinstance(latest, events.Refused) and index:
            away *= 1 + 1.6 * eased(self.moment)
        pose: duellists.Pose = "strike" if dash else "focus" if id in self.duel.focused else "ready"
        focusing = self.moment if isinstance(latest, events.Focused) and latest.unit == id else 0
        figure = self.battle.profile(id).figure
        return Actor(
            figure, self.liveries[index], pose if self.battle.present(id) else "fallen", away, focusing
        )

    def _caption(self) -> str:
        name = self.battle.name
        match self.duel.latest:
            case events.Challenged(unit, target):
                return f"{name(unit)} challenges {name(target)}"
            case events.Refused(unit):
                return f"{name(unit)} refuses"
            case events.Focused(unit):
                return f"{name(unit)} Focuses"
            case events.Struck(unit):
                return f"{name(unit)} Strikes!"
            case events.DuelEnded(_, winner):
                return "Neither prevails" if winner is None else f"{name(winner)} wins"
        return ""

    def _row_y(self, well: FRect, index: int) -> float:
        return well.y + well.h * (0.7 if index else 0.3)

    def _draw_name(self, well: FRect, index: int) -> None:
        canvas, id, y = self.canvas, self.duel.ids[index], self._row_y(well, index)
        canvas.text(self.battle.name(id), (well.x + 12, y - 13), 19, PAPER, "title", width=170)
        left, full = self.battle.strength(id)
        for pip in range(full):
            look = (self.liveries[index].colour, PAPER) if pip < left else (LACQUER, DULL_GOLD)
            canvas.sprite(disc(canvas.px(5.5), *look), (well.x + 18 + pip * min(13, 70 / full), y + 12))
        focuses = self.battle.profile(id).void - self.duel.focused.count(id)
        canvas.text(f"Focus left: {focuses}", (well.x + 92, y + 12), 15, MUTED)

    def _draw_dice(self, well: FRect, dice: tuple[Dice, Dice], controls: FocusControls | None) -> None:
        canvas, latest = self.canvas, self.duel.latest
        rows = [trays.row(self.battle, hand) for hand in dice]
        most = max(1, *(len(hand.faces) for hand in dice))
        radius = min(23.0, (well.w - 204) / most / 2.15)
        xs = [well.x + 196 + radius * (1.07 + 2.15 * place) for place in range(most)]
        rolling = isinstance(latest, events.DuelBegan | events.Focused) and self.moment < TUMBLE_SECONDS
        for index, (row, hand) in enumerate(zip(rows, dice, strict=True)):
            y = self._row_y(well, index)
            for place, (die, number) in enumerate(zip(row.dice, trays.ranked(hand), strict=True)):
                refocused = isinstance(latest, events.Focused) and (latest.unit, latest.die) == (
                    hand.pool.unit,
                    number,
                )
                age = self.moment if rolling and (refocused or isinstance(latest, events.DuelBegan)) else 1
                lift = 0
                if controls and controls.own.unit == hand.pool.unit:
                    cell = FRect(xs[place] - radius, y - radius, 2 * radius, 2 * radius)
                    tip = f"Focus: reroll this {die.face}\n{controls.outlook(number)}"
                    lift = 4 * canvas.spot(cell, f"Die {place + 1}", controls.giving(Focus(number)), tip)
                    if number == controls.best:
                        canvas.box(cell.inflate(2, 4), None, PALE_GOLD)
                    label_y = y + (radius + 11) * (1 if index else -1)
                    better = controls.chances[number].wins > controls.chances[None].wins
                    canvas.text(
                        percent(controls.chances[number].wins),
                        (xs[place], label_y),
                        14,
                        GOOD if better else MUTED,
                        "bold",
                        "center",
                        2.1 * radius,
                    )
                draw_die(canvas, die, self.liveries[index], (xs[place], y - lift), radius, age, place)
        if not rolling:
            draw_pairs(canvas, rows, xs, well.centery, 6)
        if controls:
            y = well.bottom - 12 if controls.own.unit == self.duel.ids[1] else well.y + 12
            canvas.text(
                f"To win: Strike {percent(controls.chances[None].wins)}, Focus:",
                (well.x + 12, y),
                15,
                PALE_GOLD,
                "bold",
                width=180,
            )
