"""`gunbai roster`, and the user's armies in `gunbai list`."""

from html.parser import HTMLParser

import pytest

from game.cli.main import main
from game.content.building.workbench import begun
from game.content.factions import shipped_factions
from game.content.folders import armies_folder, clans_folder, printouts_folder
from game.content.playable import TABLES
from tests.content.documented import install_clan


class Printed(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.links, self.text = [], [], ""
        self.feed(path.read_text("utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.links += [value for name, value in attributes if name in ("src", "href")]

    def handle_data(self, data):
        self.text += data


def test_a_warband_is_printed_with_every_rule_and_a_box_for_every_wound(gunbai, tmp_path):
    gunbai.text("roster", "phoenix-patrol", "--out", tmp_path / "out.html")
    page, warband = Printed(tmp_path / "out.html"), TABLES["skirmish"].armies.load("phoenix-patrol")
    powers = [p for card in warband.units for p in (*card.kit, *map(warband.roster.powers.get, card.tactics))]
    assert {power.kind for power in powers} >= {"item", "spell", "kiho", "feat", "action", "reaction"}
    assert [
        power.name for power in powers if f"{power.name} " not in page.text or power.text not in page.text
    ] == []
    assert f"{warband.koku} points" in page.text
    assert page.tags.count("i") == 4 * sum(card.models for card in warband.units)
    assert [link[:15] for link in page.links] == ["data:image/png;"]


@pytest.mark.parametrize(
    ("ruleset", "words", "boxes"),
    [("battle", "The Wall For each piece", 9 + 60), ("horde", "Giant of 6 wounds", 119 + 6)],
)
def test_a_host_goes_among_the_printouts(gunbai, ruleset, words, boxes):
    path = printouts_folder() / f"host-of-the-crab-{ruleset}.html"
    assert gunbai.text("roster", "crab-host", "--rules", ruleset) == f"Wrote {path}\n"
    assert (words in Printed(path).text, Printed(path).tags.count("i")) == (True, boxes)


def test_names_stay_text(capsys):
    names = {
        what: f"</title><script>{what}</script>&amp;" for what in ("army", "unit", "clan", "piece", "stray")
    }
    folder = install_clan(clans_folder() / "tortoise")
    for file, old, new in (
        ("faction.toml", 'name = "Tortoise"', f'name = "{names["clan"]}"'),
        (
            "battle/roster.toml",
            "[pieces.shell-bearers]",
            f'[pieces.shell-bearers]\nname = "{names["piece"]}"',
        ),
    ):
        (folder / file).write_text((folder / file).read_text("utf-8").replace(old, new), "utf-8")
    armies_folder().mkdir()
    (armies_folder() / "marked.toml").write_text(
        f'ruleset = "battle"\nfaction = "tortoise"\nname = "{names["army"]}"\nunits = ['
        f'{{ piece = "shell-bearers", name = "{names["unit"]}", copies = 2 }},'
        f'{{ piece = "{names["stray"]}" }}]'
    )
    assert main(["roster", "marked"]) == 0
    assert "it cannot be fielded" in capsys.readouterr().err
    [path] = printouts_folder().iterdir()
    page = Printed(path)
    assert "script" not in page.tags
    assert [name for name in names.values() if name not in page.text] == []
    assert "This army cannot be fielded" in page.text


def test_what_cannot_be_printed_says_why(gunbai):
    assert "Add --rules battle" in gunbai.error("roster", "crab-host")
    assert "Did you mean 'lion-patrol'" in gunbai.error("roster", "lion-petrol")
    assert "ends in .html" in gunbai.error("roster", "lion-patrol", "--out", "army.toml", code=2)


def test_the_users_armies_are_listed_and_an_illegal_one_is_reported(gunbai, capsys):
    bench = begun("battle", shipped_factions()["lion"])
    bench.add("samurai")
    last = gunbai.json("list", "armies", "--rules", "battle", "--faction", "lion")[-1]
    assert (last["id"], last["name"], last["koku"]) == (str(bench.keeper.path), "Lion Army", 39)
    bench.set_limit(30)
    assert main(["list", "armies", "--json"]) == 0
    out, err = capsys.readouterr()
    assert ("Lion Army" in out, "9 over its limit" in err) == (False, True)
