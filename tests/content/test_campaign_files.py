import pytest

from game.content.campaign import scenarios
from game.content.factions import shipped_factions
from game.rules.campaign.ruleset import begin
from tests.content.documented import examples


@pytest.fixture
def load(write):
    def load(old="", new="", **options):
        text = examples("campaign")["three-claims.toml"]
        assert old in text
        return scenarios.load(str(write("three-claims.toml", text.replace(old, new, 1))), **options)

    return load


def test_the_manuals_example(load):
    war = begin(setup := load())
    assert [[chit.kind for chit in war.army(side)][:2] for side in range(4)] == [
        ["hero", "samurai"],
        *[["ashigaru", "archers"]] * 2,
        [],
    ]
    assert (war.koku, setup.rounds, setup.rules.field_battles) == ([10, 10, 10, 0], 8, 6)
    assert not war.holdings(3), "The fourth homeland is not the invader's."


def test_other_factions_take_the_seats_and_the_briefing(load):
    setup = load(factions=["shadowlands", None, "crane", "crab"])
    assert [clan.name for clan in setup.sides] == ["Shadowlands", "Crane", "Rival Crane", "Crab", "Invaders"]
    assert setup.briefing.startswith("The Shadowlands are strong, and the Crane and the Rival Crane")


def test_each_faction_has_a_special_and_a_hero_of_its_own():
    clans = [scenarios.load("campaign/two-clans", factions=[id, id]).clans[0] for id in shipped_factions()]
    assert len({clan.special for clan in clans}) == len({clan.by_id["hero"].name for clan in clans}) == 8


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"archers"', '"archer"', "chits[2]: there is no chit 'archer'. Did you mean 'archers'?"),
        ('"cavalry"', '"hero"', "clans[1].chits: a clan has one hero at a time"),
        ('"levy"', '"war-junk"', "no room on land"),
        ('"crane",', '"crain",', "clans[2]"),
        ('"crane", "scorpion"', '"lion", "lion"', "more than two clans are Lion"),
        ('"four-clans"', '"two-clans"', "has homelands for 2 clans, and 3 are named"),
        ('"four-clans"', '"village"', "map"),
        ("field_battles = 6", "field_battles = -1", "field_battles"),
        ("rounds = 8", "seasons = 8", "seasons"),
    ],
)
def test_mistakes(load, refusal, old, new, words):
    assert words in refusal(load, old, new)
