"""The pieces that come with the game can be told apart, and show whose they are."""

from itertools import combinations

import numpy as np
import pygame
import pytest

from game.art.bases import round_base
from game.art.brush import lightness
from game.art.duellists.wardrobe import costume_for
from game.art.figures import figure, is_giant
from game.art.figures.giants.outfits import build_for
from game.art.livery import liveries
from game.content import skirmish
from game.content.factions import shipped_factions
from game.content.figures import MEN, Worn, outfit
from tests.art.grass import in_grey, on_grass, pixels_apart
from tools.figure_sheet import PLAY_PPI, main, pieces

RULESETS = "battle", "horde", "skirmish"
FACTIONS = shipped_factions()


def drawn(piece, livery):
    return figure(piece.figure, livery, 0, PLAY_PPI, mounted=piece.mounted)


@pytest.mark.parametrize("ruleset", RULESETS)
@pytest.mark.parametrize("faction", FACTIONS)
def test_no_two_pieces_that_a_faction_may_field_look_alike(ruleset, faction):
    livery = liveries(FACTIONS[faction], FACTIONS[faction])[0]
    troops = [piece for piece in pieces(ruleset) if piece.faction in (None, faction)]
    seen = [(piece.name, on_grass(drawn(piece, livery), size=72)) for piece in troops]
    alike = [(a, b) for (a, first), (b, second) in combinations(seen, 2) if pixels_apart(first, second) < 80]
    assert alike == []


@pytest.mark.parametrize("ruleset", RULESETS)
def test_no_clans_piece_hides_the_rim_that_tells_its_side(ruleset):
    inches = (np.arange(120)[:, None] + 1j * np.arange(120) - 59.5 - 59.5j) / PLAY_PPI
    hidden = []
    for piece in (piece for piece in pieces(ruleset) if piece.faction or is_giant(piece.figure)):
        rim = abs(abs(inches) - piece.base / 2 + 0.05) < 0.03
        pair = liveries(*[FACTIONS[piece.faction or "shadowlands"]] * 2)
        light, dark = (
            in_grey(round_base(livery, piece.base, PLAY_PPI), drawn(piece, livery))[rim]
            for livery in sorted(pair, key=lambda livery: -lightness(livery.rim))
        )
        if (share := np.mean(light - dark > 0.35)) < 0.3:
            hidden.append((piece.name, f"{share:.0%}"))
    assert hidden == []


@pytest.mark.parametrize("ruleset", RULESETS)
def test_every_figure_suits_its_base(ruleset):
    for piece in pieces(ruleset):
        kind = outfit(piece.figure).kind
        if piece.mounted:
            assert kind in MEN, piece.name
        if kind == "cavalry":
            assert piece.mounted or ruleset == "horde", piece.name
        if is_giant(piece.figure):
            assert 1 <= build_for(piece.figure).base / piece.base < 1.35, piece.name
        else:
            towering = outfit(piece.figure).parts.get("build") == Worn("towering")
            assert piece.base == 2 if towering else piece.base <= 1.5, piece.name


def test_no_two_skirmish_pieces_are_dressed_alike():
    worn = [outfit(piece.figure) for piece in pieces("skirmish")]
    assert [first for first, second in combinations(worn, 2) if first == second] == []


def test_a_skirmish_piece_shows_a_bow_if_and_only_if_it_has_one():
    for piece in skirmish.shipped_roster().pieces.values():
        shown = not is_giant(piece.figure) and costume_for(piece.figure).bow is not None
        assert shown == (piece.bow is not None), piece.name


def test_a_mage_who_follows_one_path_shows_its_signs():
    mages = [piece for piece in skirmish.shipped_roster().pieces.values() if piece.path]
    assert mages
    for mage in mages:
        signs = {Worn(mage.path), Worn("blood")} if mage.path == "taint" else {Worn(mage.path)}
        assert outfit(mage.figure).parts.get("magic") in signs, mage.name


def test_a_character_looks_the_same_in_battle_and_in_skirmish():
    """Except for build, which suits the base that each ruleset gives."""
    in_battle = {piece.name: outfit(piece.figure) for piece in pieces("battle")}
    heroes = [each for each in skirmish.shipped_roster().pieces.values() if each.type == "character"]
    both = [(hero.name, outfit(hero.figure)) for hero in heroes if hero.name in in_battle]
    assert both
    for name, (kind, parts) in both:
        other = in_battle[name]
        assert (kind, {**parts, "build": None}) == (other.kind, {**other.parts, "build": None}), name


def test_the_sheet_tool_shows_a_new_look_in_colour_and_in_grey(tmp_path):
    main([str(tmp_path), "--figure", "Monk + Red Tattoos"])
    colour, grey = (
        pygame.surfarray.array3d(pygame.image.load(tmp_path / f"figure{end}.png")) for end in ("", "-grey")
    )
    assert np.ptp(colour, axis=2).max() > 150
    assert np.ptp(grey, axis=2).max() == 0
