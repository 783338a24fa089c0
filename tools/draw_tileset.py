"""Draws the tileset that maps are painted with in Tiled: `python tools/draw_tileset.py`."""

import random
from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame
from pygame import Color, Surface, draw

MAPS = Path(__file__).resolve().parent.parent / "maps"
TILE, COLUMNS, OVERSAMPLING = 32, 8, 4
SIZE = TILE * OVERSAMPLING
GRASS, SAND, WATER, INK = "#aab986", "#d3c096", "#4a8197", "#3b3529"
Motif = Callable[[Surface], None]


def shade(colour: str, by: float) -> Color:
    return Color(colour).lerp("white" if by > 0 else "black", abs(by))


def scattered(count: int) -> list[tuple[int, int]]:
    chance = random.Random(count)
    return [(chance.randint(14, SIZE - 14), chance.randint(18, SIZE - 10)) for _ in range(count)]


def tufts(colour: str, count: int, height: int, tile: Surface) -> None:
    for x, y in scattered(count):
        for lean in (-6, 0, 6):
            draw.line(tile, colour, (x + lean / 3, y), (x + lean, y - height), 3)


def dots(colours: tuple[str, ...], count: int, radius: int, tile: Surface) -> None:
    for i, (x, y) in enumerate(scattered(count)):
        draw.circle(tile, shade(colours[i % len(colours)], -0.3), (x + 1, y + 2), radius)
        draw.circle(tile, colours[i % len(colours)], (x, y), radius)


def crowns(colours: tuple[str, ...], tile: Surface) -> None:
    for i, (x, y) in enumerate(((34, 34), (94, 42), (56, 92))):
        colour = colours[i % len(colours)]
        draw.circle(tile, shade(colour, -0.45), (x + 3, y + 4), 31)
        for dx, dy, light in ((10, 10, -0.15), (-11, 9, -0.08), (11, -9, 0), (-9, -10, 0.12), (0, 0, 0.2)):
            draw.circle(tile, shade(colour, light), (x + dx, y + dy), 16)


def pines(tile: Surface) -> None:
    for x, y in ((34, 4), (96, 20), (56, 62)):
        for tier in (2, 1, 0):
            top, half = y + 14 * tier, 16 + 7 * tier
            outline = (x, top), (x + half, top + 32), (x - half, top + 32)
            draw.polygon(tile, shade("#3f7550", -0.2 * tier), outline)


def bamboo(tile: Surface) -> None:
    for i, x in enumerate(range(12, SIZE, 26)):
        draw.line(tile, "#b5cc6a", (x, 0), (x, SIZE), 9)
        for y in range(10 + i % 2 * 20, SIZE, 42):
            draw.line(tile, "#3f6334", (x - 6, y), (x + 6, y), 4)
            draw.line(tile, "#d2e28e", (x, y), (x + 15, y - 13), 4)


def arcs(colour: str, height: int, tile: Surface) -> None:
    for x, y in ((6, 16), (66, 48), (16, 88)):
        draw.arc(tile, colour, (x, y, 56, height), 0.3, 2.8, 4)


def ford(tile: Surface) -> None:
    arcs("#dcecea", 16, tile)
    dots(("#c9c2ae",), 5, 9, tile)


def planks(tile: Surface) -> None:
    for y in range(0, SIZE, 16):
        draw.line(tile, "#7d5636", (0, y), (SIZE, y), 3)


def paddy(tile: Surface) -> None:
    for x in range(22, SIZE - 10, 21):
        for y in range(28, SIZE - 5, 21):
            draw.lines(tile, "#4f7d45", False, ((x - 5, y - 10), (x, y), (x + 5, y - 10)), 3)
    draw.rect(tile, SAND, tile.get_rect(), 5)


def fence(tile: Surface) -> None:
    for y in (50, 76):
        draw.line(tile, "#9c7745", (0, y), (SIZE, y), 9)
    for x in (21, 64, 107):
        draw.line(tile, "#5f4428", (x, 32), (x, 96), 11)


def masonry(colour: str, top: int, bottom: int, tile: Surface) -> None:
    for row, y in enumerate(range(top, bottom, 32)):
        for x in range(-32 * (row % 2), SIZE, 64):
            draw.rect(tile, shade(colour, -0.45), (x, y, 64, 32))
            draw.rect(tile, shade(colour, 0.1 * (row % 2)), (x + 2, y + 2, 60, 28), border_radius=7)


