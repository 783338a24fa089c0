"""Horde in a crowd, where random play reaches every kind of fight."""

from collections import Counter
from random import Random

import pytest

from game.rules.horde.activation import Activation
from game.rules.horde.ruleset import HORDE
from tests.support import conformance
from tests.support.hordes import mob, position
from tests.support.throngs import check_fights, crowded


def test_bases_stay_apart_and_the_record_of_fights_is_true_to_the_table(tmp_path):
    seen = Counter()
    for seed in range(5):
        rng = Random(seed)
        watchers = conformance.BasesStayApart(), lambda event, _: seen.update([event.kind])
        for match, answer in conformance.random_play(HORDE, crowded(seed), seed, watchers):
            if isinstance(match.request, Activation) and match.request.only is None:
                check_fights(match.state, seen)
            if rng.random() < 0.03:
                conformance.check_refusals(match, rng)
                conformance.check_candidates(match, rng, 20)
                conformance.check_fork(match, answer)
                conformance.check_save(match, answer, tmp_path / "save.json")
        conformance.check_replay(match, tmp_path / "save.json")
    assert {"exchanged", "volley", "spell_cast", "pressed", "bowled", "threw", "toppled"} <= set(seen)
    assert seen["fights with a gap"] < 0.03 * seen["fights"]


def test_the_check_notices_a_fight_that_is_not_recorded_and_one_with_a_gap():
    horde, tally = position([mob("samurai", 24, 22)], [mob("samurai", 24, 14)], fights=[(0, 1)]), Counter()
    parted = horde.copy()
    parted.change(0, formation=horde.formation(0).moved(5j))
    check_fights(parted, tally)
    assert tally["fights with a gap"] == 1
    horde.disengage(0)
    with pytest.raises(AssertionError, match="not fighting"):
        check_fights(horde, tally)
