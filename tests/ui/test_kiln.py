"""What is baked in another process, and what is shown meanwhile."""

import multiprocessing
import time

import pygame
import pytest
from pygame import FRect

from game.art.emblems import disc
from game.art.sculpt import Sprite
from game.engine.dice import SeededDice, roll_on
from game.engine.match import Match
from game.modes.mode import HUMAN
from game.modes.registry import open_scenario
from game.ui import games
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.kiln import BLANK, Kiln
from game.ui.rack import Rack
from game.ui.settings import Settings
from game.ui.stills import Panel, Stills
from game.ui.table.camera import Camera
from game.ui.table.scenery import Scenery
from game.ui.table.sprites import Sprites, unturned


@pytest.fixture(scope="module")
def kiln():
    kiln = Kiln(patient=False)
    yield kiln
    kiln.close()


def pixels(image):
    return image.size, pygame.image.tobytes(image, "RGB")


def frames(kiln):
    for _ in range(6000):
        kiln.collect()
        yield
        kiln.fire()
        time.sleep(0.01)
    pytest.fail("It was never baked.")


def test_the_last_like_picture_stands_in_until_the_real_one_comes(kiln):
    assert kiln.picture(disc, (9, "red"), "pip") == (BLANK, False)
    red = next(made[0] for _ in frames(kiln) if (made := kiln.picture(disc, (9, "red"), "pip"))[1])
    assert (pixels(red.image), red.corner) == (pixels(disc(9, "red").image), disc(9, "red").corner)
    assert red.image.get_at((0, 0)).a == 0
    assert kiln.picture(disc, (9, "blue"), "pip") == (red, False)


def test_a_sprite_is_scaled_until_it_is_baked_for_the_new_zoom(kiln):
    sprites, bake = Sprites(kiln), unturned(disc, colour="green")
    sprites.begin_frame(10, 10)
    small = next(sprite for _ in frames(kiln) if (sprite := sprites.get("pip", 0, bake)) is not BLANK)
    sprites.begin_frame(30, 30)
    assert pixels(sprites.get("pip", 0, bake).image) == pixels(pygame.transform.scale_by(small.image, 3))
    next(
        _
        for _ in frames(kiln)
        if pixels(sprites.get("pip", 0, bake).image) == pixels(disc(30, "green").image)
    )


def test_the_screen_settles_to_what_waiting_would_have_drawn(kiln, painter):
    mode, setup = open_scenario("skirmish/open-field")
    match = Match.begin(mode.ruleset, setup)
    roll_on(match, SeededDice(1))
    patient, hasty = (App(pygame.Surface((1280, 720), depth=32), Settings(), painter) for _ in range(2))
    hasty.kiln = kiln
    for app in patient, hasty:
        games.play(app, mode, match.fork(), (HUMAN, HUMAN), 1).hand_over()
        app.kiln.loading = False
        app.draw()
    patient.draw()
    assert pixels(hasty.surface) != pixels(patient.surface)
    for _ in frames(kiln):
        hasty.draw()
        if pixels(hasty.surface) == pixels(patient.surface):
            break


def test_scenery_is_kept_only_once_it_is_finished_and_only_while_the_camera_rests():
    class Ground:
        colour, finished = "red", False

        def draw(self, surface, camera, seen):
            surface.fill(self.colour)
            return self.finished

    canvas, camera = Canvas(pygame.Surface((80, 60), depth=32), 1, Kiln(patient=True)), Camera(48, 36)
    scenery = Scenery(ground := Ground())

    def shown(colour):
        ground.colour = colour
        for _ in range(5):
            canvas.surface.fill("black")
            scenery.draw(canvas, camera, [])
        return canvas.surface.get_at((9, 9))

    assert [shown("red"), shown("green")] == [pygame.Color("red"), pygame.Color("green")]
    ground.finished = True
    assert shown("blue") == shown("white") == pygame.Color("blue")
    camera.centre += 3
    assert shown("white") == pygame.Color("white")


def test_if_the_process_dies_pictures_are_baked_here():
    others, kiln = set(multiprocessing.active_children()), Kiln(patient=False)
    kiln.light()
    [process] = set(multiprocessing.active_children()) - others
    process.kill()
    next(_ for _ in frames(kiln) if kiln.picture(disc, (9, "red"), None)[1])
    assert kiln.patient
    kiln.close()


def test_a_full_rack_lets_go_of_the_longest_unused():
    rack, sprite = Rack(250), Sprite(pygame.Surface((10, 10)), 0j)
    rack.keep("a", sprite, "first")
    rack.keep("b", sprite, "second")
    rack.get("a")
    rack.keep("c", sprite)
    assert [rack.get(key) for key in "abc"] == [sprite, None, sprite]
    assert (rack.latest("first"), rack.latest("second")) == (("a", sprite), None)


@pytest.mark.parametrize(("can_wait", "drawn"), [(True, [0, 5]), (False, [0, 1, 2, 3, 4, 5])])
def test_only_some_panels_wait_to_be_redrawn_and_not_for_long(can_wait, drawn):
    canvas, stills, seen = Canvas(pygame.Surface((200, 200), depth=32), 1, Kiln(patient=True)), Stills(), []
    for frame in range(6):
        stills.redraws = 0
        stills.panel(
            canvas, Panel("log", FRect(9, 9, 99, 99), frame, lambda *_, n=frame: seen.append(n), can_wait)
        )
    assert seen == drawn
