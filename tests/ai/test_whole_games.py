from itertools import islice

import pytest

from game.ai.battle.captain import captain
from game.ai.battle.yardsticks import hold, rush
from game.ai.player import Player, ask
from game.ai.wayfinding import chart_of
from game.engine.match import Match
from game.modes.registry import open_scenario
from game.rules.battle.ruleset import BATTLE
from game.rules.battle.state import Battle
from tests.ai.playing import orders
from tests.support.battles import setup, unit
from tests.support.close_quarters import crowded


def deployed(game: object, player: Player = captain) -> Battle:
    match = Match.begin(BATTLE, game)
    next(order for order in orders(match, (player, player)) if match.state.phase != "deployment")
    return match.state


@pytest.mark.parametrize("scenario", ["open-field", "river-crossing", "village", "hill"])
def test_deploys_a_line_with_horse_on_a_wing_and_heroes_leading(scenario: str) -> None:
    battle = deployed(open_scenario(f"battle/{scenario}")[1])
    assert all(battle.present(unit.id) for unit in battle.units)
    for side in (0, 1):
        line = sorted(
            (unit.id for unit in battle.fielded(side) if battle.profile(unit.id).ranked),
            key=lambda id: battle.formation(id).anchor.real,
        )
        assert len({battle.formation(id).anchor.imag for id in line}) == 1
        assert "H" not in "".join("H" if battle.profile(id).mounted else "f" for id in line).strip("H")
        alone = [unit.id for unit in battle.fielded(side) if battle.profile(unit.id).personality]
        assert all(battle.profile(id).shugenja for id in alone)


@pytest.mark.parametrize("player", [captain, rush])
def test_deploys_an_army_too_wide_for_its_zone(player: Player) -> None:
    army = [*[unit("samurai")] * 9, unit("scouts"), unit("shugenja")]
    battle = deployed(setup(army, [unit("general")], size=(24, 36)), player)
    assert all(battle.present(unit.id) for unit in battle.units)


@pytest.mark.parametrize(("seed", "opponent"), [(1, captain), (2, rush), (3, hold)])
def test_every_order_is_legal_at_close_quarters(seed: int, opponent: Player) -> None:
    match = Match.begin(BATTLE, crowded(seed))
    assert list(orders(match, (captain, opponent), seed))
    assert match.outcome


def test_caches_do_not_change_an_order() -> None:
    mode, game = open_scenario("battle/village")
    match = Match.begin(mode.ruleset, game)
    for _ in islice(orders(match, (captain, captain)), 30):
        warm = ask(captain, match, 1)
        if match.state.round:
            chart_of.cache_clear()
        assert ask(captain, match.fork(), 1) == warm
