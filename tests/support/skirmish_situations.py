"""A scene for each word of Skirmish's vocabulary. What is being tried always lies on `IT`."""

from collections.abc import Callable, Mapping
from typing import Any

from game.rules.skirmish import vocabulary
from game.rules.skirmish.orders import (
    Challenge,
    Charge,
    Decline,
    Disengage,
    Divide,
    Engage,
    Pursue,
    Run,
    Shoot,
    Use,
    Walk,
)
from game.rules.skirmish.profiles import Power
from game.rules.skirmish.vocabulary import Condition, Gives, Moment, Quantity, Rank, Sort, Trigger, Wound
from game.table.shapes import xy
from tests.support.battles import area
from tests.support.skirmish_scenes import CENTRE, FOE, FRIEND, IT, OTHER_FOE, Scene, assault, back

_HARM = {"target": "enemy", "range": 50, "deeds": (Wound(8),)}
BOLT = Power("bolt", "Bolt", "spell", difficulty=7, mana=1, element="fire", **_HARM)
AMBUSH = Power("ambush", "Ambush", "action", difficulty=9, **_HARM)
CLUB = Power("club", "Club", "item", gives=(Gives("st", 6),))
WOODS = (area("woods", 12, 17, 20, 24),)


def closing(scene: Scene, kind: type[Charge | Engage], id: int, target: int) -> Scene:
    """The assault takes the place of any other that the scene opened with."""
    return scene.cast(FOE, cm=scene.parts[FOE].cm or 6)._replace(cues=(assault(kind, id, target),))


def casting(scene: Scene, id: int, target: int) -> Scene:
    return scene.cast(id, Gives("spells"), kit=(BOLT,)).cued(Use(id, BOLT.id, target))


def frightened(fear: int, id: int = IT) -> Scene:
    scene = APART.cast(FOE, Gives("fear", fear), at=0, st=0)
    return scene.cued(assault(Engage, FOE, id))


def hated(sort: Sort) -> Scene:
    return FIGHT.cast(FOE, Gives("st", 6, against=sort))


FIGHT = Scene()
APART = FIGHT.cast(FOE, cm=15)
ALL_IN = FIGHT.answering(Divide(IT, 2))
PRESSED = FIGHT.cast(FOE, at=6)
KILL = FIGHT.cast(FOE, wounds=3).cast(OTHER_FOE, cm=30)
SHOOT = APART.cued(Shoot(IT, FOE))
SHOT_AT = APART.cued(Shoot(FOE, IT))
CAST = casting(APART, IT, FOE)
DUEL = APART.cast(FOE, type="character").cued(Challenge(FOE, IT))
CHALLENGE = APART.cued(Challenge(IT, FOE))
LEAVE = FIGHT.cast(OTHER_FOE, cm=0).cued(back(Disengage))
UPKEEP = APART.cast(IT, wounds=1).under(phase="upkeep")
TACTIC = APART.cast(IT, tactics=(AMBUSH,)).cued(Use(IT, AMBUSH.id, FOE))

