"""A unit's card, and its commands."""

from collections.abc import Sequence

import pygame
from pygame import FRect

from game.art.dice import small_die
from game.art.emblems import disc, ring_disc
from game.art.figures import figure
from game.art.livery import Livery
from game.art.palette import DULL_GOLD, LACQUER, MUTED, PALE_GOLD, PAPER
from game.art.sculpt import Sprite
from game.ui.canvas import Action, Canvas
from game.ui.play.sheets import Card, Stat
from game.ui.widgets import BAD, GOOD, LIT, WELL, Command, button, meter

_COMMAND, _CHIP, _LORE = 31, 20, 14
_MOST_PIPS = 12


def _portrait(canvas: Canvas, card: Card, radius: int) -> Sprite:
    facing, zoom = (35, 1.2) if card.base < 2 else (180, 1.25)
    return canvas.baked(
        figure, card.figure, card.livery, facing, radius * zoom / card.base, "stand", 0, card.mounted
    )


def draw_card(canvas: Canvas, rect: FRect, card: Card) -> None:
    centre, x, right = (rect.x + 50, rect.y + 46), rect.x + 100, rect.right - 14
    canvas.sprite(disc(canvas.px(43), "#cfc590"), centre)
    # A long blade would cross the name.
    clip = canvas.surface.get_clip()
    canvas.surface.set_clip(clip.clip(canvas.pixels(FRect(rect.topleft, (x - rect.x - 3, rect.h)))))
    canvas.sprite(_portrait(canvas, card, canvas.px(43)), (centre[0], centre[1] + 3))
    canvas.surface.set_clip(clip)
    canvas.text(card.name, (x, rect.y + 27), 21, PALE_GOLD, "title", width=right - x)
    canvas.text(card.role, (x, rect.y + 51), 15, MUTED, width=right - x)
    left, full = card.strength
    count = canvas.text(f"{left} of {full}", (right, rect.y + 74), 15, PAPER, anchor="midright")
    pips = FRect(x, rect.y + 68, count.x - 6 - x, 12)
    if full > _MOST_PIPS:
        meter(canvas, pips, left / full, card.livery.colour)
    for pip in range(full) if full <= _MOST_PIPS else ():
        step = min(15.0, pips.w / full)
        fill, rim = (card.livery.colour, PAPER) if pip < left else (LACQUER, DULL_GOLD)
        canvas.sprite(disc(canvas.px(step * 0.44), fill, rim), (x + step * (pip + 0.5), pips.centery))
    canvas.spot(FRect(x, pips.y - 5, right - x, 22), tip=card.strength_tip)
    width = (rect.w - 20) / max(1, len(card.stats))
    for index, stat in enumerate(card.stats):
        cell = FRect(rect.x + 10 + index * width, rect.y + 94, width, 50)
        draw_stat(canvas, cell, stat, card.livery)
    notes = FRect(rect.x + 16, rect.y + 148, rect.w - 30, rect.h - 160)
    if card.traits:
        chips = notes.move(-3, -4).inflate(6, 6)
        below = _draw_traits(canvas, FRect(chips.topleft, (chips.w, _CHIP)) if card.notes else chips, card)
        notes = FRect(notes.x, below + 3, notes.w, notes.bottom + 3 - below)
    if card.notes:
        canvas.paragraph(card.notes, notes, 15, PAPER)
        canvas.spot(notes, tip=f"{card.name}\n{card.notes}")
    elif card.lore and len(canvas.lines(card.lore, notes.w, _LORE)) * _LORE * 1.3 <= notes.h:
        canvas.paragraph(card.lore, notes, _LORE, MUTED)


def draw_inspected(canvas: Canvas, rect: FRect, card: Card, read: Action) -> None:
    """With a key on the portrait, which opens the card in full."""
    draw_card(canvas, rect, card)
    cap = FRect(rect.x + 10, rect.y + 68, 20, 22)
    tip = "Read this card in full. I does so for whatever is under the mouse."
    hot = canvas.spot(FRect(rect.x + 7, rect.y + 3, 86, 88), "Read the card", read, tip)
    canvas.box(cap, LIT if hot else WELL, PALE_GOLD if hot else DULL_GOLD)
    canvas.text("I", cap.center, 14, PALE_GOLD, "bold", "center")
    canvas.shortcuts[pygame.K_i] = read


