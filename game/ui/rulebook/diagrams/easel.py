"""What a diagram is drawn on: a strip of table, or of lacquer. Points are in inches from its top left."""

import math
from collections.abc import Collection, Iterable, Sequence
from itertools import count

import pygame
from pygame import FRect

from game.art.fonts import Face
from game.art.livery import Livery, liveries
from game.art.palette import INK, PALE_GOLD, PAPER
from game.art.sculpt import Sprite
from game.content.factions import shipped_factions
from game.table.formations import Block, Formation, Loose, Pose
from game.table.gathering import gather
from game.table.ground import Ground
from game.table.shapes import turn, unit, xy
from game.table.table import Piece, Table
from game.table.terrain import Map, Region, Terrain
from game.ui.canvas import Canvas
from game.ui.kiln import Kiln
from game.ui.play.sheets import Die
from game.ui.play.tray import TUMBLE_SECONDS, draw_die
from game.ui.table import troops
from game.ui.table.camera import Camera
from game.ui.table.sprites import Sprites
from game.ui.table.tableau import Figure, Troop
from game.ui.table.view import View
from game.ui.widgets import WELL

WIDTH, SHAPE = 820, 28 / 11
"""In layout units, and the width over the height."""
YES, NO = "#b8f09a", "#ff6a4a"


def sides(first: str = "crane", second: str = "lion") -> tuple[Livery, Livery]:
    factions = shipped_factions()
    return liveries(factions[first], factions[second])


def block(front: complex, facing: float, files: int, models: int, depth: float = 1) -> Block:
    return Block(Pose.of(front, facing), files, models, 1, depth)


def lone(point: complex, facing: float, radius: float = 0.5) -> Loose:
    return Loose.of([point], facing, radius)


def patch(terrain: Terrain, centre: complex, across: float, down: float) -> Region:
    points = (turn(degrees) for degrees in range(0, 360, 15))
    return Region(terrain, tuple(xy(centre + complex(p.real * across, p.imag * down) / 2) for p in points))


def plot(terrain: Terrain, left: float, top: float, right: float, bottom: float) -> Region:
    return Region(terrain, ((left, top), (right, top), (right, bottom), (left, bottom)))


class Easel:
    ground: Ground

    def __init__(self, size: tuple[int, int]) -> None:
        self.canvas = Canvas(pygame.Surface(size, depth=32), size[0] / WIDTH, Kiln(patient=True))
        self.canvas.surface.fill(WELL)
        self._ids = count()
        self._span(28)

    def _span(self, inches: int) -> Camera:
        """A whole number of pixels to the inch, so a sliver is lost from each edge."""
        camera, surface = Camera(inches, math.ceil(inches / SHAPE)), self.canvas.surface
        camera.clear, camera.levels = surface.get_rect(), [math.ceil(surface.width / inches)]
        camera.ppi = camera.detail
        self.view = View(self.canvas, camera, Sprites(self.canvas.kiln))
        return camera

    def field(self, *regions: Region, inches: int = 28) -> None:
        from game.art.ground import paint_ground

        camera = self._span(inches)
        self.ground = Ground(layout := Map("", inches, int(camera.table.imag), regions, ((), ())))
        self.canvas.surface.blit(paint_ground(layout, camera.detail), self.view.pixel(0j))

    def piece(self, side: int, formation: Formation, giant: bool = False) -> Piece:
        return Piece(next(self._ids), side, "", formation, giant=giant)

    def table(self, *pieces: Piece) -> Table:
        return Table(self.ground, pieces)

    def mob(
        self, side: int, leader: Loose, models: int, *others: Piece, pressing: Piece | None = None
    ) -> Piece:
        piece = self.piece(side, leader)
        crowd = gather(self.table(piece, *others), piece, leader, models, pressing and pressing.formation)
        assert crowd, "a diagram leaves room for its mobs"
        return piece._replace(formation=crowd)

    def troop(
        self, piece: Piece, kind: str, livery: Livery, fallen: Collection[int] = (), led: bool = False
    ) -> Troop:
        formation = piece.formation
        figures = tuple(
            Figure(
                kind,
                False,
                at,
                formation.facing,
                "fallen" if n in fallen else "stand",
                n % 3 - 1,
                led and not n,
            )
            for n, at in enumerate(formation.places)
        )
        return Troop(
            piece.id, livery, formation, figures, standard=led, fighting=True, giant=piece.giant, led=led
        )

    def stand(self, *standing: Troop) -> None:
        troops.draw_troops(self.view, standing)

    def line(self, points: Sequence[complex], colour: str = PAPER, dashed: bool = False) -> None:
        for ink, width in (INK, 5), (colour, 3):
            (self.view.dashes if dashed else self.view.line)(points, ink, width)

    def arrow(self, points: Sequence[complex], colour: str = PALE_GOLD) -> None:
        head = self.view.inches(13)
        shaft = [point for point in points if abs(point - points[-1]) > head]
        way = unit(points[-1] - shaft[-1]) * head
        self.line([*shaft, points[-1] - way * 0.8], colour)
        self.view.solid([points[-1] + way * corner for corner in (0, -1 + 0.55j, -1 - 0.55j)], colour, INK)

    def cross(self, point: complex) -> None:
        for way in 45, 135:
            self.line([point + turn(way) * self.view.inches(reach) for reach in (-9, 9)], NO)

    def label(self, words: str, point: complex, colour: str = PAPER) -> None:
        self.view.label(words, point, colour)

    def write(
        self,
        words: str,
        point: complex,
        size: float = 17,
        colour: str = PAPER,
        face: Face = "text",
        anchor: str = "center",
    ) -> None:
        for row, line in enumerate(words.split("\n")):
            x, y = self.view.layout(point)
            self.canvas.text(line, (x, y + row * size * 1.25), size, colour, face, anchor)

    def title(self, words: str, point: complex, anchor: str = "center") -> None:
        self.write(words, point, 21, PALE_GOLD, "title", anchor)

    def put(self, sprite: Sprite, point: complex) -> None:
        self.view.put(sprite, point)

    def rect(self, centre: complex, across: float, down: float) -> FRect:
        """In layout units."""
        units = 1 / self.view.inches(1)
        return FRect(0, 0, across * units, down * units).move_to(center=self.view.layout(centre))

    def dice(self, dice: Iterable[Die], livery: Livery, first: complex, step: float = 2.2) -> None:
        for place, die in enumerate(dice):
            at = self.view.layout(first + place * step)
            draw_die(self.canvas, die, livery, at, 0.44 * step / self.view.inches(1), TUMBLE_SECONDS, 0)

    def brace(self, start: complex, end: complex, words: str, colour: str = PALE_GOLD) -> None:
        """Under what it gathers."""
        self.view.line([start - 0.3j, start, end, end - 0.3j], colour, 2)
        self.write(words, (start + end) / 2 + 0.7j, 17, colour)
