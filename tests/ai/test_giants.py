import pytest

from game.ai.battle import menace
from game.ai.battle.bowler import bowler
from game.ai.battle.captain import captain
from game.ai.battle.charging import fight
from game.ai.battle.missions import plan
from game.ai.battle.outlook import Outlook
from game.ai.battle.prospects import Prospects
from game.ai.battle.yardsticks import hold, rush
from game.ai.player import Player, ask
from game.engine.match import Match
from game.engine.requests import Order
from game.rules.battle import forecast
from game.rules.battle.charges import charge_run
from game.rules.battle.giants import bowling
from game.rules.battle.orders import Bowl, Cast, Charge, Shoot, Throw
from game.rules.battle.ruleset import BATTLE
from game.rules.giants import Bowled, Trampled
from game.rules.goals import Hold, Rout
from tests.ai.playing import comes_to_pass, orders
from tests.ai.test_whole_games import deployed
from tests.support.battles import Game, Placed, area, setup, unit


def order_in(game: Game, player: Player = captain) -> Order:
    return ask(player, game.match, 1)


def prospects_of(game: Game, id: int = 0) -> Prospects:
    outlook = Outlook(game.battle, 0)
    return Prospects(outlook, outlook.forces[id], plan(outlook)[id])


def standing(own: list[Placed], enemies: list[Placed]) -> float:
    """What the first unit thinks of where it is, apart from how far it has to go."""
    prospects = prospects_of(Game(own, enemies))
    return prospects.worth(prospects.force.place) - prospects.progress(prospects.force.place)


def bowled_by(game: Game, order: Order) -> set[int]:
    assert isinstance(order, Bowl)
    return {id for id, _ in bowling(game.battle, order).downed}


@pytest.mark.parametrize("units", [3, 9])
def test_deploys_a_giant_in_the_front_line(units: int) -> None:
    battle = deployed(setup([*[unit("samurai")] * units, unit("oni")], [unit("general")], size=(24, 36)))
    giant = battle.formation(units).anchor
    assert giant.imag - 1.5 == pytest.approx(min(battle.formation(id).anchor.imag for id in range(units)))


def test_a_giant_goes_through_woods_and_not_round() -> None:
    game = Game([unit("oni", 24, 32)], [unit("goblins", 24, 4)], terrain=[area("woods", 21, 12, 27, 30)])
    next(orders(game.match, (captain, captain)))
    assert game.at(0) == pytest.approx(24 + 26j, abs=0.6)


@pytest.mark.parametrize("player", [captain, rush])
def test_a_giant_passes_a_gap_too_narrow_for_it(player: Player) -> None:
    wall = [area("building", 0, 16, 23, 19), area("building", 25, 16, 34, 19)]
    game = Game([unit("oni", 24, 26)], [unit("goblins", 24, 4)], terrain=wall)
    assert comes_to_pass(game.match, player, lambda: game.at(0).imag < 16)


def test_bowls_a_deep_column() -> None:
    game = Game([unit("oni", 24, 24)], [unit("samurai", 24, 20, models=9)])
    assert bowled_by(game, order_in(game)) == {1}


def test_charges_a_lone_hero_whom_the_bowler_bowls() -> None:
    game = Game([unit("oni", 24, 24)], [unit("shugenja", 24, 20)])
    assert order_in(game) == Charge(0, 1)
    assert bowled_by(game, order_in(game, bowler)) == {1}


def test_does_not_bowl_through_friends() -> None:
    game = Game([unit("oni", 24, 25), unit("samurai", 24, 21, bowed=True)], [unit("goblins", 24, 20)])
    assert bowled_by(game, Bowl(0, (24, 19))) == {1}
    order = order_in(game)
    assert not isinstance(order, Bowl) or 1 not in bowled_by(game, order)


def test_throws_from_a_melee() -> None:
    enemies = [unit("samurai", 24, 22.5), unit("samurai-archers", 31, 22)]
    assert order_in(Game([unit("oni", 24, 24, carrying=1)], enemies, phase="air")) == Throw(0, 2)


