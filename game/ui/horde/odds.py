"""Forecasts, worded for the cursor and the odds panel."""

from game.art.palette import MUTED, PALE_GOLD, PAPER
from game.rules.distributions import mean
from game.rules.horde.abilities import RideDown, Riposte
from game.rules.horde.dice import Modifier, Pool
from game.rules.horde.fatigue import fatigue_limit
from game.rules.horde.forecast import Fight, Harm
from game.rules.horde.pools import margin, numbers
from game.rules.horde.state import Horde
from game.rules.words import percent, plural
from game.ui.play.sheets import Bars, Odds
from game.ui.play.words import Words
from game.ui.widgets import BAD, GOOD

_WORTH_SAYING = 0.005


def _end(horde: Horde, harm: Harm) -> str:
    ending = (
        "slain" if horde.profile(harm.unit).giant else "scatter" if horde.rules.mobs_break else "wiped out"
    )
    return f"{percent(harm.finished)} {ending}" if harm.finished >= _WORTH_SAYING else ""


def bars(horde: Horde, harm: Harm, whose: str) -> Bars:
    label = f"{whose} {'wounds' if horde.profile(harm.unit).giant else 'losses'}"
    return Bars(horde.units[harm.unit].side, label, tuple(harm.losses.tolist()), _end(horde, harm))


def fate(horde: Horde, harm: Harm, who: str) -> str:
    loss = f"{who} lose {mean(harm.losses):.1f}{' wounds' * horde.profile(harm.unit).giant} on average"
    return ", ".join(filter(None, (loss, _end(horde, harm))))


def rolls(who: str, pool: Pool) -> str:
    """The margin has a line of its own."""
    others = (each for each in pool.modifiers[1:] if each.rule != "Slaughter margin")
    fatigue = "their fatigue" if who == "You" else "your fatigue"

    def reason(each: Modifier) -> str:
        return {"Fatigue": fatigue, "Abilities": each.name}.get(each.rule, each.name.lower())

    extras = [f"{each.dice:+} for {reason(each)}" for each in others]
    return f"{who} roll {pool}" + (f" ({', '.join(extras)})" if extras else "")


def _margin(horde: Horde, id: int, target: int) -> tuple[str, str]:
    """In full, and briefly."""
    counts = f"{numbers(horde, id)} to {numbers(horde, target)}"
    for who, whose, dice in (
        ("you", "yours", margin(horde, id, target)),
        ("they", "theirs", margin(horde, target, id)),
    ):
        if dice:
            return (
                f"Margin {counts}: {who} gain {dice} {'die' if dice == 1 else 'dice'}",
                f"margin +{dice} {whose}",
            )
    return f"No margin at {counts}", "no margin"


def fight_words(horde: Horde, fight: Fight) -> tuple[Words, Odds]:
    long, short = _margin(horde, fight.own.unit, fight.enemy.unit)
    counter = f", {percent(fight.counter)} countered" if fight.counter >= _WORTH_SAYING else ""
    answer, onset = horde.profile(fight.enemy.unit).ability, horde.profile(fight.own.unit).ability
    counter += f" ({answer.name})" if counter and isinstance(answer, Riposte) else ""
    riding = isinstance(onset, RideDown) and horde.units[fight.enemy.unit].downed
    words: Words = [
        *([(f"{onset.name}: the nearest are ridden down first", PALE_GOLD)] if onset and riding else []),
        (long, PAPER),
        (rolls("You", fight.attack), PAPER),
        (rolls("They", fight.defence), PAPER),
        (fate(horde, fight.enemy, "They"), GOOD),
        (fate(horde, fight.own, "You") + counter, BAD),
    ]
    panel = Odds("Attack", short, (bars(horde, fight.enemy, "Their"), bars(horde, fight.own, "Your")))
    return words + dust_words(horde, fight.enemy.unit), panel


def dust_words(horde: Horde, target: int) -> Words:
    downed = len(horde.units[target].downed)
    return [(f"That counts the {downed} under the dust, which clears first.", MUTED)] if downed else []


def fatigue_words(horde: Horde, id: int, forced: bool, withdrawing: bool = False) -> Words:
    markers = forced + withdrawing
    over = max(0, horde.units[id].fatigue + markers - fatigue_limit(horde, id))
    costs = [plural(markers - over, "fatigue marker")] if markers > over else []
    costs += [plural(over, "wound" if horde.profile(id).giant else "model")] if over else []
    reason = " and ".join(["withdrawing"] * withdrawing + ["a forced march"] * forced)
    return [(f"{reason.capitalize()}: costs {' and '.join(costs)}", BAD)] if markers else []
