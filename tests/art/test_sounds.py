from itertools import combinations

import numpy as np
import pytest

from game.art.sounds import koto
from game.art.sounds.effects import EFFECTS, sound
from game.art.sounds.measures import decibels, loudness, measure
from game.art.sounds.music import music, performance
from game.art.sounds.score import Note, read
from game.art.sounds.waves import SAMPLE_RATE, clock, faded, samples_in


def tone(hertz):
    return np.cos(2 * np.pi * hertz * clock(1))


def test_the_meter_reads_known_signals_rightly():
    assert loudness(tone(997)) == pytest.approx(-3.01, abs=0.02), "BS.1770's own calibration"
    found = measure(0.1 * (tone(100) + tone(1000) + tone(3000) + tone(10000)))
    assert (found.deep, found.piercing, found.hissing) == pytest.approx((0.25, 0.25, 0.25), abs=0.01)
    assert found.centroid == pytest.approx(3525, rel=0.01)
    assert min(found.start, found.end) > 0.2
    assert measure(tone(100) + 0.2).offset == pytest.approx(0.2)


def assert_kind_to_the_ear(samples):
    found = measure(samples / 32768)
    assert decibels(found.peak) < -4
    assert abs(found.offset) < 0.0002
    assert max(found.start, found.end) < 0.0005
    assert found.centroid < 1800
    assert found.piercing < 0.25
    assert found.hissing < 0.002
    assert found.deep < 0.75, "a laptop could hardly play it"
    return found


@pytest.mark.parametrize("name", EFFECTS)
def test_no_take_clips_clicks_or_is_harsh_and_all_are_as_loud_as_meant(name):
    for take in range(EFFECTS[name].takes):
        found = assert_kind_to_the_ear(sound(name, take))
        assert found.loudness == pytest.approx(EFFECTS[name].loudness, abs=2)


@pytest.mark.parametrize("name", ["dice", "march", "hooves", "steel", "melee", "bow", "stomp"])
def test_frequent_sounds_have_takes_that_differ(name):
    takes = [sound(name, take)[: samples_in(0.3)] for take in range(EFFECTS[name].takes)]
    assert len(takes) >= 3
    assert max(np.corrcoef(a, b)[0, 1] for a, b in combinations(takes, 2)) < 0.9


def cents_sharp(string, bend, start, hertz):
    """Of the strongest partial within a third of `hertz`."""
    heard = koto.played([Note(0, string, bend, 1)], 2)[samples_in(start) :][: samples_in(0.25)]
    pitches, levels = (
        np.fft.rfftfreq(2**18, 1 / SAMPLE_RATE),
        abs(np.fft.rfft(heard * np.hanning(len(heard)), 2**18)),
    )
    near = abs(pitches / hertz - 1) < 0.25
    assert levels[near].max() > 0.2 * levels.max()
    return 1200 * np.log2(pitches[near][levels[near].argmax()] / hertz)


def test_the_koto_is_tuned_to_hirajoshi():
    d, e_flat, g, a, b_flat = 293.66, 311.13, 392.0, 440.0, 466.16
    scale = d, g / 2, a / 2, b_flat / 2, d, e_flat, g, a, b_flat, 2 * d, 2 * e_flat, 2 * g, 2 * a
    assert max(abs(cents_sharp(string, "", 0.1, hertz)) for string, hertz in enumerate(scale, 1)) < 2


@pytest.mark.parametrize(
    ("bend", "before", "after"), [("#", 200, 200), ("^", 0, 200), ("'", 0, 100), ("v", 0, 0)]
)
def test_a_bent_note_begins_and_ends_in_tune(bend, before, after):
    assert [cents_sharp(8, bend, start, 440) for start in (0.02, 1)] == pytest.approx([before, after], abs=4)


def test_tablature_gives_chords_bends_and_rests():
    notes, seconds = read("1+2 -:2 9^:.5", 1)
    assert [(note.string, note.bend) for note in notes] == [(1, ""), (2, ""), (9, "^")]
    assert [*(note.at for note in notes), seconds] == pytest.approx([0, 0.03, 3, 3.5], abs=0.05)


def test_the_music_is_quiet_and_falls_silent_where_it_repeats():
    track, (notes, _) = music(), performance()
    assert abs(track[-samples_in(0.5) :]).max() <= 1
    assert not track[: samples_in(0.05)].any()
    assert len(track) / SAMPLE_RATE - notes[-1].at < 12, "the rest is no longer than a player might take"
    opening = faded(track[: samples_in(30)].astype(float), 0, 0.1)
    assert assert_kind_to_the_ear(opening).loudness < EFFECTS["steel"].loudness
    assert decibels(abs(track).max() / 32768) < -16
