"""Rules text is made from the data that the rules carry out."""

from typing import get_args

import pytest
from msgspec.structs import replace

from game.content.skirmish import shipped_roster
from game.rules.skirmish import phrases, vocabulary, wording

ROSTER = shipped_roster()


def test_every_word_has_a_phrase():
    assert {*phrases.AMOUNTS, *phrases.SWITCHES} == set(get_args(vocabulary.Quantity))
    for table, words in [
        (phrases.SORTS, vocabulary.Sort),
        (phrases.CONDITIONS, vocabulary.Condition),
        (phrases.TRIGGERS, vocabulary.Trigger),
        (phrases.MOMENTS, vocabulary.Moment),
    ]:
        assert set(table) == set(get_args(words))


@pytest.mark.parametrize(
    ("id", "terms", "text"),
    [
        ("yari", "Option", "Its bearer has +1 INI and -1 ST. Against cavalry, it has +2 ST."),
        (
            "pike-hedge",
            "Feat",
            "When a mounted enemy charges it, that enemy loses all benefit of its charge and takes a wound "
            "roll at ST 8.",
        ),
        (
            "nageteppo",
            "Item, once a game, in place of a shot",
            "Each model within 4 cm of a point up to 15 cm away is stunned. A cloud 8 cm across blocks sight "
            "there this round.",
        ),
        (
            "burning-blade",
            "Fire spell, POW test against 5, 1 mana, twice a round",
            "One friend within 15 cm has +3 ST this round and the next.",
        ),
        (
            "paper-ward",
            "Reaction card, tactics test against 12",
            "When an enemy casts a spell, the spell and its mana are lost.",
        ),
        (
            "run-amok",
            "Action card",
            "Until the round ends, each friend within 15 cm has +3 ST and +1 Force after charging.",
        ),
        (
            "drowning-grasp",
            "Water spell, POW test against 7, 2 mana",
            "One enemy within 20 cm takes a wound roll at ST 5. Until the round ends, it has -2 INI.",
        ),
        (
            "bamboo-tattoo",
            "Item, twice a game",
            "When its bearer's blow wounds an enemy, the bearer heals 1 wound level.",
        ),
        ("emptiness", "Feat, DIS test against 11", "One enemy within 35 cm who is a mage loses 3 mana."),
    ],
)
def test_a_power_in_words(id, terms, text):
    assert (wording.terms(ROSTER.powers[id]), ROSTER.powers[id].text) == (terms, text)


@pytest.mark.parametrize(
    ("x", "cards"), [(None, "X tactical cards"), (1, "1 tactical card"), (3, "3 tactical cards")]
)
def test_an_abilitys_number_agrees_with_its_noun(x, cards):
    text = wording.of_ability(ROSTER.abilities["tactician"], ROSTER.abilities, x)
    assert text == f"It may buy {cards}, and has +{x or 'X'} on tactics tests."


def test_dropping_any_clause_of_a_power_changes_its_text():
    for power in ROSTER.powers.values():
        for key in ("gives", "grants", "deeds"):
            clauses = getattr(power, key)
            for at in range(len(clauses)):
                less = replace(power, **{key: clauses[:at] + clauses[at + 1 :]})
                assert wording.of_power(less, ROSTER.abilities) != power.text, power.id
