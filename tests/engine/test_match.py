import pytest

from game.engine.dice import SeededDice, roll_on, stream
from game.engine.errors import Refusal
from game.engine.match import Divergence, Entry, Match
from game.engine.requests import Concede, Pass, Roll
from tests.support.dice import ScriptedDice
from tests.support.toy import TOY, Gamble, Scored, Terms


def played(*answers, watcher=None):
    match = Match.begin(TOY, Terms(), watcher)
    for answer in answers:
        match.answer(answer)
    return match


def test_a_roll_is_a_request_and_the_log_records_what_each_answer_answered():
    match = played(Gamble(2))
    assert match.request == Roll(0, "luck", 2, 6)
    match.answer((3, 4))
    assert match.state.scores == (7, 0)
    assert match.log == (Entry(0, "stake", Gamble(2)), Entry(0, "luck", (3, 4)))


def test_a_watcher_sees_each_event_once_after_the_state_has_changed():
    seen = []
    match = played(Gamble(1), (5,), Gamble(1), watcher=lambda event, race: seen.append((event, race.scores)))
    match.fork().answer((1,))
    match.undo()
    assert match.request.kind == "stake"
    assert seen == [(Scored(5), (5, 0))]


@pytest.mark.parametrize(
    ("before", "wrong"),
    [
        *(
            ((), wrong)
            for wrong in (Gamble(3), Gamble(1.0), Gamble(True), Gamble(object()), (1,), None, "pass")
        ),
        *(((Gamble(1),), wrong) for wrong in (Pass(), (), (1, 1), (0,), (7,), (1.0,), (True,), [1])),
    ],
)
def test_a_refusal_changes_nothing(before, wrong):
    match = played(*before)
    was = match.position, match.digest(), match.request, match.undoable
    with pytest.raises(Refusal):
        match.answer(wrong)
    assert (match.position, match.digest(), match.request, match.undoable) == was


def test_a_finished_game_asks_nothing_and_takes_no_answer():
    match = played(Gamble(2), (6, 6), Pass())
    assert (match.outcome.winner, match.request) == (0, None)
    with pytest.raises(Refusal, match="over"):
        match.answer(Pass())


def test_a_fork_in_the_middle_of_a_step_goes_its_own_way():
    match = played(Gamble(1), (2,), Gamble(1))
    fork = match.fork()
    match.answer((1,))
    fork.answer((6,))
    assert (match.state.scores, fork.state.scores) == ((3, 0), (8, 0))


def test_undo_goes_back_across_steps_as_far_as_the_last_roll():
    match = played(Gamble(1), (2,))
    after_the_roll = match.digest()
    for _ in range(3):
        match.answer(Pass())
    assert [entry.side for entry in match.undoable] == [0, 1, 1]
    for _ in range(3):
        match.undo()
    assert (match.digest(), len(match.log), match.request.side) == (after_the_roll, 2, 0)
    with pytest.raises(Refusal, match="nothing to take back"):
        match.undo()


def test_conceding_ends_the_game_even_in_the_middle_of_a_step():
    match = played(Gamble(1), (2,), Concede())
    assert (match.outcome.winner, match.request, match.fork().outcome.winner) == (1, None, 1)
    match.undo()
    assert (match.outcome, match.state.scores) == (None, (2, 0))


def test_a_side_may_concede_in_place_of_rolling():
    match = played(Gamble(1), Concede())
    assert (match.outcome.winner, match.fork().outcome.winner, match.state.scores) == (1, 1, (0, 0))


@pytest.mark.parametrize(
    ("entry", "reason"),
    [(Entry(1, "stake", Pass()), "now ask side 0"), (Entry(0, "stake", Gamble(5)), "one die or two")],
)
def test_following_an_answer_that_does_not_fit_says_which_and_why(entry, reason):
    with pytest.raises(Divergence, match=f"answer 2 .*{reason}"):
        played(Pass()).follow(entry)


def test_a_seed_repeats_its_dice_and_its_other_streams_are_separate():
    def faces(seed):
        return SeededDice(seed).roll(Roll(0, "luck", 200, 6))

    assert faces(1) == faces(1) != faces(2)
    assert set(faces(1)) == {1, 2, 3, 4, 5, 6}
    assert stream(1, "dice").random() != stream(1, "ai").random()


def test_scripted_dice_fail_on_a_missing_a_wrong_or_an_unused_roll():
    for script in ((), ("luck 1 2",), ("save 1",)):
        with pytest.raises(AssertionError, match="ask for 1 luck"):
            roll_on(played(Gamble(1)), ScriptedDice(*script))
    roll_on(played(Gamble(1)), dice := ScriptedDice("luck 1", "luck 2"))
    with pytest.raises(AssertionError, match="never asked"):
        dice.finish()
