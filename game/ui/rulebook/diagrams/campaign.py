"""Diagrams of Campaign's rules."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from game.art.campaign.chart import paint_realms
from game.art.campaign.chits import chit
from game.art.campaign.dice import die_face
from game.art.campaign.layout import lay_out
from game.art.campaign.liveries import clan_liveries
from game.art.livery import Livery
from game.art.palette import MUTED, PALE_GOLD, PAPER
from game.content.campaign.rosters import ROSTERS
from game.content.factions import shipped_factions
from game.rules.campaign.board import INCOME, Board, Land, Link, Province
from game.rules.campaign.icons import DEFENCE, OFFENCE, verdicts
from game.rules.campaign.setup import Kind
from game.ui.campaign.words import upshot
from game.ui.rulebook.diagrams.easel import NO, YES, Easel

_CLANS = "crane", "lion"


def _liveries() -> tuple[Livery, ...]:
    return clan_liveries([shipped_factions()[id] for id in _CLANS])


def _kind(id: str) -> Kind:
    return next(kind for kind in ROSTERS.shipped().kinds(_CLANS[0]) if kind.id == id)


def _chit(easel: Easel, id: str, side: int, veteran: bool, at: complex, inches: float) -> None:
    easel.put(chit(_kind(id), _liveries()[side], round(inches * easel.view.ppi), veteran), at)


def chits(easel: Easel) -> None:
    for x, veteran in (4.5, True), (15.5, False):
        _chit(easel, "samurai", 0, veteran, x + 5j, 5)
        easel.title("Veteran" if veteran else "Green", x + 1.4j)
        easel.write(", ".join(_kind("samurai").veteran if veteran else _kind("samurai").green), x + 8.7j)
    for start, end, y, words, colour in (
        (7.6, 12.4, 4j, "A hit", NO),
        (12.4, 7.6, 6.6j, "A promotion", YES),
        (18.6, 22, 4j, "A hit", NO),
    ):
        easel.arrow([start + y, end + y], colour)
        easel.write(words, (start + end) / 2 + y - 0.8j, 17, colour)
    easel.title("Removed", 24.6 + 4j)


def _strip(
    easel: Easel, lands: Sequence[tuple[str, Land, int | None]], stacks: Mapping[int, Sequence[str]]
) -> list[complex]:
    """A row of provinces along one road, with their chits. Returns where each stack stands."""
    step, height = 8, round(8 * len(lands) * 11 / 28)
    edges = [
        tuple(
            (n * step + bend * (0 < n < len(lands)), height * down / 3)
            for down, bend in enumerate((0.8, -0.6, 0.5, -0.9))
        )
        for n in range(len(lands) + 1)
    ]
    provinces = tuple(
        Province(name, kind, INCOME[kind], ((n + 0.5) * step, height / 2), (*left, *right[::-1]))
        for n, ((name, kind, _), (left, right)) in enumerate(zip(lands, pairwise(edges), strict=True))
    )
    links = tuple(Link(ends, "road") for ends in pairwise(range(len(lands))))
    board, surface = Board("Ise", step * len(lands), height, provinces, links), easel.canvas.surface
    holders = [None if side is None else _liveries()[side] for _, _, side in lands]
    surface.blit(paint_realms(board, surface.size, holders, False))
    layout = lay_out(board, surface.size)
    for id, stack in stacks.items():
        for kind, place in zip(stack, layout.stands[id].chits, strict=False):
            at = easel.view.camera.on_table(place.center)
            _chit(easel, kind, lands[id][2] or 0, False, at, layout.chit / easel.view.ppi)
    return [easel.view.camera.on_table((stand.hub.real, stand.hub.imag)) for stand in layout.stands]


def marching(easel: Easel) -> None:
    lands: list[tuple[str, Land, int | None]] = [
        ("Home", "plain", 0),
        ("Your road", "plain", 0),
        ("Empty", "plain", None),
        ("The enemy's", "plain", 1),
    ]
    hubs = _strip(
        easel, lands, {0: ["cavalry"], 1: ["levy", "archers", "ashigaru", "samurai"], 3: ["pikemen"]}
    )
    for start, end in pairwise(hubs[:3]):
        easel.arrow(
            [start + (end - start) * t - (2.4 + 4 * t * (1 - t)) * 1j for t in (n / 20 for n in range(1, 20))]
        )
    easel.arrow([hubs[2] + 1 - 2.6j, hubs[3] - 1 - 2.6j], NO)
    easel.label("1. Through friends, however full", (hubs[0] + hubs[1]).real / 2 - 1 + 1j, PALE_GOLD)
    easel.label("2. Captured: the move ends", hubs[2].real - 2.5 + 1j, PALE_GOLD)
    easel.label("3. It may attack", hubs[3].real - 2.4 + 1j)


def siege(easel: Easel) -> None:
    lands: list[tuple[str, Land, int | None]] = [
        ("West", "plain", 1),
        ("The castle", "castle", 0),
        ("East", "plain", 1),
    ]
    stacks = {0: ["ashigaru", "siege-engine"], 1: ["samurai", "archers"], 2: ["levy"]}
    hubs = _strip(easel, lands, stacks)
    for outside in hubs[0], hubs[2]:
        easel.arrow([outside + (hubs[1] - outside) * share - 2.2j for share in (0.1, 0.65)], NO)
    around = len(stacks[0]) + len(stacks[2])
    easel.label(
        f"{around} enemy chits next to it, and {len(stacks[1])} inside: it is besieged", 14 + 1j, PALE_GOLD
    )
    easel.label("It cannot muster or promote, but still pays", 14 + 10j)


def attack(easel: Easel) -> None:
    attacker, defender = _kind("ashigaru"), _kind("pikemen")
    _chit(easel, attacker.id, 0, False, 9.5 + 2.3j, 3.4)
    _chit(easel, defender.id, 1, False, 18.5 + 2.3j, 3.4)
    easel.arrow([11.8 + 2.3j, 16.2 + 2.3j])
    offence, defence = frozenset(attacker.green) & set(OFFENCE), frozenset(defender.green) & set(DEFENCE)
    for kind, icons, at, anchor in (attacker, offence, 7.2, "midright"), (defender, defence, 20.8, "midleft"):
        easel.title(kind.name, at + 1.8j, anchor)
        easel.write(", ".join(sorted(icons)), at + 2.8j, 17, MUTED, anchor=anchor)
    for number, verdict in enumerate(verdicts("field", offence, defence), 1):
        x = number * 4.4 - 1.4
        easel.put(die_face("field", number, round(3.2 * easel.view.ppi), verdict), x + 6.9j)
        easel.write(
            upshot(verdict), x + 9.5j, 16, NO if verdict.backfires else YES if verdict.hit else PAPER, "bold"
        )


DIAGRAMS = chits, siege, marching, attack
