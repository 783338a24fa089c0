"""The day's wins, by clan."""

from collections import Counter

from pygame import FRect

from game.art.emblems import crest_disc
from game.art.livery import liveries
from game.art.palette import MUTED, PALE_GOLD, PAPER
from game.content.factions import shipped_factions
from game.ui.canvas import Canvas

_ROW = 32


def draw_scoreboard(canvas: Canvas, column: FRect, wins: Counter[str]) -> None:
    factions = shipped_factions()
    rows = [(factions[id], count) for id, count in wins.most_common() if id in factions and count]
    rect = FRect(column.topleft, (column.w, 58 + _ROW * max(1, len(rows))))
    canvas.panel(rect)
    canvas.text("Today's victories", (rect.centerx, rect.y + 27), 21, PALE_GOLD, "title", "center")
    if not rows:
        canvas.text("Be the first.", (rect.centerx, rect.y + 60), 17, MUTED, anchor="center")
    for row, (faction, count) in enumerate(rows):
        y = rect.y + 60 + row * _ROW
        canvas.sprite(crest_disc(liveries(faction, faction)[0], canvas.px(13)), (rect.x + 30, y))
        number = canvas.text(str(count), (rect.right - 18, y), 20, PALE_GOLD, "bold", "midright")
        canvas.text(faction.name, (rect.x + 50, y), 18, PAPER, "title", width=number.x - rect.x - 54)
