"""Skirmish's readers. What they share with Battle's is tested with Battle's."""

from typing import get_args

import pytest

from game.content.skirmish import load_army, load_scenario, read_roster
from game.rules.goals import Slay
from game.rules.skirmish import traits, vocabulary
from game.rules.skirmish.profiles import Target
from game.rules.skirmish.ruleset import begin
from game.rules.skirmish.setup import Army
from game.rules.skirmish.vocabulary import Rank
from tests.content.documented import DOCS, examples

EXAMPLES = examples("skirmish")
LORE, FOLK, SCENARIO = EXAMPLES


@pytest.fixture
def edited(write):
    """Loads the documented scenario with one change to one of its files."""

    def edited(name=SCENARIO, old="", new="", **options):
        assert old in EXAMPLES[name]
        texts = EXAMPLES | {name: EXAMPLES[name].replace(old, new, 1)}
        paths = {file: write(file, text) for file, text in texts.items()}
        return load_scenario(str(paths[SCENARIO]), **options)

    return edited


@pytest.fixture
def warband(write):
    def warband(*lines):
        units = ", ".join(f"{{ {line} }}" for line in lines)
        return load_army(
            str(write("band.toml", f'ruleset = "skirmish"\nfaction = "crane"\nunits = [{units}]'))
        )

    return warband


def test_the_documented_scenario(edited):
    setup = edited()
    army, game = setup.armies[0], begin(setup)
    catcher, shugenja, monk, _, samurai, _ = army.units
    assert (type(army), army.koku, army.tactics_cost, setup.rounds) == (Army, 317, 8, 6)
    assert setup.names[3:9] == (
        "Guides 1",
        "Guides 2",
        "Samurai 1",
        "Samurai 2",
        "Samurai B 1",
        "Samurai B 2",
    )
    assert [model.id for model in game.fielded()] == [7, 8]
    assert " ".join(catcher.kit[0].text.split()) in " ".join((DOCS / "powers.md").read_text("utf-8").split())
    assert [card.kit[-1].id for card in (catcher, shugenja, monk)] == [
        "heron-cloak",
        "undertow",
        "mountain-stance",
    ]
    assert (samurai.figure, catcher.profile.abilities[1]) == ("samurai+yari", Rank("master-strike", 1))
    assert "Giant Killer/3" in [traits.title(*each) for each in traits.abilities(game, 0)]
    assert (traits.total(game, 0, "range"), traits.least(game, 0, "sight_limit")) == (-5, 20)
    assert {"hidden-bog", "war-cry", "downpour", "night"} & {card.id for card in setup.deck} == {
        "hidden-bog",
        "war-cry",
    }


def test_the_manual_has_every_word_of_the_vocabulary():
    page = (DOCS / "powers.md").read_text("utf-8")
    kinds = (
        vocabulary.Quantity,
        vocabulary.Condition,
        vocabulary.Trigger,
        vocabulary.Moment,
        vocabulary.Sort,
        Target,
    )
    words = [word for kind in kinds for word in get_args(kind)]
    words += [deed.__struct_config__.tag for deed in get_args(vocabulary.Deed)]
    assert [word for word in words if f"`{word}`" not in page] == []


def test_abilities_are_read_as_people_type_them(edited):
    setup = edited(FOLK, '"Master Strike/1"', '" master_STRIKE / 2"')
    assert setup.musters[0].profile.abilities[1] == Rank("master-strike", 2)


def test_with_other_warbands_the_likest_model_is_the_quarry(edited):
    assert Slay(1, "Iron Legion 1") in edited(armies=("crane-patrol", "crab-patrol")).goals


def test_a_path_gives_its_spells_and_a_list_only_those_named(warband):
    whole, some = warband(
        'piece = "shugenja", path = "Air"', 'piece = "shugenja", spells = ["red-blossom"]'
    ).units
    assert {spell.element for spell in whole.kit} == {"air"}
    assert len(whole.kit) > len(some.kit) == 1


