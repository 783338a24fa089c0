"""The lab's figures in words, alike on a terminal and on a page."""

from game.lab.findings import Course, Rate
from game.modes.mode import Mode

UNKNOWN = "-"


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
    lines = [f"A game lasted {course.rounds.mean:.1f} {mode.round}s on average, and {drawn:.0%} were drawn."]
    if duels := course.duels:
        games = f"{duels.games:,} game{'s' * (duels.games != 1)}"
        lines.append(f"A duel was fought in {in_full(duels)} of the {games} with heroes on both sides.")
    return lines + [
        f"In {count / course.games:.0%} of games, {words}." for words, count in course.remarks.items()
    ]
