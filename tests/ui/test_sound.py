"""What is heard in a game, and how it is mixed."""

import multiprocessing
import time
from collections import defaultdict
from functools import cache
from itertools import pairwise
from types import SimpleNamespace

import numpy as np
import pygame
import pytest

from game.api import Match, SeededDice, ask, open_scenario, roll_on
from game.art.sounds.effects import EFFECTS, sound
from game.art.sounds.music import PEAK
from game.art.sounds.waves import layered
from game.engine.match import Position
from game.modes.registry import MODES
from game.rules.battle import orders
from game.rules.horde import orders as horde_orders
from game.ui.campaign.director import Director as WarDirector
from game.ui.games import PRESENTERS
from game.ui.mixing_desk import MixingDesk, envelope
from game.ui.play.director import Director
from game.ui.play.session import Recorder
from game.ui.settings import Settings
from game.ui.speaker import Speaker
from game.ui.studio import Studio
from game.ui.table import noises
from game.ui.table.camera import Camera
from game.ui.table.tableau import Figure, Troop
from tests.support import battles, hordes
from tests.support.battles import unit
from tests.support.dice import ScriptedDice
from tests.support.hordes import mob

FRAME = 1 / 20


def heard_in(match, beats, pace):
    """Each sound that is asked for, with its second, and the event and state that are being shown."""
    heard, now, director = [], 0.0, None
    beats, settings = beats.copy(), Settings(animation=pace, camera_follows=False)

    def hear(name):
        heard.append((now, name, director.chronicle.events[-1], director.shown))

    if presenter := PRESENTERS.get(match.ruleset.id):
        shown = presenter(match.state.setup)
        director = Director(shown, beats, Camera(shown.ground.width, shown.ground.height), settings, hear)
    else:
        session = SimpleNamespace(match=match, recorder=SimpleNamespace(beats=beats), humans=[])
        director = WarDirector(session, settings, hear)
    director.cut_to(beats[0].before)
    while director.busy:
        director.update(FRAME)
        now += FRAME
    return heard


def by_event(heard):
    sounds = defaultdict(set)
    for _, name, event, _ in heard:
        sounds[type(event).__name__].add(name)
    return sounds


@cache
def game(scenario):
    mode, setup = open_scenario(scenario)
    match, recorder, dice = Match.begin(mode.ruleset, setup), Recorder(), SeededDice(3)
    recorder.watch(match)
    roll_on(match, dice)
    while not match.outcome and match.state.round <= 3:
        match.answer(ask(mode.players["rush"], match, 3))
        roll_on(match, dice)
    return heard_in(match, recorder.beats, "fast")


GAMES = {
    "battle/open-field": {
        "PhaseBegan": "conch taiko",
        "Moved": "march hooves",
        "Clash": "dice melee",
        "Casualties": "fall",
    },
    "horde/open-field": {
        "RoundBegan": "conch taiko",
        "Moved": "march hooves stomp",
        "Exchanged": "dice melee",
    },
    "skirmish/open-field": {
        "PhaseBegan": "conch taiko",
        "Moved": "steps",
        "Blow": "dice steel",
        "CardsPlayed": "card",
    },
    "campaign/two-clans": {
        "SeasonBegan": "taiko",
        "TurnBegan": "drum",
        "Marched": "march",
        "Attacked": "dice melee",
    },
}


@pytest.mark.parametrize("scenario", GAMES)
def test_a_game_sounds_like_what_happens_in_it(scenario):
    sounds = by_event(game(scenario))
    for event, names in GAMES[scenario].items():
        assert sounds[event] >= set(names.split()), event
    assert set().union(*sounds.values()) <= EFFECTS.keys()


def test_only_riders_gallop():
    moves = [cue for cue in game("battle/open-field") if cue[1] in ("hooves", "march", "steps")]
    gaits = {(name == "hooves", battle.profile(event.unit).mounted) for _, name, event, battle in moves}
    assert gaits == {(True, True), (False, False)}


@pytest.mark.parametrize(
    ("figure", "count", "loosed"),
    [
        ("samurai-archer", 1, "bow"),
        ("samurai-archer", 8, "volley"),
        ("ashigaru+keg+rockets", 1, "rocket"),
        ("ninja+shuriken", 1, "whoosh"),
    ],
)
def test_a_shot_sounds_like_its_weapon(figure, count, loosed):
    assert noises.shot(Troop(0, None, None, (Figure(figure, False, 0j, 0),) * count))[0] == loosed


def after(ruleset, state, order, *rolls, pace="normal"):
    match, recorder = Match(MODES[ruleset].ruleset, Position(state, 0, ())), Recorder()
    recorder.watch(match)
    match.answer(order)
    roll_on(match, ScriptedDice(*rolls))
    return heard_in(match, recorder.beats, pace)


def test_a_giant_bowls_with_heavy_steps_and_scatters_its_victims():
    own = [unit("oni", 24, 24), unit("goblins", 10, 30)]
    state = battles.position(own, [unit("yari-ashigaru", 24, 21.5, models=8, files=4)])
    assert by_event(after("battle", state, orders.Bowl(0, (24, 19))))["Bowled"] == {"stomp", "skittles"}


