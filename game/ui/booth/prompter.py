"""Tells a visitor what to do next, in words that assume nothing."""

from collections.abc import Callable

from pygame import FRect

from game.art.emblems import crest_disc
from game.art.palette import PALE_GOLD, PAPER
from game.rules.horde.state import Horde
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.play.coach import Coach
from game.ui.play.presenter import Controls
from game.ui.play.scene import GameScene

_HESITATION = 15.0
"""Seconds without an order, after which Captain's hint is shown."""
_BY_FINGER = (
    ("Point first to see your chances.", "One tap shows your chances, and a second gives the order."),
    ("Click the dust cloud", "Tap the dust cloud twice"),
    ("Click an enemy", "Tap an enemy twice"),
    ("Click the enemy it is fighting", "Tap the enemy it is fighting, twice"),
    ("Click", "Tap"),
    ("click", "tap"),
)
_BY_KEYS = (
    ("Point first to see your chances.", "Tab shows your chances at each enemy, and Enter gives the order."),
    ("click the ground", "the arrows and Enter choose ground"),
    ("Each mob acts", "Tab finds one, and Enter chooses it. Each acts"),
    ("choose Bowl, on the left,", "press B to bowl,"),
    ("Click", "Choose"),
    ("click", "choose"),
)


class Prompter(Coach):
    """For the booth's game of Horde. `ended` is told the winning side, once."""

    height = 84.0

    def __init__(self, scene: GameScene, ended: Callable[[int], object]) -> None:
        self._scene, self._ended = scene, ended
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
        heading, words = (_in_the_manner(each, scene.app) for each in self._advice())
        canvas.text(heading, (left, rect.y + 24), 24, PALE_GOLD, "title", width=rect.right - left - 20)
        canvas.paragraph(words, FRect(left, rect.y + 38, rect.right - left - 20, 42), 16, PAPER)

    def _advice(self) -> tuple[str, str]:
        scene, controls = self._scene, self._scene.board.controls
        horde: Horde = scene.director.shown
        oni = next((mob.id for mob in horde.fielded(1) if horde.profile(mob.id).giant), None)
        if oni is None:
            return "The oni falls!", "Whoever stands in his shadow is knocked flat."
        name, decision = horde.name(oni), scene.session.decision
        standing = "{} has {} of his {} wounds left".format(name, *horde.strength(oni))
        if controls is None or decision is None:
            return standing, "The dice are rolled for you, at the bottom right."
        who = f"{scene.presenter.side_names[decision.side]}: " * (len(scene.session.humans) > 1)
        if (id := controls.selected) is None:
            aim = (
                f"Keep {name} alive for {horde.setup.rounds} rounds."
                if decision.side
                else f"Bring down {name}, the giant."
            )
            return f"{who}Click one of your glowing mobs", f"{aim} Each mob acts once a round."
        heading, words = _for_a_mob(horde, id, name if decision.side == 0 else "an enemy")
        return who + heading, words


def _in_the_manner(words: str, app: App) -> str:
    for of_the_mouse, instead in _BY_KEYS if app.cursor.out else _BY_FINGER if app.manner == "finger" else ():
        words = words.replace(of_the_mouse, instead)
    return words


def _for_a_mob(horde: Horde, id: int, target: str) -> tuple[str, str]:
    profile = horde.profile(id)
    if horde.units[id].shattered:
        return "Click the dust cloud", "This mob was knocked flat. Find out who gets up again."
    if profile.giant and not horde.in_melee(id):
        return "Click an enemy to attack it", "Or choose Bowl, on the left, and send him through their ranks."
    if horde.in_melee(id):
        return (
            "Click the enemy it is fighting",
            "Both sides roll, and the dice are matched, best against best.",
        )
    verb = "shoot" if profile.shoot else "cast a spell" if profile.cast else "attack"
    return (
        f"Now click {target} to {verb}",
        "Point first to see your chances. If it is too far, click the ground to move closer.",
    )
