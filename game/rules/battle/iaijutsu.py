"""Void: challenges, and the duel of Focus and Strike."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from game.engine.errors import Refusal
from game.engine.requests import Decision, Order, Roll, Stakes, decide, report, throw
from game.rules.battle import events
from game.rules.battle.casualties import Engagement, take_losses, unsaved
from game.rules.battle.dice import TEN, Dice, melee_hits, roll, with_bonus_dice
from game.rules.battle.dust import clear_dust
from game.rules.battle.honour import break_and_run, fails_honour
from game.rules.battle.melee import duellists
from game.rules.battle.orders import Accept, Challenge, Focus, Refuse, Strike
from game.rules.battle.pools import duel_pool
from game.rules.battle.state import Battle
from game.rules.battle.vocabulary import Relentless
from game.rules.orders import Action


class Hand(NamedTuple):
    """One duellist's dice, and how many more times it may Focus."""

    dice: Dice
    focuses: int

    @property
    def unit(self) -> int:
        return self.dice.pool.unit


class AnswerChallenge(Decision[bool]):
    kind = "challenge"

    def __init__(self, battle: Battle, unit: int, challenger: int) -> None:
        self.battle, self.unit, self.challenger, self.side = battle, unit, challenger, battle.units[unit].side

    def check(self, order: Order) -> bool:
        if not isinstance(order, Accept | Refuse):
            raise Refusal("The challenge must be accepted or refused.")
        return isinstance(order, Accept)

    def candidates(self) -> Iterator[Order]:
        return iter((Accept(), Refuse()))


class FocusOrStrike(Decision[int | None]):
    """The answer is the die to reroll, or None to Strike. `last`: the other has already Struck."""

    kind = "focus"

    def __init__(self, battle: Battle, own: Hand, other: Hand, last: bool) -> None:
        self.battle, self.own, self.other, self.last, self.side = battle, own, other, last, own.dice.pool.side

    def check(self, order: Order) -> int | None:
        if isinstance(order, Strike):
            return None
        if not (isinstance(order, Focus) and order.die in range(len(self.own.dice.faces))):
            raise Refusal("Focus on one of your own dice, or Strike.")
        return order.die

    def candidates(self) -> Iterator[Order]:
        faces = self.own.dice.faces
        yield Strike()
        yield from (Focus(faces.index(face)) for face in sorted(set(faces)))


def opponents(battle: Battle, id: int) -> list[int]:
    """Those whom a personality may challenge. Each takes part in one challenge a round."""
    free = [hero for hero in duellists(battle, id) if not battle.units[hero].challenged]
    return [hero for hero in free if battle.units[hero].side != battle.units[id].side] if id in free else []


def plan_challenge(battle: Battle, order: Challenge) -> Action:
    if not battle.profile(order.unit).personality:
        raise Refusal("Only a personality can make a challenge.")
    if battle.units[order.unit].challenged or battle.named(order.target).challenged:
        raise Refusal("A personality takes part in only one challenge a round.")
    if battle.profile(order.unit).giant or battle.profile(order.target).giant:
        raise Refusal("A giant neither makes a challenge nor answers one.")
    if order.target not in opponents(battle, order.unit):
        raise Refusal("A challenge needs an enemy personality in the front rank of the same melee.")
    return partial(_challenge, battle, order.unit, order.target)


async def _challenge(battle: Battle, challenger: int, challenged: int) -> None:
    await clear_dust(battle, battle.body(challenged).id)
    if challenged not in opponents(battle, challenger):
        return
    battle.change(challenger, challenged=True)
    battle.change(challenged, challenged=True)
    await report(events.Challenged(challenger, challenged))
    if await _accepts(battle, challenged, challenger):
        await _resolve(battle, await _draw(battle, challenger, challenged))
    else:
        battle.change(challenged, shamed=True)
        await report(events.Refused(challenged))


async def _accepts(battle: Battle, challenged: int, challenger: int) -> bool:
    if insisting := battle.words(challenger, Relentless):
        await report(events.Invoked(challenger, insisting[0][0], "insist"))
        return True
    return await decide(AnswerChallenge(battle, challenged, challenger))


async def _draw(battle: Battle, challenger: int, challenged: int) -> tuple[Dice, Dice]:
    """Both roll in the open, and then Focus in turn until one Strikes or has used all its Void."""
    first = await roll(duel_pool(battle, challenger, challenged), challenged)
    second = await roll(duel_pool(battle, challenged, challenger), challenger, against=first)
    hands = [Hand(dice, battle.profile(dice.pool.unit).void) for dice in (first, second)]
    await report(events.DuelBegan((hands[0].dice, hands[1].dice)))
    turn, struck = 1, False
    while True:
        own = hands[turn]
        may_focus = own.focuses > 0 and own.dice.faces
        die = await decide(FocusOrStrike(battle, own, hands[1 - turn], struck)) if may_focus else None
        if die is None:
            await report(events.Struck(own.unit))
        else:
            hands[turn] = Hand(await _reroll(own.dice, die, hands[1 - turn].dice), own.focuses - 1)
            await report(events.Focused(own.unit, die, own.dice.faces[die], (hands[0].dice, hands[1].dice)))
        if struck or (die is not None and not hands[turn].focuses):
            return hands[0].dice, hands[1].dice
        turn, struck = 1 - turn, die is None


async def _reroll(dice: Dice, die: int, other: Dice) -> Dice:
    stakes = Stakes(dice.pool.unit, other.pool.unit, record=dice.pool, against=other)
    face = await throw(Roll(dice.pool.side, "focus", 1, TEN, replace(stakes, so_far=(dice.faces[die],))))
    faces = dice.faces[:die] + face + dice.faces[die + 1 :]
    return await with_bonus_dice(Dice(dice.pool, faces), face, stakes)


async def _resolve(battle: Battle, dice: tuple[Dice, Dice]) -> None:
    first, second = (
        events.Blow(own.pool.unit, other.pool.unit, own, melee_hits(own.kept, other.kept))
        for own, other in (dice, dice[::-1])
    )
    await report(events.BladesCrossed((first, second)))
    dealt = [
        await unsaved(battle, blow.target, blow.hits, (blow.unit,), duel=True) for blow in (first, second)
    ]
    melee, engagement = battle.table.melee_of(battle.body(first.unit).id), Engagement(battle)
    losses = []
    for blow, wounds in zip((first, second), dealt, strict=True):
        if wounds:
            losses.append(take_losses(battle, blow.target, 0, wounds))
            await report(losses[-1])
    winner = None if dealt[0] == dealt[1] else (first, second)[dealt[1] > dealt[0]].unit
    if winner is not None:
        battle.change(winner, honour=battle.units[winner].honour + 1)
    await report(events.DuelEnded((first.unit, second.unit), winner))
    await engagement.close_up()
    for id in melee:
        if (
            winner is not None
            and battle.units[id].wavering
            and battle.units[id].side == battle.units[winner].side
        ):
            battle.change(id, wavering=False)
            await report(events.Steadied(id))
    bereaved = [loss.unit for loss in losses if loss.slain and battle.present(loss.unit)]
    await break_and_run(battle, [id for id in bereaved if await fails_honour(battle, id, 1)])
