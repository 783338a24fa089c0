"""Measures every sound, and can draw them on one sheet or write them as WAV files."""

import argparse
import wave
from pathlib import Path

import numpy as np
import pygame
from numpy.typing import NDArray

from game.art.fonts import font
from game.art.sounds.effects import EFFECTS, sound
from game.art.sounds.measures import decibels, measure
from game.art.sounds.music import music
from game.art.sounds.waves import SAMPLE_RATE, Wave

_NAMES = *EFFECTS, "music"
_COLUMNS, _WIDTH, _LABEL, _WAVE, _SPECTRUM, _GAP = 6, 316, 20, 60, 130, 6
_LOWEST, _RANGE = 40, 70
_HEAT = (0, 0, 8), (60, 15, 110), (185, 55, 85), (250, 140, 10), (252, 255, 190)
_HEADINGS = (
    "seconds",
    "peak dB",
    "RMS dB",
    "LUFS",
    "DC",
    "start",
    "end",
    "centroid",
    "<150 Hz",
    "2-5 kHz",
    ">8 kHz",
)


def _takes(name: str) -> list[NDArray[np.int16]]:
    return [music()] if name == "music" else [sound(name, take) for take in range(EFFECTS[name].takes)]


def _row(samples: Wave) -> list[str]:
    m = measure(samples)
    return [
        f"{m.seconds:.2f}",
        *(f"{level:.1f}" for level in (decibels(m.peak), decibels(m.rms), m.loudness)),
        *(f"{abs(level):.5f}" for level in (m.offset, m.start, m.end)),
        f"{m.centroid:.0f}",
        *(f"{share:.2%}" for share in (m.deep, m.piercing, m.hissing)),
    ]


def _spectrogram(samples: Wave, width: int) -> pygame.Surface:
    """From 40 Hz at the foot to 16 kHz at the head, by octaves, over the 70 dB below its loudest point."""
    size = 512 if len(samples) < 1.5 * SAMPLE_RATE else 2048
    frames = np.lib.stride_tricks.sliding_window_view(np.pad(samples, size // 2), size)
    columns = frames[np.linspace(0, len(samples), width).astype(int)] * np.blackman(size)
    pitches = np.geomspace(SAMPLE_RATE / 2, _LOWEST, _SPECTRUM)
    levels = abs(np.fft.rfft(columns, 4096))[:, (pitches * 4096 / SAMPLE_RATE).astype(int)]
    heat = 1 + 20 * np.log10(levels / levels.max() + 1e-9) / _RANGE
    colours = [
        np.interp(heat, np.linspace(0, 1, len(_HEAT)), channel) for channel in zip(*_HEAT, strict=True)
    ]
    picture = pygame.surfarray.make_surface(np.stack(colours, axis=-1).astype(np.uint8))
    for hertz in 150, 2000, 5000:
        for x in range(0, width, 6):
            picture.set_at((x, int(abs(pitches - hertz).argmin())), "white")
    return picture


def _panel(name: str, samples: Wave, width: int) -> pygame.Surface:
    panel = pygame.Surface((width, _LABEL + _WAVE + _SPECTRUM))
    peak = abs(samples).max()
    words = f"{name}, {len(samples) / SAMPLE_RATE:.2f} s, peak {decibels(peak):.0f} dB"
    panel.blit(font("text", 15).render(words, True, "white"), (2, 0))
    for x, part in enumerate(np.array_split(samples / peak, width)):
        top, bottom = (_LABEL + _WAVE / 2 * (1 - level) for level in (part.max(), part.min()))
        pygame.draw.line(panel, "skyblue", (x, top), (x, bottom))
    panel.blit(_spectrogram(samples, width), (0, _LABEL + _WAVE))
    return panel


def _sheet(sounds: dict[str, Wave]) -> pygame.Surface:
    """The music has two rows to itself: the whole of it, and its opening."""
    effects = [_panel(name, samples, _WIDTH) for name, samples in sounds.items() if name != "music"]
    across, down = _WIDTH + _GAP, _LABEL + _WAVE + _SPECTRUM + _GAP
    rows = [effects[start : start + _COLUMNS] for start in range(0, len(effects), _COLUMNS)]
    if "music" in sounds:
        parts = {"music": sounds["music"], "its opening": sounds["music"][: 30 * SAMPLE_RATE]}
        rows += [[_panel(name, part, _COLUMNS * across - _GAP)] for name, part in parts.items()]
    sheet = pygame.Surface((_COLUMNS * across, len(rows) * down))
    sheet.fill("grey25")
    sheet.blits(
        [(panel, (x * across, y * down)) for y, row in enumerate(rows) for x, panel in enumerate(row)]
    )
    return sheet


def _write(path: Path, samples: NDArray[np.int16]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, SAMPLE_RATE, len(samples), "NONE", ""))
        file.writeframes(samples.tobytes())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--only", nargs="+", choices=_NAMES, default=_NAMES, metavar="NAME", help="these sounds"
    )
    parser.add_argument("--sheet", type=Path, help="a picture of each one's first take, to write")
    parser.add_argument("--wavs", type=Path, help="a folder in which to write every take")
    arguments = parser.parse_args()
    sounds = {name: _takes(name) for name in arguments.only}
    print(" " * 11, *(f"{heading:>8}" for heading in _HEADINGS))
    for name, takes in sounds.items():
        for number, samples in enumerate(takes, 1):
            print(f"{f'{name} {number}':<11}", *(f"{cell:>8}" for cell in _row(samples / 32768)))
            if arguments.wavs:
                _write(arguments.wavs / f"{name}-{number}.wav", samples)
    if arguments.sheet:
        pygame.image.save(_sheet({name: takes[0] / 32768 for name, takes in sounds.items()}), arguments.sheet)


if __name__ == "__main__":
    main()
