"""What the people at the screen have asked for: standing orders, and a look at their own cards."""

from collections.abc import Sequence
from functools import partial
from random import Random
from typing import Any, Literal

import pygame

from game.ai.player import Player
from game.ai.skirmish import advice
from game.engine.requests import Decision, Order, Pass
from game.rules.skirmish.questions import Choice
from game.rules.skirmish.tactics import Reaction
from game.ui.play.presenter import Desk
from game.ui.widgets import Command

Stance = Literal["balanced", "attack", "defence", "ask"]
STANCES: dict[Stance, str] = {
    "balanced": "balanced",
    "attack": "all attack",
    "defence": "all defence",
    "ask": "ask me",
}
_STANCE_TIP = (
    "Standing orders\nHow your fighters divide and spend their dice: balanced, all attack, all defence, "
    "or ask me. If asked, you also pick each fight."
)
_BLUFFS = ("now and then", 0.2), ("always", 1.0), ("never", 0.0)
_BLUFF_TIP = (
    "Bluffing\nYou are always asked to react when a card of yours fits. This is how often you are asked "
    "when none does, so that being asked is no proof of a card."
)


def _passes(decision: Decision[Any], rng: Random) -> Order:
    return Pass()


class Seats:
    def __init__(self) -> None:
        self.humans: Sequence[int] = ()
        self.standing = ["", ""]
        self.quiet = [-1, -1]
        """The round in which each side has said that it will not react again."""
        self.bluffs = [0, 0]
        """Which of `_BLUFFS` each side has chosen."""
        self.looking: int | None = None

    @property
    def shared(self) -> bool:
        return len(self.humans) > 1

    def stance(self, side: int) -> Stance:
        return next((stance for stance in STANCES if stance == self.standing[side]), "balanced")

    def sees(self, side: int) -> bool:
        """At a shared screen, a side's cards lie face down until its player asks to look."""
        return self.looking == side if self.shared else side in self.humans or not self.humans

    def standing_order(self, decision: Decision[Any]) -> Player | None:
        if not isinstance(decision, Choice):
            return None
        if decision.kind in ("reaction", "terrain"):
            quiet = isinstance(decision, Reaction) and self.quiet[decision.side] == decision.game.round
            return _passes if quiet or (len(decision.options) == 1 and not self._bluffs(decision)) else None
        stance = self.stance(decision.side)
        if stance == "ask" or decision.kind not in ("fight", "divide", "attack", "parry"):
            return None

        def obey(seen: Decision[Any], rng: Random) -> Order:
            if isinstance(seen, Choice) and seen.kind == "fight":
                return advice.suggested_fight(seen)
            return advice.by_standing_order(seen, stance)

        return obey

    def _bluffs(self, decision: Choice) -> bool:
        """With the enemy watching, being asked only when a card fits would give the card away."""
        if not (self.shared and isinstance(decision, Reaction)):
            return self.shared
        # Drawn from the side's secrets: steady from frame to frame, and not for the enemy to foresee.
        game, side = decision.game, decision.side
        hands = [model.tactics for model in game.fielded(side)]
        draw = Random(f"{hands} {game.piles[side]} {game.round} {decision.trigger} {decision.culprit}")
        return draw.random() < _BLUFFS[self.bluffs[side]][1]

    def bluff_command(self, side: int) -> Command:
        def change() -> None:
            self.bluffs[side] = (self.bluffs[side] + 1) % len(_BLUFFS)

        return Command("Bluff", change, pygame.K_b, _BLUFF_TIP, note=_BLUFFS[self.bluffs[side]][0])

    def stance_command(self, side: int, desk: Desk) -> Command:
        def take(stance: Stance) -> None:
            self.standing[side] = stance

        ways = [
            Command(words.capitalize(), partial(take, stance), key, chosen=stance == self.stance(side))
            for key, (stance, words) in enumerate(STANCES.items(), pygame.K_1)
        ]
        offer = partial(desk.offer, "Standing orders", ways)
        return Command(f"Fight: {STANCES[self.stance(side)]}", offer, pygame.K_g, _STANCE_TIP)
