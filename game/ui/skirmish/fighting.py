"""Controls for the Melee phase: splitting a crowd, picking a fight, the dice, and pursuit."""

from collections.abc import Sequence
from functools import partial

import pygame

from game.ai.skirmish import advice
from game.art.livery import Livery
from game.art.palette import INK, MUTED, PAPER
from game.engine.requests import Order, Pass
from game.rules.skirmish import forecast, movement, traits
from game.rules.skirmish.blows import Parrying
from game.rules.skirmish.fights import Dividing, divided, opponents
from game.rules.skirmish.melee import Pursuit, pursuit_inches, pursuit_route
from game.rules.skirmish.movement import FreeWalk
from game.rules.skirmish.orders import Attack, Divide, Fight, Parry, Pursue, Walk
from game.rules.skirmish.questions import Choice
from game.rules.skirmish.splitting import Fights, Splitting
from game.rules.skirmish.state import Skirmish
from game.rules.words import percent
from game.table.walk_planner import WalkPlanner
from game.ui.play.presenter import Desk, Pointer, Preview
from game.ui.play.sheets import Odds
from game.ui.play.words import heading
from game.ui.skirmish.controls import SkirmishControls
from game.ui.skirmish.odds import bars, fate, fight_words
from game.ui.skirmish.seats import Seats
from game.ui.skirmish.stepping import Gait, Stepping, along
from game.ui.table import overlays
from game.ui.table.view import View
from game.ui.widgets import GOOD, Command

_MOST_BUTTONS = 10
_LONGEST_NAME = 12
"""On a Master Strike's button, beyond which its first word is dropped."""
_COLOURS = "#ffd95a", "#6fe0ff", "#ff8ad8", "#9dff7a", "#ff9a3c"


def _draw_fights(view: View, game: Skirmish, fights: Fights) -> None:
    """Each is ringed in its own colour, and tied together."""
    for index, (lone, *rest) in enumerate(fights):
        colour = _COLOURS[index % len(_COLOURS)]
        for id in (lone, *rest):
            overlays.outline(view, game.formation(id), colour, 2, 0.02)
        for line in ((game.spot(lone), game.spot(id)) for id in rest):
            view.line(line, INK, 7)
            view.line(line, colour, 4)


class SplitControls(SkirmishControls):
    def __init__(self, decision: Splitting, desk: Desk, liveries: Sequence[Livery], seats: Seats) -> None:
        super().__init__(decision, desk, liveries, seats)
        self._crowd, self._at = decision.crowd, 0
        self._splits = list(dict.fromkeys((advice.suggested_split(decision.as_seen()), *decision.options)))

    def _next(self) -> None:
        self._at, self.version = (self._at + 1) % len(self._splits), self.version + 1

    def prompt(self) -> str:
        way = f"way {self._at + 1} of {len(self._splits)}{', as advised' * (not self._at)}"
        return f"split this crowd into fights. This is {way}."

    def bar(self) -> list[Command]:
        return [
            Command("Split it so", self.giving(self._splits[self._at]), pygame.K_RETURN, chosen=True),
            Command("Another way", self._next, pygame.K_e, "Each fight is one against one or several."),
        ]

    def preview(self, pointer: Pointer) -> Preview:
        at, fight = pointer.unit, next((f for f in self._splits[self._at].fights if pointer.unit in f), None)
        if at is None or fight is None:
            return super().preview(pointer)
        other = opponents(self.game, fight, at)[0]
        words, panel = fight_words(self.game, *((other, at) if self.is_enemy(at) else (at, other)), fight)
        return Preview(words=heading(" and ".join(map(self.game.name, fight))) + words, odds=panel)

    def draw_over(self, view: View, pointing: bool) -> None:
        _draw_fights(view, self.game, self._splits[self._at].fights)

    def focus(self) -> Sequence[complex]:
        return [self.game.spot(id) for id in self._crowd]


class FightControls(SkirmishControls):
    def __init__(self, decision: Choice, desk: Desk, liveries: Sequence[Livery], seats: Seats) -> None:
        super().__init__(decision, desk, liveries, seats)
        self._advised = advice.suggested_fight(decision.as_seen())

    def prompt(self) -> str:
        return "click the fight that comes next."

    def bar(self) -> list[Command]:
        return [
            Command("As advised", self.giving(self._advised), pygame.K_SPACE),
            self.seats.stance_command(self.side, self.desk),
        ]

    def preview(self, pointer: Pointer) -> Preview:
        preview, fight = (
            super().preview(pointer),
            next((f for f in self.game.fights if pointer.unit in f), None),
        )
        preview.click = self.giving(Fight(fight[0])) if fight else None
        return preview

    def draw_over(self, view: View, pointing: bool) -> None:
        _draw_fights(view, self.game, self.game.fights)