def test_a_warband_may_be_exactly_at_its_limits(warband):
    assert warband('piece = "sohei", models = 3', 'piece = "sohei", models = 2').koku == 100
    cards = 'piece = "old-kansuke", cards = ["foreseen", "stand-fast"]', 'piece = "ninja"'
    assert warband(*cards).koku == 100


def test_a_ninja_unlocks_ninja_cards(warband, refusal):
    leader = 'piece = "old-kansuke", cards = ["caltrops", "caltrops"]'
    assert warband(leader, 'piece = "ninja"').tactics_cost == 14
    assert "Caltrops needs a model with 'ninja'" in refusal(warband, leader, 'piece = "gunso"')


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        (['piece = "ashigaru", models = 3', 'piece = "gunso"'], "4 models in 78 points"),
        (['piece = "old-kansuke"', 'piece = "samurai"'], "add 8 points"),
        (['piece = "samurai", models = 4'], "from 1 to 3"),
        (['piece = "gunso", models = 2'], "copies = 2"),
        (['piece = "ronin", options = ["bow"]'], "Use one of: yari, naginata."),
        (['piece = "samurai", options = ["yari", "bow"]'], "Yari and Bow cannot be carried together"),
        (['piece = "samurai", options = ["yarri"]'], "Did you mean 'yari'?"),
        (['piece = "samurai", items = ["no-dachi"]'], "only elites and characters carry items"),
        (['piece = "ninja", items = ["shuriken", "Shuriken"]'], "taken twice"),
        (['piece = "monk"'], "equips one kiho"),
        (['piece = "monk", kiho = ["thunder-shout", "healing-breath"]'], "units[1].kiho"),
        (['piece = "ninja", kiho = "thunder-shout"'], "not a Monk"),
        (['piece = "shugenja"'], "needs a path"),
        (['piece = "shugenja", path = "taint"'], "no spells of taint"),
        (['piece = "shugenja", spells = ["red-blossom", "fallen-cloud"]'], "spells of one path"),
        (['piece = "shugenja", path = "air", spells = ["red-blossom"]'], "follows air"),
        (['piece = "gunso", path = "air"'], "not an Initiate"),
        (['piece = "gunso", cards = ["war-cry"]'], "not a Tactician"),
        (['piece = "kakita-toshimoko", cards = ["war-cry", "war-cry"]'], "Keep at most 1."),
        (['piece = "doji-hoturi", cards = ["night"]'], "there is no card 'night'"),
        (['piece = "asahina-tomo", path = "fire"'], "follows air and no other path"),
        (['piece = "doji-hoturi", copies = 2', 'piece = "ronin", copies = 3'], "only one Doji Hoturi"),
        (['piece = "doji-hoturi", cards = ["run-amok"]'], "belongs to crab"),
        (['piece = "oni"'], "belongs to shadowlands"),
        (['piece = "ronin", models = 2', 'piece = "gunso", name = "Ronin 2"'], "two models would be called"),
    ],
)
def test_a_warband_that_breaks_a_rule(warband, refusal, lines, words):
    assert words in refusal(warband, *lines)


