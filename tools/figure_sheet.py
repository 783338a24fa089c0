"""Draws sheets of the figures, to be looked over: `python tools/figure_sheet.py FOLDER`."""

import argparse
import textwrap
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import pygame

from game.art.bases import round_base, standard
from game.art.duellists import duellist
from game.art.figures import figure, is_giant
from game.art.figures.giants.outfits import build_for
from game.art.fonts import font
from game.art.livery import Livery, liveries
from game.art.palette import INK, MEADOW, WASHI
from game.content import battle, horde, skirmish
from game.content.factions import shipped_factions
from game.content.figures import PARTS, TEAMS, Worn, outfit, pick_figure
from game.engine.errors import BadInput
from game.rules.battle.state import base_radius
from game.rules.skirmish.profiles import RADIUS

PLAY_PPI = 24
"""Pixels to an inch when a whole Battle table is shown in a 1920 by 1080 window."""
_COLUMNS = 16


class Piece(NamedTuple):
    name: str
    faction: str | None
    figure: str
    base: float = 1
    mounted: bool = False
    led_by: str | None = None


def pieces(ruleset: str) -> list[Piece]:
    if ruleset == "battle":
        units = battle.shipped_roster().pieces.values()
        return [Piece(p.name, p.faction, p.figure, 2 * base_radius(p), p.mounted) for p in units]
    if ruleset == "horde":
        mobs = horde.shipped_roster().pieces.values()
        return [Piece(p.name, p.faction, p.figure, p.base, led_by=p.leader) for p in mobs]
    models = skirmish.shipped_roster().pieces.values()
    return [Piece(p.name, p.faction, p.figure, 2 * RADIUS[p.size], p.size == "mounted") for p in models]


def _with_leaders(troops: Sequence[Piece]) -> Iterator[Piece]:
    for piece in troops:
        yield piece
        if piece.led_by:
            yield piece._replace(name=f"{piece.name}: leader", figure=piece.led_by)


def _livery(faction: str | None, toothed: bool = False) -> Livery:
    colours = shipped_factions()[faction or "crane"]
    return Livery(colours, toothed, colours.armour)


def _sheet(width: float, height: float, colour: str = MEADOW) -> pygame.Surface:
    sheet = pygame.Surface((width, height))
    sheet.fill(colour)
    return sheet


def _label(sheet: pygame.Surface, text: str, top: complex, width: float) -> None:
    for row, line in enumerate(textwrap.wrap(text, round(width / 6.5))):
        words = font("text", 13).render(line, True, INK)
        sheet.blit(words, words.get_rect(midtop=(top.real, top.imag + 14 * row)))


def _stand(
    sheet: pygame.Surface, piece: Piece, livery: Livery, at: complex, ppi: float, pose: str = "stand"
) -> None:
    round_base(livery, piece.base, ppi).draw(sheet, at)
    figure(piece.figure, livery, 0, ppi, pose, mounted=piece.mounted).draw(sheet, at)


def all_colours(troops: Sequence[Piece]) -> pygame.Surface:
    """Every piece in every faction's colours, at play size. The two rims take turns."""
    factions, large = list(shipped_factions()), [piece for piece in troops if piece.base >= 2]
    small, band = [piece for piece in troops if piece.base < 2], 130 + PLAY_PPI * 2 * len(factions)
    rows = [small[start : start + 3] for start in range(0, len(small), 3)] + [[piece] for piece in large]
    heights = [PLAY_PPI * (max(piece.base for piece in row) * 1.6 + 0.3) for row in rows]
    sheet = _sheet(3 * band, sum(heights) + 20)
    for down, row in enumerate(rows):
        for column, piece in enumerate(row):
            left = complex(column * band, 16 + sum(heights[:down]) + heights[down] / 2)
            cell = PLAY_PPI * (7 if piece in large else 2)
            _label(sheet, piece.name, left + 62 - 8j, 120)
            for n, faction in enumerate(factions):
                _stand(sheet, piece, _livery(faction, n % 2 == 0), left + 126 + (n + 0.5) * cell, PLAY_PPI)
    return sheet


