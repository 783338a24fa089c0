"""Which lessons have been finished. It is a file of its own, since an older Gunbai refuses a new setting."""

import msgspec

from game.content.documents import read_document
from game.content.folders import learnt_path
from game.engine.errors import BadInput
from game.engine.files import write_atomically


def learnt() -> set[str]:
    """By ruleset. A file that cannot be read costs only the ticks in a list, so it counts as empty."""
    try:
        return msgspec.json.decode(read_document(learnt_path()), type=set[str])
    except (BadInput, msgspec.MsgspecError, RecursionError):
        return set()


def note_learnt(ruleset: str) -> None:
    """Raises BadInput."""
    write_atomically(learnt_path(), msgspec.json.encode(sorted(learnt() | {ruleset})) + b"\n")
