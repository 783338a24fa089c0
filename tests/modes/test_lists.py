"""The checklist for a new ruleset: each list that must name it, and each file that it must have."""

from pkgutil import resolve_name

import pytest

from game.content.lessons import lesson_path
from game.content.playable import TABLES
from game.content.scenarios import shipped_scenarios
from game.modes.registry import EQUAL_SIDES, MODES

OF_ALL = (
    "content.playable:ROSTERS",
    "content.rulebook:BOOKS",
    "ui.rulebook.cues:CUES",
    "ui.rulebook.reference:SHEETS",
    "ui.catalogue.index:PAGES",
    "lab.scorers:SCORERS",
    "lab.trials:_MARGINS",
)
OF_THE_TABLE = "ui.games:PRESENTERS", "content.mapmaking.generator:SCALES", "ui.builder.sheets:SHEETS"


@pytest.mark.parametrize("ruleset", MODES)
def test_a_ruleset_is_wherever_it_will_be_looked_for(ruleset):
    lists = OF_ALL + OF_THE_TABLE * (ruleset in TABLES)
    missing = [name for name in lists if ruleset not in resolve_name(f"game.{name}")]
    if not lesson_path(ruleset).exists():
        missing.append(str(lesson_path(ruleset)))
    if EQUAL_SIDES[ruleset] not in {scenario.id for scenario in shipped_scenarios()}:
        missing.append(f"the scenario {EQUAL_SIDES[ruleset]}")
    assert not missing, f"{ruleset} still needs: {', '.join(missing)}"
