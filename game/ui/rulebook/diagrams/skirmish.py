"""Diagrams of Skirmish's rules."""

import pygame

from game.art.cards import card_back, card_face
from game.art.duellists import duel_backdrop, duellist
from game.art.livery import Livery
from game.art.palette import DULL_GOLD, GOLD, INK, MUTED, PALE_GOLD, PAPER
from game.rules.skirmish import wounds
from game.rules.skirmish.dice import SIX
from game.rules.skirmish.profiles import CM
from game.rules.skirmish.shooting import BANDS
from game.table.shapes import turn
from game.ui.play.sheets import Die
from game.ui.rulebook.diagrams.easel import NO, YES, Easel, lone, sides
from game.ui.table import overlays
from game.ui.widgets import LIT, WELL


def _d6(*faces: int) -> list[Die]:
    return [Die(face, face > 1, sides=SIX) for face in faces]


def tests(easel: Easel) -> None:
    livery, stat = sides()[0], 4
    for column, (faces, words) in enumerate(
        (
            ((3,), "Add the die to the stat"),
            ((SIX, SIX, 2), "A 6 is rolled again"),
            ((SIX, 1), "A 1 fails, even after a 6"),
        )
    ):
        x = 4.8 + column * 9.2
        easel.title(words, x + 2j)
        easel.dice(_d6(*faces), livery, x - 1.25 * (len(faces) - 1) + 5.2j, 2.5)
        total = f"{stat} + {' + '.join(map(str, faces))} = {stat + sum(faces)}"
        easel.write("Failure" if 1 in faces else total, x + 8.4j, 26, NO if 1 in faces else YES, "title")


def _card(easel: Easel, centre: complex, livery: Livery, name: str = "") -> None:
    pixels = easel.canvas.pixels(easel.rect(centre, 3.4, 4.7))
    easel.canvas.surface.blit(
        card_face(pixels.size, livery.colour) if name else card_back(pixels.size, livery), pixels
    )
    if name:
        easel.put(duellist(name.lower(), livery, 2.7 * easel.view.ppi, "ready", False), centre - 0.2 + 1.3j)
        easel.write(name, centre + 1.8j, 15, INK, "bold")


def cards(easel: Easel) -> None:
    livery = sides()[0]
    for depth in range(4):
        _card(easel, 3.4 + 5.6j + depth * (0.2 - 0.2j), livery)
    _card(easel, 13 + 5.2j, livery, "Samurai")
    _card(easel, 24 + 5.2j, livery)
    easel.arrow([6.2 + 5.2j, 10.8 + 5.2j])
    easel.write("Play it", 8.4 + 4.4j, 17, PALE_GOLD)
    easel.arrow([4 + 2.4j, 4 + 1.4j, 24 + 1.4j, 24 + 2.6j])
    easel.write("or hold it, face down", 14 + 0.8j, 17, PALE_GOLD)
    easel.arrow([21.8 + 5.2j, 15.2 + 5.2j])
    easel.write("Add it to a later card", 18.6 + 4.4j, 17, PALE_GOLD)
    notes = (
        (3.7, "Your pile", "stacked in secret"),
        (13, "Played", "its models act"),
        (24, "Reserve", "two with the initiative"),
    )
    for x, name, words in notes:
        easel.title(name, x + 8.8j)
        easel.write(words, x + 9.8j, 16, MUTED)


def ranges(easel: Easel) -> None:
    easel.field()
    (ours, theirs), archer, step = sides(), 2 + 5.5j, 20 * CM
    for band, (name, difficulty) in reversed(list(enumerate(BANDS))):
        reach = 0.5 + step * (band + 1)
        overlays.region(easel.view, [[archer + turn(n) * reach for n in range(0, 361, 3)]], "#fff2b0", 0.16)
        target = archer + reach - step * 0.42 + (band - 1) * 1.2j
        easel.stand(easel.troop(easel.piece(1, lone(target, 270)), "samurai", theirs))
        easel.label(f"{name}: to {step * (band + 1) / CM:.0f} cm", target.real - 1.4 + 1.3j)
        easel.label(f"AIM test against {difficulty}", target.real - 1.4 + 9.6j, PALE_GOLD)
    easel.stand(easel.troop(easel.piece(0, lone(archer, 90)), "samurai-archer", ours))


