"""Gathers what a game can say in its tips and beside the cursor, at each kind of question that it asks."""

from random import Random

from game.engine.dice import SeededDice
from game.engine.match import Match
from game.engine.requests import Decision
from game.modes.mode import HUMAN
from game.ui import games
from game.ui.campaign import controls as war
from game.ui.play.presenter import Pointer


def positions(mode, setup, seed, answers):
    """A random game, the first time that it asks each kind of question."""
    match, rng, dice, met = Match.begin(mode.ruleset, setup), Random(seed), SeededDice(seed), set()
    while not match.outcome and len(match.log) < answers:
        request = match.request
        if isinstance(request, Decision) and request.kind not in {"field", *met}:
            met.add(request.kind)
            yield match.fork()
        match.answer(request.sample(rng) if isinstance(request, Decision) else dice.roll(request))


def sayings(hand, mode, match):
    """Each with its topic. A tip comes with its label, and words at the cursor with None."""
    scene = games.play(hand.app, mode, match, (HUMAN,) * mode.seats(match.state.setup), 1)
    scene.hand_over()
    hand.app.draw()
    said = [(spot.tip, spot.label) for spot in hand.app.canvas.hotspots if not spot.rule]
    if scene.board.controls:
        said += (_on_the_map if mode.ruleset.id == "campaign" else _on_the_table)(scene, match.state)
    return [(scene.topic, words, label) for words, label in dict.fromkeys(said) if words]


def _on_the_map(scene, state):
    controls = scene.board.controls
    pointers = [war.Pointer(chit.province, chit) for chit in state.chits.values()]
    pointers += map(war.Pointer, range(len(state.owners)))
    for _ in range(2):
        yield from (_at_the_cursor(controls, pointer) for pointer in pointers)
        controls.next_stack()


def _on_the_table(scene, state):
    controls, troops = scene.board.controls, scene.director.tableau.troops
    for card in (scene.presenter.card(state, id) for id in troops):
        tips = card.strength_tip, *(stat.tip for stat in card.stats), *(tip for _, tip in card.traits)
        yield from ((tip, "") for tip in tips)
    for id in controls.ready:
        controls.select(id)
        yield from ((command.tip, command.label) for command in (*controls.commands(), *controls.bar()))
    yield from (
        _at_the_cursor(controls, Pointer(troop.formation.places[0], id)) for id, troop in troops.items()
    )


def _at_the_cursor(controls, pointer):
    return "\n".join(words for words, _ in controls.preview(pointer).words), None
