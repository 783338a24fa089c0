"""The piles of cards: stacking them in secret, the initiative, and playing them in turn."""

from collections.abc import Iterator
from itertools import combinations
from random import Random

from game.engine.errors import Refusal
from game.engine.requests import Order, Pass, decide, report
from game.rules.goals import Side
from game.rules.skirmish import courage
from game.rules.skirmish.dice import Trial, opposed, trial
from game.rules.skirmish.events import Began, CardHeld, CardsPlayed, Passed, Stacked
from game.rules.skirmish.orders import Begin, Hold, Play, Stack
from game.rules.skirmish.questions import Choice, Question, choose
from game.rules.skirmish.state import Skirmish
from game.rules.skirmish.tactics import cancelled
from game.rules.skirmish.wounds import clear_dust
from game.rules.victory import SIDES


class Stacking(Question[tuple[int, ...]]):
    kind = "pile"

    def __init__(self, game: Skirmish, side: int) -> None:
        super().__init__(game, side)
        self.cards = game.cards(side)

    def check(self, order: Order) -> tuple[int, ...]:
        if not isinstance(order, Stack) or sorted(order.cards) != sorted(self.cards):
            raise Refusal("Put each of your cards in the pile once.")
        return order.cards

    def candidates(self) -> Iterator[Order]:
        yield Stack(self.cards)

    def sample(self, rng: Random) -> Order:
        return Stack(tuple(rng.sample(self.cards, len(self.cards))))


async def stack(game: Skirmish, side: int) -> None:
    choice = Stacking(game, side)
    game.restack(side, cards=await decide(choice) if len(choice.cards) > 1 else choice.cards, held=())
    await report(Stacked(side))


def initiative_trial(game: Skirmish, side: int) -> Trial | None:
    """On the side's best unrouted DIS."""
    tests = (trial(game, model.id, "dis", "initiative") for model in game.fielded(side) if not model.routed)
    return max(tests, key=lambda test: test.stat, default=None)


async def take_initiative(game: Skirmish) -> None:
    """A side with nobody steady loses it without a roll. A reaction that cancels it gives it to the loser."""
    first, second = (initiative_trial(game, side) for side in SIDES)
    best = await opposed(first, second) if first and second else first or second
    winner: Side = 1 if best and best.side != await cancelled(game, "initiative", best.unit) else 0
    game.initiative = winner
    for side in SIDES:
        game.restack(side, passes=max(0, len(game.piles[1 - side].cards) - len(game.piles[side].cards)))
    order = await choose(Choice(game, winner, "begin", [Begin(winner), Begin(1 - winner)]))
    game.turn = 1 if order == Begin(1) else 0
    await report(Began(winner, game.turn))


def may_hold(game: Skirmish, side: int) -> int:
    return 2 if side == game.initiative else 1


def plays(game: Skirmish, side: int) -> list[Order]:
    pile = game.piles[side]
    if not pile.cards:
        return [Play(pile.held), *[Pass()] * bool(pile.passes)]
    options: list[Order] = [
        Play(held) for n in range(len(pile.held) + 1) for held in combinations(pile.held, n)
    ]
    return [*options, *[Hold()] * (len(pile.held) < may_hold(game, side)), *[Pass()] * bool(pile.passes)]


def cards_left(game: Skirmish, side: int) -> bool:
    return bool(game.piles[side].cards or game.piles[side].held)


async def take_turn(game: Skirmish) -> None:
    side, pile = game.turn, game.piles[game.turn]
    match await choose(Choice(game, side, "card", plays(game, side))) if cards_left(game, side) else None:
        case Play(held):
            game.restack(
                side, cards=pile.cards[1:], held=tuple(card for card in pile.held if card not in held)
            )
            await _play(game, side, (*pile.cards[:1], *held))
        case Hold():
            game.restack(side, cards=pile.cards[1:], held=(*pile.held, pile.cards[0]))
            await report(CardHeld(side))
        case Pass():
            game.restack(side, passes=pile.passes - 1)
            await report(Passed(side))
    if not game.active:
        game.pass_turn()


async def _play(game: Skirmish, side: int, cards: tuple[int, ...]) -> None:
    """The beaten may only try to rally, the routed flee and the newly raised stand. The rest await orders."""
    await report(CardsPlayed(side, cards))
    for id in [id for card in cards for id in game.on_card(card)]:
        if not await clear_dust(game, id):
            continue
        model = game.units[id]
        idle = model.now.beaten or model.now.activated
        game.mark(id, activated=model.routed or idle)
        if model.routed:
            await (courage.try_to_rally if model.now.beaten else courage.flee)(game, id)
        elif not idle:
            game.active += (id,)
