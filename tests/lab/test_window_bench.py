from game.lab import window_bench


def test_every_row_of_the_window_is_measured(monkeypatch):
    monkeypatch.setattr(window_bench, "_FRAMES_A_REPEAT", 16)
    measures = window_bench.frames(0.125, 1)
    assert [measure.target for measure in measures] == [None, 7, 16, None, 25, 30, 5]
    assert all(measure.value > 0 for measure in measures)