def test_a_giant_topples_with_a_crash_which_at_instant_pace_is_all_that_is_heard():
    def shot_down(pace):
        enemies = [mob("oni-titan", 24, 14, wounds=9), mob("goblins", 31, 14), mob("goblins", 6, 6)]
        state = hordes.position([mob("archers", 24, 26), mob("archers", 6, 30)], enemies)
        rolls = "shoot 1 1 1", "defence 6 6 6 6 6", "topple 3"
        return [name for _, name, _, _ in after("horde", state, horde_orders.Shoot(0, 2), *rolls, pace=pace)]

    assert [name for name in shot_down("normal") if name in ("volley", "whoosh", "crash")] == [
        "volley",
        "whoosh",
        "crash",
    ]
    assert shot_down("instant") == ["crash"]


@pytest.mark.parametrize(
    ("players", "last"), [(("human", "human"), "victory"), (("human", "rush"), "defeat")]
)
def test_a_game_ends_with_a_sting_for_whoever_is_listening(hand, players, last):
    hand.start(battles.position([unit("samurai", 24, 30)], [unit("samurai", 24, 6)]), players=players)
    heard = []
    hand.app.speaker.play = lambda name, volume: heard.append(name)
    hand.scene.session.concede()
    hand.wait(4)
    assert heard == [last]


@cache
def envelopes(name):
    return [envelope(sound(name, take)) for take in range(EFFECTS[name].takes)]


def admitted(cues):
    desk = MixingDesk()
    return [(name, voice) for now, name, *_ in cues if (voice := desk.admit(name, envelopes(name), now))]


def worst_level(voices):
    """As if every wave were in phase with every other, and with the music's loudest moment."""
    return PEAK + layered((v.began, v.gain / 32767 * abs(sound(name, v.take))) for name, v in voices).max()


def test_not_even_every_sound_in_every_frame_can_clip():
    chance = np.random.default_rng(1)
    voices = admitted(
        (frame / 60, str(name)) for frame in range(300) for name in chance.permutation([*EFFECTS])
    )
    assert 0.7 < worst_level(voices) < 1


@pytest.mark.parametrize("scenario", GAMES)
def test_a_fast_game_never_clips_and_loses_no_kind_of_sound(scenario):
    voices = admitted(game(scenario))
    assert worst_level(voices) < 1
    assert {name for name, _ in voices} == {name for _, name, _, _ in game(scenario)}
    assert len(voices) > len(game(scenario)) / 3


def test_a_sound_asked_for_in_every_frame_is_spaced_out_and_varied():
    voices = [voice for _, voice in admitted((frame / 60, "steel") for frame in range(300))]
    assert len({voice.take for voice in voices}) == EFFECTS["steel"].takes
    assert all(a.take != b.take and b.began - a.began >= 0.15 for a, b in pairwise(voices))


def test_a_din_leaves_room_for_a_giants_fall():
    din = [(0, name) for name, effect in EFFECTS.items() if not effect.grand]
    name, voice = admitted([*din, (0, "crash")])[-1]
    assert (name, voice.gain > 0.4) == ("crash", True)


def volumes():
    """Of the music and of each effect that is playing."""
    music, *effects = (pygame.mixer.Channel(number) for number in range(pygame.mixer.get_num_channels()))
    return music.get_busy() * music.get_volume(), [
        each.get_sound().get_volume() for each in effects if each.get_busy()
    ]


def test_effects_and_music_each_have_a_volume(window):
    hand = window(music_volume=50)
    hand.push("Settings")
    assert volumes()[0] == 0.5
    hand.push("Music: 100%")
    hand.push("Sound: Off")
    pygame.mixer.stop()
    hand.app.sound("gong")
    hand.wait()
    assert volumes() == (1, [])
    hand.push("Music: Off")
    hand.app.settings.volume = 25
    hand.app.sound("gong")
    assert volumes() == (0, [0.25])


def test_with_no_sound_device_it_keeps_quiet(monkeypatch, capfd):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-device")
    speaker, others = Speaker(patient=False), set(multiprocessing.active_children())
    speaker.open()
    speaker.update(100, 100)
    speaker.play("drum", 100)
    assert set(multiprocessing.active_children()) <= others
    speaker.close()
    assert not pygame.mixer.get_init()
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize("dies", [False, True])
def test_the_studio_delivers_later_even_if_its_process_dies(dies):
    studio, others = Studio(patient=False), set(multiprocessing.active_children())
    studio.order(["drum"])
    assert studio.recording("drum") is None
    [process] = set(multiprocessing.active_children()) - others
    if dies:
        process.kill()
    for _ in range(3000):
        if recording := studio.recording("drum"):
            break
        time.sleep(0.02)
    studio.close()
    assert np.array_equal(recording.takes[1], sound("drum", 1))
    assert studio.patient == dies
