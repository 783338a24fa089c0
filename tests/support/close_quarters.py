"""Crowded battles that come to blows at once, which random play of a whole scenario seldom does."""

from itertools import combinations, product
from random import Random
from typing import Any

from msgspec.structs import replace

from game.content.battle import shipped_roster
from game.engine.requests import Decision, Event, Order, Pass
from game.rules.battle import events
from game.rules.battle.activation import Activation
from game.rules.battle.orders import Bowl, Cast, Challenge, Charge, Join, TurnToFace
from game.rules.battle.ruleset import begin
from game.rules.battle.setup import Setup
from game.rules.battle.state import Battle
from game.rules.giants import Bowled, PickedUp
from game.rules.goals import Breakthrough, Hold
from game.table.terrain import Region
from tests.support.battles import Placed, area, profile, setup, unit
from tests.support.conformance import varied
from tests.support.survey import CONTACT, footprint

_FOLLOWERS = "samurai", "samurai", "yari-ashigaru", "samurai-cavalry", "ronin", "scouts", "samurai-archers"
_HEROES = "general", "champion", "yotsu-toritaka", "shugenja", "shugenja"
_TERRAIN = "water", "building", "woods", "hill", "fence", "ford", "road"
_SIZE = 22, 18
_ROUNDING = 1e-6


def scraps(rng: Random) -> list[Region]:
    corners = rng.sample([(x, y) for x in range(1, 20, 4) for y in range(1, 16, 4)], 4)
    return [
        area(rng.choice(_TERRAIN), x, y, x + rng.randint(1, 4), y + rng.randint(1, 4)) for x, y in corners
    ]


def crowded(seed: int, giants: int = 0) -> Setup:
    """Seven pieces and some `giants` a side, at any angle, among scraps of terrain on a small table."""
    rng = Random(seed)
    terrain = scraps(rng)
    armies: tuple[list[Placed], list[Placed]] = [], []

    def built() -> Setup:
        goals = Hold(), Breakthrough(0, 60)
        return setup(*armies, terrain=terrain, size=_SIZE, objectives=[(11, 9)], goals=goals, rounds=4)

    for side, kinds in product((0, 1), (("oni",),) * giants + (_FOLLOWERS,) * 4 + (_HEROES,) * 3):
        for _ in range(20):
            armies[side].append(_recruit(rng, rng.choice(kinds), side))
            try:
                begin(built())
                break
            except ValueError:
                armies[side].pop()
    return replace(built(), rules=varied(built().rules, rng))


def _recruit(rng: Random, id: str, side: int) -> Placed:
    kind = profile(id)
    # Stubborn, so that melees last long enough to draw in more units.
    kind = replace(kind, honour=rng.choice((kind.honour, 7)), large=rng.random() < 0.05)
    if kind.giant:
        # Often frail, so that it topples.
        kind = replace(kind, earth=rng.choice((1, 2, 3, kind.earth)))
    spells = rng.sample(sorted(shipped_roster().spells), 3) if kind.shugenja else ()
    facing = rng.choice((180 * side, rng.randrange(0, 360, 90), rng.uniform(0, 360)))
    x, y = rng.randint(6, 38) / 2, rng.randint(6, 30) / 2
    return unit(kind, x, y, facing, models=rng.randint(2, 9), files=rng.randint(1, 4), spells=spells)


def eager(decision: Decision[Any], rng: Random) -> Order:
    """Plays at random, but seldom lets slip a charge, a spell or a duel."""
    if not isinstance(decision, Activation) or decision.kind == "air" or rng.random() < 0.2:
        return decision.sample(rng)
    battle = decision.battle
    casters = {battle.body(unit.id).id for unit in battle.units if battle.muster(unit.id).spells}
    units = [id for id in decision.units if decision.kind != "water" or battle.body(id).id not in casters]
    if not units:
        return Pass()
    orders = list(decision.orders_for(rng.choice(units)))
    bold = [
        order for order in orders if isinstance(order, Charge | Bowl | Join | TurnToFace | Cast | Challenge)
    ]
    return rng.choice(bold or orders or [Pass()])


class ContactIsKept:
    """A watcher: only a charge or a bowl begins a contact, and casualties end none."""

    def __init__(self) -> None:
        self._fighting: set[tuple[int, int]] = set()

    def __call__(self, event: Event, battle: Battle) -> None:
        gaps = {
            (a.id, b.id): footprint(a.formation).gap(footprint(b.formation))
            for a, b in combinations(battle.table.pieces.values(), 2)
            if a.side != b.side
        }
        touching = {pair for pair, gap in gaps.items() if gap <= CONTACT + _ROUNDING}
        # A leader who outlives its unit inherits the unit's fight.
        old = {
            (battle.body(a).id, battle.body(b).id)
            for a, b in self._fighting
            if battle.present(a) and battle.present(b)
        }
        gait = event.gait if isinstance(event, events.Moved) else None
        charging = isinstance(event, Bowled) or gait == "charge"
        charger = event.unit if charging else None
        for pair in touching - old:
            assert charger in pair or gaps[pair] > CONTACT - _ROUNDING, f"{pair} met after {event}"
        closing_up = gait in ("slide", "reform") or isinstance(
            event, events.Casualties | events.DuelEnded | PickedUp
        )
        if not closing_up:
            for pair in old - touching:
                ran = isinstance(event, events.Fled) and event.unit in pair
                assert ran, f"{pair} parted before {event}"
        kept = touching | old if closing_up else touching
        self._fighting = {pair for a, b in kept for pair in product(battle.members(a), battle.members(b))}
