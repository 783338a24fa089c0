"""Paints a sheet of generated maps, to judge the generator by eye."""

import argparse
from pathlib import Path

import pygame

from game.art.ground import paint_ground
from game.content.mapmaking import COUNTRIES, SCALES, generate, layout_of

_COLUMNS, _WIDTH, _GAP = 4, 480, 4


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, help="the picture to write")
    parser.add_argument("--rules", choices=SCALES, default="battle")
    parser.add_argument("--seed", type=int, default=0, help="of the first map of each country")
    parser.add_argument("--each", type=int, default=2, help="how many maps of each country")
    arguments = parser.parse_args()
    seeds = range(arguments.seed, arguments.seed + arguments.each)
    layouts = [layout_of(generate(arguments.rules, seed, country)) for country in COUNTRIES for seed in seeds]
    pictures = [paint_ground(layout, _WIDTH // layout.width) for layout in layouts]
    width, height = pictures[0].width + _GAP, pictures[0].height + _GAP
    sheet = pygame.Surface((_COLUMNS * width, len(pictures) // _COLUMNS * height))
    for index, picture in enumerate(pictures):
        sheet.blit(picture, (index % _COLUMNS * width, index // _COLUMNS * height))
    pygame.image.save(sheet, arguments.out)


if __name__ == "__main__":
    main()
