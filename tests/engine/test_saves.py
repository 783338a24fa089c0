import dataclasses
import json

import pytest

from game.engine.errors import BadInput
from game.engine.match import Match
from game.engine.requests import Concede, Pass, Roll, throw
from game.engine.saves import read_save, write_save
from tests.support.toy import TOY, Gamble, Terms, turn

ANSWERS = Gamble(1), (2,), Pass(), Gamble(2), (3, 4), Gamble(1)


@pytest.fixture
def match():
    match = Match.begin(TOY, Terms(30))
    for answer in ANSWERS:
        match.answer(answer)
    return match


@pytest.fixture
def path(tmp_path, match):
    write_save(tmp_path / "race.json", match, ("human", "random"))
    return tmp_path / "race.json"


def edit(path, **fields):
    path.write_text(json.dumps(json.loads(path.read_text()) | fields))


def test_a_save_resumes_in_the_middle_of_a_step(path, match):
    save = read_save(path, {"toy": TOY})
    resumed, warning = save.resume()
    assert (resumed.digest(), resumed.request, resumed.log, warning) == (
        match.digest(),
        match.request,
        match.log,
        None,
    )
    assert (save.players, save.setup) == (("human", "random"), Terms(30))


def test_a_save_holds_only_dice_that_have_fallen_and_no_seed(path):
    data = json.loads(path.read_text())
    assert set(data) == {
        "format",
        "version",
        "ruleset",
        "players",
        "digest",
        "setup",
        "snapshot",
        "settled",
        "log",
    }
    assert [entry["answer"] for entry in data["log"] if entry["asked"] == "luck"] == [[2], [3, 4]]


def test_a_conceded_game_is_saved_and_replayed(path, match):
    match.answer((1,))
    match.answer(Concede())
    write_save(path, match, ("human", "random"))
    *_, replayed = read_save(path, {"toy": TOY}).replay()
    assert replayed.outcome == match.outcome


def test_a_replay_stops_at_every_answer(path):
    assert [len(match.log) for match in read_save(path, {"toy": TOY}).replay()] == list(
        range(len(ANSWERS) + 1)
    )


async def turn_with_an_omen(race):
    if race.round:
        await throw(Roll(0, "omen", 1, 6))
    await turn(race)


CHANGED = {"toy": dataclasses.replace(TOY, step=turn_with_an_omen)}


def test_under_changed_rules_play_resumes_from_the_snapshot_with_a_warning(path):
    resumed, warning = read_save(path, CHANGED).resume()
    assert "rules have changed" in warning
    assert (resumed.state.scores, len(resumed.log), resumed.request.kind) == ((2, 0), 3, "omen")


def test_under_changed_rules_a_replay_stops_where_it_diverges(path):
    with pytest.raises(BadInput, match=r"answer 4 of the log.*'omen'") as caught:
        list(read_save(path, CHANGED).replay())
    assert caught.value.place == "round 1"


def test_an_order_that_the_rules_no_longer_know_matters_only_if_it_is_replayed(path, match):
    log = json.loads(path.read_text())["log"]
    log[0]["answer"] = {"order": "pray"}
    edit(path, log=log)
    save = read_save(path, {"toy": TOY})
    assert save.resume()[0].digest() == match.digest()
    with pytest.raises(BadInput, match="answer 1"):
        save.verify()


def test_verifying_notices_an_altered_snapshot(path):
    read_save(path, {"toy": TOY}).verify()
    edit(path, snapshot={"scores": [29, 0], "round": 1})
    with pytest.raises(BadInput, match="does not lead"):
        read_save(path, {"toy": TOY}).verify()


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"format": "other"}, "not a Gunbai save"),
        ({"players": ["\ud800"]}, "line 1, column 78: the save is cut short or is not JSON"),
        ({"version": 2}, "format 2"),
        ({"ruleset": "chess"}, "no ruleset 'chess'"),
        ({"settled": 99}, "log is shorter"),
        ({"setup": {"target": "ten"}}, "target"),
        ({"snapshot": {"scores": [-1, 0]}}, "a score is negative"),
    ],
)
def test_a_damaged_save_says_what_is_wrong(path, fields, message):
    edit(path, **fields)
    with pytest.raises(BadInput, match=message):
        read_save(path, {"toy": TOY})


@pytest.mark.parametrize(
    "text", ["", '{"format": "gunbai-sa', "[" * 100_000, "9" * 5000], ids=lambda text: text[:9]
)
def test_a_file_that_is_not_a_whole_save_is_bad_input(path, text):
    path.write_text(text)
    with pytest.raises(BadInput):
        read_save(path, {"toy": TOY})
