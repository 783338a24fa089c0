"""The muster tray: every chit that a clan could buy or promote in one province."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.art.campaign.chits import chit as printed
from game.art.emblems import disc
from game.art.livery import Livery
from game.art.palette import INK, MUTED, PALE_GOLD
from game.rules.campaign.mustering import PROMOTION
from game.rules.campaign.setup import Kind
from game.ui.canvas import Canvas
from game.ui.play.tray import draw_heading
from game.ui.widgets import FAINT, LIT, Command

_PROMOTIONS = 52


class Ware(NamedTuple):
    kind: Kind
    command: Command


class Shop(NamedTuple):
    title: str
    purse: str
    musters: tuple[Ware, ...]
    promotions: tuple[Ware, ...]


def draw_shop(canvas: Canvas, rect: FRect, shop: Shop, livery: Livery) -> None:
    well = draw_heading(canvas, rect, shop.title, shop.purse)
    columns = max(4, math.ceil(math.sqrt(len(shop.musters))))
    width, height = well.w / columns, (well.h - _PROMOTIONS - 2) / math.ceil(len(shop.musters) / columns)
    for index, ware in enumerate(shop.musters):
        row, column = divmod(index, columns)
        cell = FRect(well.x + column * width, well.y + 2 + row * height, width, height)
        size, at = min(width - 18, height - 22, 60), (cell.centerx, cell.centery - 7)
        _draw_ware(canvas, cell, ware, livery, size, at)
        coin = at[0] + size / 2, at[1] - size / 2 + 6
        canvas.sprite(disc(canvas.px(10), PALE_GOLD if ware.command.action else FAINT), coin)
        canvas.text(str(ware.kind.cost), coin, 15, INK, "bold", "center")
        name = "Hero" if ware.kind.hero else ware.kind.name.split()[-1]
        at = cell.centerx, cell.centery + size / 2 + 2
        canvas.text(name, at, 13, MUTED if ware.command.action else FAINT, anchor="center", width=width - 2)
    _draw_promotions(
        canvas, FRect(well.x, well.bottom - _PROMOTIONS, well.w, _PROMOTIONS), shop.promotions, livery
    )


def _draw_promotions(canvas: Canvas, row: FRect, wares: Sequence[Ware], livery: Livery) -> None:
    canvas.box(FRect(row.x + 6, row.y + 1, row.w - 12, 1), FAINT, radius=0)
    if not wares:
        canvas.text("No green chit here to promote.", row.center, 15, FAINT, anchor="center")
        return
    canvas.text("Promote", (row.x + 8, row.centery - 8), 16, MUTED)
    canvas.text(f"{PROMOTION} koku", (row.x + 8, row.centery + 11), 15, PALE_GOLD, "bold")
    width = min(46.0, (row.w - 74) / len(wares))
    for index, ware in enumerate(wares):
        cell = FRect(row.x + 72 + index * width, row.y + 3, width, row.h - 4)
        _draw_ware(canvas, cell, ware, livery, width - 6, cell.center)


def _draw_ware(
    canvas: Canvas, cell: FRect, ware: Ware, livery: Livery, size: float, at: tuple[float, float]
) -> None:
    command = ware.command
    if canvas.spot(cell, command.label, command.action, command.tip) and command.action:
        canvas.box(cell, LIT, PALE_GOLD)
    sprite = printed(ware.kind, livery, canvas.px(size), False, command.action is None)
    canvas.sprite(sprite, at)
