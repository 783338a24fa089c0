"""Captain foresees the dice that traits will give, and uses the freedoms that they allow."""

from random import Random

import pytest

from game.ai.battle import edges
from game.ai.battle.captain import captain
from game.ai.battle.outlook import Outlook
from game.ai.horde.players import PLAYERS
from game.content.battle import shipped_roster
from game.rules.battle import forecast, pools
from game.rules.battle.charges import charge_run
from game.rules.battle.orders import Cast, Shoot
from game.rules.battle.traits import shrugged_off
from game.rules.goals import Hold
from game.rules.horde import orders as horde_orders
from tests.support import hordes
from tests.support.battles import Game, position, profile, unit

ROSTER = shipped_roster()


@pytest.mark.parametrize("faction", ROSTER.traits)
@pytest.mark.parametrize("charger", [0, 1])
def test_the_dice_foreseen_for_a_charge_are_those_that_would_be_rolled(faction, charger):
    for piece in (piece for piece in ROSTER.pieces.values() if piece.faction == faction):
        own, enemy = [unit(piece, 24, 22)], [unit("samurai-cavalry", 24, 19.5, lost=1)]
        battle = position(own, enemy, traits=(ROSTER.traits[faction], None), tactics=False)
        after = forecast.after_charge(battle, charger, charge_run(battle, charger, 1 - charger))
        forces = Outlook(battle, 0).forces
        met = {
            id: f.edges.charging() if id == charger else f.edges.charged(False, False)
            for id, f in forces.items()
        }
        for id, foe in (0, 1), (1, 0):
            struck = edges.struck(forces[id].target, met[id], met[foe])
            assert (edges.melee_pool(forces[id].pool, met[id], met[foe]), struck.saves, struck.shrugs) == (
                pools.melee_pool(after, id, foe).size,
                pools.save_pool(after, id, (foe,)).rolled,
                sum(shrugged_off(after, id).values()),
            ), piece.name


def test_a_charge_is_thought_less_of_against_the_wall_and_more_of_by_the_lion():
    def worth(own=None, enemy=None):
        traits = ROSTER.traits.get(own), ROSTER.traits.get(enemy)
        outlook = Outlook(position([unit("samurai", 24, 22)], [unit("ronin", 24, 18)], traits=traits), 0)
        return outlook.clash(outlook.forces[0], outlook.forces[1])

    assert worth(enemy="crab") < worth() < worth(own="lion")


def test_horse_archers_take_even_a_poor_shot():
    def order(piece):
        return captain(
            Game(
                [unit(piece, 24, 30)],
                [unit("samurai", 24, 8)],
                phase="air",
                objectives=[(24, 18)],
                goals=[Hold()],
            ).decision,
            Random(1),
        )

    assert order("striders") == Shoot(0, 1) != order(profile("striders", ability=None))


def test_a_phoenix_shugenja_that_has_moved_still_casts():
    own = [unit("shugenja", 24, 24, spells=["falling-embers"], bowed=True)]
    game = Game(own, [unit("ronin", 24, 12)], phase="void", traits=(ROSTER.traits["phoenix"], None))
    assert captain(game.decision, Random(1)) == Cast(0, "falling-embers", 1)


def test_hurricane_initiates_shoot_into_a_melee():
    own = [hordes.mob("hurricane-initiates", 36, 16), hordes.mob("samurai", 24, 22, marked=True)]
    game = hordes.Game(own, [hordes.mob("ashigaru", 24, 15)], fights=[(1, 2)])
    assert PLAYERS["captain"](game.decision, Random(1)) == horde_orders.Shoot(0, 2)
