"""An army list as TOML that a person would write: a unit to a line, and the author's comments kept."""

import re
from collections.abc import Sequence

from msgspec import to_builtins
from msgspec.structs import fields

from game.content.filing import inline
from game.content.tabletop.armies import Line
from game.content.tabletop.records import Row

Comments = tuple[str, ...]
_TOKEN = re.compile(
    r"""(?P<comment>\#[^\r\n]*) | (?P<unit>\{ | \[\[) | (?P<newline>\n)
    | \"\"\"(?:\\.|[^\\])*?\"{3,5} | '''.*?'{3,5} | "(?:\\.|[^"\\])*" | '[^']*' | [^\s]""",
    re.VERBOSE | re.DOTALL,
)


def row_of(line: Line) -> Row:
    """In the order of the ready-made files, and without what the reader would assume."""
    usual, row = {field.name: field.default for field in fields(line)}, to_builtins(line)
    keys = sorted(row, key=lambda key: (key != "name", key == "copies"))
    return {key: row[key] for key in keys if getattr(line, key) != usual[key]}


def comments_in(text: str, units: int) -> tuple[Comments, list[Comments]]:
    """Those above all the units, and those of each: beside it, or on the lines above it."""
    found: list[list[str]] = [[] for _ in range(units + 1)]
    begun, listing, line_is_blank = 0, False, True
    for token in _TOKEN.finditer(text):
        if token["comment"]:
            found[min(units, begun + (line_is_blank and listing))].append(token["comment"].strip())
        begun += bool(token["unit"])
        listing |= token[0] in ("[", "[[")
        line_is_blank = bool(token["newline"])
    return tuple(found[0]), [tuple(comments) for comments in found[1:]]


def listing(heading: Row, comments: Comments, units: Sequence[tuple[Line, Comments]]) -> str:
    text = [*comments, *(f"{key} = {inline(value)}" for key, value in heading.items() if value is not None)]
    text += ["", "units = ["]
    for line, remarks in units:
        keys = ", ".join(f"{key} = {inline(value)}" for key, value in row_of(line).items())
        text += [*(f"    {remark}" for remark in remarks), f"    {{ {keys} }},"]
    return "\n".join((*text, "]", ""))
