"""The faces of the field, naval, magic and siege dice."""

from functools import lru_cache

import numpy as np
import pygame

from game.art.brush import Colour, blur, mix, ramp, tinted
from game.art.campaign.icons import icon
from game.art.livery import as_hex
from game.art.outlines import Points, oval
from game.art.palette import INK, LACQUER, PALE_GOLD, PAPER, VERMILION
from game.art.sculpt import Model, Sprite, centred
from game.rules.campaign.icons import DICE, Die, Face, Icon, Verdict

_BODIES: dict[Die, str] = {"field": "#f8f0da", "naval": "#b4dcea", "magic": "#dcc6f4", "siege": "#e6bd80"}
_DIM, _HALO = "#3a322c", "#ffc93c"
# Where one, two or three icons lie, and their size, on a face that runs from -1 to 1.
_ALONE = {1: ((0j,), 1.3), 2: ((-0.38 - 0.36j, 0.38 + 0.36j), 0.88)}
_OVER_A_BAND = {
    1: ((-0.32j,), 0.96),
    2: ((-0.42 - 0.32j, 0.42 - 0.32j), 0.76),
    3: ((-0.56 - 0.17j, -0.02 - 0.52j, 0.53 - 0.17j), 0.62),
}


@lru_cache(maxsize=256)
def die_face(die: Die, number: int, size: int, verdict: Verdict | None = None, spin: float = 0) -> Sprite:
    """Face 1 to 6, about its middle: plain, or with its entry of `verdicts()` lit, dim or backfiring.

    What hits is in ink, and what stops it is on a dark band, which turns red when it does.
    """
    face, half = DICE[die][number - 1], max(4, size) / 2
    body: Colour = _BODIES[die]
    ink = INK
    if verdict and verdict.backfires:
        body, ink = VERMILION, PAPER
    elif verdict and not verdict.hit:
        body = mix(body, _DIM, 0.58)
    stopper = face.unless or (verdict.stopped_by if verdict else None)
    stopped = bool(verdict and verdict.stopped_by)
    image = pygame.Surface((2 * round(1.3 * half),) * 2, pygame.SRCALPHA)
    middle = complex(*image.size) / 2
    _cube(body, (VERMILION if stopped else mix(body, LACQUER, 0.85)) if stopper else None, half).draw(
        image, middle
    )
    shown = _shown(face)
    if shown:
        places, side = (_OVER_A_BAND if stopper else _ALONE)[len(shown)]
        for each, place in zip(shown, places, strict=True):
            idle = verdict and (verdict.hit or verdict.backfires) and not _acts(each, verdict)
            colour = as_hex(mix(ink, body, 0.55)) if idle else ink
            icon(each, round(side * half), colour).draw(image, middle + place * half)
    if stopper:
        colour = PAPER if stopped else as_hex(mix(body, PAPER, 0.15))
        icon(stopper, round(0.6 * half), colour).draw(image, middle + 0.58j * half)
    if verdict and verdict.hit:
        image = _haloed(image, half)
    return centred(pygame.transform.rotozoom(image, -spin, 1) if spin else image)


def _shown(face: Face) -> tuple[Icon, ...]:
    return (*face.strikes, Icon.SKULL) if face.skull else face.strikes


def _acts(shown: Icon, verdict: Verdict) -> bool:
    return verdict.backfires if shown is Icon.SKULL else shown is verdict.by


def _square(centre: complex, half: float) -> Points:
    corner = oval(0.76 + 0.76j, 0.24, None, 0, 90)[::3] * half
    outline: Points = centre + np.concatenate([corner * 1j**quarter for quarter in range(4)])
    return outline


def _cube(body: Colour, band: Colour | None, half: float) -> Sprite:
    model = Model()
    model.solid(_square(0, 0.98), mix(body, INK, 0.38), 0)
    model.paint(_square(-0.035 - 0.035j, 0.93), mix(body, "white", 0.3))
    top = _square(-0.01 - 0.01j, 0.91)
    model.paint(top, body)
    if band:
        model.paint(top.real + 1j * np.maximum(top.imag, 0.24), band)
    return model.flat(half, ink=max(0.015, 0.4 / half), oversample=4)


def _haloed(die: pygame.Surface, half: float) -> pygame.Surface:
    spill = blur(pygame.surfarray.array_alpha(die) / np.float32(255), 0.12 * half)
    image = tinted(_HALO, ramp(blur(spill, 0.05 * half), 0, 0.4))
    image.blit(tinted(PALE_GOLD, ramp(spill, 0.25, 0.4)))
    image.blit(die)
    return image
