"""The captain with the clans' feats, and with powers that suit only some enemies."""

from game.engine.requests import Pass
from game.rules.skirmish.orders import Charge, Use, Walk
from game.rules.skirmish.tactics import Reaction
from tests.ai.skirmish.asking import answer, order_for
from tests.support.skirmishes import hero, match_at, model, position, power, profile

LEADER = hero("tactician/2")


def used(order):
    return order.power if isinstance(order, Use) else None


def test_a_horse_keeps_off_pikes_and_rides_down_the_same_men_without_them():
    def target(left, right):
        enemies = [model(left, 10, 8, activated=True), model(right, 22, 8, activated=True)]
        order = order_for(position([model("dojis-fan", 16, 18)], enemies))
        return order.target if isinstance(order, Charge) else None

    pikes, bare = "ikoma-pikemen", profile("ikoma-pikemen", feats=())
    assert (target(pikes, bare), target(bare, pikes)) == (2, 1)


def test_jade_powder_is_kept_for_the_tainted():
    def order(enemy):
        own = [model(LEADER, 16, 16, tactics=["jade-powder"]), model("samurai", 16, 11, activated=True)]
        return used(order_for(position(own, [model(enemy, 16, 10)])))

    assert (order("skeletons"), order("sohei")) == ("jade-powder", None)


def test_the_dead_are_raised_only_when_there_are_some():
    def order(slain):
        game = position([model("necromancer", 16, 22), model("skeletons", 4, 22)], [model("ronin", 16, 1)])
        if slain:
            game.change(1, status="lost", formation=None, wounds=4)
        game.active = (0,)
        return used(order_for(game))

    assert (order(True), order(False)) == ("raise-the-dead", None)


def test_blood_is_paid_for_mana_only_with_an_enemy_in_reach():
    def order(y):
        witch = model("kurohime", 16, 22, kit=["boiling-blood"], mana=0)
        return used(order_for(position([witch], [model("samurai", 16, y)])))

    assert (order(13), order(1)) == ("blood-price", None)


def test_an_enemy_is_robbed_of_its_items_only_if_it_has_some():
    sunder = power("sunder")

    def target(*kits):
        own = [model(LEADER, 16, 16, tactics=[sunder]), model("samurai", 16, 10, activated=True)]
        enemies = [model("gunso", x, 10, kit=kit) for x, kit in zip((15, 17), kits, strict=True)]
        return order_for(position(own, enemies)).target

    armed = ["mempo-of-fear", "great-armour", "ancestral-sword"]
    assert (target(armed, []), target([], armed)) == (2, 3)


def test_a_retreat_is_called_only_from_a_charge_that_would_hurt():
    def order(charger):
        own = [model(LEADER, 20, 18, tactics=["strategic-retreat"]), model("samurai", 16, 16)]
        game = position(own, [model(charger, 16, 10)], turn=1)
        return answer(Reaction(game, 0, "assault", 2, 1, None))

    assert (order("hida-kisada"), order("goblins")) == (Use(0, "strategic-retreat"), Pass())


def test_a_witch_hunter_walks_into_reach_to_purge_the_tainted():
    def orders(piece):
        hunter = model(profile("kuni-yori", st=3), 16, 20)
        enemies = [model(piece, x, 10, activated=True) for x in (14.5, 16, 17.5)]
        match = match_at(position([hunter], enemies))
        match.answer(first := answer(match.request))
        return type(first), used(answer(match.request)) if match.request.kind == "activation" else None

    assert orders("goblins") == (Walk, "purge")
    assert orders("ashigaru")[1] is None


def test_a_leader_keeps_its_card_if_playing_it_would_forgo_a_feat_of_the_charge():
    def order(leader):
        places = 13, 14.5, 17.5, 19
        own = [model("samurai", x, 13, activated=True) for x in places]
        enemies = [model("samurai", *at, activated=True) for at in ((16, 13), *((x, 12) for x in places))]
        return order_for(position([model(leader, 16, 17, tactics=["war-cry"]), *own], enemies))

    assert isinstance(order("matsu-tsuko"), Charge)
    assert used(order(profile("matsu-tsuko", feats=()))) == "war-cry"
