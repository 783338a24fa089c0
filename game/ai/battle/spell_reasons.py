"""Why to cast a spell in Battle. It is told from the spell's effects, so a new spell needs nothing here."""

from game.ai.hints import Hint
from game.rules.battle import forecast, profiles, spells
from game.rules.battle.orders import Cast
from game.rules.battle.spell_effects import Casting
from game.rules.battle.state import Battle
from game.rules.distributions import mean
from game.rules.words import listed, percent, plural

_ROLLS = {"save": "its saves", "honour": "its Honour tests", "missile": "its shots", "melee": "its melees"}


def _does(battle: Battle, aimed: Casting, effect: profiles.Effect) -> str:
    match effect:
        case profiles.Boon(moment, roll, keep):
            dice = f"{roll}k{keep}" if keep else f"{roll} {'die' if roll == 1 else 'dice'}"
            return f"add {dice} to {_ROLLS.get(moment, f'its {moment} rolls')}"
        case profiles.Hasten():
            return "carry it forward without bowing it"
        case profiles.Mend(wounds, models):
            hero = aimed.target is not None and battle.profile(aimed.target).personality
            return (
                f"heal {plural(wounds, 'wound')}" if hero else f"bring back up to {plural(models, 'model')}"
            )
        case profiles.Push(inches):
            return f'drive it back {inches:g}"'
        case profiles.Mist():
            return "raise a cloud that blocks the enemy's shots"
        case profiles.Steady():
            return "steady it"
        case profiles.Unravel():
            return f"end {battle.spell(aimed.ends.spell).name}" if aimed.ends else "stop it from casting"
    return "down its models" if aimed.target is not None else "down the models there"


def casting(battle: Battle, order: Cast) -> Hint:
    aimed = spells.aim(battle, order)
    spell, losses = aimed.spell, forecast.spell_losses(battle, aimed)
    enemies = [id for id in losses if battle.units[id].side != battle.units[order.unit].side]
    targets = enemies if aimed.target is None else [aimed.target]
    odds = f"{percent(forecast.casting(battle, order.unit, spell))} to "
    if enemies:
        odds += f"work, and they lose {sum(mean(losses[id]) for id in enemies):.1f} on average"
    else:
        odds += listed(_does(battle, aimed, effect) for effect in spell.effects)
    upon = f" on {listed(map(battle.name, targets))}" if targets else ""
    sentence = f"Have {battle.name(order.unit)} cast {spell.name}{upon}: {odds}."
    return Hint(order, sentence, (order.unit,), tuple(targets), goal=aimed.point if order.point else None)
