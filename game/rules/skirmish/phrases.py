"""Each word of the vocabulary in plain English. Every phrase follows a singular subject."""

from collections.abc import Mapping
from typing import NamedTuple, get_args

from game.rules.skirmish import vocabulary
from game.rules.skirmish.vocabulary import Condition, Deed, Moment, Quantity, Sort, Stat, Trigger


class Noun(NamedTuple):
    one: str
    many: str


AMOUNTS: Mapping[Quantity, str] = {
    **{stat: f"has {{signed}} {stat.upper()}" for stat in get_args(Stat)},
    "force": "has {signed} Force",
    "disengagement": "never needs more than {n} to disengage",
    "consciousness": "reveals Scouts within {n} cm, where only solid things block its sight",
    "sight_limit": "sees no further than {n} cm",
    "pursuit": "has {signed} cm of pursuit",
    "range": "has {signed} cm on each range of its bow",
    "concealment": "is {n} {harder} to shoot",
    "arrow_st": "has {signed} ST with its bow",
    "dice": "has {signed} {dice} in a fight",
    "undivided": "keeps {n} {dice} undivided, to attack or defend with",
    "master_strength": "has {signed} ST on a Master Strike",
    "toughness": "{lowers} wound scores against it by {n}",
    "numbness": "{lowers} its penalty for wounds by {n}",
    "cure": "heals itself or a friend in contact by a wound level each upkeep, on a die of {n} or more",
    "regeneration": "heals a wound level each upkeep, on a die of {n} or more",
    "fear": "routs an enemy who comes to blows with it and fails a COU test against {n}",
    "hardened": "ignores Fear of {n} or less",
    "leadership": "lends its COU and DIS to friends within {n} cm",
    "command": "gives {signed} COU and DIS to a leader within 10 cm of it, and to all whom that leader leads",
    "duel": "has {signed} in a duel",
    "fine_duelling": "has {signed} in a duel (only one such bonus for swordsmanship counts)",
    "challenge_range": "has {signed} cm on the reach of its challenges",
    "cut": "has {signed} ST on the cut that ends a duel",
    "spell_ease": "finds its spells {n} {easier} to cast",
    "spell_dice": "has {signed} {dice} to cast a spell",
    "casts": "may cast each of its spells {n} {more} {times} a round",
    "ward": "is {n} {harder} to cast a spell at",
    "tactician": "may buy {n} tactical {cards}, and has {signed} on tactics tests",
}
SWITCHES: Mapping[Quantity, str] = {
    "tainted": "is tainted, so whatever helps or harms only the tainted works on it",
    "ashigaru": "is an ashigaru, so whatever helps or harms only ashigaru works on it",
    "marked": "is marked, as prey for those who hunt the marked",
    "no_abilities": "loses its abilities and feats",
    "no_items": "loses the use of its items",
    "scout": "deploys anywhere 20 cm or more from the enemy, hidden until it attacks or an enemy comes "
    "within 10 cm",
    "ninja": "lets its warband buy ninja cards, and may pursue its full MOV if it moves away from the enemy",
    "surefooted": "crosses any passable ground at full speed",
    "rooted": "cannot disengage or flee",
    "momentum": "counts as charging when it pursues into contact",
    "pack_pursuit": "may pursue when a friend in its fight has killed",
    "harassment": "may shoot and then run, or walk, shoot and walk again, with the shot 1 harder",
    "no_shooting": "is barred from shooting",
    "true_aim": "ignores cover, and never hits a friend when it shoots into a melee",
    "fury": "gains a die in a fight if all its dice attack",
    "master_strike": "may spend two attack dice on a Master Strike, which adds its AT to its ST",
    "parry_earns": "earns an attack die with each parry",
    "counter_attack": "earns an attack die with a parry that wins by 2 or more",
    "at_surges": "rolls on after a 5 on AT tests",
    "at_never_fails": "does not fail AT tests on a 1",
    "df_surges": "rolls on after a 5 on DF tests",
    "reckless": "must put all its dice in attack",
    "best_of_three": "wounds with the best two of three dice",
    "undying": "survives the first wound that would kill it, with one level left",
    "fearless": "ignores Fear",
    "mindless": "follows no leader, with its DIS counted as 0",
    "fanaticism": "escapes a rout by passing a DIS test as hard as the COU test that it failed",
    "cou_surges": "rolls on after a 5 on COU tests",
    "cou_never_fails": "does not fail COU tests on a 1",
    "duel_reroll": "may reroll one die in a duel",
    "intercedes": "may accept a challenge for a friend within 10 cm",
    "elite_challenges": "may issue challenges if the house rules let elites do so",
    "challenges": "may issue challenges",
    "compels": "issues challenges that cannot be declined",
    "karma": "turns a lost duel into a tie",
    "spells": "casts the spells of one path",
    "warrior_mage": "may cast in the same activation as a run or a charge",
    "kiho": "knows one kiho",
}
SORTS: Mapping[Sort, Noun] = {
    "cavalry": Noun("mounted {}", "cavalry"),
    "infantry": Noun("{} on foot", "models on foot"),
    "large": Noun("large {}", "large models and giants"),
    "tainted": Noun("tainted {}", "the tainted"),
    "mages": Noun("{} who is a mage", "mages"),
    "characters": Noun("{} who is a named character", "named characters"),
    "scouts": Noun("{} who is a Scout", "Scouts"),
    "ashigaru": Noun("{} who is an ashigaru", "ashigaru"),
    "marked": Noun("marked {}", "the marked"),
    "dishonoured": Noun("dishonoured {}", "the dishonoured"),
    "beset": Noun("outnumbered {}", "the outnumbered"),
}
CONDITIONS: Mapping[Condition, str] = {
    "charging": "after charging",
    "not_charging": "unless it has charged",
    "charged": "if it has been charged",
    "first_fight": "in its first fight of a round",
    "first_wound": "on its first wound roll of a round",
    "wounded": "while wounded",
    "outnumbered": "while outnumbered",
    "unmoved": "unless it has moved this round",
    "far_off": "while no enemy is within 20 cm",
    "near_mage": "within 10 cm of a friendly mage",
    "near_character": "within 10 cm of a friendly character",
    "in_file": "within 3 cm of another from its card",
    "in_wilds": "in woods, in rough ground or on a hill",
}
TRIGGERS: Mapping[Trigger, tuple[str, str]] = {
    "assault": ("an enemy is about to charge or engage", "The assault is not made."),
    "shot": ("an enemy is about to shoot", "The shot is lost."),
    "casting": ("an enemy casts a spell", "The spell and its mana are lost."),
    "challenge": ("an enemy issues a challenge", "There is no duel."),
    "declining": ("an enemy declines a challenge", "The challenge must be accepted after all."),
    "tactic": ("an enemy plays an action card", "The card is discarded without effect."),
    "initiative": ("the enemy wins the initiative", "The initiative is yours instead."),
    "killing": ("an enemy has killed in a fight", "The killer does not pursue."),
}
"""What happens, and what cancelling it means."""
MOMENTS: Mapping[Moment, str] = {
    "charging": "{it} charges an enemy",
    "charged": "an enemy charges {it}",
    "parrying": "{it} parries the blow of an enemy",
    "wounding": "{its} blow wounds an enemy",
    "killing": "{its} blow kills an enemy",
    "hitting": "{its} arrow hits a model",
    "missed": "an enemy shoots at {it} and misses",
    "winning": "{it} beats an enemy in a duel",
}
_DEEDS: Mapping[type[Deed], str] = {
    vocabulary.Down: "is downed, and takes a wound roll at ST 6 when its dust clears",
    vocabulary.Stun: "is stunned",
    vocabulary.Hasten: "may walk at once",
    vocabulary.Steady: "rallies",
    vocabulary.Dishonour: "is dishonoured",
    vocabulary.Rehonour: "regains its honour",
    vocabulary.Vanish: "hides as a Scout does, if no enemy is near",
    vocabulary.Halt: "loses all benefit of its charge",
    vocabulary.Countercharge: "counts as having charged the assailant, who reels",
    vocabulary.Delay: "has its card sent to the bottom of the pile",
    vocabulary.Forget: "can never cast that spell again",
    vocabulary.Raise: "raises one of its side's slain Living Dead beside it",
}