def test_keeps_a_body_rather_than_forfeit_a_bowl() -> None:
    game = Game([unit("oni", 24, 24, carrying=1)], [unit("samurai", 24, 20, models=9)], phase="air")
    assert game.decision.allows(Throw(0, 1))
    assert not isinstance(order_in(game), Throw)


def test_throws_at_what_it_cannot_reach() -> None:
    terms = {"phase": "air", "terrain": [area("water", 0, 16, 48, 21)]}
    game = Game([unit("oni", 24, 22.6, carrying=1)], [unit("samurai-archers", 24, 15)], **terms)
    assert order_in(game) == Throw(0, 1)


def lane(own: list[Placed]) -> float:
    outlook = Outlook(Game(own, [unit("oni", 24, 16)]).battle, 0)
    return menace.bowl(outlook, outlook.giants[0], outlook.forces[0])


def test_a_bowl_threatens_columns_and_files_most_and_only_within_a_move() -> None:
    line = unit("ronin", 24, 20, models=8, files=8)
    assert lane([unit("ronin", 24, 20, models=8, files=2)]) > lane([line]) > 0
    assert lane([line, unit("ronin", 24, 22)]) > lane([line, unit("ronin", 34, 22)])
    assert lane([unit("ronin", 24, 24)]) == 0


def test_fears_a_giant_with_a_body_even_in_melee() -> None:
    own = [unit("ronin", 33, 16), unit("samurai", 24, 17.5)]
    assert standing(own, [unit("oni", 24, 16, carrying=1)]) < standing(own, [unit("oni", 24, 16)])


def test_shuns_the_shadow_of_a_dying_friend() -> None:
    def beside(wounds: int) -> float:
        return standing(
            [unit("ronin", 28, 16), unit("oni", 24, 17.5, wounds=wounds)], [unit("ronin", 24, 16)]
        )

    assert beside(wounds=5) < beside(wounds=0)


def test_does_not_feed_a_weak_unit_to_a_giant() -> None:
    game = Game([unit("yari-ashigaru", 24, 24), unit("samurai", 29, 25, bowed=True)], [unit("oni", 24, 16)])
    assert game.decision.allows(Charge(0, 2))
    assert not isinstance(order_in(game), Charge)


def test_charges_a_giant_rather_than_be_bowled() -> None:
    assert order_in(Game([unit("samurai", 24, 21)], [unit("oni", 24, 16)])) == Charge(0, 1)


def test_joins_a_fight_with_a_giant_more_readily_than_it_starts_one() -> None:
    def gain(*friends: Placed) -> float:
        prospects = prospects_of(Game([unit("samurai", 24, 21), *friends], [unit("oni", 24, 16)]))
        battle, giant = prospects.outlook.battle, prospects.outlook.giants[0]
        return fight(prospects, forecast.after_charge(battle, 0, charge_run(battle, 0, giant.id)), giant, ())

    assert gain(unit("samurai", 24, 14.5, 180)) > gain() + 5


def test_shoots_a_giant_over_a_screen() -> None:
    enemies = [unit("oni", 24, 14), unit("goblins", 24, 19, fleeing=True, lost=5)]
    assert order_in(Game([unit("samurai-archers", 24, 22)], enemies, phase="air")) == Shoot(0, 1)


def test_wastes_no_spell_on_a_giant_that_always_stands_up() -> None:
    enemies = [unit("oni", 22, 16), unit("goblins", 28, 16)]
    order = order_in(Game([unit("shugenja", 24, 24, spells=["falling-embers"])], enemies, phase="void"))
    assert isinstance(order, Cast)
    assert order.target == 2


def test_a_giant_closes() -> None:
    game = Game([unit("oni", 24, 33)], [unit("samurai", 24, 4)])
    assert comes_to_pass(game.match, captain, lambda: bool(game.all(Bowled) or game.all(Trampled)))


@pytest.mark.parametrize("opponent", [bowler, rush, hold])
def test_every_order_is_legal_with_a_giant_on_each_side(opponent: Player) -> None:
    army = [unit("oni"), unit("ronin"), unit("ashigaru-archers")]
    game = setup(army, army, size=(24, 24), objectives=[(12, 12)], goals=[Rout(), Hold()], rounds=4)
    match = Match.begin(BATTLE, game)
    assert list(orders(match, (captain, opponent)))
    assert match.outcome
