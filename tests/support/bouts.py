"""Skirmishes brought to the point that a test of one rule needs.

A `plain` model has a Samurai's figures and no abilities: MOV 10 (4 inches), INI 4, AT 6, ST 8, DF 6, RS 9,
COU 6, DIS 6, cost 35.
"""

from collections.abc import Sequence
from typing import Any, Self

from msgspec.structs import replace

from game.engine.requests import Decision, Event, Pass, Roll
from game.rules.skirmish.events import Blow, Divided
from game.rules.skirmish.orders import Accept, Attack, Challenge, Charge, Divide, Engage, Parry
from game.rules.skirmish.profiles import RADIUS, Bow, Kind, Power, Profile
from game.rules.skirmish.state import Hand, Skirmish
from game.rules.skirmish.vocabulary import Gives
from tests.support.dice import ScriptedDice
from tests.support.skirmishes import Game, Placed, hero, model, profile

BOW = Bow((10, 20, 30), 6)


def plain(*abilities: str, **changes: Any) -> Profile:
    kind = profile("samurai", *abilities, **changes)
    return kind if abilities else replace(kind, abilities=())


def archer(*abilities: str, **changes: Any) -> Profile:
    return plain(*abilities, **{"aim": 3, "bow": BOW} | changes)


def mage(*abilities: str, **changes: Any) -> Profile:
    return plain("initiate", *abilities, **{"pow": 2, "potential": 2, "bushi": False} | changes)


def giant(*abilities: str, **changes: Any) -> Profile:
    return plain(*abilities, size="giant", **changes)


def made(kind: Kind, **fields: Any) -> Power:
    """A power of the test's own, so that rebalancing the shipped ones breaks no test of a rule."""
    return Power(**{"id": kind, "name": kind.title(), "kind": kind, "text": ""} | fields)


def blessing(what: Any, by: int = 1, *when: Any, against: Any = None) -> Power:
    return made("item", id=f"{what}-charm", gives=(Gives(what, by, when, against),))


class Bout(Game):
    """A forced attack is rolled without asking, so these helpers may leave a roll waiting.

    `dealt` is each fighter's dice as they were divided.
    """

    def __init__(self, attacker: Sequence[Placed], defender: Sequence[Placed], **terms: Any) -> None:
        super().__init__(attacker, defender, **terms)
        self.dealt: dict[int, Hand] = {}
        self.match.watcher = self._watch

    def _watch(self, event: Event, game: Skirmish) -> None:
        self.events.append(event)
        if isinstance(event, Divided):
            self.dealt[event.unit] = game.hand(event.unit)

    def deciding(self, kind: str) -> bool:
        return isinstance(self.match.request, Decision) and self.match.request.kind == kind

    def feed(self, *rolls: str) -> Self:
        dice = ScriptedDice(*rolls)
        while dice.left:
            assert isinstance(self.match.request, Roll), f"The rules never asked for {dice.left}."
            self.match.answer(dice.roll(self.match.request))
        return self

    def divide(self, *attacks: int) -> Self:
        """Side 0 wins the INI test. Each model, by id, puts so many dice in attack; or else all."""
        self.feed("fight 5", "fight 1")
        while self.deciding("divide"):
            id = self.decision.unit
            self.match.answer(Divide(id, attacks[id] if attacks else self.decision.dice))
        return self

    def blow(
        self, *rolls: str, by: int = 0, at: int | None = None, parry: int = 0, master: bool = False
    ) -> Self:
        attack, before = Attack(by, 1 - by if at is None else at, master), len(self.all(Blow))
        if self.deciding("attack"):
            self.match.answer(attack)
        if parry or self.deciding("parry"):
            self.match.answer(Parry(parry))
        struck = self.feed(*rolls).all(Blow)[before]
        assert Attack(struck.attack.trial.unit, struck.target, struck.master) == attack
        return self


def _placed(entry: Profile | Placed, point: complex) -> Placed:
    return (model(entry) if isinstance(entry, Profile) else entry)._replace(point=point)


def _radius(entry: Profile | Placed) -> float:
    return RADIUS[(entry if isinstance(entry, Profile) else entry.muster.profile).size]


def facing(first: Profile | Placed, second: Profile | Placed, cm: float = 5, **terms: Any) -> Bout:
    """Model 1 stands at (16, 10), and model 0 so far below it."""
    below = complex(16, 10 + _radius(first) + _radius(second) + cm * 0.4)
    return Bout([_placed(first, below)], [_placed(second, 16 + 10j)], **terms)


def assault(game: Game, order: type[Charge | Engage] = Charge, id: int = 0, target: int = 1) -> Any:
    """The straight way into contact."""
    way = game.at(id) - game.at(target)
    apart = sum(game.state.formation(each).radius for each in (id, target))
    end = game.at(target) + way / abs(way) * (apart + 0.005)
    return order(id, target, ((end.real, end.imag),))


def ahead(game: Game, id: int, cm: float) -> tuple[tuple[float, float]]:
    """A path up the table, or down it if `cm` is negative."""
    return ((game.at(id).real, game.at(id).imag - cm * 0.4),)


def to_melee(game: Game) -> None:
    """Everybody left does nothing."""
    while game.state.phase == "activation":
        game.give(Pass() if game.decision.kind == "activation" else next(game.decision.candidates()))


def locked(first: Profile | Placed, second: Profile | Placed, **terms: Any) -> Bout:
    """A fight that waits for its INI test."""
    return facing(first, second, 0, phase="melee", **terms)


def duelling(
    first: Profile | Placed | None = None, second: Profile | Placed | None = None, **terms: Any
) -> Bout:
    """Model 1 has accepted model 0's challenge."""
    game = facing(first or hero(), second or hero(), **terms)
    game.give(Challenge(0, 1))
    game.give(Accept(1))
    return game
