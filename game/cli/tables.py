"""Tables for people to read."""

from collections.abc import Iterable, Mapping, Sequence

from rich import box
from rich.console import Console
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from game.cli.output import on_a_terminal, plain

_WIDTH_IN_A_PIPE = 400
"""Wide enough that each row is one line for grep."""


class _Console(Console):
    def on_broken_pipe(self) -> None:
        raise BrokenPipeError


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]], numbers: range = range(0)) -> None:
    """The columns in `numbers` are set to the right."""
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for i, heading in enumerate(headings):
        table.add_column(heading, justify="right" if i in numbers else "left", overflow="fold", no_wrap=not i)
    for row in rows:
        table.add_row(*(Text(plain(worded(cell))) for cell in row))
    _Console(width=None if on_a_terminal() else _WIDTH_IN_A_PIPE).print(table)


def print_entries(heading: str, entries: Iterable[tuple[str, str, str]]) -> None:
    """Each entry's name and id, with its words wrapped beneath."""
    console = _Console()
    console.rule(Text(plain(heading), "bold"), align="left", style="dim")
    for name, id, words in entries:
        console.print(Text.assemble((plain(name), "bold"), "  ", (plain(id), "dim")))
        console.print(Padding.indent(Text(plain(words)), 4))
    console.print()


def worded(value: object, nested: bool = False) -> str:
    """A JSON value in words."""
    if isinstance(value, Mapping):
        text = ", ".join(f"{key} {worded(item, nested=True)}" for key, item in value.items())
    elif isinstance(value, list | tuple):
        text = ", ".join(worded(item, nested=True) for item in value)
    elif isinstance(value, bool):
        return str(value).lower()
    else:
        return "-" if value is None else f"{value:g}" if isinstance(value, float) else str(value)
    return "-" if not text else f"({text})" if nested else text
