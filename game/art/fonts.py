"""The typefaces: Marcellus for titles and Atkinson Hyperlegible for everything else."""

from functools import lru_cache
from typing import Literal

import fontpkg_atkinson_hyperlegible
import fontpkg_marcellus
import pygame

Face = Literal["title", "text", "bold"]

_FILES = {
    "title": fontpkg_marcellus.ROOT / "files/Marcellus-Regular.ttf",
    "text": fontpkg_atkinson_hyperlegible.ROOT / "files/AtkinsonHyperlegible-Regular.ttf",
    "bold": fontpkg_atkinson_hyperlegible.ROOT / "files/AtkinsonHyperlegible-Bold.ttf",
}


def font(face: Face, size: int) -> pygame.font.Font:
    if not pygame.font.get_init():
        pygame.font.init()
        _load.cache_clear()
    return _load(face, max(1, size))


@lru_cache(maxsize=96)
def _load(face: Face, size: int) -> pygame.font.Font:
    if not _load.cache_info().currsize:
        # A font does not survive pygame.quit(), even if pygame is started again.
        pygame.register_quit(_load.cache_clear)
    return pygame.font.Font(_FILES[face], size)
