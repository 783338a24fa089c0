"""Battle's rolls in words, for those who throw their own dice."""

from functools import partial

from game.engine.requests import Faces, Roll, Stakes
from game.rules.battle.dice import SUCCESS, TEN, Dice, Pool, melee_hits, volley_hits
from game.rules.battle.dust import hero_place
from game.rules.battle.state import Battle
from game.rules.words import listed, plural
from game.ui.giants import rolls as giants
from game.ui.real_dice.asking import Asking, counted, some

_TITLES = {
    "melee": ("Melee", "against"),
    "duel": ("Iaijutsu", "against"),
    "missile": ("Shooting", "at"),
    "charge": ("Charge", "at"),
    "throw": ("Throwing", "at"),
    "spell": ("Spell", "at"),
    "save": ("Save", ""),
    "honour": ("Honour test", ""),
    "rally": ("Rally", ""),
    "flight": ("Flight", ""),
}
_MOST_LISTED = 7
_BY_SUCCESSES = "save", "honour", "rally"


def asking(roll: Roll, battle: Battle) -> Asking:
    if roll.kind in giants.KINDS:
        return giants.asking(roll, battle.name)
    stakes = roll.stakes
    if roll.kind == "survival":
        return _survival(battle, some(stakes.unit)[0], stakes.record)
    pool: Pool = stakes.record
    title, preposition = _TITLES[pool.kind]
    foe = "" if stakes.target in (None, pool.unit) else f" {preposition} {battle.name(*some(stakes.target))}"
    plain = Asking(
        title,
        f"{battle.name(pool.unit)}{foe}.",
        _need(pool, stakes),
        (pool.unit,),
        some(stakes.target),
        range(SUCCESS, TEN + 1) if pool.kind in _BY_SUCCESSES else None,
        partial(_tally, stakes),
    )
    if roll.kind == "focus":
        need = f"It takes the place of the {stakes.so_far[0]}, even if it is lower."
        return plain._replace(title="Focus", need=need, tally=None)
    if roll.kind == "bonus":
        more = "Each 10 adds a die" + ("." if pool.keeps_all else ", and one more is kept.")
        return plain._replace(title="Rule of Ten", who=f"{title}: {plain.who}", need=f"{more} {plain.need}")
    return plain


def _need(pool: Pool, stakes: Stakes) -> str:
    needed, success = stakes.needed, f"{SUCCESS} or more"
    several = bool(stakes.so_far) or pool.kept > 1
    best = "The kept dice" if stakes.so_far else "The highest" + (f" {pool.kept}" if several else " die")
    best = "They" if several and pool.keeps_all else best
    match pool.kind:
        case "melee" | "duel":
            theirs = stakes.against and stakes.against.kept
            enemy = f"the enemy's {listed(map(str, theirs))}" if theirs else "the enemy's"
            return f"{best} will be paired off against {enemy}. Equal or higher hits."
        case "missile":
            return f"Dice that add up to {needed} make a hit, and each die to spare is one more."
        case "save":
            return f"Each {success} cancels a hit. It has taken {plural(needed, 'hit')}."
        case "honour":
            return f"To hold, it needs {counted(needed, 'die', 'dice')} of {success}."
        case "rally":
            return f"Any {success} rallies it."
        case "flight":
            return f"{best} will be the inches that it runs."
    return f"{best} must {'add up to' if several else 'be'} {needed} or more."


def _tally(stakes: Stakes, faces: Faces) -> str:
    dice, needed = Dice(stakes.record, stakes.so_far + faces), stakes.needed
    if tens := faces.count(TEN):
        return f"{counted(tens, 'bonus die', 'bonus dice')} to come"
    match dice.pool.kind:
        case "melee" | "duel" if stakes.against:
            return plural(melee_hits(dice.kept, stakes.against.kept), "hit")
        case "melee" | "duel":
            return (
                f"Keeps {', '.join(map(str, dice.kept))}"
                if len(dice.kept) <= _MOST_LISTED
                else "Ready to confirm"
            )
        case "missile":
            return plural(volley_hits(dice.faces, needed), "hit")
        case "save":
            return f"Saves {min(needed, dice.successes)} of {needed}"
        case "honour":
            return "Holds" if dice.successes >= needed else "Fails"
        case "rally":
            return "Rallies" if dice.successes else "Fails"
        case "flight":
            return f'Runs {dice.total}"'
    return f"{dice.total}: {'enough' if dice.total >= needed else 'not enough'}"


def _survival(battle: Battle, id: int, needed: tuple[int, ...]) -> Asking:
    def tally(faces: Faces) -> str:
        return f"{sum(face >= need for face, need in zip(faces, needed, strict=True))} of {len(faces)} unhurt"

    downed, hero, alike = battle.units[id].downed, hero_place(battle, id), len(set(needed)) == 1
    return Asking(
        "The dust clears",
        f"{battle.name(id)}, a die for each downed model.",
        f"{needed[0]} or more stands up unhurt."
        if alike
        else "Each needs its own number to stand up unhurt.",
        (id,),
        scoring=range(needed[0], TEN + 1) if alike else None,
        tally=tally,
        each=[
            f"{'the leader' if place == hero else 'ringed model'}, {need}+"
            for place, need in zip(downed, needed, strict=True)
        ],
        places=downed,
    )
