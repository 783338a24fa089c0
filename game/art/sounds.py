"""Sound effects, synthesised from decaying tones and filtered noise."""

from collections.abc import Callable, Iterable
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

SAMPLE_RATE = 22050

_Wave = NDArray[np.float64]


def _time(seconds: float) -> _Wave:
    return np.arange(round(seconds * SAMPLE_RATE), dtype=float) / SAMPLE_RATE


def _tone(hertz: float, decay: float, bend: float = 0) -> _Wave:
    """A struck note that dies away, starting sharp by the fraction `bend` as a drumskin does."""
    t = _time(decay * 5)
    phase = hertz * (t + bend * 0.03 * (1 - np.exp(-t / 0.03)))
    wave: _Wave = np.sin(2 * np.pi * phase) * np.exp(-t / decay) * (1 - t / t[-1])
    return wave


def _hiss(hertz: float, seconds: float, peak: float = 0.03) -> _Wave:
    """Noise within about an octave of a pitch, loudest at the fraction `peak` of its length."""
    count = round(seconds * SAMPLE_RATE)
    white = np.random.default_rng(round(hertz)).standard_normal(count)
    octaves = np.log2((np.fft.rfftfreq(count, 1 / SAMPLE_RATE) + 1) / hertz)
    band = np.fft.irfft(np.fft.rfft(white) * np.exp(-2 * octaves**2), count)
    wave: _Wave = band / abs(band).max() * np.interp(np.linspace(0, 1, count), (0, peak, 1), (0, 1, 0)) ** 2
    return wave


def _layered(layers: Iterable[tuple[float, _Wave]]) -> _Wave:
    """Mix waves that each start at a given second."""
    placed = [(round(start * SAMPLE_RATE), wave) for start, wave in layers]
    total = np.zeros(max(start + len(wave) for start, wave in placed))
    for start, wave in placed:
        total[start : start + len(wave)] += wave
    return total


def _together(*waves: _Wave) -> _Wave:
    return _layered((0, wave) for wave in waves)


def _knock(hertz: float) -> _Wave:
    return _together(_tone(hertz, 0.014), 0.35 * _tone(hertz * 2.4, 0.007), 0.3 * _hiss(hertz * 1.5, 0.015))


def _refuse() -> _Wave:
    return _layered([(0, _tone(262, 0.03, 0.2)), (0.1, _tone(196, 0.045, 0.2))])


def _drum() -> _Wave:
    return _together(_tone(82, 0.16, 0.7), 0.5 * _tone(151, 0.08, 0.5), 0.35 * _hiss(500, 0.07))


def _march() -> _Wave:
    step = _together(_tone(105, 0.025, 0.5), 0.8 * _hiss(420, 0.11), 0.18 * _hiss(2200, 0.13, 0.2))
    return _layered(
        (beat * 0.19 + lag, step * level) for beat in range(4) for lag, level in ((0, 1), (0.03, 0.5))
    )


def _hooves() -> _Wave:
    beats = ((0, 390), (0.07, 330), (0.15, 440))
    gallop = [(start, _together(_knock(hertz), _tone(110, 0.025))) for start, hertz in beats]
    return _layered((stride * 0.3 + start, hoof) for stride in range(3) for start, hoof in gallop)


def _bow() -> _Wave:
    string = _together(_tone(175, 0.05, 0.3), 0.5 * _tone(352, 0.035, 0.3), 0.25 * _tone(530, 0.02, 0.3))
    return _layered([(0, string), (0.02, 0.45 * _hiss(1900, 0.36, 0.25))])


def _steel() -> _Wave:
    partials = ((1180, 0.09, 1), (1730, 0.07, 0.7), (2460, 0.06, 0.45), (3310, 0.035, 0.25))
    clash = _together(*(level * _tone(hertz, decay) for hertz, decay, level in partials), _hiss(2200, 0.05))
    return _layered([(0, 0.5 * _hiss(1200, 0.09, 0.8)), (0.07, clash)])


def _dice() -> _Wave:
    rng = np.random.default_rng(10)
    starts = np.cumsum(rng.uniform(0.02, 0.07, 10)) - 0.02
    return _layered((start, _knock(rng.uniform(900, 1600)) * 0.85**n) for n, start in enumerate(starts))


