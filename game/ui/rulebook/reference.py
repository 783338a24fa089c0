"""A ruleset on one page. Every word of it is the rulebook's own, so the two cannot disagree."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from game.art.emblems import war_fan
from game.art.fonts import FILES
from game.content.folders import ASSETS, printouts_folder
from game.content.rulebook import Block, Grid, Listing, Paragraph, Section, Text, book, cited, passages, plain
from game.engine.files import write_atomically
from game.ui.markup import Markup, data_address, embedded, tag, web_page

_FAN = 160
_SHORT_CELL = 4
_ACROSS = "Spells", "Chits"
"""Their tables are too wide for a column, and go across the foot of the page."""


SHEETS: Mapping[str, tuple[str, ...]] = {
    "battle": (
        "The Rule of Ten",
        "The round: Acting bows",
        "Shooting: High ground, You cannot",
        "Saves: Cover adds",
        "Movement",
        "Charges: Slow ground, A 10, A failed",
        "Leaders",
        "Melee",
        "Tactics: table",
        "Honour: Where each side",
        "Flight",
        "Rallying",
        "Spells: table",
        "Iaijutsu: list",
        "Reserve",
    ),
    "horde": (
        "Taking turns: An activated mob, list, When one side",
        "The stick: table",
        "Engaging: To withdraw",
        "Fatigue: A hardy",
        "Slaughter margin",
        "The exchange: Both mobs, table, A counter-attack, The defender has",
        "Shooting",
        "Casting",
        "Casualties",
        "Dust: Each fallen, In Horde",
        "Bowling",
        "Throwing: In Horde",
        "Toppling",
        "Terrain: table",
    ),
    "skirmish": (
        "Tests: In an opposed",
        "The round: The initiative",
        "Cards: The side with the shorter",
        "Activation",
        "Charges: table",
        "Disengaging",
        "Shooting: table",
        "Melee: list",
        "Pursuit",
        "Wounds: table, A double 6",
        "Fear",
        "Rallying",
        "Magic",
        "Duels: The roll, The result, A loser",
        "Declining",
        "Upkeep",
    ),
    "campaign": (
        "The war",
        "Provinces: table",
        "Mustering",
        "Sieges",
        "Marching",
        "Junks",
        "Chits: table",
        "Attacking: list",
        "The dice: table, The icon after, list",
        "Specials: table",
        "Victory: After the last",
    ),
}
"""Each section gives its first paragraph. After a colon come more parts of it: `table`, `list`, or the words
that a paragraph or an item begins with."""


def extracts(ruleset: str) -> Iterator[tuple[Section, list[Block]]]:
    for part in SHEETS[ruleset]:
        heading, _, wanted = part.partition(": ")
        section = cited(ruleset, heading)
        assert section, part
        more = [next(_parts(section, name)) for name in wanted.split(", ") if name]
        yield section, [section.blocks[0], *more]


def _parts(section: Section, name: str) -> Iterator[Block]:
    for block in section.blocks:
        if name == {Grid: "table", Listing: "list"}.get(type(block)):
            yield block
        elif isinstance(block, Paragraph | Listing):
            yield from (Paragraph(text) for (text,) in passages(block) if plain(text).startswith(name))


def write_reference(ruleset: str, path: Path | None = None) -> Path:
    path = path or printouts_folder().absolute() / f"{ruleset}-quick-reference.html"
    write_atomically(path, reference_page(ruleset).encode())
    return path


def reference_page(*rulesets: str) -> str:
    """It carries the game's typefaces, since with others it might not fit."""
    faces = "".join(
        f"@font-face {{ font-family: {face}; src: url({data_address('font/ttf', file.read_bytes())}); }}\n"
        for face, file in FILES.items()
    )
    style = faces + (ASSETS / "reference.css").read_text(encoding="utf-8")
    title = f"Gunbai {', '.join(book(id).title for id in rulesets)}: quick reference"
    return web_page(title, style, tag("body", *map(_sheet, rulesets)))


def _sheet(ruleset: str) -> Markup:
    about = tag("p", "Gunbai quick reference, with the standard house rules")
    heading = tag("header", embedded(war_fan(_FAN).image), tag("h1", book(ruleset).title), about)
    columns, across = list[Markup](), list[Markup]()
    for section, blocks in extracts(ruleset):
        part = tag("section", tag("h2", section.heading), *map(_block, blocks))
        (across if section.heading in _ACROSS else columns).append(part)
    return tag("article", heading, tag("main", *columns), *across)


def _text(name: str, text: Text) -> Markup:
    return tag(name, *(tag("b", span.words) if span.bold else span.words for span in text))


def _block(block: Block) -> Markup:
    match block:
        case Listing(items, numbered):
            return tag("ol" if numbered else "ul", *(_text("li", item) for item in items))
        case Grid(titles, rows):
            columns = zip(*rows, strict=True)
            kinds = [".n" * all(len(plain(cell)) <= _SHORT_CELL for cell in column) for column in columns]
            lines = [("th", titles), *(("td", row) for row in rows)]
            cells = (
                (_text(name + k, cell) for k, cell in zip(kinds, row, strict=True)) for name, row in lines
            )
            return tag("table", *(tag("tr", *row) for row in cells))
    return _text("p", block[-1])
