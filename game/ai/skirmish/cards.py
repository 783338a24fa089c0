"""The pile: its order, who begins, and when to hold a card or pass.

Whoever can strike goes early. Whoever would only step into reach waits for the enemy to move first.
"""

from game.ai.skirmish import stakes
from game.ai.skirmish.foresight import SkirmishForesight
from game.ai.skirmish.missions import stands_off
from game.ai.skirmish.outlook import Outlook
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


class Errands:
    """What each of a side's cards has to do, and how much depends on its doing so soon."""

    def __init__(self, game: Skirmish, side: int, weights: Weights) -> None:
        self.game, self.weights = game, weights
        self._foresight = SkirmishForesight(Outlook(game, side, weights)) if weights.foresight else None

    def of(self, card: int) -> int:
        return min(map(self._of_model, self.game.on_card(card)), default=IDLES)

    def _of_model(self, id: int) -> int:
        game, task = self.game, _errand(self.game, id)
        if task != STRIKES or not self._foresight or game.profile(id).type == "character":
            return task
        if self._foresight.urgency(id, self.weights.peril) > self.weights.eager * stakes.price(game, id):
            return STRIKES
        return SHOOTS if stands_off(game, id) else WAITS

    def place(self, card: int) -> tuple[int, float]:
        game = self.game
        task, free = self.of(card), [id for id in game.on_card(card) if not game.engaged(id)]
        if task == STRIKES and self._foresight:
            return task, -sum(self._foresight.urgency(id, self.weights.peril) for id in free)
        points = sum(stakes.price(game, id) for id in free)
        return task, points if task == WAITS else -points


def errand(game: Skirmish, card: int) -> int:
    """As it seems with no look ahead."""
    return min((_errand(game, id) for id in game.on_card(card)), default=IDLES)


def pile(decision: Stacking, weights: Weights) -> Stack:
    return Stack(tuple(sorted(decision.cards, key=Errands(decision.game, decision.side, weights).place)))


def begin(decision: Choice, weights: Weights) -> Order:
    """One who looks ahead knows that a shot will keep, and that the last move is worth more."""
    game, side = decision.game, decision.side
    errands = map(Errands(game, side, weights).of, game.cards(side))
    return Begin(
        side if min(errands, default=IDLES) <= (STRIKES if weights.foresight else SHOOTS) else 1 - side
    )


def card(decision: Choice, weights: Weights) -> Order:
    game, pile = decision.game, decision.game.piles[decision.side]
    if not cards_left(game, 1 - decision.side):
        return Play(pile.held)
    task = Errands(game, decision.side, weights).of
    ready = tuple(card for card in pile.held if task(card) <= SHOOTS)
    top = task(pile.cards[0]) if pile.cards else WAITS
    play = Play(ready if pile.cards else pile.held)
    if ready or top <= SHOOTS:
        return play
    # A card with nothing to do spends a turn as well as a pass does, but brings the next card up.
    if top == IDLES:
        return play
    buried = any(task(card) == STRIKES for card in pile.cards[1:])
    waits = (Hold(), play) if buried else (Pass(), Hold(), play)
    return next(order for order in waits if order in decision.options)
