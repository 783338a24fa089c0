"""The tag that says where to click next: on a piece, on a button, or on the ground."""

from typing import NamedTuple

from pygame import FRect

from game.art.palette import INK
from game.engine.requests import Order
from game.rules.campaign.orders import Attack, March, TakeField
from game.ui.campaign.scene import WarScene
from game.ui.canvas import Canvas
from game.ui.lessons.drill import Drill
from game.ui.play.hint_panel import HINTED
from game.ui.play.scene import GameScene
from game.ui.play.sitting import Sitting


class Finger(NamedTuple):
    """In pixels: the place to click, and how far above it the tag stands so as not to hide it."""

    at: complex
    clearance: float
    words: str = "Click"


def finger_for(scene: Sitting, drill: Drill, canvas: Canvas) -> Finger | None:
    """`canvas` has the game's panels on it already."""
    order = drill.order
    if drill.stage != "asking" or order is None:
        return None
    spots = {spot.label: spot for spot in reversed(canvas.hotspots) if spot.action}
    spot = next((spots[label] for label in reversed(drill.step.buttons) if label in spots), None)
    button = Finger(complex(*spot.rect.center), spot.rect.h / 2) if spot else None
    if isinstance(scene, GameScene):
        return _on_the_table(scene, drill, order, button)
    assert isinstance(scene, WarScene)
    return _on_the_map(scene, order, button)


def _on_the_table(scene: GameScene, drill: Drill, order: Order, button: Finger | None) -> Finger | None:
    if (controls := scene.board.controls) is None:
        return None

    def on(id: int) -> Finger:
        formation = scene.director.tableau.troops[
            scene.presenter.piece_of(scene.director.shown, id)
        ].formation
        middle = min(formation.places, key=lambda place: abs(place - formation.bounds.centre))
        top = min(place.imag for place in formation.places)
        return Finger(scene.camera.on_screen(middle), (middle.imag - top + 0.7) * scene.camera.ppi)

    unit, target = getattr(order, "unit", None), getattr(order, "target", None)
    if unit is not None and unit != controls.selected and unit in controls.ready:
        return on(unit)
    moves = any(getattr(order, route, None) for route in ("point", "path", "legs"))
    in_hand = any(each.chosen and each.label in drill.step.buttons for each in controls.commands())
    if button and not (in_hand and (moves or target is not None)):
        return button
    if target is not None:
        return on(target)
    if not moves:
        return button
    end = complex(*point) if (point := getattr(order, "point", None)) else drill.end_of(order)
    return Finger(scene.camera.on_screen(end), 0, "Click here")


def _on_the_map(scene: WarScene, order: Order, button: Finger | None) -> Finger | None:
    board, war = scene.board, scene.director.shown
    if board.controls is None or button or not isinstance(order, March | Attack | TakeField):
        return button

    def on(id: int, words: str = "Click") -> Finger:
        return Finger(board.tokens[id].at, board.tokens[id].size / 2, words)

    if not isinstance(order, March):
        return on(
            war.stack(order.province)[0].id, "Click again to roll" if board.controls.forecast else "Click"
        )
    if unchosen := [id for id in order.chits if id not in board.controls.chosen]:
        return on(unchosen[0])
    return Finger(board.chart.hub(order.to), board.chart.layout.chit * 0.25 + 24 * scene.app.scale)


def draw_finger(canvas: Canvas, finger: Finger) -> None:
    x, y = finger.at.real / canvas.scale, (finger.at.imag - finger.clearance) / canvas.scale
    rect = FRect(0, 0, canvas.width_of(finger.words, 16, "bold") + 18, 26).move_to(midbottom=(x, y - 11))
    canvas.box(rect.inflate(4, 4), INK, radius=7)
    canvas.shape([(x - 11, y - 11), (x + 11, y - 11), (x, y + 2)], INK)
    canvas.box(rect, HINTED, radius=5)
    canvas.shape([(x - 8, y - 12), (x + 8, y - 12), (x, y - 1)], HINTED)
    canvas.text(finger.words, rect.center, 16, INK, "bold", "center")
