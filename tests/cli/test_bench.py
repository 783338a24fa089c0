import pytest

from game.lab.measure import Measure


@pytest.fixture(autouse=True)
def fixed_figures(monkeypatch):
    def trial(loop, repeats):
        return [Measure("Fast", 80, "a loop", 75, at_least=True), Measure("Slow", repeats / loop, "loops", 1)]

    monkeypatch.setattr("game.cli.bench.loop_seconds", lambda repeats: 0.125)
    monkeypatch.setattr("game.cli.bench.TRIALS", {"both": trial, "none": lambda loop, repeats: []})


def test_json_begins_with_the_loop(gunbai):
    rows = [(m["name"], m["value"], m["target"], m["met"]) for m in gunbai.json("bench")["measures"]]
    assert rows == [("Loop", 125, None, None), ("Fast", 80, 75, True), ("Slow", 40, 1, False)]


def test_the_table_marks_a_miss(gunbai):
    last = gunbai.text("bench", "--repeats", 1).splitlines()[-1]
    assert last.split() == ["Slow", "8", "loops", "<=", "1", "MISSED"]


def test_only_the_rows_named_are_measured(gunbai):
    def names(*flags):
        return [measure["name"] for measure in gunbai.json("bench", *flags)["measures"]]

    assert names("--only", "none") == ["Loop"]
    assert names("--only", "both", "--only", "none", "--only", "both") == ["Loop", "Fast", "Slow"]
