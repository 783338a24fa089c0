"""No order, however malformed, gets anything but a refusal or a legal move."""

import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from game.engine.errors import Refusal
from game.engine.saves import write_save
from game.rules.battle import orders
from game.rules.battle.orders import Accept, Cast, Challenge, Deploy, Join, March, Rally, Reform, Shoot, Walk
from game.rules.goals import Breakthrough
from game.table.marching import Leg
from tests.support.battles import Game, area, match_at, position, unit
from tests.support.conformance import BasesStayApart

NAN, INF = math.nan, math.inf
JUNK = (
    NAN,
    INF,
    -INF,
    1e308,
    10**400,
    -1,
    99,
    0.5,
    1.0,
    5e-324,
    True,
    None,
    "0",
    (),
    (NAN, NAN),
    (1e9, 1),
    [0],
)


def busy(phase):
    spells = "heaving-ground", "unravel", "swift-current"
    attacker = [
        *(unit("samurai-archers", 24, 30), unit("shugenja", 20, 30, spells=spells), unit("samurai", 4, 5)),
        *(unit("general", leads=2), unit("ronin", 40, 30, fleeing=True), unit("scouts", 30, 30, downed=(0,))),
    ]
    defender = [
        unit("goblins", 24, 15),
        unit("ronin", 4, 5),
        unit("champion", leads=7),
        unit("general", 6, 5.5),
    ]
    terms = {"terrain": [area("water", 10, 20, 14, 24)], "goals": [Breakthrough(0, 10)], "round": 3}
    if phase == "deployment":
        attacker[:2] = unit("samurai-archers"), unit("shugenja", spells=spells)
    return match_at(position(attacker, defender, phase=phase, **terms))


def requests():
    yield from map(busy, ("deployment", "air", "water", "fire", "void", "reserve"))
    for phase, answers in (
        ("void", [Challenge(3, 8)]),
        ("void", [Challenge(3, 8), Accept(), (1,) * 5, (1,) * 6]),
        ("void", [Cast(1, "swift-current", 0), (9,) * 5]),
        ("reserve", [Rally(4), (8,)]),
    ):
        match = busy(phase)
        for answer in answers:
            match.answer(answer)
        yield match


MATCHES = list(requests())


def answer_or_refuse(match, order):
    twin = match.fork()
    twin.watcher = BasesStayApart()
    try:
        twin.answer(order)
    except Refusal:
        assert twin.position == match.position
    else:
        assert twin.fork().digest() == twin.digest()


@pytest.mark.parametrize("match", MATCHES, ids=lambda match: match.request.kind)
def test_a_legal_order_with_any_one_field_spoilt_never_crashes(match):
    legal = {type(order): order for order, _ in zip(match.request.candidates(), range(300), strict=False)}
    for order in legal.values():
        for field in order.__struct_fields__:
            for junk in JUNK:
                answer_or_refuse(match, replace(order, **{field: junk}))


numbers = st.one_of(st.floats(), st.floats(-40, 40), st.sampled_from([0, 5e-324, 1e-9, 20, 24, 30]))
ids, points = st.integers(-1, 10), st.tuples(numbers, numbers)
FIELDS = {
    **dict.fromkeys(("unit", "target", "host", "die", "files"), ids),
    "ends": st.none() | ids,
    "facing": numbers,
    "point": points,
    "path": st.lists(points, max_size=3).map(tuple),
    "legs": st.lists(st.builds(Leg, numbers, numbers), max_size=3).map(tuple),
    "spell": st.sampled_from(["heaving-ground", "unravel", "swift-current", ""]),
}


@settings(max_examples=150)
@given(st.one_of([st.builds(kind, *(FIELDS[f] for f in kind.__struct_fields__)) for kind in orders.ORDERS]))
def test_any_order_at_any_decision_is_carried_out_or_refused(order):
    for match in MATCHES:
        answer_or_refuse(match, order)


@pytest.mark.parametrize("bad", [NAN, INF, -INF, 1e300])
@pytest.mark.parametrize(
    ("phase", "order"),
    [
        ("deployment", lambda bad: Deploy(0, (bad, 30), 0, 3)),
        ("deployment", lambda bad: Deploy(0, (24, 30), bad, 3)),
        ("air", lambda bad: Shoot(0, bad)),
        ("water", lambda bad: March(0, (Leg(bad, 1),))),
        ("water", lambda bad: March(0, (Leg(0, bad),))),
        ("water", lambda bad: Reform(0, bad, 3)),
        ("water", lambda bad: Walk(1, ((20, bad),))),
        ("water", lambda bad: Join(1, 0, ((bad, bad),))),
        ("void", lambda bad: Cast(1, "heaving-ground", point=(bad, 20))),
    ],
)
def test_a_number_that_is_not_finite_or_is_huge_is_refused(phase, order, bad):
    with pytest.raises(Refusal):
        busy(phase).answer(order(bad))


@pytest.mark.parametrize("tiny", [5e-324, 1e-300, 1e-17, 1e-9])
def test_a_vanishingly_small_move_goes_nowhere(tiny):
    for leg in (Leg(tiny, tiny), Leg(-tiny), Leg(0, -tiny)):
        game = Game([unit("samurai", 24, 20), unit("ronin", 21, 20)], [unit("goblins", 24, 19.5)])
        game.give(March(0, (leg,)))
        assert game.at(0) == 24 + 20j


def test_an_order_worked_out_in_numpy_can_be_saved(tmp_path):
    match = busy("water")
    match.answer(March(np.int64(0), (Leg(0, np.float32(1.5)),)))
    write_save(tmp_path / "save.json", match, ("a", "b"))
    assert '"advance":1.5' in (tmp_path / "save.json").read_text()
