import re
from typing import get_args

import pytest

from game.content import battle, horde
from game.content.factions import shipped_factions
from game.rules.battle.vocabulary import Edge, Moment, State, Word
from game.rules.battle.wording import STATES, spell_text, trait_text
from game.rules.horde.abilities import Ability
from tests.content.documented import DOCS

PAGE = (DOCS / "traits.md").read_text("utf-8")
[OTTER] = re.findall(r"```toml\n(.*?)```", PAGE, re.S)


def test_the_documented_roster(write):
    roster = battle.read_roster(write("otter.toml", OTTER))
    assert trait_text(roster.traits["otter"]).endswith(
        "+2 dice in melee while it is fighting two or more units."
    )
    assert roster.pieces["net-casters"].ability.effects == (Edge("melee", -2, when=("mounted",), to="foe"),)


def test_every_word_is_documented():
    kinds = [*get_args(Word), *get_args(Ability)]
    words = {kind.__struct_config__.tag for kind in kinds} | {*get_args(State), *get_args(Moment)}
    words |= {field for kind in kinds for field in kind.__struct_fields__}
    assert [word for word in words if f"`{word}`" not in PAGE] == []
    assert set(STATES) == set(get_args(State))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('faction = "otter"', "", "trait: a trait belongs to a faction"),
        ("surefooted", "surefoot", "trait.effects[1].does: there is no choice 'surefoot'. Did you mean"),
        ("outnumbered", "outnumberd", "Did you mean 'outnumbered'?"),
        ("roll = 2", "roll = 0", "trait.effects[2]: this gives no dice"),
        ('"melee", roll = 2', '"save", roll = 2, keep = 1', "is kept already"),
        (
            '"melee", roll = -2',
            '"honour", roll = -2',
            "ability.effects[1]: a roll for honour is against nobody",
        ),
        ("roll = -2", "roll = -2, keep = 1", "takes dice away"),
        ('"foe"', '"enemies"', "'within' goes with"),
        ("roll = 2", 'roll = 2, ring = "fire"', "only a spell has a ring"),
        ('when = ["mounted"]', 'against = ["unbowed"]', "'unbowed' cannot be judged"),
        ("water = 3", "water = 3\nkoku = 9\nadjust = 1", "Remove 'adjust', or the price."),
        ("water = 3", 'water = 3\nadjust = "dear"', "net-casters.adjust"),
    ],
)
def test_each_fault_is_named(write, refusal, old, new, message):
    assert message in refusal(battle.read_roster, write("otter.toml", OTTER.replace(old, new)))


def test_a_host_has_its_factions_trait_and_pieces_and_the_vanguards_have_neither():
    armies, roster = battle.shipped_armies(), battle.shipped_roster()
    fielded = [*armies.values(), *battle.load_scenario("battle/haunted-shrine").armies]
    for faction in shipped_factions():
        host = armies[f"{faction}-host"]
        own = {id for id, piece in roster.pieces.items() if piece.faction == faction}
        assert own <= {unit.profile.id for army in fielded for unit in army.units}
        assert (host.trait, abs(host.koku - 320) <= 10) == (roster.traits[faction], True)
    assert [army.trait for army in battle.load_scenario("battle/open-field").armies] == [None, None]


def test_each_horde_host_fields_its_signature_mob():
    for id, piece in horde.shipped_roster().pieces.items():
        if piece.ability:
            assert id in [mob.profile.id for mob in horde.shipped_armies()[f"{piece.faction}-host"].units]


def test_the_text_of_a_shipped_spell_is_written_from_its_effects():
    for spell in battle.shipped_roster().spells.values():
        assert spell.text == spell_text(spell.effects)
    gale = battle.shipped_roster().spells["gale"]
    assert gale.text == 'Drives an enemy back up to 3". Downs 1 enemy model.'


@pytest.mark.parametrize(
    ("content", "id", "price"),
    [
        (battle, "samurai", (27, 2)),  # -4 + 6 + 12 + 6 + 16 + 3
        (battle, "scouts", (17, 1)),  # -4 + 3 + 4 + 9 + 4 + 1 + 6
        (battle, "shugenja", (29, 0)),  # -4 + 4 + 4 + 6 + 8 + 2 - 22 + 4 + 27
        (battle, "oni", (70, 0)),  # -4 + 6 + 16 + 9 + 24 + 4 - 22 + 12 + 3 + 22
        (horde, "samurai", (6, 9)),  # 2.2 x 2.04 x 2
        (horde, "archers", (24, 2)),  # 6 + 6 x 3; 2.2 x 1 x 1.3 x 2/3
        (horde, "oni-titan", (204, 0)),  # 6 + 1.25 x 15.9 x 10
    ],
)
def test_prices_worked_out_from_the_manual(content, id, price):
    piece = content.shipped_roster().pieces[id]
    assert (piece.koku, piece.koku_per_model) == price


def test_an_ability_and_an_adjustment_add_to_the_price_of_six(write):
    def six(text):
        piece = battle.read_roster(write("otter.toml", text)).pieces["net-casters"]
        return piece.koku + 6 * piece.koku_per_model

    assert (six(OTTER), six(OTTER.replace("water = 3", "water = 3\nadjust = -5"))) == (26, 21)
