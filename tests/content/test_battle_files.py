import re

import pytest

from game.content.battle import load_army, load_scenario, read_roster
from game.content.folders import ASSETS, saves_folder, settings_path
from game.content.kinds import kind_of, ruleset_of
from game.content.maps import describe_map, find_map, read_map
from game.content.maps.vocabulary import ORNAMENTS, STYLES, TERRAINS
from game.content.scenarios import find_scenario
from game.rules.battle.setup import BattleRules
from game.rules.goals import Breakthrough, Rout, Slay, Survive
from game.table.formations import Pose
from tests.content.documented import DOCS, examples

EXAMPLES = examples("battle")
ROSTER, ARMY, SCENARIO = EXAMPLES


@pytest.fixture
def folder(write, tmp_path):
    for name, text in EXAMPLES.items():
        write(name, text)
    return tmp_path


@pytest.fixture
def edited(folder, write):
    """Loads the documented scenario with one change to one of its files."""

    def edited(name, old, new, **options):
        assert old in EXAMPLES[name]
        write(name, EXAMPLES[name].replace(old, new, 1))
        return load_scenario(str(folder / SCENARIO), **options)

    return edited


def test_the_documented_scenario(folder):
    setup = load_scenario(str(folder / SCENARIO))
    raiders, pilgrims = setup.armies
    assert (setup.id, setup.rounds, setup.map.name) == ("ambush", 6, "The Village")
    assert [unit.name for unit in raiders.units] == ["Champion", "Ronin", "Ronin 2", "Samurai Cavalry"]
    assert [(unit.models, unit.files) for unit in raiders.units] == [(1, 1), (6, 3), (6, 3), (4, 4)]
    assert [unit.place for unit in pilgrims.units] == [Pose(6, 18, 90), Pose(11, 18, 90), None, None]
    assert pilgrims.units[0].spells[0].name == "Rockfall"
    assert pilgrims.units[1].profile.weapon.name == "Iron staff"
    assert setup.goals == (Rout(), Slay(0, "Abbot Enku"), Survive(1))
    assert setup.rules == BattleRules.as_drafted().changed("missile_morale", True)


def test_the_documented_map_and_its_words(write):
    text = (DOCS / "maps.md").read_text("utf-8")
    (example,) = re.findall(r"```xml\n(.*?)```", text, re.S)
    found = describe_map(read_map(write("example.tmx", example)))
    assert (found["terrain"]["woods"], found["objectives"]) == (48, [[22, 18]])
    words = [*TERRAINS, *ORNAMENTS, *(style for styles in STYLES.values() for style in styles)]
    assert [word for word in words if f"`{word}`" not in text] == []


def shouted(text):
    """Every key in capitals, and every id too, with spaces round it."""
    text = re.sub(r"\b(\w+) =", lambda key: key[0].upper(), text)
    return re.sub(r'"([a-z-]+)"', lambda word: f'" {word[1].upper().replace("-", " ")} "', text)


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: text.replace(" ", "\u00a0").encode(),
        lambda text: shouted(text).encode(),
        lambda text: re.sub(r"= (\d+)", r'= "\1"', text).encode(),
        lambda text: re.sub(r"= (\d+)", r"= \1.0", text).encode(),
        lambda text: f"Format = 1\n{text}".encode(),
    ],
    ids=[
        "bom",
        "utf-16 crlf",
        "cr",
        "no-break spaces",
        "case and spaces",
        "quoted numbers",
        "decimals",
        "format",
    ],
)
def test_files_read_the_same_however_they_were_typed(folder, write, saved):
    clean = load_scenario(str(folder / SCENARIO))
    for name, text in EXAMPLES.items():
        write(name, saved(text))
    assert load_scenario(str(folder / SCENARIO)) == clean


