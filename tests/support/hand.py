"""A player's hand and eye: real mouse and key events in, and the text that was drawn out."""

from collections import Counter

import pygame

from game.ai.player import ask
from game.engine.match import Match, Position
from game.engine.requests import Pass
from game.modes.mode import HUMAN
from game.modes.registry import MODES
from game.rules.battle import movement, orders
from game.rules.horde import orders as horde_orders
from game.rules.orders import UnitOrder
from game.ui import games
from tests.support.dice import ScriptedDice
from tests.support.skirmish_hand import carry_out_in_skirmish
from tests.support.war_hand import add_with_shift, carry_out_in_a_war, tab_to_shop

FRAME = 1 / 30
_OWN_WAYS = {"skirmish": carry_out_in_skirmish, "campaign": carry_out_in_a_war}


class Hand:
    def __init__(self, app):
        self.app, self.inputs, self.events = app, 0, 0
        self.wait()

    @property
    def scene(self):
        return self.app.scene

    @property
    def match(self):
        return self.scene.session.match

    @property
    def battle(self):
        return self.match.state

    @property
    def controls(self):
        return self.scene.board.controls

    @property
    def words(self):
        """All that is written on the screen."""
        return " ".join(line.words for line in self.app.canvas.lettering)

    def start(self, state, *rolls, players=(HUMAN, HUMAN)):
        """Sit down at a position. Any `rolls` are thrown first, and seeded dice after them."""
        mode = next(mode for mode in MODES.values() if isinstance(state, mode.ruleset.state_type))
        match = Match(mode.ruleset, Position(state.copy(), 0, ()))
        session = games.play(self.app, mode, match, players, seed=1).session
        script, seeded = ScriptedDice(*rolls), session.dice
        session.dice = type(
            "Dice", (), {"roll": lambda _, roll: (script if script.left else seeded).roll(roll)}
        )()
        self.wait()
        self.settle()

    def wait(self, frames=1, seconds=FRAME):
        for _ in range(frames):
            self.app.frame(seconds)

    def settle(self, seconds=0.5):
        """Until a person is asked something, or a dialog opens."""
        for _ in range(3_000):
            if self.app.dialogs or self.controls or self.scene.pad:
                return
            self.wait(seconds=seconds)
        raise AssertionError(f"The game never came back to the player: {self.words}")

    def post(self, kind, **details):
        self.events += 1
        self.inputs += kind in (pygame.MOUSEBUTTONDOWN, pygame.KEYDOWN)
        pygame.event.post(pygame.Event(kind, details))

    def pixel(self, target):
        if not isinstance(target, complex):
            return target
        point = self.scene.camera.on_screen(target)
        return round(point.real), round(point.imag)

    def point(self, target):
        self.post(pygame.MOUSEMOTION, pos=self.pixel(target), rel=(0, 0), buttons=(0, 0, 0))
        self.wait()

    def rest(self, target):
        self.point(target)
        self.wait(seconds=0.5)

    def click(self, target, button=pygame.BUTTON_LEFT, drag_to=None):
        start, end = self.pixel(target), self.pixel(target if drag_to is None else drag_to)
        self.post(pygame.MOUSEBUTTONDOWN, pos=start, button=button)
        self.post(pygame.MOUSEMOTION, pos=end, rel=(0, 0), buttons=(1, 0, 0))
        self.post(pygame.MOUSEBUTTONUP, pos=end, button=button)
        self.wait(2)

    def press(self, key):
        self.post(pygame.KEYDOWN, key=key)
        self.post(pygame.KEYUP, key=key)
        self.wait()

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)
        self.wait()

    def drop(self, path):
        self.post(pygame.DROPFILE, file=str(path))
        self.wait()

    def spot(self, label):
        found = [spot for spot in self.app.canvas.hotspots if spot.label == label]
        assert found, f"There is no '{label}' on the screen: {self.words}"
        return found[0]

    def push(self, label):
        """Click what is labelled so."""
        self.post(pygame.MOUSEBUTTONDOWN, pos=self.spot(label).rect.center, button=pygame.BUTTON_LEFT)
        self.wait()
        self.post(pygame.MOUSEBUTTONUP, pos=self.app.mouse, button=pygame.BUTTON_LEFT)
        self.wait()

    def let_go(self):
        self.press(pygame.K_ESCAPE)

    def add_chits(self, ids):
        add_with_shift(self, ids)

    def go_shopping(self, province):
        tab_to_shop(self, province)

    def on(self, id):
        """A point on a unit's figures."""
        return self.battle.formation(id).places[0]

    def carry_out(self, order):
        """Give an order as a person would, as nearly as the mouse can."""
        battle = self.battle
        if own_way := _OWN_WAYS.get(self.scene.session.mode.ruleset.id):
            own_way(self, order)
            return
        if isinstance(order, UnitOrder) and self.controls.selected != order.unit:
            self.push(battle.name(order.unit))
        if type(order).__module__ == horde_orders.__name__:
            self._carry_out_in_horde(order)
        else:
            self._carry_out_in_battle(order)

    def take_advice(self):
        """Give Captain's order, or pass if the mouse misses it. Returns the entry that the game logged."""
        match = self.match
        length, kind = len(match.log), match.request.kind
        self.carry_out(ask(self.scene.session.mode.players["captain"], match, 1))
        if len(match.log) == length and (match.ruleset.id, kind) == ("skirmish", "activation"):
            self.push("Stay")
        elif len(match.log) == length:
            self.press(pygame.K_SPACE if match.state.round else pygame.K_RETURN)
        self.settle()
        assert len(match.log) > length, f"The window took no order: {self.words}"
        return match.log[length]

    def play_to_the_end(self):
        """Returns the kinds of order that the game took, by side."""
        given = Counter(), Counter()
        self.settle()
        while not self.app.dialogs:
            entry = self.take_advice()
            given[entry.side][type(entry.answer).__name__] += 1
        return given

    def _carry_out_in_horde(self, order):
        if getattr(order, "forced", False):
            self.press(pygame.K_r)
        tools = {
            horde_orders.Bowl: pygame.K_b,
            horde_orders.Throw: pygame.K_q,
            horde_orders.Engage: pygame.K_e,
        }
        if type(order) in tools:
            self.press(tools[type(order)])
        match order:
            case horde_orders.Deploy(_, point) | horde_orders.Bowl(_, point):
                self.click(complex(*point))
            case horde_orders.Move(_, path) | horde_orders.Withdraw(_, path):
                self.click(complex(*path[-1]))
            case horde_orders.Rest() | horde_orders.ClearDust():
                self.press(pygame.K_SPACE)
            case horde_orders.BreakThrough():
                self.press(pygame.K_o)
            case _:
                self.click(self.on(order.target))

    def _carry_out_in_battle(self, order):
        battle = self.battle
        match order:
            case orders.Bowl(_, point):
                self.press(pygame.K_b)
                self.click(complex(*point))
            case orders.Deploy(_, point):
                self.click(complex(*point))
            case orders.March(id, legs):
                self.click(movement.marcher(battle, id).march(legs).formation.anchor)
            case orders.Walk(_, path):
                self.click(complex(*path[-1]))
            case orders.Reform(id, facing):
                self.press(pygame.K_r)
                self.click(battle.formation(id).bounds.centre + movement.heading(facing) * 1.5)
            case orders.Cast(id, spell, target, point):
                self.push(battle.spell(spell).name)
                self.click(complex(*point) if point else self.on(id if target is None else target))
            case orders.Rally(id) | orders.ClearDust(id) | orders.Join(_, id):
                self.click(self.on(id))
            case orders.BreakThrough():
                self.press(pygame.K_o)
            case UnitOrder():
                self.click(self.on(order.target))
            case orders.Accept() | orders.Refuse():
                self.push(type(order).__name__)
            case orders.Focus():
                self.press(pygame.K_RETURN)
            case Pass() | orders.Strike():
                self.press(pygame.K_SPACE)

    def misprints(self):
        """Text that is cut short, off the screen, or on top of other text."""
        lines = [line for line in self.app.canvas.lettering if line.words.strip()]
        screen = self.app.surface.get_rect()
        faults = [f"cut: {line.words}" for line in lines if line.cut]
        faults += [f"off the screen: {line.words}" for line in lines if not screen.contains(line.rect)]
        inked = [line.rect.inflate(-2, -0.4 * line.rect.h) for line in lines]
        for first, rect in enumerate(inked):
            others = (other for other in rect.collidelistall(inked) if other > first)
            faults += [f"'{lines[first].words}' overlaps '{lines[other].words}'" for other in others]
        return faults
