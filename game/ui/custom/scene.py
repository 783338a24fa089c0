"""One screen for a whole game of the player's own: ruleset, map, armies, players, goals and house rules."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from weakref import WeakKeyDictionary

import pygame
from pygame import FRect

from game.art.palette import DULL_GOLD, MUTED, PALE_GOLD
from game.content.atlas import shipped_id
from game.content.campaign.boards import is_board
from game.content.custom.lots import opening_plan, random_plan
from game.content.custom.notices import Weight
from game.content.custom.references import scenario_path
from game.content.custom.saving import Plan, files_elsewhere, reread, save_scenario
from game.content.custom.table_plan import Site, TablePlan
from game.content.custom.war_plan import Realm, WarPlan
from game.content.custom.wording import changed_rules
from game.content.mapmaking import SCALES
from game.content.playable import playable_factions
from game.content.scenarios import shipped_scenarios
from game.engine.errors import BadInput
from game.modes.players import usual_players
from game.modes.registry import MODES
from game.rules.campaign.board import MAX_CLANS
from game.ui import games
from game.ui.app import App, Scene
from game.ui.canvas import Canvas
from game.ui.custom.drafts import PlannedTable, PlannedWar
from game.ui.custom.filing import ask_and_save, tell_where
from game.ui.custom.table_form import TableForm
from game.ui.custom.war_form import WarForm
from game.ui.menus.backdrop import draw_backdrop
from game.ui.menus.house_rules import HouseRulesPage
from game.ui.real_dice.choosing import dice_for_a_new_game
from game.ui.topic import Topic
from game.ui.widgets import Command, button, choice

_LARGEST, _BAR, _GAP = (1420, 750), 40, 12
_LOOK = 1.0
"""Seconds between looks at the map's file."""
_LEFT: WeakKeyDictionary[App, tuple[list[Plan], list[str]]] = WeakKeyDictionary()
"""The plans, the one that was showing last, and the players, as the screen was left. It opens so again."""


