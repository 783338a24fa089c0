"""Which font draws each letter of a name that our own fonts cannot: a system font's, or a stand-in."""

import re
import unicodedata
import warnings
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import pygame
import pygame.freetype

PLACEHOLDER = "\u2022"
_MOST_MARKS = 2
"""More on one letter would climb into the line above."""
_FAMILIES = re.compile(
    r"segoeui(symbol)?|yugothic(ui)?|msgothic|meiryo|microsoftyahei|malgungothic|nirmalaui|leelawadeeui"
    r"|helveticaneue|hiragino(sans|kakugothicpro)\w*|pingfang\w*|applesdgothicneo|geezapro|applesymbols"
    r"|arial(unicodems)?|dejavusans|notosans(?!mono)\w*|notoemoji|droidsansfallback|symbola|unifont"
    r"|liberationsans|freesans|(ipa|ipaex|takao|vl)p?gothic|wenquanyi\w*hei"
)
"""Plain faces that Windows, macOS or Linux may have. Colour emoji fonts cannot be drawn at our sizes."""
_FIRST = "segoeui", "helveticaneue", "notosans", "dejavusans", "yugothicui", "hiraginosans", "notosanscjkjp"
_JOINED_SCRIPTS = {
    "ARABIC": "Arab",
    "HEBREW": "Hebr",
    "DEVANAGARI": "Deva",
    "BENGALI": "Beng",
    "TAMIL": "Taml",
    "THAI": "Thai",
}


class Run(NamedTuple):
    """Letters that one font draws together. `script` is named if they change shape beside each other."""

    words: str
    file: Path
    script: str = ""

    @property
    def leftward(self) -> bool:
        return self.script in ("Arab", "Hebr")


@lru_cache(maxsize=1024)
def runs(words: str, own: Path, bold: bool) -> tuple[Run, ...]:
    found: list[Run] = []
    for letter in _letters(words):
        run = _drawn(letter, own, bold)
        # The words of a phrase that is read leftward are turned round together, with their spaces.
        if run.leftward and len(found) > 1 and found[-1].words.isspace() and found[-2][1:] == run[1:]:
            run = run._replace(words=found.pop().words + run.words)
        if found and found[-1][1:] == run[1:]:
            run = run._replace(words=found.pop().words + run.words)
        found.append(run)
    return tuple(found)


def _letters(words: str) -> Iterator[str]:
    """Each with its accents. What only chooses the look of an emoji is left out."""
    letter = ""
    for sign in re.sub("[\ufe00-\ufe0f\U0001f3fb-\U0001f3ff]", "", unicodedata.normalize("NFC", words)):
        if letter and unicodedata.category(sign)[0] == "M":
            letter = (letter + sign)[: 1 + _MOST_MARKS]
        elif sign.isprintable() or sign.isspace():
            yield from filter(None, [letter])
            letter = " " if sign.isspace() else sign
    yield from filter(None, [letter])


@lru_cache(maxsize=4096)
def _drawn(letter: str, own: Path, bold: bool) -> Run:
    """As it is written if any font can, and failing that without its accents."""
    parts = unicodedata.normalize("NFKD", letter)
    plain = "".join(part for part in parts if unicodedata.category(part)[0] != "M")
    for form in filter(None, dict.fromkeys((letter, letter[0], plain))):
        if _has(own, form):
            return Run(form, own)
        if file := next((file for file in system_fonts(bold) if _has(file, form)), None):
            return Run(form, file, _JOINED_SCRIPTS.get(unicodedata.name(form[0], "").partition(" ")[0], ""))
    return Run(PLACEHOLDER, own)


@cache
def system_fonts(bold: bool) -> tuple[Path, ...]:
    """Looked for only when a name first needs one."""
    with warnings.catch_warnings():
        # pygame complains if the system has no list of fonts.
        warnings.simplefilter("ignore")
        names = sorted(filter(_FAMILIES.fullmatch, pygame.font.get_fonts()))
        names = [*(name for name in _FIRST if name in names), *names]
        files = [pygame.font.match_font(name, heavy) for heavy in (bold, False) for name in names]
    return tuple(Path(file) for file in dict.fromkeys(files) if file)


def _has(file: Path, letters: str) -> bool:
    if not pygame.freetype.get_init():
        pygame.freetype.init()
        _opened.cache_clear()
    probe = _opened(file)
    return probe is not None and None not in probe.get_metrics(letters)


@cache
def _opened(file: Path) -> pygame.freetype.Font | None:
    """pygame.font draws an empty box for a missing letter, and cannot tell that it is missing."""
    if not _opened.cache_info().currsize:
        pygame.register_quit(_opened.cache_clear)
    try:
        probe = pygame.freetype.Font(file, 16)
    except (OSError, pygame.error):
        return None
    return probe if probe.scalable else None