SCOUTS = '{ piece = "scouts", models = 5 },'
FAULTS = [
    (ROSTER, "ruleset", "format = 2\nruleset", "format: it is in format 2, and this version reads up to 1"),
    (ARMY, "ruleset", "format = 2\nruleset", "update Gunbai"),
    (ROSTER, "fire = 2", "fire = ", "line 10: this is not valid TOML"),
    (ROSTER, "fire = 2", "fire = 2\nfire = 3", "Give each key and table only once"),
    (ROSTER, "fire = 2", "fire = 2\nFire = 3", "the key 'Fire' is given twice"),
    (ROSTER, '"earth"', "\u201cearth\u201d", "Use straight quotes"),
    (ROSTER, "honour", "honor", "pieces.mountain-monks: there is no key 'honor'. Did you mean 'honour'?"),
    (ROSTER, "fire = 2\n", "", "pieces.mountain-monks: the key 'fire' is missing"),
    (ROSTER, "fire = 2", "fire = 11", "fire: '11' will not do here. Write a whole number, from 0 to 10."),
    (ROSTER, "fire = 2", "fire = 2.5", "Write a whole number"),
    (ROSTER, "fire = 2", "fire = true", "Write a whole number"),
    (ROSTER, "range = 12", "range = nan", "Write a number, above 0 and at most 200"),
    (ROSTER, "fire = 2", 'fire = 2\nloose = "rather"', "Write true or false"),
    (ROSTER, "fire = 2", "fire = 2\nshugenja = true", "a shugenja must be a personality"),
    (ROSTER, "fire = 2", "fire = 2\ngiant = true", "a giant must be a personality"),
    (ROSTER, "koku = 25\nkoku_per_model = 2", "koku = 0", "costs nothing"),
    (ROSTER, '"light-armour"', '"light-armor"', "equipment[2]: there is no equipment 'light-armor'. Did you"),
    (ROSTER, '"naginata"', '"naginta"', "no figure 'naginta'. Did you mean 'naginata'?"),
    (ROSTER, '"down"', '"drown"', "effects[1].does: there is no choice 'drown'. Did you mean 'down'?"),
    (ROSTER, 'does = "down", ', "", "the key 'does' is missing. Add it, as one of: down, quake"),
    (ROSTER, '"enemy"', '"point"', "Make the target enemy"),
    (ARMY, 'ruleset = "battle"\n', "", "the key 'ruleset' is missing"),
    (ARMY, '"battle"', '"batle"', "Did you mean 'battle'?"),
    (ARMY, '"crane"', '"crame"', "faction: there is no faction 'crame'. Did you mean 'crane'?"),
    (ARMY, '"monks.toml"', '"nuns.toml"', "roster: there is no roster file 'nuns.toml'"),
    (ARMY, '"monks.toml"', '"pilgrims.toml"', "this is an army, not a roster"),
    (ARMY, '"monks.toml"', '"C:\\Users\\monks.toml"', "Write / in paths"),
    (ARMY, '"scouts"', '"scots"', "units[4].piece: there is no piece 'scots'. Did you mean 'scouts'?"),
    (ARMY, '"scouts"', '"crab-berserkers"', "belongs to crab, and this army to crane"),
    (ARMY, '"Temple Guard"', '" "', "from 1 to 60 characters"),
    (ARMY, '"Temple Guard"', "7", 'Write text in "quotes"'),
    (ARMY, "models = 12", "models = 41", "from 1 to 40"),
    (ARMY, "files = 4", "files = 9", "9 files is wider than the unit's 8 models"),
    (ARMY, '"shugenja",', '"shugenja", models = 2,', "is a personality, which is one model"),
    (ARMY, '"shugenja"', '"general"', "General is not a shugenja"),
    (ARMY, '"rockfall", ', "", "exactly three different spells"),
    (ARMY, '"rockfall"', '"Still Mind"', "exactly three different spells"),
    (ARMY, "models = 5", "models = 5, copies = 3", "pieces that shoot cost 66"),
    (ARMY, SCOUTS, SCOUTS * 3, "pieces that shoot cost 66 of the army's 166 koku, which is over a third"),
    (ARMY, SCOUTS, '{ piece = "general" },', "personalities cost 64 of the army's 135 koku"),
    (ARMY, SCOUTS, '{ piece = "goblins", models = 40 },' * 75, "3,021 models, over the limit of 3,000"),
    (SCENARIO, '{ piece = "ronin" },', '{ piece = "goblins", models = 40 },' * 74 + SCOUTS, "3,002 models"),
    (SCENARIO, "points = 150", "points = 100", "points: Raiders costs 125, over the limit of 100"),
    (SCENARIO, '"village"', '"vilage"', "map: there is no map 'vilage'. Did you mean 'village'?"),
    (SCENARIO, '"pilgrims.toml"', '"crab-hosts"', "defender: there is no army 'crab-hosts'. Did you mean"),
    (SCENARIO, '"champion"', '"champ"', "attacker.units[1].piece"),
    (SCENARIO, 'piece = "Abbot Enku"', 'piece = "Abbot Enk"', "goals[2].piece: there is no piece in the def"),
    (SCENARIO, 'side = "attacker"', 'side = "defender"', "no piece in the attacker's army called"),
    (SCENARIO, 'side = "attacker"', "side = 0", "Use one of: attacker, defender."),
    (SCENARIO, '"survive",', '"breakthrough", points = 999,', "has only 122 koku"),
    (SCENARIO, "rounds = 6", "objectives = [[50, 5]]", "objectives[1]: this objective is off the table"),
    (SCENARIO, "rounds = 6", "objectives = [[5]]", "Give exactly 2"),
    (SCENARIO, "missile_morale", "missle_morale", "did you mean missile_morale?"),
    (SCENARIO, '"Temple Guard" =', '"Temple Gard" =', "Did you mean 'Temple Guard'?"),
    (SCENARIO, "x = 6,", "x = 3,", "Abbot Enku cannot stand at its place. A building is in the way."),
    (SCENARIO, "x = 11,", "x = 7,", "There is no room beside Abbot Enku."),
    (SCENARIO, "x = 11,", "x = 60,", "The table's edge is in the way."),
    (SCENARIO, "facing = 90", "facng = 90", "Did you mean 'facing'?"),
]


