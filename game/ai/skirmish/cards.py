"""The pile: its order, who begins, and when to hold a card or pass.

Whoever can strike goes early. Whoever would only step into reach waits for the enemy to move first.
"""

from game.ai.skirmish import stakes
from game.ai.skirmish.weights import Weights
from game.engine.requests import Order, Pass
from game.rules.skirmish import stats
from game.rules.skirmish.orders import Begin, Hold, Play, Stack
from game.rules.skirmish.piles import Stacking, cards_left
from game.rules.skirmish.profiles import CM
from game.rules.skirmish.questions import Choice
from game.rules.skirmish.state import Skirmish

STRIKES, SHOOTS, IDLES, WAITS, FLEES = range(5)


def _gap(game: Skirmish, id: int) -> float:
    """Inches to the nearest enemy that can be attacked."""
    here = game.formation(id)
    seen = (game.formation(enemy) for enemy in game.enemies(id) if not game.units[enemy].hidden)
    return min((abs(e.anchor - here.anchor) - e.radius - here.radius for e in seen), default=99.0)


def _errand(game: Skirmish, id: int) -> int:
    model, muster = game.units[id], game.muster(id)
    if model.routed:
        return FLEES
    if model.now.beaten or game.engaged(id):
        return IDLES
    gap, walk = _gap(game, id), stats.walk_inches(game, id)
    calls_out = muster.profile.type == "character" and gap <= 3 * walk
    if gap <= 2 * walk or calls_out:
        return STRIKES
    reaches = [power.range for power in muster.kit if power.kind == "spell"]
    reaches += muster.bow.ranges[1:2] if muster.bow else ()
    return SHOOTS if reaches and gap <= max(reaches) * CM else WAITS


def errand(game: Skirmish, card: int) -> int:
    return min((_errand(game, id) for id in game.on_card(card)), default=IDLES)


def pile(decision: Stacking, weights: Weights) -> Stack:
    game = decision.game

    def place(card: int) -> tuple[int, float]:
        task, free = errand(game, card), [id for id in game.on_card(card) if not game.engaged(id)]
        points = sum(stakes.price(game, id) for id in free)
        if weights.last_word and task in (STRIKES, WAITS):
            return WAITS, points
        return task, points if task == WAITS else -points

    return Stack(tuple(sorted(decision.cards, key=place)))


def begin(decision: Choice, weights: Weights) -> Order:
    game, side = decision.game, decision.side
    pressing = any(errand(game, card) <= SHOOTS for card in game.cards(side))
    return Begin(side if pressing and not weights.last_word else 1 - side)


def card(decision: Choice, weights: Weights) -> Order:
    game, pile = decision.game, decision.game.piles[decision.side]
    if not cards_left(game, 1 - decision.side):
        return Play(pile.held)
    ready = tuple(card for card in pile.held if errand(game, card) <= SHOOTS)
    top = errand(game, pile.cards[0]) if pile.cards else WAITS
    play = Play(ready if pile.cards else pile.held)
    if weights.last_word and top == STRIKES and not ready:
        return next(order for order in (Pass(), Hold(), play) if order in decision.options)
    if ready or top <= SHOOTS:
        return play
    # A card with nothing to do spends a turn as well as a pass does, but brings the next card up.
    if top == IDLES:
        return play
    buried = any(errand(game, card) == STRIKES for card in pile.cards[1:])
    waits = (Hold(), play) if buried else (Pass(), Hold(), play)
    return next(order for order in waits if order in decision.options)
