"""Tells a visitor what to do next, in words that assume nothing."""

from collections.abc import Callable

from pygame import FRect

from game.art.emblems import crest_disc
from game.art.palette import PALE_GOLD, PAPER
from game.rules.horde.state import Horde
from game.ui.access.wording import in_the_manner
from game.ui.booth.send_off import SendOff, oni_of
from game.ui.canvas import Action, Canvas
from game.ui.play.coach import Coach
from game.ui.play.presenter import Controls, Pointer
from game.ui.play.scene import GameScene
from game.ui.widgets import Command

_HESITATION = 15.0
"""Seconds without an order, after which Captain's hint is shown."""
_CHANCES = {
    "mouse": "Point first to see your chances.",
    "finger": "One tap shows your chances, and a second gives the order.",
    "keys": "Tab shows your chances at each enemy, and Enter gives the order.",
}
_EXCHANGE = "Both sides roll, and low dice are hits. Each of their hits cancels one of yours."


class Prompter(Coach):
    """For the booth's game of Horde. `ended` is told the winning side, once."""

    height = 84.0

    def __init__(
        self, scene: GameScene, ended: Callable[[int], object], draw_tally: Callable[[Canvas, FRect], object]
    ) -> None:
        self._scene, self._ended, self._draw_tally = scene, ended, draw_tally
        self._asked: Controls | None = None
        self._waited, self._counted = 0.0, False

    def update(self, seconds: float) -> None:
        scene, controls = self._scene, self._scene.board.controls
        if controls is not self._asked:
            self._asked, self._waited = controls, 0
        if controls and self._waited < _HESITATION <= self._waited + seconds:
            scene.ask_for_hint()
        self._waited += seconds
        if (outcome := scene.session.match.outcome) and outcome.winner is not None and not self._counted:
            self._counted = True
            self._ended(outcome.winner)

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        scene, left = self._scene, rect.x + 24
        if decision := scene.board.controls and scene.session.decision:
            canvas.sprite(
                crest_disc(scene.presenter.liveries[decision.side], canvas.px(26)), (left + 24, rect.centery)
            )
            left += 62
        heading, words = (in_the_manner(each, scene.app) for each in self._advice())
        canvas.text(heading, (left, rect.y + 24), 24, PALE_GOLD, "title", width=rect.right - left - 20)
        canvas.paragraph(words, FRect(left, rect.y + 38, rect.right - left - 20, 42), 16, PAPER)

    def send_off(self, report: Action, ways_on: list[Command]) -> SendOff | None:
        outcome = self._scene.session.match.outcome
        if outcome is None or outcome.winner is None:
            return None
        return SendOff(self._scene, outcome.winner, report, ways_on, self._draw_tally)

    def _advice(self) -> tuple[str, str]:
        scene, controls = self._scene, self._scene.board.controls
        horde: Horde = scene.director.shown
        if not horde.present(oni := oni_of(horde)):
            return "The oni falls!", "Whoever stands in his shadow is knocked flat."
        name, decision = horde.name(oni), scene.session.decision
        standing = "{} has {} of his {} wounds left".format(name, *horde.strength(oni))
        if controls is None or decision is None:
            return standing, "The dice are rolled for you, at the bottom right."
        who = f"{scene.presenter.side_names[decision.side]}: " * (len(scene.session.humans) > 1)
        manner = "keys" if scene.app.cursor.out else "finger" if scene.app.manner == "finger" else "mouse"
        if (id := controls.selected) is None:
            aim = (
                f"Keep him alive to the end of round {horde.setup.rounds}."
                if decision.side
                else f"Bring him down by the end of round {horde.setup.rounds}."
            )
            how = (
                "Tab finds a mob, and Enter chooses it."
                if manner == "keys"
                else "Each mob acts once a round."
            )
            return f"{who}Click one of your glowing mobs", f"{standing}. {aim} {how}"
        heading, words = _for_a_mob(horde, controls, id, _CHANCES[manner])
        return who + heading, words


def _for_a_mob(horde: Horde, controls: Controls, id: int, chances: str) -> tuple[str, str]:
    """It names only what a click would really do."""
    profile, side, oni = horde.profile(id), horde.units[id].side, oni_of(horde)
    if horde.units[id].shattered:
        return "Click the dust cloud", "This mob was knocked flat. Find out who gets up again."
    in_hand = {command.label for command in controls.commands() if command.chosen}
    if "Bowl" in in_hand:
        return "Click the ground beyond the enemy", "He walks straight there, and flattens friend and foe."
    enemies = sorted((mob.id for mob in horde.fielded(1 - side)), key=lambda enemy: enemy != oni)
    within_reach = (
        enemy for enemy in enemies if controls.preview(Pointer(horde.formation(enemy).anchor, enemy)).click
    )
    target = next(within_reach, None)
    if target is not None and "Throw the body" in in_hand:
        return "Click an enemy to throw the body at", chances
    if target is not None and horde.in_melee(id):
        foe = oni if oni in horde.foes(id) else horde.foes(id)[0]
        return f"Click {horde.name(foe)} to fight on", _EXCHANGE
    afar = bool(profile.shoot or profile.cast) and "Engage instead" not in in_hand
    verb = "attack" if not afar else "shoot" if profile.shoot else "cast a spell"
    if side == 1 and target is not None:
        bowl = " Or choose Bowl, on the left, to walk through their ranks." * profile.giant
        return f"Click an enemy with a number on it, to {verb}", chances + bowl
    if target == oni:
        return f"Now click {horde.name(oni)} to {verb}", f"{chances} The number on him is the likely harm."
    if side == 0 and afar and horde.in_melee(oni):
        others = "" if target is None else f"click {horde.name(target)} to {verb}, or "
        words = f"You can {others}press Engage instead, on the left, to join in, or Rest, below, to wait."
        return "Nobody may shoot into a fight", words
    if target is not None:
        words = f"Click {horde.name(target)} to {verb}, or click the ground to move round to him."
        return f"{horde.name(oni)} is out of reach", words
    words = (
        "No enemy is within reach. Friends block the way, so go round them. Or press Rest, below, to wait."
    )
    return "Click the ground to move closer", words
