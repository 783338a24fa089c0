"""Reads the rulebook, which is the same Markdown that the docs link to."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import PurePosixPath
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from game.content.folders import ASSETS
from game.engine.errors import BadInput
from game.engine.files import read_text

SHARED = "table"
BOOKS = SHARED, "battle", "horde", "skirmish", "campaign"
HOUSE_RULES = "House rules"
_MARKDOWN = MarkdownIt("commonmark").enable("table")


class Link(NamedTuple):
    book: str
    anchor: str
    """Empty for the start of the book."""


class Span(NamedTuple):
    words: str
    bold: bool = False
    link: Link | None = None


Text = tuple[Span, ...]


class Paragraph(NamedTuple):
    text: Text


class Listing(NamedTuple):
    items: tuple[Text, ...]
    numbered: bool


class Grid(NamedTuple):
    titles: tuple[Text, ...]
    rows: tuple[tuple[Text, ...], ...]


class Picture(NamedTuple):
    name: str
    caption: Text


Block = Paragraph | Listing | Grid | Picture


def plain(text: Text) -> str:
    return "".join(span.words for span in text)


def anchor_of(heading: str) -> str:
    """As a Markdown viewer makes it."""
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def passages(block: Block) -> tuple[tuple[Text, ...], ...]:
    """What a search can point to, each as its cells: a paragraph, an item, a row or a caption."""
    match block:
        case Paragraph(text) | Picture(_, text):
            return ((text,),)
        case Listing(items):
            return tuple((item,) for item in items)
        case Grid(titles, rows):
            return titles, *rows


@dataclass(frozen=True)
class Section:
    """It is parsed when it is first read, so that opening the book costs only a page."""

    book: str
    heading: str
    source: str

    @cached_property
    def blocks(self) -> tuple[Block, ...]:
        return tuple(map(self._block, SyntaxTreeNode(_MARKDOWN.parse(self.source)).children))

    @cached_property
    def passages(self) -> tuple[tuple[Text, ...], ...]:
        return tuple(passage for block in self.blocks for passage in passages(block))

    @cached_property
    def summary(self) -> str:
        """Its first paragraph."""
        return plain(self._text(SyntaxTreeNode(_MARKDOWN.parseInline(self.source.partition("\n\n")[0]))))

    def _block(self, node: SyntaxTreeNode) -> Block:
        match node.type:
            case "paragraph" if (image := node.children[0].children[0]).type == "image":
                return Picture(PurePosixPath(str(image.attrs["src"])).stem, self._text(image))
            case "paragraph":
                return Paragraph(self._text(node))
            case "bullet_list" | "ordered_list":
                return Listing(tuple(map(self._text, node.children)), node.type == "ordered_list")
            case "table":
                titles, *rows = (
                    tuple(map(self._text, row.children)) for part in node.children for row in part.children
                )
                return Grid(titles, tuple(rows))
        problem = f"the game cannot show a {node.type.replace('_', ' ')}"
        remedy = "Use paragraphs, lists, tables and pictures."
        raise BadInput(ASSETS / "rulebook" / f"{self.book}.md", problem, remedy, self.heading)

    def _text(self, node: SyntaxTreeNode) -> Text:
        return tuple(span for span in self._spans(node, False, None) if span.words)

    def _spans(self, node: SyntaxTreeNode, bold: bool, link: Link | None) -> Iterator[Span]:
        if node.type == "link":
            file, _, anchor = str(node.attrs["href"]).partition("#")
            link = Link(file.removesuffix(".md") or self.book, anchor)
        if node.type in ("text", "code_inline", "softbreak"):
            yield Span(node.content or " " * (node.type == "softbreak"), bold, link)
        for child in node.children:
            yield from self._spans(child, bold or node.type == "strong", link)


class Book(NamedTuple):
    title: str
    sections: tuple[Section, ...]


@cache
def book(id: str) -> Book:
    text = read_text(ASSETS / "rulebook" / f"{id}.md").replace("\r", "")
    title, *parts = re.split(r"^## ", text, flags=re.MULTILINE)
    headed = (part.partition("\n") for part in parts)
    return Book(
        title.strip("# \n"), tuple(Section(id, name.strip(), rest.strip()) for name, _, rest in headed)
    )


def all_sections() -> list[Section]:
    return [section for id in BOOKS for section in book(id).sections]


def followed(link: Link) -> Section | None:
    sections = book(link.book).sections if link.book in BOOKS else ()
    return next((each for each in sections if link.anchor in ("", anchor_of(each.heading))), None)


def cited(ruleset: str, heading: str) -> Section | None:
    """The section that a ruleset means by a heading: its own, or else the one that all share."""
    found = (section for id in (ruleset, SHARED) for section in book(id).sections)
    return next((section for section in found if section.heading == heading), None)


@cache
def summaries(*books: str) -> dict[str, str]:
    return {section.heading: section.summary for id in books for section in book(id).sections}


@cache
def bent_by(ruleset: str) -> dict[str, set[Section]]:
    """For each house rule by name, the sections that it changes: those that its row in the table links to."""
    table = cited(ruleset, HOUSE_RULES)
    rows = [row for block in (table.blocks if table else ()) if isinstance(block, Grid) for row in block.rows]
    return {
        plain(name): {section for span in does if span.link and (section := followed(span.link))}
        for name, *_, does in rows
    }
