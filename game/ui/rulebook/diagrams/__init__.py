"""The rulebook's pictures. Where a picture shows a result, the rules' own code has worked it out."""

import pygame

from game.ui.rulebook.diagrams import battle, campaign, horde, skirmish, table
from game.ui.rulebook.diagrams.easel import Easel

DIAGRAMS = {
    f"{module.__name__.rpartition('.')[2]}-{draw.__name__.replace('_', '-')}": draw
    for module in (table, battle, horde, skirmish, campaign)
    for draw in module.DIAGRAMS
}
"""By the name of the file that the Markdown shows."""


def paint_diagram(size: tuple[int, int], name: str) -> pygame.Surface:
    easel = Easel(size)
    DIAGRAMS[name](easel)
    return easel.canvas.surface
