"""Gunbai: a samurai miniatures wargame."""

import os

# pytmx imports pygame, whose greeting on standard output would spoil --json.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
# Our matrices are small: more threads only fight the window and the AI for the cores.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