def fights(easel: Easel) -> None:
    easel.field(inches=15)
    liveries, hub = sides(), 4.6 + 2.9j
    groups = (
        (((0, hub, 270), (1, hub + turn(145), 55), (1, hub + turn(215), 125)), 3.9),
        (((0, 10.2 + 2.9j, 90), (1, 11.2 + 2.9j, 270)), 10.7),
    )
    for models, x in groups:
        troops = [
            easel.troop(
                easel.piece(side, lone(at, facing)), "ashigaru" if side else "samurai", liveries[side]
            )
            for side, at, facing in models
        ]
        easel.stand(*troops)
        for side, at, _ in models:
            dice = 1 + sum(other != side for other, _, _ in models)
            outward = 1 if at.real > x else -1
            easel.dice(
                _d6(*[5] * dice), liveries[side], at + outward * 1.1 - 0.6 * (dice - 1) * (outward < 0), 0.6
            )
        easel.label(f"One against {('one', 'two')[len(models) - 2]}", x + 0.8j, PALE_GOLD)
    easel.label("Each has one die, and one more for each enemy in its fight", 7.5 + 5.1j)


def wound_roll(easel: Easel) -> None:
    strength, resilience, faces = 8, 9, (5, 3)
    result = wounds.result(strength - resilience, faces)
    easel.write(f"ST {strength} \u2212 RS {resilience}  +", 5 + 2.2j, 26, PAPER, "title")
    easel.dice(_d6(*faces), sides()[0], 10 + 2.2j, 2.4)
    easel.write("\u00d7 2", 14.7 + 2.2j, 26, PAPER, "title")
    easel.write("higher", 10 + 3.9j, 16, MUTED)
    easel.write("lower, twice", 13.2 + 3.9j, 16, MUTED)
    easel.write(f"=  a score of {result.score}", 20.4 + 2.2j, 26, PALE_GOLD, "title")
    names, bands = ("Nothing", "Light", "Serious", "Critical", "Killed"), dict[str, list[complex]]()
    for place, score in enumerate(range(2, wounds.LEVELS_FROM[-1] + 2)):
        each, at = wounds.result(score - 3, (1, 1)), 2 + place * 1.6 + 6.8j
        lit = score == result.score
        easel.canvas.box(easel.rect(at, 1.45, 1.5), GOLD if lit else LIT, DULL_GOLD)
        easel.write(str(score), at, 18, INK if lit else PAPER, "bold")
        bands.setdefault("Stunned" if each.stunned else names[each.levels], []).append(at)
    for name, (first, *_, last) in bands.items():
        easel.brace(first - 0.65 + 1.3j, last + 0.65 + 1.3j, name)


def duel(easel: Easel) -> None:
    surface, liveries = easel.canvas.surface, sides()
    surface.blit(
        pygame.transform.smoothscale(duel_backdrop((surface.width // 2, surface.height // 2)), surface.size)
    )
    easel.canvas.box(easel.rect(14 + 5.5j, 14.6, 9.6), WELL, GOLD)
    rolls = (5, (5, 4, 1)), (4, (3, 2))
    totals = [ini + sum(face for face in faces if face > 1) for ini, faces in rolls]
    for side, (ini, faces) in enumerate(rolls):
        x = 10.4 + 7.2 * side
        easel.put(
            duellist("samurai", liveries[side], 6.4 * easel.view.ppi, "ready", bool(side)),
            2.8 + 22.4 * side + 10j,
        )
        easel.title(("Focused twice", "Focused once")[side], x + 1.7j)
        easel.dice(_d6(*faces), liveries[side], x - (len(faces) - 1) + 3.7j, 2)
        counted = " + ".join(str(face * (face > 1)) for face in faces)
        easel.write(f"INI {ini} + {counted}", x + 5.5j)
        easel.write(str(totals[side]), x + 6.9j, 32, NO if side else YES, "title")
    margin = totals[0] - totals[1]
    easel.write(
        f"Beaten by {margin}: a wound roll at ST {2 * margin},\nand at least a Light wound",
        14 + 8.5j,
        17,
        PALE_GOLD,
    )


DIAGRAMS = tests, cards, ranges, fights, wound_roll, duel
