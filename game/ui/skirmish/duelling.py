"""Controls for answering a challenge, and for each choice in a duel."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame
from msgspec.structs import replace

from game.art.livery import Livery
from game.engine.requests import Order
from game.rules.skirmish import duel_forecast, stats
from game.rules.skirmish.challenges import Answer, same_class
from game.rules.skirmish.duel_forecast import DuelOdds
from game.rules.skirmish.orders import Accept, Channel, Decline, Focus, Reroll, Strike
from game.rules.skirmish.questions import Choice
from game.rules.skirmish.state import Duellist
from game.rules.words import percent
from game.ui.play.presenter import Desk
from game.ui.skirmish.aiming import sight_line
from game.ui.skirmish.controls import SkirmishControls
from game.ui.skirmish.odds import duel_words
from game.ui.skirmish.seats import Seats
from game.ui.table.view import View
from game.ui.widgets import Command

_PROMPTS = {
    "stance": "duel with INI, or with POW and any mana?",
    "focus": "Focus for one more die, which lets the enemy do so too; or Strike.",
    "reroll": "a Duelist may reroll one die.",
}


class Way(NamedTuple):
    label: str
    order: Order
    odds: DuelOdds


class ChallengeControls(SkirmishControls):
    def __init__(self, decision: Answer, desk: Desk, liveries: Sequence[Livery], seats: Seats) -> None:
        super().__init__(decision, desk, liveries, seats)
        self._answer, self.selected, theirs = decision, decision.target, Duellist(decision.challenger)
        self._ways = [
            Way(
                self.game.name(order.unit),
                order,
                duel_forecast.of_a_challenge(self.game, Duellist(order.unit), theirs, False),
            )
            for order in decision.options
            if isinstance(order, Accept)
        ]
        self.odds = duel_words(self.game, self._ways[0].odds)[1]

    def prompt(self) -> str:
        return f"{self.game.name(self._answer.challenger)} challenges {self.game.name(self._answer.target)}."

    def _tip(self, way: Way) -> str:
        return "\n".join((f"{way.label} fights", *(words for words, _ in duel_words(self.game, way.odds)[0])))

    def bar(self) -> list[Command]:
        own, shamed = self._ways[0], same_class(self.game, self._answer.challenger, self._answer.target)
        price = (
            " and is dishonoured: -1 and no Leadership for good."
            if shamed
            else ". There is no dishonour between classes."
        )
        decline = self.giving(Decline()) if Decline() in self._answer.options else None
        return [
            Command(
                f"Accept, {percent(own.odds.wins)}", self.giving(own.order), pygame.K_y, self._tip(own), True
            ),
            Command(
                "Decline in shame" if shamed and decline else "Decline",
                decline,
                pygame.K_n,
                f"It falls back its MOV{price}" if decline else "This challenge cannot be declined.",
            ),
        ]

    def commands(self) -> list[Command]:
        stake = "\nIf the Yojimbo loses, both are dishonoured."
        return [
            Command(
                f"Send {way.label}",
                self.giving(way.order),
                key,
                self._tip(way) + stake,
                note=percent(way.odds.wins),
            )
            for key, way in zip(range(pygame.K_1, pygame.K_9), self._ways[1:], strict=False)
        ]

    def focus(self) -> Sequence[complex]:
        return [self.game.spot(id) for id in (self._answer.challenger, self._answer.target)]

    def draw_under(self, view: View) -> None:
        sight_line(*self.focus())(view)


class DuelControls(SkirmishControls):
    """Each way on has its odds, if both sides choose well from then on."""

    def __init__(self, decision: Choice, desk: Desk, liveries: Sequence[Livery], seats: Seats) -> None:
        super().__init__(decision, desk, liveries, seats)
        self.selected, self._challenging = decision.unit, decision.unit == self.game.duel[0].unit
        self._own, self._other = self.game.duel if self._challenging else self.game.duel[::-1]
        self.ways = list({way.label: way for way in map(self._way, decision.options)}.values())
        self._best = max(self.ways, key=lambda way: way.odds.merit)
        self.odds = duel_words(self.game, self._best.odds)[1]._replace(title=self._best.label)

    def _way(self, order: Order) -> Way:
        game, own, other = self.game, self._own, self._other
        match order:
            case Strike():
                return Way("Strike", order, duel_forecast.outcome(game, own, other))
            case Focus():
                return Way("Focus", order, duel_forecast.after_focus(game, own, other))
            case Reroll(die):
                return Way(f"Reroll {own.faces[die]}", order, duel_forecast.outcome(game, own, other, die))
            case Channel(mana):
                own = replace(own, pow=stats.value(game, own.unit, "pow") + mana)
                return Way(
                    f"POW {own.pow}", order, duel_forecast.of_a_challenge(game, own, other, self._challenging)
                )
        if own.faces:
            return Way("Keep", order, duel_forecast.outcome(game, own, other))
        return Way("INI", order, duel_forecast.of_a_challenge(game, own, other, self._challenging))

    def prompt(self) -> str:
        return _PROMPTS[self.decision.kind]

    def _commands(self) -> list[Command]:
        keys = pygame.K_SPACE, *([pygame.K_RETURN] if len(self.ways) == 2 else range(pygame.K_1, pygame.K_9))
        return [
            Command(
                way.label,
                self.giving(way.order),
                key,
                "\n".join(w for w, _ in duel_words(self.game, way.odds)[0]),
                way is self._best,
            )
            for way, key in zip(self.ways, keys, strict=False)
        ]

    def bar(self) -> list[Command]:
        return self._commands()[:3]

    def commands(self) -> list[Command]:
        return self._commands()[3:]

    def focus(self) -> Sequence[complex]:
        return [self.game.spot(each.unit) for each in self.game.duel]
