"""`gunbai rules`: the quick references, their figures, and that each is one page."""

import re
import shutil
import subprocess

import pytest

from game.cli.main import main
from game.content.folders import printouts_folder
from game.modes.registry import MODES
from game.rules import giants
from game.rules.battle import charges, dice, readiness
from game.rules.campaign import mustering
from game.rules.campaign.board import MAX_CLANS
from game.rules.campaign.setup import SEASONS
from game.rules.campaign.state import STACK
from game.rules.horde.profiles import STICK
from game.rules.horde.setup import HordeRules
from game.rules.horde.shooting import DOWNED_A_HIT
from game.rules.skirmish import challenges, courage, duels
from game.rules.skirmish.profiles import DIES_AT
from game.table.ground import FENCE_COST
from game.table.sight import WOODS_DEPTH
from game.ui.rulebook.reference import SHEETS, reference_page

WORDS = dict(zip((2, 3, 4, 6, 12), ("two", "three", "four", "six", "twelve"), strict=True))
FIGURES = {
    "battle": [
        f"Whenever one shows a {dice.TEN},",
        f"each {dice.SUCCESS}, 9 or 10 is one",
        f"Each {dice.SUCCESS} or better stops one hit",
        f"It needs an {dice.SUCCESS} or better for every model",
        f"Any {dice.SUCCESS} or better stops the flight",
        f"in sight within {charges.CHARGE_RANGE:g} inches",
        f"no enemy closer than {readiness.RESERVE_DISTANCE:g} inches",
    ],
    "horde": [
        f"sticks of {STICK:g} inches",
        f"morale points, up to {WORDS[HordeRules().activation_cap]}",
        f"A mob holds {WORDS[HordeRules().fatigue_limit]};",
        f"Each hit knocks down {WORDS[DOWNED_A_HIT]} models",
        f"The first {WORDS[giants.SKITTLES]} that its base",
        f"in sight within {giants.THROW_RANGE:g} inches",
        f"{FENCE_COST:g} extra inches",
        f"{WOODS_DEPTH:g} inches deep at most",
    ],
    "skirmish": [
        f"whichever is better, against {courage.RALLY[0].by}.",
        f"in sight within {challenges.CHALLENGE_RANGE} cm",
        f"test DIS against {duels.NERVE[0].by} or be routed",
        f"and {WORDS[DIES_AT['foot']]} of them kill",
    ],
    "campaign": [
        f"Two to {WORDS[MAX_CLANS]} clans",
        f"for up to {WORDS[SEASONS]} seasons",
        f"holds up to {WORDS[STACK]} chits",
        f"muster or promote {WORDS[mustering.EACH_STRONGHOLD]} chits a turn",
        f"a promotion costs {mustering.PROMOTION} koku",
    ],
}
"""Those in prose. tests/rules/test_rulebook.py checks the tables."""


@pytest.mark.parametrize("ruleset", MODES)
def test_a_sheet_has_the_figures_that_the_rules_use(gunbai, ruleset):
    path = printouts_folder().absolute() / f"{ruleset}-quick-reference.html"
    assert str(path) in gunbai.text("rules", ruleset.upper())
    text = re.sub(r"<[^>]*>", "", path.read_text("utf-8"))
    assert [figure for figure in FIGURES[ruleset] if figure not in text] == []


@pytest.mark.parametrize(
    ("arguments", "message"), [(["hord"], "horde"), (["battle", "--out", "a.pdf"], "ends in .html")]
)
def test_a_mistake_is_explained(arguments, message, capsys):
    assert main(["rules", *arguments]) in (1, 2)
    assert message in capsys.readouterr().err


@pytest.mark.skipif(not shutil.which("chromium"), reason="Chromium is not installed")
def test_each_sheet_prints_on_one_page_of_a4_and_of_letter(tmp_path):
    papers = "@page a4 { size: A4; } @page letter { size: Letter; } article { page: a4; }"
    papers += f"article:nth-child(n + {len(SHEETS) + 1}) {{ page: letter; }}"
    (tmp_path / "all.html").write_text(
        reference_page(*SHEETS, *SHEETS).replace("</style>", papers + "</style>"), "utf-8"
    )
    offline = "--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND"
    command = "chromium", "--headless", "--no-sandbox", "--disable-gpu", "--user-data-dir=profile", *offline
    subprocess.run(
        [*command, "--print-to-pdf=all.pdf", "all.html"], cwd=tmp_path, capture_output=True, check=True
    )
    widths = re.findall(rb"/MediaBox \[0 0 (\d\d)", (tmp_path / "all.pdf").read_bytes())
    assert widths == [b"59"] * len(SHEETS) + [b"61"] * len(SHEETS), "595 points wide is A4, and 612 is Letter"
