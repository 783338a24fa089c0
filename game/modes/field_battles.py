"""A war's fight on the table: the match that it opens as, who plays that, and what comes back."""

from collections.abc import Sequence
from typing import Any

from game.content.campaign.tables import table_setup
from game.engine.match import Match
from game.engine.requests import Concede
from game.modes.mode import DEFAULT_OPPONENT, HUMAN, Mode
from game.modes.registry import MODES
from game.rules.campaign.field import hero_of
from game.rules.campaign.orders import Settle
from game.rules.campaign.state import Field, War


def _field(war: War) -> Field:
    if war.field is None:
        raise ValueError("Nobody has taken the field.")
    return war.field


def open_table(match: Match[War]) -> tuple[Mode, Match[Any]]:
    """The war's child match. It is begun if there is none, or if the saved one is of another fight."""
    field = _field(match.state)
    mode = MODES[field.rules]
    if not (match.child and match.child.ruleset is mode.ruleset and _fits(field, match.child.state.setup)):
        match.child = Match.begin(mode.ruleset, table_setup(match.state, field))
    return mode, match.child


def _fits(field: Field, setup: Any) -> bool:
    sizes = [len(army.units) for army in setup.armies]
    return field.rules == "skirmish" or sizes == [len(field.attackers), len(field.defenders)]


def sides(war: War) -> tuple[int, int]:
    """The sides of the war that attack and defend."""
    return war.turn, war.chits[_field(war).defenders[0]].side


def table_players(war: War, players: Sequence[str]) -> tuple[str, ...]:
    """Captain commands the invasion's troops."""
    names = (players[side] if side < len(players) else DEFAULT_OPPONENT for side in sides(war))
    return tuple(n if n in (HUMAN, *MODES[_field(war).rules].players) else DEFAULT_OPPONENT for n in names)


def result(war: War, fought: Match[Any]) -> Settle:
    """From the finished game on the table. A side that conceded has fled."""
    field, table, last = _field(war), fought.state, fought.log[-1]
    fled = last.side if isinstance(last.answer, Concede) else None
    if field.rules == "skirmish":
        heroes = (hero_of(war, [war.chits[id] for id in ids]) for ids in (field.attackers, field.defenders))
        firsts = (next(model.id for model in table.units if model.side == side) for side in (0, 1))
        units = {hero.id: unit for hero, unit in zip(heroes, firsts, strict=True) if hero}
    else:
        units = {id: unit for unit, id in enumerate((*field.attackers, *field.defenders))}
    lost = tuple(id for id, unit in units.items() if _destroyed(table, unit))
    shaken = tuple(
        id
        for id, unit in units.items()
        if id not in lost and (table.units[unit].side == fled or _shaken(table, unit))
    )
    return Settle(table.outcome.winner == 0, lost, shaken)


def _destroyed(table: Any, id: int) -> bool:
    return table.units[id].status == "lost" and not getattr(table.units[id], "ran_off", False)


def _shaken(table: Any, id: int) -> bool:
    unit, (left, full) = table.units[id], table.strength(id)
    running = getattr(unit, "fleeing", False) or getattr(unit, "routed", False)
    return bool(unit.status == "lost" or running or 2 * left <= full)