def of_deed(deed: Deed) -> str | None:
    """None for those that are not done to a model."""
    match deed:
        case vocabulary.Wound(st):
            return f"takes a wound roll at ST {st}"
        case vocabulary.Heal(levels):
            return f"heals {levels} wound level{'s' * (levels != 1)}"
        case vocabulary.Push(cm):
            return f"is driven up to {cm:g} cm away"
        case vocabulary.Terrify(fear):
            return f"must test against Fear/{fear}"
        case vocabulary.Mana(by):
            return f"{'gains' if by > 0 else 'loses'} {abs(by)} mana"
    return _DEEDS.get(type(deed))


def of_quantity(what: Quantity, by: int | str) -> str:
    """`by` is a number, or the letter that stands for one."""
    less, n = isinstance(by, int) and by < 0, abs(by) if isinstance(by, int) else by.upper()
    if what in SWITCHES:
        return f'is rid of "{SWITCHES[what]}"' if less else SWITCHES[what]
    return AMOUNTS[what].format(
        n=n,
        signed=f"{'-' if less else '+'}{n}",
        harder="easier" if less else "harder",
        easier="harder" if less else "easier",
        lowers="raises" if less else "lowers",
        more="fewer" if less else "more",
        times="time" if n == 1 else "times",
        dice="die" if n == 1 else "dice",
        cards="card" if n == 1 else "cards",
    )
