"""One frame of the interface, drawn in layout units, and the places in it that answer to the mouse and keys.

Screens are drawn afresh each frame from cached images, so there is no widget tree to fall out of step.
"""

from bisect import bisect_right
from collections.abc import Callable, Hashable
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple
from unicodedata import category

import pygame
from pygame import FRect, Rect

from game.art.fonts import Face, Typeface, font
from game.art.lacquer import panel
from game.art.palette import PAPER
from game.art.sculpt import Sprite
from game.ui.kiln import BLANK, Kiln, Paint

SMALLEST_LAYOUT = 1280, 720
Action = Callable[[], object]
Colour = str | tuple[int, int, int]
Picture = Callable[[tuple[int, int]], pygame.Surface]
"""Paints itself at a size in pixels."""


class Travel(NamedTuple):
    """Of a list: the pixels that one notch of the wheel moves it, and whether it has more to show."""

    row: float
    above: bool
    below: bool


class Notch(NamedTuple):
    """Of a slider: where it stands, and how far an arrow key moves it, as shares of its length."""

    along: float = 0
    step: float = 0.05


class Hotspot(NamedTuple):
    rect: Rect
    label: str = ""
    action: Action | None = None
    tip: str = ""
    scroll: Callable[[int], object] | None = None
    unit: int | None = None
    """The unit that pointing here stands for."""
    picture: Picture | None = None
    """Shown in its tip."""
    slide: Callable[[float], object] | None = None
    """Told how far along it the mouse is, from 0 to 1, from a press on it until the release."""
    rule: str = ""
    """Its heading in the rulebook, if its tip would not tell."""
    key: int | None = None
    """The one that is printed on it."""
    travel: Travel | None = None
    notch: Notch = Notch()


class Lettering(NamedTuple):
    """A line of text as it was drawn. `cut` if it had to be shortened."""

    words: str
    rect: Rect
    cut: bool


def printable(words: str) -> str:
    """Joiners and other signs that have no width are left out, and control characters become spaces."""
    if words.isprintable():
        return words
    return "".join(each if each.isprintable() else " " for each in words if category(each) != "Cf")


def _fitting(typeface: Typeface, words: str, width: int, ending: str = "") -> int:
    """How many of the letters fit, short of all of them."""
    return bisect_right(
        range(1, len(words)), width, key=lambda count: typeface.size(words[:count] + ending)[0]
    )


@lru_cache(600)
def lettered(words: str, face: Face, size: int, colour: Colour, width: int) -> tuple[pygame.Surface, bool]:
    """Too long a line is set a little smaller, and only then cut short."""
    words, smallest = printable(words[:400]), round(size * 0.8)
    while size > smallest and font(face, size).size(words)[0] > width:
        size -= 1
    typeface = font(face, size)
    if cut := len(words) > 1 and typeface.size(words)[0] > width:
        words = words[: _fitting(typeface, words[:-1], width, "…")] + "…"
    return typeface.render(words, True, colour), cut


@lru_cache(2000)
def _width(words: str, face: Face, size: int) -> int:
    """The picture is not kept, since most words are measured in one colour and shown in another."""
    return lettered.__wrapped__(words, face, size, PAPER, 10_000)[0].width


@lru_cache(500)
def wrapped(words: str, face: Face, size: int, width: int) -> tuple[str, ...]:
    typeface, lines = font(face, size), []
    for paragraph in words.split("\n"):
        line = ""
        for word in printable(paragraph).split():
            if line and typeface.size(f"{line} {word}")[0] > width:
                lines.append(line)
                line = ""
            line = f"{line} {word}".strip()
            while typeface.size(line)[0] > width and len(line) > 1:
                fits = max(1, _fitting(typeface, line, width))
                lines.append(line[:fits])
                line = line[fits:]
        lines.append(line)
    return tuple(lines)


