"""Colours as they are seen without one kind of cone, and how far apart they then are."""

from functools import lru_cache

import numpy as np
import pygame
from numpy.typing import ArrayLike, NDArray

DEFICIENCIES = {
    "protanopia": [
        [0.152286, 1.052583, -0.204868],
        [0.114503, 0.786281, 0.099216],
        [-0.003882, -0.048116, 1.051998],
    ],
    "deuteranopia": [
        [0.367322, 0.860646, -0.227968],
        [0.280085, 0.672501, 0.047413],
        [-0.011820, 0.042940, 0.968881],
    ],
    "tritanopia": [
        [1.255528, -0.076749, -0.178779],
        [-0.078411, 0.930809, 0.147602],
        [0.004733, 0.691367, 0.303900],
    ],
}
"""Machado, Oliveira and Fernandes (2009), at full severity, for linear RGB."""
_TO_XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])


def _linear(rgb: ArrayLike) -> NDArray[np.float64]:
    shares = np.asarray(rgb, dtype=np.float32) / 255
    return np.where(shares <= 0.04045, shares / 12.92, ((shares + 0.055) / 1.055) ** 2.4)


def seen_with(deficiency: str, rgb: ArrayLike) -> NDArray[np.uint8]:
    """Of any array whose last axis is sRGB."""
    light = np.clip(_linear(rgb) @ np.transpose(DEFICIENCIES[deficiency]), 0, 1)
    shares = np.where(light <= 0.0031308, light * 12.92, 1.055 * light ** (1 / 2.4) - 0.055)
    return np.asarray(np.round(shares * 255), dtype=np.uint8)


def _lab(rgb: ArrayLike) -> NDArray[np.float64]:
    xyz = _linear(rgb) @ _TO_XYZ.T / _TO_XYZ.sum(axis=1)
    x, y, z = np.moveaxis(np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 16 / 116), -1, 0)
    return np.stack([116 * y - 16, 500 * (x - y), 200 * (y - z)], axis=-1)


def distance(a: ArrayLike, b: ArrayLike) -> NDArray[np.float64]:
    """In CIELAB, to the eye that can least tell them. About 2 can just be seen."""
    views = [(a, b), *((seen_with(name, a), seen_with(name, b)) for name in DEFICIENCIES)]
    return np.asarray(
        np.min([np.linalg.norm(_lab(one) - _lab(other), axis=-1) for one, other in views], axis=0)
    )


@lru_cache(256)
def apart(a: str, b: str) -> float:
    return float(distance(pygame.Color(a)[:3], pygame.Color(b)[:3]))
