"""The map, for the keyboard's cursor and for a finger."""

from pygame import Rect

from game.ui.campaign.board import Board


class MapField:
    def __init__(self, board: Board) -> None:
        self._board = board

    @property
    def area(self) -> Rect:
        return self._board.chart.rect

    @property
    def commits(self) -> bool:
        """An attack is aimed by one click and rolled by another, so it needs no more."""
        preview = self._board.look()
        return bool(preview.click and not (preview.idle or preview.forecast))

    def stops(self) -> list[complex]:
        """The provinces that are marked, then the player's chits, then all the rest."""
        board, war = self._board, self._board.director.shown
        marked = board.controls.marks() if board.controls else {}
        places = [(0 if id in marked else 3, id, board.chart.hub(id)) for id in range(len(war.owners))]
        for token in board.tokens.values():
            chit = token.chit
            rank = 1 if chit.side == war.turn else 0 if chit.province in marked else 2
            places.append((rank, chit.province, token.at))
        return [point for *_, point in sorted(places, key=lambda place: place[:2])]

    def bring(self, point: complex) -> complex:
        return point
