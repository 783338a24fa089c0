"""The small pictures on the chart, seen from the side. Each stands on its origin, and 20 units are a chit."""

from collections.abc import Callable
from functools import lru_cache

import numpy as np

from game.art.brush import Colour, mix
from game.art.outlines import SIDES, box, curve, flip, mirrored, oval, turn
from game.art.palette import BLOOD_LIGHT, BONE, BRASS, DARK_WOOD, INK, LINEN, PAPER, STRAW, VERMILION
from game.art.pictures.sketch import Sketch, points
from game.art.sculpt import Sprite

VARIANTS = 6
_Rng = np.random.Generator
_TILES, _THATCH, _STONE = "#46506a", "#b98f4c", "#a7a394"


@lru_cache(maxsize=256)
def vignette(name: str, variant: int, chit: int) -> Sprite:
    sketch = Sketch(PAPER)
    _DRAWINGS[name](sketch, np.random.default_rng(variant))
    return sketch.flat(chit / 20, ink=max(0.16, 8 / chit), oversample=4 if chit < 70 else 2)


def _peak(s: Sketch, rng: _Rng, foot: complex, half: float, height: float, green: str) -> None:
    """Malachite at the summit, fading to the ochre of the ground, with folds down its shaded side."""
    lean = rng.uniform(-0.15, 0.15)
    xs = np.array([-1, -0.72, -0.52, -0.38, -0.16, 0, 0.17, 0.34, 0.52, 0.7, 1])
    ys = np.array([0, 0.16, 0.55, 0.52, 0.98, 1.04, 0.92, 0.5, 0.5, 0.18, 0])
    ys[2:4] += rng.uniform(-0.15, 0.12)
    ys[7:9] += rng.uniform(-0.12, 0.2)
    ridge = curve((xs + lean * ys) * half - 1j * ys * height)
    for step, level in enumerate(np.linspace(0, 0.72, 9)):
        band = ridge[ridge.imag <= -level * height]
        tone = mix("#c8b273", green, step / 6)
        s.paint(foot + band, mix(tone, "#2c5f6b", (step - 6) / 5))
    top = ridge[np.argmin(ridge.imag)]
    for shift, reach in ((0.1, 0.75), (-0.3, 0.5), (0.42, 0.55)):
        start = ridge[np.argmin(abs(ridge.real - top.real - shift * half))]
        fall = -start.imag * reach
        fold = (
            start
            + np.array([0, -0.08 + 0.35j, 0.14 + 0.6j, 0.06 + 1j]) * fall
            + np.array([0, 0.1, 0.2, 0.5]) * shift * fall
        )
        s.stroke(foot + fold, (0.6, 0.45, 0.05), mix(green, INK, 0.6))
    s.stroke(
        foot + ridge[6 : np.argmin(ridge.imag)] + 0.7 + 0.5j, (0.1, 0.9, 0.5), mix(green, "#f4eeb4", 0.5)
    )
    s.stroke(foot + ridge, (0.1, 0.6, 0.8, 0.7, 0.1), "#26302a")


def _mountain(s: Sketch, rng: _Rng) -> None:
    side = rng.choice(SIDES)
    _peak(s, rng, side * 5 - 1j, 8.5, rng.uniform(9, 12), "#6d9a86")
    _peak(s, rng, -side * 2 + 0j, 10.5, rng.uniform(13, 17), "#4f8a5c")


def _knoll(s: Sketch, rng: _Rng) -> None:
    _peak(s, rng, 0j, rng.uniform(6, 7.5), rng.uniform(6.5, 9), "#6f9a5c")


def _pine(s: Sketch, rng: _Rng) -> None:
    lean, dark = rng.uniform(-1.2, 1.2), mix("#24493b", "#3b6540", rng.random())
    s.stroke([0, lean - 2.5j, -lean / 2 - 5j, lean / 2 - 8j], (1.3, 0.8), "#6b3d24")
    for at, half in ((-2 - 3.4j, 2.7), (2.1 - 4.6j, 2.7), (-1.2 - 6.2j, 2.5), (0.5 - 8.3j, 2.3)):
        pad = complex(at.real * np.sign(lean) + lean / 3, at.imag)
        s.shape(pad + points("-1.15,0.3 -0.7,-0.55 0,-0.8 0.7,-0.55 1.15,0.3 0,0.35") * half, dark)
        s.dot(pad - 0.3 - 0.8j, 0.62 * half, mix(dark, "#a9cc80", 0.42), 0.22 * half)


