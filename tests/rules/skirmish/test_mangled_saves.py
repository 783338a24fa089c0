"""Whatever is done to a real save of Skirmish, it opens as a playable match or is refused with a BadInput."""

import json
from functools import reduce
from operator import getitem
from random import Random

import pytest
from msgspec.structs import replace

from game.engine.errors import BadInput
from game.engine.saves import read_save, write_save
from game.rules.giants import Corpse
from game.rules.goals import Hold, Rout, Slay
from game.rules.skirmish.orders import Accept, Challenge, Focus
from game.rules.skirmish.ruleset import SKIRMISH
from game.rules.skirmish.state import Charm
from game.rules.skirmish.vocabulary import Cancel, Down, Gives, Mist
from tests.support.battles import area
from tests.support.bouts import archer, giant, made, mage, plain
from tests.support.brawls import eager
from tests.support.examples import examples
from tests.support.mangling import mangle, plays_or_is_refused
from tests.support.skirmishes import hero, match_at, model, position

MANGLINGS = examples(80)
JUNK = (
    *(None, True, 0, 1, 2, 3, 5, -1, 40, 9999, 10**30, 0.5, -0.25, 1e-300, 1e300, float("nan")),
    *("", "waiting", "lost", "melee", "terrain", "point", "spell", [], [0], [0, 0], [[0, 0]] * 3, {}),
)
CARDS = made("action", rounds=1, gives=(Gives("st"),)), made("reaction", trigger="shot", deeds=(Cancel(),))
SPELLS = (
    made("spell", target="enemy", range=30, mana=1, deeds=(Down(),)),
    made("spell", id="mist", target="point", range=30, radius=4, rounds=2, deeds=(Mist(),)),
)


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    game = position(
        [
            model(hero("tactician/2"), 16, 14, tactics=CARDS),
            model(mage(name="Mage"), 20, 16, kit=SPELLS),
            model(giant(), 8, 12, carrying=4),
        ],
        [
            model(hero(), 16, 10, wounds=1),
            model(plain(), 8, 10, downed=(0,)),
            model(archer(), 22, 8),
            model(giant(name="Oni"), status="lost"),
        ],
        terrain=[area("water", 26, 4, 30, 12)],
        objectives=[(20, 12)],
        goals=[Rout(), Hold(), Slay(0, "Hero")],
        rounds=2,
    )
    game.setup = replace(game.setup, deck=CARDS)
    game.lay((Corpse(6, (18, 4), 1.5, 3),))
    game.charm((Charm("action", 1, 0), Charm("mist", 2, point=(4, 4))))
    match = match_at(game)
    for answer in (Challenge(0, 3), Accept(3), Focus()):
        match.answer(answer)
    write_save(path := tmp_path_factory.mktemp("mangled") / "save.json", match, ("human", "random"))
    return path, path.read_bytes()


def opened(path):
    return read_save(path, {"skirmish": SKIRMISH})


@pytest.mark.parametrize(
    ("place", "value", "complaint"),
    [
        (("units", 0, "side"), 1, "not those of its warbands"),
        (("round",), 3, "round is not one"),
        (("units", 3, "wounds"), 4, "Hero contradicts itself"),
        (("units", 1, "tactics"), ["action"], "Mage contradicts itself"),
        (("units", 1, "formation", "spots", 0), [60, 2], "Mage contradicts itself"),
        (("units", 1, "formation", "radius"), 2, "Mage contradicts itself"),
        (("units", 6, "status"), "fielded", "Oni contradicts itself"),
        (("piles", 1, "cards"), [3, 0], "not that side's"),
        (("piles", 1, "held"), [3], "not that side's"),
        (("piles", 0, "terrain"), [1, "action"], "terrain card"),
        (("piles", 0, "terrain"), [0, "action"], "terrain card"),
        (("active",), [3], "not of models on the table"),
        (("hands",), [{"unit": 0}], "not of models on the table"),
        (("fights",), [[2]], "nobody to fight"),
        (("fights",), [[2, 4, 4]], "nobody to fight"),
        (("charms", 0, "power"), "luck", "lasting power"),
        (("charms", 0, "target"), 6, "lasting power"),
        (("corpses", 0, "unit"), 0, "no giant's"),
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
    played = sum(plays_or_is_refused(path, eager, 15) for path in paths)
    assert 0.1 < played / MANGLINGS < 0.9