@pytest.mark.parametrize(("name", "old", "new", "words"), FAULTS, ids=[fault[3][:40] for fault in FAULTS])
def test_each_fault_is_named(edited, refusal, name, old, new, words):
    message = refusal(edited, name, old, new)
    assert name in message
    assert words in message


def test_exactly_a_third_is_allowed(write):
    units = '[{ piece = "champion" }, { piece = "ronin" }, { piece = "goblins" }]'
    army = load_army(str(write("a.toml", f'ruleset = "battle"\nfaction = "crab"\nunits = {units}')))
    assert army.koku == 3 * army.units[0].koku


def test_a_numbered_name_does_not_take_one_that_is_in_use(edited):
    raiders, _ = edited(SCENARIO, 'piece = "champion"', 'piece = "champion", name = "Ronin 2"').armies
    assert [unit.name for unit in raiders.units[:3]] == ["Ronin 2", "Ronin", "Ronin 3"]


def test_a_users_piece_replaces_a_shipped_one_for_that_army_only(edited, folder):
    _, pilgrims = edited(ROSTER, "[pieces.", "[pieces.scouts]\n" + SCOUT_ROW + "[pieces.").armies
    assert pilgrims.units[3].profile.water == 9
    assert load_army("crab-host").units[-1].profile.water == 3
    assert list(read_roster(folder / ROSTER).pieces) == ["scouts", "mountain-monks"]


SCOUT_ROW = 'figure = "scout"\nwater = 9\nfire = 1\nair = 1\nearth = 1\nvoid = 0\nhonour = 0\nkoku = 20\n'
BARE = '<map width="{}" height="20" tilewidth="1" tileheight="1"><objectgroup>{}</objectgroup></map>'
KNOLL = '<object type="hill" width="2" height="2"/>'


def test_hold_needs_an_objective_but_a_substitute_map_is_given_one(write, refusal):
    bare = write("bare.tmx", BARE.format(30, KNOLL))
    assert load_scenario("battle/open-field", map_name=str(bare)).map.objectives == ((15, 10),)
    text = find_scenario("battle/open-field").read_text().replace('"open-field"', '"bare.tmx"')
    assert "no objective to hold" in refusal(load_scenario, str(write("s.toml", text)))
    assert load_scenario(str(write("s.toml", f"objectives = [[3, 4]]\n{text}"))).map.objectives == ((3, 4),)


def test_a_zone_must_have_room_for_its_army(write, refusal):
    narrow = write("narrow.tmx", BARE.format(5, KNOLL))
    assert "zone on Narrow has 30" in refusal(load_scenario, "battle/open-field", map_name=str(narrow))


def test_another_map_drops_fixed_places(folder):
    setup = load_scenario(str(folder / SCENARIO), map_name="hill")
    assert setup.map.name == "The Hill"
    assert not any(unit.place for unit in setup.musters)


def test_goals_follow_other_armies(write, folder):
    assert Slay(0, "Doji Hoturi") in load_scenario("battle/hill", armies=("crab-host", "crane-host")).goals
    pilgrims = (str(folder / ARMY),) * 2
    write(ARMY, EXAMPLES[ARMY].replace('{ piece = "scouts", models = 5 },', ""))
    write(ARMY, (folder / ARMY).read_text().replace("models = 12", "models = 9"))
    assert Breakthrough(0, 97) in load_scenario("battle/river-crossing", armies=pilgrims).goals


def test_finding_scenarios(refusal):
    assert ruleset_of(find_scenario("Battle/Open Field")) == "battle"
    assert "Did you mean 'battle/village'?" in refusal(find_scenario, "battle/vilage")
    assert "Did you mean 'battle/hill'?" in refusal(find_scenario, "hill")
    assert "this is a map, not a scenario" in refusal(load_scenario, str(find_map("hill")))


def test_kinds_of_file(folder, write, refusal):
    assert [kind_of(folder / name) for name in EXAMPLES] == ["roster", "army", "scenario"]
    assert kind_of(ASSETS / "factions" / "crab.toml") == "faction"
    assert kind_of(write("a.sav", '{"format": "gunbai-save"}')) == "save"
    assert kind_of(write("a.json", '{"tilewidth": 16}')) == "map"
    assert "this is not a map, roster" in refusal(kind_of, write("empty.toml", ""))
    assert "this is not a file" in refusal(kind_of, folder)


def test_the_users_files_are_all_under_gunbai_home(home):
    assert {path.parent for path in (saves_folder(), settings_path())} == {home}
