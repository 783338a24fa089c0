"""What an order would lead to, exactly, worked out from the same pools that the dice will be.

A shattered target's dust clears before it is fought or shot at, so its losses here include the dust's.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from game.rules import giants
from game.rules.distributions import Distribution, at_least, binomial, capped, certain, mixed, shifted
from game.rules.horde import odds
from game.rules.horde.casualties import breaking_point
from game.rules.horde.dice import Pool, compare_shot
from game.rules.horde.fatigue import take_marker
from game.rules.horde.melee import make_contact, pressing, table_against
from game.rules.horde.movement import markers_for, ridden_down
from game.rules.horde.orders import Bowl, Engage, Move, Withdraw
from game.rules.horde.pools import cast_pool, defence_pool, melee_pool, shoot_pool, survival_pool, throw_pool
from game.rules.horde.shooting import DOWNED_A_HIT
from game.rules.horde.state import Horde
from game.rules.shattering import fell
from game.table.bowling import Model
from game.table.formations import Formation


class Harm(NamedTuple):
    """What one mob stands to suffer, in models or wounds. `finished`: slain, wiped out or scattered."""

    unit: int
    losses: Distribution
    finished: float


class Fight(NamedTuple):
    """An attack with its counter-attack. The pools are as they stand before any dust clears."""

    attack: Pool
    defence: Pool
    enemy: Harm
    own: Harm
    counter: float


def harm(horde: Horde, id: int, losses: Distribution) -> Harm:
    return Harm(id, capped(losses, horde.strength(id)[0]), at_least(losses, breaking_point(horde, id)))


def _size(pool: Pool) -> odds.Size:
    return pool.rolled, pool.chance


def failed_survivals(horde: Horde, id: int, downed: int) -> Distribution:
    return binomial(downed, 1 - survival_pool(horde, id).chance)


def dust_losses(horde: Horde, downed: Iterable[Model]) -> list[Harm]:
    """For each mob, what these models' survival rolls will cost it."""
    counts = Counter(id for id, _ in downed)
    return [harm(horde, id, failed_survivals(horde, id, count)) for id, count in counts.items()]


def _out_of_the_dust(horde: Horde, id: int) -> Iterator[tuple[float, int, Horde | None]]:
    """Each number that the dust may take, with its chance and the game as it then is, if the mob is in it."""
    mob = horde.units[id]
    for dead, chance in enumerate(failed_survivals(horde, id, len(mob.downed)).tolist()):
        after = horde.copy()
        after.change(
            id, **{"wounds": mob.wounds + dead} if horde.profile(id).giant else {"models": mob.models - dead}
        )
        yield chance, dead, after if dead < breaking_point(horde, id) else None


def _after_dust(horde: Horde, id: int, losses: Callable[[Horde], Distribution]) -> Harm:
    cases = _out_of_the_dust(horde, id)
    parts = ((chance, shifted(losses(after) if after else certain(0), dead)) for chance, dead, after in cases)
    return harm(horde, id, mixed(parts))


def _both_ways(horde: Horde, id: int, target: int) -> odds.Exchange:
    """Each side's losses with the counter-attack's, which follows only an exchange that cost nothing."""
    first, second = (
        odds.exchange(
            _size(melee_pool(horde, a, b)), _size(defence_pool(horde, b, a)), table_against(horde.profile(b))
        )
        for a, b in ((id, target), (target, id))
    )

    def with_counter(losses: Distribution, countered: Distribution) -> Distribution:
        return mixed([(1, losses), (-first.counter, certain(0)), (first.counter, countered)]).clip(0)

    theirs, own = with_counter(first.defender, second.attacker), with_counter(first.attacker, second.defender)
    return odds.Exchange(theirs, own, first.counter)


def fight(horde: Horde, id: int, target: int) -> Fight:
    """With both mobs where they stand, which need not be in contact."""
    unfought = odds.Exchange(certain(0), certain(0), 0.0)
    cases = [
        (chance, dead, _both_ways(after, id, target) if after else unfought)
        for chance, dead, after in _out_of_the_dust(horde, target)
    ]
    return Fight(
        melee_pool(horde, id, target),
        defence_pool(horde, target, id),
        harm(horde, target, mixed((chance, shifted(both.defender, dead)) for chance, dead, both in cases)),
        harm(horde, id, mixed((chance, both.attacker) for chance, _, both in cases)),
        sum(chance * both.counter for chance, _, both in cases),
    )


def attack(horde: Horde, id: int, target: int) -> Fight:
    """For a mob that is in contact, and brings its spare models up first."""
    after = horde.copy()
    after.change(id, formation=pressing(horde, id, target) or horde.formation(id))
    return fight(after, id, target)


def after_move(
    horde: Horde, order: Move | Withdraw | Engage | Bowl, end: Formation, downed: Iterable[Model] = ()
) -> Horde:
    """The game as it would stand before any attack. Exhaustion may have taken the mob out of it."""
    id, after = order.unit, horde.copy()
    fell(after, giants.trampled(horde, id, end) if isinstance(order, Engage) else downed)
    fell(after, ridden_down(after, order, end) if isinstance(order, Engage) else ())
    after.disengage(id)
    after.change(id, formation=end)
    make_contact(after, id)
    for _ in range(markers_for(order)):
        if after.present(id):
            take_marker(after, id)
    return after


def volley(horde: Horde, id: int, target: int) -> Harm:
    arrows, shields = shoot_pool(horde, id, target), defence_pool(horde, target, id, melee=False)
    losses = odds.exchange(_size(arrows), _size(shields), compare_shot).defender
    return _after_dust(horde, target, lambda _: losses)


def _downing(horde: Horde, target: int, counts: Iterable[tuple[float, int]]) -> Harm:
    """From the chance of each number being downed, the losses once that dust too has cleared."""
    chances = list(counts)

    def losses(after: Horde) -> Distribution:
        most = after.units[target].models
        return mixed((chance, failed_survivals(after, target, min(count, most))) for chance, count in chances)

    return _after_dust(horde, target, losses)


def casting(horde: Horde, id: int, target: int) -> Harm:
    hits = binomial(*_size(cast_pool(horde, id))).tolist()
    return _downing(horde, target, ((chance, DOWNED_A_HIT * count) for count, chance in enumerate(hits)))


def throwing(horde: Horde, id: int, target: int) -> Harm:
    hit = throw_pool(horde, id).chance
    return _downing(horde, target, [(1 - hit, 0), *((hit / giants.D3, n + 1) for n in range(giants.D3))])
