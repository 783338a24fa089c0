"""The grammar of figures, and its page of the manual."""

import re
from pathlib import Path
from typing import get_args

import pytest

from game.content.factions import read_faction
from game.content.figures import DYES, FIGURES, PARTS, Worn, outfit, pick_figure, pick_weapon
from game.engine.errors import BadInput
from game.rules.factions import Banner, Hem, Pattern, Stroke
from tests.content.documented import DOCS

PAGE = (DOCS / "figures.md").read_text("utf-8")


def picked(name):
    return pick_figure(name, Path("mine.toml"), "pieces.hero.figure")


def listed(heading):
    [row] = re.findall(rf"^\| {heading} \| ([^|]*)\|", PAGE, re.M)
    return tuple(re.findall(r"`([^`]+)`", row))


def test_a_figure_is_read_as_people_type_it():
    assert picked(" Young Samurai + Red_Long Hair+YARI") == "young-samurai+red-long-hair+yari"
    assert pick_weapon("Jade No-Dachi", Path("mine.toml"), "") == "jade-no-dachi"


def test_no_word_is_in_two_slots_or_begins_with_a_colour():
    words = [word for slot in PARTS.values() for word in slot]
    assert len(set(words)) == len(words)
    assert [word for word in words if word.partition("-")[0] in DYES] == []


def test_the_last_part_named_for_a_slot_wins():
    assert outfit("monk+jade-axe+pelt+yari").parts == {"weapon": Worn("yari"), "cloak": Worn("pelt")}


def test_a_crest_replaces_a_crested_helmet_but_sits_on_any_other_head():
    assert outfit("general+antlers").parts["head"] == Worn("helmet")
    assert outfit("general+mane+antlers").parts["head"] == Worn("mane")
    assert "head" not in outfit("goblin+antlers").parts


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("samuria+yari", "Did you mean 'samurai'?"),
        ("samurai+antlres", "no part 'antlres'. Did you mean 'antlers'?"),
        ("samurai+red-claok", "Did you mean 'red-cloak'?"),
        ("samurai+pink-cloak", "in place of 'pink': white, grey"),
        ("samurai+red", "as in 'red-cloak'"),
        ("samurai++yari", "Remove the spare '+'"),
        ("samurai+qqqq", "docs/figures.md"),
        ("samurai+red-fire", "Write just 'fire'"),
        ("samurai+skin", "as in 'grey-skin'"),
        ("oni+cloak", "'oni' cannot take 'cloak'"),
        ("baggage+yari", "of these sorts: magic"),
    ],
)
def test_a_mistake_is_named_with_its_remedy(name, words):
    with pytest.raises(BadInput) as caught:
        picked(name)
    assert "mine.toml, pieces.hero.figure" in str(caught.value)
    assert words in str(caught.value)


def test_the_manual_lists_exactly_the_words_that_there_are():
    assert {slot: listed(slot.title()) for slot in PARTS} == PARTS
    kinds = [
        kind
        for row in ("Clan troops", "Clan heroes", "Shadowlands", "Teams", "Giants")
        for kind in listed(row)
    ]
    assert sorted(kinds) == sorted(FIGURES)
    assert (listed("Colours"), listed("`hem`"), listed("`pattern`")) == (
        DYES,
        get_args(Hem),
        get_args(Pattern),
    )
    assert [key for key in Stroke.__struct_fields__ if f"| `{key}` |" not in PAGE] == []


def test_the_manuals_examples_load(tmp_path):
    examples = re.findall(r'^figure = "(.*)"', PAGE, re.M)
    assert len(examples) >= 3
    assert [picked(name) for name in examples] == examples
    (tmp_path / "plum.toml").write_text(re.search(r"```toml\n(id = .*?)```", PAGE, re.S)[1])
    assert read_faction(tmp_path / "plum.toml").banner == Banner("point", "waves")