class DiceControls(SkirmishControls):
    """Dividing, attacking and parrying, for a player whose standing order is to be asked."""

    def __init__(self, decision: Choice, desk: Desk, liveries: Sequence[Livery], seats: Seats) -> None:
        super().__init__(decision, desk, liveries, seats)
        self._choice, self.selected = decision, decision.unit
        self._advised = advice.by_standing_order(decision.as_seen(), "balanced")
        if isinstance(decision, Dividing) and decision.unit is not None:
            enemy = opponents(self.game, decision.fighters, decision.unit)[0]
            self.odds = fight_words(self.game, decision.unit, enemy, decision.fighters)[1]

    def prompt(self) -> str:
        name, choice = self.game.name, self._choice
        if isinstance(choice, Dividing) and choice.unit is not None:
            first = "You" if choice.first else "They"
            return f"divide {name(choice.unit)}'s {choice.dice} dice. {first} strike first."
        if isinstance(choice, Parrying):
            blow = "makes a Master Strike at" if choice.attack.master else "attacks"
            return f"{name(choice.attack.unit)} {blow} {name(choice.attack.target)}. How many dice parry?"
        return "choose your next attack."

    def _command(self, order: Order, key: int | None) -> Command:
        game, choice, label, note, tip = self.game, self._choice, "Keep the die back", " ", ""
        if isinstance(order, Divide) and isinstance(choice, Dividing):
            hand = divided(game, order.unit, choice.dice, order.attack)
            label = f"{hand.attack} attack, {hand.defence} defend" + ", 1 either" * bool(hand.undivided)
            if extra := hand.attack + hand.defence + hand.undivided - choice.dice:
                note, tip = f"+{extra}", "Divided so, it gains dice by an ability such as War Fury."
        elif isinstance(order, Parry) and isinstance(choice, Parrying):
            blow = forecast.blow(game, choice.attack, order.dice)
            label, note, tip = f"Parry with {order.dice}", f"{percent(blow.lands)} lands", fate(blow.harm)
        elif isinstance(order, Attack):
            blow = forecast.blow(game, order, min(1, game.hand(order.target).defence))
            several = len({each.unit for each in choice.options if isinstance(each, Attack)}) > 1
            label = game.name(order.unit if several else order.target)
            if order.master:
                label = f"Master: {label.split(maxsplit=1)[-1] if len(label) > _LONGEST_NAME else label}"
            tip = f"{game.name(order.unit)} at {game.name(order.target)}"
            tip += f"\n{percent(blow.lands)} lands; {fate(blow.harm)}."
            note = f"{percent(blow.harm.dies)} kill"
        return Command(label, self.giving(order), key, tip, order == self._advised, note)

    def commands(self) -> list[Command]:
        keys = [*range(pygame.K_1, pygame.K_9 + 1), *[None] * len(self._choice.options)]
        return [
            self._command(order, key)
            for order, key in zip(self._choice.options[:_MOST_BUTTONS], keys, strict=False)
        ]

    def bar(self) -> list[Command]:
        return [
            Command("As advised", self.giving(self._advised), pygame.K_SPACE),
            self.seats.stance_command(self.side, self.desk),
        ]

    def preview(self, pointer: Pointer) -> Preview:
        """An attack can also be made by clicking its target, or its maker where several face one."""
        attacks = [
            each
            for each in self._choice.options
            if isinstance(each, Attack) and pointer.unit in (each.unit, each.target)
        ]
        order = next((each for each in attacks if each.master == pointer.adding), None)
        if order is None:
            return super().preview(pointer)
        blow = forecast.blow(self.game, order, min(1, self.game.hand(order.target).defence))
        words = [
            *heading(f"{self.game.name(order.unit)} at {self.game.name(order.target)}"),
            (fate(blow.harm), GOOD),
        ]
        return Preview(
            self.giving(order),
            words,
            odds=Odds("Attack", f"{percent(blow.lands)} lands", (bars(self.game, blow.harm),)),
        )

    def focus(self) -> Sequence[complex]:
        return [
            self.game.spot(id)
            for id in (*(hand.unit for hand in self.game.hands), self.selected)
            if id is not None
        ]


class ExtraMoveControls(SkirmishControls):
    """A pursuit, or the walk that a power grants."""

    def __init__(
        self, decision: Pursuit | FreeWalk, desk: Desk, liveries: Sequence[Livery], seats: Seats
    ) -> None:
        super().__init__(decision, desk, liveries, seats)
        self.selected = self._id = id = decision.unit
        game, self._pursuit = self.game, decision if isinstance(decision, Pursuit) else None
        if self._pursuit is None:
            free = [("A free walk, which is no part of its activation.", MUTED)]
            gaits = [Gait("Walk", movement.planner(game, id), partial(Walk, id), free)]
        else:
            gaits = [Gait("Pursue", self._pursuit.planner(), partial(Pursue, id))]
            if traits.has(game, id, "ninja"):
                away = WalkPlanner(movement.walker(game, id), pursuit_inches(game, id, 1))
                gaits.append(Gait("Slip away", away, partial(Pursue, id), conditional=True))
        self._stepping = Stepping(self, id, gaits)
        reached = ((enemy, self._pursuit.onto(enemy)) for enemy in self.game.enemies(id) if self._pursuit)
        self._onto = {enemy: order for enemy, order in reached if order}

    def prompt(self) -> str:
        more = ", or a ringed enemy to close with it" * bool(self._onto)
        may = "pursue" if self._pursuit else "walk at once"
        return f"{self.game.name(self._id)} may {may}: click the ground{more}."

    def bar(self) -> list[Command]:
        return [Command("Stay", self.giving(Pass()), pygame.K_SPACE)]

    def preview(self, pointer: Pointer) -> Preview:
        if pointer.unit is None:
            return self._stepping.preview(pointer.point)
        if (order := self._onto.get(pointer.unit)) is None:
            return super().preview(pointer)
        again = (
            "It has fought already this round."
            if self.game.units[pointer.unit].now.fought
            else "They will fight now."
        )
        words = [*heading(f"Pursue into {self.game.name(pointer.unit)}"), (again, PAPER)]
        words += [("It counts as a charge.", GOOD)] * traits.has(self.game, self._id, "momentum")
        return Preview(self.giving(order), words, along(self, self._id, pursuit_route(self.game, order)))

    def draw_under(self, view: View) -> None:
        self._stepping.draw(view)

    def draw_over(self, view: View, pointing: bool) -> None:
        for enemy in self._onto:
            overlays.mark_target(view, self.game.formation(enemy))

    def focus(self) -> Sequence[complex]:
        return [self.game.spot(self._id)]
