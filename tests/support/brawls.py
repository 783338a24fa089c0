"""Crowded games of Skirmish, which between them field every profile and carry every power."""

from itertools import combinations
from random import Random
from typing import Any

from msgspec.structs import replace

from game.content.skirmish import shipped_roster
from game.engine.requests import Decision, Event, Order, Pass
from game.rules.giants import Bowled
from game.rules.goals import Breakthrough, Hold
from game.rules.skirmish.activation import Activation
from game.rules.skirmish.events import Moved
from game.rules.skirmish.orders import Challenge, Use
from game.rules.skirmish.profiles import Power, Profile
from game.rules.skirmish.questions import Choice
from game.rules.skirmish.ruleset import begin
from game.rules.skirmish.setup import Setup
from game.rules.skirmish.state import Skirmish
from game.rules.skirmish.vocabulary import Rank
from tests.support.close_quarters import scraps
from tests.support.conformance import varied
from tests.support.skirmishes import Placed, model, setup
from tests.support.survey import CONTACT, footprint

PROFILES, POWERS = 12, 20
"""How many of each a game takes, following on from those of the seed before."""
_SIZE = 22, 18
_ROUNDING = 1e-6
_CARDS = "terrain", "action", "reaction"


def _share(catalogue: dict[str, Any], seed: int, count: int) -> list[Any]:
    shuffled = Random(0).sample(sorted(catalogue), len(catalogue))
    return [catalogue[shuffled[(seed * count + at) % len(shuffled)]] for at in range(count)]


def crowded(seed: int) -> Setup:
    """Anywhere among scraps of terrain on a small table. Who may carry what is ignored."""
    rng, roster = Random(seed), shipped_roster()
    terrain, powers = scraps(rng), _share(roster.powers, seed, POWERS)
    giants = [kind for _, kind in sorted(roster.pieces.items()) if kind.giant]
    kinds = _share(roster.pieces, seed, PROFILES) + rng.sample(giants, min(len(giants), seed % 3 // 2))
    rng.shuffle(powers)
    armies: tuple[list[Placed], list[Placed]] = [], []

    def built() -> Setup:
        goals = Hold(), Breakthrough(0, 60)
        whole = setup(*armies, terrain=terrain, size=_SIZE, objectives=[(11, 9)], goals=goals, rounds=4)
        return replace(whole, deck=tuple(replace(card, faction=None) for card in whole.deck))

    for at, kind in enumerate(kinds):
        army = armies[at % 2]
        for _ in range(50):
            army.append(_recruit(rng, kind, powers[at :: len(kinds)]))
            try:
                begin(built())
                break
            except ValueError:
                army.pop()
    return replace(built(), rules=varied(built().rules, rng))


def _recruit(rng: Random, kind: Profile, powers: list[Power]) -> Placed:
    kit, cards = ([power for power in powers if (power.kind in _CARDS) == card] for card in (False, True))
    if any(power.kind == "spell" for power in kit):
        kind = replace(kind, pow=4, potential=6, abilities=(*kind.abilities, Rank("initiate")))
    x, y = rng.uniform(2, _SIZE[0] - 2), rng.uniform(2, _SIZE[1] - 2)
    models = rng.randint(1, 3) if kind.type == "regular" else 1
    return model(kind, x, y, kit=kit, tactics=cards, models=models)


def eager(decision: Decision[Any], rng: Random) -> Order:
    """At random, but quick to challenge, to use a power and to react."""
    keen: list[Order] = []
    if isinstance(decision, Activation):
        keen = [o for o in decision.aimed(rng.choice(decision.units)) if isinstance(o, Challenge | Use)]
    elif isinstance(decision, Choice):
        keen = [order for order in decision.options if not isinstance(order, Pass)]
    return rng.choice(keen) if keen and rng.random() < 0.6 else decision.sample(rng)


class OnlyAssaultsMakeContact:
    """A watcher."""

    def __init__(self) -> None:
        self._places: object = None
        self._touching: set[tuple[int, int]] | None = None

    def __call__(self, event: Event, game: Skirmish) -> None:
        if (places := [each.formation for each in game.units]) == self._places:
            return
        touching = {
            (a.id, b.id)
            for a, b in combinations(game.table.pieces.values(), 2)
            if a.side != b.side and abs(a.formation.anchor - b.formation.anchor) < 4
            if footprint(a.formation).gap(footprint(b.formation)) <= CONTACT - _ROUNDING
        }
        met = set() if self._touching is None else touching - self._touching
        assault = isinstance(event, Moved) and event.gait in ("charge", "engage", "pursue")
        assert assault or isinstance(event, Bowled) or not met, f"{met} met by {event}"
        self._places, self._touching = places, touching
