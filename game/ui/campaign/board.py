"""The map with all that lies on it, and the mouse upon it."""

import cmath
from collections.abc import Container, Iterable

import pygame

from game.ai.hints import Hint
from game.art.palette import LACQUER, PALE_GOLD
from game.rules.campaign import mustering
from game.rules.campaign.orders import Attack
from game.rules.campaign.state import Chit
from game.ui.app import App
from game.ui.campaign.acts import ROLLING
from game.ui.campaign.chart import Chart
from game.ui.campaign.controls import CHOSEN, HOSTILE, Controls, Mark, Pointer, Preview, described
from game.ui.campaign.director import CALLOUT_SECONDS, Director
from game.ui.campaign.faces import Forecast, tumbling
from game.ui.campaign.tokens import Token, Tokens, draw_tokens, ring, token_at
from game.ui.canvas import Canvas
from game.ui.play.hint_panel import HINTED
from game.ui.real_dice.asking import Asking
from game.ui.widgets import BAD, balloon

_DRAG = 10
_SHIFT = {pygame.K_LSHIFT, pygame.K_RSHIFT}


class Board:
    def __init__(self, app: App, director: Director) -> None:
        self.app, self.director = app, director
        self.chart = Chart(director.shown.board, app.painter)
        self.controls: Controls | None = None
        self.hint: Hint | None = None
        self.roll: Asking | None = None
        self.preview, self.tokens = Preview(), Tokens()
        self._pressed: tuple[complex, Chit | None] | None = None
        self._dragging = False

    @property
    def _mouse(self) -> complex | None:
        app = self.app
        return complex(*app.mouse) if app.mouse and not (app.hot or app.dialogs) else None

    def take(self, controls: Controls | None) -> None:
        self.controls, self._pressed, self._dragging = controls, None, False

    def look(self) -> Preview:
        """A drag is over provinces, whatever friends lie in them."""
        mouse, war = self._mouse, self.director.shown
        if mouse is None or (province := self.chart.province_at(mouse)) is None:
            return Preview()
        chit = token_at(self.tokens, mouse)
        if chit and (chit.id not in war.chits or (self._dragging and chit.side == war.turn)):
            chit = None
        pointer = Pointer(chit.province if chit else province, chit, bool(self.app.held & _SHIFT))
        return self.controls.preview(pointer) if self.controls else described(war, pointer)

    def handle(self, event: pygame.Event) -> None:
        mouse, controls = self._mouse, self.controls
        if controls is None:
            return
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT:
            self.take(controls)
            controls.cancel()
        elif (
            event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT and mouse is not None
        ):
            self._pressed, self._dragging = (mouse, token_at(self.tokens, mouse)), False
        elif event.type == pygame.MOUSEMOTION and self._pressed and mouse is not None and not self._dragging:
            start, chit = self._pressed
            self._dragging = bool(
                chit and abs(mouse - start) > _DRAG * self.app.scale and controls.pick_up(chit)
            )
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT and self._pressed:
            preview, dropped = self.look(), self._dragging
            self.take(controls)
            if preview.click and not (dropped and preview.idle):
                self.app.sound("click")
                preview.click()
            elif preview.refused:
                self.app.sound("refuse")

    @property
    def forecast(self) -> Forecast | None:
        """Under a mouse that has not moved since its click, a forecast would hide the die that it rolled."""
        pointed_at = self.preview.forecast if self.app.mouse_stirred else None
        return pointed_at or (self.controls.forecast if self.controls else None)

    def draw(self, canvas: Canvas) -> None:
        director, chart, controls = self.director, self.chart, self.controls
        war, liveries = director.shown, director.narrator.liveries
        chart.draw(canvas, war, liveries)
        self.tokens = director.tokens(chart)
        self.preview = self.look()
        if not chart.ready:
            return
        marks = controls.marks() if controls else {}
        if self.hint and self.hint.province is not None:
            word = marks[self.hint.province].word if self.hint.province in marks else "Hint"
            marks = marks | {self.hint.province: Mark(HINTED, word)}
        if self.roll and self.roll.province is not None:
            marks = marks | {self.roll.province: Mark(HOSTILE, "The pit")}
        for province, mark in marks.items():
            chart.glow(canvas, province, mark.colour)
        for province, owner in enumerate(war.owners):
            if owner is not None:
                chart.plant(canvas, province, liveries[owner])
        for route in self.preview.routes:
            _arrow(canvas, [chart.along(route, share / 12) for share in range(2, 11)], PALE_GOLD)
        draw_tokens(canvas, war, self.tokens.values(), liveries)
        self._draw_choice(canvas)
        if self.hint:
            self._draw_hint(canvas, self.hint)
        if self.roll:
            self._draw_roll(canvas, self.roll)
        for province, mark in marks.items():
            crowded = len(war.stack(province)) > 2
            at = chart.hub(province) - 1j * (chart.layout.chit * (0.25 + crowded) + canvas.px(12))
            chart.label(canvas, mark.word, at, mark.colour, 14)
        self._draw_news(canvas, marks)

    def _draw_hint(self, canvas: Canvas, hint: Hint) -> None:
        pieces, targets = ([self.tokens[id] for id in ids] for ids in (hint.pieces, hint.targets))
        for token in *pieces, *targets:
            ring(canvas, token, HINTED)
        for route in hint.routes:
            _arrow(canvas, [self.chart.along(route, share / 12) for share in range(2, 11)], HINTED)
        if targets and isinstance(hint.order, Attack):
            for token in {each.chit.province: each for each in pieces}.values():
                _arrow(canvas, _arc(token, targets[0]), HINTED)

    def _draw_roll(self, canvas: Canvas, roll: Asking) -> None:
        for attacker, defender in zip(roll.pieces, roll.targets, strict=True):
            start, end = self.tokens[attacker], self.tokens[defender]
            ring(canvas, start, CHOSEN)
            ring(canvas, end, HOSTILE)
            _arrow(canvas, _arc(start, end), HOSTILE)

    def _draw_choice(self, canvas: Canvas) -> None:
        tokens, chosen = self.tokens, self.controls.chosen if self.controls else ()
        strikes = forecast.strikes if (forecast := self.forecast) else ()
        for id in {*chosen, *(strike.attacker.id for strike in strikes)}:
            ring(canvas, tokens[id], CHOSEN)
        for strike in {(each.attacker.province, each.defender.id): each for each in strikes}.values():
            start, end = tokens[strike.attacker.id], tokens[strike.defender.id]
            ring(canvas, end, HOSTILE)
            _arrow(canvas, _arc(start, end), HOSTILE)
        if self._dragging and (mouse := self._mouse) is not None:
            held = (
                tokens[id]._replace(at=mouse + place * (5 + 5j), opacity=0.85)
                for place, id in enumerate(chosen)
            )
            draw_tokens(canvas, self.director.shown, held, self.director.narrator.liveries)

    def _draw_news(self, canvas: Canvas, marked: Container[int]) -> None:
        director, chart = self.director, self.chart
        war, size = director.shown, chart.layout.chit
        for id in war.board.strongholds:
            breached = id in war.breached
            if breached or mustering.besieged(war, id):
                chart.label(
                    canvas,
                    "Breached" if breached else "Besieged",
                    chart.hub(id)
                    - 1j * (1.25 * size + canvas.px(36 if id in marked and len(war.stack(id)) > 2 else 12)),
                    BAD,
                    13,
                )
        if (roll := director.roll) and ROLLING <= (moment := director.roll_moment) < 1:
            die, bounce = tumbling(canvas, roll, moment, round(size * 1.15))
            middle = (chart.hub(roll.attacker.province) + chart.hub(roll.defender.province)) / 2
            die.draw(canvas.surface, middle - 1j * size * (0.8 + bounce))
        for province, (callout, age) in director.callouts.items():
            rise = 1 if director.settings.reduced_motion else 1 - (1 - age / CALLOUT_SECONDS) ** 3 / 2
            chart.label(canvas, callout.words, chart.hub(province) - 1j * size * rise, callout.colour, 17)

    def _wanted(self, mouse: complex) -> bool:
        """A description would hide the map, so it is only for a mouse that rests on a chit or a name."""
        if not self.preview.idle:
            return self.app.mouse_stirred
        asked = token_at(self.tokens, mouse) or self.chart.on_a_name(mouse)
        return bool(asked) and self.app.mouse_resting and not self._dragging

    def draw_at_cursor(self, canvas: Canvas) -> None:
        mouse, preview = self._mouse, self.preview
        if mouse is not None and preview.words and self._wanted(mouse):
            at, area = mouse / canvas.scale, self.chart.area(canvas)
            chosen = [self.tokens[id].at for id in self.controls.chosen] if self.controls else []
            away = mouse - chosen[0] if chosen else 1 + 1j
            foot = self.app.guide.foot() if self.app.mouse_resting else ""
            balloon(canvas, (at.real, at.imag), preview.words, area, away, foot=foot)

    @property
    def words_at_cursor(self) -> str:
        return "\n".join(words for words, _ in self.look().words)


def _arc(start: Token, end: Token) -> list[complex]:
    """Bowed, so that it does not lie across the chits between them."""
    way = end.at - start.at
    bow = way * (-0.9j if way.real > 0 else 0.9j)
    line = (start.at + way * share + bow * share * (1 - share) for share in (n / 24 for n in range(25)))
    clear = [at for at in line if min(abs(at - start.at), abs(at - end.at)) > 0.55 * start.size]
    return clear if len(clear) > 1 else [start.at, end.at]


def _arrow(canvas: Canvas, line: Iterable[complex], colour: str) -> None:
    *shaft, tip = (point / canvas.scale for point in line)
    way = cmath.rect(1, cmath.phase(tip - shaft[-1]))
    for ink, bulk in (LACQUER, 2), (colour, 0):
        spine = [point for point in shaft if abs(point - tip) > 12] + [tip - 10 * way]
        canvas.stroke([(point.real, point.imag) for point in spine], ink, 4 + 1.5 * bulk)
        corners = (2 * bulk, -14 - bulk * 0.7 + (8 + bulk) * 1j, -14 - bulk * 0.7 - (8 + bulk) * 1j)
        canvas.shape([((tip + each * way).real, (tip + each * way).imag) for each in corners], ink)
