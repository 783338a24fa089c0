"""The screen on which an army is built."""

from collections.abc import Callable
from functools import partial
from random import Random

import pygame
from pygame import FRect

from game.art.emblems import crest_disc
from game.art.lacquer import gold_leaf
from game.art.palette import MUTED, PALE_GOLD
from game.content.building.workbench import Workbench
from game.content.playable import playable_factions
from game.modes.registry import MODES
from game.ui.app import App, Scene
from game.ui.builder import strip
from game.ui.builder.controls import editable
from game.ui.builder.offers import Offers
from game.ui.builder.outing import play
from game.ui.builder.printing import print_roster
from game.ui.builder.prompts import FactionPrompt
from game.ui.builder.roll import Roll
from game.ui.builder.strip import Strip
from game.ui.canvas import Action, Canvas
from game.ui.catalogue.page import Page
from game.ui.catalogue.plates import Plates, livery_of
from game.ui.dialogs import Message, Overlay
from game.ui.naming import NamePrompt
from game.ui.play.header import SCREEN_INK
from game.ui.topic import Topic
from game.ui.widgets import Command, button, button_width

MARGIN, TOP, FOOT = 12, 60, 30


class BuilderScene(Scene):
    """`back` makes the scene to return to."""

    def __init__(self, app: App, bench: Workbench, back: Callable[[], Scene]) -> None:
        self.app, self.bench, self._back, self.rng = app, bench, back, Random(app.black_box.next_seed())
        self.plates = Plates()
        self.offers, self.page = Offers(bench, self.plates), Page(self.plates)
        self.roll, self.strip = Roll(app, bench, self.offers), Strip(app, bench)
        self._told_of_trouble = False

    @property
    def topic(self) -> Topic:
        return Topic(self.bench.plan.ruleset)

    def update(self, seconds: float) -> None:
        bench, keeper = self.bench, self.bench.keeper
        if bench.trouble and not self._told_of_trouble:
            self.app.open(Message("The army could not be saved", str(bench.trouble)))
        elif keeper.notice:
            self.app.open(Message("Both versions are kept", keeper.notice))
            keeper.notice = ""
        self._told_of_trouble = bench.trouble is not None

    def loss(self, leave: Action) -> Overlay | None:
        if self.bench.trouble:
            self.bench.save()
        if trouble := self.bench.trouble:
            return Message("This army is not saved", f"{trouble}", ("Leave without it", leave))
        return None

    def _save(self) -> None:
        self._told_of_trouble = False
        self.bench.save()

    def _fill(self) -> None:
        if not self.bench.fill(self.rng):
            left = f"the {self.bench.spare:,} {self.offers.currency} that is left"
            words = (
                f"No piece can lawfully be added with {left}. Enlarge a unit, or take something out."
                if self.bench.spare > 0
                else "The army has reached its limit. Raise the limit, or take something out."
            )
            self.app.open(Message("There is no room", words))

    def _play(self) -> None:
        if not self.bench.is_saved:
            self._save()
        if self.bench.is_saved:
            play(self.app, self.bench.plan.ruleset, self.bench.review.army, str(self.bench.keeper.path))

    def _change_faction(self) -> None:
        factions = [clan.faction for clan in playable_factions().clans]
        self.app.open(FactionPrompt("Give this army to another faction", factions, self.bench.set_faction))

    def _commands(self) -> list[Command]:
        app, bench = self.app, self.bench
        reasons, again = bench.review.reasons, bench.just_filled
        printing = partial(print_roster, app, bench.plan, bench.quartermaster) if bench.plan.items else None
        filling = (
            "Choose the same part again, differently."
            if again
            else "Fill the rest of the army, up to its limit."
        )
        return [
            Command("Undo", bench.undo if bench.can_undo else None, pygame.K_z),
            Command("Redo", bench.redo if bench.can_redo else None, pygame.K_y),
            Command("Refill" if again else "Fill", self._fill, pygame.K_f, filling),
            Command("Saved", None, pygame.K_s, f"Every change is saved at once\n{bench.keeper.path}")
            if bench.is_saved
            else Command("Save", self._save, pygame.K_s, "Keep it among your armies."),
            Command("Print", printing, pygame.K_p, "Write a roster to print, with all its rules."),
            Command("Play", None, pygame.K_RETURN, f"It cannot be fielded\n{reasons[0]}")
            if reasons
            else Command("Play", self._play, pygame.K_RETURN, "Choose a scenario for this army.", True),
            Command("Back", lambda: app.leave_for(lambda: app.show(self._back())), pygame.K_ESCAPE),
        ]

    def draw(self, canvas: Canvas) -> None:
        area, bench = canvas.area, self.bench
        self.plates.begin_frame()
        canvas.surface.blit(gold_leaf(canvas.surface.size, canvas.scale))
        top = FRect(MARGIN, MARGIN, area.w - 2 * MARGIN, TOP)
        left = FRect(top.x, top.bottom + 10, min(430, area.w * 0.26), area.h - top.bottom - 10 - FOOT)
        width = min(500.0, area.w * 0.28)
        right = FRect(top.right - width, left.y, width, left.h)
        middle = FRect(left.right + 10, left.y, right.x - left.right - 20, left.h)
        for panel in top, left, middle, right:
            canvas.panel(panel)
        self._draw_top(canvas, top)
        # The page is drawn first, so that its picture is the first to be painted.
        if entry := self.offers.pointed or (bench.line and self.offers.unit_entry(bench.line)):
            self.page.draw(canvas, right.inflate(-40, -36), entry, bench.quartermaster.faction)
        else:
            self._draw_faction(canvas, right.inflate(-56, -36))
        self.roll.draw(canvas, left.inflate(-36, -32))
        body = middle.inflate(-32, -32)
        self.offers.draw(canvas, FRect(body.x, body.y, body.w + 4, body.h - strip.HEIGHT - 10))
        self.strip.draw(canvas, FRect(body.x, body.bottom - strip.HEIGHT, body.w, strip.HEIGHT))
        canvas.text(
            self._footnote(),
            (area.centerx, area.h - FOOT / 2 + 2),
            15,
            SCREEN_INK,
            anchor="center",
            width=top.w,
        )
        canvas.shortcuts |= {
            pygame.K_UP: partial(self.offers.attend_to, bench.selected - 1),
            pygame.K_DOWN: partial(self.offers.attend_to, bench.selected + 1),
            pygame.K_DELETE: partial(bench.remove, bench.selected),
        }

    def _footnote(self) -> str:
        path, keys = self.bench.keeper.path, "Up, Down: piece      Delete: remove it"
        if self.bench.trouble:
            return f"Not saved: {self.bench.trouble.problem}."
        return f"{f'Saved as {path.name}' if path else 'Every change is saved at once'}      {keys}"

    def _draw_faction(self, canvas: Canvas, rect: FRect) -> None:
        faction = self.bench.quartermaster.faction
        canvas.sprite(crest_disc(livery_of(faction), canvas.px(84)), (rect.centerx, rect.y + 130))
        canvas.text(faction.name, (rect.centerx, rect.y + 252), 32, PALE_GOLD, "title", "center", rect.w)
        below = canvas.paragraph(faction.summary, FRect(rect.x, rect.y + 286, rect.w, 150), 17)
        canvas.paragraph(
            "Point at a piece to read its rules here.", FRect(rect.x, below + 14, rect.w, 60), 17, MUTED
        )

    def _draw_top(self, canvas: Canvas, top: FRect) -> None:
        bench, x = self.bench, top.right - 24
        for command in reversed(self._commands()):
            width = max(96, button_width(canvas, command) + 8)
            x -= width + 5
            button(canvas, FRect(x, top.centery - 18, width, 36), command)
        faction, crest = bench.quartermaster.faction, FRect(top.x + 22, top.centery - 21, 42, 42)
        hot = canvas.spot(
            crest, "Change the faction", self._change_faction, f"{faction.name}\nClick to change."
        )
        canvas.sprite(crest_disc(livery_of(faction), canvas.px(21 if hot else 19)), crest.center)
        ruleset, name = MODES[bench.plan.ruleset].name, bench.review.army.name
        room = FRect(
            crest.right + 4, top.centery - 19, x - crest.right - canvas.width_of(ruleset, 16) - 24, 38
        )
        rename = partial(self.app.open, NamePrompt("Name this army", name, "Rename", bench.rename))
        taken = editable(canvas, room, name, 28, "Rename this army", rename)
        canvas.text(ruleset, (taken.right + 6, top.centery + 2), 16, MUTED)