def crags(tile: Surface) -> None:
    for x, y in ((38, 4), (92, 34), (42, 62)):
        draw.polygon(tile, "#a9a497", ((x, y), (x - 36, y + 60), (x + 6, y + 60)))
        draw.polygon(tile, "#55524b", ((x, y), (x + 34, y + 60), (x + 6, y + 60)))


def roof(colour: str, ridge: str, tile: Surface) -> None:
    draw.rect(tile, shade(colour, 0.12), (0, 0, SIZE, SIZE / 2))
    for x in range(8, SIZE, 16):
        draw.line(tile, shade(colour, -0.25), (x, 0), (x, SIZE), 3)
    draw.line(tile, ridge, (0, SIZE / 2), (SIZE, SIZE / 2), 12)
    draw.rect(tile, INK, tile.get_rect(), 3)


TILES: list[tuple[str, str, str, Motif]] = [
    ("open", "", GRASS, partial(tufts, "#98a974", 3, 10)),
    ("open", "flowers", GRASS, partial(dots, ("#f6efdc", "#e9a6b4", "#ecc95c"), 11, 5)),
    ("open", "yard", "#ded2b0", partial(dots, ("#d0c29c",), 7, 2)),
    ("road", "", "#c9ae80", partial(dots, ("#bda070",), 6, 4)),
    ("hill", "", "#86a468", partial(arcs, "#5d7d4a", 44)),
    ("water", "", WATER, partial(arcs, "#a8cbd3", 16)),
    ("ford", "", "#86b4b6", ford),
    ("bridge", "", "#b3824f", planks),
    ("woods", "", "#5b7a4b", partial(crowns, ("#4f8a50", "#c9763a", "#6c9a4c"))),
    ("woods", "pine", "#6d8a58", pines),
    ("woods", "maple", "#77804c", partial(crowns, ("#c4502f", "#dba441", "#d17436"))),
    ("woods", "bamboo", "#63884a", bamboo),
    ("woods", "sakura", "#85996a", partial(crowns, ("#e8aabb", "#f0c4cf"))),
    ("cliff", "", "#7b776c", crags),
    ("fence", "", GRASS, fence),
    ("fence", "wall", GRASS, partial(masonry, "#b4b0a2", 32, 96)),
    ("rough", "", "#a5a06c", partial(tufts, "#6f6f42", 9, 16)),
    ("rough", "paddy", "#92b8a4", paddy),
    ("rough", "marsh", "#7d9c86", partial(tufts, "#46603c", 8, 26)),
    ("rough", "rubble", "#b0a688", partial(dots, ("#98948a", "#bfbaac"), 10, 10)),
    ("building", "", "#8d7358", partial(roof, "#8d7358", INK)),
    ("building", "thatch", "#b08f55", partial(roof, "#b08f55", "#5f4428")),
    ("building", "tiled", "#616a7a", partial(roof, "#616a7a", "#2f343e")),
    ("building", "shrine", "#b8432f", partial(roof, "#b8432f", "#e2b84e")),
]


def sheet() -> Surface:
    image = Surface((COLUMNS * TILE, len(TILES) // COLUMNS * TILE))
    for i, (_, _, ground, motif) in enumerate(TILES):
        tile = Surface((SIZE, SIZE), depth=32)
        tile.fill(ground)
        motif(tile)
        image.blit(
            pygame.transform.smoothscale(tile, (TILE, TILE)), (i % COLUMNS * TILE, i // COLUMNS * TILE)
        )
    return image


def tile_entry(number: int, terrain: str, style: str) -> str:
    properties = {"style": style, "terrain": terrain}
    rows = "".join(f'   <property name="{k}" value="{v}"/>\n' for k, v in properties.items() if v)
    return f' <tile id="{number}">\n  <properties>\n{rows}  </properties>\n </tile>\n'


def tileset(name: str, image: Surface, entries: str) -> str:
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<tileset version="1.8" name="{name}" tilewidth="{TILE}" tileheight="{TILE}" '
        f'tilecount="{len(TILES)}" columns="{COLUMNS}">\n'
        f' <image source="gunbai-terrain.png" width="{image.width}" height="{image.height}"/>\n'
        f"{entries}</tileset>\n"
    )


def main() -> None:
    image = sheet()
    pygame.image.save(image, MAPS / "gunbai-terrain.png")
    entries = "".join(tile_entry(i, terrain, style) for i, (terrain, style, _, _) in enumerate(TILES))
    (MAPS / "gunbai-terrain.tsx").write_text(tileset("Terrain", image, entries), "utf-8")
    (MAPS / "gunbai-sketch.tsx").write_text(tileset("Sketch (decoration only)", image, ""), "utf-8")


if __name__ == "__main__":
    main()
