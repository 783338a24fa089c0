"""Every effect of every shipped trait, ability and spell changes how some scripted round ends."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from game.content.battle import shipped_roster
from game.engine.requests import Pass, Roll
from game.rules.battle.orders import Accept, Cast, Challenge, Charge, March, Rally, Refuse, Shoot, Walk
from game.rules.battle.state import Enchantment
from game.rules.battle.vocabulary import Edge, Trait
from game.table.marching import Leg
from tests.support.battles import LEFT, area, match_at, position, profile, unit

ROSTER = shipped_roster()
SEEDS = range(60)
WOODS = [area("woods", 0, 20, 48, 36)]
HORSE_ARCHERS = profile(
    "samurai-cavalry", tainted=True, equipment=(ROSTER.equipment["daikyu"], ROSTER.equipment["steed"])
)
TAINTED = profile("samurai", tainted=True)


def played(battle, orders, seed, rounds=1):
    """How the rounds end. Each order is given as soon as it can be, and each roll has its own run of faces,
    so that one more die in a pool changes no other die."""
    match, orders, rolls = match_at(battle), list(orders), Counter()
    while match.state.round <= rounds and (request := match.request):
        if isinstance(request, Roll):
            rolls[key := (request.side, request.kind)] += 1
            rng = Random(f"{seed} {key} {rolls[key]}")
            match.answer(tuple(rng.randint(1, 9) for _ in range(request.count)))
        elif order := next(filter(request.allows, orders), None):
            orders.remove(order)
            match.answer(order)
        else:
            match.answer(Pass() if request.allows(Pass()) else next(request.candidates()))
    return [(u.models, u.wounds, u.honour, u.fleeing, u.downed, u.formation) for u in match.state.units]


def front(piece, y=22):
    """Where a piece stands to have the middle of its front at (24, y)."""
    return 24, y if piece.ranked else y + (0.75 if piece.mounted else 0.5)


def at(piece, y=22, **state):
    return unit(piece, *front(piece, y), models=6 if piece.ranked else 2, **state)


def hurt(piece):
    return {"wounds": 1} if piece.personality else {"lost": 1}


def charging(piece):
    enemy = unit(TAINTED, 24, 15, lost=1)
    own = [at(piece), unit("shugenja", 28, 20)]
    return own, [enemy, unit("shugenja", leads=2)], [Charge(0, 2)], {}


def charged(piece):
    return [at(piece)], [unit("samurai-cavalry", 24, 20)], [Charge(1, 0)], {"turn": 1}


def charged_from_afar(piece):
    return [at(piece)], [unit("samurai-cavalry", 24, 14)], [Charge(1, 0)], {"turn": 1}


def surrounded(piece):
    own = [unit("samurai", 24, 22), unit(piece, leads=0)] if piece.personality else [at(piece)]
    return (
        own,
        [unit("ronin", 24, 22), unit("ronin", 25.5 + piece.large * 1.5, 23.6, LEFT)],
        [],
        {"phase": "fire"},
    )


def bloodied_in_the_woods(piece):
    own = [at(piece, **hurt(piece)), unit("shugenja", 29, 25)]
    return own, [unit("ronin", 24, 22)], [], {"phase": "fire", "terrain": WOODS}


def led(piece):
    own = (
        [at(piece), unit("goblin-chief", leads=0)] if piece.ranked else [at(piece), unit("shugenja", 28, 24)]
    )
    return own, [unit("ronin", 24, 22)], [], {"phase": "fire"}


def beside_a_fight(piece):
    return [at(piece, 26), unit(TAINTED, 24, 22)], [unit("ronin", 24, 22)], [], {"phase": "fire"}


def on_the_flank(piece):
    own = [at(piece), unit("samurai", 25.5, 20.4, LEFT)]
    return own, [unit("ronin", 24, 22)], [], {"phase": "fire"}


def trading_arrows(piece):
    own, enemy = [at(piece), unit(HORSE_ARCHERS, 29, 22)], [unit("samurai-archers", 25, 11, lost=1)]
    return own, enemy, [Shoot(0, 2), Shoot(1, 2), Shoot(2, 0), *advance(piece, 2)], {"phase": "air"}


def shooting_from_a_hill(piece):
    terrain = [area("hill", 0, 20, 48, 36)]
    return [at(piece)], [unit("samurai", 24, 9)], [Shoot(0, 1)], {"phase": "air", "terrain": terrain}


def a_friend_charges(piece):
    return [at(piece), unit(HORSE_ARCHERS, 29, 22)], [unit("ronin", 29, 14)], [Charge(1, 2)], {}


def a_friend_rallies(piece):
    own = [at(piece), unit("yari-ashigaru", 30, 22, fleeing=True)]
    return own, [unit("ronin", 4, 4)], [Rally(1)], {"phase": "reserve"}


def trading_spells(piece, **state):
    spells = ["falling-embers", "swift-current"]
    own = [at(piece if piece.shugenja else profile("shugenja"), spells=spells, **state)]
    orders = [Cast(0, "falling-embers", 1), Cast(2, "falling-embers", 0)]
    return own, [unit("ronin", 24, 12), unit("shugenja", 30, 12, spells=spells)], orders, {"phase": "void"}


def casting_wounded(piece):
    return trading_spells(piece, wounds=1)


def casting_bowed(piece):
    return trading_spells(piece, bowed=True)


def casting_water(piece):
    own = [at(piece, spells=["swift-current"]), unit("samurai", 29, 22)]
    orders = [Cast(0, "swift-current", 1), March(1, (Leg(advance=3),))]
    return own, [unit("ronin", 24, 13)], orders, {"phase": "void"}


def duelling(piece, answer=Accept):
    hero = piece if piece.personality else profile("champion")
    own, enemy = [at(hero), unit("shugenja", 28, 24)], [unit("general", 24, 21.5)]
    return own, enemy, [Challenge(0, 2), answer()], {"phase": "void"}


def challenging_a_coward(piece):
    return duelling(piece, Refuse)


def advance(piece, inches):
    x, y = front(piece)
    return [March(0, (Leg(advance=inches),)) if piece.ranked else Walk(0, ((x, y - inches),))]


def marching(piece):
    return [at(piece)], [unit("ronin", 33, 16)], advance(piece, 2 * piece.pace + 1), {}


def marching_through_woods(piece):
    return [at(piece)], [unit("ronin", 33, 16)], advance(piece, 2 * piece.pace), {"terrain": WOODS}


def in_reserve(piece):
    return [at(piece, **hurt(piece))], [unit("ronin", 24, 13)], advance(piece, 1), {"phase": "reserve"}


FIGHTS = charging, charged, bloodied_in_the_woods, led, beside_a_fight, surrounded, on_the_flank
SITUATIONS = {
    "melee": FIGHTS,
    "save": (*FIGHTS, trading_arrows),
    "honour": (*FIGHTS, a_friend_rallies),
    "missile": (trading_arrows, shooting_from_a_hill),
    "charge": (charging, charged_from_afar, a_friend_charges),
    "spell": (trading_spells, casting_wounded, casting_water),
    "duel": (duelling,),
    "stubborn": FIGHTS,
    "watchful": (surrounded,),
    "swift": (marching,),
    "surefooted": (marching_through_woods,),
    "outrider": (in_reserve,),
    "regrow": (in_reserve,),
    "unhurried": (trading_arrows, casting_bowed),
    "hidden": (trading_arrows,),
    "relentless": (challenging_a_coward,),
}


def changes_an_outcome(word, piece, army_wide):
    trait = Trait("Tested", (word,))
    bare = replace(piece, ability=None)
    pairs = []
    for situation in SITUATIONS[word.moment if isinstance(word, Edge) else word.__struct_config__.tag]:
        own, enemy, orders, terms = situation(bare)
        gifted = own if army_wide else situation(replace(piece, ability=trait))[0]
        traits = trait if army_wide else None, None
        pairs.append((position(gifted, enemy, traits=traits, **terms), position(own, enemy, **terms), orders))
    return any(played(a, orders, seed) != played(b, orders, seed) for seed in SEEDS for a, b, orders in pairs)


@pytest.mark.parametrize("faction", ROSTER.traits)
def test_each_effect_of_a_trait_changes_an_outcome(faction):
    words = ROSTER.traits[faction].effects
    assert [word for word in words if not changes_an_outcome(word, profile("samurai"), army_wide=True)] == []


@pytest.mark.parametrize("id", [id for id, piece in ROSTER.pieces.items() if piece.faction])
def test_each_effect_of_a_pieces_ability_changes_an_outcome(id):
    words = (piece := profile(id)).ability.effects
    assert [word for word in words if not changes_an_outcome(word, piece, army_wide=False)] == []


def test_an_effect_that_no_situation_calls_on_is_found_out(monkeypatch):
    monkeypatch.setitem(globals(), "SEEDS", range(2))
    idle = Edge("melee", 5, 1, against=("monstrous",))
    assert not changes_an_outcome(idle, profile("samurai"), army_wide=True)


def test_no_two_traits_or_abilities_are_alike_but_for_their_numbers():
    def idea(word):
        return (
            replace(word, roll=0, keep=0, within=None)
            if isinstance(word, Edge)
            else (type(word), getattr(word, "when", ()), getattr(word, "action", ""))
        )

    abilities = [piece.ability for piece in ROSTER.pieces.values() if piece.ability]
    traits = [*abilities, *ROSTER.traits.values()]
    assert len({frozenset(map(idea, trait.effects)) for trait in traits}) == len(traits)
    assert len({trait.name for trait in traits}) == len(traits)


def spell_cast(spell):
    """With the Void phase first, and then the rest of a round in which what it leaves behind can tell."""
    lasting = Enchantment("stone-skin", 1, 2, 3)
    own = [unit("shugenja", 20, 24, spells=[spell.id]), unit("samurai", 24, 22, lost=2)]
    enemy = [
        unit("samurai-archers", 18, 12),
        unit("ronin", 24, 20),
        unit("shugenja", 4, 4, spells=["stone-skin"]),
    ]
    battle = position(own, enemy, phase="void", round=1)
    battle.enchant((lasting,))
    aim = {
        "enemy": {"target": 2},
        "friend": {"target": 1},
        "spell": {"ends": 0},
        "point": {"point": (19, 13)},
    }
    steps = [March(1, (Leg(advance=0.4),))] * 2
    return battle, [Cast(0, spell.id, **aim[spell.target]), Shoot(2, 0), Charge(3, 1), *steps]


@pytest.mark.parametrize("id", ROSTER.spells)
def test_each_spell_changes_an_outcome(id):
    battle, (cast, *rest) = spell_cast(ROSTER.spells[id])
    assert any(played(battle, [cast, *rest], seed, 2) != played(battle, rest, seed, 2) for seed in SEEDS)
