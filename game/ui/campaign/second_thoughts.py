"""What a player is asked about before a pass that they may regret."""

from game.ai.campaign.menace import turns_before_next
from game.ai.campaign.outlook import Outlook
from game.ai.campaign.weights import CAPTAIN
from game.rules.campaign.turns import Turn
from game.rules.campaign.wording import party
from game.rules.words import listed


def second_thoughts(turn: Turn) -> str:
    """Empty if there is nothing to ask."""
    if turn.kind == "opening":
        return f"The {turn.war.koku[turn.side]} koku that you have not spent will be lost."
    return "\n".join(filter(None, (_unspent(turn), _unguarded(turn)))) if turn.kind == "march" else ""


def _unspent(turn: Turn) -> str:
    war, attacks = turn.war, list(turn.attacks())
    if not attacks:
        return ""
    armed = [war.chits[id] for id in sorted({id for attack in attacks for id in attack.chits})]
    targets = listed((war.province(attack.province).name for attack in attacks), "or")
    return f"{party(war, armed)} could still attack {targets}."


def _unguarded(turn: Turn) -> str:
    war, entry = turn.war, Outlook(turn.war, turn.side, CAPTAIN).menace.entry
    empty = [war.province(id).name for id in war.strongholds(turn.side) if entry[id] and not war.stack(id)]
    if not empty:
        return ""
    coming = turns_before_next(war, turn.side)
    twice = (
        f" {war.setup.sides[side].name} plays twice first."
        for side in dict.fromkeys(coming)
        if coming.count(side) > 1
    )
    return f"The enemy could walk into {listed(empty, 'or')} before your next turn.{next(twice, '')}"