def portraits(troops: Sequence[Piece], columns: int = 11) -> pygame.Surface:
    """Each in its own colours: as in a duel, enlarged from above, and at play size standing and bowed."""
    cell = complex(150, 320)
    sheet = _sheet(cell.real * min(columns, len(troops)), cell.imag * -(-len(troops) // columns), WASHI)
    for index, piece in enumerate(troops):
        row, column = divmod(index, columns)
        top, livery = complex(cell.real * (column + 0.5), cell.imag * row), _livery(piece.faction)
        duellist(piece.figure, livery, 115, "ready", False).draw(sheet, top - 6 + 150j)
        shrunk = max(1, piece.base / 1.2)
        _stand(sheet, piece, livery, top - 24 + 236j, 60 / shrunk)
        for y, pose in ((205j, "stand"), (258j, "bowed")):
            _stand(sheet, piece, livery, top + 50 + y, PLAY_PPI / max(1, piece.base / 1.5), pose)
        _label(sheet, piece.name, top + 288j, cell.real)
    return sheet


def parts() -> pygame.Surface:
    """Every word of the grammar on a plain swordsman."""
    words = [(slot, "grey-skin" if word == "skin" else word) for slot in PARTS for word in PARTS[slot]]
    sheet = _sheet(_COLUMNS * 88, -(-len(words) // _COLUMNS) * 146 + 10)
    for index, (slot, word) in enumerate(words):
        row, column = divmod(index, _COLUMNS)
        at, rider = complex(44 + column * 88, 76 + row * 146), slot == "mount"
        plain = "young-samurai+" + ("shaven+bare" if slot == "skin" else "helmet")
        base, ppi = (1.5, 40) if rider else (2, 36) if word == "towering" else (1, 52)
        _stand(sheet, Piece(word, None, f"{plain}+{word}", base, rider), _livery("crane"), at, ppi)
        _label(sheet, word, at + 48j, 88)
    return sheet


def pairs() -> pygame.Surface:
    """Every faction against every other, and against itself, at play size."""
    factions = list(shipped_factions().values())
    sheet = _sheet(200 * len(factions), 80 * len(factions))
    for column, first in enumerate(factions):
        for row, second in enumerate(factions):
            for side, livery in enumerate(liveries(first, second)):
                at = complex(22 + 200 * column + 94 * side, 54 + 80 * row)
                for place, kind in enumerate(("samurai", "ashigaru")):
                    _stand(sheet, Piece("", None, kind), livery, at + place * PLAY_PPI, PLAY_PPI)
                standard(livery, PLAY_PPI).draw(sheet, at + 46 + 12j)
    return sheet


def _sheets(ruleset: str | None) -> Iterator[tuple[str, pygame.Surface]]:
    for rules in (ruleset,) if ruleset else ("battle", "horde", "skirmish"):
        troops = sorted(_with_leaders(pieces(rules)), key=lambda piece: piece.faction or "")
        yield f"{rules}-colours", all_colours(sorted(troops, key=lambda piece: piece.base))
        yield f"{rules}-portraits", portraits(troops)
    yield "parts", parts()
    yield "pairs", pairs()


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Draw sheets of the figures, in colour and in greyscale.")
    parser.add_argument("folder", type=Path, help="where to put the pictures")
    parser.add_argument("--rules", choices=("battle", "horde", "skirmish"), help="only this ruleset's pieces")
    parser.add_argument("--figure", help="only this figure, in every faction's colours")
    options = parser.parse_args(arguments)
    try:
        name = options.figure and pick_figure(options.figure, Path("--figure"), "")
        options.folder.mkdir(parents=True, exist_ok=True)
    except (BadInput, OSError) as error:
        parser.error(str(error))
    trial = (
        [Piece(faction.name, id, name, *_footing(name)) for id, faction in shipped_factions().items()]
        if name
        else []
    )
    for title, sheet in [("figure", portraits(trial))] if trial else _sheets(options.rules):
        pygame.image.save(sheet, options.folder / f"{title}.png")
        pygame.image.save(pygame.transform.grayscale(sheet), options.folder / f"{title}-grey.png")
        print(options.folder / f"{title}.png")


def _footing(name: str) -> tuple[float, bool]:
    """The base that suits a figure, and whether to show it riding."""
    kind, worn = outfit(name)
    if is_giant(name):
        return build_for(name).base, False
    if worn.get("build") == Worn("towering"):
        return 2, False
    return 1.5 if "mount" in worn or kind in (*TEAMS, "cavalry") else 1, "mount" in worn


if __name__ == "__main__":
    main()
