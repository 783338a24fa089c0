"""Maps made up from a seed, and written as Tiled files."""

from game.content.mapmaking.generator import COUNTRIES, SCALES, generate
from game.content.mapmaking.sketch import Sketch
from game.content.mapmaking.tmx import copy_template, layout_of, write_map

__all__ = ["COUNTRIES", "SCALES", "Sketch", "copy_template", "generate", "layout_of", "write_map"]
