"""Casting spells, and using kiho, feats and items."""

from functools import partial

from game.engine.errors import Refusal
from game.engine.requests import report
from game.rules.orders import Action
from game.rules.skirmish import powers, traits
from game.rules.skirmish.deeds import Aimed
from game.rules.skirmish.dice import Trial, roll, spending_edge, trial
from game.rules.skirmish.events import Discarded
from game.rules.skirmish.orders import Use
from game.rules.skirmish.profiles import Power
from game.rules.skirmish.readiness import Deed, deed_of
from game.rules.skirmish.state import Skirmish
from game.rules.skirmish.tactics import cancelled, tactics_trial
from game.rules.skirmish.traits import Modifier
from game.rules.skirmish.vocabulary import Stat

_TESTED_ON: dict[Deed, Stat] = {"cast": "pow", "kiho": "dis", "shoot": "at"}


def usable(game: Skirmish, id: int) -> list[Power]:
    """The spells, kiho, feats, items and action cards that a model could use in its activation."""
    own = [power for power in traits.kit(game, id) if (power.deeds or power.rounds) and not power.upon]
    cards = map(game.power, dict.fromkeys(game.units[id].tactics))
    return own + [card for card in cards if card.kind == "action"]


def power_trial(
    game: Skirmish, id: int, power: Power, mana: int = 0, target: int | None = None
) -> Trial | None:
    """None if it needs no test. Each extra mana adds a die."""
    if not (power.difficulty or power.kind in ("spell", "kiho", "reaction")):
        return None
    if power.kind in ("terrain", "action", "reaction"):
        return tactics_trial(game, id, power)
    against, dice = [Modifier(power.name, power.difficulty, traits.rule_for(power))], 1 + mana
    if power.kind == "spell":
        against += [Modifier(each.name, -each.by, each.rule) for each in traits.given(game, id, "spell_ease")]
        if target is not None and game.units[target].side != game.units[id].side:
            against += traits.given(game, target, "ward", id)
        dice = max(1, dice + traits.total(game, id, "spell_dice"))
    return trial(game, id, _TESTED_ON[deed_of(power)], power.kind, against, dice=dice)


def why_no_cast(game: Skirmish, id: int, spell: Power, extra: int = 0) -> str | None:
    model = game.units[id]
    if not traits.has(game, id, "spells"):
        return "Only an Initiate can cast spells."
    if model.now.casts.count(spell.id) >= spell.frequency + traits.total(game, id, "casts"):
        return f"{spell.name} cannot be cast again this round."
    if not 0 <= extra <= model.mana - spell.mana:
        return f"That takes {spell.mana + max(0, extra)} mana, and it has {model.mana}."
    return None


def plan_use(game: Skirmish, order: Use, power: Power) -> Action:
    if power.kind == "spell" and (reason := why_no_cast(game, order.unit, power, order.mana)):
        raise Refusal(reason)
    return partial(_use, game, powers.aim(game, order, power), order.mana)


async def _use(game: Skirmish, aimed: Aimed, mana: int) -> None:
    id, power, model = aimed.user, aimed.power, game.units[aimed.user]
    if power.kind == "spell":
        game.change(id, mana=model.mana - power.mana - mana)
        game.mark(id, casts=(*model.now.casts, power.id))
        game.note(id, "cast")
        if await cancelled(game, "casting", id, aimed.target, power):
            await report(Discarded(id, power.id))
            return
    else:
        game.change(id, spent=model.spent + (power.id,) * bool(power.limit))
        game.note(id, "shoot" if deed_of(power) == "shoot" else "kiho")
    if await powers.take_aim(game, aimed):
        test = power_trial(game, id, power, mana, aimed.target)
        rolled = (
            await roll(spending_edge(game, test, _TESTED_ON[deed_of(power)]), aimed.target) if test else None
        )
        await powers.resolve(game, aimed, rolled)
