"""Deployment, the yardsticks, a whole game, and the enemy's secrets."""

import copy
from collections import Counter
from functools import cache
from random import Random

from msgspec.structs import replace

from game.ai.player import ask
from game.ai.skirmish.players import PLAYERS
from game.content.skirmish import load_scenario
from game.engine.match import Match
from game.rules.skirmish.orders import Charge, Run, Shoot, Stay
from game.rules.skirmish.ruleset import SKIRMISH
from tests.ai.playing import orders
from tests.ai.skirmish.asking import CAPTAIN, order_for
from tests.support.skirmishes import hero, model, position, setup


def test_the_strong_are_in_front_the_mage_behind_and_scouts_ahead():
    own = [model(piece) for piece in ("samurai", "ashigaru", "shugenja", "scout")]
    match = Match.begin(SKIRMISH, setup(own, [model("ronin")]))
    next(_ for _ in orders(match, (CAPTAIN, CAPTAIN)) if match.state.round)
    samurai, spearman, mage, scout = (match.state.spot(id).imag for id in range(4))
    assert scout < min(samurai, spearman) <= max(samurai, spearman) < mage


def test_rush_makes_for_the_nearest_enemy():
    enemies = [model("oni", 16, 8), model("signaler", 2, 2)]
    assert isinstance(order_for(position([model("sohei-archers", 16, 22)], enemies), "rush"), Run)
    assert order_for(position([model("sohei-archers", 16, 15)], enemies), "rush").target == 1


def test_hold_stands_shoots_and_charges_only_at_good_odds():
    def order(piece, enemy, y):
        return order_for(position([model(piece, 16, y)], [model(enemy, 16, 8)]), "hold")

    assert order("samurai", "ashigaru", 20) == order("ashigaru", "samurai", 14) == Stay(0)
    assert order("sohei-archers", "ashigaru", 20) == Shoot(0, 1)
    assert isinstance(order("samurai", "ashigaru", 14), Charge)


def test_the_captain_plays_a_whole_game():
    match = Match.begin(SKIRMISH, load_scenario("skirmish/open-field"))
    assert list(orders(match, (CAPTAIN, PLAYERS["rush"])))
    assert match.outcome


def _with_other_secrets(decision, rng):
    """The same question, if the enemy had bought, laid, stacked and held other cards."""
    game, enemy = decision.game.copy(), 1 - decision.side
    deck = [card.id for card in game.setup.buyable(enemy)]
    swaps = dict(zip(deck, deck[1:] + deck[:1], strict=True))
    army = game.setup.armies[enemy]
    units = tuple(replace(card, tactics=tuple(map(swaps.get, card.tactics))) for card in army.units)
    armies = [*game.setup.armies]
    armies[enemy] = replace(army, units=units, tactics_cost=army.tactics_cost + 7)
    ground, game.setup = game.ground, replace(game.setup, armies=tuple(armies))
    game.setup.__dict__["ground"] = ground
    for each in game.units:
        if each.side == enemy:
            game.change(each.id, tactics=tuple(map(swaps.get, each.tactics)))
    pile = game.piles[enemy]
    cards = rng.sample(pile.cards + pile.held, len(pile.cards + pile.held))
    laid = pile.terrain and (pile.terrain[0], swaps[pile.terrain[1]])
    game.restack(
        enemy, cards=tuple(cards[: len(pile.cards)]), held=tuple(cards[len(pile.cards) :]), terrain=laid
    )
    twin = copy.copy(decision)
    twin.game = game
    return twin


SECRETS = {
    "pile": lambda game, enemy: game.piles[enemy].cards,
    "reserve": lambda game, enemy: sorted(game.piles[enemy].held),
    "terrain": lambda game, enemy: game.piles[enemy].terrain,
    "hand": lambda game, enemy: [each.tactics for each in game.units if each.side == enemy],
    "bought": lambda game, enemy: [card.tactics for card in game.setup.armies[enemy].units],
    "spent": lambda game, enemy: game.setup.armies[enemy].tactics_cost,
}


def _spy(secret):
    """It answers with the secret itself, so that any difference in what it is shown is noticed."""
    return lambda decision, rng: SECRETS[secret](decision.game, 1 - decision.side)


def _cheat(decision, rng):
    """A legal order, picked by all that it can see of the enemy's secrets."""
    seen = [_spy(secret)(decision, rng) for secret in SECRETS]
    return Random(repr(seen)).choice(getattr(decision, "options", None) or [next(decision.candidates())])


class _Waiting:
    """As much of a match as `ask` looks at."""

    def __init__(self, request, log):
        self.request, self.log = request, log


@cache
def _pairs():
    """Decisions of real games, each beside its twin with other secrets."""
    leader = hero("tactician/3")
    cards = ["sodden-ground", "war-cry", "stand-fast"], ["sodden-ground", "forced-march", "heads-down"]
    red, blue = (
        [model(leader, tactics=hand), model("ronin"), model("sohei-archers"), model("ashigaru", models=2)]
        for hand in cards
    )
    found, rng = [], Random(1)
    for seed in (1, 2):
        match = Match.begin(SKIRMISH, setup(red, blue, rounds=3))
        for _ in orders(match, (CAPTAIN, CAPTAIN), seed):
            if request := match.request:
                frozen = copy.copy(request)
                frozen.game = request.game.copy()
                found.append(
                    (_Waiting(frozen, match.log), _Waiting(_with_other_secrets(frozen, rng), match.log))
                )
    return found


def test_no_order_depends_on_the_enemys_secrets():
    kinds = Counter(real.request.kind for real, _ in _pairs())
    assert kinds.total() > 150 and {"terrain", "pile", "card", "activation", "reaction", "divide"} <= set(
        kinds
    )
    for real, other in _pairs():
        for player in (CAPTAIN, _cheat, *map(_spy, SECRETS)):
            assert ask(player, real, 1) == ask(player, other, 1)


def test_a_cheat_who_is_handed_the_unveiled_decision_is_swayed_by_each_secret():
    for cheat in (_cheat, *map(_spy, SECRETS)):
        assert any(cheat(real.request, None) != cheat(other.request, None) for real, other in _pairs())
