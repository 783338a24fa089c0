"""Players who have only a keyboard, or only a finger. They give the same orders as the one with a mouse."""

import pygame

from game.ui.access.cursor import STRIDE
from tests.support.hand import Hand
from tests.support.war_hand import on_chit, on_province


class KeysOnly(Hand):
    def post(self, kind, **details):
        assert kind in (pygame.KEYDOWN, pygame.KEYUP, pygame.TEXTINPUT)
        super().post(kind, **details)

    def key(self, key, holding=None):
        if holding:
            self.post(pygame.KEYDOWN, key=holding)
            self.wait()
        super().press(key)
        if holding:
            self.post(pygame.KEYUP, key=holding)
        self.wait()

    def press(self, key):
        """As it acts with the cursor put away."""
        if self.app.cursor.out and key in (pygame.K_RETURN, pygame.K_TAB):
            self.key(pygame.K_F6)
        self.key(key)

    def take_up(self, on_the_field):
        if not self.app.cursor.out:
            self.key(pygame.K_F6)
        if bool(self.app.cursor.field) != on_the_field:
            self.key(pygame.K_F7)

    def tab(self):
        super().press(pygame.K_TAB)

    def focus_on(self, label):
        self.take_up(on_the_field=False)
        for _ in self.app.canvas.hotspots:
            if self.app.hot.label == label:
                return
            self.tab()
        raise AssertionError(f"Tab never comes to '{label}': {self.words}")

    def push(self, label):
        self.focus_on(label)
        self.key(pygame.K_RETURN)

    def point(self, target):
        """By strides, and the last pixels with Shift."""
        self.take_up(on_the_field=True)
        shifted = pygame.K_LSHIFT in self.app.held
        for stride, shift in (STRIDE, pygame.KEYUP), (1, pygame.KEYDOWN):
            self.post(shift, key=pygame.K_LSHIFT)
            self.wait()
            for axis, keys in enumerate(((pygame.K_LEFT, pygame.K_RIGHT), (pygame.K_UP, pygame.K_DOWN))):
                for _ in range(200):
                    if abs(gap := self.pixel(target)[axis] - self.app.mouse[axis]) <= stride // 2:
                        break
                    super().press(keys[gap > 0])
        if not shifted:
            self.post(pygame.KEYUP, key=pygame.K_LSHIFT)
        self.wait()

    def click(self, target):
        self.point(target)
        self.key(pygame.K_RETURN)


class FingerOnly(Hand):
    def post(self, kind, **details):
        assert kind in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
        assert details.get("button", pygame.BUTTON_LEFT) == pygame.BUTTON_LEFT
        super().post(kind, touch=True, **details)

    def land(self, target):
        self.point(target)
        self.post(pygame.MOUSEBUTTONDOWN, pos=self.pixel(target), button=pygame.BUTTON_LEFT)
        self.wait()

    def lift(self, target):
        self.post(pygame.MOUSEBUTTONUP, pos=self.pixel(target), button=pygame.BUTTON_LEFT)
        self.wait(2)

    def tap(self, target):
        self.land(target)
        self.lift(target)

    def swipe(self, start, end):
        start, end = self.pixel(start), self.pixel(end)
        self.land(start)
        self.point(end)
        self.lift(end)

    def push(self, label):
        self.tap(self.spot(label).rect.center)

    def click(self, target):
        self.tap(target)
        if self.app.finger.previewing:
            self.tap(target)

    def press(self, key):
        """Taps the button on which the key is printed."""
        if key in self.app.canvas.shortcuts:
            self.tap(next(spot for spot in self.app.canvas.hotspots if spot.key == key).rect.center)

    def go_shopping(self, province):
        if self.controls.shop.title != self.battle.province(province).name:
            self.tap(on_province(self, province))

    def let_go(self):
        self.push("Let go")

    def add_chits(self, ids):
        for id in (id for id in ids if id not in self.controls.chosen):
            if self.controls.chosen and not self.controls._adding:
                self.push("Add chits")
            self.click(on_chit(self, id))
