"""What must hold in any game of any ruleset. The test suite and the soak both play through these."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from random import Random
from typing import Any

from game.ai.player import ask, at_random
from game.engine.dice import SeededDice
from game.engine.errors import Refusal
from game.engine.match import Match, Watcher
from game.engine.requests import Answer, Decision, Event, Order, Roll
from game.engine.ruleset import Ruleset
from game.engine.saves import Save, read_save, write_save
from game.rules.campaign.events import TurnBegan
from game.rules.campaign.ruleset import CAMPAIGN
from game.rules.house_rules import HouseRules
from game.table.formations import Formation
from tests.support.survey import Footprint, closed_ground, crowds_itself, footprint

MOST_REQUESTS = 20_000


class Nonsense(Order, frozen=True):
    """An order that no ruleset knows."""


class BasesStayApart:
    """A watcher. It looks at any state that has a `table`, and at each piece that has changed."""

    def __init__(self) -> None:
        self._seen: dict[int, Formation] = {}
        self._closed: Footprint | None = None

    def __call__(self, event: Event, state: Any) -> None:
        if (table := getattr(state, "table", None)) is None:
            return
        self._closed = self._closed or closed_ground(table.ground.map)
        for piece in table.pieces.values():
            if self._seen.get(piece.id) is not piece.formation:
                self._seen[piece.id], own = piece.formation, footprint(piece.formation)
                assert not own.cuts(self._closed), f"{piece} is on closed ground after {event}"
                assert not crowds_itself(piece.formation), f"{piece} overlaps itself after {event}"
                for other in table.pieces.values():
                    cut = other is not piece and own.cuts(footprint(other.formation))
                    assert not cut, f"{piece} overlaps {other} after {event}"


def chits_stay_lawful(event: Event, state: Any) -> None:
    """A watcher. As each turn of a war begins, it must be one that a save could hold."""
    if isinstance(event, TurnBegan):
        CAMPAIGN.vet(state)


def watchers() -> list[Watcher[Any]]:
    return [BasesStayApart(), chits_stay_lawful]


def varied(rules: HouseRules, rng: Random) -> HouseRules:
    for rule in rules.catalogue():
        rules = rules.changed(rule.id, rng.choice(rule.values))
    return rules


def random_play(
    ruleset: Ruleset[Any],
    setup: Any,
    seed: int,
    watchers: Sequence[Watcher[Any]] = (),
    player: Callable[[Decision[Any], Random], Order] = at_random,
) -> Iterator[tuple[Match[Any], Answer | None]]:
    """Yields the match with the answer that it is about to be given, and at last with None."""

    def watch(event: Event, state: Any) -> None:
        for watcher in watchers:
            watcher(event, state)

    match, dice = Match.begin(ruleset, setup, watch), SeededDice(seed)
    while (request := match.request) is not None:
        assert len(match.log) < MOST_REQUESTS, "The game does not end."
        answer = dice.roll(request) if isinstance(request, Roll) else ask(player, match, seed)
        yield match, answer
        match.answer(answer)
    yield match, None


def _asked(match: Match[Any]) -> object:
    request = match.request
    return (request.side, request.kind) if isinstance(request, Decision) else request


def _check_twin(twin: Match[Any], match: Match[Any], answer: Answer | None) -> None:
    before = match.digest()
    assert (twin.digest(), _asked(twin), twin.log) == (before, _asked(match), match.log)
    assert (twin.child and twin.child.digest()) == (match.child and match.child.digest())
    if answer is not None:
        twin.answer(answer)
        assert match.digest() == before, "Playing on in a twin changed its parent."


def check_fork(match: Match[Any], answer: Answer | None) -> None:
    _check_twin(match.fork(), match, answer)


def _saved(match: Match[Any], path: Path) -> Save:
    write_save(path, match, ("random", "random"))
    return read_save(path, {each.ruleset.id: each.ruleset for each in (match, match.child) if each})


def check_save(match: Match[Any], answer: Answer | None, path: Path) -> None:
    twin, warning = _saved(match, path).resume()
    assert warning is None, warning
    _check_twin(twin, match, answer)


def check_replay(match: Match[Any], path: Path) -> None:
    _saved(match, path).verify()


def check_refusals(match: Match[Any], rng: Random) -> None:
    """Wrong answers are tried, and so are orders from earlier in the game, which mostly no longer fit."""
    request, before = match.request, (match.digest(), match.position, match.undoable)
    earlier = [entry.answer for entry in rng.sample(match.log, min(6, len(match.log)))]
    stale = [o for o in earlier if isinstance(o, Order)]
    if isinstance(request, Decision):
        stale = [order for order in stale if not request.allows(order)]
    for wrong in (Nonsense(), (0,), *stale):
        try:
            match.answer(wrong)
        except Refusal as refusal:
            assert str(refusal).endswith("."), f"'{refusal}' is not a sentence."
        else:
            raise AssertionError(f"{wrong} was accepted.")
    assert (match.digest(), match.position, match.undoable) == before
    assert match.request is request


def check_candidates(match: Match[Any], rng: Random, most: int = 60) -> None:
    if isinstance(decision := match.request, Decision):
        before, candidates = match.digest(), list(islice(decision.candidates(), most))
        assert candidates, f"'{decision.kind}' offers nothing."
        for order in (*candidates, *(decision.sample(rng) for _ in range(3))):
            assert (reason := decision.refusal(order)) is None, f"{order}: {reason}"
        assert match.digest() == before, "Proposing orders changed the position."
