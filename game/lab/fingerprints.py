"""What a game's course depends on, so that it is played again when that changes, and only then."""

import hashlib
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from game.ai.levels import tuned_file
from game.content.version import version
from game.modes.registry import MODES
from game.rules.skirmish.setup import Setup as SkirmishSetup
from game.rules.skirmish.traits import OF_A_CHARACTER

_PACKAGE = Path(__file__).resolve().parent.parent
_DECIDING = "engine", "table", "rules", "ai"
_OBSERVING = "games.py", "records.py", "scorers.py"


def of_game(setup: Any, players: Sequence[str]) -> str:
    setup = msgspec.structs.replace(setup, id="", name="", briefing="")
    return _digest(_encoded([_in_play(setup) if isinstance(setup, SkirmishSetup) else setup, players]))


@cache
def of_code(ruleset: str) -> str:
    """Without the other rulesets' code. A built program has no source, and goes by its version."""
    others = MODES.keys() - {ruleset}
    files = [path for package in _DECIDING for path in sorted((_PACKAGE / package).rglob("*.py"))]
    files = [path for path in files if others.isdisjoint(path.relative_to(_PACKAGE).parts)]
    files += [*(_PACKAGE / "lab" / name for name in _OBSERVING), tuned_file(ruleset)]
    return _digest(b"\0".join([version().encode(), *(path.read_bytes() for path in files if path.exists())]))


def _in_play(setup: SkirmishSetup) -> SkirmishSetup:
    """A Skirmish carries every faction's cards and abilities. This keeps those that its sides can reach."""
    deck = tuple(card for card in setup.deck if card in setup.buyable(0) or card in setup.buyable(1))
    kept = msgspec.structs.replace(setup, deck=deck, abilities=())
    while True:
        text = _encoded([kept, OF_A_CHARACTER])
        named = tuple(ability for ability in setup.abilities if _encoded(ability.id) in text)
        if named == kept.abilities:
            return kept
        kept = msgspec.structs.replace(kept, abilities=named)


def _encoded(value: object) -> bytes:
    return msgspec.json.encode(value, order="deterministic")


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]