QUANTITIES: Mapping[Quantity, Scene] = {
    **dict.fromkeys(("ini", "at", "st", "df", "rs", "dice", "reckless"), FIGHT),
    **dict.fromkeys(("parry_earns", "counter_attack", "best_of_three", "toughness"), FIGHT),
    **dict.fromkeys(("fury", "master_strike", "master_strength"), ALL_IN),
    **dict.fromkeys(("aim", "no_shooting", "arrow_st"), SHOOT),
    **dict.fromkeys(("scout", "concealment"), SHOT_AT),
    **dict.fromkeys(("pow", "spell_ease", "spell_dice"), CAST),
    **dict.fromkeys(("duel", "fine_duelling", "duel_reroll", "karma"), DUEL),
    **dict.fromkeys(("cou", "fearless", "fanaticism"), frightened(8)),
    **dict.fromkeys(("dis", "mindless", "tactician"), TACTIC),
    **dict.fromkeys(("cure", "regeneration"), UPKEEP),
    **dict.fromkeys(("disengagement", "rooted"), LEAVE),
    **{sort: hated(sort) for sort in ("tainted", "ashigaru", "marked")},
    "undivided": FIGHT.answering(Divide(FOE, 0)),
    "mov": APART.cued(back(Walk)),
    "no_abilities": FIGHT.cast(IT, abilities=(Rank("hard-boiled"),)),
    "no_items": FIGHT.cast(IT, kit=(CLUB,)),
    "force": closing(FIGHT, Charge, FOE, IT).cast(FOE, Gives("force", when=("charged",))),
    "consciousness": APART.cast(FOE, hidden=True).cued(back(Walk, 1), Shoot(IT, FOE)),
    "ninja": KILL.answering(Pursue(IT, (xy(CENTRE - 3.5),))),
    "sight_limit": SHOOT.cast(FOE, cm=35),
    "surefooted": APART.under(terrain=WOODS).cued(back(Walk)),
    "pursuit": KILL,
    "momentum": KILL.cast(OTHER_FOE, cm=3).cast(IT, abilities=(Rank("charging-strength"),)),
    "pack_pursuit": KILL.cast(FRIEND, cm=0, bearing=0, beside=FOE, ini=9),
    "range": SHOOT.cast(FOE, cm=21),
    "harassment": APART.cued(Shoot(IT, FOE, harassing=True), back(Run)),
    "true_aim": SHOOT.cast(FRIEND, cm=0, beside=FOE),
    "at_surges": FIGHT.cast(FOE, df=7),
    "at_never_fails": FIGHT.cast(FOE, df=0),
    "df_surges": PRESSED,
    "numbness": FIGHT.cast(IT, wounds=1),
    "undying": FIGHT.cast(IT, wounds=3),
    "fear": closing(FIGHT, Engage, FOE, IT).cast(FOE, cou=0),
    "hardened": frightened(5).cast(IT, cou=0),
    "cou_surges": frightened(10),
    "cou_never_fails": frightened(4),
    "leadership": frightened(6, FRIEND).cast(FRIEND, cm=5, cou=0),
    "command": frightened(8, FRIEND).cast(FRIEND, Gives("leadership", 10), cm=5),
    "cut": DUEL.cast(FOE, ini=1),
    "challenge_range": CHALLENGE.cast(IT, type="character").cast(FOE, cm=21),
    "intercedes": APART.cast(FOE, type="character").cast(FRIEND, cm=5).cued(Challenge(FOE, FRIEND)),
    "elite_challenges": CHALLENGE.under(elites_challenge=True),
    "challenges": CHALLENGE,
    "compels": CHALLENGE.cast(IT, type="character").answering(Decline()),
    "spells": CAST.cast(IT, gives=()),
    "warrior_mage": casting(APART.cued(back(Run)), IT, FOE),
    "casts": CAST.cued(Use(IT, BOLT.id, FOE)),
    "ward": casting(APART, FOE, IT),
}
"""All but `kiho`, which decides only what a warband may hold."""
BOW = SHOOT.cast(IT, bow=None)

CONDITIONS: Mapping[Condition, Callable[[Scene, bool], Scene]] = {
    "charging": lambda scene, met: closing(scene, Charge if met else Engage, IT, FOE),
    "not_charging": lambda scene, met: closing(scene, Engage if met else Charge, IT, FOE),
    "charged": lambda scene, met: closing(scene, Charge if met else Engage, FOE, IT),
    "first_fight": lambda scene, met: scene.cast(IT, fights=int(not met)),
    "first_wound": lambda scene, met: scene.cast(IT, wound_rolls=int(not met)),
    "wounded": lambda scene, met: scene.cast(IT, wounds=int(met)),
    "outnumbered": lambda scene, met: scene.cast(OTHER_FOE, cm=0 if met else 1),
    "unmoved": lambda scene, met: scene if met else closing(scene, Engage, IT, FOE),
    "far_off": lambda scene, met: scene.cast(FOE, cm=21 if met else 19),
    "near_mage": lambda scene, met: scene.cast(FRIEND, cm=9 if met else 11),
    "near_character": lambda scene, met: scene.cast(FRIEND, cm=9 if met else 11, type="character"),
    "in_file": lambda scene, met: (
        scene.cast(IT, type="regular", models=2) if met else scene.cast(FRIEND, cm=1)
    ),
    "in_wilds": lambda scene, met: scene.under(terrain=WOODS * met),
}
"""Each arranges a scene so that the condition is met, or is just missed."""


