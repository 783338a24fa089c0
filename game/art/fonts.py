"""The typefaces: Marcellus for titles and Atkinson Hyperlegible for everything else."""

from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Literal, NamedTuple

import fontpkg_atkinson_hyperlegible
import fontpkg_marcellus
import pygame
from pygame.typing import ColorLike

from game.art.stand_ins import Run, runs

Face = Literal["title", "text", "bold"]

FILES: dict[Face, Path] = {
    "title": fontpkg_marcellus.ROOT / "files/Marcellus-Regular.ttf",
    "text": fontpkg_atkinson_hyperlegible.ROOT / "files/AtkinsonHyperlegible-Regular.ttf",
    "bold": fontpkg_atkinson_hyperlegible.ROOT / "files/AtkinsonHyperlegible-Bold.ttf",
}


class Typeface(NamedTuple):
    """A face at a size. It sets any text: letters that the face lacks get stand-ins, on the same line."""

    face: Face
    points: int

    def size(self, words: str) -> tuple[int, int]:
        own = _font(FILES[self.face], self.points)
        if words.isascii() and words.isprintable():
            return own.size(words)
        return sum(pen.size(run.words)[0] for run, pen in self._runs(words)), own.size(" ")[1]

    def render(self, words: str, smooth: bool, colour: ColorLike) -> pygame.Surface:
        own = _font(FILES[self.face], self.points)
        if words.isascii() and words.isprintable():
            return own.render(words if own.size(words)[0] else " ", smooth, colour)
        width, height = self.size(words)
        line, left = pygame.Surface((max(1, width), height), pygame.SRCALPHA), 0
        for run, pen in self._runs(words):
            if width := pen.size(run.words)[0]:
                # pygame lowers the baseline under an accent that rises above the font's ascent.
                baseline = max(pen.get_ascent(), *(each[3] if each else 0 for each in pen.metrics(run.words)))
                line.blit(pen.render(run.words, smooth, colour), (left, own.get_ascent() - baseline))
                left += width
        return line

    def _runs(self, words: str) -> list[tuple[Run, pygame.font.Font]]:
        found = runs(words, FILES[self.face], self.face == "bold")
        return [(run, _font(run.file, self.points, run.script, run.leftward)) for run in found]


def font(face: Face, size: int) -> Typeface:
    return Typeface(face, max(1, size))


def _font(file: Path, size: int, script: str = "", leftward: bool = False) -> pygame.font.Font:
    if not pygame.font.get_init():
        pygame.font.init()
        _load.cache_clear()
    return _load(file, size, script, leftward)


@lru_cache(maxsize=160)
def _load(file: Path, size: int, script: str, leftward: bool) -> pygame.font.Font:
    if not _load.cache_info().currsize:
        # A font does not survive pygame.quit(), even if pygame is started again.
        pygame.register_quit(_load.cache_clear)
    loaded = pygame.font.Font(file, size)
    if script:
        # A pygame built without HarfBuzz cannot join letters, and sets them apart.
        with suppress(pygame.error):
            loaded.set_script(script)
            loaded.set_direction(pygame.DIRECTION_RTL if leftward else pygame.DIRECTION_LTR)
    return loaded
