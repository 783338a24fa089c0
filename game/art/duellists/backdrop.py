"""The field where duels are fought: a low sun or the moon, far hills and pampas grass."""

from functools import lru_cache

import numpy as np
import pygame

from game.art.brush import Colour, mix, noise, ramp, spread, tinted, wash
from game.art.emblems import glow
from game.art.outlines import curve
from game.art.sculpt import Model

GROUND_LINE = 0.82
_SKY = ((0, "#2f4058"), (0.16, "#7c8790"), (0.38, "#e2c99a"), (0.6, "#f3d9a0"), (1, "#eeb87a"))
_DISC = np.exp(1j * np.linspace(0, 2 * np.pi, 120))
_HAZE = "#f0dcae"
_NIGHT_SKY = ((0, "#0e1530"), (0.3, "#2a3c68"), (0.6, "#6580a8"), (1, "#8ea4c0"))
# Multiplied over the land. It is kept pale, or a figure in black would be lost against it.
_MOONLIGHT = "#98b4f8"


@lru_cache(maxsize=2)
def duel_backdrop(size: tuple[int, int], night: bool = False) -> pygame.Surface:
    width, height = max(8, size[0]), max(8, size[1])
    rng, scene = np.random.default_rng(4), _sky((width, height), _NIGHT_SKY if night else _SKY)
    if night:
        _moon_and_stars(scene)
    else:
        sun = Model()
        sun.paint(_DISC, "#e98a4e")
        sun.flat(height * 0.24, oversample=2).draw(scene, complex(width / 2, height * 0.47))
    land = pygame.Surface(scene.size, pygame.SRCALPHA) if night else scene
    for level, rise, colour in ((0.58, 0.26, "#9a9fa0"), (0.68, 0.17, "#7d8f88"), (0.77, 0.08, "#66795f")):
        _hills(land, rng, level, rise, colour)
    _ground(land, rng)
    _pampas(land, rng)
    if night:
        land.fill(_MOONLIGHT, special_flags=pygame.BLEND_RGB_MULT)
        scene.blit(land)
    grain = tinted("#4a3820", rng.random((128, 128), "f4") * 0.07)
    scene.blits([(grain, (x, y)) for x in range(0, width, 128) for y in range(0, height, 128)])
    return scene if scene.size == size else pygame.transform.scale(scene, size)


def _moon_and_stars(scene: pygame.Surface) -> None:
    (width, height), rng = scene.size, np.random.default_rng(9)
    for x, y, brightness in rng.random((min(200, 40 * width // height), 3)):
        star = mix("#42548a", "#f4f6ff", brightness)
        pygame.draw.aacircle(scene, star, (x * width, y * height * 0.4), max(1, brightness * height / 300))
    centre, moon = complex(width / 2, height * 0.36), Model()
    glow(height * 0.6, "#cfdcf8", 0.9).draw(scene, centre)
    moon.paint(_DISC, "#f7f3dc")
    for sea, size in ((-0.34 - 0.3j, 0.3), (0.06 - 0.44j, 0.2), (0.36 - 0.08j, 0.24), (-0.4 + 0.2j, 0.18)):
        moon.paint(curve(sea + _DISC[:-1:17] * size * rng.uniform(0.8, 1.4, 7), True), "#ece8d2")
    moon.flat(height * 0.22, oversample=2).draw(scene, centre)


def _sky(size: tuple[int, int], bands: tuple[tuple[float, str], ...]) -> pygame.Surface:
    strip, stops = pygame.Surface((1, size[1]), depth=32), [stop for stop, _ in bands]
    for channel in range(3):
        levels = [pygame.Color(colour)[channel] for _, colour in bands]
        pygame.surfarray.pixels3d(strip)[0, :, channel] = np.interp(np.linspace(0, 1, size[1]), stops, levels)
    return pygame.transform.scale(strip, size)


def _hills(
    scene: pygame.Surface, rng: np.random.Generator, level: float, rise: float, colour: Colour
) -> None:
    """A ridge that dips in the middle, to leave the sun clear, and fades into mist at its foot."""
    width, height = scene.size
    rough = noise(rng, (width, 1), height * 0.45, height * 0.16, height * 0.05)
    sides = abs(np.linspace(-1, 1, width, dtype="f4"))[:, None]
    ridge = (level - rise * (sides * 0.6 + rough * (0.25 + 0.45 * sides))) * height
    top = max(0, int(ridge.min()))
    below = np.arange(top, int(GROUND_LINE * height) + 1, dtype="f4") - ridge
    wash(scene, _HAZE, ramp(below, 0, 1.5), (0, top))
    wash(scene, colour, ramp(below, 0, 1.5) * ramp(below, height * 0.22, 0), (0, top))


def _ground(scene: pygame.Surface, rng: np.random.Generator) -> None:
    top = round(GROUND_LINE * scene.height)
    size = scene.width, scene.height - top
    scene.fill("#b9a866", (0, top, *size))
    streaks = spread(rng.uniform(-1, 1, (9, 14)), size, 0.5)
    wash(scene, "#e3cf8e", ramp(streaks, 0.1, 0.5) * 0.4, (0, top))
    wash(
        scene,
        "#3f4630",
        ramp(np.linspace(0, 1, size[1], dtype="f4") + streaks * 0.15, 0.1, 1.2) * 0.8,
        (0, top),
    )


def _pampas(scene: pygame.Surface, rng: np.random.Generator) -> None:
    """Three clumps, each used several times: tall at the sides, and low where the duellists stand."""
    models = [_clump(rng) for _ in range(3)]
    width, height = scene.size
    far = [model.flat(height * 0.13, oversample=3) for model in models]
    near = [
        model.flat(height * size, oversample=2)
        for model, size in zip(models, (0.55, 0.44, 0.34), strict=True)
    ]
    for n, x in enumerate(rng.uniform(0, width, min(60, 7 * width // height))):
        far[n % 3].draw(scene, complex(x, height * (GROUND_LINE + 0.004)))
    for n, x in enumerate((0.01, 0.07, 0.14, 0.955, 0.9, 0.84)):
        near[n % 3].draw(scene, complex(x * width, height * 1.02))


def _clump(rng: np.random.Generator) -> Model:
    model = Model()
    for reach in rng.uniform(-0.45, 0.55, 16):
        tall = rng.uniform(0.35, 0.7)
        leaf = [reach * 0.15, reach * 0.4 - tall * 1j, reach - tall * 0.85j]
        model.line(leaf, [0.016, 0.014, 0], mix("#2f3d2a", "#7d8348", rng.random()))
    for lean in rng.uniform(-0.2, 0.3, 5):
        tip = lean - 1j * rng.uniform(0.65, 0.92)
        model.line([lean * 0.2, lean * 0.4 + tip.imag * 0.6j, tip], 0.007, "#5d5a34")
        for droop in np.linspace(0, 1, 6):
            plume = tip + np.array([0.04j * droop, 0.04 - 0.12j + 0.1j * droop, 0.17 - 0.13j + 0.2j * droop])
            model.line(curve(plume), [0.004, 0.018, 0], mix("#fff8e4", "#d9bf88", droop * 0.7))
    return model
