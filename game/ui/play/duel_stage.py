"""The close-up in which a duel is fought, in any ruleset: two figures, a caption, and a well for the dice."""

import math
from collections.abc import Sequence
from typing import NamedTuple, get_args

from pygame import FRect

from game.art import duellists, effects
from game.art.emblems import glow
from game.art.livery import Livery
from game.art.palette import PALE_GOLD
from game.ui.canvas import Canvas
from game.ui.table.animation import during, eased
from game.ui.widgets import WELL, tag

_WELL_HEIGHT = 168


class Actor(NamedTuple):
    """`away` is 1 on its own mark and -1 on the other's. `focusing` is the moment of a Focus."""

    figure: str
    livery: Livery
    pose: duellists.Pose
    away: float = 1.0
    focusing: float = 0.0


def entering(moment: float) -> float:
    return 1 + 1.4 * (1 - eased(moment * 1.6))


def dashed(moment: float) -> float:
    """How far the two have run past each other, at a moment of the cut."""
    return eased(during(moment, 0.22, 0.38))


def draw_stage(
    canvas: Canvas,
    area: FRect,
    actors: Sequence[Actor],
    caption: str,
    crossing: float | None,
    night: bool = False,
) -> FRect:
    """`crossing` is the moment of the cut, while it is shown. Returns the well."""
    rect = FRect(0, 0, min(area.w - 8, 900), min(area.h - 8, 560))
    rect.center = area.center
    canvas.panel(rect)
    canvas.hotspots.pop()  # a click on the scene skips, as one on the table does
    scene = FRect(rect.x + 10, rect.y + 10, rect.w - 20, rect.h - _WELL_HEIGHT - 20)
    canvas.picture(scene, duellists.duel_backdrop, night)
    canvas.surface.set_clip(canvas.pixels(scene))
    for index, actor in enumerate(actors):
        _draw_actor(canvas, scene, actor, on_the_right=bool(index))
    canvas.kiln.foresee(effects.spark, canvas.px(130), 1)
    if crossing is not None:
        _draw_flash(canvas, scene, crossing)
    canvas.surface.set_clip(None)
    if caption:
        tag(canvas, caption, (scene.centerx, scene.y + 26), PALE_GOLD, 20)
    well = FRect(scene.x, scene.bottom + 6, scene.w, _WELL_HEIGHT - 8)
    canvas.box(well, WELL)
    return well


def _draw_actor(canvas: Canvas, scene: FRect, actor: Actor, on_the_right: bool) -> None:
    x = scene.centerx + (1 if on_the_right else -1) * actor.away * scene.w * 0.24
    y = scene.y + scene.h * (duellists.GROUND_LINE + 0.06)
    if 0 < actor.focusing < 1:
        strength = round(math.sin(actor.focusing * math.pi), 1)
        light = canvas.baked(glow, canvas.px(scene.h * 0.5), "#fff6d0", strength, like="focus")
        canvas.sprite(light, (x, y - scene.h * 0.3))
    who = actor.figure, actor.livery, canvas.px(scene.h * 0.62)
    canvas.sprite(
        canvas.baked(duellists.duellist, *who, actor.pose, on_the_right, like=(who, on_the_right)), (x, y)
    )
    for pose in get_args(duellists.Pose):
        canvas.kiln.foresee(duellists.duellist, *who, pose, on_the_right)


def _draw_flash(canvas: Canvas, scene: FRect, moment: float) -> None:
    if 0.26 < moment < 0.6:
        width, y = 5 * (1 - during(moment, 0.3, 0.6)), scene.y + scene.h * 0.55
        for slope in (-1, 1):
            canvas.stroke([(scene.x, y - slope * 46), (scene.right, y + slope * 46)], "#fffdf0", width)
        if moment < 0.45:
            canvas.sprite(canvas.baked(effects.spark, canvas.px(130), 1), (scene.centerx, y))
