"""Shooting, and a giant's throw."""

from functools import partial

from game.engine.errors import Refusal
from game.engine.requests import Roll, Stakes, report, throw
from game.rules import giants
from game.rules.orders import Action
from game.rules.shattering import standing
from game.rules.skirmish import reflexes, traits, wounds
from game.rules.skirmish.dice import SIX, Trial, passes, roll, spending_edge, trial
from game.rules.skirmish.events import Shot, Strayed
from game.rules.skirmish.orders import Shoot, Throw
from game.rules.skirmish.profiles import CM, Bow
from game.rules.skirmish.seeing import enemy_named, reveal, unseen
from game.rules.skirmish.state import Skirmish
from game.rules.skirmish.stats import Modifiers
from game.rules.skirmish.tactics import cancelled
from game.rules.skirmish.traits import Modifier
from game.table.bowling import Model
from game.table.cover import has_cover

BANDS = ("Short range", 4), ("Medium range", 7), ("Long range", 10)
STRAYS_ON = 3
THROW = (Modifier("To throw", 9, "Throwing"),)
SPLASH = 5
"""A thrown body downs only those within so many centimetres of its target."""


def _usable_bow(game: Skirmish, id: int) -> Bow | None:
    """A power may have taken away the one that it carries as an item."""
    return next((power.bow for power in traits.kit(game, id) if power.bow), game.profile(id).bow)


def bow_of(game: Skirmish, id: int) -> Bow:
    bow = _usable_bow(game, id) or game.muster(id).bow
    if bow is None:
        raise Refusal("It has nothing to shoot with.")
    return bow


def ranges(game: Skirmish, id: int) -> list[float]:
    return [cm + traits.total(game, id, "range") for cm in bow_of(game, id).ranges]


def shot_trial(game: Skirmish, order: Shoot) -> Trial:
    """Raises Refusal if there is no shot."""
    id, target, reach = order.unit, enemy_named(game, order.unit, order.target), ranges(game, order.unit)
    if not _usable_bow(game, id):
        raise Refusal("It has lost the use of its bow.")
    if order.harassing and not traits.has(game, id, "harassment"):
        raise Refusal("Only a model with Harassment may move after shooting.")
    if traits.has(game, id, "no_shooting"):
        stopped = traits.given(game, id, "no_shooting")
        raise Refusal(f"{stopped[0].name} stops it from shooting.")
    band = next((band for band, cm in zip(BANDS, reach, strict=True) if game.within(id, target, cm)), None)
    if band is None:
        raise Refusal(f"That is {game.apart(id, target):.0f} cm away, and the bow reaches {reach[-1]:g}.")
    if reason := unseen(game, id, target):
        raise Refusal(reason)
    cover = has_cover(game.table.going(game.piece(target)), game.formation(target), game.formation(id))
    against = [
        Modifier(*band, "Shooting"),
        Modifier("Moved", int("walk" in game.units[id].now.did), "Shooting"),
        Modifier("Cover", int(cover and not traits.has(game, id, "true_aim")), "Terrain"),
        Modifier("Large target", -game.profile(target).large, "Shooting"),
        Modifier("Harassment", int(order.harassing), "Abilities"),
        *traits.given(game, target, "concealment", id),
    ]
    return trial(game, id, "aim", "shot", against, foe=target)


def in_the_way(game: Skirmish, id: int, target: int) -> int | None:
    """The friend whom a hit into a melee may strike: the nearest of those fighting the target."""
    if traits.has(game, id, "true_aim"):
        return None
    return min(game.foes(target), key=partial(game.apart, id), default=None)


def arrow(game: Skirmish, id: int, target: int) -> Modifiers:
    strength = wounds.strength_of("the bow", bow_of(game, id).st, "Shooting")
    return wounds.against(game, target, (*strength, *traits.given(game, id, "arrow_st", target)), id)


def plan_shoot(game: Skirmish, order: Shoot) -> Action:
    shot_trial(game, order)
    return partial(_shoot, game, order)


async def _shoot(game: Skirmish, order: Shoot) -> None:
    id, target = order.unit, order.target
    game.note(id, "harass" if order.harassing else "shoot")
    await reveal(game, id)
    if await cancelled(game, "shot", id, target) or not await wounds.clear_dust(game, target):
        return
    try:
        test = shot_trial(game, order)
    except Refusal:
        return  # a reaction has put the target out of sight or range
    await report(Shot(rolled := await roll(test), target))
    if not rolled.passed:
        await reflexes.upon(game, target, "missed", id)
        return
    if (friend := in_the_way(game, id, target)) is not None:
        (face,) = await throw(Roll(test.side, "stray", 1, SIX, Stakes(id, target, record=friend)))
        await report(Strayed(id, face, target := friend if face <= STRAYS_ON else target))
    await wounds.wound(game, target, arrow(game, id, target), "shot")
    await reflexes.upon(game, id, "hitting", target)


def throw_trial(game: Skirmish, id: int) -> Trial:
    return trial(game, id, "at", "throw", THROW)


def splashed(game: Skirmish, id: int, target: int) -> tuple[Model, ...]:
    """Those whom a thrown body may down: its target, and then the nearest to that, friend or foe."""
    near = (model.id for model in game.fielded() if model.id != id and game.within(target, model.id, SPLASH))
    nearest = sorted(near, key=lambda other: (other != target, game.apart(target, other)))
    return standing(game, ((other, 0) for other in nearest))[: giants.D3]


def plan_throw(game: Skirmish, order: Throw) -> Action:
    id, target = order.unit, enemy_named(game, order.unit, order.target)
    if game.units[id].carrying is not None and not game.within(id, target, reach := giants.THROW_RANGE / CM):
        raise Refusal(f"That is {game.apart(id, target):.0f} cm away, and a body can be thrown {reach:g}.")
    if reason := giants.why_no_throw(game, id, target, game.engaged(target)) or unseen(game, id, target):
        raise Refusal(reason)
    return partial(_throw, game, id, target)


async def _throw(game: Skirmish, id: int, target: int) -> None:
    game.note(id, "shoot")
    await reveal(game, id)
    if await wounds.clear_dust(game, target):
        hit = await passes(spending_edge(game, throw_trial(game, id), "at"))
        await giants.hurl(game, id, target, hit, splashed(game, id, target))
