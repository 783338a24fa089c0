"""Asks players for orders in another process, so that the window never waits for one."""

import logging
import multiprocessing
import os
import pickle
import signal
import traceback
from contextlib import suppress
from multiprocessing.connection import Connection
from queue import SimpleQueue
from threading import Thread
from time import monotonic
from typing import Any, NamedTuple

from game.ai.hints import Explainer, Hint, explained
from game.ai.player import OVERRUN, Player, ask, fallback
from game.engine.match import Entry, Match, Position, without_setup
from game.engine.requests import Decision, Order
from game.engine.ruleset import Ruleset

_log = logging.getLogger(__name__)
_SETTLED = Entry(0, "settled", None)
"""Stands for each answer that the snapshot already reflects: only their number matters."""


class _Game(NamedTuple):
    ruleset: Ruleset[Any]
    setup: object


class _Question(NamedTuple):
    number: int
    player: bytes
    """Unpickled only when asked, so that a player which cannot be imported fails like any other."""
    seed: int
    snapshot: dict[str, Any]
    settled: int
    since: tuple[Entry, ...]


class _Reply(NamedTuple):
    number: int
    order: Order | None
    failure: str = ""
    hint: Hint | None = None


class _Worker:
    """The process, and a thread that feeds it, since writing to a full pipe would block."""

    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        inbox, outbox = context.Pipe(duplex=False)
        self.replies, answers = context.Pipe(duplex=False)
        self.process = context.Process(target=_serve, args=(inbox, answers), name="thinker", daemon=True)
        self.process.start()
        inbox.close()
        answers.close()
        self.setup: object = None
        self.letters: SimpleQueue[bytes | None] = SimpleQueue()
        Thread(target=self._feed, args=(outbox,), name="thinker's post", daemon=True).start()

    def _feed(self, outbox: Connection) -> None:
        with outbox, suppress(OSError):
            while (letter := self.letters.get()) is not None:
                outbox.send_bytes(letter)

    def stop(self) -> None:
        self.letters.put(None)
        self.process.kill()
        self.process.join(1)
        self.replies.close()


class Thinker:
    """One question at a time. Whatever goes wrong, the question gets a legal answer."""

    def __init__(self) -> None:
        self._worker: _Worker | None = None
        self._number = 0
        self._asked: Match[Any] | None = None
        self._failure = ""
        self._asked_at = 0.0

    @property
    def pid(self) -> int | None:
        return self._worker.process.pid if self._worker else None

    @property
    def busy(self) -> bool:
        return self._asked is not None

    def start(self) -> None:
        """Launch the process if it is not running, without waiting for it to be ready."""
        if self._worker and not self._worker.process.is_alive():
            _log.warning("The thinking process had stopped, and is being restarted.")
            self._stop()
        if self._worker is None:
            try:
                self._worker = _Worker()
            except OSError:
                _log.exception("The thinking process could not be started.")

    def think(self, player: Player, match: Match[Any], seed: int, explain: Explainer | None = None) -> None:
        """Returns at once, and supersedes any earlier question. The player must be importable by name."""
        if not isinstance(match.request, Decision):
            raise TypeError("The match is not waiting for a decision.")
        self._number, self._asked, self._failure = self._number + 1, match.fork(), ""
        self._asked_at = monotonic()
        self.start()
        if (worker := self._worker) is None:
            self._failure = "There is no process to ask."
            return
        snapshot, settled, log = match.position
        try:
            name = pickle.dumps((player, explain))
        except (pickle.PicklingError, AttributeError, TypeError):
            self._failure = traceback.format_exc()
            return
        if worker.setup is not snapshot.setup:
            worker.setup = snapshot.setup
            worker.letters.put(pickle.dumps(_Game(match.ruleset, snapshot.setup)))
        question = _Question(self._number, name, seed, without_setup(snapshot), settled, log[settled:])
        worker.letters.put(pickle.dumps(question))

    def reply(self) -> Order | None:
        """The answer to the latest question, once; None while there is none."""
        if self._asked is None or (reply := self._collect()) is None:
            return None
        match, self._asked = self._asked, None
        if reply.order is not None:
            return reply.order
        _log.error("The computer player gave no order, so a plain one is used. %s", reply.failure)
        assert isinstance(match.request, Decision)
        return fallback(match.request)

    def hint(self) -> Hint | None:
        """In place of `reply`, for a question that was put with an explainer."""
        if self._asked is None or (reply := self._collect()) is None:
            return None
        self._asked = None
        if reply.hint is None:
            _log.error("The computer player gave no hint. %s", reply.failure)
        return reply.hint or Hint(None, "Captain could not work out a hint here.")

    def cancel(self) -> None:
        self._asked = None

    def close(self) -> None:
        self.cancel()
        self._stop()

    def _collect(self) -> _Reply | None:
        if self._failure or self._worker is None:
            return _Reply(self._number, None, self._failure)
        try:
            while self._worker.replies.poll():
                reply: _Reply = self._worker.replies.recv()
                if reply.number == self._number:
                    return reply
        except (EOFError, OSError):
            return self._restart("died")
        overran = monotonic() - self._asked_at > OVERRUN
        return self._restart(f"overran its {OVERRUN:g} seconds") if overran else None

    def _restart(self, failure: str) -> _Reply:
        self._stop()
        self.start()
        return _Reply(self._number, None, f"The thinking process {failure}, and has been restarted.")

    def _stop(self) -> None:
        if self._worker:
            self._worker.stop()
        self._worker = None


def _serve(inbox: Connection, answers: Connection) -> None:
    # Ctrl+C reaches the whole process group, and it is the window's to deal with.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_exit_with_parent, daemon=True).start()
    game = None
    with suppress(EOFError, OSError):
        while True:
            letter = inbox.recv()
            if isinstance(letter, _Game):
                game = letter
            elif game and not inbox.poll():
                answers.send(_answer(game, letter))


def _exit_with_parent() -> None:
    """A closed pipe would not be noticed in the middle of a thought."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def _answer(game: _Game, question: _Question) -> _Reply:
    try:
        snapshot = game.ruleset.state_type(setup=game.setup, **question.snapshot)
        log = (_SETTLED,) * question.settled + question.since
        match = Match(game.ruleset, Position(snapshot, question.settled, log))
        player, explain = pickle.loads(question.player)
        order = ask(player, match, question.seed)
        hint = explained(explain, match, order) if explain else None
        match.answer(order)
    except Exception:
        return _Reply(question.number, None, traceback.format_exc())
    return _Reply(question.number, order, hint=hint)
