"""Whatever is done to a real save of Horde, it opens as a playable match or is refused with a BadInput."""

import json
from functools import reduce
from operator import getitem
from random import Random

import pytest

from game.ai.player import at_random
from game.engine.errors import BadInput
from game.engine.saves import read_save, write_save
from game.rules.giants import Corpse
from game.rules.goals import Breakthrough, Hold, Rout, Slay
from game.rules.horde.orders import Attack
from game.rules.horde.ruleset import HORDE
from tests.support.battles import area
from tests.support.examples import examples
from tests.support.hordes import match_at, mob, position
from tests.support.mangling import mangle, plays_or_is_refused

MANGLINGS = examples(150)
JUNK = (
    *(None, True, 0, 1, 2, 3, 5, -1, 40, 9999, 10**30, 0.5, -0.25, 1e-300, 1e300, float("nan")),
    *("", "waiting", "fielded", "lost", "broke through", "none", [], [0], [0, 0], [[0, 0]] * 3, {}),
)


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    horde = position(
        [
            mob("samurai", 24, 22, models=4, fatigue=1),
            mob("golem", 14, 20, carrying=3),
            mob("archers", 32, 22, models=3),
        ],
        [
            mob("zombies", 24, 15, models=5),
            mob("goblins", 14, 14, models=4, downed=(1, 2)),
            mob("oni-titan", status="lost"),
        ],
        fights=[(0, 3)],
        terrain=[area("water", 36, 14, 40, 22)],
        objectives=[(20, 18)],
        goals=[Rout(), Hold(), Slay(0, "Zombies"), Breakthrough(1, 20)],
        rounds=2,
    )
    horde.lay((Corpse(5, (18, 12), 2, 6),))
    match = match_at(horde)
    for answer in (Attack(0, 3), (1, 1, 6, 6, 6)):
        match.answer(answer)
    write_save(path := tmp_path_factory.mktemp("mangled") / "save.json", match, ("human", "random"))
    return path, path.read_bytes()


def opened(path):
    return read_save(path, {"horde": HORDE})


@pytest.mark.parametrize(
    ("place", "value", "complaint"),
    [
        (("units", 0, "side"), 1, "not those of its armies"),
        (("round",), 3, "round is not one"),
        (("units", 0, "models"), 3, "Samurai contradicts itself"),
        (("units", 0, "fatigue"), 3, "Samurai contradicts itself"),
        (("units", 0, "formation", "spots", 1), [60, 2], "Samurai contradicts itself"),
        (("units", 1, "wounds"), 6, "Golem contradicts itself"),
        (("units", 4, "downed"), [1, 4], "Goblins contradicts itself"),
        (("units", 5, "status"), "fielded", "Titan contradicts itself"),
        (("fights", 0), [0, 1], "not between two enemies"),
        (("fights", 0), [0, 5], "not between two enemies"),
        (("corpses", 0, "unit"), 0, "no giant's"),
        (("units", 0, "carrying"), 3, "nobody could have picked up"),
    ],
)
def test_a_contradiction_is_named(original, place, value, complaint):
    path, data = original[0], json.loads(original[1])
    reduce(getitem, place[:-1], data["snapshot"])[place[-1]] = value
    path.write_text(json.dumps(data))
    with pytest.raises(BadInput, match=complaint):
        opened(path)


def test_values_changed_swapped_or_taken_out(original):
    paths = (mangle(original, Random(seed), JUNK) for seed in range(MANGLINGS))
    played = sum(plays_or_is_refused(path, at_random) for path in paths)
    assert 0.1 < played / MANGLINGS < 0.9
