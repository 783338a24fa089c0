"""Whatever is done to a real save, it opens as a playable match or is refused with a BadInput."""

import json
import math
from contextlib import suppress
from functools import reduce
from itertools import islice
from operator import getitem
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.ai.player import ask, at_random
from game.engine.dice import SeededDice, roll_on
from game.engine.errors import BadInput
from game.engine.saves import write_save
from game.modes.registry import open_save
from game.rules.battle.orders import Charge
from game.rules.battle.state import Enchantment
from game.rules.goals import Breakthrough, Hold, Rout, Slay
from tests.support.battles import area, match_at, position, unit

JUNK = (
    *(None, True, False, 0, 1, 2, 3, 5, -1, 9999, 10**30, 0.5, -0.25, 1e-300, 1e300, math.nan, math.inf),
    *("", "\ud800", "water", "fire", "deployment", "leading", "waiting", "lost", "loose", "friend", "point"),
    *([], [0], [0, 0], [[0, 0]] * 3, {}),
)


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    spells = "gale", "veil-of-mist", "stone-skin"
    battle = position(
        [unit("samurai", 24, 20), unit("general", leads=0), unit("shugenja", 18, 22, spells=spells)],
        [unit("ronin", 24, 15), unit("champion", leads=3), unit("scouts", 16, 12, downed=(1, 2))],
        terrain=[area("water", 28, 14, 32, 22), area("woods", 10, 14, 14, 22)],
        objectives=[(20, 18)],
        goals=[Rout(), Hold(), Slay(0, "Champion"), Breakthrough(1, 20)],
        rounds=2,
    )
    battle.enchant(
        (Enchantment("stone-skin", 0, 2, target=0), Enchantment("veil-of-mist", 0, 2, point=(5, 5)))
    )
    match = match_at(battle)
    for answer in (Charge(0, 3), (10, 2)):
        match.answer(answer)
    write_save(path := tmp_path_factory.mktemp("mangled") / "save.json", match, ("human", "random"))
    return path, path.read_bytes()


def places(data, path=()):
    keys = data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ()
    for key in keys:
        yield (*path, key)
        yield from places(data[key], (*path, key))


def plays_or_is_refused(path):
    try:
        _, save = open_save(path)
    except BadInput as error:
        assert str(error).startswith(str(path))
        return
    with suppress(BadInput):
        list(islice(save.replay(), 5))
    match, dice = save.resume()[0], SeededDice(1)
    for _ in range(10):
        roll_on(match, dice)
        if match.request:
            match.answer(ask(at_random, match, 1))
    write_save(path, match, save.players)
    assert open_save(path)[1].resume()[0].digest() == match.digest()


@settings(max_examples=300)
@given(st.integers(0, 2**32).map(Random))
def test_values_changed_swapped_or_taken_out(original, rng):
    path, data = original[0], json.loads(original[1])
    for _ in range(rng.choice((1, 1, 2, 3))):
        everywhere = list(places(data))
        section = rng.choice(("snapshot", "snapshot", "setup", "log", None))
        *parents, key = rng.choice([place for place in everywhere if place[0] == section] or everywhere)
        parent, chance = reduce(getitem, parents, data), rng.random()
        if chance < 0.15:
            del parent[key]
        elif chance < 0.4:
            alike = rng.choice([place for place in everywhere if place[-1] == key])
            parent[key] = json.loads(json.dumps(reduce(getitem, alike, data)))
        else:
            parent[key] = json.loads(json.dumps(rng.choice(JUNK)))
    path.write_text(json.dumps(data))
    plays_or_is_refused(path)


@settings(max_examples=60)
@given(st.floats(0, 1), st.integers(0, 40), st.binary(max_size=4))
def test_bytes_cut_or_overwritten(original, where, length, junk):
    path, data = original
    at = int(where * len(data))
    path.write_bytes(data[:at] + junk + data[at + length :])
    plays_or_is_refused(path)
