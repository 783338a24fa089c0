"""Horde's rolls in words, for those who throw their own dice."""

from collections.abc import Sequence

from game.art.dice import activation_die
from game.art.livery import Livery
from game.engine.requests import Faces, Roll
from game.rules.horde.activation import wild_activations
from game.rules.horde.dice import ACTIVATION_DIE, WILD, Dice, Pool
from game.rules.horde.shooting import DOWNED_A_HIT
from game.rules.horde.state import Horde
from game.rules.words import plural
from game.ui.giants import rolls as giants
from game.ui.real_dice.asking import Asking, some

_WORDS = {
    "melee": ("Melee", "{unit} against {target}.", "hits."),
    "defence": ("Defence", "{unit} against {target}.", "hits."),
    "shoot": ("Shooting", "{unit} at {target}.", "hits."),
    "cast": ("Casting", "{unit} at {target}.", f"hits, and knocks down {DOWNED_A_HIT} models."),
    "throw": ("Throwing", "{unit} at {target}.", "hits."),
    "survival": ("The dust clears", "{unit}, a die for each downed model.", "stands up."),
}


def asking(roll: Roll, horde: Horde, liveries: Sequence[Livery], names: Sequence[str]) -> Asking:
    if roll.kind in giants.KINDS:
        return giants.asking(roll, horde.name)
    if roll.kind == "activation":
        return _activation(names[roll.side], liveries[roll.side], wild_activations(horde, roll.side))
    stakes = roll.stakes
    pool: Pool = stakes.record
    title, who, effect = _WORDS[pool.kind]
    attack = f" The attack made {plural(stakes.against.hits, 'hit')}." if stakes.against else ""
    downed = horde.units[pool.unit].downed if pool.kind == "survival" else ()

    def tally(faces: Faces) -> str:
        hits = Dice(pool, faces).hits
        return f"{hits} of {len(faces)} up again" if downed else plural(hits, "hit")

    return Asking(
        title,
        who.format(unit=horde.name(pool.unit), target="".join(map(horde.name, some(stakes.target)))),
        f"Each {pool.skill}{' or under' * (pool.skill != 1)} {effect}{attack}",
        (pool.unit,),
        some(stakes.target),
        range(1, pool.skill + 1),
        tally,
        each=["the ringed model"] * len(downed),
        places=downed,
    )


def _activation(name: str, livery: Livery, wild: int) -> Asking:
    mobs = [wild if shows == WILD else shows for shows in ACTIVATION_DIE]
    return Asking(
        "Activation",
        f"How many mobs may {name} activate?",
        "An ordinary die stands in for the activation die.",
        tally=lambda faces: f"Up to {plural(mobs[faces[0] - 1], 'mob')}",
        captions=[f"Wild: {wild}" if shows == WILD else plural(shows, "mob") for shows in ACTIVATION_DIE],
        emblem=lambda face, size: (activation_die, ACTIVATION_DIE[face - 1], livery, size // 2),
    )
