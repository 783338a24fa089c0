"""The flags that several commands share."""

from argparse import Namespace
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from game.cli.parser import Parser, read_by
from game.content.names import quoted
from game.content.tabletop.sides import Pick
from game.modes.mode import Choices
from game.modes.questions import whole_number
from game.rules.campaign.board import MAX_CLANS

MAX_SEED = 2**64 - 1
MAX_GAMES = 100_000
MAX_JOBS = 1024


def whole(least: int, most: int) -> Callable[[str], int]:
    return read_by(partial(whole_number, least=least, most=most))


seed = whole(0, MAX_SEED)


@read_by
def pair(text: str) -> tuple[str, str]:
    names = [name.strip() for name in text.split(",")]
    if len(names) != 2 or not all(names):
        raise ValueError(f"give two names with a comma between them, not {quoted(text)}")
    return names[0], names[1]


@read_by
def names(text: str) -> tuple[str, ...]:
    found = tuple(name.strip() for name in text.split(","))
    if not 2 <= len(found) <= MAX_CLANS or not all(found):
        raise ValueError(
            f"give two names with a comma between them (in Campaign, up to four), not {quoted(text)}"
        )
    return found


@read_by
def _rule(text: str) -> tuple[str, str]:
    name, _, value = (part.strip() for part in text.partition("="))
    if not (name and value):
        raise ValueError(f"give NAME=VALUE, such as preset=as-drafted, not {quoted(text)}")
    return name, value


def add_choices(parser: Parser) -> None:
    sides = parser.add_mutually_exclusive_group()
    about = "the attacker and the defender, or a Campaign's clans: ids from `gunbai list factions`, or files"
    sides.add_argument("--factions", type=names, metavar="A,B", help=about)
    sides.add_argument("--armies", type=pair, metavar="A,B", help="the attacker's army and the defender's")
    add_map(parser)
    add_rules(parser)


def add_map(parser: Parser) -> None:
    parser.add_argument("--map", metavar="FILE", help="a Tiled map, or a shipped map's id, to play on")


def add_rules(
    parser: Parser, flag: str = "--rule", about: str = "set a house rule, or all with preset=as-drafted"
) -> None:
    about = f"{about}; may be repeated"
    parser.add_argument(flag, type=_rule, action="append", default=[], metavar="NAME=VALUE", help=about)


def presets_first(rules: Iterable[tuple[str, str]]) -> tuple[tuple[str, str], ...]:
    """Wherever one is written, so that single rules can amend it."""
    return tuple(sorted(rules, key=lambda rule: rule[0].lower() != "preset"))


def choices(arguments: Namespace) -> Choices:
    factions = tuple(map(Pick, arguments.factions or ()))
    return Choices(arguments.map, arguments.armies, presets_first(arguments.rule), factions)


@read_by
def html_file(text: str) -> Path:
    if not text.lower().endswith((".html", ".htm")):
        raise ValueError(f"give a name that ends in .html, not {quoted(text)}")
    return Path(text)
