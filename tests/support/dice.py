"""Dice that fall as a test says."""

from game.engine.requests import Faces, Roll


class ScriptedDice:
    """Each roll is written as its kind and its faces: `ScriptedDice("missile 10 8 3", "bonus 4")`."""

    def __init__(self, *rolls: str) -> None:
        self.left = list(rolls)

    def roll(self, request: Roll) -> Faces:
        wanted = f"{request.count} {request.kind} dice for side {request.side}"
        assert self.left, f"The rules ask for {wanted}, and the script has run out."
        kind, *faces = (line := self.left.pop(0)).split()
        assert (kind, len(faces)) == (request.kind, request.count), f"The rules ask for {wanted}: '{line}'."
        return tuple(map(int, faces))

    def finish(self) -> None:
        assert not self.left, f"The rules never asked for {self.left}."
