"""Whatever is done to a real save of Horde, it opens as a playable match or is refused with a BadInput."""

import json
from contextlib import suppress
from functools import reduce
from itertools import islice
from operator import getitem
from random import Random

import pytest

from game.ai.player import ask, at_random
from game.engine.dice import SeededDice, roll_on
from game.engine.errors import BadInput
from game.engine.saves import read_save, write_save
from game.rules.giants import Corpse
from game.rules.goals import Breakthrough, Hold, Rout, Slay
from game.rules.horde.orders import Attack
from game.rules.horde.ruleset import HORDE
from tests.support.battles import area
from tests.support.hordes import match_at, mob, position

MANGLINGS = 150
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


def places(data, path=()):
    for key in data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ():
        yield (*path, key)
        yield from places(data[key], (*path, key))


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
    played = 0
    for seed in range(MANGLINGS):
        path, data, rng = original[0], json.loads(original[1]), Random(seed)
        for _ in range(rng.choice((1, 1, 2))):
            everywhere, section = list(places(data)), rng.choice(("snapshot", "snapshot", "setup", "log"))
            *parents, key = rng.choice([place for place in everywhere if place[0] == section] or everywhere)
            parent, chance = reduce(getitem, parents, data), rng.random()
            if chance < 0.15:
                del parent[key]
            else:
                alike = reduce(getitem, rng.choice([place for place in everywhere if place[-1] == key]), data)
                parent[key] = json.loads(json.dumps(alike if chance < 0.4 else rng.choice(JUNK)))
        path.write_text(json.dumps(data))
        try:
            save = opened(path)
        except BadInput as error:
            assert str(error).startswith(str(path))
            continue
        with suppress(BadInput):
            list(islice(save.replay(), 5))
        match, dice = save.resume()[0], SeededDice(seed)
        for _ in range(8):
            roll_on(match, dice)
            if match.request:
                match.answer(ask(at_random, match, seed))
        write_save(path, match, save.players)
        assert opened(path).resume()[0].digest() == match.digest()
        played += 1
    assert 0.1 < played / MANGLINGS < 0.9
