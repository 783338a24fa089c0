"""Paints the rulebook's diagrams again, for readers of the Markdown: python tools/draw_diagrams.py"""

from pathlib import Path

import numpy as np
import pygame

from game.ui.rulebook.diagrams import DIAGRAMS, paint_diagram
from game.ui.rulebook.diagrams.easel import SHAPE, WIDTH

FOLDER = Path(__file__).parent.parent / "docs" / "images" / "rules"
COLOURS = 96


def paletted(image: pygame.Surface) -> pygame.Surface:
    """With few colours, to keep the file small. The box of colours that is most spread is halved next."""
    colours, where, counts = np.unique(
        pygame.surfarray.array3d(image).reshape(-1, 3), axis=0, return_inverse=True, return_counts=True
    )
    boxes = [np.arange(len(colours))]
    while len(boxes) < COLOURS:
        widest = max(range(len(boxes)), key=lambda n: colours[boxes[n]].var(0).sum() * len(boxes[n]) ** 0.5)
        box = boxes.pop(widest)
        channel = colours[box, colours[box].var(0).argmax()]
        boxes += [box[channel <= channel.mean()], box[channel > channel.mean()]]
    numbers = np.empty(len(colours), "u1")
    for number, box in enumerate(boxes):
        numbers[box] = number
    small = pygame.Surface(image.size, depth=8)
    small.set_palette([np.average(colours[box], 0, counts[box]).astype(int).tolist() for box in boxes])
    pygame.surfarray.blit_array(small, numbers[where].reshape(image.size))
    return small


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for name in DIAGRAMS:
        pygame.image.save(
            paletted(paint_diagram((WIDTH, round(WIDTH / SHAPE)), name)), FOLDER / f"{name}.png"
        )
    print(f"Wrote {len(DIAGRAMS)} pictures to {FOLDER}")
