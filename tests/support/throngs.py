"""Crowded games of Horde, and the promise that its record of fights is true to the table."""

from collections import Counter
from itertools import combinations, product
from random import Random

from msgspec.structs import replace

from game.content.horde import shipped_roster
from game.rules.goals import Breakthrough, Hold
from game.rules.horde.ruleset import begin
from game.rules.horde.setup import Setup
from game.rules.horde.state import Horde
from tests.support.close_quarters import scraps
from tests.support.conformance import varied
from tests.support.hordes import Placed, mob, profile, setup
from tests.support.survey import CONTACT, footprint

_SIZE = 26, 22
_ROUNDING = 1e-6


def crowded(seed: int) -> Setup:
    """A giant and five mobs a side, anywhere among scraps of terrain on a small table."""
    rng = Random(seed)
    terrain, pieces = scraps(rng), shipped_roster().pieces
    giants, mobs = ([id for id in sorted(pieces) if pieces[id].giant == giant] for giant in (True, False))
    armies: tuple[list[Placed], list[Placed]] = [], []

    def built() -> Setup:
        goals = Hold(), Breakthrough(0, 60)
        return setup(*armies, terrain=terrain, size=_SIZE, objectives=[(13, 11)], goals=goals, rounds=5)

    for kinds, side in product([giants, *[mobs] * 5], (0, 1)):
        for _ in range(20):
            armies[side].append(_recruit(rng, rng.choice(kinds)))
            try:
                begin(built())
                break
            except ValueError:
                armies[side].pop()
    return replace(built(), rules=varied(built().rules, rng))


def _recruit(rng: Random, id: str) -> Placed:
    kind, x, y = profile(id), rng.uniform(2, _SIZE[0] - 2), rng.uniform(2, _SIZE[1] - 2)
    if kind.giant:
        return mob(replace(kind, wounds=rng.choice((3, kind.wounds))), x, y)
    return mob(kind, x, y, models=rng.choice((kind.models, rng.randint(1, 20))))


def touching(horde: Horde) -> set[frozenset[int]]:
    return {
        frozenset((a.id, b.id))
        for a, b in combinations(horde.table.pieces.values(), 2)
        if a.side != b.side and footprint(a.formation).gap(footprint(b.formation)) <= CONTACT + _ROUNDING
    }


def check_fights(horde: Horde, tally: Counter[str]) -> None:
    """Between activations, enemies that touch are fighting. A fight with a gap in it is only counted."""
    fights, touches = set(map(frozenset, horde.fights)), touching(horde)
    assert len(fights) == len(horde.fights), f"A fight is recorded twice in {horde.fights}."
    assert touches <= fights, f"{touches - fights} touch, and are not fighting."
    tally.update({"fights": len(fights), "fights with a gap": len(fights - touches)})
