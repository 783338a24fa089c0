"""The short decisions that an attack leads to: meeting it on the table, advancing, and falling back."""

from collections.abc import Sequence
from functools import partial
from random import Random
from typing import Any

import pygame

from game.engine.requests import Decision, Order, Pass
from game.rules.campaign.field import Defending, FallingBack
from game.rules.campaign.marching import Advancing
from game.rules.campaign.orders import Advance, FallBack
from game.rules.campaign.state import STACK, Chit
from game.rules.campaign.wording import party
from game.rules.words import listed
from game.ui.campaign.controls import HOSTILE, OPEN, Controls, Mark, Pointer, Preview, described
from game.ui.campaign.faces import forecast_of
from game.ui.play.presenter import Desk
from game.ui.play.words import heading, refusal
from game.ui.widgets import Command


def leave_it_to_the_dice(decision: Decision[Any], rng: Random) -> Order:
    return Pass()


class DefenceControls(Controls):
    def __init__(self, decision: Defending, desk: Desk) -> None:
        super().__init__(decision.war, desk)
        self.decision, self.province = decision, decision.attack.province
        self.chosen, self.forecast = decision.attack.chits, forecast_of(self.war, decision.attack)

    def prompt(self) -> str:
        enemy, place = self.war.setup.sides[self.war.turn].name, self.war.province(self.province).name
        return f"{enemy} attacks {place}. Leave it to the dice, or take the field."

    def bar(self) -> list[Command]:
        always = partial(self.desk.delegate, leave_it_to_the_dice, lambda asked: isinstance(asked, Defending))
        return [
            Command("Roll", partial(self.desk.give, Pass()), pygame.K_SPACE, chosen=True),
            Command("Roll them all", always, pygame.K_r, "Every attack on you, until your own turn."),
            *self.field_commands(self.decision.side, self.province),
        ]

    def marks(self) -> dict[int, Mark]:
        return {self.province: Mark(HOSTILE, "Attacked")}


class AdvanceControls(Controls):
    def __init__(self, decision: Advancing, desk: Desk) -> None:
        super().__init__(decision.war, desk)
        self.decision, self.name = decision, self.war.province(decision.province).name
        going = list(decision.chits)
        for chit in reversed(decision.chits):
            if len(going) > 1 and chit.province in self._emptied(going):
                going.remove(chit)
        self.chosen = tuple(chit.id for chit in going[:STACK])

    def _emptied(self, going: Sequence[Chit]) -> list[int]:
        """The towns and castles that they would leave with no garrison."""
        homes = dict.fromkeys(chit.province for chit in going if self.war.province(chit.province).stronghold)
        return [id for id in homes if all(chit in going for chit in self.war.stack(id))]

    def prompt(self) -> str:
        left = [
            self.war.province(id).name for id in self._emptied([self.war.chits[id] for id in self.chosen])
        ]
        warning = f" That would leave {listed(left)} unguarded." if left else ""
        return f"{self.name} is empty. Click chits to choose who advances.{warning}"

    def bar(self) -> list[Command]:
        go = partial(self.desk.give, Advance(self.chosen)) if self.chosen else None
        return [
            Command("Advance", go, pygame.K_SPACE, chosen=bool(go)),
            Command("Stay", partial(self.desk.give, Pass()), pygame.K_s),
        ]

    def marks(self) -> dict[int, Mark]:
        return {self.decision.province: Mark(OPEN, "Advance")}

    def preview(self, pointer: Pointer) -> Preview:
        if pointer.province == self.decision.province and self.chosen:
            chits = [self.war.chits[id] for id in self.chosen]
            routes = {(chit.province, pointer.province) for chit in chits}
            words = heading(f"Advance with {party(self.war, chits)}")
            return Preview(partial(self.desk.give, Advance(self.chosen)), words, routes=routes)
        if not (chit := pointer.chit) or chit not in self.decision.chits:
            return described(self.war, pointer)
        others = tuple(id for id in self.chosen if id != chit.id)
        if len(others) == STACK:
            return Preview(words=refusal(f"A province holds {STACK} chits. Drop one first."), refused=True)
        toggled = others if chit.id in self.chosen else (*others, chit.id)
        return described(self.war, pointer, partial(setattr, self, "chosen", toggled))


class FallBackControls(Controls):
    def __init__(self, decision: FallingBack, desk: Desk) -> None:
        super().__init__(decision.war, desk)
        self.decision, self.chosen = decision, tuple(chit.id for chit in self.war.stack(decision.province))

    def prompt(self) -> str:
        return f"{self.war.province(self.decision.province).name} is lost. Choose where its chits fall back."

    def bar(self) -> list[Command]:
        return [
            Command(self.war.province(id).name, partial(self.desk.give, FallBack(id)), key)
            for key, id in enumerate(self.decision.refuges[:5], pygame.K_1)
        ]

    def marks(self) -> dict[int, Mark]:
        return dict.fromkeys(self.decision.refuges, Mark(OPEN, "Fall back"))

    def preview(self, pointer: Pointer) -> Preview:
        if (to := pointer.province) not in self.decision.refuges:
            return described(self.war, pointer)
        words = heading(f"Fall back to {self.war.province(to).name}")
        return Preview(partial(self.desk.give, FallBack(to)), words, routes=[(self.decision.province, to)])