@pytest.mark.parametrize(
    ("name", "old", "new", "words"),
    [
        (FOLK, "Master Strike/1", "Master Stirke/1", "Did you mean 'master-strike'?"),
        (FOLK, "Master Strike/1", "Master Strike", "needs a number"),
        (FOLK, "Master Strike/1", "Dodge/1", "takes no number"),
        (FOLK, "ronin+yari", "ronin+yarri", "Did you mean 'yari'?"),
        (FOLK, '["bow"]', '["shuriken"]', "there is no option"),
        (FOLK, "cost = 60", "cost = 0", "at least 1 point"),
        (FOLK, "cost = 60", "cost = 60\nbow = { ranges = [1, 2, 3], st = 1 }", "no AIM"),
        (FOLK, "cost = 60", "cost = 60\npotential = 1", "twice its POW"),
        (FOLK, '"character"', '"regular"\nsize = "giant"', "one to a card"),
        (
            FOLK,
            "[pieces",
            '[abilities.dodge]\ngrants = ["Brutal"]\n[pieces',
            "disagree about 'dodge'",
        ),
        (FOLK, "cost = 60", "cost = 60\nadjust = 2", "both a cost and an adjustment"),
        (FOLK, "cost = 60", 'cost = 60\npath = "air"', "only a mage follows a path"),
        (FOLK, '"slippery"', '"slipery"', "Did you mean 'slippery'?"),
        (LORE, "cost = 7", 'text = "Hides him."', "writes the rules text itself"),
        (LORE, "cost = 7", "uses = 2", "never used up"),
        (LORE, '"infantry"', '"infantri"', "Did you mean 'infantry'?"),
        (LORE, '"parrying"', '"parrying"\ndifficulty = 5', "acts by itself is not tested"),
        (LORE, '"parrying"', '"killing"', "dead by then"),
        (LORE, '"stun" }]', '"down" }]', "in the middle of a fight"),
        (LORE, '"stun" }]', '"halt" }]', "no charge here"),
        (LORE, '"cancel"', '"forget"', "no spell here"),
        (LORE, '"cancel"', '"countercharge"', "no assault here"),
        (LORE, '"concealment"', '"concealmant"', "Did you mean 'concealment'?"),
        (LORE, "by = 1", 'by = "x"', "only an ability has an X"),
        (LORE, "cost = 7", 'cost = 7\nfaction = "crab"', "belongs to crab"),
        (LORE, "cost = 7", 'cost = 7\ntarget = "friends"', "only worn"),
        (LORE, "cost = 7", "cost = 7\nmana = 1", "items.heron-cloak.mana: no item has this key"),
        (LORE, "mana = 2", "manna = 2", "Did you mean 'mana'?"),
        (LORE, "spells.undertow", "spells.war-cry", "among the cards"),
        (LORE, 'element = "water"', "", "no element"),
        (LORE, "difficulty = 7", "", "always tested"),
        (LORE, "range = 20", "", "needs a range"),
        (LORE, "rounds = 2", "", "how long it lasts"),
        (LORE, 'gives = [{ what = "mov", by = -4 }]', "", "nothing that lasts"),
        (LORE, '"enemy"', '"point"', "covers no ground"),
        (LORE, '"enemy"', '"self"', "falls on its user"),
        (LORE, '"enemy"', '"enemies"\nradius = 3', "takes no radius"),
        (LORE, '"enemy"', '"culprit"', "this spell cannot have target = 'culprit'"),
        (LORE, '"down"', '"cancel"', "only a reaction"),
        (LORE, 'kind = "reaction"', "", "'kind' is missing"),
        (LORE, 'trigger = "assault"', "", "no trigger"),
        (LORE, '"culprit"\nrange', '"enemy"\nrange', "this reaction cannot have target = 'enemy'"),
        (LORE, '"assault"\ntarget = "culprit"', '"initiative"\ntarget = "victim"', "no victim"),
        (LORE, 'gives = [{ what = "range", by = -5 }]', "", "does nothing"),
        (SCENARIO, '"night"', '"dawn-fog"', "conditions[2]: there is no condition"),
        (SCENARIO, '"Guides 2"', '"Guides"', "Did you mean 'Guides"),
        (
            SCENARIO,
            '{ by = "rout" }',
            '{ by = "breakthrough", side = "attacker", points = 999 }',
            "points to break",
        ),
    ],
)
def test_a_mistake_is_named(edited, refusal, name, old, new, words):
    assert words in refusal(edited, name, old, new)


def test_terrain_has_no_chosen_target(write, refusal):
    card = 'kind = "terrain", target = "enemy", range = 9, deeds = [{ does = "stun" }]'
    path = write("pit.toml", f'ruleset = "skirmish"\ncards.pit = {{ {card} }}')
    assert "this terrain cannot have target = 'enemy'" in refusal(read_roster, path)
