"""The smallest game that uses all of the engine: push your luck, first to ten."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from game.engine.errors import Refusal
from game.engine.requests import Decision, Event, Order, Pass, Roll, decide, report, throw
from game.engine.ruleset import Outcome, Ruleset


class Terms(Struct, frozen=True):
    target: int = 10


class Race(Struct):
    setup: Terms
    scores: tuple[int, int] = (0, 0)
    round: int = 0
    outcome: Outcome | None = None

    def copy(self) -> "Race":
        return replace(self)


class Gamble(Order, frozen=True):
    dice: int


class Scored(Event, frozen=True):
    points: int


class HowMany(Decision[int]):
    kind = "stake"

    def __init__(self, side: int) -> None:
        self.side = side

    def check(self, order: Order) -> int:
        if isinstance(order, Pass):
            return 0
        if not (isinstance(order, Gamble) and 1 <= order.dice <= 2):
            raise Refusal("Roll one die or two.")
        return order.dice

    def candidates(self) -> Iterator[Order]:
        return iter((Pass(), Gamble(1), Gamble(2)))


async def turn(race: Race) -> None:
    """Two stakes a turn, so that a step holds several answers."""
    side = race.round % 2
    for _ in range(2):
        points = sum(await throw(Roll(side, "luck", await decide(HowMany(side)), 6)))
        race.scores = race.scores[0] + points * (side == 0), race.scores[1] + points * (side == 1)
        await report(Scored(points))
    race.round += 1
    if race.scores[side] >= race.setup.target:
        race.outcome = Outcome(side, "got there first")


def concede(race: Race, side: int) -> None:
    race.outcome = Outcome(1 - side, "was given the game")


def vet(race: Race) -> None:
    if min(race.scores) < 0:
        raise ValueError("a score is negative")


TOY = Ruleset("toy", Terms, Race, (Pass, Gamble), Race, turn, concede, vet)
