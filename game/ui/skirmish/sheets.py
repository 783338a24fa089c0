"""Skirmish's wording for the panels: the phases and the roster."""

from game.rules.skirmish.profiles import CM
from game.rules.skirmish.rounds import standings
from game.rules.skirmish.state import Phase, Skirmish
from game.ui.play.goals import shares_lost
from game.ui.play.phases import Phases, Step
from game.ui.play.sheets import RosterRow, Scale, Status

SCALE = Scale(CM, " cm", 2)
LEVELS = "unhurt", "Light", "Serious", "Critical", "killed"
_STEPS = (
    Step(
        "reserve",
        "Strategy",
        "Strategy\nThe routed try to rally. Stack your cards, and roll for the initiative.",
    ),
    Step("water", "Activation", "Activation\nTake turns to play your top card, and act with its models."),
    Step("fire", "Melee", "Melee\nCrowds are split into fights, which the players pick in turn."),
    Step("earth", "Upkeep", "Upkeep\nMana, Cure and Regeneration. Stuns end."),
)
_STEP_OF: dict[Phase, int] = {"activation": 1, "melee": 2, "upkeep": 3}


def status(game: Skirmish) -> Status:
    phases = Phases(_STEPS, _STEP_OF.get(game.phase, 0) if game.round else None)
    return Status(game.round, game.setup.rounds, phases, game.score, shares_lost(standings(game)))


def condition(game: Skirmish, id: int) -> str:
    """The one word that matters most about a model, if any does."""
    model = game.units[id]
    if not game.present(id):
        return {"waiting": "to place", "lost": "lost"}.get(model.status, "through")
    words = (
        ("routed", model.routed),
        ("downed", model.shattered),
        ("fighting", game.engaged(id)),
        ("hidden", model.hidden),
        ("acted", model.now.activated and game.phase == "activation"),
    )
    word = next((word for word, holds in words if holds), "")
    return f"{word}  -{model.wounds}".strip() if model.wounds else word


def roster(game: Skirmish, side: int) -> list[RosterRow]:
    models = (model for model in game.units if model.side == side)
    return [RosterRow(m.id, game.name(m.id), condition(game, m.id), m.status != "lost") for m in models]
