"""Skirmish's formula for costs, against the given costs and against the manual."""

import re
from typing import get_args

import numpy as np
import pytest

from game.content.skirmish import prices, read_roster, shipped_roster
from game.rules.skirmish.vocabulary import Quantity
from tests.content.documented import DOCS, examples

PAGE = (DOCS / "costs.md").read_text("utf-8")
FITTED = prices.BASE, prices.SKILL, prices.BODY, prices.NERVE, prices.ARCHERY, prices.MOUNT
ROSTER = shipped_roster()
COMMON = [piece for piece in ROSTER.pieces.values() if not piece.faction and piece.type != "character"]


def test_the_six_numbers_are_the_best_fit_to_the_sixteen_given_costs():
    def terms(p):
        archery = (p.aim + p.bow.st) * p.bow.ranges[-1] / 60 if p.bow else 0
        return 1, p.ini + p.at + p.df, p.st + p.rs, p.cou + p.dis, archery, p.size == "mounted"

    misses = [piece.cost - prices.piece_worth(piece, ROSTER.abilities) for piece in COMMON]
    better = np.linalg.lstsq(np.array(list(map(terms, COMMON))), misses)[0]
    assert (len(COMMON), better) == (16, pytest.approx([0] * 6, abs=0.02))
    assert all(str(number) in PAGE for number in FITTED)


def test_the_manual_has_the_fit_and_the_worth_of_every_quantity():
    for piece in COMMON:
        assert f"| {piece.name} | {piece.cost} | {prices.piece_cost(piece, ROSTER.abilities, ())} |" in PAGE
    rows = re.findall(r"^\| (-?[\d.]+) \| (`.*`) \|$", PAGE, re.M)
    assert {
        word.strip("`"): float(points) for points, words in rows for word in words.split()
    } == prices.WORTH
    assert {*prices.WORTH, *prices.UNDER} == set(get_args(Quantity))


@pytest.mark.parametrize(
    ("id", "cost"),
    [
        ("centipede-tattoo", 3),  # 3 MOV
        ("shuriken", 3),  # (1 + 6/2) x 0.7
        ("purge", 12),  # (1 + 7/2) x (1 + 15/7) / 2 x 2.5 x 0.7
        ("pike-hedge", 4),  # (2 + 1 + 8/2) / 2 x 2.5 x 0.5
        ("sodden-ground", 9),  # 3 + 3/3 x 6
        ("red-blossom", 0),
    ],
)
def test_costs_worked_out_from_the_manual(id, cost):
    assert ROSTER.powers[id].cost == cost


def test_a_feat_and_an_adjustment_add_to_a_pieces_cost(write):
    lore, folk, _ = examples("skirmish").values()

    def cost(price, feats):
        pieces = folk[folk.index("[pieces") :].replace("cost = 60", price).replace('"slippery"', feats)
        return read_roster(write("fen.toml", lore + pieces)).pieces["eel-catcher"].cost

    plain = cost("", "")
    assert (cost("", '"purge"'), cost("adjust = -5", ""), cost("adjust = -99", "")) == (
        plain + 12,
        plain - 5,
        6,
    )
