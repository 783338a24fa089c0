"""The tag that says where to click next: on a piece, on a button, or on the ground."""

from functools import partial
from typing import Any, NamedTuple

from pygame import FRect, Rect

from game.art.palette import INK
from game.engine.requests import Order
from game.rules.campaign.orders import Attack, March, TakeField
from game.rules.campaign.state import Chit
from game.ui.access.wording import in_the_manner
from game.ui.app import App
from game.ui.campaign.controls import Pointer as MapPointer
from game.ui.campaign.scene import WarScene
from game.ui.canvas import Action, Canvas
from game.ui.lessons.drill import Drill
from game.ui.play.hint_panel import HINTED
from game.ui.play.presenter import Pointer
from game.ui.play.scene import GameScene
from game.ui.play.sitting import Sitting

_HALF_A_BASE = 0.7
_FOOT = 30
"""Only the bar's buttons come this near to the foot of the screen."""


class Finger(NamedTuple):
    """In pixels: the place to click, and how far above it the tag stands so as not to hide it."""

    at: complex
    clearance: float
    words: str
    click: Action
    """People click the tag itself, and that must not count as a click on the ground under it."""
    beside: bool = False
    """It stands to the right, and not above."""
    on_the_bar: bool = False
    """It stands where the game's own prompt is written."""


def finger_for(scene: Sitting, drill: Drill, canvas: Canvas) -> Finger | None:
    """`canvas` has the game's panels on it already."""
    if drill.stage != "asking" or not scene.painted or (order := drill.order) is None:
        return None
    buttons = {
        spot.label: _on_a_button(scene, spot.rect, spot.label, spot.action)
        for spot in reversed(canvas.hotspots)
        if spot.label in drill.step.buttons and spot.action
    }
    button = next((buttons[label] for label in reversed(drill.step.buttons) if label in buttons), None)
    if isinstance(scene, GameScene):
        return _on_the_table(scene, drill, order, button)
    assert isinstance(scene, WarScene)
    return _on_the_map(scene, order, button)


def _on_a_button(scene: Sitting, rect: Rect, label: str, action: Action) -> Finger:
    """Above one of a column, the tag would hide its neighbour."""
    beside = isinstance(scene, GameScene) and rect.right < scene.camera.clear.left
    if beside:
        return Finger(complex(*rect.center), rect.w / 2, "Click", action, beside=True)
    lowest = rect.bottom > scene.app.surface.height - _FOOT * scene.app.scale
    return Finger(complex(*rect.center), rect.h / 2, f"Click {label}", action, on_the_bar=lowest)


def _click(controls: Any, pointer: object) -> None:
    if click := controls.preview(pointer).click:
        click()


def _on_the_table(scene: GameScene, drill: Drill, order: Order, button: Finger | None) -> Finger | None:
    camera, state, controls = scene.camera, scene.director.shown, scene.board.controls
    if controls is None:
        return None

    def on(id: int) -> Finger:
        formation = scene.director.tableau.troops[scene.presenter.piece_of(state, id)].formation
        # People click just under its tip, so a figure must be there, and no gap in a ragged crowd.
        middle = formation.bounds.centre.real
        top = min(formation.places, key=lambda place: place.imag + abs(place.real - middle) / 2)
        click = partial(_click, controls, Pointer(top, id))
        return Finger(camera.on_screen(top), _HALF_A_BASE * camera.ppi, f"Click {state.name(id)}", click)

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


def draw_finger(canvas: Canvas, finger: Finger, app: App) -> None:
    words = in_the_manner(finger.words, app)
    way = 1 if finger.beside else -1j
    tip = (finger.at + way * finger.clearance) / canvas.scale

    def holding(text: str) -> FRect:
        box = FRect(0, 0, canvas.width_of(text, 16, "bold") + 18, 26)
        middle = tip + way * (11 + (box.w if finger.beside else box.h) / 2)
        return box.move_to(center=(middle.real, middle.imag))

    # It stays the same hotspot when taking up the keyboard's cursor rewords it.
    canvas.spot(holding(finger.words), finger.words, finger.click)
    rect = holding(words)
    for colour, bulk in (INK, 2), (HINTED, 0):
        canvas.box(rect.inflate(2 * bulk, 2 * bulk), colour, radius=5 + bulk)
        corners = (tip + way * each for each in (1 - 2 * bulk, 12 + (8 + bulk) * 1j, 12 - (8 + bulk) * 1j))
        canvas.shape([(corner.real, corner.imag) for corner in corners], colour)
    canvas.text(words, rect.center, 16, INK, "bold", "center")
