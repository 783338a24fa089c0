"""How a battle begins and ends."""

import numpy as np

from game.art.sounds import koto
from game.art.sounds.drums import GREAT, MIDDLE, stroke
from game.art.sounds.metal import bell
from game.art.sounds.score import read
from game.art.sounds.waves import Chance, Wave, clock, echoing, faded, layered, noise, sweep, together


def conch(chance: Chance) -> Wave:
    """A horagai: the lips scoop up to the low note, break to the one above, and sag as the breath goes."""
    seconds = 2.3
    t = clock(seconds)
    pitch = np.interp(t, (0, 0.16, 0.72, 0.8, 1.95, seconds), (188, 220, 221, 293.7, 294.5, 252))
    breath = np.interp(t, (0, 0.2, 0.66, 0.76, 0.95, 1.7, seconds), (0.2, 0.75, 0.8, 0.45, 1, 0.9, 0.2))
    phase = sweep(pitch * (1 + 0.004 * noise(chance, 7, seconds)))
    # As with any horn, the harder it is blown the brighter it is.
    overtones = 1, 0.9, 0.55, 0.3, 0.16, 0.08, 0.04
    tone = together(
        *(level * breath ** (1 + 0.6 * n) * np.sin((n + 1) * phase) for n, level in enumerate(overtones))
    )
    air = 0.06 * breath * noise(chance, 900, seconds) * (1 + np.sin(phase))
    return echoing(faded(tone + air, 0.08, 0.3), 1.8, 0.3)


def _on_the_koto(phrase: str, beat: float) -> tuple[Wave, float]:
    """With the second at which its last chord begins."""
    notes, seconds = read(phrase, beat)
    return koto.played(notes, seconds + 3).astype(float), notes[-1].at


def victory(chance: Chance) -> Wave:
    """Upwards, by the open fourths and fifths alone."""
    tune, ends = _on_the_koto("5:.5 7:.5 8:.5 10 8:.5 10:.5 12:.5 5+8+13+10~:2", 0.3)
    beats = (
        (0, GREAT, 0.35),
        (ends - 0.39, MIDDLE, 0.2),
        (ends - 0.24, MIDDLE, 0.25),
        (ends - 0.08, GREAT, 0.45),
    )
    return layered([(0, tune), *((at, level * stroke(chance, hertz)) for at, hertz, level in beats)])


def defeat(chance: Chance) -> Wave:
    """Downwards, by the semitones."""
    tune, ends = _on_the_koto("9 8 6:1.5 2+5v:2", 0.42)
    return layered([(0, tune), (ends, 0.09 * bell(chance, 146.8, 0.7))])
