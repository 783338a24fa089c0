"""Gunbai: a samurai miniatures wargame."""

import os

# pytmx imports pygame, whose greeting on standard output would spoil --json.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
