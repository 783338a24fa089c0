"""The pictures of powers, and the words that compose them."""

import re
from collections import Counter
from pathlib import Path
from typing import get_args

import numpy as np
import pygame
import pytest
from msgspec.structs import replace

from game.art import pictures
from game.art.pictures import picture
from game.content import battle, skirmish
from game.content.factions import shipped_factions
from game.content.illustrating import illustration
from game.content.pictures import (
    BACKDROPS,
    FORCES,
    MANNERS,
    MOTIFS,
    THINGS,
    TINTS,
    WEAPONS,
    composed,
    pick_picture,
)
from game.engine.errors import BadInput
from game.rules.skirmish.vocabulary import Deed, Quantity
from game.ui.skirmish.pictures import of_power

SIZE = 48, 36
MANUAL = (Path(__file__).parents[2] / "docs/pictures.md").read_text(encoding="utf-8")


def seen(name, *colours):
    return pygame.surfarray.array3d(picture(name, SIZE, *colours)).astype(int)


def assert_all_differ(names):
    images = np.array([seen(name) for name in names])
    for at, name in enumerate(names[:-1]):
        changed = (abs(images[at + 1 :] - images[at]).max(3) > 16).mean((1, 2))
        assert changed.min() > 0.02, (name, names[at + 1 + changed.argmin()])


@pytest.mark.parametrize(
    "names",
    [
        ["sun", *MOTIFS],
        BACKDROPS,
        TINTS,
        ["helmet", *(f"{manner}-helmet" for manner in MANNERS)],
        ["katana", *(f"{manner}-katana" for manner in MANNERS)],
        ["fan", "fan+drum", "drum+fan", "fan+drum+bell", "fan+flame", "fan+yari", "fan+yari+bow"],
    ],
    ids=["motifs", "backdrops", "tints", "manners of a thing", "manners of a weapon", "company"],
)
def test_every_word_changes_the_picture(names):
    assert_all_differ(names)


def test_a_named_tint_comes_before_the_elements_and_that_before_the_factions():
    crane = shipped_factions()["crane"]
    assert (seen("fan+earth", crane, "fire") == seen("fan+earth")).all()
    assert (seen("fan", crane, "void") == seen("fan+gloom")).all()
    assert (seen("fan", crane) != seen("fan")).any()
    assert set(pictures.TINTS) == set(TINTS)


def test_words_from_a_later_version_are_left_out():
    assert (seen("fan+teapot+night") == seen("fan+night")).all()


def shipped(ruleset):
    if ruleset == "skirmish":
        return list(skirmish.shipped_roster().powers.values())
    roster = battle.shipped_roster()
    return [*roster.spells.values(), *roster.traits.values(), *roster.equipment.values()]


@pytest.mark.parametrize("ruleset", ["battle", "skirmish"])
def test_every_shipped_power_has_a_picture_that_no_other_has_even_on_another_ground(ruleset):
    assert [each.name for each in shipped(ruleset) if not each.picture] == []
    counts = Counter(frozenset(composed(each.picture)[0]) for each in shipped(ruleset))
    assert [drawn for drawn, count in counts.items() if count > 1] == []


def test_every_word_of_skirmishs_rules_suggests_a_motif():
    quantities = [word for each in get_args(Quantity) for word in get_args(each) or [each]]
    for word in (*quantities, *(deed.__struct_config__.tag for deed in get_args(Deed))):
        name = illustration(word, [word])
        assert pick_picture(name, Path(), "") == name
        assert not name.startswith("crest"), word


def test_what_a_name_speaks_of_is_the_subject():
    assert illustration("master-of-fire", ["casts"], "night") == "flame+scroll+night"


def test_a_power_with_no_picture_is_shown_by_what_it_does():
    roster = skirmish.shipped_roster()
    bare = {
        id: of_power(replace(power, picture=None), roster.abilities) for id, power in roster.powers.items()
    }
    assert (bare["ginseng-draught"], bare["mempo-of-fear"]) == ("herb+lacquer", "mempo+lacquer")


@pytest.mark.parametrize(
    ("written", "complaint"),
    [
        ("katanna+night", "Did you mean 'katana'"),
        ("broke-katana", "Did you mean 'broken-katana'"),
        ("katana++night", "a word is missing"),
        ("", "a word is missing"),
        ("night+sun", "2 backdrops"),
        ("fire+air", "2 tints"),
        ("fan+drum+bell+go", "4 motifs"),
    ],
)
def test_a_bad_picture_is_refused_with_its_place(tmp_path, written, complaint):
    (path := tmp_path / "kit.toml").write_text(
        f'format = 1\nruleset = "skirmish"\n[items.pin]\npicture = "{written}"\ngives = [{{ what = "cou" }}]'
    )
    with pytest.raises(BadInput, match=rf"(?s)kit\.toml.*items\.pin\.picture.*{complaint}"):
        skirmish.read_roster(path)


def test_a_picture_may_be_written_loosely():
    assert pick_picture(" Jade Katana + NIGHT", Path(), "") == "jade-katana+night"


def test_the_manual_lists_exactly_the_words_that_there_are():
    rows = dict(re.findall(r"^\| (\w+) \| (.*?) \|", MANUAL, re.MULTILINE))
    known = {"Weapons": WEAPONS, "Things": THINGS, "Forces": FORCES, "Manners": MANNERS}
    for title, words in (known | {"Backdrops": BACKDROPS, "Tints": TINTS}).items():
        assert tuple(re.findall(r"`(.*?)`", rows[title])) == words


def test_the_manuals_example_loads(tmp_path):
    (path := tmp_path / "kit.toml").write_text(re.search(r"```toml\n(.*?)```", MANUAL, re.DOTALL)[1])
    [power] = skirmish.read_roster(path).powers.values()
    assert composed(power.picture).backdrop == "night"
