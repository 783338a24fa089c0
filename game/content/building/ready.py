"""A whole army at one call."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from game.content.building.listing import row_of
from game.content.clans import find_clan
from game.content.playable import TABLES
from game.content.tabletop.armies import Line
from game.content.tabletop.filling import fill
from game.content.tabletop.quartermaster import Quartermaster
from game.content.tabletop.records import Row
from game.engine.errors import BadInput


class Filled(NamedTuple):
    army: Any
    lines: tuple[Line, ...]

    @property
    def rows(self) -> list[Row]:
        """What an army file, or a side of a scenario, has as its `units`."""
        return [row_of(line) for line in self.lines]


def quartermaster_for(ruleset: str, faction: str) -> Quartermaster:
    """`faction` is an id or a path."""
    table, clan = TABLES[ruleset], find_clan(faction)
    return Quartermaster(table.armies, table.levies, clan.faction, table.armies.rosters.of(clan))


def filled(ruleset: str, faction: str, points: int, rng: Random, so_far: Sequence[Line] = ()) -> Filled:
    """A legal army that begins with `so_far` and costs as near `points` as it can; raises BadInput."""
    quartermaster = quartermaster_for(ruleset, faction)
    lines = (*so_far, *fill(quartermaster, points, rng, so_far))
    review = quartermaster.review(lines, points)
    for fault in filter(None, (*(reading.fault for reading in review.readings), *review.faults)):
        problem = f"no legal army was found within {points:,}, since {fault.problem}"
        raise BadInput(quartermaster.faction.name, problem, "Raise the limit, or begin with other pieces.")
    return Filled(review.army, lines)
