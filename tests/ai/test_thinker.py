import subprocess
import sys
import time
from collections.abc import Iterator
from itertools import islice
from typing import Any

import pytest

from game.ai.battle.captain import captain
from game.ai.player import Player, ask, at_random
from game.ai.thinker import Thinker
from game.engine.match import Match
from game.engine.requests import Concede, Order, Pass
from game.modes.registry import open_scenario
from tests.ai import unruly
from tests.ai.playing import orders
from tests.support.battles import Game, unit

PATIENCE = 60


@pytest.fixture(scope="module")
def thinker() -> Iterator[Thinker]:
    thinker = Thinker()
    yield thinker
    thinker.close()


def skirmish() -> Match[Any]:
    return Game([unit("samurai", 24, 22)], [unit("goblins", 24, 18)]).match


def reply(thinker: Thinker) -> Order:
    deadline = time.monotonic() + PATIENCE
    while (order := thinker.reply()) is None:
        assert time.monotonic() < deadline, "The thinker never answered."
        time.sleep(0.002)
    return order


def test_answers_as_the_player_would_in_one_process(thinker: Thinker) -> None:
    thinker.start()
    pid = thinker.pid
    mode, setup = open_scenario("battle/open-field")
    match = Match.begin(mode.ruleset, setup)
    for _ in islice(orders(match, (at_random, at_random)), 0, 40, 5):
        for player in (captain, at_random):
            thinker.think(player, match, 7)
            assert reply(thinker) == ask(player, match, 7)
    assert thinker.pid == pid


def test_only_the_latest_question_is_answered_and_only_once(thinker: Thinker) -> None:
    thinker.think(captain, skirmish(), 1)
    thinker.think(unruly.concedes_without_pygame, skirmish(), 1)
    assert reply(thinker) == Concede()
    assert thinker.reply() is None


def test_a_cancelled_question_is_never_answered(thinker: Thinker) -> None:
    thinker.think(unruly.concedes_without_pygame, skirmish(), 1)
    thinker.cancel()
    assert thinker.reply() is None
    thinker.think(captain, skirmish(), 1)
    assert reply(thinker) == ask(captain, skirmish(), 1)


@pytest.mark.unruly
@pytest.mark.parametrize(
    ("player", "logged"),
    [
        (unruly.raises, "lost its head"),
        (unruly.cheats, "Refusal"),
        (unruly.dies, "died"),
        (lambda *_: 0, "pickle"),
    ],
)
def test_a_failure_is_logged_and_answered_legally(
    thinker: Thinker, caplog: pytest.LogCaptureFixture, player: Player, logged: str
) -> None:
    thinker.think(player, match := skirmish(), 1)
    assert reply(thinker) == Pass()
    assert logged in caplog.text
    thinker.think(captain, match, 1)
    assert reply(thinker) == ask(captain, match, 1)


@pytest.mark.unruly
def test_an_overrun_is_logged_and_answered_legally(thinker, caplog, monkeypatch):
    with monkeypatch.context() as hurried:
        hurried.setattr("game.ai.thinker.OVERRUN", 0.05)
        thinker.think(unruly.ponders, match := skirmish(), 1)
        assert reply(thinker) == Pass()
    assert "overran" in caplog.text
    thinker.think(captain, match, 1)
    assert reply(thinker) == ask(captain, match, 1)


def test_the_process_ends_with_its_parent() -> None:
    script = (
        "import os, game.ai.thinker as t; k = t.Thinker(); k.start(); print(k.pid, flush=True); os._exit(0)"
    )
    # The worker inherits the pipe, so this returns only once it has gone too.
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=PATIENCE, check=True)
    assert int(done.stdout) > 0
    assert done.stderr == b""
