"""The table, for the keyboard's cursor and for a finger."""

from functools import partial

from pygame import Rect

from game.ui.play.board import Board
from game.ui.table.tableau import Troop

_MARGIN = 30


class TableField:
    def __init__(self, board: Board, viewer: int) -> None:
        self._board, self._viewer = board, viewer

    @property
    def area(self) -> Rect:
        return self._board.camera.clear

    @property
    def commits(self) -> bool:
        """To choose a unit is no order."""
        click, controls = self._board.preview.click, self._board.controls
        return bool(click and controls and not (isinstance(click, partial) and click.func == controls.select))

    def stops(self) -> list[complex]:
        """Those that can act; or once one is chosen, its enemies from the nearest."""
        board, controls = self._board, self._board.controls
        troops, shown = board.director.tableau.troops, board.director.shown
        ready = [board.presenter.piece_of(shown, id) for id in (controls.ready if controls else ())]
        selected = controls.selected if controls else None
        chosen = None if selected is None else troops.get(board.presenter.piece_of(shown, selected))
        own = board.presenter.liveries[self._viewer]

        def rank(troop: Troop) -> tuple[float, ...]:
            if chosen is None:
                return troop.id not in ready, troop.livery != own
            gap = abs(troop.formation.anchor - chosen.formation.anchor)
            return troop is chosen, troop.livery == own, gap

        points = [troop.formation.places[0] for troop in sorted(troops.values(), key=rank)]
        points += [point for point, _ in board.director.tableau.objectives]
        return [board.camera.on_screen(point) for point in points]

    def bring(self, point: complex) -> complex:
        camera = self._board.camera
        spot, room = camera.on_table((point.real, point.imag)), self.area.inflate(-2 * _MARGIN, -2 * _MARGIN)
        camera.arrive()
        at = camera.on_screen(spot)
        x, y = max(room.left, min(room.right, at.real)), max(room.top, min(room.bottom, at.imag))
        if beyond := at - complex(x, y):
            camera.pan(beyond)
            self._board.director.leave_camera()
        return camera.on_screen(spot)
