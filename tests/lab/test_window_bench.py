from game.lab import crowd_bench, window_bench


def test_every_row_of_the_window_is_measured(monkeypatch):
    monkeypatch.setattr(window_bench, "_FRAMES_A_REPEAT", 16)
    measures = window_bench.frames(0.125, 1)
    assert [measure.target for measure in measures] == [None, 7, 16, None, 25, 30, 5]
    assert all(measure.value > 0 for measure in measures)


def test_the_crowd_is_measured_with_a_thousand_figures_in_view(monkeypatch):
    monkeypatch.setattr(crowd_bench, "_FRAMES_A_REPEAT", 8)
    _, figures, *speeds = crowd_bench.crowd(0.125, 1)
    assert figures.met
    assert [(measure.target, measure.value > 0) for measure in speeds] == [(12, True), (6, True)]


def test_pointing_is_measured_in_skirmish():
    _, *measures = window_bench.skirmish_pointing(0.125, 1)
    assert [(measure.target, measure.value > 0) for measure in measures] == [(30, True), (5, True)]


def test_frames_are_measured_while_daimyo_thinks_about_a_war(monkeypatch):
    monkeypatch.setattr(window_bench, "_FRAMES_A_REPEAT", 60)
    monkeypatch.setattr(window_bench, "EQUAL_SIDES", {"campaign": "campaign/two-clans"})
    _, measure = window_bench.thinking(0.125, 1)
    assert (measure.name, measure.target) == ("Worst frame while Daimyo thinks, Campaign", 25)
    assert measure.value > 0
