"""The ways to win and how they stand, in words and figures for the panels."""

from collections.abc import Sequence
from typing import Any

from game.art.livery import Livery
from game.rules import goals, victory
from game.rules.goals import Goal
from game.rules.victory import Standing
from game.rules.words import plural
from game.table.ground import Ground
from game.ui.play.presenter import Presenter


def goal_lines(
    wanted: Sequence[Goal], last: int, standings: Sequence[Standing], presenter: Presenter[Any]
) -> list[tuple[str, str]]:
    lines, names = [], presenter.side_names
    for goal in wanted:
        match goal:
            case goals.Rout():
                tip = f"Rout\nA side loses if over half its {presenter.currency} are gone when a round ends."
                lines.append(("Rout the enemy", tip))
            case goals.Hold(points):
                worth = plural(points, "point")
                tip = (
                    f"Hold\nEach objective gives {worth} a round to the side that alone has "
                    f"{presenter.holding}. After round {last} the higher score wins."
                )
                lines.append((f"Lead on objectives after round {last}", tip))
            case goals.Breakthrough(side, points):
                through = victory.points_through(standings, side)
                tip = (
                    f"Breakthrough\n{names[side]} wins once {points} {presenter.currency} have left by the "
                    "far edge, from round 3."
                )
                lines.append((f"{names[side]}: break through ({through}/{points})", tip))
            case goals.Slay(side, piece):
                lines.append(
                    (f"{names[side]}: slay {piece}", f"Slay\n{names[side]} wins if {piece} is lost.")
                )
            case goals.Survive(side):
                tip = f"Survive\n{names[side]} wins by lasting to the end of round {last}."
                lines.append((f"{names[side]}: survive {last} rounds", tip))
    return lines


def abridged(lines: Sequence[tuple[str, str]], most: int) -> list[tuple[str, str]]:
    """Any for which there is no room are in the tip of the last line."""
    if len(lines) <= most:
        return list(lines)
    rest = [words for words, _ in lines[most - 1 :]]
    return [*lines[: most - 1], (f"And {len(rest)} more", "\n".join(("Also", *rest)))]


def shares_lost(standings: Sequence[Standing]) -> tuple[float, float]:
    first, second = (
        victory.points_lost(standings, side) / max(1, victory.points_fielded(standings, side))
        for side in victory.SIDES
    )
    return first, second


def lead(standings: Sequence[Standing]) -> float:
    """The points by which the attacker is ahead in destroying the enemy."""
    return victory.points_lost(standings, 1) - victory.points_lost(standings, 0)


def objectives(
    wanted: Sequence[Goal], ground: Ground, standings: Sequence[Standing], liveries: Sequence[Livery]
) -> tuple[tuple[complex, Livery | None], ...]:
    """Each with its holder; none at all if holding them wins nothing."""
    if not any(isinstance(goal, goals.Hold) for goal in wanted):
        return ()
    held = zip(ground.map.objectives, victory.holders(ground, standings), strict=True)
    return tuple((complex(*xy), None if side is None else liveries[side]) for xy, side in held)
