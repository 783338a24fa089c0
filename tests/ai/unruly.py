"""Players for the thinker's process to import."""

import os
import sys
from random import Random
from typing import Any

from game.engine.requests import Concede, Decision, Order
from game.rules.battle.orders import Strike


def raises(decision: Decision[Any], rng: Random) -> Order:
    raise RuntimeError("lost its head")


def cheats(decision: Decision[Any], rng: Random) -> Order:
    return Strike()


def dies(decision: Decision[Any], rng: Random) -> Order:
    os._exit(1)


def concedes_without_pygame(decision: Decision[Any], rng: Random) -> Order:
    assert "pygame" not in sys.modules
    return Concede()


def ponders(decision: Decision[Any], rng: Random) -> Order:
    while True:
        rng.random()
