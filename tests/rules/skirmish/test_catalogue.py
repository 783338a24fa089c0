"""Every clause of everything shipped changes the outcome of a scripted situation."""

from collections import defaultdict
from typing import Any, get_args

import pytest
from msgspec.structs import asdict

from game.rules.skirmish import deeds, vocabulary
from game.rules.skirmish.profiles import Ability, Power
from game.rules.skirmish.vocabulary import Condition, Gives, Halt, Moment, Quantity, Sort, Trigger, Wound
from tests.support import skirmish_situations as situations
from tests.support.skirmish_scenes import FOE, Scene, Take
from tests.support.skirmish_situations import CONDITIONS, FIGHT, SHOOT, sorted_as
from tests.support.skirmish_sweep import ROSTER, Clause, bearing, clauses, differ, matters, using

KINDS = {"abilities": ROSTER.abilities, "pieces": ROSTER.pieces, "powers": ROSTER.powers}
CLAUSES = [clause for kind in KINDS.values() for entry in kind.values() for clause in clauses(entry)]
FEW = range(12)


@pytest.mark.parametrize("clause", CLAUSES, ids=str)
def test_it_changes_an_outcome(clause: Clause) -> None:
    assert matters(clause)


def test_every_ability_and_power_has_a_clause() -> None:
    assert [e.id for e in (*ROSTER.abilities.values(), *ROSTER.powers.values()) if not any(clauses(e))] == []


def test_every_word_has_a_situation() -> None:
    assert {*situations.QUANTITIES, "kiho"} == set(get_args(Quantity))
    assert set(situations.MOMENTS) == set(get_args(Moment))
    assert set(situations.TRIGGERS) == set(get_args(Trigger))


@pytest.mark.parametrize("mark", ["tainted", "ashigaru", "marked"])
def test_something_shipped_cares_about_each_mark(mark: Sort) -> None:
    sorts = [getattr(clause.part, "against", None) for clause in CLAUSES]
    assert mark in (*sorts, *(power.only for power in ROSTER.powers.values()))


def _tells(scene: Scene, gives: Gives) -> bool:
    games = [bearing(scene, Ability("probe", "Probe", gives=each)) for each in ((gives,), ())]
    return differ(scene, games, FEW)


@pytest.mark.parametrize("met", [True, False])
@pytest.mark.parametrize("when", get_args(Condition))
def test_a_condition_tells_only_where_it_is_met(when: Condition, met: bool) -> None:
    scene, what = (SHOOT, "aim") if when == "far_off" else (FIGHT, "st")
    assert _tells(CONDITIONS[when](scene, met), Gives(what, 9, (when,))) == met


@pytest.mark.parametrize("met", [True, False])
@pytest.mark.parametrize("sort", get_args(Sort))
def test_a_bonus_tells_only_against_its_sort(sort: Sort, met: bool) -> None:
    assert _tells(sorted_as(FIGHT, FOE, sort, met), Gives("st", 9, against=sort)) == met


@pytest.mark.parametrize("met", [True, False])
@pytest.mark.parametrize("target", ["enemy", "enemies"])
@pytest.mark.parametrize("sort", [sort for sort in get_args(Sort) if sort != "beset"])
def test_a_power_falls_only_on_its_sort(sort: Sort, target: Any, met: bool) -> None:
    scene, on = using(
        Power("smite", "Smite", "item", target=target, range=20, only=sort, deeds=(Wound(30),)), met=met
    )
    assert (
        any(
            e.kind == "wounded" and (e.unit, e.cause) == (on, "power")
            for e in Take(scene, scene.staged(), 0).events
        )
        == met
    )


@pytest.mark.parametrize(
    "entry",
    [
        Ability("torn", "Torn", gives=(Gives("at", 3, ("charging", "not_charging")),)),
        Ability("keen", "Keen", gives=(Gives("mov", 3, against="cavalry"),)),
        Power("late", "Late", "item", target="culprit", upon="missed", deeds=(Halt(),)),
        Power("faint", "Faint", "spell", difficulty=99, rounds=1, gives=(Gives("st", 3),)),
    ],
    ids=lambda entry: entry.id,
)
def test_an_inert_entry_is_caught(entry: Any) -> None:
    assert not matters(next(clauses(entry)))


@pytest.mark.parametrize(
    "deed", [d for d in get_args(vocabulary.Deed) if d not in (vocabulary.Cancel, vocabulary.Mist)]
)
def test_a_deed_that_the_rules_ignore_is_caught(deed: type, monkeypatch: pytest.MonkeyPatch) -> None:
    """So it is the deed that tells, and not some other difference between a power and its control."""
    do = deeds.do

    async def all_but_this(game: Any, aimed: Any, done: Any, id: int) -> None:
        if not isinstance(done, deed):
            await do(game, aimed, done, id)

    monkeypatch.setattr(deeds, "do", all_but_this)
    monkeypatch.setattr("tests.support.skirmish_sweep.SEEDS", FEW)
    assert [str(each) for each in CLAUSES if isinstance(each.part, deed) and matters(each)] == []


_TRIMMINGS = (
    "id",
    "name",
    "text",
    "lore",
    "picture",
    "figure",
    "weapon",
    "cost",
    "adjust",
    "faction",
    "element",
)


def _essence(entry: Any) -> frozenset[Any]:
    fields = {key: value for key, value in asdict(entry).items() if key not in _TRIMMINGS}
    return frozenset((k, frozenset(v) if isinstance(v, tuple) else v) for k, v in fields.items())


@pytest.mark.parametrize("kind", KINDS)
def test_no_two_are_the_same_thing_under_different_names(kind: str) -> None:
    alike = defaultdict(list)
    for entry in KINDS[kind].values():
        alike[_essence(entry)].append(entry.id)
    assert [ids for ids in alike.values() if len(ids) > 1] == []


def _idea(entry: Any) -> tuple[Any, ...]:
    return (
        *(getattr(entry, key, None) for key in ("target", "upon", "trigger", "only")),
        frozenset((g.what, g.by == "x" or g.by > 0, frozenset(g.when), g.against) for g in entry.gives),
        bool(getattr(entry, "radius", 0)),
        frozenset(rank.ability for rank in entry.grants),
        frozenset(map(type, getattr(entry, "deeds", ()))),
    )


@pytest.mark.parametrize("sections", ["abilities", "feats", "cards", "spells", "kiho", "items options"])
def test_no_two_of_a_kind_differ_only_in_their_numbers(sections: str) -> None:
    alike = defaultdict(list)
    for section in sections.split():
        for entry in (ROSTER.abilities if section == "abilities" else ROSTER.section(section)).values():
            alike[_idea(entry)].append(entry.id)
    assert [ids for ids in alike.values() if len(ids) > 1] == []
