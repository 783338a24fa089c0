"""Draws a sheet of pictures: those that are named, or else every motif."""

import argparse
from itertools import cycle
from pathlib import Path

import pygame

from game.art.fonts import font
from game.art.palette import LACQUER, PAPER
from game.art.pictures import picture
from game.content.pictures import BACKDROPS, MOTIFS, TINTS, pick_picture
from game.engine.errors import BadInput

_SIZE, _CELL, _COLUMNS = (128, 92), (132, 128), 11


def sheet(names: list[str]) -> pygame.Surface:
    image = pygame.Surface((min(len(names), _COLUMNS) * _CELL[0], -(-len(names) // _COLUMNS) * _CELL[1]))
    image.fill(LACQUER)
    for at, name in enumerate(names):
        x, y = at % _COLUMNS * _CELL[0] + 2, at // _COLUMNS * _CELL[1] + 2
        subject, _, rest = name.partition("+")
        image.blit(picture(name, _SIZE), (x, y))
        image.blit(font("bold", 14).render(subject, True, PAPER), (x, y + _SIZE[1]))
        image.blit(font("text", 12).render(rest, True, PAPER), (x, y + _SIZE[1] + 16))
    return image


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, help="the PNG to write")
    parser.add_argument("pictures", nargs="*", help="such as katana+flame+night")
    given = parser.parse_args()
    every = map("+".join, zip(MOTIFS, cycle(BACKDROPS), cycle(TINTS)))
    try:
        names = [pick_picture(name, Path("pictures"), "") for name in given.pictures or every]
        pygame.image.save(sheet(names), given.out)
    except (BadInput, OSError, pygame.error) as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
