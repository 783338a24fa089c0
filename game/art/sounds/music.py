"""One piece for koto alone. Like a danmono, it is a theme and variations that quicken and then settle."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from game.art.sounds import koto
from game.art.sounds.score import Note, read

PEAK = 0.15
"""As a share of full scale."""

_CALL = "5v:2 2+3:2 5 7 8~:2 9:.75 8:.25 7 8 7:.5 6:.5 5~:4"
_ANSWER = "3+4:.5 3+4:.5 8 9^:2 10~:2 9:.75 8:.25 7 6 7:.5 6:.5 5 4:.5 3:.5 3+8:4"
_CLOSE = "8:.75 7:.25 6 5 4^:2 5 7 6:1.5 5:.5 4 3 1+2 5~:4"
_MOVEMENTS = (
    # Seconds to a beat, how hard it is played, and its phrases.
    (0.95, 0.9, (_CALL, _ANSWER, "5 7 8~:2 9:.75 8:.25 7 6^:2 7:3 -", _CLOSE, "-:3")),
    (
        0.8,
        0.9,
        (
            "5+10:2 10 12 13~:2 12:.75 11:.25 10 11 10:.5 9:.5 8 9# 10~:4",
            "7+12:2 11:.75 10:.25 9 8':2 8 7 8:.5 9:.5 8:.5 7:.5 6 7 3+8:4",
            "3+4:.5 3+4:.5 8 7 8 5+6:.5 5+6:.5 10 9# 10 12 11:.5 10:.5 9 8 10v:4",
            _CLOSE,
            "-:3",
        ),
    ),
    (
        0.7,
        1.0,
        (
            "1+2 5:.5 5:.5 7:.5 5:.5 7:.5 8:.5 3+8 8:.5 9:.5 10:.5 9:.5 8:.5 7:.5 8 7:.5 6:.5 5 4 5:4",
            "2+7 7:.5 8:.5 9:.5 8:.5 9#:.5 10:.5 5+10 12:.5 13:.5 12:.5 11:.5 10 11:.75 10:.25 9 8 7 3+8:4",
            "13:.25 13:.25 13:.25 13:.25 13+12+11+10+9+8:2 7 8 10~:2 9:.75 8:.25 7 6^:2 2+7:4",
            "-:3",
        ),
    ),
    (1.05, 0.7, ("10~:3 8:3 9 8 7v:4", "2+7:3 6 5:2 4^:2 5:4", _CALL, "3:2 4 3 2:2 1+2+5:4", "-:5")),
)


def performance() -> tuple[list[Note], float]:
    """Every note, a little uneven in time and touch, and the length of the whole in seconds."""
    chance, played, start = np.random.default_rng(6), [], 0.1
    for beat, force, phrases in _MOVEMENTS:
        for phrase in phrases:
            notes, seconds = read(phrase, beat)
            played += [
                note._replace(
                    at=start + note.at + chance.uniform(-0.008, 0.008),
                    force=note.force * force * chance.uniform(0.9, 1.1),
                )
                for note in notes
            ]
            start += seconds
    return played, start


@cache
def music() -> NDArray[np.int16]:
    """It ends on a rest in which the last chord dies away, so it repeats with no seam."""
    track = koto.played(*performance())
    track *= 32767 * PEAK
    return track.astype(np.int16)
