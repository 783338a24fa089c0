"""Judging and changing the lines of an army that is still being chosen. The file reader's checks decide."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import to_builtins
from msgspec.structs import asdict, fields

from game.content.documents import convert
from game.content.names import slug
from game.content.tabletop.armies import Armies, Line, Slot
from game.content.tabletop.levies import Levies, customary
from game.content.tabletop.records import amended
from game.engine.errors import BadInput
from game.rules.factions import Faction
from game.rules.limits import MAX_MODELS

_UNFILED = Path("the army")
_DIALS = {"models": "Models", "files": "Frontage", "copies": "Copies"}
_HIGHEST = 100


class Reading(NamedTuple):
    """With a `fault`, `unit` is the nearest lawful one, so that it has a cost, or else None."""

    unit: Any
    fault: BadInput | None = None


class Review(NamedTuple):
    """`faults` are those of the army as a whole."""

    army: Any
    readings: tuple[Reading, ...]
    faults: tuple[BadInput, ...]

    @property
    def legal(self) -> bool:
        return not self.reasons

    @property
    def reasons(self) -> list[str]:
        """Why it cannot be fielded. A line's remedy is left out, since it is worded for a file."""
        of_lines = (sentence(reading.fault) for reading in self.readings if reading.fault)
        return [*dict.fromkeys(of_lines), *(f"{sentence(fault)} {fault.remedy}" for fault in self.faults)]


class Dial(NamedTuple):
    """A key of a line that is a number."""

    key: str
    title: str
    value: int
    values: range


class Quartermaster:
    def __init__(
        self, armies: Armies[Any, Any, Any], levies: Levies[Any], faction: Faction, roster: Any
    ) -> None:
        self.armies, self.levies, self.faction, self.roster = armies, levies, faction, roster
        self.read, self.dials = lru_cache(2000)(self._read), lru_cache(100)(self._dials)

    @cached_property
    def ready_made(self) -> list[Any]:
        return [army for army in self.armies.shipped().values() if army.faction == self.faction]

    @cached_property
    def customary(self) -> dict[str, bool]:
        return customary(self.armies, self.roster, self.faction, self.ready_made)

    @cached_property
    def recruits(self) -> dict[str, Line]:
        """A lawful line for each piece that the faction may field: its own first, and strangers last."""
        pieces = {id: p for id, p in self.roster.pieces.items() if p.faction in (None, self.faction.id)}
        ids = sorted(pieces, key=lambda id: (not pieces[id].faction, id not in self.customary))
        lines = {id: self.levies.line(pieces[id], self.roster, self.faction) for id in ids}
        return {id: line for id, line in lines.items() if self.allows(line)}

    def _unit(self, line: Line, faction: Faction) -> Any:
        """Bounds are checked when a line is converted, so it goes the way of one that was in a file."""
        row = {key: value for key, value in to_builtins(line).items() if value is not None}
        return self.armies.unit(_UNFILED, convert(_UNFILED, row, self.armies.line), self.roster, faction)

    def _read(self, line: Line) -> Reading:
        try:
            return Reading(self._unit(line, self.faction))
        except BadInput as fault:
            return Reading(self._nearest(line), fault)

    def _nearest(self, line: Line) -> Any:
        if (profile := self.roster.pieces.get(slug(line.piece))) is None:
            return None
        faction = amended(self.faction, id=profile.faction or self.faction.id)
        unit, lawful = None, self.levies.line(profile, self.roster, faction)
        for key, value in asdict(line).items():
            with suppress(BadInput):
                unit = self._unit(tried := amended(lawful, **{key: value}), faction)
                lawful = tried
        return unit

    def allows(self, line: Line) -> bool:
        return self.read(line).fault is None

    def cost(self, line: Line) -> int:
        """With what the army pays on its behalf."""
        unit = self.read(line).unit
        return (
            int(self.armies.assembled("", self.faction, [unit], self.roster).koku * line.copies)
            if unit
            else 0
        )

    def review(self, lines: Sequence[Line], limit: int | None, name: str | None = None) -> Review:
        readings = tuple(map(self.read, lines))
        units = [
            r.unit for r, line in zip(readings, lines, strict=True) if r.unit for _ in range(line.copies)
        ]
        apart = self.armies.named_apart(units) if len(units) <= MAX_MODELS else units
        army = self.armies.assembled(name or self.faction.name, self.faction, apart, self.roster)
        return Review(army, readings, tuple(self.armies.faults(_UNFILED, army, limit)))

    def slots(self, line: Line) -> list[Slot]:
        unit = self.read(line).unit
        found = self.armies.slots(line, unit, self.roster, self.faction) if unit else ()
        return [slot._replace(chosen=tuple(map(slug, slot.chosen))) for slot in found]

    def choosing(self, line: Line, slot: Slot, chosen: Sequence[str]) -> Line:
        usual = {field.name: field.default for field in fields(line)}
        value = tuple(chosen) if usual[slot.key] == () else chosen[-1] if chosen else None
        return amended(line, **{slot.key: value}, **{slot.resets: usual[slot.resets]} if slot.resets else {})

    def taking(self, line: Line, slot: Slot, id: str) -> Line:
        """If it cannot be had beside the rest, it takes the place of the oldest choice that is in its way."""
        tries = [self.choosing(line, slot, (*slot.chosen, id))]
        tries += [self.choosing(line, slot, (*rest, id)) for rest in _less_one(slot.chosen)]
        for other in self.slots(line):
            if other.key != slot.key:
                tries += [self.choosing(tries[0], other, rest) for rest in _less_one(other.chosen)]
        return next(filter(self.allows, tries), tries[0]) if self.allows(line) else tries[0]

    def dropping(self, line: Line, slot: Slot, id: str) -> Line:
        last = max(i for i, each in enumerate(slot.chosen) if each == id)
        return self.choosing(line, slot, slot.chosen[:last] + slot.chosen[last + 1 :])

    def _dials(self, line: Line) -> list[Dial]:
        """Those that can be turned, or that stand where they may not."""
        if (unit := self.read(line).unit) is None:
            return []
        plain = self.recruits.get(unit.profile.id, line)
        dials = []
        for key in (key for key in _DIALS if hasattr(line, key)):
            base = amended(plain, models=unit.models) if key == "files" else plain
            most = _most(lambda number: self.allows(amended(base, **{key: number})))  # noqa: B023 (called at once)
            dials.append(Dial(key, _DIALS[key], getattr(line, key) or getattr(unit, key), range(1, most + 1)))
        return [dial for dial in dials if max(len(dial.values), dial.value) > 1]

    def turning(self, line: Line, key: str, value: int) -> Line:
        """A frontage that has become wider than the unit is left to the rules again."""
        line = amended(line, **{key: value})
        too_wide = key == "models" and (getattr(line, "files", None) or 0) > value
        return amended(line, files=None) if too_wide else line


def sentence(fault: BadInput) -> str:
    return f"{fault.problem[0].upper()}{fault.problem[1:].rstrip('.')}."


def _most(allowed: Callable[[int], bool]) -> int:
    return 1 + bisect_left(range(2, _HIGHEST + 1), True, key=lambda number: not allowed(number))


def _less_one(chosen: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
    return (chosen[:i] + chosen[i + 1 :] for i in range(len(chosen)))
