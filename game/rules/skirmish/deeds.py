"""What each deed of the vocabulary does to a model that it falls on."""

from typing import NamedTuple

from game.engine.requests import decide, report
from game.rules.shattering import down
from game.rules.skirmish import courage, traits, vocabulary, wounds
from game.rules.skirmish.events import Became, ManaChanged
from game.rules.skirmish.movement import FreeWalk, shove
from game.rules.skirmish.profiles import CM, DIES_AT, RADIUS, Power
from game.rules.skirmish.seeing import find_scouts, spotted
from game.rules.skirmish.state import Round, Skirmish
from game.rules.skirmish.upkeep import most_mana
from game.rules.skirmish.vocabulary import Deed
from game.table.formations import Loose
from game.table.shapes import heading

_RISES_AT = 0.3, 1.5, 3.0
"""Inches from the base of the one who raises it, tried in turn."""


class Aimed(NamedTuple):
    """A power, with the point and the models that it falls on. `target` is the one that was named.

    A reaction also has its `culprit`, and any `spell` that this is casting.
    """

    user: int
    power: Power
    point: complex
    affected: tuple[int, ...]
    target: int | None = None
    culprit: int | None = None
    spell: Power | None = None


async def do(game: Skirmish, aimed: Aimed, deed: Deed, id: int) -> None:
    await _to_its_body(game, aimed, deed, id)
    await _to_its_spirit(game, aimed, deed, id)
    await _to_its_plans(game, aimed, deed, id)


async def _to_its_body(game: Skirmish, aimed: Aimed, deed: Deed, id: int) -> None:
    power, model = aimed.power, game.units[id]
    match deed:
        case vocabulary.Down():
            await down(game, id, (0,))
        case vocabulary.Wound(st):
            strength = wounds.strength_of(power.name, st, traits.rule_for(power))
            await wounds.wound(game, id, wounds.against(game, id, strength, aimed.user), "power")
        case vocabulary.Stun():
            game.mark(id, stunned=True)
            await report(Became(id, "stunned"))
        case vocabulary.Heal(levels):
            await wounds.heal(game, id, levels)
        case vocabulary.Push(cm) if game.present(aimed.user) and id != aimed.user:
            await shove(game, id, game.spot(aimed.user), cm * CM, "push")
        case vocabulary.Hasten() if not (model.routed or model.shattered or game.engaged(id)):
            if action := await decide(FreeWalk(game, id)):
                await action()
        case vocabulary.Vanish() if not (model.hidden or spotted(game, id)):
            game.change(id, hidden=True)
            await report(Became(id, "hidden"))
        case vocabulary.Raise():
            await _raise(game, id)


async def _to_its_spirit(game: Skirmish, aimed: Aimed, deed: Deed, id: int) -> None:
    model = game.units[id]
    match deed:
        case vocabulary.Steady():
            await courage.steady(game, id)
        case vocabulary.Dishonour() | vocabulary.Rehonour():
            await courage.set_honour(game, id, isinstance(deed, vocabulary.Dishonour))
        case vocabulary.Terrify(fear):
            await courage.stand_or_rout(game, courage.terror_trial(game, id, aimed.power.name, fear))
        case vocabulary.Mana(by) if change := mana_after(game, id, by) - model.mana:
            game.change(id, mana=model.mana + change)
            await report(ManaChanged(id, change))
        case vocabulary.Forget() if aimed.spell and id == aimed.culprit:
            game.change(id, spent=(*model.spent, aimed.spell.id))
            await report(Became(id, "forgetful"))


async def _to_its_plans(game: Skirmish, aimed: Aimed, deed: Deed, id: int) -> None:
    model = game.units[id]
    match deed:
        case vocabulary.Halt() if model.now.charging is not None:
            game.mark(id, charging=None)
            await report(Became(id, "halted"))
        case vocabulary.Countercharge() if aimed.culprit is not None and game.present(aimed.culprit):
            game.mark(id, charging=aimed.culprit)
            game.mark(aimed.culprit, charged=True, reeling=True)
            await report(Became(aimed.culprit, "reeling"))
        case vocabulary.Delay():
            # Reported even if the card is held or played, since the pile is secret.
            cards = sorted(game.piles[model.side].cards, key=lambda card: card == model.card)
            game.restack(model.side, cards=tuple(cards))
            await report(Became(id, "delayed"))


def mana_after(game: Skirmish, id: int, by: int) -> int:
    mana = game.units[id].mana
    return max(0, min(mana + by, max(mana, most_mana(game, id))))


def graves(game: Skirmish, id: int) -> list[int]:
    """Its side's slain regulars that are Living Dead, dearest first. A body in a giant's hand stays there."""
    carried, side = {model.carrying for model in game.units}, game.units[id].side
    lost = (m for m in game.units if (m.side, m.status) == (side, "lost") and m.id not in carried)
    slain = (m.id for m in lost if m.wounds >= DIES_AT[game.profile(m.id).size])
    dead = (
        each for each in slain if game.profile(each).type == "regular" and traits.has(game, each, "mindless")
    )
    return sorted(dead, key=lambda each: -game.muster(each).cost)


async def _raise(game: Skirmish, by: int) -> None:
    """It has no activation in the round in which it rises."""
    start = game.formation(by)
    for id in graves(game, by)[:1]:
        radius = RADIUS[game.profile(id).size]
        ways = (heading(start.facing + turn) for turn in (0, 45, -45, 90, -90, 135, -135, 180))
        spots = [start.anchor + way * (start.radius + radius + gap) for way in ways for gap in _RISES_AT]
        bases = (Loose.of([spot], start.facing, radius) for spot in spots)
        if base := next((b for b in bases if game.table.misfit(game.piece(id, b), b) is None), None):
            game.change(id, status="fielded", formation=base, wounds=0, now=Round(activated=True))
            await report(Became(id, "raised"))
            await find_scouts(game)
