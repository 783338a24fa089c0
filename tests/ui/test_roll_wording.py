"""Every kind of roll that the rules can ask for is put into words, and fits on the pad."""

import ast
from pathlib import Path
from typing import get_args

import pytest

import game.rules
from game.engine.requests import Roll
from game.modes.registry import MODES, open_scenario
from game.rules.battle.orders import Accept, Challenge, Focus
from game.rules.battle.vocabulary import Moment
from game.rules.campaign.icons import Die
from game.rules.horde.dice import Kind
from game.rules.skirmish.orders import Shoot
from game.ui.campaign.narration import WarNarrator
from game.ui.canvas import Canvas
from game.ui.games import PRESENTERS
from game.ui.giants.rolls import KINDS as GIANTS
from game.ui.play.layout import lay_out
from game.ui.real_dice.pad import Pad
from tests.support import battles, brawls, skirmishes, throngs
from tests.support.battles import unit
from tests.support.bouts import archer, plain
from tests.support.conformance import random_play
from tests.support.skirmishes import model

MOST_GAMES = 60
LISTED = {
    "battle": (*get_args(Moment), *GIANTS),
    "horde": (*get_args(Kind), *GIANTS),
    "skirmish": ("spell", "kiho", "feat", "item"),
    "campaign": get_args(Die),
}
"""The kinds that are not spelt out where they are rolled."""
KIND_AT = {"Roll": 1, "Pool": 0, "trial": 3}


def kinds_in(ruleset):
    """Read from the rules, so that a new kind of roll cannot be forgotten."""
    kinds = set(LISTED[ruleset])
    for path in (Path(game.rules.__file__).parent / ruleset).glob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and (at := KIND_AT.get(getattr(node.func, "id", ""))) is not None:
                kinds |= {each.value for each in node.args[at : at + 1] if isinstance(each, ast.Constant)}
    return kinds


def affray(_):
    own = [unit("oni", 8, 13), unit("samurai", 15, 12), unit("shugenja", 20, 15, spells=SPELLS)]
    enemy = [unit("samurai-archers", 15, 4), unit("ronin", 8, 9), unit("oni", 20, 7)]
    return battles.setup(own, enemy, size=(24, 18))


SPELLS = sorted(battles.shipped_roster().spells)[:3]
GAMES = {
    "battle": affray,
    "horde": throngs.crowded,
    "skirmish": brawls.crowded,
    "campaign": lambda _: open_scenario("campaign/the-pit-opens")[1],
}


def rare(ruleset):
    """Matches that wait for a roll which random play seldom comes to."""
    if ruleset == "battle":
        own, enemy = ([unit("samurai", 24, 20), unit("general", leads=host)] for host in (0, 2))
        duel = battles.Game(own, enemy, phase="void")
        for answer in Challenge(1, 3), Accept(), (1,) * 5, (1,) * 5, Focus(0):
            duel.match.answer(answer)
            yield duel.match
    elif ruleset == "skirmish":
        fight = skirmishes.Game([model(archer(), 16, 14), model(plain(), 17, 10)], [model(plain(), 16, 10)])
        for answer in Shoot(0, 2), (4,):
            fight.match.answer(answer)
        yield fight.match


def matches(ruleset):
    yield from rare(ruleset)
    for seed in range(MOST_GAMES):
        players = [brawls.eager] * (ruleset == "skirmish")
        for match, _ in random_play(MODES[ruleset].ruleset, GAMES[ruleset](seed), seed, (), *players):
            yield match


@pytest.mark.parametrize("ruleset", MODES)
def test_every_kind_of_roll_is_worded_and_fits(hand, ruleset):
    wanted, app, met = kinds_in(ruleset), hand.app, set()
    for match in matches(ruleset):
        if not isinstance(roll := match.request, Roll) or roll.kind in met:
            continue
        met.add(roll.kind)
        narrator = PRESENTERS.get(ruleset, WarNarrator)(match.state.setup)
        asking = narrator.asking(roll, match.state)
        assert asking.title
        assert asking.who
        assert asking.need or len(asking.captions) == roll.sides
        pad = Pad(roll, asking, narrator.liveries[roll.side], print, print)
        for entered in range(roll.count + 1):
            if entered in (0, roll.count):
                app.canvas = Canvas(app.surface, 1, app.kiln)
                panel = pad.panel(app.canvas, column := lay_out(app.canvas.area).left)
                panel.fill(app.canvas, panel.rect)
                assert (hand.misprints(), column.contains(panel.rect)) == ([], True), roll.kind
            if entered < roll.count:
                pad.slate.enter(2)
        if wanted <= met:
            return
    pytest.fail(f"No game came to {wanted - met}.")
