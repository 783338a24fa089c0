"""Each order of Campaign, given as a person would give it."""

import pygame

from game.engine.requests import Pass
from game.rules.campaign import orders
from game.rules.campaign.mustering import why_not_here

TABLE_KEYS = {"battle": pygame.K_b, "horde": pygame.K_h, "skirmish": pygame.K_k}


def _pixel(point):
    return round(point.real), round(point.imag)


def on_chit(hand, id):
    return _pixel(hand.scene.board.tokens[id].at)


def on_province(hand, id):
    return _pixel(hand.scene.board.chart.hub(id))


def choose(hand, ids):
    if hand.controls.chosen and not {*hand.controls.chosen} <= {*ids}:
        hand.let_go()
    hand.add_chits(ids)


def add_with_shift(hand, ids):
    hand.post(pygame.KEYDOWN, key=pygame.K_LSHIFT)
    hand.wait()
    for id in ids:
        if id not in hand.controls.chosen:
            hand.click(on_chit(hand, id))
    hand.post(pygame.KEYUP, key=pygame.K_LSHIFT)


def _aim(hand, chits, province, target=None):
    choose(hand, chits)
    hand.click(on_province(hand, province) if target is None else on_chit(hand, target))


def tab_to_shop(hand, province):
    for _ in hand.battle.owners:
        if hand.controls.shop.title == hand.battle.province(province).name:
            break
        hand.press(pygame.K_TAB)


def _buy(hand, province, label):
    hand.go_shopping(province)
    hand.push(label)


def carry_out_in_a_war(hand, order):
    war, kind = hand.battle, hand.match.request.kind
    match order:
        case orders.Muster(id, province, sea):
            _buy(hand, province, f"Muster {war.setup.sides[war.turn].by_id[id].name}")
            if hand.app.dialogs:
                hand.push(war.province(sea).name)
        case orders.Promote(id):
            chit = war.chits[id]
            yard = (
                chit.province
                if not war.kind(chit).ship
                else next(id for id in war.board.ways[chit.province] if not why_not_here(war, id))
            )
            _buy(hand, yard, f"Promote {war.kind(chit).name}")
        case orders.March(chits, to):
            choose(hand, chits)
            hand.click(on_province(hand, to))
        case orders.Attack(chits, province, target):
            _aim(hand, chits, province, target)
            hand.press(pygame.K_SPACE)
        case orders.TakeField(province, rules, chits):
            if chits:
                _aim(hand, chits, province)
            hand.press(TABLE_KEYS[rules])
            hand.push("Take the field")
        case orders.Advance(chits):
            for id in [id for id in hand.controls.chosen if id not in chits] + [
                id for id in chits if id not in hand.controls.chosen
            ]:
                hand.click(on_chit(hand, id))
            hand.push("Advance")
        case orders.FallBack(to):
            hand.click(on_province(hand, to))
        case Pass():
            hand.press({"march": pygame.K_RETURN, "advance": pygame.K_s}.get(kind, pygame.K_SPACE))
            if hand.app.dialogs and hand.app.dialogs[-1].title == "End the turn":
                hand.press(pygame.K_RETURN)
