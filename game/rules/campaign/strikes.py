"""One chit's attack on another, as it would be. The preview, the computer and the roll all use this."""

from functools import lru_cache
from typing import NamedTuple

from game.rules.campaign import icons
from game.rules.campaign.icons import Die, Icon, Icons, Verdict
from game.rules.campaign.mustering import PROMOTION
from game.rules.campaign.setup import Special
from game.rules.campaign.state import Chit, War

_verdicts = lru_cache(4096)(icons.verdicts)


class Strike(NamedTuple):
    attacker: Chit
    defender: Chit
    die: Die
    offence: Icons
    defence: Icons
    special: Special | None

    @property
    def verdicts(self) -> tuple[Verdict, ...]:
        return _verdicts(self.die, self.offence, self.defence)

    @property
    def hits(self) -> float:
        return sum(verdict.hit for verdict in self.verdicts) / 6

    @property
    def backfires(self) -> float:
        return sum(verdict.backfires for verdict in self.verdicts) / 6


def warded(war: War, chit: Chit) -> bool:
    walled = war.province(chit.province).kind == "castle" and chit.province not in war.breached
    return walled or war.kind(chit).ward


def _die(war: War, attacker: Chit, defender: Chit) -> Die:
    place, own = war.province(defender.province), war.kind(attacker).die
    way = war.board.ways[attacker.province].get(defender.province)
    if place.sea or way == "river" or attacker.aboard is not None:
        return "naval"
    return "field" if own == "siege" and not place.stronghold else own


def _defence(war: War, defender: Chit) -> Icons:
    printed, rule = war.icons(defender), war.setup.rules.counterattack
    has = {
        Icon.HELMET: Icon.HELMET in printed,
        Icon.SHIELD: Icon.SHIELD in printed,
        Icon.TERRAIN: war.province(defender.province).has_terrain and defender.province not in war.breached,
        Icon.WARD: warded(war, defender),
        Icon.SKULL: rule == "all" or (rule == "skulls" and Icon.SKULL in printed),
    }
    return frozenset(icon for icon, there in has.items() if there)


def strike(war: War, attacker: Chit, defender: Chit) -> Strike:
    """The attacker may be imagined in another province, with `replace`."""
    offence = frozenset(icon for icon in war.icons(attacker) if icon in icons.OFFENCE)
    special = war.kind(attacker).special or war.setup.sides[attacker.side].special
    return Strike(
        attacker, defender, _die(war, attacker, defender), offence, _defence(war, defender), special
    )


def strike_back(war: War, attack: Strike) -> Strike | None:
    """The defender's roll, when both roll. It risks no skull, and its special is only a hit."""
    if not war.setup.rules.both_roll:
        return None
    back = strike(war, attack.defender, attack.attacker)
    return back._replace(defence=back.defence - {Icon.SKULL}, special=None)


def toll(war: War, chit: Chit) -> float:
    """About what a hit on it costs its clan, in koku."""
    cost = war.kind(chit).cost
    if chit.veteran:
        return (cost + PROMOTION) / 2
    return cost + PROMOTION / 2 + sum(war.kind(cargo).cost for cargo in war.cargo(chit.id))


def gain(war: War, attack: Strike) -> float:
    back = strike_back(war, attack)
    risk = attack.backfires + (back.hits if back else 0)
    return attack.hits * toll(war, attack.defender) - risk * toll(war, attack.attacker)


def best_strike(war: War, attacker: Chit, province: int) -> Strike | None:
    """What a chit does when its target is left to it."""
    options = (strike(war, attacker, defender) for defender in war.stack(province))
    return max(options, key=lambda attack: gain(war, attack), default=None)
