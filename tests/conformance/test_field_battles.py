"""A war's fight on the table, from the map and back to it."""

from itertools import product
from random import Random

import pytest

from game.ai.player import ask, at_random
from game.content.factions import shipped_factions
from game.engine.dice import SeededDice, roll_on
from game.engine.requests import Concede
from game.modes import field_battles
from game.modes.registry import open_save
from game.rules.campaign.field import TABLE_RULES
from game.rules.campaign.orders import TakeField
from tests.support import conformance
from tests.support.wars import HILLS, KEEP, MARKET, MEADOW, WOOD, war


def opened(rules, own="hero samurai+", enemy="hero+ levy", start=MEADOW, goal=HILLS, **options):
    game = war({start: own}, {goal: enemy}, field_battles=1, **options)
    game.give(TakeField(goal, rules, tuple(range(len(own.split())))))
    return game, *field_battles.open_table(game.match)


def decide(table, player):
    dice = SeededDice(len(table.log))
    roll_on(table, dice)
    table.answer(ask(player, table, 1))
    roll_on(table, dice)


@pytest.mark.parametrize("rules", TABLE_RULES)
def test_a_save_in_the_middle_plays_on_to_the_same_end(rules, tmp_path):
    game, mode, table = opened(rules)
    path, rng = tmp_path / "save.json", Random(1)
    while table.state.round < 2:
        decide(table, at_random)
    conformance.check_fork(game.match, None)
    conformance.check_refusals(game.match, rng)
    conformance.check_save(game.match, None, path)
    loaded, _ = open_save(path)[1].resume()
    for match in game.match, loaded:
        _, table = field_battles.open_table(match)
        assert table.state.round >= 2
        while not table.outcome:
            decide(table, mode.players["rush"])
        match.answer(field_battles.result(match.state, table))
    assert (loaded.digest(), loaded.child, loaded.state.field) == (game.match.digest(), None, None)


@pytest.mark.parametrize(
    ("start", "goal", "ground"),
    [(KEEP, MEADOW, "Open Field"), (WOOD, MEADOW, "River Crossing"), (HILLS, MARKET, "The Village")],
)
def test_the_ground_fits_the_province(start, goal, ground):
    assert opened("battle", start=start, goal=goal)[2].state.setup.map.name == ground


@pytest.mark.parametrize("rules", ["battle", "horde"])
def test_each_chit_is_a_unit_and_a_green_one_is_weaker(rules):
    own, enemy = opened(rules, "ashigaru+ ashigaru", "archers+")[2].state.setup.armies
    assert [(unit.name, unit.models) for unit in own.units] == [("Ashigaru", 16), ("Green Ashigaru", 11)]
    assert [unit.name for unit in enemy.units] == ["Archers"]


def test_every_chit_of_every_faction_can_take_the_field():
    for faction, rules in product(shipped_factions(), TABLE_RULES):
        kinds = [k.id for k in war(factions=(faction, "crab")).war.setup.clans[0].kinds if not k.ship]
        for at in range(0, len(kinds), 6) if rules != "skirmish" else [kinds.index("hero")]:
            own, enemy = " ".join(kinds[at : at + 3]), " ".join(kinds[at + 3 : at + 6])
            heroes = ("hero", "hero+") if rules == "skirmish" else (own, enemy)
            _, _, table = opened(rules, *heroes, factions=(faction, faction))
            assert {army.faction.id for army in table.state.setup.armies} == {faction}


def test_losses_come_back_to_the_map():
    game, mode, table = opened("horde", "samurai+ samurai+ samurai+ cavalry+", "levy")
    while not table.outcome:
        decide(table, mode.players["rush"])
    game.give(field_battles.result(game.war, table))
    assert (game.war.army(1), len(game.war.army(0)), game.asking) == ([], 4, (0, "advance"))


@pytest.mark.parametrize("rules", TABLE_RULES)
def test_a_side_that_concedes_loses_the_field(rules):
    game, _, table = opened(rules)
    roll_on(table, SeededDice(1))
    side = table.request.side
    table.answer(Concede())
    settled, chits = field_battles.result(game.war, table), game.war.chits
    assert (settled.attacker_won, {chits[id].side for id in settled.shaken}) == (side == 1, {side})


@pytest.mark.parametrize("rules", TABLE_RULES)
def test_a_clan_keeps_its_level_on_the_table(rules):
    game, _, _ = opened(rules)
    assert field_battles.table_players(game.match.state, ("recruit", "daimyo")) == ("recruit", "daimyo")
