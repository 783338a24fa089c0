"""Whatever is done to a real save of Campaign, it opens as a playable match or is refused with a BadInput."""

import json
from functools import reduce
from operator import getitem
from random import Random

import pytest

from game.ai.campaign.captain import captain
from game.engine.errors import BadInput
from game.engine.saves import write_save
from game.modes.registry import open_save
from game.rules.campaign.orders import TakeField
from tests.support.examples import examples
from tests.support.mangling import mangle, plays_or_is_refused
from tests.support.wars import BAY, HILLS, KEEP, MARKET, MEADOW, war

MANGLINGS = examples(120)
JUNK = None, True, 0, 1, 2, 3, 5, 8, -1, 9999, 0.5, "", "sea", "field", "opening", "hero", [], [0], [0, 0], {}


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    own, enemy = {MEADOW: "hero samurai+", BAY: "war-junk levy"}, {HILLS: "levy archers", MARKET: "pikemen"}
    game = war(own, enemy, field_battles=1, invasion=True)
    game.give(TakeField(HILLS, "battle", (0, 1)))
    write_save(path := tmp_path_factory.mktemp("mangled") / "save.json", game.match, ("human", "captain"))
    return path, path.read_bytes()


@pytest.mark.parametrize(
    ("place", "value", "complaint"),
    [
        (("koku",), [1], "not those of its map"),
        (("waiting",), [0, 7], "a clan that is not in the war"),
        (("round",), 13, "its season"),
        (("chits", "0", "kind"), "oni", "of no kind"),
        (("chits", "2", "province"), KEEP, "chit 2 cannot be where it is"),
        (("chits", "3", "aboard"), 0, "chit 3 cannot be where it is"),
        (("field", "defenders"), [4], "its field battle"),
    ],
)
def test_a_contradiction_is_named(original, place, value, complaint):
    path, data = original[0], json.loads(original[1])
    reduce(getitem, place[:-1], data["snapshot"])[place[-1]] = value
    path.write_text(json.dumps(data))
    with pytest.raises(BadInput, match=complaint):
        open_save(path)


def test_values_changed_swapped_or_taken_out(original):
    paths = (mangle(original, Random(seed), JUNK) for seed in range(MANGLINGS))
    played = sum(plays_or_is_refused(path, captain, 15) for path in paths)
    assert 0.1 < played / MANGLINGS < 0.9
