"""The rulesets that the game knows, and the two ways into a game."""

from pathlib import Path
from typing import Any

from game.content.kinds import kind_of, ruleset_of
from game.content.scenarios import find_scenario
from game.engine.errors import BadInput
from game.engine.saves import Save, read_save
from game.modes import battle, campaign, horde, skirmish
from game.modes.mode import AS_WRITTEN, Choices, Mode

MODES = {mode.ruleset.id: mode for mode in (battle.MODE, horde.MODE, skirmish.MODE, campaign.MODE)}
EQUAL_SIDES = {id: f"{id}/{'two-clans' if id == 'campaign' else 'open-field'}" for id in MODES}
"""Each ruleset's scenario with equal sides on a symmetric map."""


def open_scenario(name_or_path: str, choices: Choices = AS_WRITTEN) -> tuple[Mode, Any]:
    """A scenario's mode and set-up; raises BadInput."""
    path = find_scenario(name_or_path)
    if (kind := kind_of(path)) != "scenario":
        remedy = "Give a scenario file, or an id from `gunbai list scenarios`."
        raise BadInput(path, f"this {kind} is not a scenario", remedy)
    mode = mode_of(path)
    return mode, mode.load(name_or_path, choices)


def mode_of(path: Path) -> Mode:
    """The mode that a scenario, army or roster is written for; raises BadInput."""
    ruleset = ruleset_of(path)
    if ruleset not in MODES:
        raise BadInput(path, f"there is no ruleset '{ruleset}'", f"Use {' or '.join(MODES)}.", "ruleset")
    return MODES[ruleset]


def open_save(path: Path) -> tuple[Mode, Save]:
    save = read_save(path, {id: mode.ruleset for id, mode in MODES.items()})
    return MODES[save.ruleset.id], save