def _spell() -> _Wave:
    chimes = [(0.07 * n, _tone(hertz, 0.16)) for n, hertz in enumerate((587, 622, 784, 880, 1175))]
    return _layered([*chimes, (0, 0.6 * _hiss(1400, 0.7, 0.4))])


def _fall() -> _Wave:
    thud = _together(_tone(88, 0.06, 0.6), 0.6 * _hiss(300, 0.16))
    return _layered([(0, thud), (0.05, 0.2 * _knock(700)), (0.11, 0.4 * thud), (0.15, 0.12 * _knock(860))])


def _gong() -> _Wave:
    partials = ((131, 0.55, 1), (133, 0.5, 0.5), (268, 0.4, 0.6), (361, 0.3, 0.4), (547, 0.2, 0.25))
    return _together(
        *(level * _tone(hertz, decay) for hertz, decay, level in partials), 0.4 * _hiss(600, 0.08)
    )


def _stomp() -> _Wave:
    # Small speakers cannot play the lowest note, so the higher ones carry the weight.
    tones = (_tone(52, 0.12, 1.2), 0.6 * _tone(104, 0.07, 0.9), 0.35 * _tone(187, 0.04, 0.6))
    return _together(*tones, 0.7 * _hiss(210, 0.3), 0.15 * _hiss(1100, 0.22, 0.15))


def _skittles() -> _Wave:
    rng = np.random.default_rng(9)
    starts = np.cumsum(rng.uniform(0.02, 0.075, 11))
    bodies = [
        (start, _together(_knock(rng.uniform(380, 820)), 0.6 * _tone(rng.uniform(110, 170), 0.03)) * 0.86**n)
        for n, start in enumerate(starts)
    ]
    return _layered([(0, _together(_tone(120, 0.04, 0.6), 0.7 * _hiss(700, 0.08))), *bodies])


def _whoosh() -> _Wave:
    sweep = ((0, 260, 0.7), (0.06, 520, 1), (0.11, 950, 0.6), (0.18, 380, 0.6))
    return _layered((start, level * _hiss(hertz, 0.3, 0.45)) for start, hertz, level in sweep)


def _crash() -> _Wave:
    rng = np.random.default_rng(4)
    debris = [(0.15 + 0.07 * n, _knock(rng.uniform(300, 900)) * 0.4 * 0.85**n) for n in range(11)]
    rumble = _together(_tone(44, 0.3, 1), _hiss(130, 1.5), 0.6 * _hiss(650, 0.6))
    return _layered([(0, _stomp()), (0, rumble), (0.24, 0.6 * _stomp()), *debris])


# Each recipe, and its peak as a fraction of full scale: the sounds heard most often are the quietest.
_RECIPES: dict[str, tuple[Callable[[], _Wave], float]] = {
    "click": (lambda: _knock(880), 0.25),
    "refuse": (_refuse, 0.35),
    "drum": (_drum, 0.7),
    "march": (_march, 0.35),
    "hooves": (_hooves, 0.4),
    "bow": (_bow, 0.45),
    "steel": (_steel, 0.35),
    "dice": (_dice, 0.35),
    "spell": (_spell, 0.35),
    "fall": (_fall, 0.5),
    "gong": (_gong, 0.6),
    "stomp": (_stomp, 0.6),
    "skittles": (_skittles, 0.45),
    "whoosh": (_whoosh, 0.35),
    "crash": (_crash, 0.75),
}
SOUNDS = tuple(_RECIPES)


@lru_cache(maxsize=len(SOUNDS))
def sound(name: str) -> NDArray[np.int16]:
    """Mono samples at SAMPLE_RATE."""
    recipe, peak = _RECIPES[name]
    wave = recipe()
    # A sound that starts or stops abruptly pops.
    wave *= np.interp(np.arange(len(wave)), (0, 30, len(wave) - 100, len(wave) - 1), (0, 1, 1, 0))
    samples: NDArray[np.int16] = (wave * (32767 * peak / abs(wave).max())).astype(np.int16)
    return samples
