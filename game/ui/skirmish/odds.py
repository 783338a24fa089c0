"""Forecasts, worded for the cursor and the odds panel."""

from collections.abc import Sequence

from game.art.palette import MUTED, PAPER
from game.rules.distributions import at_least
from game.rules.skirmish import fights, forecast, odds, traits
from game.rules.skirmish.blows import only_defends
from game.rules.skirmish.dice import Trial
from game.rules.skirmish.duel_forecast import DuelOdds
from game.rules.skirmish.forecast import Harm
from game.rules.skirmish.orders import Attack
from game.rules.skirmish.state import Skirmish
from game.rules.words import percent
from game.ui.play.sheets import Bars, Odds
from game.ui.play.words import Words
from game.ui.skirmish import feats
from game.ui.widgets import BAD, GOOD


def needs(test: Trial, aim: str) -> str:
    stat, reasons = test.modifiers[0].name.split()[-1], [each.name.lower() for each in test.difficulties]
    dice = f", best of {test.dice} dice" * (test.dice > 1)
    why = f" ({', '.join(reasons)})" if len(reasons) > 1 or test.kind == "shot" else ""
    return f"{percent(odds.passes(test))} to {aim}: {stat} {test.stat} against {test.difficulty}{dice}{why}"


def bars(game: Skirmish, harm: Harm, label: str | None = None) -> Bars:
    verdict = f"{percent(harm.dies)} dies" if harm.dies else ""
    return Bars(
        game.units[harm.unit].side,
        label or f"{game.name(harm.unit)}: wounds",
        tuple(harm.levels.tolist()),
        verdict,
    )


def fate(harm: Harm) -> str:
    return f"{percent(at_least(harm.levels, 1))} wounded, {percent(harm.dies)} killed"


def harm_words(game: Skirmish, side: int, harms: Sequence[Harm]) -> Words:
    friends = [game.units[harm.unit].side == side for harm in harms]
    return [
        (f"{game.name(h.unit)}: {fate(h)}", BAD if own else GOOD)
        for h, own in zip(harms[:4], friends, strict=False)
    ]


def dust_words(game: Skirmish, target: int) -> Words:
    return [("It is downed, and rolls to survive first. These odds leave that out.", MUTED)] * game.units[
        target
    ].shattered


def _reckless(game: Skirmish, id: int) -> bool:
    return traits.has(game, id, "reckless") and not only_defends(game, id)


def fight_words(game: Skirmish, id: int, target: int, fighters: Sequence[int] = ()) -> tuple[Words, Odds]:
    """For a player of `id`. Each blow is reckoned against one defence die, or none for the reckless."""
    fighters = tuple(fighters) or forecast.likely_fight(game, id, target)
    own, theirs = (
        forecast.blow(game, Attack(a, b), int(not _reckless(game, b)))
        for a, b in ((id, target), (target, id))
    )
    dice = " against ".join(str(fights.combat_dice(game, fighters, each)) for each in (id, target))
    first = percent(forecast.strikes_first(game, fighters, game.units[id].side))
    words: Words = [
        (f"{dice} dice; {first} to strike first", PAPER),
        (f"Your blows: {percent(own.lands)} lands, {fate(own.harm)}", GOOD),
        (f"Their blows: {percent(theirs.lands)} lands, {fate(theirs.harm)}", BAD),
    ]
    reckless = [each for each in (id, target) if _reckless(game, each)]
    words += [
        (f"{game.name(each)} must attack with every die, and cannot parry.", MUTED) for each in reckless
    ]
    words += feats.in_a_fight(game, id, target)
    both = bars(game, own.harm, "Their wounds"), bars(game, theirs.harm, "Your wounds")
    return words, Odds("Each blow", "reckless: no parry" if reckless else "against one parry", both)


def duel_words(game: Skirmish, chances: DuelOdds) -> tuple[Words, Odds]:
    words: Words = [
        (f"Win {percent(chances.wins)}, tie {percent(chances.ties)}, lose {percent(chances.loses)}", PAPER),
        (f"{game.name(chances.other.unit)}: {fate(chances.other)}", GOOD),
        (f"{game.name(chances.own.unit)}: {fate(chances.own)}", BAD),
    ]
    fated = (each.unit for each in (chances.own, chances.other) if traits.has(game, each.unit, "karma"))
    words += [(f"If {game.name(id)} loses, its karma makes a tie, and both are cut.", MUTED) for id in fated]
    words += feats.set_off(game, chances.own.unit, "winning", chances.other.unit, "winning")
    both = bars(game, chances.other, "Their wounds"), bars(game, chances.own, "Your wounds")
    return words, Odds("Duel", f"{percent(chances.wins)} to win", both)
