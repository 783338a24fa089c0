import unicodedata

import pygame
import pytest

from game.art import stand_ins
from game.art.fonts import FILES, font
from game.art.stand_ins import PLACEHOLDER, Run, runs
from game.ui.canvas import lettered, wrapped

NAMES = [
    "武田信玄の軍",
    "Войско Журавля",
    "جيش الكركي الأبيض",
    "Oni 👹 👨\u200d👩\u200d👧 ⚔\ufe0f",
    "Z" + "\u0301\u0316" * 40 + "algo",
    "\u0301",
    "\u200d",
    "a\0b\ud800\u202e",
]


@pytest.fixture
def system_has(monkeypatch):
    def forget():
        runs.cache_clear()
        stand_ins._drawn.cache_clear()

    def system_has(*files):
        monkeypatch.setattr(stand_ins, "system_fonts", lambda bold: files)
        forget()

    yield system_has
    forget()


def pixels(words):
    return pygame.image.tobytes(font("text", 20).render(words, True, "white"), "RGBA")


def test_a_system_font_draws_only_the_letters_that_ours_lacks(system_has, tmp_path):
    (damaged := tmp_path / "damaged.ttf").write_text("no font")
    own, other = FILES["text"], FILES["title"]
    system_has(damaged, other)
    assert runs("Sōrin", own, False) == (Run("S", own), Run("ō", other), Run("rin", own))
    assert pixels("Sōrin") == pixels(unicodedata.normalize("NFD", "Sōrin")) != pixels("Sorin")


def test_without_one_an_accent_is_dropped_and_other_letters_get_a_placeholder(system_has):
    system_has()
    assert [run.words for run in runs("Sōrin é 侍", FILES["text"], False)] == [f"Sorin é {PLACEHOLDER}"]


def test_a_line_with_stand_ins_sits_where_a_plain_one_does(system_has):
    system_has()
    mixed, plain = (font("text", 20).render(words, True, "white") for words in ("Sōrin", "Sorin"))
    assert (mixed.size, mixed.get_bounding_rect()) == (plain.size, plain.get_bounding_rect())


@pytest.mark.parametrize("name", NAMES, ids=lambda name: ascii(name)[:20])
def test_any_name_keeps_to_its_line(name):
    typeface = font("bold", 20)
    assert typeface.render(name, True, "white").height == typeface.size("H")[1]
    assert lettered(name * 9, "bold", 20, "white", 90)[0].width <= 90
    assert all(typeface.size(line)[0] <= 90 for line in wrapped(name * 9, "bold", 20, 90))
