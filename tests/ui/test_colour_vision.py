"""What must be told apart, to an eye that lacks any one kind of cone."""

from itertools import combinations, product

import pygame
import pytest
import shapely

from game.art.campaign.liveries import clan_liveries
from game.art.colour_vision import apart, distance
from game.art.livery import liveries
from game.art.palette import MEADOW, PAPER
from game.content.factions import shipped_factions
from game.ui.campaign.controls import CHOSEN, HOSTILE, OPEN
from game.ui.canvas import Canvas
from game.ui.play.hint_panel import HINTED
from game.ui.play.threats import threat_map
from game.ui.table import overlays
from game.ui.table.outlines import outlines_of
from game.ui.table.view import View
from game.ui.widgets import BAD, GOOD
from tests.support import battles
from tests.support.unpainted import leave_unpainted

PLAINLY = 18
"""In CIELAB, where about 2 can just be seen."""
TOLD_APART = {
    "odds": (GOOD, BAD, PAPER),
    "outlines": (overlays.SELECTED, HINTED, overlays.DANGER, overlays.ENCHANTED, PAPER),
    "who rolls, and at whom": (overlays.SELECTED, BAD),
    "provinces": (CHOSEN, OPEN, HOSTILE, HINTED),
}


def test_the_simulation_confuses_what_such_eyes_confuse():
    assert apart("#a6d98c", "#ff9d85") < 5
    assert apart("#000000", "#ffffff") == pytest.approx(100, abs=0.1)


@pytest.mark.parametrize("marks", TOLD_APART)
def test_marks_with_different_meanings(marks):
    assert [pair for pair in combinations(TOLD_APART[marks], 2) if apart(*pair) < PLAINLY] == []


def test_the_two_sides_of_every_pair_of_clans():
    for clans in product(shipped_factions().values(), repeat=2):
        sides = [(each.colour, each.gem, each.rim, each.faction.flag) for each in liveries(*clans)]
        assert min(map(apart, *sides)) >= PLAINLY, [clan.id for clan in clans]


def test_the_flags_of_any_four_clans_in_a_war():
    for clans in combinations(shipped_factions().values(), 4):
        flags = [each.faction.flag for each in clan_liveries(clans)]
        assert min(apart(*pair) for pair in combinations(flags, 2)) >= PLAINLY, [clan.id for clan in clans]


def test_threats_and_illegal_places_are_told_by_shape(hand, monkeypatch):
    """One's own reach and a legal place are plain in the middle."""
    leave_unpainted(monkeypatch)
    hand.start(battles.position([battles.unit("samurai", 24, 18)], [battles.unit("goblins", 24, 4)]))
    scene, area = hand.scene, shapely.box(20, 14, 28, 22)
    livery, troop = scene.presenter.liveries[0], scene.director.tableau.troops[0]
    middle = pygame.Rect(0, 0, 24, 24).move_to(center=hand.pixel(troop.formation.bounds.centre))

    def contrast(draw):
        hand.app.surface.fill(MEADOW)
        draw(View(Canvas(hand.app.surface, 1, hand.app.kiln), scene.camera, scene.board._sprites))
        pixels = pygame.surfarray.array3d(hand.app.surface.subsurface(middle))
        return distance(pixels, pixels[0, 11]).max()

    assert contrast(lambda view: overlays.region(view, outlines_of(area), livery.colour)) < 2
    assert contrast(threat_map(scene.presenter.ground, area, [], livery)) > PLAINLY
    assert contrast(lambda view: overlays.ghost(view, troop)) < 2
    assert contrast(lambda view: overlays.ghost(view, troop, legal=False)) > PLAINLY
