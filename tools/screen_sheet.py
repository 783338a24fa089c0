"""Draws contact sheets of every screen and dialog, as anyone sees them or with a colour deficiency."""

import argparse
import os
import sys
import tempfile
from pathlib import Path

os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
sys.path.insert(0, str(Path(__file__).parent.parent))

import pygame

from game.art.colour_vision import DEFICIENCIES, seen_with
from game.art.fonts import font
from game.art.palette import LACQUER, PAPER
from game.ui.launch import open_app
from game.ui.table.painter import Painter
from tests.support.hand import Hand
from tests.support.screens import tour

_CELL, _CAPTION, _COLUMNS, _ROWS = (800, 450), 22, 3, 3


def photographs(size, percent):
    app = open_app(size, Painter(patient=True))
    app.settings.ui_scale, app.settings.animation, app.settings.music_volume = percent, "instant", 0
    try:
        for name in tour(Hand(app)):
            app.mouse = None
            # The catalogue paints a few pictures a frame.
            for _ in range(12):
                app.draw()
            yield name, pygame.transform.smoothscale(app.surface, _CELL)
    finally:
        app.close()


def sheet(shots):
    width, height = _CELL[0] + 4, _CELL[1] + _CAPTION
    image = pygame.Surface((_COLUMNS * width, -(-len(shots) // _COLUMNS) * height))
    image.fill(LACQUER)
    for index, (name, shot) in enumerate(shots):
        x, y = index % _COLUMNS * width, index // _COLUMNS * height
        image.blit(font("bold", 16).render(name, True, PAPER), (x + 4, y))
        image.blit(shot, (x, y + _CAPTION))
    return image


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="for the PNGs")
    parser.add_argument("--size", type=int, nargs=2, default=(1280, 720), metavar=("WIDTH", "HEIGHT"))
    parser.add_argument("--interface", type=int, choices=range(100, 201, 25), help="its size, in percent")
    parser.add_argument("--vision", choices=DEFICIENCIES)
    given = parser.parse_args()
    given.folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        os.environ["GUNBAI_HOME"] = home
        shots = list(photographs(tuple(given.size), given.interface))
    for number, first in enumerate(range(0, len(shots), _COLUMNS * _ROWS), 1):
        image = sheet(shots[first : first + _COLUMNS * _ROWS])
        if given.vision:
            image = pygame.surfarray.make_surface(seen_with(given.vision, pygame.surfarray.array3d(image)))
        pygame.image.save(image, given.folder / f"screens-{number}.png")


if __name__ == "__main__":
    main()
