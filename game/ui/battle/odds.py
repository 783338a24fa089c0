"""Forecasts, worded for the cursor and the odds panel."""

from game.art.palette import MUTED, PALE_GOLD, PAPER
from game.rules.battle.dice import Pool
from game.rules.battle.forecast import Harm, MeleeForecast
from game.rules.battle.state import Battle
from game.rules.battle.traits import TRAITS
from game.rules.distributions import mean
from game.rules.words import percent
from game.ui.battle.trays import amount
from game.ui.play.sheets import Bars
from game.ui.play.words import Words
from game.ui.widgets import BAD, GOOD


def bars(battle: Battle, harm: Harm, label: str) -> Bars:
    verdict = f"{percent(harm.breaks)} breaks" if harm.breaks else ""
    return Bars(battle.units[harm.unit].side, label, tuple(harm.casualties.tolist()), verdict)


def fate(harm: Harm, who: str, exact: bool = True) -> str:
    parts = [f"{who} lose {mean(harm.casualties):.1f} on average"]
    if harm.breaks:
        parts.append(f"{'' if exact else 'at most '}{percent(harm.breaks)} break")
    if harm.destroyed >= 0.005:
        parts.append(f"{percent(harm.destroyed)} wiped out")
    return ", ".join(parts)


def trait_words(who: str, pool: Pool | None, harm: Harm | None = None) -> Words:
    """A line for each trait that changes one side's dice."""
    acting = [(pool.kind, dice) for dice in pool.modifiers if dice.rule == TRAITS] if pool else []
    effects: dict[str, list[str]] = {}
    for kind, dice in [*acting, *(harm.traits if harm else ())]:
        shrug = f"{dice.roll} fewer to test for"
        effects.setdefault(dice.name, []).append(
            shrug if kind == "losses" else f"{amount(dice)} {kind.replace('honour', 'Honour')}"
        )
    return [(f"{who} have {', '.join(each)} ({name})", PALE_GOLD) for name, each in effects.items()]


def melee_words(fight: MeleeForecast) -> Words:
    return [
        (
            f"You roll {fight.own_pool}; they roll {fight.enemy_pool}",
            PAPER,
        ),
        *trait_words("You", fight.own_pool, fight.own),
        *trait_words("They", fight.enemy_pool, fight.enemy),
        (fate(fight.enemy, "They", fight.exact), GOOD),
        (fate(fight.own, "You", fight.exact), BAD),
    ]


def melee_bars(battle: Battle, fight: MeleeForecast) -> tuple[Bars, Bars]:
    return bars(battle, fight.enemy, "Their losses"), bars(battle, fight.own, "Your losses")


def dust_words(battle: Battle, target: int) -> Words:
    return (
        [("The odds are for the unit as it stood: the dust may hide losses.", MUTED)]
        if battle.units[target].shattered
        else []
    )
