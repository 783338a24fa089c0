import msgspec
import pytest

from game.lab import fingerprints
from game.lab.fixtures import Fixture, Game, Results
from game.lab.journal import Journal
from game.lab.scorers import HEROES
from game.modes.mode import AS_WRITTEN
from game.modes.registry import open_scenario
from game.rules.skirmish.traits import OF_A_CHARACTER


@pytest.fixture
def games(scenario):
    return [Game(Fixture.of(scenario, AS_WRITTEN, ["rush"]), seed) for seed in range(3)]


@pytest.fixture
def journal(tmp_path):
    return Journal(tmp_path / "journal.jsonl")


def digests(results):
    return [record.digest for record in results.of(results.games)]


def test_a_run_that_is_interrupted_goes_on_to_the_same_results(games, journal, tmp_path):
    def interrupt():
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        Results(games, journal).play(after_game=interrupt)
    resumed, unbroken = Results(games, journal), Results(games, Journal(tmp_path / "other.jsonl"))
    assert resumed.missing == games[1:]
    resumed.play()
    unbroken.play()
    assert digests(resumed) == digests(unbroken)
    assert len(set(digests(resumed))) == 3


def test_a_torn_line_costs_only_its_own_game(games, journal):
    Results(games[:2], journal).play()
    journal.path.write_bytes(journal.path.read_bytes()[:-20])
    results = Results(games, journal)
    assert results.missing == games[1:]
    results.play()
    assert Results(games, journal).missing == []


def test_games_by_other_code_count_only_when_asked_for(games, journal, monkeypatch):
    Results(games[:1], journal).play()
    monkeypatch.setattr(fingerprints, "of_code", lambda ruleset: "other")
    assert Results(games, journal).missing == games
    borrowing = Results(games, journal, any_code=True)
    assert (borrowing.missing, borrowing.borrowed) == (games[1:], 1)


def test_what_one_side_destroys_the_other_loses(games, journal):
    results = Results(games, journal)
    results.play()
    for record in results.records.values():
        first, second = record.accounts
        assert (first.destroyed, second.destroyed) == pytest.approx((second.lost, first.lost))
        assert 0 < first.lost + second.lost <= first.cost + second.cost
        assert HEROES not in record.remarks


def test_a_skirmish_depends_only_on_the_abilities_in_play():
    _, setup = open_scenario("skirmish/open-field")

    def matters(id):
        others = tuple(ability for ability in setup.abilities if ability.id != id)
        without = msgspec.structs.replace(setup, abilities=others)
        return fingerprints.of_game(without, ()) != fingerprints.of_game(setup, ())

    fielded = [rank for card in setup.musters for rank in card.profile.abilities]
    assert all(matters(rank.ability) for rank in (fielded[0], *OF_A_CHARACTER))
    assert not all(matters(ability.id) for ability in setup.abilities)
