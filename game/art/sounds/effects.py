"""Every sound effect by name: its recipe, how loud it is, and how often it may be heard."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from game.art.sounds import calls, drums, feet, giants, magic, metal, missiles, wood
from game.art.sounds.measures import loudness
from game.art.sounds.waves import Chance, Wave, faded, layered, mellowed

COMMON_PEAK, GRAND_PEAK = 0.42, 0.62


class Effect(NamedTuple):
    recipe: Callable[[Chance], Wave]
    loudness: float
    """In LUFS. Those heard most often are the quietest."""
    takes: int = 1
    """How many different ones are made, so that repeats do not sound like a machine."""
    gap: float = 0.5
    """The fewest seconds from one to the next."""
    grand: bool = False
    """It marks an occasion, and the common sounds always leave room for it."""


_STRIDE = feet.STRIDE * 0.75
EFFECTS = {
    "click": Effect(wood.click, -38, 3, 0.04),
    "refuse": Effect(wood.refuse, -30, 1, 0.25),
    "card": Effect(wood.card, -35, 3, 0.12),
    "dice": Effect(wood.dice, -29, 4, 0.3),
    "steps": Effect(feet.steps, -34, 4, _STRIDE),
    "march": Effect(feet.march, -30, 4, _STRIDE),
    "hooves": Effect(feet.hooves, -28, 4, _STRIDE),
    "oars": Effect(feet.oars, -30, 2, _STRIDE),
    "fall": Effect(feet.fall, -26, 3, 0.25),
    "bow": Effect(missiles.bow, -26.5, 3, 0.25),
    "volley": Effect(missiles.volley, -25.5, 3, 0.35),
    "rocket": Effect(missiles.rocket, -24, 2, 0.35),
    "thud": Effect(missiles.thud, -34, 3, 0.2),
    "hail": Effect(missiles.hail, -29, 3, 0.3),
    "whoosh": Effect(missiles.whoosh, -29.5, 3, 0.25),
    "steel": Effect(metal.steel, -26, 5, 0.15),
    "melee": Effect(metal.melee, -25, 4, 0.35),
    "clappers": Effect(wood.clappers, -27),
    "spell": Effect(magic.spell, -24, 3),
    "fire": Effect(magic.fire, -24, 2),
    "drum": Effect(drums.drum, -23, 3, 0.25),
    "stomp": Effect(giants.stomp, -23, 4, 0.2),
    "skittles": Effect(giants.skittles, -25, 3, 0.3),
    "cut": Effect(metal.cut, -20, 2, grand=True),
    "taiko": Effect(drums.taiko, -18, 2, 1.5, grand=True),
    "gong": Effect(metal.gong, -20, 1, 1.5, grand=True),
    "crash": Effect(giants.crash, -16, 2, grand=True),
    "conch": Effect(calls.conch, -18, 1, 3, grand=True),
    "victory": Effect(calls.victory, -18, 1, 3, grand=True),
    "defeat": Effect(calls.defeat, -20, 1, 3, grand=True),
}


@cache
def sound(name: str, take: int = 0) -> NDArray[np.int16]:
    """Mono samples at SAMPLE_RATE, the same every time."""
    effect = EFFECTS[name]
    wave = effect.recipe(np.random.default_rng([crc32(name.encode()), take]))
    wave = mellowed(layered([(0.001, wave), (0.1, np.zeros(1))]), 6000)
    peak = abs(wave).max()
    wave = faded(wave[: np.flatnonzero(abs(wave) > peak / 500)[-1]], 0.001, 0.02)
    most = (GRAND_PEAK if effect.grand else COMMON_PEAK) / peak
    gain = min(most, 10 ** ((effect.loudness - loudness(wave)) / 20))
    samples: NDArray[np.int16] = np.rint(wave * gain * 32767).astype(np.int16)
    return samples
