"""What every level must manage on the table: as a block, a mob, a lone model and a giant."""

from collections.abc import Callable
from typing import NamedTuple

import pytest

from game.ai.levels import LEVELS
from game.ai.player import ask
from game.modes.registry import MODES
from game.rules.battle.orders import Charge
from game.rules.goals import Breakthrough, Rout
from tests.ai.playing import idle, orders
from tests.support import battles, hordes, skirmishes
from tests.support.battles import DOWN, LEFT, RIGHT, area

RIVER = [area("water", 0, 16, 32, 19), area("ford", 32, 16, 38, 19), area("water", 38, 16, 48, 19)]
GATE = [area("building", 0, 17, 30, 18), area("building", 36, 17, 48, 18)]
U = [area("building", 16, 18, 32, 19), area("building", 16, 19, 17, 27), area("building", 31, 19, 32, 27)]


class Troops(NamedTuple):
    ruleset: str
    place: Callable
    piece: str
    prey: str
    ogre: str

    def against(self, own, enemy, piece=None, foe=None, **terms):
        armies = [self.place(piece or self.piece, *own)], [self.place(foe or self.prey, *enemy)]
        terms = {"size": (48, 36), "goals": [Rout()], "rounds": 16} | terms
        if self.ruleset == "battle":
            return battles.Game(*armies, **terms).match
        support = hordes if self.ruleset == "horde" else skirmishes
        return support.match_at(support.position(*armies, **terms))

    def track(self, match, level, enemy=idle):
        """Where the piece is after each order."""
        for _ in orders(match, (MODES[self.ruleset].players[level], enemy)):
            if match.state.present(0):
                yield match.state.formation(0).anchor


TROOPS = {
    "block": Troops("battle", battles.unit, "samurai", "goblins", "oni"),
    "battle giant": Troops("battle", battles.unit, "oni", "goblins", "oni"),
    "mob": Troops("horde", hordes.mob, "samurai", "baggage-train", "oni-titan"),
    "horde giant": Troops("horde", hordes.mob, "oni-titan", "baggage-train", "oni-titan"),
    "model": Troops("skirmish", skirmishes.model, "samurai", "signaler", "oni"),
    "skirmish giant": Troops("skirmish", skirmishes.model, "oni", "signaler", "oni"),
}
every_level = pytest.mark.parametrize("level", LEVELS)
all_troops = pytest.mark.parametrize("troops", TROOPS.values(), ids=TROOPS)


@every_level
@all_troops
@pytest.mark.parametrize(
    ("terrain", "start", "enemy"),
    [(RIVER, (18, 28), (18, 5)), (GATE, (20, 28), (20, 5)), (U, (24, 22), (24, 5))],
    ids=["finds the ford", "passes the gate", "leaves the U"],
)
def test_it_finds_the_way(level, troops, terrain, start, enemy):
    match = troops.against(start, enemy, terrain=terrain)
    assert any(point.imag < 15 for point in troops.track(match, level))


@every_level
@all_troops
def test_it_reaches_a_motionless_enemy_by_the_fourth_round(level, troops):
    match = troops.against((22, 30), (26, 6), rounds=8)
    state, whole = match.state, match.state.strength(1)
    for _ in troops.track(match, level):
        state = match.state
        if not state.present(1) or state.strength(1) != whole or state.table.touching(0):
            break
    assert state.round <= 4


@pytest.mark.parametrize("level", ["captain", "daimyo"])
@pytest.mark.parametrize("way", [LEFT, RIGHT])
def test_it_takes_an_open_flank(level, way):
    x = 24 + (4 if way == RIGHT else -4)
    enemies = [battles.unit("ronin", 48 - x, 19, DOWN), battles.unit("ronin", x, 17.5, way)]
    match = battles.Game([battles.unit("ronin", 24, 24)], enemies).match
    assert ask(MODES["battle"].players[level], match, 1) == Charge(0, 2)


@every_level
@pytest.mark.parametrize(
    ("troops", "piece"), [("block", "goblins"), ("mob", "baggage-train"), ("model", "signaler")]
)
def test_it_never_leaves_the_table_to_save_itself(level, troops, piece):
    """A giant has it against the far edge. It may leave there, but is too small to win by doing so."""
    troops, goals = TROOPS[troops], [Rout(), Breakthrough(0, 999)]
    match = troops.against((24, 2), (24, 10), piece, troops.ogre, goals=goals, round=3, rounds=6)
    assert match.request.allows(next(o for o in match.ruleset.order_types if o.__name__ == "BreakThrough")(0))
    assert list(troops.track(match, level))
    assert match.state.units[0].status != "broke through"
