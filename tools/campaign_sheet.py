"""Write sheets of Campaign's art: each map bare, in play and in greyscale, and every chit, icon and die.

python tools/campaign_sheet.py FOLDER [--size 950x620] [--map FILE.tmx]
"""

import argparse
import random
import time
from pathlib import Path
from typing import get_args

import pygame
from msgspec.structs import replace

from game.art.campaign.chart import paint_chart, paint_realms
from game.art.campaign.chits import chit
from game.art.campaign.dice import die_face
from game.art.campaign.icons import icon
from game.art.campaign.layout import lay_out
from game.art.campaign.liveries import clan_liveries
from game.art.campaign.owners import clan_flag, province_glow
from game.art.palette import LACQUER, PALE_GOLD, PAPER, WASHI
from game.content.campaign.boards import read_board, shipped_boards
from game.content.campaign.scenarios import load
from game.content.factions import shipped_factions
from game.engine.errors import BadInput
from game.rules.campaign.board import Board
from game.rules.campaign.icons import Die, Icon, verdicts
from game.rules.campaign.setup import Setup

# An attacker's icons and a defender's, which between them light, stop and backfire.
_FIGHTS = (
    (frozenset({Icon.SWORDS}), frozenset({Icon.HELMET, Icon.SKULL})),
    (frozenset({Icon.AXE, Icon.CHEVRON}), frozenset({Icon.TERRAIN, Icon.WARD, Icon.SKULL})),
)


def in_play(chart: pygame.Surface, board: Board, setup: Setup) -> pygame.Surface:
    """Each clan holds what lies within a march or two of its home, with chits picked at random."""
    layout, rng = lay_out(board, chart.size), random.Random(1)
    homes = {id: p.owner for id, p in enumerate(board.provinces) if p.owner is not None}
    clans = setup.clans[: max(homes.values()) + 1]
    liveries = clan_liveries([clan.faction for clan in (*clans, setup.invader)])
    owners = {there: side for id, side in homes.items() for there in board.ways[id]} | homes
    pit = next((id for id, province in enumerate(board.provinces) if province.pit), None)
    if pit is not None:
        owners[pit] = len(clans)
    holders = [
        liveries[owners[id]] if id in owners and not p.sea else None for id, p in enumerate(board.provinces)
    ]
    sheet = paint_realms(board, chart.size, holders, pit is not None)
    province_glow(layout, max(owners.keys() - homes.keys(), default=0), PALE_GOLD).draw(sheet)
    for id, side in owners.items():
        stand, sea = layout.stands[id], board.provinces[id].sea
        if not sea:
            clan_flag(liveries[side], stand.flag.height).draw(sheet, complex(*stand.flag.center))
        kinds = [kind for kind in (*clans, setup.invader)[side].kinds if kind.ship == sea]
        for place in stand.chits[: rng.choice((0, 1, 1, 2, 2, 3, 4))]:
            chit(rng.choice(kinds), liveries[side], layout.chit, rng.random() < 0.5).draw(
                sheet, complex(*place.center)
            )
    return sheet


def pieces(setup: Setup) -> pygame.Surface:
    sheet = pygame.Surface((1500, 1150), depth=32)
    sheet.fill(WASHI)
    kinds = [*setup.invader.kinds, replace(setup.invader.levy, id="invented")]
    factions = list(shipped_factions().values())
    liveries = [*clan_liveries(factions[:5]), *clan_liveries(factions[5:]), *clan_liveries(factions[:1] * 2)]
    for column, kind in enumerate(kinds):
        for row, veteran in enumerate((True, False)):
            chit(kind, liveries[column % 8], 106, veteran).draw(
                sheet, complex(64 + 114 * column, 66 + 116 * row)
            )
        for row, livery in enumerate(liveries):
            side = chit(kind, livery, 34, (row + column) % 3 > 0, spent=column == 12, chevron=column == 11)
            side.draw(sheet, complex(70 + 42 * column, 276 + 42 * row))
    for row, livery in enumerate(liveries):
        clan_flag(livery, 36).draw(sheet, complex(26, 276 + 42 * row))
    sheet.blit(pygame.transform.grayscale(sheet.subsurface(0, 250, 610, 430).copy()), (620, 250))
    sheet.fill(LACQUER, (0, 690, 1500, 320))
    for count, each in enumerate(Icon):
        at = complex(1270 + count % 3 * 84, 290 + count // 3 * 100)
        icon(each, 52).draw(sheet, at)
        icon(each, 12).draw(sheet, at - 14 + 44j)
        icon(each, 18, PAPER).draw(sheet, at + 12 + 44j)
    for row, die in enumerate(get_args(Die)):
        for face in range(6):
            y = 734j + 76j * row
            die_face(die, face + 1, 64).draw(sheet, 50 + 76 * face + y)
            for left, size, fight in zip((560, 1080), (60, 40), _FIGHTS, strict=True):
                die_face(die, face + 1, size, verdicts(die, *fight)[face]).draw(
                    sheet, left + 1.25 * size * face + y
                )
    x = 10.0
    for column, size in enumerate((34, 38, 45, 52, 60, 72, 90, 120)):
        for veteran in (True, False):
            chit(kinds[3 + column % 5], liveries[column], size, veteran).draw(sheet, x + size / 2 + 1080j)
            x += 1.1 * size + 14
    return sheet


def _size(text: str) -> tuple[int, int]:
    width, height = map(int, text.split("x"))
    return width, height


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--size", type=_size, default=(950, 620), help="of each map, in pixels")
    parser.add_argument("--map", type=Path, help="paint this one in place of the shipped maps")
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    setup = load("campaign/four-clans")
    for path in [args.map] if args.map else shipped_boards().values():
        try:
            board = read_board(path)
        except BadInput as error:
            raise SystemExit(str(error)) from None
        began = time.perf_counter()
        chart = paint_chart(board, args.size)
        seconds, side = time.perf_counter() - began, lay_out(board, args.size).chit
        print(f"{path.stem}: painted in {seconds:.2f} s, with chits of {side} px")
        pygame.image.save(chart, args.folder / f"{path.stem}.png")
        played = in_play(chart, board, setup)
        pygame.image.save(played, args.folder / f"{path.stem}-in-play.png")
        pygame.image.save(pygame.transform.grayscale(played), args.folder / f"{path.stem}-grey.png")
    pygame.image.save(pieces(setup), args.folder / "pieces.png")


if __name__ == "__main__":
    main()
