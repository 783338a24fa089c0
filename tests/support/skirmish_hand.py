"""Each order of Skirmish, given as a person would give it. Where the window suggests, that is taken."""

import pygame

from game.rules.skirmish import orders
from game.ui.skirmish.duelling import DuelControls


def _use(hand, order):
    power = hand.battle.power(order.power)
    if not hand.scene.presenter.seats.sees(hand.match.request.side) and power.kind in ("action", "reaction"):
        hand.press(pygame.K_h)
    hand.push(power.name)
    if power.kind not in ("terrain", "reaction"):
        for _ in range(order.mana):
            hand.press(pygame.K_n)
        hand.click(
            complex(*order.point)
            if order.point
            else hand.on(order.unit if order.target is None else order.target)
        )


def _at_an_enemy(hand, order):
    keys = {orders.Challenge: pygame.K_c, orders.Throw: pygame.K_q}
    if isinstance(order, orders.Engage):
        hand.press(pygame.K_v)
    elif isinstance(order, orders.Charge) and hand.battle.muster(order.unit).bow:
        hand.press(pygame.K_e)
    elif isinstance(order, orders.Shoot) and order.harassing:
        hand.press(pygame.K_r)
    elif type(order) in keys:
        hand.press(keys[type(order)])
    hand.click(hand.on(order.target))


def carry_out_in_skirmish(hand, order):
    controls, kind = hand.controls, hand.match.request.kind
    if controls.curtained:
        hand.push("Lift the curtain")
    if kind == "activation" and getattr(order, "unit", controls.selected) != controls.selected:
        hand.click(hand.on(order.unit))
    if isinstance(controls, DuelControls):
        hand.push(next((way.label for way in controls.ways if way.order == order), controls.ways[0].label))
        return
    match order:
        case orders.Deploy(_, point):
            hand.click(complex(*point))
        case orders.Walk(_, path) | orders.Run(_, path) | orders.Disengage(_, path) | orders.Pursue(_, path):
            hand.click(complex(*path[-1]))
        case orders.Bowl(_, point):
            hand.press(pygame.K_b)
            hand.click(complex(*point))
        case orders.Use():
            _use(hand, order)
        case orders.Charge() | orders.Engage() | orders.Shoot() | orders.Challenge() | orders.Throw():
            _at_an_enemy(hand, order)
        case orders.Accept(unit):
            hand.press(pygame.K_y if unit == controls.selected else pygame.K_1)
        case orders.Decline():
            hand.press(pygame.K_n)
        case orders.Stay():
            hand.push("Stay")
        case orders.Hold():
            hand.press(pygame.K_r)
        case orders.BreakThrough():
            hand.press(pygame.K_o)
        case orders.Stack() | orders.Begin() | orders.Split():
            hand.press(pygame.K_RETURN)
        case _:
            hand.press(pygame.K_RETURN if kind == "activation" else pygame.K_SPACE)