@lru_cache(32)
def _panel_parts(
    size: tuple[int, int], scale: float
) -> tuple[pygame.Surface, list[tuple[pygame.Surface, tuple[int, int]]]]:
    """An opaque body and strips of shadow, which cost a third of what one translucent image does."""
    image, corner = panel(size, round(scale * 0.8, 2))
    margin, body = round(-corner.real), pygame.Surface(size, depth=32)
    body.blit(image, (-margin, -margin))
    strips = [Rect(0, y, image.width, margin) for y in (0, margin + size[1])]
    strips += [Rect(x, margin, margin, size[1]) for x in (0, margin + size[0])]
    strips = [image.subsurface(strip).get_bounding_rect(8).move(strip.topleft) for strip in strips]
    return body, [(image.subsurface(s).copy(), (s.x - margin, s.y - margin)) for s in strips if s]


@lru_cache(2)
def _shade(size: tuple[int, int]) -> pygame.Surface:
    shade = pygame.Surface(size, pygame.SRCALPHA)
    shade.fill((14, 10, 8, 150))
    return shade


class Canvas:
    def __init__(
        self, surface: pygame.Surface, scale: float, kiln: Kiln, hot: Hotspot | None = None, clock: float = 0
    ) -> None:
        self.surface, self.scale, self.hot, self.clock = surface, scale, hot, clock
        self.area = FRect(0, 0, surface.width / scale, surface.height / scale)
        self.hotspots: list[Hotspot] = []
        self.shortcuts: dict[int, Action] = {}
        self.lettering: list[Lettering] = []
        self.kiln, self.finished = kiln, True
        """It is not finished if a stand-in has been drawn on it."""
        self.enter_is_lent = False
        """To the keyboard's cursor, so that it does not press the button on which it is printed."""

    def part(self) -> "Canvas":
        """One that draws in the same place, and lists its own hotspots and lettering."""
        part = Canvas(self.surface, self.scale, self.kiln, self.hot, self.clock)
        part.enter_is_lent = self.enter_is_lent
        return part

    def px(self, length: float) -> int:
        return max(1, round(length * self.scale))

    def pixels(self, rect: FRect) -> Rect:
        left, top = round(rect.x * self.scale), round(rect.y * self.scale)
        return Rect(left, top, round(rect.right * self.scale) - left, round(rect.bottom * self.scale) - top)

    def width_of(self, words: str, size: float, face: Face = "text") -> float:
        return _width(words, face, self.px(size)) / self.scale

    def text(
        self,
        words: str,
        at: tuple[float, float],
        size: float = 16,
        colour: Colour = PAPER,
        face: Face = "text",
        anchor: str = "midleft",
        width: float = 4000,
    ) -> FRect:
        image, cut = lettered(words, face, self.px(size), colour, self.px(width) + 1)
        rect = image.get_rect(**{anchor: (round(at[0] * self.scale), round(at[1] * self.scale))})
        self.surface.blit(image, rect)
        self.lettering.append(Lettering(words, rect, cut))
        return FRect(rect.x / self.scale, rect.y / self.scale, rect.w / self.scale, rect.h / self.scale)

    def lines(self, words: str, width: float, size: float = 16, face: Face = "text") -> tuple[str, ...]:
        return wrapped(words, face, self.px(size), self.px(width))

    def paragraph(self, words: str, box: FRect, size: float = 16, colour: Colour = PAPER) -> float:
        """As many lines as the box holds. Returns the y below the last."""
        lines, leading = list(self.lines(words, box.w, size)), size * 1.3
        room = max(1, int(box.h / leading + 0.01))
        if len(lines) > room:
            lines[room - 1 :] = [" ".join(lines[room - 1 :])]
        for row, line in enumerate(lines):
            self.text(line, (box.x, box.y + (row + 0.5) * leading), size, colour, width=box.w)
        return box.y + len(lines) * leading

    def box(self, rect: FRect, fill: Colour | None, line: Colour | None = None, radius: float = 4) -> None:
        if fill:
            pygame.draw.rect(self.surface, fill, self.pixels(rect), border_radius=round(radius * self.scale))
        if line:
            pygame.draw.rect(self.surface, line, self.pixels(rect), self.px(1), round(radius * self.scale))

    def stroke(self, points: list[tuple[float, float]], colour: Colour, width: float = 1) -> None:
        scaled = [(x * self.scale, y * self.scale) for x, y in points]
        for start, end in pairwise(scaled):
            pygame.draw.aaline(self.surface, colour, start, end, self.px(width))

    def shape(self, points: list[tuple[float, float]], colour: Colour) -> None:
        scaled = [(x * self.scale, y * self.scale) for x, y in points]
        pygame.draw.polygon(self.surface, colour, scaled)
        pygame.draw.aalines(self.surface, colour, True, scaled)

    def baked(self, paint: Paint, *args: Hashable, like: Hashable = None) -> Sprite:
        """`paint(*args)`, from the kiln. Meanwhile, the last one shown that is `like` it, or else nothing."""
        sprite, ready = self.kiln.picture(paint, args, like)
        self.finished &= ready
        return sprite

    def picture(self, rect: FRect, paint: Paint, *args: Hashable) -> None:
        """Fills a place with `paint(size, *args)`. Meanwhile, the same at another size is stretched."""
        pixels = self.pixels(rect)
        image = self.baked(paint, pixels.size, *args, like=(paint, args)).image
        if image is not BLANK.image:
            self.surface.blit(
                image if image.size == pixels.size else pygame.transform.scale(image, pixels.size), pixels
            )

    def sprite(self, sprite: Sprite, at: tuple[float, float]) -> None:
        sprite.draw(self.surface, complex(*at) * self.scale)

    def panel(self, rect: FRect) -> None:
        self.shadow(rect)
        self.lacquer(rect)

    def shadow(self, rect: FRect) -> None:
        pixels = self.pixels(rect)
        for shadow, (x, y) in _panel_parts(pixels.size, self.scale)[1]:
            self.surface.blit(shadow, (pixels.x + x, pixels.y + y))

    def lacquer(self, rect: FRect) -> None:
        """It also keeps the mouse from whatever is under it."""
        pixels = self.pixels(rect)
        self.surface.blit(_panel_parts(pixels.size, self.scale)[0], pixels)
        self.spot(rect)

    def spot(
        self,
        rect: FRect,
        label: str = "",
        action: Action | None = None,
        tip: str = "",
        scroll: Callable[[int], object] | None = None,
        unit: int | None = None,
        picture: Picture | None = None,
        rule: str = "",
        key: int | None = None,
    ) -> bool:
        """Make a place answer to the mouse. Returns whether the mouse is on it."""
        pixels = self.pixels(rect)
        self.hotspots.append(Hotspot(pixels, label, action, tip, scroll, unit, picture, rule=rule, key=key))
        return self.hot is not None and self.hot.rect == pixels

    def slider(self, rect: FRect, label: str, slide: Callable[[float], object], notch: Notch) -> None:
        self.hotspots.append(Hotspot(self.pixels(rect), label, slide=slide, notch=notch))

    def scroller(self, rect: FRect, scroll: Callable[[int], object], travel: Travel) -> None:
        self.hotspots.append(Hotspot(self.pixels(rect), scroll=scroll, travel=travel))

    def scroller_at(self, position: tuple[int, int]) -> Hotspot | None:
        return next((s for s in reversed(self.hotspots) if s.scroll and s.rect.collidepoint(position)), None)

    def spot_at(self, position: tuple[int, int]) -> Hotspot | None:
        return next((spot for spot in reversed(self.hotspots) if spot.rect.collidepoint(position)), None)

    def veil(self) -> None:
        """Darken all that has been drawn, and put it out of reach."""
        self.surface.blit(_shade(self.surface.size))
        self.hotspots, self.shortcuts, self.lettering = [], {}, []
        self.spot(self.area)


def layout_scale(size: tuple[int, int], percent: int | None) -> float:
    """Pixels to a layout unit: what was asked for (None to suit the window), as far as there is room."""
    room = min(size[0] / SMALLEST_LAYOUT[0], size[1] / SMALLEST_LAYOUT[1])
    return min(room, max(1.0, room * 0.8) if percent is None else percent / 100)
