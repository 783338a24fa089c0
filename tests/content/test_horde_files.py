"""Horde's readers. What they share with Battle's is tested with Battle's."""

import pytest

from game.content.folders import ASSETS
from game.content.horde import load_army, load_scenario
from game.rules.goals import Rout, Slay
from game.rules.horde.profiles import Profile
from game.rules.horde.setup import HordeRules
from game.table.formations import Pose
from tests.content.documented import DOCS, examples

EXAMPLES = examples("horde")
ROSTER, SCENARIO = EXAMPLES
BATTLE_ARMY = (ASSETS / "battle/armies/crane-host.toml").as_posix()


@pytest.fixture
def edited(write):
    """Loads the documented scenario with one change to one of its files."""

    def edited(name=SCENARIO, old="", new="", **options):
        assert old in EXAMPLES[name]
        texts = EXAMPLES | {name: EXAMPLES[name].replace(old, new, 1)}
        paths = {file: write(file, text) for file, text in texts.items()}
        return load_scenario(str(paths[SCENARIO]), **options)

    return edited


def test_the_documented_scenario(edited):
    setup = edited()
    oni, diggers, *goblins, _ = setup.armies[0].units
    assert (setup.rounds, setup.goals) == (10, (Rout(),))
    assert setup.rules == HordeRules(margin_cap=4, die_sides=8)
    assert (oni.name, oni.profile.name, oni.models, oni.koku) == ("Toll-Keeper", "Bridge Oni", 1, 110)
    assert (diggers.models, diggers.koku, diggers.profile.leader) == (20, 86, "bone-guard")
    assert [mob.name for mob in goblins] == ["Goblins", *(f"Goblins {n}" for n in range(2, 7))]
    assert [mob.place for mob in goblins] == [None] * 5 + [Pose(30, 26, 0)]


def test_every_key_and_house_rule_is_documented():
    text = (DOCS / "scenarios.md").read_text("utf-8").partition("## Horde")[2]
    words = {*Profile.__struct_fields__, *HordeRules.__struct_fields__} - {"id"}
    assert [word for word in words if f"`{word}`" not in text] == []


def test_copies_are_numbered_round_a_name_that_is_taken(edited):
    setup = edited(SCENARIO, '"Toll-Keeper"', '"Goblins 2"')
    numbers = [mob.name.removeprefix("Goblins").strip() for mob in setup.armies[0].units[2:-1]]
    assert numbers == ["", "3", "4", "5", "6", "7"]


@pytest.mark.parametrize(("written", "cap"), [("7", 7), ('"7"', 7), ("0", 0), ('"none"', "none")])
def test_a_house_rule_may_be_a_number(edited, written, cap):
    assert edited(SCENARIO, "margin_cap = 4", f"margin_cap = {written}").rules.margin_cap == cap


FAULTS = [
    (ROSTER, "defence = 2", "defense = 2", "there is no key 'defense'. Did you mean 'defence'?"),
    (ROSTER, "models = 20\n", "", "pieces.grave-diggers: the key 'models' is missing"),
    (ROSTER, "models = 20", "models = 41", "from 1 to 40"),
    (ROSTER, "melee = 3", "melee = 9", "melee: '9' will not do here. Write a whole number, from 0 to 8."),
    (ROSTER, '"slow"', '"sloow"', "speed: there is no choice 'sloow'. Did you mean 'slow'?"),
    (ROSTER, '"zombie"', '"zombi"', "figure: there is no figure 'zombi'. Did you mean 'zombie'?"),
    (ROSTER, '"bone-guard"', '"bone-gaurd"', "leader: there is no figure 'bone-gaurd'. Did you mean"),
    (ROSTER, "base = 3", "base = 5", "from 1 to 4"),
    (ROSTER, "wounds = 6", "wounds = 6\nmodels = 2", "a piece with wounds is a giant, which is one model"),
    (ROSTER, "dice = 3", "dice = 3\nshoot = 3", "shoots or casts, but has no range"),
    (ROSTER, "dice = 3", "dice = 3\nrange = 3", "has a range, but neither shoots nor casts"),
    (ROSTER, "koku = 110", "koku = 0", "costs nothing"),
    (ROSTER, '"horde"', '"battle"', "this roster is for battle, not horde"),
    (SCENARIO, '"goblins"', '"gobins"', "attacker.units[3].piece: there is no piece 'gobins'. Did you mean"),
    (SCENARIO, '"bridge-oni"', '"bridge-oni", models = 2', "Write copies = 2 to field several"),
    (SCENARIO, "models = 24", "files = 4", "attacker.units[3]: there is no key 'files'"),
    (SCENARIO, "models = 24", "models = 9", "under a third of its usual 30 models. Give it at least 10."),
    (SCENARIO, "copies = 6", "copies = 0", "from 1 to 100"),
    (SCENARIO, "models = 24, copies = 6", "models = 40, copies = 100", "4,024 models, over the limit"),
    (SCENARIO, "copies = 6", "copies = 12", "must average 80 koku. Take some out, or enlarge them by 33"),
    (SCENARIO, "24, copies = 6", "40, copies = 8", "and the attacker's zone on The Great Plain has 460"),
    (SCENARIO, '"shadowlands"', '"crab"', "War Drums belongs to shadowlands, and this army to crab"),
    (SCENARIO, '"crane-host"', f'"{BATTLE_ARMY}"', "this army is for battle, not horde"),
    (SCENARIO, '"Goblins 6"', '"Goblins 7"', "places.attacker: there is no piece called 'goblins-7'"),
    (SCENARIO, "x = 30, y = 26", "x = 2, y = 20", "places: Goblins 6 cannot stand at its place"),
    (SCENARIO, "margin_cap = 4", "activation_cap = 0", "house_rules.activation_cap: activation_cap must be"),
    (SCENARIO, "margin_cap = 4", "margin_cap = 1.5", "house_rules.margin_cap: margin_cap must be"),
    (SCENARIO, "margin_cap = 4", "deep_ranks = true", "there is no house rule 'deep_ranks'"),
]


@pytest.mark.parametrize(("name", "old", "new", "said"), FAULTS, ids=[fault[-1][:40] for fault in FAULTS])
def test_faults_are_named(edited, refusal, name, old, new, said):
    assert said in refusal(edited, name, old, new)


def test_an_id_means_the_army_of_this_ruleset():
    assert isinstance(load_army("crane-host").units[0].profile, Profile)


def test_with_other_armies_the_dearest_mob_is_the_quarry():
    setup = load_scenario("horde/titan-hunt", armies=("crane-host", "shadowlands-horde"))
    assert Slay(0, "Mountain-Eater") in setup.goals
    assert not any(mob.place for mob in setup.musters)
