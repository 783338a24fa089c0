"""Bowling, throwing and toppling by mouse and key, with their previews and animations, in both rulesets."""

import pygame
import pytest

from game.rules.giants import Bowled, Threw, Toppled
from tests.support import battles, hordes
from tests.support.battles import unit
from tests.support.hordes import mob


@pytest.fixture
def hand(window):
    return window(animation="normal")


def watch(hand, kind):
    """Plays on to an event. Returns it, and the tableau and camera's origin at each frame of its act."""
    director = hand.scene.director
    for _ in range(600):
        if director.chronicle.events and isinstance(event := director.chronicle.events[-1], kind):
            break
        hand.wait(seconds=0.1)
    else:
        raise AssertionError(f"Nothing {kind.__name__.lower()}.")
    frames = []
    while director.busy and director.chronicle.events[-1] is event:
        frames.append((director.tableau, hand.scene.camera.origin))
        hand.wait(seconds=0.1)
    return event, frames


def check_the_show(hand, event, frames):
    """The downed fly from their bases and are back on them under dust, and the table shakes."""
    id, place = event.downed[0]
    home = frames[-1][0].troops[id].formation.places[place]
    assert max(abs(tableau.troops[id].figures[place].point - home) for tableau, _ in frames) > 1
    assert len({origin for _, origin in frames}) > 2
    troop = hand.scene.presenter.tableau(hand.battle).troops[id]
    assert (troop.figures[place].pose, home in troop.dust) == ("fallen", True)


def bowling_in_battle():
    own = [unit("oni", 24, 24), unit("goblins", 10, 30)]
    return battles.position(own, [unit("yari-ashigaru", 24, 21.5, models=8, files=4)])


def bowling_in_horde():
    return hordes.position([mob("oni-titan", 24, 26), mob("goblins", 10, 30)], [mob("ashigaru", 24, 20)])


@pytest.mark.parametrize("position", [bowling_in_battle, bowling_in_horde])
def test_a_bowl(hand, position):
    hand.start(position())
    hand.click(hand.on(0))
    assert "up to 6 down" in hand.words
    hand.press(pygame.K_b)
    hand.point(24 + 19j)
    assert "Bowl: 6 down" in hand.words
    assert not hand.misprints()
    hand.click(24 + 19j)
    event, frames = watch(hand, Bowled)
    assert len(event.downed) == len(hand.battle.units[2].downed) == 6
    assert hand.on(0).imag < 19
    check_the_show(hand, event, frames)


def test_a_bowl_warns_of_friends_in_the_way(hand):
    hand.start(hordes.position([mob("oni-titan", 24, 26), mob("ashigaru", 24, 20)], [mob("goblins", 8, 8)]))
    hand.click(hand.on(0))
    hand.push("Bowl")
    hand.point(24 + 19j)
    assert "Downs 6 of Ashigaru, your own" in hand.words


def throwing_in_battle():
    enemies = [unit("samurai", 24, 22.5), unit("ashigaru-archers", 33, 22)]
    return battles.position([unit("oni", 24, 24, carrying=1)], enemies, phase="air"), "throw 9 9 9"


def throwing_in_horde():
    enemies = [mob("goblins", 22, 17), mob("archers", 33, 22)]
    return hordes.position([mob("oni-titan", 22, 26, carrying=1)], enemies, fights=[(0, 1)]), "throw 2"


@pytest.mark.parametrize("position", [throwing_in_battle, throwing_in_horde])
def test_a_throw_from_melee(hand, position):
    state, roll = position()
    assert state.in_melee(0)
    hand.start(state, roll, "skittles 2")
    hand.point(hand.on(2))
    assert "Throw a body at" in hand.words
    hand.click(hand.on(2))
    event, frames = watch(hand, Threw)
    assert (len(hand.battle.units[2].downed), hand.battle.units[0].carrying) == (2, None)
    assert frames[0][0].troops[0].carried and not frames[-1][0].troops[0].carried
    check_the_show(hand, event, frames)


def toppling_in_battle():
    enemies = [unit("oni", 24, 14, wounds=5), unit("goblins", 28, 15), unit("goblins", 6, 6)]
    state = battles.position([unit("samurai-archers", 24, 24)], enemies, phase="air")
    return state, "missile 9 9 9 9", "save 1 1 1 1 1 1"


def toppling_in_horde():
    enemies = [mob("oni-titan", 24, 14, wounds=9), mob("goblins", 31, 14), mob("goblins", 6, 6)]
    return hordes.position([mob("archers", 24, 26)], enemies), "shoot 1 1 1", "defence 6 6 6 6 6"


@pytest.mark.parametrize("position", [toppling_in_battle, toppling_in_horde])
def test_a_topple(hand, position):
    hand.start(*position(), "topple 3")
    hand.point(hand.on(1))
    assert "may fall on: Goblins" in hand.words
    hand.click(hand.on(1))
    event, frames = watch(hand, Toppled)
    assert [frames[at][0].carcasses[0].direction for at in (0, -1)] == [None, 90]
    assert {id for id, _ in event.downed} == {2}
    check_the_show(hand, event, frames)
