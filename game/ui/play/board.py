"""The table as a player sees and touches it: the figures, the selection, and the preview under the cursor."""

from functools import partial
from typing import Any

import pygame

from game.art.palette import PAPER
from game.table.ground import FENCE_COST
from game.table.shapes import contains
from game.table.sight import WOODS_DEPTH
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.play.director import Director
from game.ui.play.hint_marks import HintMarks
from game.ui.play.pointing import Pointing
from game.ui.play.presenter import Controls, Drawing, Pointer, Preview
from game.ui.play.terrain_tips import CORPSE_TIP, TERRAIN_TIPS
from game.ui.real_dice.marks import RollMarks
from game.ui.table import overlays, troops
from game.ui.table.ground_layer import GroundLayer
from game.ui.table.marks import draw_marks
from game.ui.table.scenery import Scenery
from game.ui.table.sprites import Sprites
from game.ui.table.surround import draw_weather
from game.ui.table.view import View
from game.ui.widgets import balloon, tag, tooltip

_SHIFT = {pygame.K_LSHIFT, pygame.K_RSHIFT}
_SLACK = 0.15


class Board:
    def __init__(self, app: App, director: Director) -> None:
        self.app = app
        self.director = director
        self.presenter = director.presenter
        self.camera = director.camera
        self.pointing = Pointing(app, self.camera, lambda: self.preview.turns, director.leave_camera)
        self.controls: Controls | None = None
        self.hint: HintMarks | None = None
        self.roll: RollMarks | None = None
        self._mouse_at_hint: tuple[int, int] | None = None
        self.showing_threats = self.covered = False
        self.ground = GroundLayer(self.presenter.ground.map, app.painter)
        self._scenery, self._sprites = Scenery(self.ground), Sprites(app.kiln)
        self._preview: tuple[object, Preview] = None, Preview()
        self._threats: tuple[tuple[Any, ...], Drawing] | None = None

    @property
    def pointer(self) -> Pointer | None:
        """Pointing at a unit's name in the roster is not pointing at the table."""
        points = None if self.app.dialogs or self.covered else self.pointing.points
        if points is None:
            return None
        unit = self.director.tableau.troop_at(points[0], _SLACK)
        return Pointer(points[0], unit, points[1], bool(self.app.held & _SHIFT))

    @property
    def hovered(self) -> int | None:
        pointer, hot = self.pointer, self.app.hot
        return pointer.unit if pointer else hot.unit if hot else None

    @property
    def preview(self) -> Preview:
        pointer, controls = self.pointer, self.controls
        if pointer is None or controls is None or self.pointing.ruler.out:
            return Preview()
        asked = pointer, controls, controls.version
        if self._preview[0] != asked:
            self._preview = asked, controls.preview(pointer)
        return self._preview[1]

    def mark(self, hint: HintMarks | None) -> None:
        self.hint, self._mouse_at_hint = hint, self.app.mouse

    @property
    def _hint_is_alone(self) -> bool:
        """Until the mouse moves, its own preview would only be mistaken for the hint."""
        return self.hint is not None and self.app.mouse == self._mouse_at_hint

    def toggle_threats(self) -> None:
        self.showing_threats = not self.showing_threats

    def draw(self, canvas: Canvas, viewer: int, seen: list[pygame.Rect]) -> None:
        """`seen`: the parts of the screen that no panel will cover, which alone need their ground."""
        view, tableau = View(canvas, self.camera, self._sprites), self.director.tableau
        controls, preview = self.controls, self.preview
        self._scenery.draw(canvas, self.camera, seen)
        troops.draw_carcasses(view, tableau, reeling=False)
        draw_weather(canvas, self.camera, tableau.weather)
        troops.draw_objectives(view, tableau)
        self.director.draw_effects(view, underfoot=True)
        if self.showing_threats:
            self._draw_threats(view, viewer, preview)
        if controls:
            controls.draw_under(view)
        self._mark_pieces(view)
        troops.draw_troops(view, tableau.troops.values())
        troops.draw_carcasses(view, tableau, reeling=True)
        troops.draw_clouds(view, tableau)
        draw_marks(view, tableau)
        if self.hint:
            self.hint.draw(view)
        if self.roll:
            self.roll.draw(view)
        if preview.drawing and not self._hint_is_alone:
            preview.drawing(view)
        if controls:
            controls.draw_over(view, preview.odds is not None)
        self.director.draw_effects(view, underfoot=False)
        self.pointing.ruler.draw(view, tableau, self.app.mouse, self.presenter.scale)
        if self.showing_threats:
            x, y = self.camera.clear.midbottom
            tag(canvas, self.presenter.threat_legend, (x / canvas.scale, y / canvas.scale - 14))

    def _mark_pieces(self, view: View) -> None:
        controls, standing = self.controls, self.director.tableau.troops
        piece_of = partial(self.presenter.piece_of, self.director.shown)
        selected = piece_of(controls.selected) if controls and controls.selected is not None else None
        for id in dict.fromkeys(map(piece_of, controls.ready if controls else ())):
            if id in standing and id != selected:
                overlays.mark_ready(view, standing[id].formation, quietly=selected is not None)
        hovered = None if self.hovered is None or self.director.busy else piece_of(self.hovered)
        for piece, colour, width in ((hovered, PAPER, 1.5), (selected, overlays.SELECTED, 3)):
            if piece is not None and piece in standing:
                overlays.outline(view, standing[piece].formation, colour, width)

    def _draw_threats(self, view: View, viewer: int, preview: Preview) -> None:
        state, only = preview.outcome or self.director.shown, self.hovered
        if (
            self._threats is None
            or self._threats[0][0] is not state
            or self._threats[0][1:] != (viewer, only)
        ):
            self._threats = (state, viewer, only), self.presenter.threats(state, viewer, only)
        self._threats[1](view)

    def draw_at_cursor(self, canvas: Canvas) -> None:
        pointer, mouse = self.pointer, self.app.mouse
        if pointer is None or mouse is None or self.pointing.ruler.out or self.director.busy:
            return
        if self._hint_is_alone:
            return
        at = mouse[0] / canvas.scale, mouse[1] / canvas.scale
        clear = pygame.FRect([side / canvas.scale for side in self.camera.clear])
        foot = self.app.guide.foot() if self.app.mouse_resting else ""
        if words := self.preview.words:
            balloon(
                canvas, at, words, clear, self.preview.aside or self._away_from_selection(pointer), foot=foot
            )
        elif self.app.mouse_resting and pointer.unit is None and (tip := self._ground_tip(pointer.point)):
            tooltip(canvas, at, tip, clear, foot=foot)

    @property
    def words_at_cursor(self) -> str:
        if (pointer := self.pointer) is None:
            return ""
        return "\n".join(words for words, _ in self.preview.words) or self._ground_tip(pointer.point)

    def _away_from_selection(self, pointer: Pointer) -> complex:
        """Words at the cursor must not hide the move that they describe."""
        selected = self.controls.selected if self.controls else None
        piece = None if selected is None else self.presenter.piece_of(self.director.shown, selected)
        troop = None if piece is None else self.director.tableau.troops.get(piece)
        return pointer.point - troop.formation.bounds.centre if troop else 1 - 1j

    def _ground_tip(self, point: complex) -> str:
        ground = self.presenter.ground
        if any(abs(objective - point) < 1 for objective, _ in self.director.tableau.objectives):
            return f"Objective\nScores each round for the side that alone has {self.presenter.holding}."
        if any(contains(strip, point) for strip in self.director.shown.table.corpses):
            return CORPSE_TIP
        words = self.presenter.scale.words
        return TERRAIN_TIPS.get(ground.terrain_at(point), "").format(
            two=words(FENCE_COST), three=words(WOODS_DEPTH)
        )
