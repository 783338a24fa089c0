"""The wound roll, and what wounds do."""

from collections.abc import Iterable
from typing import NamedTuple

from game.engine.requests import Faces, Roll, Stakes, report, throw
from game.rules.giants import slay
from game.rules.skirmish import stats, traits
from game.rules.skirmish.dice import SIX
from game.rules.skirmish.events import Became, Cause, DustCleared, Healed, Wounded
from game.rules.skirmish.state import Skirmish, Status
from game.rules.skirmish.stats import Modifiers, added
from game.rules.skirmish.traits import Modifier

KILLED = 4
SURVIVAL_ST = 6
_STUNS_FROM = 4
LEVELS_FROM = 6, 10, 13, 16


class Result(NamedTuple):
    score: int
    levels: int
    stunned: bool


def result(advantage: int, faces: Faces, at_least: int = 0) -> Result:
    """`advantage` is ST less RS. Of more than two dice, the best two count."""
    lower, higher = sorted(faces)[-2:]
    score = advantage + higher + 2 * lower
    levels = max(at_least, KILLED if lower == SIX else sum(score >= step for step in LEVELS_FROM))
    return Result(score, levels, not levels and score >= _STUNS_FROM)


def against(game: Skirmish, id: int, strength: Iterable[Modifier], by: int | None = None) -> Modifiers:
    """All of a wound score but the dice."""
    resisting = *stats.stat(game, id, "rs", by), *traits.given(game, id, "toughness", by)
    return *strength, *(Modifier(each.name, -each.by, each.rule) for each in resisting)


def strength_of(name: str, st: int, rule: str) -> Modifiers:
    return (Modifier(f"ST of {name}", st, rule),)


async def wound(
    game: Skirmish, id: int, modifiers: Modifiers, cause: Cause, dice: int = 2, at_least: int = 0
) -> int:
    """Returns the levels that it took. The dice are the enemy's, whoever did the harm."""
    stakes = Stakes(target=id, record=(cause, added(modifiers), at_least))
    faces = await throw(Roll(1 - game.units[id].side, "wound", dice, SIX, stakes))
    score, levels, stunned = result(added(modifiers), faces, at_least)
    left = game.strength(id)[0]
    if spared := levels >= left and undying(game, id):
        levels = left - 1
        game.change(id, spared=True)
    game.change(id, wounds=game.units[id].wounds + min(levels, left))
    game.mark(id, stunned=stunned or game.units[id].now.stunned)
    if levels >= left:
        slay(game, id)
        remove(game, id)
    await report(Wounded(id, cause, modifiers, faces, score, levels, stunned, levels >= left))
    if spared:
        await report(Became(id, "spared"))
    return levels


def undying(game: Skirmish, id: int) -> bool:
    return not game.units[id].spared and traits.has(game, id, "undying")


def remove(game: Skirmish, id: int, status: Status = "lost") -> None:
    """A card goes with the last of its models, and a leader's hand is never shown."""
    game.change(id, status=status, formation=None, downed=(), carrying=None, routed=False, tactics=())
    game.charm(tuple(charm for charm in game.charms if charm.target != id))
    game.active = tuple(other for other in game.active if other != id)
    game.hands = tuple(hand for hand in game.hands if hand.unit != id)
    side = game.units[id].side
    pile, living = game.piles[side], game.cards(side)
    cards, held = (tuple(card for card in part if card in living) for part in (pile.cards, pile.held))
    game.restack(side, cards=cards, held=held)


def survival(game: Skirmish, id: int) -> Modifiers:
    return against(game, id, strength_of("the fall", SURVIVAL_ST, "Dust"))


async def clear_dust(game: Skirmish, id: int) -> bool:
    """A downed model takes a wound roll at ST 6. Returns whether the model is still on the table."""
    if game.units[id].shattered:
        game.change(id, downed=())
        await report(DustCleared(id))
        await wound(game, id, survival(game, id), "dust")
    return game.present(id)


async def heal(game: Skirmish, id: int, levels: int) -> None:
    if healed := min(levels, game.units[id].wounds):
        game.change(id, wounds=game.units[id].wounds - healed)
        await report(Healed(id, healed))