class CustomScene(Scene):
    """Each ruleset keeps its own plan, so that a look at another loses nothing."""

    form: TableForm | WarForm

    def __init__(self, app: App, plan: Plan | None = None, players: list[str] | None = None) -> None:
        plans, seated = _LEFT.get(app, ([], list(usual_players(MAX_CLANS))))
        self.app, self.players = app, list(players or seated)
        self._clans, self._broken = playable_factions()
        self._plans = {each.ruleset: each for each in plans}
        self._forms: dict[str, TableForm | WarForm] = {}
        self._looked: tuple[float, object] = app.clock, None
        if plan:
            self._forms[plan.ruleset] = self._form_for(plan)
        self.choose(plan.ruleset if plan else plans[-1].ruleset if plans else next(iter(MODES)))
        app.thinker.start()

    def leave(self) -> None:
        plans = self._plans | {ruleset: form.draft.plan for ruleset, form in self._forms.items()}
        _LEFT[self.app] = [*plans.values(), self.form.draft.plan], self.players

    def update(self, seconds: float) -> None:
        """A map that is saved in Tiled meanwhile is read again."""
        plan, (when, seen) = self.form.draft.plan, self._looked
        if isinstance(source := plan.site.source, Path) and self.app.clock - when >= _LOOK:
            self._looked = self.app.clock, (stamp := (source, _modified(source)))
            if stamp != seen and not shipped_id(source):
                self._adopt(reread(plan))

    def _form_for(self, plan: Plan) -> TableForm | WarForm:
        if isinstance(plan, TablePlan):
            draft = PlannedTable(plan, self._clans, self.app.black_box.next_seed)
            return TableForm(self.app, draft, self.players, self._broken)
        return WarForm(self.app, PlannedWar(plan, self._clans), self.players, self._broken)

    @property
    def topic(self) -> Topic:
        return Topic(self.form.draft.plan.ruleset)

    def choose(self, ruleset: str) -> None:
        if ruleset not in self._forms and ruleset in self._plans:
            # A clan or a roster that it needs may have gone since.
            with suppress(BadInput):
                self._forms[ruleset] = self._form_for(self._plans[ruleset])
        if ruleset not in self._forms:
            self._forms[ruleset] = self._form_for(opening_plan(ruleset, self.app.black_box.next_seed()))
        self.form = self._forms[ruleset]

    def _adopt(self, plan: Plan) -> None:
        match self.form, plan:
            case TableForm() as table, TablePlan():
                table.draft.adopt(plan)
            case WarForm() as war, WarPlan():
                war.draft.adopt(plan)

    def _draw_lots(self) -> None:
        """The house rules are the players' own habit, so they stay."""
        was = self.form.draft.plan
        self._adopt(replace(random_plan(was.ruleset, self.app.black_box.next_seed()), rules=was.rules))

    def _ask_its_name(self) -> None:
        name = self.form.draft.plan.name
        name += ", changed" * any(listing.name == name for listing in shipped_scenarios())
        ask_and_save(self.app, "Save as a scenario", name, scenario_path, self._save)

    def _save(self, name: str) -> None:
        draft = self.form.draft
        self._adopt(plan := save_scenario(draft.plan, name, self.players[: len(draft.factions)]))
        words = [f"It is listed under {draft.mode.name}."]
        words += [f"It needs {path}, which is outside your folder." for path in files_elsewhere(plan)]
        tell_where(self.app, "The scenario is saved", scenario_path(name), "\n".join(words))

    def draw(self, canvas: Canvas) -> None:
        draw_backdrop(canvas)
        frame = FRect(0, 0, min(_LARGEST[0], canvas.area.w - 32), min(_LARGEST[1], canvas.area.h - 20))
        frame.center = canvas.area.center
        canvas.panel(frame)
        body = frame.inflate(-52, -40)
        self._draw_head(canvas, FRect(body.x, body.y, body.w, _BAR))
        self.form.draw(canvas, body.inflate(0, -2 * (_BAR + _GAP)))
        self._draw_foot(canvas, FRect(body.x, body.bottom - _BAR, body.w, _BAR))
        canvas.shortcuts[pygame.K_TAB] = self.form.draft.next_side
        canvas.shortcuts |= {key: partial(self.choose, id) for key, id in enumerate(MODES, pygame.K_1)}

    def _draw_head(self, canvas: Canvas, rect: FRect) -> None:
        draft, rect = self.form.draft, FRect(rect.x, rect.y, rect.w, 36)
        tabs = FRect(rect.right - 896, rect.y, 380, rect.h)
        title = draft.plan.title or "Custom game"
        canvas.text(title, (rect.x + 4, rect.centery), 30, PALE_GOLD, "title", width=tabs.x - rect.x - 16)
        rulesets = [(mode.name, id) for id, mode in MODES.items()]
        choice(canvas, tabs, "Ruleset", rulesets, draft.plan.ruleset, self.choose)
        tip = "Random game\nA fair game, drawn by lot. The players and the house rules stay as they are."
        lots = FRect(rect.right - 210, rect.y, 210, rect.h)
        button(canvas, lots, Command("Random game", self._draw_lots, pygame.K_r, tip), 20)
        undo = Command(
            "Undo", draft.undo if draft.earlier else None, pygame.K_z, "Takes back the last change."
        )
        button(canvas, FRect(lots.x - 118, rect.y, 110, rect.h), undo)
        button(canvas, FRect(lots.x - 298, rect.y, 172, rect.h), dice_for_a_new_game(self.app))
        canvas.box(FRect(rect.x, rect.bottom + 7, rect.w, 1), DULL_GOLD, radius=0)

    def _draw_foot(self, canvas: Canvas, rect: FRect) -> None:
        app, draft = self.app, self.form.draft
        back = Command("Back", lambda: app.show(app.home()), pygame.K_ESCAPE)
        button(canvas, FRect(rect.x, rect.y, 120, rect.h), back)
        changed = changed_rules(draft.setup.rules)
        names = ", ".join(rule.name for rule in draft.setup.rules.catalogue() if rule.id in changed)
        rules = Command(
            "House rules",
            lambda: app.open(HouseRulesPage(draft.setup.rules, draft.set_rules)),
            pygame.K_h,
            f"Changed\n{names}" if changed else "",
            note=f"{len(changed)} changed" if changed else "Standard",
        )
        button(canvas, FRect(rect.x + 128, rect.y, 240, rect.h), rules)
        fault = next((notice.words for notice in draft.notices if notice.weight == Weight.FAULT), "")
        save = Command("Save as a scenario", None if fault else self._ask_its_name, pygame.K_s, fault)
        button(canvas, FRect(rect.right - 438, rect.y, 220, rect.h), save)
        begin = partial(games.begin, app, draft.mode, draft.setup, tuple(self.players), app.rolling)
        start = Command(self.form.start, None if fault else begin, pygame.K_RETURN, fault, chosen=not fault)
        button(canvas, FRect(rect.right - 210, rect.y, 210, rect.h), start, 22)
        keys, width = (f"1 to {len(MODES)}: ruleset     Tab: side", self.form.keys), rect.w - 826
        for row, words in enumerate(keys):
            at = rect.x + 378 + width / 2, rect.y + 10 + 20 * row
            canvas.text(words, at, 14, MUTED, anchor="center", width=width)


def _modified(path: Path) -> int | None:
    with suppress(OSError):
        return path.stat().st_mtime_ns
    return None


def open_map(app: App, path: Path) -> None:
    """Under the ruleset that is showing, or else the one whose tables are nearest it in size."""
    site = Realm.of(path.absolute()) if is_board(path) else Site.of(path.absolute())
    scene = app.scene if isinstance(app.scene, CustomScene) else CustomScene(app)
    if isinstance(site, Realm):
        scene.choose(WarPlan.ruleset)
    elif scene is not app.scene or isinstance(scene.form, WarForm):
        area = site.layout.width * site.layout.height
        scene.choose(min(SCALES, key=lambda id: abs(SCALES[id].width * SCALES[id].height - area)))
    match scene.form, site:
        case TableForm() as table, Site():
            table.move_to(site)
        case WarForm() as war, Realm():
            war.move_to(site)
    app.show(scene)
