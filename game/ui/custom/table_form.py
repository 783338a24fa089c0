"""A custom game on the table: its map, its ways to win and its two sides."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import FRect

from game.art.palette import MUTED, PALE_GOLD
from game.content.atlas import shipped_id
from game.content.custom.saving import map_path, save_map
from game.content.custom.table_plan import Site
from game.content.mapmaking import Sketch, generate
from game.rules.goals import Hold
from game.ui.app import App
from game.ui.canvas import Action, Canvas
from game.ui.custom import goals_panel
from game.ui.custom.drafts import PlannedTable
from game.ui.custom.filing import ask_and_save, tell_where
from game.ui.custom.goals_panel import GoalsPanel
from game.ui.custom.map_picker import MapPicker
from game.ui.menus import side_panel
from game.ui.menus.map_picture import MapPicture
from game.ui.menus.notices import draw_notices
from game.ui.menus.seat import Seat
from game.ui.menus.side_panel import SidePanel
from game.ui.widgets import Command, button

_GAP, _COLUMN, _RANDOM = 14, 176, 96


class _Side(SidePanel):
    draft: PlannedTable

    def keys(self) -> dict[int, Action]:
        return super().keys() | {pygame.K_d: partial(self.draft.draw_army, self.side)}

    def _draw_army(self, canvas: Canvas, rect: FRect) -> None:
        super()._draw_army(canvas, FRect(rect.x, rect.y, rect.w - _RANDOM - 6, rect.h))
        tip = "Random army\nMusters a new one that costs what the enemy's does."
        cell, draw = (
            FRect(rect.right - _RANDOM, rect.y, _RANDOM, rect.h),
            partial(self.draft.draw_army, self.side),
        )
        button(canvas, cell, Command("Random", draw, tip=tip))
        canvas.spot(cell, f"{self.seat.role}: random army", draw, tip)


class TableForm:
    start, keys = "To battle", "Left, Right: faction    A: army    D: random    P: player"

    def __init__(
        self, app: App, draft: PlannedTable, players: list[str], broken: Sequence[tuple[str, str]]
    ) -> None:
        self.app, self.draft, self._goals = app, draft, GoalsPanel(app, draft)
        roles = enumerate(("Attacker", "Defender"))
        self._sides = [_Side(draft, Seat(app, draft, side, role, players, broken)) for side, role in roles]
        self._picture = MapPicture(draft.plan.site.layout, app.painter)

    def move_to(self, site: Site) -> None:
        self.draft.adopt(self.draft.plan.on(site))

    def _pick_a_map(self) -> None:
        self.app.open(MapPicker(self.app, self.draft.plan.ruleset, self.draft.plan.site, self.move_to))

    def _generate(self) -> None:
        self.move_to(Site.of(generate(self.draft.plan.ruleset, self.app.black_box.next_seed())))

    def _save_the_map(self, sketch: Sketch) -> None:
        def save(name: str) -> None:
            self.draft.adopt(save_map(self.draft.plan, sketch._replace(name=name), path := map_path(name)))
            tell_where(self.app, "The map is saved", path, "Tiled opens it, and it is listed under Yours.")

        ask_and_save(
            self.app,
            "Save the map",
            sketch.name,
            map_path,
            save,
            "If it is replaced, so is the map of any scenario on it.",
        )

    def draw(self, canvas: Canvas, body: FRect) -> None:
        draft, width, height = self.draft, (body.w - _GAP) / 2, body.h - side_panel.HEIGHT - _GAP
        self._draw_map(canvas, FRect(body.x, body.y, width, height))
        terms = FRect(body.x + width + _GAP, body.y, width, height)
        self._goals.draw(canvas, terms)
        below = goals_panel.HEIGHT + 4
        draw_notices(
            self.app, canvas, FRect(terms.x, terms.y + below, width, height + 6 - below), draft.notices
        )
        for side, panel in enumerate(self._sides):
            rect = FRect(body.x + side * (width + _GAP), body.y + height + _GAP, width, side_panel.HEIGHT)
            panel.draw(canvas, rect, side == draft.side)
        canvas.shortcuts |= self._sides[draft.side].keys()

    def _draw_map(self, canvas: Canvas, rect: FRect) -> None:
        draft, source, layout = self.draft, self.draft.plan.site.source, self.draft.plan.site.layout
        if self._picture.layout is not layout:
            self._picture = MapPicture(layout, self.app.painter)
        room = FRect(rect.x, rect.y, rect.w - _COLUMN - _GAP - 6, rect.h)
        picture, held = self._picture.place_in(room), any(isinstance(goal, Hold) for goal in draft.plan.goals)
        picture.top = room.top
        self._picture.draw_for_play(canvas, picture, draft.setup.ground, draft.liveries, held)
        canvas.spot(picture, "The map", self._pick_a_map, "Click to choose another map.")
        x, y, lines = room.right + _GAP, rect.y, canvas.lines(layout.name, _COLUMN, 23, "title")
        for line in filter(None, (lines[0], " ".join(lines[1:]))):
            canvas.text(line, (x, y + 14), 23, PALE_GOLD, "title", width=_COLUMN)
            y += 27
        whose = "Generated" if isinstance(source, Sketch) else "Shipped" if shipped_id(source) else "Yours"
        canvas.text(
            f"{whose}, {layout.width} x {layout.height} inches", (x, y + 14), 15, MUTED, width=_COLUMN
        )
        save = partial(self._save_the_map, source) if isinstance(source, Sketch) else None
        commands = (
            Command("Choose a map", self._pick_a_map, pygame.K_m, "Generated, shipped, or one of your own."),
            Command("Generate", self._generate, pygame.K_g, "A new map, the same for both sides."),
            Command(
                "Save the map",
                save,
                pygame.K_k,
                "As a file for Tiled." if save else f"It is saved as {source}",
            ),
        )
        for row, command in enumerate(commands):
            button(canvas, FRect(x, rect.y + 88 + row * 44, _COLUMN, 38), command)
