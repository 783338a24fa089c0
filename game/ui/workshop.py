"""A process that makes pictures or sounds for the window."""

import multiprocessing
import os
import signal
import threading
from concurrent.futures import ProcessPoolExecutor
from typing import NamedTuple

import pygame


class Pixels(NamedTuple):
    """A picture on its way between processes, laid out as in a surface so that unpacking is one copy."""

    data: bytes
    size: tuple[int, int]
    opaque: bool


def packed(picture: pygame.Surface) -> Pixels:
    return Pixels(pygame.image.tobytes(picture, "BGRA"), picture.size, not picture.get_masks()[3])


def unpacked(pixels: Pixels) -> pygame.Surface:
    picture = pygame.Surface(pixels.size, 0 if pixels.opaque else pygame.SRCALPHA, 32)
    if pixels.data:
        picture.get_buffer().write(pixels.data)
    return picture


def workshop(niceness: int = 5) -> ProcessPoolExecutor:
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _serve_only_the_parent, (niceness,))


def _serve_only_the_parent(niceness: int) -> None:
    def follow() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    if hasattr(os, "nice"):
        # With few cores it shares one with the window, which must come first.
        os.nice(niceness)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=follow, daemon=True).start()
