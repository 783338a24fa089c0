"""The tag that says where to click next: on a piece, on a button, or on the ground."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from pygame import FRect

from game.art.palette import INK
from game.engine.requests import Order
from game.rules.campaign.orders import Attack, March, TakeField
from game.rules.campaign.state import Chit
from game.ui.campaign.controls import Pointer as MapPointer
from game.ui.campaign.scene import WarScene
from game.ui.canvas import Canvas
from game.ui.lessons.drill import Drill
from game.ui.play.hint_panel import HINTED
from game.ui.play.presenter import Pointer
from game.ui.play.scene import GameScene
from game.ui.play.sitting import Sitting

_HALF_A_BASE = 0.7


class Finger(NamedTuple):
    """In pixels: the place to click, and how far above it the tag stands so as not to hide it."""

    at: complex
    clearance: float
    words: str
    click: Callable[[], object]
    """People click the tag itself, and that must not count as a click on the ground under it."""


def finger_for(scene: Sitting, drill: Drill, canvas: Canvas) -> Finger | None:
    """`canvas` has the game's panels on it already."""
    if drill.stage != "asking" or (order := drill.order) is None:
        return None
    buttons = {
        spot.label: Finger(complex(*spot.rect.center), spot.rect.h / 2, "Click", spot.action)
        for spot in reversed(canvas.hotspots)
        if spot.label in drill.step.buttons and spot.action
    }
    button = next((buttons[label] for label in reversed(drill.step.buttons) if label in buttons), None)
    if isinstance(scene, GameScene):
        return _on_the_table(scene, drill, order, button)
    assert isinstance(scene, WarScene)
    return _on_the_map(scene, order, button)


def _click(controls: Any, pointer: object) -> None:
    if click := controls.preview(pointer).click:
        click()


def _on_the_table(scene: GameScene, drill: Drill, order: Order, button: Finger | None) -> Finger | None:
    camera, state, controls = scene.camera, scene.director.shown, scene.board.controls
    if controls is None:
        return None

    def on(id: int) -> Finger:
        formation = scene.director.tableau.troops[scene.presenter.piece_of(state, id)].formation
        middle = min(formation.places, key=lambda place: abs(place - formation.bounds.centre))
        height = middle.imag - min(place.imag for place in formation.places) + _HALF_A_BASE
        click = partial(_click, controls, Pointer(middle, id))
        return Finger(camera.on_screen(middle), height * camera.ppi, f"Click {state.name(id)}", click)

    unit, target = getattr(order, "unit", None), getattr(order, "target", None)
    if unit is not None and unit != controls.selected and unit in controls.ready:
        return on(unit)._replace(click=partial(controls.select, unit))
    moves = any(getattr(order, route, None) for route in ("point", "path", "legs"))
    in_hand = any(each.chosen and each.label in drill.step.buttons for each in controls.commands())
    if not (moves or target is not None) or (button and not in_hand):
        return button
    if target is not None:
        return on(target)
    end = complex(*point) if (point := getattr(order, "point", None)) else drill.destination
    return Finger(camera.on_screen(end), 0, "Click here", partial(_click, controls, Pointer(end)))


def _on_the_map(scene: WarScene, order: Order, button: Finger | None) -> Finger | None:
    board, war, controls = scene.board, scene.director.shown, scene.board.controls
    if controls is None or button or not isinstance(order, March | Attack | TakeField):
        return button

    def on(chit: Chit) -> Finger:
        token, click = (
            board.tokens[chit.id],
            partial(_click, controls, MapPointer(chit.province, chit, False)),
        )
        return Finger(token.at, token.size / 2, f"Click {war.kind(chit).name}", click)

    if not isinstance(order, March):
        enemy = on(war.stack(order.province)[0])
        return enemy._replace(words="Click again to roll") if controls.forecast else enemy
    if unchosen := [id for id in order.chits if id not in controls.chosen]:
        return on(war.chits[unchosen[0]])
    above_its_label = board.chart.layout.chit * 0.25 + 24 * scene.app.scale
    words, click = (
        f"Click {war.province(order.to).name}",
        partial(_click, controls, MapPointer(order.to, None, False)),
    )
    return Finger(board.chart.hub(order.to), above_its_label, words, click)


def draw_finger(canvas: Canvas, finger: Finger) -> None:
    x, y = finger.at.real / canvas.scale, (finger.at.imag - finger.clearance) / canvas.scale
    rect = FRect(0, 0, canvas.width_of(finger.words, 16, "bold") + 18, 26).move_to(midbottom=(x, y - 11))
    canvas.spot(rect, finger.words, finger.click)
    canvas.box(rect.inflate(4, 4), INK, radius=7)
    canvas.shape([(x - 11, y - 11), (x + 11, y - 11), (x, y + 2)], INK)
    canvas.box(rect, HINTED, radius=5)
    canvas.shape([(x - 8, y - 12), (x + 8, y - 12), (x, y - 1)], HINTED)
    canvas.text(finger.words, rect.center, 16, INK, "bold", "center")
