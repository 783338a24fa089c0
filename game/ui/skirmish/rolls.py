"""Skirmish's rolls in words, for those who throw their own dice."""

from functools import partial

from game.engine.requests import Faces, Roll, Stakes
from game.rules.skirmish import duels, wounds
from game.rules.skirmish.dice import SIX, Rolled, Trial
from game.rules.skirmish.shooting import STRAYS_ON
from game.rules.skirmish.state import Skirmish
from game.rules.skirmish.stats import added
from game.rules.words import listed, plural
from game.ui.giants import rolls as giants
from game.ui.real_dice.asking import Asking, some
from game.ui.skirmish.trays import shown

_FACES = range(1, SIX + 1)
_OPPOSED = "The higher total"
TESTS = {
    "initiative": ("Initiative", f"{_OPPOSED} chooses who begins."),
    "fight": ("First strike", f"{_OPPOSED} strikes first."),
    "attack": ("Attack", "A parry must match the total."),
    "parry": ("Parry", ""),
    "shot": ("Shot", ""),
    "throw": ("Throwing", ""),
    "fear": ("Fear", ""),
    "fanaticism": ("Fanaticism", ""),
    "rally": ("Rally", ""),
    "nerve": ("Nerve", ""),
    "disengage": ("Disengaging", ""),
    "mana": ("Mana", "Each whole 3 of the total is 1 mana."),
    "tactics": ("Tactics", f"{_OPPOSED} keeps its terrain card."),
    "spell": ("Spell", ""),
    "kiho": ("Kiho", ""),
    "feat": ("Feat", ""),
    "item": ("Item", ""),
    "option": ("Ability", ""),
}
"""The title of each kind of test, and what it decides when it has no difficulty."""
_NAMED = "tactics", "spell", "kiho", "feat", "item", "option"
_CAUSES = {
    "blow": "by a blow",
    "shot": "by a shot",
    "duel": "in the duel",
    "dust": "by the fall",
    "power": "by a power",
}


def asking(roll: Roll, game: Skirmish) -> Asking:
    if roll.kind in giants.KINDS:
        return giants.asking(roll, game.name)
    stakes = roll.stakes
    pieces, targets = some(stakes.unit), some(stakes.target)
    names = [game.name(id) for id in dict.fromkeys((*pieces, *targets))]
    plain = Asking("", f"{' against '.join(names)}.", "", pieces, targets)
    match roll.kind:
        case "wound":
            return _wound(plain, names[0], roll)
        case "duel":
            return _duel(plain, game, stakes)
        case "reroll":
            return plain._replace(title="Duel", need=f"It takes the place of the {stakes.so_far[0]}.")
        case "cure":
            return plain._replace(
                title="Healing",
                who=f"{' tends '.join(names)}.",
                need=f"{stakes.needed} or more heals one level.",
                scoring=range(stakes.needed, SIX + 1),
                captions=["Heals" if face >= stakes.needed else "Fails" for face in _FACES],
            )
        case "stray":
            return plain._replace(
                title="Into a fight",
                who=f"Whom does the shot of {names[0]} hit?",
                need=f"{STRAYS_ON} or under hits {game.name(stakes.record)}, and more hits {names[1]}.",
                targets=(*targets, stakes.record),
                scoring=range(STRAYS_ON + 1, SIX + 1),
                captions=["Friend" if face <= STRAYS_ON else "Enemy" for face in _FACES],
            )
    return _test(plain, stakes)


def _test(plain: Asking, stakes: Stakes) -> Asking:
    """An opposed test has nothing `needed`, and its difficulty would name a card that is still face down."""
    test: Trial = stakes.record
    title, decides = TESTS[test.kind]
    if stakes.needed > 0:
        sources = ", ".join(each.name for each in test.difficulties)
        aim = f"It needs {stakes.needed} in all{f' ({sources})' * (test.kind in _NAMED)}."
    elif decides and (test.kind != "tactics" or stakes.target is not None):
        aim = decides + (f" The enemy made {shown(stakes.against)}." if stakes.against else "")
    else:
        aim = "Any total will do."
    best = "The best die counts. " * (test.dice > 1)
    asking = plain._replace(title=title, need=f"{best}Add {test.stat}. {aim}", tally=partial(_tally, stakes))
    if stakes.so_far:
        going = [sum(faces) for faces in stakes.so_far if test.goes_on(faces[-1])]
        more = f"Add it to the {going[0]}" if len(going) == 1 else "Add each to its own die"
        asking = asking._replace(
            title="Roll again",
            who=f"{title}: {plain.who}",
            need=f"{best}{more}, and add {test.stat}. {aim}",
            each=[f"added to the {so_far}" for so_far in going] if len(set(going)) > 1 else (),
        )
    if test.dice == 1:
        results = {face: _with(stakes, (face,)) for face in _FACES}
        return asking._replace(
            scoring=[face for face, rolled in results.items() if stakes.needed and rolled.passed],
            captions=[
                "Roll again"
                if test.goes_on(face)
                else "Fails"
                if rolled.total is None
                else f"Makes {rolled.total}"
                for face, rolled in results.items()
            ],
        )
    again = "A 5 or 6" if test.surges else "A 6"
    return asking._replace(
        need=f"{asking.need} {again} is rolled again{', and a 1 fails' * (not test.sure)}."
    )


def _with(stakes: Stakes, faces: Faces) -> Rolled:
    """The test as it would stand, with these faces thrown."""
    test, new = stakes.record, iter(faces)
    dice = ((*die, next(new)) if test.goes_on(die[-1]) else die for die in stakes.so_far)
    return Rolled(test, tuple(dice) or tuple((face,) for face in faces))


def _tally(stakes: Stakes, faces: Faces) -> str:
    if again := sum(map(stakes.record.goes_on, faces)):
        return "It will be rolled again" if len(faces) == 1 else f"{again} of them will be rolled again"
    rolled = _with(stakes, faces)
    if rolled.total is None:
        return "Fails outright"
    return f"Makes {rolled.total}" + (f": {'passes' if rolled.passed else 'fails'}" if stakes.needed else "")


def _wound(plain: Asking, name: str, roll: Roll) -> Asking:
    cause, advantage, at_least = roll.stakes.record

    def tally(faces: Faces) -> str:
        score, levels, stunned = wounds.result(advantage, faces, at_least)
        return f"Scores {score}: {plural(levels, 'level') if levels else 'stunned' if stunned else 'unhurt'}"

    best, steps = "The best two count. " * (roll.count > 2), listed(map(str, wounds.LEVELS_FROM))
    return plain._replace(
        title="Wound roll",
        who=f"{name} is hit {_CAUSES[cause]}.",
        need=f"{best}Add the higher die, twice the lower, and {advantage:+}. "
        f"Scores of {steps} take 1 to {wounds.KILLED} levels.",
        tally=tally,
    )


def _duel(plain: Asking, game: Skirmish, stakes: Stakes) -> Asking:
    own, other = sorted(game.duel, key=lambda duellist: duellist.unit != stakes.unit)
    bonus = added(duels.bonus(game, own))
    enemy = f" The enemy made {duels.total(game, other)}." if other.faces else ""
    return plain._replace(
        title="Duel",
        need=f"Add the faces and {bonus}. A 1 counts nothing, and the higher total cuts.{enemy}",
        scoring=range(2, SIX + 1),
        tally=lambda faces: f"Makes {bonus + duels.pips(faces)}",
    )
