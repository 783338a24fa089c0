"""Battle in a crowd, where random play reaches melee, duels and spells."""

from collections import Counter
from random import Random

import pytest

from game.engine.requests import Event
from game.rules.battle.ruleset import BATTLE
from tests.support import conformance
from tests.support.battles import area, position, unit
from tests.support.close_quarters import ContactIsKept, crowded, eager


@pytest.mark.parametrize(
    ("giants", "games", "expected"),
    [
        (0, 14, {"clash", "duel_ended", "spell_cast", "dust_cleared", "fled", "joined"}),
        (2, 3, {"bowled", "trampled", "picked_up", "threw", "toppled"}),
    ],
)
def test_bases_stay_apart_only_charges_begin_melees_and_casualties_never_part_them(
    giants, games, expected, tmp_path
):
    seen = Counter()
    for seed in range(games):
        rng = Random(seed)
        watchers = conformance.BasesStayApart(), ContactIsKept(), lambda event, _: seen.update([event.kind])
        for match, answer in conformance.random_play(BATTLE, crowded(seed, giants), seed, watchers, eager):
            if rng.random() < 0.03:
                conformance.check_refusals(match, rng)
                conformance.check_candidates(match, rng)
                conformance.check_fork(match, answer)
        conformance.check_replay(match, tmp_path / "save.json")
    assert expected <= set(seen)


def test_forks_and_saves_equal_their_parent_at_every_request_of_a_game_with_a_duel(tmp_path):
    def game(seed):
        return conformance.random_play(BATTLE, crowded(seed), seed, player=eager)

    seed = next(
        seed for seed in range(30) if any(m.log and m.log[-1].asked == "focus" for m, _ in game(seed))
    )
    for match, answer in game(seed):
        conformance.check_fork(match, answer)
        conformance.check_save(match, answer, tmp_path / "save.json")


@pytest.mark.parametrize(
    ("watcher", "start", "by", "complaint"),
    [
        (conformance.BasesStayApart, 20, -0.002j, "overlaps"),
        (conformance.BasesStayApart, 20, 1.502, "closed ground"),
        (conformance.BasesStayApart, 20, 14.002j, "closed ground"),
        (ContactIsKept, 21, -1j, "met"),
    ],
)
def test_the_watchers_notice_what_they_watch_for(watcher, start, by, complaint):
    battle = position(
        [unit("samurai", 24, start)], [unit("ronin", 24, 20)], terrain=[area("water", 27, 0, 30, 36)]
    )
    watch = watcher()
    watch(Event(), battle)
    battle.change(0, formation=battle.formation(0).moved(by))
    with pytest.raises(AssertionError, match=complaint):
        watch(Event(), battle)
