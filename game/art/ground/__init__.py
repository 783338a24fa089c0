"""Paints a map's ground. Every mark depends only on its place on the table, never on the window or scale."""

from game.art.ground.ornaments import ORNAMENTS
from game.art.ground.painter import paint_ground
from game.art.ground.survey import STYLES

__all__ = ["ORNAMENTS", "STYLES", "paint_ground"]
