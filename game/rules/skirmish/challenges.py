"""Issuing a challenge, and accepting or declining it."""

from functools import partial

from game.engine.errors import Refusal
from game.engine.requests import Order, report
from game.rules.orders import Action
from game.rules.skirmish import traits
from game.rules.skirmish.courage import set_honour
from game.rules.skirmish.duels import duel
from game.rules.skirmish.events import Challenged, Declined
from game.rules.skirmish.movement import fall_back
from game.rules.skirmish.orders import Accept, Challenge, Decline
from game.rules.skirmish.questions import Choice, choose
from game.rules.skirmish.seeing import enemy_named, reveal, unseen
from game.rules.skirmish.state import Skirmish
from game.rules.skirmish.tactics import cancelled
from game.rules.skirmish.wounds import clear_dust

CHALLENGE_RANGE = 20
YOJIMBO_RANGE = 10


def may_challenge(game: Skirmish, id: int) -> bool:
    elite = game.rules.elites_challenge and traits.has(game, id, "elite_challenges")
    return elite or traits.has(game, id, "challenges") or game.profile(id).type == "character"


def challenge_range(game: Skirmish, id: int) -> int:
    return CHALLENGE_RANGE + traits.total(game, id, "challenge_range")


def plan_challenge(game: Skirmish, order: Challenge) -> Action:
    id, target = order.unit, enemy_named(game, order.unit, order.target)
    if not may_challenge(game, id):
        raise Refusal("Only a named character may issue a challenge.")
    if game.profile(target).type == "regular":
        raise Refusal("Only a character or an elite can be challenged.")
    if game.engaged(target):
        raise Refusal("A model that is engaged cannot be challenged.")
    if game.units[target].now.challenged:
        raise Refusal(f"{game.name(target)} has been challenged once this round.")
    if not game.within(id, target, reach := challenge_range(game, id)):
        raise Refusal(f"That is {game.apart(id, target):.0f} cm away, and a challenge carries {reach}.")
    if reason := unseen(game, id, target, by_sense=False):
        raise Refusal(reason)
    return partial(_challenge, game, id, target)


def yojimbo_for(game: Skirmish, target: int) -> list[int]:
    friends = (
        m for m in game.fielded(game.units[target].side) if m.id != target and not (m.routed or m.shattered)
    )
    guards = (model.id for model in friends if traits.has(game, model.id, "intercedes"))
    return [id for id in guards if game.within(id, target, YOJIMBO_RANGE) and not game.engaged(id)]


def same_class(game: Skirmish, a: int, b: int) -> bool:
    return game.profile(a).bushi == game.profile(b).bushi


class Answer(Choice):
    def __init__(self, game: Skirmish, challenger: int, target: int, may_decline: bool) -> None:
        options: list[Order] = [
            *map(Accept, (target, *yojimbo_for(game, target))),
            *[Decline()] * may_decline,
        ]
        super().__init__(game, game.units[target].side, "challenge", options, target)
        self.challenger, self.target = challenger, target


async def _challenge(game: Skirmish, id: int, target: int) -> None:
    """Only a declined challenge leaves the challenger with anything more to do."""
    game.mark(target, challenged=True)
    game.mark(id, activated=True)
    await reveal(game, id)
    if not await clear_dust(game, target):
        return
    await report(Challenged(id, target))
    if await cancelled(game, "challenge", id, target):
        return
    answer = await choose(Answer(game, id, target, may_decline=not traits.has(game, id, "compels")))
    if isinstance(answer, Decline) and await cancelled(game, "declining", target, id):
        if not all(game.present(each) and not game.units[each].shattered for each in (id, target)):
            return
        answer = await choose(Answer(game, id, target, may_decline=False))
    if isinstance(answer, Accept):
        await duel(game, id, answer.unit, target)
        return
    game.mark(id, activated=False)
    game.note(id, "declined")
    await report(Declined(target))
    await fall_back(game, target, game.spot(id))
    if same_class(game, id, target):
        await set_honour(game, target, dishonoured=True)
