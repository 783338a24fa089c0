"""The rulebook's Markdown as the game reads it, and looking things up in it."""

import re

import pytest

from game.content import lookup
from game.content.folders import ASSETS
from game.content.rulebook import (
    BOOKS,
    Grid,
    Link,
    Listing,
    Paragraph,
    Picture,
    Section,
    Span,
    all_sections,
    bent_by,
    followed,
)
from game.engine.errors import BadInput


def found(typed, ruleset="table"):
    return [f"{e.section.book}/{e.section.heading}" for e in lookup.search(lookup.query(typed), ruleset)]


def test_each_kind_of_block_is_read():
    source = "A **bold [b](#x)**\nword.\n\n1. [c](horde.md)\n\n| T |\n|---|\n| |\n\n![See](a/b-c.png)"
    assert Section("battle", "H", source).blocks == (
        Paragraph(
            (Span("A "), Span("bold ", True), Span("b", True, Link("battle", "x")), Span(" "), Span("word."))
        ),
        Listing(((Span("c", False, Link("horde", "")),),), numbered=True),
        Grid(((Span("T"),),), (((),),)),
        Picture("b-c", (Span("See"),)),
    )


def test_what_the_game_cannot_show_is_refused_with_its_place():
    with pytest.raises(BadInput, match=r"battle\.md, Melee: the game cannot show a blockquote"):
        Section("battle", "Melee", "> A quotation").blocks  # noqa: B018


def test_every_link_leads_to_another_section():
    spans = [(s, span) for s in all_sections() for cells in s.passages for cell in cells for span in cell]
    links = [(section, span.link) for section, span in spans if span.link]
    assert len(links) > 100
    assert [(s.heading, link) for s, link in links if followed(link) in (None, s)] == []


@pytest.mark.parametrize("book", BOOKS)
def test_every_picture_is_there_for_readers_of_the_markdown(book):
    paths = re.findall(r"\]\((\S+\.png)\)", (ASSETS / "rulebook" / f"{book}.md").read_text("utf-8"))
    assert len(paths) >= 4
    assert all((ASSETS / "rulebook" / path).stat().st_size < 120_000 for path in paths)


@pytest.mark.parametrize("ruleset", BOOKS[1:])
def test_every_house_rule_links_to_what_it_changes(ruleset):
    assert bent_by(ruleset)
    assert [name for name, sections in bent_by(ruleset).items() if not sections] == []


@pytest.mark.parametrize(
    ("typed", "ruleset", "first"),
    [
        ("charging", "battle", "battle/Charges"),
        ("charging", "skirmish", "skirmish/Charges"),
        ("IÁIJUTSŪ", "table", "battle/Iaijutsu"),
        ("iai\u0301jutsu", "table", "battle/Iaijutsu"),
        ("honor", "battle", "battle/Honour"),
        ("flank charge", "battle", "battle/Tactics"),
        ("how do I wheel", "battle", "table/Moving"),
        ("war fury", "table", "skirmish/Abilities"),
        ("seige", "campaign", "campaign/Sieges"),
        ("top", "horde", "table/Toppling"),
    ],
)
def test_a_search_puts_the_section_that_was_meant_first(typed, ruleset, first):
    assert found(typed, ruleset)[0] == first


@pytest.mark.parametrize("typed", ["", "  ", "(*[\\", "qqqq", "junk iaijutsu", "侍"])
def test_a_search_may_find_nothing(typed):
    assert found(typed) == []


def test_a_snippet_is_of_the_row_that_matches_and_whole_words_are_marked():
    wanted = lookup.query("ambidex")
    [(snippet, section, passage)] = lookup.search(wanted, "table")
    assert section.passages[passage][0] == (Span("Ambidextrous"),)
    assert [snippet[start:end] for start, end in wanted.matches(snippet)] == ["Ambidextrous"]


def test_the_index_has_headings_words_in_bold_and_names_from_tables():
    index = {(entry.words, entry.section.heading) for entry in lookup.index()}
    assert {
        ("Round, the", "The round"),
        ("Wheel", "Moving"),
        ("Ford", "Terrain"),
        ("Gale", "Spells"),
    } <= index
