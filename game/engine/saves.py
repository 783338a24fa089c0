"""Saved games: versioned JSON holding the set-up, a snapshot and the log, and never a future die."""

import operator
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import reduce
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta

from game.engine.errors import BadInput
from game.engine.files import read_text, write_atomically
from game.engine.limits import TOO_DEEP, too_full, uncollected, vet_json
from game.engine.match import Divergence, Entry, Match, Position, Watcher, without_setup
from game.engine.requests import Concede, Faces
from game.engine.ruleset import Ruleset

FORMAT: Literal["gunbai-save"] = "gunbai-save"
VERSION = 1
_RESTORE = "Restore it from a copy, or choose another save."
Rolling = Literal["computer", "own", "every"]
"""Which dice the people at the screen throw by hand: none, those of their own sides, or all."""


class Notes(msgspec.Struct, frozen=True, omit_defaults=True):
    """What a save says of its players, none of which is part of the game. The lists go by side."""

    title: Annotated[str, Meta(max_length=200)] = ""
    """What a player named it. The game never writes over a save that has one."""
    seen: tuple[Annotated[int, Meta(ge=0)], ...] = ()
    """The length of the log after each side's last order that was not a standing one."""
    standing: tuple[str, ...] = ()
    """Standing orders, in the ruleset's own words."""
    rolling: Rolling = "computer"


NO_NOTES = Notes()


class _File(msgspec.Struct, omit_defaults=True):
    format: Literal["gunbai-save"]
    version: Annotated[int, Meta(ge=1)]
    ruleset: str
    players: tuple[str, ...]
    digest: str
    setup: Any
    snapshot: dict[str, Any]
    settled: Annotated[int, Meta(ge=0)]
    log: tuple[Entry, ...]
    child: "_File | None" = None
    notes: Notes = NO_NOTES


def _filed(match: Match[Any], players: Sequence[str] = ()) -> _File:
    digest = match.digest()
    snapshot, settled, log = match.position
    fields = without_setup(snapshot)
    head = FORMAT, VERSION, match.ruleset.id, tuple(players), digest
    return _File(*head, snapshot.setup, fields, settled, log, _filed(match.child) if match.child else None)


def encoder(match: Match[Any], players: Sequence[str], notes: Notes = NO_NOTES) -> Callable[[], bytes]:
    """It gives the save of the match as it now stands, whenever and in whichever thread it is called."""
    file = msgspec.structs.replace(_filed(match, players), notes=notes)
    return lambda: msgspec.json.encode(file) + b"\n"


def write_save(path: Path, match: Match[Any], players: Sequence[str]) -> None:
    write_atomically(path, encoder(match, players)())


def replay_one(source: Path, match: Match[Any], entry: Entry) -> None:
    try:
        match.follow(entry)
    except Divergence as divergence:
        remedy = "It was altered or made under other rules; `gunbai play` can still continue it."
        raise BadInput(source, str(divergence), remedy, f"round {match.state.round}") from None


@dataclass(frozen=True)
class Save:
    path: Path
    ruleset: Ruleset[Any]
    players: tuple[str, ...]
    position: Position
    digest: str
    child: "Save | None" = None
    notes: Notes = NO_NOTES

    @property
    def setup(self) -> Any:
        return self.position.snapshot.setup

    def resume(self) -> tuple[Match[Any], str | None]:
        """The match as it was left, and a warning if play had to go back to the snapshot."""
        match: Match[Any] = Match(self.ruleset, self.position)
        try:
            match.digest()
        except Divergence as divergence:
            snapshot, settled, log = self.position
            warning = f"The rules have changed since this game was saved ({divergence})."
            back = Match(self.ruleset, Position(snapshot, settled, log[:settled]))
            return back, f"{warning} Play resumes from just before that action."
        match.child, notice = self.child.resume() if self.child else (None, None)
        return match, notice

    def replay(self, watcher: Watcher[Any] | None = None) -> Iterator[Match[Any]]:
        """Play the log from the start, yielding the one match before the first answer and after each."""
        match = Match.begin(self.ruleset, self.setup, watcher)
        yield match
        for entry in self.position.log:
            replay_one(self.path, match, entry)
            yield match

    def verify(self) -> None:
        """Raise BadInput unless the log leads to the saved position."""
        *_, match = self.replay()
        if match.digest() != self.digest or self.resume()[0].digest() != self.digest:
            problem = "replaying the log does not lead to the saved position"
            raise BadInput(self.path, problem, "It was altered or made under other rules.", "digest")
        if self.child:
            self.child.verify()


