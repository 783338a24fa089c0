"""What every decision in Skirmish shares: it can be shown to a player with the enemy's secrets veiled."""

import copy
from collections.abc import Iterator, Sequence
from typing import Self, TypeVar

from msgspec.structs import replace

from game.engine.errors import Refusal
from game.engine.requests import Decision, Order, decide
from game.rules.skirmish.setup import Setup
from game.rules.skirmish.state import Skirmish

T = TypeVar("T")


def _without_tactics(setup: Setup, side: int) -> Setup:
    """Remembered, and sharing all that the set-up has worked out but the lists themselves."""
    if (key := f"without tactics {side}") not in setup.__dict__:
        army = setup.armies[side]
        army = replace(army, units=tuple(replace(card, tactics=()) for card in army.units), tactics_cost=0)
        twin = replace(setup, armies=(setup.armies[0], army) if side else (army, setup.armies[1]))
        twin.__dict__.update(ground=setup.ground, traits=setup.__dict__.setdefault("traits", {}))
        setup.__dict__[key] = twin
    found: Setup = setup.__dict__[key]
    return found


def veiled(game: Skirmish, side: int) -> Skirmish:
    """As `side` knows it. The guesses at the enemy's piles and hands depend only on what is open."""
    enemy, seen = 1 - side, game.copy()
    seen.setup = _without_tactics(game.setup, enemy)
    pile = game.piles[enemy]
    cards = tuple(sorted(pile.cards + pile.held))
    seen.restack(enemy, cards=cards[: len(pile.cards)], held=cards[len(pile.cards) :], terrain=None)
    guesses = [card.id for card in game.setup.buyable(enemy)]
    for model in game.units:
        if model.side == enemy and model.tactics:
            seen.change(model.id, tactics=tuple((guesses * len(model.tactics))[: len(model.tactics)]))
    return seen


class Question(Decision[T]):
    """Whatever a subclass keeps beside `game` must be known to its side."""

    def __init__(self, game: Skirmish, side: int) -> None:
        self.game, self.side = game, side

    def as_seen(self) -> Self:
        twin = copy.copy(self)
        twin.game = veiled(self.game, self.side)
        return twin


class Choice(Question[Order]):
    """A decision with a short list of answers. `unit` is the model that it is about, if there is one."""

    def __init__(
        self, game: Skirmish, side: int, kind: str, options: Sequence[Order], unit: int | None = None
    ) -> None:
        super().__init__(game, side)
        self.kind, self.options, self.unit = kind, options, unit

    def check(self, order: Order) -> Order:
        if order not in self.options:
            raise Refusal("That is not one of the choices now.")
        return order

    def candidates(self) -> Iterator[Order]:
        return iter(self.options)


async def choose(choice: Choice) -> Order:
    """Nobody is asked when there is only one answer, so the options must not depend on a secret."""
    return choice.options[0] if len(choice.options) == 1 else await decide(choice)