def sorted_as(scene: Scene, id: int, sort: Sort | None, met: bool = True) -> Scene:
    """With that part made one of the sort, or not one."""
    if sort == "beset":
        second = FRIEND if id < FRIEND else OTHER_FOE
        return scene.cast(second, cm=0 if met else 1, bearing=45, beside=id).answering(Divide(second, 0))
    if sort in ("tainted", "ashigaru", "marked", "scouts"):
        return scene.cast(id, Gives(sort.removesuffix("s"), int(met)), hidden=False)
    field, unmet, value = _SORTS[sort] if sort else ("pow", None, scene.parts[id].profile.pow)
    return scene.cast(id, **{field: value if met else unmet})


_SORTS: Mapping[Sort, tuple[str, Any, Any]] = {
    "cavalry": ("size", "large", "mounted"),
    "infantry": ("size", "mounted", "foot"),
    "large": ("size", "mounted", "large"),
    "mages": ("pow", 0, 3),
    "characters": ("type", "elite", "character"),
    "dishonoured": ("dishonoured", False, True),
}

COMPANY = FIGHT.cast(FOE, cm=12).cast(OTHER_FOE, cm=4).cast(FRIEND, cm=2)
"""Where a power is used. Here `IT` is the user, whoever the power falls on."""
_MELEE = COMPANY.cast(FOE, cm=0)
MOMENTS: Mapping[Moment, Scene] = {
    "charging": closing(COMPANY, Charge, IT, FOE),
    "charged": closing(COMPANY, Charge, FOE, IT),
    "parrying": _MELEE,
    "wounding": _MELEE,
    "killing": _MELEE.cast(FOE, wounds=3),
    "hitting": COMPANY.cued(Shoot(IT, FOE)),
    "missed": COMPANY.cued(Shoot(FOE, IT)),
    "winning": COMPANY.cast(FOE, type="character").cued(Challenge(FOE, IT)),
}
TRIGGERS: Mapping[Trigger, Scene] = {
    "assault": closing(COMPANY, Charge, FOE, FRIEND),
    "shot": COMPANY.cued(Shoot(FOE, FRIEND)),
    "casting": casting(COMPANY, FOE, FRIEND),
    "challenge": COMPANY.cast(FOE, type="character").cued(Challenge(FOE, FRIEND)),
    "declining": COMPANY.cast(FRIEND, type="character").cued(Challenge(FRIEND, FOE)).answering(Decline()),
    "tactic": COMPANY.cast(FOE, tactics=(AMBUSH,)).cued(Use(FOE, AMBUSH.id, FRIEND)),
    "initiative": COMPANY.cast(FOE, dis=12).under(phase="initiative"),
    "killing": COMPANY.cast(FOE, cm=0, beside=FRIEND).cast(FRIEND, wounds=3),
}

NEEDS: Mapping[type, Mapping[str, Any]] = {
    vocabulary.Heal: {"wounds": 2},
    vocabulary.Steady: {"routed": True},
    vocabulary.Rehonour: {"dishonoured": True},
    vocabulary.Mana: {"mana": 1},
}
"""The state that a model must be in for a deed to have anything to change."""
SEQUELS: Mapping[type, Scene] = {
    vocabulary.Stun: FIGHT,
    vocabulary.Dishonour: FIGHT,
    vocabulary.Rehonour: FIGHT,
    vocabulary.Vanish: SHOT_AT,
    vocabulary.Mist: SHOT_AT,
    vocabulary.Forget: CAST,
}
"""For deeds that only leave a mark, where the mark tells. The others tell in the scene of their use."""
