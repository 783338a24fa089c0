"""Attacking: the roll, its hits, and each special effect."""

from collections.abc import Sequence

from game.engine.errors import Refusal
from game.engine.requests import Roll, Stakes, report, throw
from game.rules.campaign import conquest, hits, marching
from game.rules.campaign.events import Attacked, SpecialActed
from game.rules.campaign.icons import Verdict
from game.rules.campaign.orders import Attack
from game.rules.campaign.state import Chit, War
from game.rules.campaign.strikes import Strike, best_strike, strike, strike_back, warded


def why_not(war: War, chit: Chit, province: int) -> str | None:
    place = war.province(province)
    if war.occupier(province) in (None, chit.side):
        return f"There is no enemy in {place.name}."
    if not chit.ready:
        return marching.why_idle(war, chit)
    if province not in war.board.ways[chit.province]:
        return f"{war.kind(chit).name} is not next to {place.name}."
    return "Cargo can attack only a shore." if chit.aboard is not None and place.sea else None


def able(war: War, province: int) -> list[Chit]:
    """All of the side on turn who could attack it now."""
    near = war.board.ways[province]
    return [c for c in war.army(war.turn) if c.province in near and not why_not(war, c, province)]


def attackers(war: War, ids: tuple[int, ...], province: int) -> list[Chit]:
    chits = war.own(ids)
    for chit in chits:
        if reason := why_not(war, chit, province):
            raise Refusal(reason)
    return chits


def check(war: War, order: Attack) -> list[Chit]:
    chits = attackers(war, order.chits, order.province)
    if order.target is not None and order.target not in (chit.id for chit in war.stack(order.province)):
        raise Refusal("That chit is not there to be attacked.")
    return chits


def aimed(war: War, attacker: Chit, province: int, target: int | None) -> Strike | None:
    if target in war.chits:
        return strike(war, attacker, war.chits[target])
    return best_strike(war, attacker, province)


async def roll_for(war: War, chits: Sequence[Chit], province: int, target: int | None) -> None:
    """Those who are left with nobody to attack keep their attack."""
    for id in (chit.id for chit in chits):
        again = True
        while again and id in war.chits and war.occupier(province) not in (None, war.turn):
            attack = aimed(war, war.change(id, ready=False, moves=0, attacked=province), province, target)
            again = attack is not None and await _resolve(war, attack)
    await marching.advance(war, province)


async def _roll(attack: Strike, back: bool = False) -> Verdict:
    stakes = Stakes(attack.attacker.id, attack.defender.id, record=attack)
    (face,) = await throw(Roll(attack.attacker.side, attack.die, 1, 6, stakes))
    await report(Attacked(attack.attacker, attack.defender, attack.die, attack.verdicts, face, back))
    return attack.verdicts[face - 1]


async def _resolve(war: War, attack: Strike) -> bool:
    """Returns whether it attacks again at once."""
    own, other, back = attack.attacker.id, attack.defender.id, strike_back(war, attack)
    verdict = await _roll(attack)
    struck_back = back is not None and (await _roll(back, back=True)).hit
    slew = verdict.hit and await hits.hit(war, other, "attack")
    fell = verdict.backfires and await hits.hit(war, own, "skull")
    fell |= struck_back and await hits.hit(war, own, "attack")
    if verdict.special and own in war.chits:
        slew |= await _special(war, attack, slew)
    for id in [own] * slew + [other] * fell:
        await hits.promote(war, id)
    return verdict.special and attack.special == "again"


async def _special(war: War, attack: Strike, slew: bool) -> bool:
    """Returns whether it removed another chit."""
    chit, province, target = war.chits[attack.attacker.id], attack.defender.province, attack.defender.id

    async def acted(on: Chit | None = None) -> None:
        assert attack.special
        await report(SpecialActed(war.chits[chit.id], attack.special, province, on))

    match attack.special:
        case "promote" if not chit.veteran:
            await acted()
            await hits.promote(war, chit.id)
        case "koku":
            war.koku[chit.side] += 1
            await acted()
        case "chevron":
            war.change(chit.id, chevron_in=war.round + 1)
            await acted()
        case "again" if war.stack(province):
            await acted()
        case "second" if others := [c for c in war.stack(province) if c.id != target and not warded(war, c)]:
            second = min(hits.dearest_first(war, others), key=lambda other: other.veteran)
            await acted(second)
            return await hits.hit(war, second.id, "special")
        case "stun" if not slew:
            await acted(war.change(target, stunned=True))
        case "move":
            war.change(chit.id, moves=1)
            await acted()
        case "raise" if slew and (grave := _grave(war, chit, province)) is not None:
            await acted(war.add(chit.side, war.setup.sides[chit.side].levy, grave))
            await conquest.capture(war, grave, chit.side)
        case "breach" if war.province(province).has_terrain and province not in war.breached:
            war.breached += (province,)
            await acted()
    return False


def _grave(war: War, attacker: Chit, province: int) -> int | None:
    """The slain rise beside their slayer, or else where they fell. Nothing rises from the sea."""
    places = () if war.province(province).sea else (attacker.province, province)
    return next((id for id in places if not war.province(id).sea and war.room(id, attacker.side)), None)
