"""The duel: Focus or Strike, the roll, and the result."""

import math
from typing import Any

from msgspec.structs import replace

from game.engine.requests import Faces, Order, Pass, Roll, Stakes, report, throw
from game.rules.skirmish import courage, events, reflexes, stats, traits, wounds
from game.rules.skirmish.dice import SIX, Trial, passes, trial
from game.rules.skirmish.movement import fall_back
from game.rules.skirmish.orders import Channel, Focus, Reroll, Strike
from game.rules.skirmish.questions import Choice, choose
from game.rules.skirmish.seeing import reveal
from game.rules.skirmish.state import Duellist, Skirmish
from game.rules.skirmish.stats import Modifiers, added
from game.rules.skirmish.traits import Modifier

MOST_FOCUSES = 3
CHALLENGER, CHALLENGED = 0, 1
NERVE = (Modifier("After losing a duel", 8, "Duels"),)
_WORTHY = 0.9


def bonus(game: Skirmish, duellist: Duellist, foe: int | None = None) -> Modifiers:
    """All of a duellist's total but the dice. Fencer and Fine Blade together still add only 1.

    The `foe` need be named only for a duel that has not begun.
    """
    id, pow = duellist.unit, duellist.pow
    foe = next((each.unit for each in game.duel if each.unit != id), foe)
    stat = stats.stat(game, id, "ini", foe) if pow is None else (Modifier("POW", pow, "Duels"),)
    return *stat, *traits.given(game, id, "fine_duelling", foe)[:1], *traits.given(game, id, "duel", foe)


def pips(faces: Faces) -> int:
    """This is not a test: a 1 just counts nothing, and a 6 is not rolled again."""
    return sum(face for face in faces if face > 1)


def total(game: Skirmish, duellist: Duellist) -> int:
    return added(bonus(game, duellist)) + pips(duellist.faces)


def tie_strength(game: Skirmish, pair: tuple[Duellist, ...]) -> int:
    both = sum(stats.value(game, each.unit, "st") if each.pow is None else each.pow for each in pair)
    return math.ceil(both / 2)


def cut(game: Skirmish, loser: int, winner: int, st: int) -> Modifiers:
    strength = *wounds.strength_of("the cut", st, "Duels"), *traits.given(game, winner, "cut", loser)
    return wounds.against(game, loser, strength, winner)


def lead(game: Skirmish, own: int, other: int, by: int) -> int:
    """A lead over one with Karma is only a tie."""
    return 0 if traits.has(game, other if by > 0 else own, "karma") else by


def nerve_trial(game: Skirmish, id: int) -> Trial:
    return trial(game, id, "dis", "nerve", NERVE)


def channels(game: Skirmish, id: int) -> list[Channel]:
    """A Shugenja may duel with POW, raised by 1 for each mana, up to double."""
    most = min(game.units[id].mana, max(0, stats.value(game, id, "pow")))
    return [Channel(mana) for mana in range(most + 1)] if game.profile(id).pow else []


def _set(game: Skirmish, index: int, **changes: Any) -> None:
    game.duel = tuple(replace(each, **changes) if at == index else each for at, each in enumerate(game.duel))


async def _ask(game: Skirmish, index: int, kind: str, options: list[Order]) -> Order:
    id = game.duel[index].unit
    return await choose(Choice(game, game.units[id].side, kind, options, id))


async def duel(game: Skirmish, challenger: int, opponent: int, challenged: int) -> None:
    """The `opponent` is the challenged model, or the Yojimbo who stands in for it."""
    game.duel = Duellist(challenger), Duellist(opponent)
    await reveal(game, opponent)
    await report(events.DuelBegan(opponent, challenged))
    for index in (CHALLENGED, CHALLENGER):
        await _take_stance(game, index)
    await _focus_or_strike(game)
    await _roll(game)
    origins = {challenger: game.spot(opponent), opponent: game.spot(challenger)}
    losers = await _cut(game)
    await report(events.DuelEnded())
    game.duel = ()
    for id in (opponent, challenged) if opponent in losers and opponent != challenged else ():
        await courage.set_honour(game, id, dishonoured=True)
    for id in filter(game.present, losers):
        await _give_ground(game, id, origins[id])
    if len(losers) == 1:
        await reflexes.upon(game, opponent if challenger in losers else challenger, "winning", losers[0])


async def _take_stance(game: Skirmish, index: int) -> None:
    id = game.duel[index].unit
    if isinstance(order := await _ask(game, index, "stance", [Pass(), *channels(game, id)]), Channel):
        _set(game, index, pow=stats.value(game, id, "pow") + order.mana)
        game.change(id, mana=game.units[id].mana - order.mana)
        await report(events.Channelled(id, order.mana))


async def _focus_or_strike(game: Skirmish) -> None:
    index = CHALLENGED
    while game.duel[index].focuses < MOST_FOCUSES:
        if isinstance(await _ask(game, index, "focus", [Strike(), Focus()]), Strike):
            await report(events.Struck(game.duel[index].unit))
            return
        _set(game, index, focuses=game.duel[index].focuses + 1)
        await report(events.Focused(game.duel[index].unit))
        index = 1 - index


async def _roll(game: Skirmish) -> None:
    sides = [game.units[duellist.unit].side for duellist in game.duel]
    stakes = [Stakes(own.unit, other.unit) for own, other in (game.duel, game.duel[::-1])]
    for index in (CHALLENGER, CHALLENGED):
        count = 1 + game.duel[index].focuses
        _set(game, index, faces=await throw(Roll(sides[index], "duel", count, SIX, stakes[index])))
    await report(events.DuelRolled())
    for index in (CHALLENGED, CHALLENGER):
        id, faces = game.duel[index].unit, game.duel[index].faces
        dice = range(len(faces)) if traits.has(game, id, "duel_reroll") else ()
        if isinstance(order := await _ask(game, index, "reroll", [Pass(), *map(Reroll, dice)]), Reroll):
            again = replace(stakes[index], so_far=(faces[order.die],))
            face = await throw(Roll(sides[index], "reroll", 1, SIX, again))
            _set(game, index, faces=faces[: order.die] + face + faces[order.die + 1 :])
            await report(events.DuelRolled(id, order.die))


async def _cut(game: Skirmish) -> list[int]:
    """Returns the losers: on a tie, both."""
    (first, second), (a, b) = (each.unit for each in game.duel), (total(game, each) for each in game.duel)
    tied = not lead(game, first, second, a - b)
    pairs = [(first, second), (second, first)] if tied else [(first, second) if a < b else (second, first)]
    await report(events.BladesCrossed((a, b), None if tied else pairs[0][1]))
    st = tie_strength(game, game.duel) if tied else 2 * abs(a - b)
    for loser, modifiers in [(loser, cut(game, loser, winner, st)) for loser, winner in pairs]:
        await wounds.wound(game, loser, modifiers, "duel", at_least=1)
    loser, winner = pairs[0]
    if not tied and game.muster(loser).cost >= _WORTHY * game.muster(winner).cost - 1e-9:
        game.change(winner, edge=("at", "df"))
        await report(events.Became(winner, "inspired"))
    return [loser for loser, _ in pairs]


async def _give_ground(game: Skirmish, id: int, origin: complex) -> None:
    game.mark(id, beaten=not game.units[id].now.activated)
    await fall_back(game, id, origin)
    if not game.units[id].routed and not await passes(nerve_trial(game, id)):
        await courage.rout(game, id, NERVE)
