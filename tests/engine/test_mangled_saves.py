"""Whatever is done to a real save, it opens as a playable match or is refused with a BadInput."""

import math
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.ai.player import at_random
from game.engine.saves import write_save
from game.rules.battle.orders import Charge
from game.rules.battle.state import Enchantment
from game.rules.goals import Breakthrough, Hold, Rout, Slay
from tests.support.battles import area, match_at, position, unit
from tests.support.examples import examples
from tests.support.mangling import mangle, plays_or_is_refused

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


@settings(max_examples=examples(300))
@given(st.integers(0, 2**32).map(Random))
def test_values_changed_swapped_or_taken_out(original, rng):
    plays_or_is_refused(mangle(original, rng, JUNK), at_random)


@settings(max_examples=examples(60))
@given(st.floats(0, 1), st.integers(0, 40), st.binary(max_size=4))
def test_bytes_cut_or_overwritten(original, where, length, junk):
    path, data = original
    at = int(where * len(data))
    path.write_bytes(data[:at] + junk + data[at + length :])
    plays_or_is_refused(path, at_random)
