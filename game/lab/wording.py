"""The lab's figures in words, alike on a terminal and on a page."""

from game.lab.comparison import Change, Comparison
from game.lab.findings import Course, Rate
from game.modes.mode import Mode
from game.rules.words import listed, plural

UNKNOWN = "-"
_EVENTS_NAMED = 4


def share(rate: Rate) -> str:
    return UNKNOWN if rate.share is None else f"{rate.share:.0%}"


def interval(rate: Rate) -> str:
    return f"{100 * rate.interval[0]:.0f} to {rate.interval[1]:.0%}" if rate.interval else UNKNOWN


def in_full(rate: Rate) -> str:
    return f"{share(rate)} ({interval(rate)})" if rate.games else UNKNOWN


def seats(mode: Mode, count: int = 2) -> tuple[str, ...]:
    if mode.ruleset.id == "campaign":
        return ("first seat", "second seat", "third seat", "fourth seat")[:count]
    return "attacker", "defender"


def seat_advantage(mode: Mode, first: Rate) -> str:
    low, high = first.interval or (0, 1)
    favoured = seats(mode)[0] if low > 0.5 else seats(mode)[1] if high < 0.5 else None
    verdict = f"The {favoured} has a real advantage." if favoured else "That could be chance."
    return f"The {seats(mode)[0]} won {in_full(first)}. {verdict}"


def course(mode: Mode, course: Course) -> list[str]:
    if not course.rounds:
        return []
    drawn = course.draws / course.games
    lines = [f"Games lasted {course.rounds.mean:.1f} {mode.round}s on average, and {drawn:.0%} were drawn."]
    if duels := course.duels:
        games = plural(duels.games, "game")
        lines.append(f"A duel was fought in {in_full(duels)} of the {games} with heroes on both sides.")
    return lines + [
        f"In {count / course.games:.0%} of games, {words}." for words, count in course.remarks.items()
    ]


def conclusions(comparison: Comparison) -> list[str]:
    if comparison.identical == comparison.games:
        return ["Every game went exactly as before: the change never came into play."]
    wins = [each for each in comparison.outcomes if each.id.startswith("wins_")]
    others = [each for each in comparison.outcomes if each not in wins]
    lines = [_who_wins(max(wins, key=lambda each: abs(each.change)), wins, comparison.games)]
    for verdict, words in ("real", "More than noise"), ("maybe", "Perhaps, but play more games"):
        if moved := [_moved(each) for each in others if each.verdict == verdict]:
            lines.append(f"{words}: {'; '.join(moved)}.")
    events = [each for each in comparison.events if each.verdict == "real"]
    for words, sign in ("more", 1), ("less", -1):
        if names := [f'"{each.name}"' for each in events if sign * each.change > 0]:
            rest = len(names[_EVENTS_NAMED:])
            named = listed([*names[:_EVENTS_NAMED], *[plural(rest, "other")] * bool(rest)])
            lines.append(f"Events that happen {words} often, beyond noise: {named}.")
    if len(lines) == 1:
        lines.append("Nothing else changed by more than noise.")
    return lines


def _who_wins(most: Change, wins: list[Change], games: int) -> str:
    if real := [each for each in wins if each.verdict == "real"]:
        return f"It changes who wins, by more than noise: {'; '.join(map(_moved, real))}."
    if most.verdict == "maybe":
        return f"It may change who wins, but play more games: {_moved(most)}."
    if not most.change:
        return f"Each side won as often as before, over {plural(games, 'seed')}."
    return f"Any change in who wins is within the noise of {plural(games, 'seed')}: {_moved(most)}."


def _moved(change: Change) -> str:
    form, name = (".0%", f"games {change.name}") if change.is_share else (".1f", change.name)
    verb = "rose" if change.change > 0 else "fell"
    return f"{name} {verb} from {change.before:{form}} to {change.after:{form}}"
