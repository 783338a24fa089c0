"""Every screen and dialog, reached as a player reaches it. A new one needs a stop on this tour."""

from collections.abc import Iterator
from functools import cache

import pygame

from game.content.folders import saves_folder
from game.engine.match import Match
from game.engine.saves import write_save
from game.lab.games import play_on
from game.modes.registry import EQUAL_SIDES, MODES, open_scenario
from game.ui import games
from game.ui.booth import booth
from tests.support import skirmishes

_HOTSEAT = "human", "human"


def tour(hand, chapters=None) -> Iterator[str]:
    """Names each screen while it is showing."""
    for chapter in chapters or CHAPTERS:
        hand.app.black_box.sow(1)
        hand.app.show(hand.app.home())
        hand.wait()
        for name in chapter(hand):
            hand.wait(2)
            yield name


def _labelled(hand, beginning):
    return next(spot.label for spot in hand.app.canvas.hotspots if spot.label.startswith(beginning))


def _visit(hand, label, name):
    """A dialog, which is closed again."""
    hand.push(label)
    yield name
    hand.press(pygame.K_ESCAPE)


def _menus(hand):
    yield "title"
    yield from _visit(hand, "Settings", "settings")
    yield from _visit(hand, "Demo", "demo: the way out")
    hand.push("Battle")
    for mode in MODES.values():
        hand.push(f"Ruleset: {mode.name}")
        yield f"scenarios: {mode.name}"
        yield from _visit(hand, "House rules", f"house rules: {mode.name}")
    yield from _visit(hand, "Dice", "who rolls")
    hand.push("Ruleset: Skirmish")
    hand.press(pygame.K_a)
    yield "an army"


def _custom_games(hand):
    hand.push("Custom game")
    for name in "Campaign", "Battle":
        hand.push(f"Ruleset: {name}")
        yield f"custom game: {name}"
    yield from _visit(hand, "Choose a map", "maps")
    yield from _visit(hand, "Rounds", "options")
    hand.push("Save as a scenario")
    hand.push("Keys on the screen")
    yield "a name"
    for label in "Save", "OK", "Save as a scenario", "Save":
        hand.push(label)
    yield "a name that is taken"


def _armies(hand):
    hand.push("Armies")
    yield "armies"
    yield from _visit(hand, "New army", "factions")
    hand.push("Open a copy")
    yield "builder"
    limit = next(spot.label for spot in hand.app.canvas.hotspots if spot.tip.startswith("The limit."))
    yield from _visit(hand, limit, "the limit")
    hand.push("Play")
    yield "scenarios for an army"


def _books(hand):
    hand.push("Catalogue")
    yield "catalogue"
    hand.push("Keys on the screen")
    hand.type("oni")
    yield "catalogue: a search"
    hand.push("Back")
    hand.push("Rulebook")
    yield "rulebook"
    yield from _visit(hand, "Print a quick reference", "quick references")
    hand.push("Keys on the screen")
    hand.type("charge")
    yield "rulebook: a search"


@cache
def _under_way(ruleset):
    """Some rounds in, and waiting for an order that moves a piece."""
    mode, setup = open_scenario(EQUAL_SIDES[ruleset])
    match = Match.begin(mode.ruleset, setup)
    kinds = {"battle": "water", "horde": "activation", "skirmish": "activation", "campaign": "march"}
    play_on(
        mode,
        match,
        ("rush", "rush"),
        1,
        "test",
        lambda state: (
            state.round < 2 or kinds[ruleset] not in (match.request.kind, getattr(state, "phase", ""))
        ),
    )
    return match


def _sit(hand, ruleset):
    games.play(hand.app, MODES[ruleset], _under_way(ruleset).fork(), _HOTSEAT, 1)
    hand.wait()
    hand.settle()
    hand.wait(seconds=2)


def _concede(hand):
    for label in "Menu", "Concede", "Concede":
        hand.push(label)
    hand.wait(2)


def _tables(hand):
    for ruleset in "skirmish", "horde", "battle":
        _sit(hand, ruleset)
        hand.press(pygame.K_TAB)
        yield f"table: {MODES[ruleset].name}"
        yield from _visit(hand, "Read the card", f"a card: {MODES[ruleset].name}")
    hand.push("Hint")
    while not hand.scene.hint:
        hand.wait()
    yield "a hint"
    hand.push("Close")
    hand.push("Rules")
    yield "asking for a rule"
    hand.push("Cancel")
    yield from _visit(hand, "Luck", "luck")
    yield from _visit(hand, hand.scene.director.chronicle.lines[-1].line.words, "a line of the log")
    hand.push("Menu")
    yield "menu"
    yield from _visit(hand, "Mouse and keys", "keys")
    hand.press(pygame.K_ESCAPE)
    _concede(hand)
    yield "report"
    hand.push("Watch the replay")
    hand.push("Pause")
    yield "replay"


def _a_duel(hand):
    rivals = (
        [skirmishes.model(skirmishes.hero(name=name), 16, y)] for name, y in (("Hero", 16), ("Rival", 10))
    )
    hand.start(skirmishes.position(*rivals))
    hand.click(hand.on(0))
    hand.push("Challenge")
    hand.click(hand.on(1))
    hand.settle()
    hand.press(pygame.K_y)
    hand.settle()
    hand.wait(seconds=2)
    yield "a duel"
    hand.scene.session.cup.rolling = "every"
    hand.push("Strike")
    hand.settle()
    yield "real dice"


def _a_war(hand):
    games.begin(hand.app, *open_scenario(EQUAL_SIDES["campaign"]), _HOTSEAT)
    hand.wait()
    hand.settle()
    hand.wait(seconds=2)
    yield "map: mustering"
    _sit(hand, "campaign")
    hand.press(pygame.K_TAB)
    yield "map: marching"
    hand.push("Menu")
    yield from _visit(hand, "Mouse and keys", "keys: Campaign")
    hand.press(pygame.K_ESCAPE)
    _concede(hand)
    yield "report: Campaign"


def _saves(hand):
    write_save(saves_folder() / "A long afternoon.json", _under_way("horde"), _HOTSEAT)
    hand.push("Saved games")
    yield "saved games"


def _lessons(hand):
    hand.push("Learn to play")
    yield "lessons"
    hand.push("Battle")
    hand.wait(seconds=2)
    yield "a lesson"
    while not hand.app.dialogs:
        hand.wait(seconds=2)
        hand.push("Skip step")
    yield "a lesson's end"


def _demo(hand):
    booth.Booth(hand.app).open(full_screen=False)
    yield "demo"
    hand.press(pygame.K_q)
    yield "demo: the invitation"
    hand.push("Two players")
    hand.settle()
    hand.wait(seconds=2)
    hand.press(pygame.K_TAB)
    yield "demo: the game"
    hand.scene.session.concede()
    hand.wait(3, seconds=1)
    yield "demo: the send-off"
    hand.post(pygame.KEYDOWN, key=pygame.K_s, mod=pygame.KMOD_LCTRL | pygame.KMOD_LSHIFT)
    yield "demo: for the staff"
    hand.press(pygame.K_ESCAPE)
    hand.wait(seconds=booth.IDLE_SECONDS)
    yield "demo: still there?"


CHAPTERS = _menus, _custom_games, _armies, _books, _tables, _a_duel, _a_war, _saves, _lessons, _demo