def _cedar(s: Sketch, rng: _Rng) -> None:
    dark, tall = mix("#1f4438", "#38684a", rng.random()), rng.uniform(0.9, 1.15)
    s.stroke("0,0 0,-3", 1, "#5a3622")
    for base, half in ((1.6, 3), (4, 2.4), (6.3, 1.7)):
        tier = np.array([-half, -4.4j, half, 0.4j]) - 1j * base * tall
        s.plate(tier, dark)
        s.paint([tier[0] + 0.5 - 0.2j, tier[1] + 0.5j, tier[3] - 0.5 - 0.4j], mix(dark, "#a9cc80", 0.3))


def _broadleaf(*tones: str) -> Callable[[Sketch, _Rng], None]:
    def draw(s: Sketch, rng: _Rng) -> None:
        tone = tones[rng.integers(len(tones))]
        s.stroke("0,0 0.3,-2 0,-4", (1.2, 0.8), DARK_WOOD)
        angles = np.linspace(0, 360, 49)
        crown = turn(angles) * (3.2 + 0.55 * abs(np.sin(np.radians(angles * 3.5 + rng.uniform(0, 180)))))
        s.plate(crown.real + 0.8j * crown.imag - 5j, tone)
        for at in turn(rng.uniform(0, 360, 14)) * rng.uniform(0.5, 2.5, 14):
            s.dot(at - 5j, 0.6, mix(tone, "#fff2c8" if at.real + at.imag < 0.6 else "#5a1e18", 0.38), 0.45)

    return draw


def _paddies(s: Sketch, rng: _Rng) -> None:
    across, down = np.meshgrid(np.linspace(-8, 8, 4), np.linspace(-8, 0, 3), indexing="ij")
    corners = (
        across + 1j * down + rng.uniform(-0.5, 0.5) * (down + 4) + turn(rng.uniform(0, 360, down.shape)) * 0.7
    )
    missing = rng.choice((0, 2)), rng.integers(2)
    for x, y in np.ndindex(3, 2):
        if (x, y) != missing:
            plot = corners[[x, x + 1, x + 1, x], [y, y, y + 1, y + 1]]
            middle, tone = plot.mean(), rng.choice(("#93b262", "#86b29a", "#d9b84e", "#7fa55e"))
            s.paint(middle + (plot - middle) * 1.12, "#e9dfae")
            s.paint(middle + (plot - middle) * 0.9, tone)
            for shoot in (np.array([-1.4, 0, 1.4])[:, None] + np.array([-0.8j, 0.8j])).ravel():
                s.paint(box(middle + shoot, 0.3, 0.7), mix(tone, "#24452c", 0.45))


def _grass(s: Sketch, rng: _Rng) -> None:
    for lean in (-1.5, -0.3, 1.2):
        s.stroke([lean / 3, lean / 2 - 1.3j, lean - 1j * rng.uniform(1.8, 3)], (0.5, 0.1), "#6d7c42")


def _roof(s: Sketch, eaves: complex, half: float, rise: float, colour: Colour) -> None:
    right = curve([0.62 * half - 1j * rise, 0.72 * half - 0.3j * rise, half - 0.25j * rise])[::3]
    s.plate(eaves + mirrored([*right, half - 0.3j * rise, 0.88 * half + 0.15j]), colour)
    s.paint(box(eaves - 0.86j * rise, 1.24 * half, 0.22 * rise), mix(colour, "white", 0.35))


def _house(s: Sketch, foot: complex, half: float, roof: str) -> None:
    s.plate(box(foot - 1.4j, 1.5 * half, 2.8), LINEN if roof == _TILES else "#e9d6a6")
    s.paint(box(foot - 0.9j - 0.2 * half, 0.5 * half, 1.8), DARK_WOOD)
    _roof(s, foot - 2.7j, half, 2.9, roof)


def _hamlet(s: Sketch, rng: _Rng) -> None:
    side = rng.choice(SIDES)
    _house(s, side * 2.4 - 1.6j, 3, _THATCH)
    _house(s, -side * 1.6 + 0j, 3.4, _THATCH)


def _town(s: Sketch, rng: _Rng) -> None:
    with s.at(3.5 - 9j):
        for storey, half in enumerate((4.6, 4, 3.4)):
            s.plate(box(-1.4j - 3.9j * storey, 1.1 * half, 3), VERMILION)
            _roof(s, -2.7j - 3.9j * storey, half, 1.6, _TILES)
        s.cord("0,-12 0,-16", (0.8, 0.3), BRASS)
    for foot, half, roof in (
        (-5 - 9j, 4.4, _TILES),
        (-12 - 5j, 4, _THATCH),
        (10.5 - 6j, 4.2, _TILES),
        (-1 - 4.6j, 5, _TILES),
        (-16 + 0j, 4, _TILES),
        (15.5 + 0j, 4, _THATCH),
        (-7 + 0j, 5, _THATCH),
        (6 + 0j, 5.4, _TILES),
    ):
        _house(s, foot, half, roof)