@uncollected()
def read_save(path: Path, rulesets: Mapping[str, Ruleset[Any]]) -> Save:
    try:
        return _read(path, _convert(path, _parse(path), _File, ""), rulesets)
    except BadInput as error:
        # Its traceback holds all that was parsed, which would be kept for as long as the error is shown.
        refusal = BadInput(path, error.problem, error.remedy, error.place)
    raise refusal


def _read(path: Path, file: _File, rulesets: Mapping[str, Ruleset[Any]]) -> Save:
    if file.child and file.child.child:
        raise BadInput(path, "the save is damaged: its games are nested too deeply", _RESTORE, "child")
    ruleset = rulesets.get(file.ruleset)
    if ruleset is None:
        raise BadInput(path, f"there is no ruleset '{file.ruleset}'", "Update Gunbai.", "ruleset")
    if file.settled > len(file.log):
        raise BadInput(path, "the log is shorter than the snapshot says", _RESTORE, "log")
    setup = _convert(path, file.setup, ruleset.setup_type, "setup")
    snapshot = _convert(path, {**file.snapshot, "setup": setup}, ruleset.state_type, "snapshot")
    try:
        ruleset.vet(snapshot)
    except ValueError as error:
        raise BadInput(path, f"the save is damaged: {error}", _RESTORE, "snapshot") from None
    position = Position(snapshot, file.settled, typed(ruleset, file.log))
    child = _read(path, file.child, rulesets) if file.child else None
    return Save(path, ruleset, file.players, position, file.digest, child, file.notes)


def _parse(path: Path) -> dict[str, Any]:
    if too_full(text := read_text(path)):
        raise BadInput(path, "this holds far more than any save could", "Choose a file that the game saved.")
    try:
        # Unlike the standard reader it refuses half of a character, which could never be drawn or saved.
        data = msgspec.json.decode(text)
    except (msgspec.ValidationError, RecursionError) as error:
        why = "it has a number that no game could give" if "range" in str(error) else TOO_DEEP
        raise BadInput(path, f"the save is damaged: {why}", _RESTORE) from None
    except msgspec.DecodeError as error:
        raise BadInput(path, "the save is cut short or is not JSON", _RESTORE, _place(text, error)) from None
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise BadInput(path, "this is not a Gunbai save", "Choose a file that the game saved.")
    if isinstance(data.get("version"), int) and data["version"] > VERSION:
        problem = f"it has save format {data['version']}, and this Gunbai reads up to {VERSION}"
        raise BadInput(path, problem, "Update Gunbai.", "version")
    try:
        vet_json(data)
    except ValueError as error:
        raise BadInput(path, f"the save is damaged: {error}", _RESTORE) from None
    return data


def _place(text: str, error: msgspec.DecodeError) -> str:
    byte = re.search(r"\(byte (\d+)\)", str(error))
    before = text.encode()[: int(byte[1])].decode(errors="ignore") if byte else text
    line, column = before.count("\n") + 1, len(before) - before.rfind("\n")
    return f"line {line}, column {column}"


def _convert(path: Path, data: object, kind: type, place: str) -> Any:
    try:
        return msgspec.convert(data, kind, str_keys=True)
    except (msgspec.ValidationError, RecursionError) as error:
        raise BadInput(path, f"the save is damaged: {error}", _RESTORE, place) from None


def typed(ruleset: Ruleset[Any], log: Sequence[Entry]) -> tuple[Entry, ...]:
    """Entries as they were read from JSON, with their answers as orders and faces."""
    answers = reduce(operator.or_, (*ruleset.order_types, Concede), Faces)
    return tuple(_typed(entry, answers) for entry in log)


def _typed(entry: Entry, answers: Any) -> Entry:
    """An answer that today's rules do not know is kept as it is: it matters only if it is replayed."""
    try:
        return Entry(entry.side, entry.asked, msgspec.convert(entry.answer, answers))
    except msgspec.ValidationError:
        return entry
