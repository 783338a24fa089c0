"""Reads the koto's tablature.

A phrase is words between spaces. A word is a string's number, any sign from `BENDS`, and after a colon its
length in beats if that is not 1: `9^:2`. Strings joined by `+` are swept in that order, and `-` rests.
"""

from collections.abc import Iterator
from typing import NamedTuple

_SWEEP = 0.028
"""Seconds from one string of a chord to the next."""


class Note(NamedTuple):
    at: float
    string: int
    bend: str
    force: float


def _words(phrase: str) -> Iterator[tuple[str, float]]:
    for word in phrase.split():
        strings, _, beats = word.partition(":")
        yield strings, float(beats or 1)


def read(phrase: str, beat: float) -> tuple[list[Note], float]:
    """Its notes, and its length in seconds. It swells in the middle and slows at the end."""
    notes, at, done, length = [], 0.0, 0.0, sum(beats for _, beats in _words(phrase))
    for strings, beats in _words(phrase):
        share, chord = done / length, [] if strings == "-" else strings.split("+")
        force = (0.75 + share * (1 - share)) * min(1, 0.55 + 0.45 * beats) / max(1, len(chord)) ** 0.5
        for index, word in enumerate(chord):
            bend = word.lstrip("0123456789")
            notes.append(Note(at + index * _SWEEP, int(word.removesuffix(bend)), bend, force))
        at, done = at + beats * beat * (1 + 0.15 * share**4), done + beats
    return notes, at
