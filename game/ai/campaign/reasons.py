"""One sentence for each of Captain's orders in Campaign, with the odds that its dice tray shows."""

from typing import Any

from game.ai.campaign import march_reasons
from game.ai.campaign.march_reasons import nearest_enemy, odds, prize, threat
from game.ai.campaign.outlook import Outlook, strength
from game.ai.campaign.weights import CAPTAIN
from game.ai.hints import Hint
from game.engine.requests import Decision, Order
from game.rules.campaign import attacks, mustering, orders
from game.rules.campaign.field import Defending, FallingBack
from game.rules.campaign.marching import Advancing
from game.rules.campaign.state import Chit, War
from game.rules.campaign.strikes import Strike, gain, strike, strike_back
from game.rules.campaign.turns import Turn
from game.rules.campaign.wording import party
from game.rules.words import percent, plural

_THREATENED = 0.15


def explain(decision: Decision[Any], order: Order) -> Hint:
    assert isinstance(decision, Turn | Defending | Advancing | FallingBack)
    outlook = Outlook(decision.war, decision.side, CAPTAIN)
    match decision, order:
        case Defending() as defending, _:
            return _defending(defending, order)
        case Advancing() as advancing, _:
            return march_reasons.advance(outlook, advancing, order)
        case FallingBack() as falling_back, orders.FallBack() as order:
            return march_reasons.fall_back(outlook, falling_back.province, order)
        case _, orders.March() as order:
            return march_reasons.march(outlook, order)
        case _, orders.Attack() as order:
            return _attack(decision.war, order)
        case _, orders.Muster() as order:
            return _muster(outlook, order)
        case _, orders.Promote() as order:
            return _promote(outlook, order)
    assert isinstance(decision, Turn)
    return _end_turn(decision, order) if decision.kind == "march" else _end_muster(decision.war, order)


def _strikes(war: War, order: orders.Attack) -> list[Strike]:
    return list(
        filter(None, (attacks.aimed(war, war.chits[id], order.province, order.target) for id in order.chits))
    )


def _attack(war: War, order: orders.Attack) -> Hint:
    strikes, place, stack = _strikes(war, order), war.province(order.province).name, war.stack(order.province)
    targets = tuple(dict.fromkeys(each.defender.id for each in strikes))
    whom = f"{war.kind(strikes[0].defender).name} in {place}" if len(targets) == 1 else place
    sentence = (
        f"Attack {whom} with {party(war, [each.attacker for each in strikes])}: {odds(strikes)}, "
        f"and {plural(strength(stack), 'hit')} would clear {prize(war, order.province)}."
    )
    return Hint(order, sentence, order.chits, targets, province=order.province)


def _defending(decision: Defending, order: Order) -> Hint:
    war, attack = decision.war, decision.attack
    stack, strikes = war.stack(attack.province), _strikes(war, attack)
    sentence = (
        f"Roll for {war.province(attack.province).name}, since Captain never takes the field: the attack "
        f"({odds(strikes)}) needs {plural(strength(stack), 'hit')} to clear it."
    )
    return Hint(order, sentence, tuple(chit.id for chit in stack), attack.chits, province=attack.province)


def _muster(outlook: Outlook, order: orders.Muster) -> Hint:
    war, province = outlook.war, order.province
    kind, place = war.setup.sides[outlook.side].by_id[order.kind], war.province(province).name
    chit, enemy = Chit(war.next_id, outlook.side, kind.id, province), nearest_enemy(outlook, province)
    marches = war.board.marches[province]
    walls = sorted(
        (id for id in war.board.strongholds if id in outlook.enemy and id in marches), key=marches.__getitem__
    )
    if order.sea is not None:
        shore = next((id for id in outlook.ways[order.sea] if id in outlook.enemy), None)
        sea = war.province(order.sea).name
        why = f"it can ferry {plural(kind.carries, 'chit')} across {sea}"
        why += "" if shore is None else f", and attack {war.province(shore).name} from there"
    elif kind.die == "siege" and walls:
        why = f"its siege die can breach {war.province(walls[0]).name}"
    else:
        reasons = []
        if outlook.danger(province, outlook.own.get(province, ())) > _THREATENED:
            reasons.append(f"{place} needs guarding against {threat(outlook, province)}")
        if enemy:
            hits = percent(strike(war, chit, enemy).hits)
            reasons.append(f"it is {hits} to hit the nearest enemy, {_named(war, enemy)}")
        why = ", and ".join(reasons) or "it is the most strength that the koku will buy"
    sentence = f"Muster {kind.name} in {place}, for {kind.cost} koku: {why}."
    return Hint(order, sentence, targets=(enemy.id,) if enemy and "nearest" in why else (), province=province)


def _named(war: War, chit: Chit) -> str:
    return f"{war.kind(chit).name} in {war.province(chit.province).name}"


def _promote(outlook: Outlook, order: orders.Promote) -> Hint:
    war, why = outlook.war, "a veteran takes two hits to remove"
    chit, after = war.chits[order.chit], war.copy()
    after.change(chit.id, veteran=True)
    if enemy := nearest_enemy(outlook, chit.province):
        green, veteran = (strike(war, each, enemy).hits for each in (chit, after.chits[chit.id]))
        if veteran > green:
            why += f", and it goes from {percent(green)} to {percent(veteran)} to hit {_named(war, enemy)}"
    sentence = f"Promote {_named(war, chit)}, for {mustering.PROMOTION} koku: {why}."
    return Hint(order, sentence, (chit.id,), province=chit.province)


def _end_muster(war: War, order: Order) -> Hint:
    koku = war.koku[war.turn]
    if next(mustering.purchases(war), None):
        why = f"nothing on offer is worth more than keeping your {koku} koku"
    else:
        why = f"there is nothing more that your {koku} koku can buy this turn"
    return Hint(order, f"Finish mustering: {why}.")


def _end_turn(decision: Turn, order: Order) -> Hint:
    war = decision.war
    strikes = [each for attack in decision.attacks() for each in _strikes(war, attack)]
    if not strikes:
        left = "no march betters your position" if next(decision.marches(), None) else "none can march"
        return Hint(order, f"End the turn: no chit can attack, and {left}.")
    best = max(strikes, key=lambda each: gain(war, each))
    back = strike_back(war, best)
    risk = best.backfires + (back.hits if back else 0)
    sentence = (
        f"End the turn: the best attack left, {war.kind(best.attacker).name} on "
        f"{_named(war, best.defender)}, is not worth it at {percent(best.hits)} to hit and "
        f"{percent(risk)} to be hit."
    )
    return Hint(order, sentence, (best.attacker.id,), (best.defender.id,))