def _storey(s: Sketch, foot: complex, half: float, height: float, rise: float) -> None:
    s.plate(box(foot - 0.5j * height, 2 * half, height), LINEN)
    for x in np.linspace(-half, half, round(half / 1.2) + 2)[1:-1]:
        s.paint(box(foot + x - 0.45j * height, 0.9, 1.2), INK)
    _roof(s, foot - 1j * height, half + 2.6, rise, _TILES)


def _rampart(s: Sketch, foot: complex, half: float, height: float) -> None:
    batter = curve([half - 1j * height, half + 0.3 - 0.4j * height, half + 0.45 * height])[::3]
    s.plate(foot + mirrored([*batter, half + 0.45 * height]), _STONE)
    for row, y in enumerate(np.arange(0.8, height - 0.3, 1.4)):
        for x in np.arange(-half + 1 + row % 2, half - 0.4, 2.2):
            s.paint(
                box(foot + x - 1j * y, 1.7, 0.9), mix(_STONE, INK if (x + row) % 3 < 1.6 else PAPER, 0.25)
            )


def _castle(s: Sketch, rng: _Rng) -> None:
    s.plate(box(-4j, 34, 2.4), LINEN)
    s.plate(box(-5.5j, 34, 1), _TILES)
    _rampart(s, 0j, 20, 3)
    for side in SIDES:
        _storey(s, 16.5 * side - 3j, 3, 3.4, 1.8)
        _storey(s, 16.5 * side - 8j, 1.9, 2.4, 2.2)
    _rampart(s, 0j, 9.4, 6)
    _storey(s, -6j, 8.4, 4, 2.6)
    _storey(s, -12.4j, 6.2, 3.6, 2.4)
    _storey(s, -18.2j, 4, 3.4, 3.6)
    for at, half in ((-10j, 4), (-16j, 2.8)):
        s.plate(at + points("-1,0 0,-0.85 1,0") * half, _TILES)
        s.paint(at + points("-0.55,-0.06 0,-0.55 0.55,-0.06") * half, LINEN)
    for side in SIDES:
        s.cord(flip(points("3.2,-25.2 4.3,-25.8 3.8,-27.4"), side), (1.3, 1, 0.3), BRASS)


def _sealed_pit(s: Sketch, rng: _Rng) -> None:
    """A cleft in the rocks behind a black gate. It is small enough for the open pit to cover."""
    s.plate(
        "-10.6,-4 -9,-8 -6.4,-7.6 -4.4,-11.4 -1,-10.4 2,-12 4.4,-9 7.4,-9.6 10.6,-4 6,-2 -6,-2", "#85798a"
    )
    s.paint(points("-3,-2.2 -2.4,-6.4 -0.6,-7.4 0.6,-9.8 2.2,-6 3,-2.2"), "#3d1c40")
    for side in SIDES:
        s.stroke([3.6 * side - 8j, 4.2 * side - 1.4j], 1.2, INK)
    s.stroke("-6.6,-9.2 -3,-8.2 3,-8.2 6.6,-9.2", 1.4, INK)
    s.stroke("-5.4,-6 5.4,-6", 0.9, STRAW)


def _open_pit(s: Sketch, rng: _Rng) -> None:
    s.plate(-6.4j + (rim := oval(0, 12.5, 6.4)[::2]) * rng.uniform(0.94, 1.12, len(rim)), "#574a5e")
    s.dot(-6j, 9.6, "#160d1c", 4.4)
    s.dot(-3.8j, 6, "#5c1430", 1.8)
    s.dot(-3.4j, 3, BLOOD_LIGHT, 0.8)
    for x, tall in ((-4.5, 13), (0.4, 20), (5, 15)):
        s.cord(
            x - 5.5j + np.array([0, -2, 2.4, -1.4, 1]) - 1j * np.linspace(0, tall, 5),
            (1.4, 3.4, 2, 0.1),
            "#7d4a96",
        )
    for side in SIDES:
        s.cord(flip(points("10.5,-3 13,-8 10.4,-13.5"), side), (2.2, 1.6, 0.1), BONE)


_DRAWINGS: dict[str, Callable[[Sketch, _Rng], None]] = {
    "mountain": _mountain,
    "knoll": _knoll,
    "pine": _pine,
    "cedar": _cedar,
    "maple": _broadleaf("#c8582e", "#d99a3a", "#b8402a"),
    "sakura": _broadleaf("#f3b9c2", "#f7cfd0"),
    "paddies": _paddies,
    "grass": _grass,
    "hamlet": _hamlet,
    "town": _town,
    "castle": _castle,
    "sealed pit": _sealed_pit,
    "open pit": _open_pit,
}
