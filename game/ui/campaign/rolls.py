"""A war's rolls in words, for those who throw their own dice."""

from game.art.campaign.dice import die_face
from game.engine.requests import Roll
from game.rules.campaign.icons import Verdict
from game.rules.campaign.invasion import pit
from game.rules.campaign.state import War
from game.rules.campaign.strikes import Strike
from game.ui.campaign.words import upshot
from game.ui.real_dice.asking import Asking


def asking(roll: Roll, war: War) -> Asking:
    if roll.kind == "invasion":
        return _invasion(roll, war)
    strike: Strike = roll.stakes.record
    attacker, defender, verdicts = strike.attacker, strike.defender, strike.verdicts
    place = war.province(defender.province)
    deed = "attacks" if attacker.side == war.turn else "strikes back at"
    return Asking(
        f"{strike.die.title()} die",
        f"{war.kind(attacker).name} {deed} {war.kind(defender).name} in {place.name}.",
        "",
        (attacker.id,),
        (defender.id,),
        [face for face, verdict in enumerate(verdicts, 1) if verdict.hit],
        lambda faces: upshot(verdicts[faces[0] - 1]),
        [_caption(verdict) for verdict in verdicts],
        lambda face, size: (die_face, strike.die, face, size, verdicts[face - 1]),
    )


def _caption(verdict: Verdict) -> str:
    return "Saved" if verdict.stopped_by and not verdict.backfires else upshot(verdict)


def _invasion(roll: Roll, war: War) -> Asking:
    invader, place = war.setup.invader, pit(war)
    return Asking(
        "The invasion",
        f"What comes out of the pit in {war.province(place).name}?",
        "",
        captions=[invader.by_id[id].name for id in invader.chits],
        each=[f"chit {number}" for number in range(1, roll.count + 1)],
        province=place,
    )