def draw_stat(canvas: Canvas, cell: FRect, stat: Stat, livery: Livery) -> None:
    if stat.emblem:
        radius = canvas.px(12.5)
        die = stat.emblem == "die"
        emblem = (
            canvas.baked(small_die, 5, 6, livery, radius)
            if die
            else canvas.baked(ring_disc, stat.emblem, radius)
        )
        canvas.sprite(emblem, (cell.centerx - 7, cell.y + 16))
        canvas.text(stat.value, (cell.centerx + 7, cell.y + 16), 19, PAPER, "bold", width=cell.w / 2 - 5)
        canvas.text(stat.name, (cell.centerx, cell.y + 39), 13, MUTED, anchor="center", width=cell.w - 1)
    else:
        colour = PAPER if not stat.change else GOOD if stat.change > 0 else BAD
        canvas.text(stat.name, (cell.centerx, cell.y + 8), 12, MUTED, anchor="center", width=cell.w - 1)
        canvas.text(stat.value, (cell.centerx, cell.y + 28), 18, colour, "bold", "center", cell.w - 1)
        if stat.change:
            x, y, rise = cell.centerx, cell.y + 41, 2.5 if stat.change > 0 else -2.5
            canvas.shape([(x - 4, y + rise), (x + 4, y + rise), (x, y - rise)], colour)
    canvas.spot(cell, tip=stat.tip)


def _draw_traits(canvas: Canvas, rect: FRect, card: Card) -> float:
    """As many as fit, and then one that names the rest. Returns the y below them."""
    chip, traits = FRect(rect.x - 3, rect.y, 0, _CHIP), card.traits
    for index, (name, tip) in enumerate(traits):
        width = min(rect.w, canvas.width_of(name, 13) + 8)
        last_line = chip.bottom + _CHIP > rect.bottom
        more = last_line and chip.right + 3 + width > rect.right - 34 * (index < len(traits) - 1)
        if more:
            name, width = f"+{len(traits) - index}", 30
            tip = "Also\n" + "\n".join(tip.replace("\n", ": ", 1) for _, tip in traits[index:])
        wraps = chip.right + 3 + width > rect.right and not last_line
        chip = FRect(rect.x if wraps else chip.right + 3, chip.y + (_CHIP + 2) * wraps, width, _CHIP)
        canvas.box(chip, LIT if canvas.spot(chip, tip=tip) else WELL, DULL_GOLD)
        canvas.text(name, chip.center, 13, card.inks.get(name, PAPER), anchor="center", width=width - 2)
        if more:
            break
    return chip.bottom


def draw_commands(canvas: Canvas, rect: FRect, commands: Sequence[Command]) -> None:
    """From the top of `rect`, two abreast if they have no notes, and closer together if it is short."""
    rows = (commands_height(rect, commands) - 21) / _COMMAND
    for command, cell in zip(commands, _cells(rect, commands, (rect.h - 21) / rows), strict=True):
        button(canvas, cell, command, 17)


def commands_height(rect: FRect, commands: Sequence[Command]) -> float:
    return _cells(rect, commands)[-1].bottom - rect.y + 12


def _cells(rect: FRect, commands: Sequence[Command], step: float = _COMMAND) -> list[FRect]:
    cells: list[FRect] = []
    half_open = False
    for index, command in enumerate(commands):
        if half_open:
            cells.append(cells[-1].move(cells[-1].w + 3, 0))
            half_open = False
            continue
        half_open = (
            all(len(c.label) < 10 and not c.note for c in commands[index : index + 2])
            and command is not commands[-1]
        )
        width = (rect.w - 27) / 2 if half_open else rect.w - 24
        cells.append(FRect(rect.x + 12, cells[-1].y + step if cells else rect.y + 12, width, step - 3))
    return cells
