"""Diagrams of Horde's rules."""

from game.art.dice import activation_die
from game.art.markers import gem
from game.art.palette import MUTED, PALE_GOLD
from game.rules.horde.dice import ACTIVATION_DIE, WILD, compare, slaughter_margin
from game.rules.horde.profiles import STICK, STICKS
from game.rules.words import plural
from game.ui.play.sheets import Die
from game.ui.rulebook.diagrams.easel import NO, YES, Easel, lone, sides
from game.ui.table import overlays


def turns(easel: Easel) -> None:
    livery = sides()[0]
    easel.title("The activation die", 14 + 1.3j)
    for place, face in enumerate(ACTIVATION_DIE):
        at = 3.5 + place * 4.2 + 4.2j
        easel.put(activation_die(face, livery, 1.4 * easel.view.ppi), at)
        for n in range(face):
            easel.put(gem(livery.gem, 0.42 * easel.view.ppi), at + 2.9j + n - (face - 1) / 2)
        if face != WILD:
            easel.write(plural(face, "mob"), at + 4.2j)
    easel.brace(18.6 + 6.6j, 26.2 + 6.6j, "Wild: as many mobs as\nyou have morale points")
    easel.write("Each mob that acts takes a gem, and cannot act again this round.", 14 + 9.9j, 17, MUTED)


def sticks(easel: Easel) -> None:
    easel.field(inches=24)
    livery, start, speed = sides()[0], 5.5 + 5j, STICKS["medium"]
    end, forced = start + speed * STICK, start + (speed + 1) * STICK
    overlays.ghost(easel.view, easel.troop(easel.mob(0, lone(start, 90), 10), "samurai", livery))
    easel.stand(easel.troop(easel.mob(0, lone(end, 90), 10), "samurai", livery, led=True))
    overlays.striped(easel.view, [start, end - 0.7], livery.colour, int(STICK))
    easel.line([end + 0.7, forced], NO, dashed=True)
    easel.view.ring(forced, 0.5, NO, 3)
    easel.label(f"A medium mob's leader goes {speed} sticks", 8 + 1.6j, PALE_GOLD)
    easel.label("Its followers gather round it", end + 3.3j)
    easel.label("Forced: one more, for fatigue", forced + 4.6)


def engaging(easel: Easel) -> None:
    easel.field()
    ours, theirs = sides("crab", "shadowlands")
    for x, pressed in (8.4, False), (21.8, True):
        enemy = easel.mob(1, lone(x + 1.4 + 5.4j, 270), 15)
        leader = lone(min(enemy.formation.places, key=lambda place: place.real) - 3.3, 90)
        mob = easel.mob(0, leader, 12, enemy, pressing=enemy if pressed else None)
        if not pressed:
            reach = [leader.anchor + (STICK + 0.5) * 1j ** (n / 12) for n in range(49)]
            overlays.region(easel.view, [reach], "#fff2b0")
            mob = mob._replace(formation=leader)
        easel.stand(
            easel.troop(enemy, "goblin", theirs, led=True), easel.troop(mob, "samurai", ours, led=True)
        )
    easel.arrow([13 + 5.4j, 15 + 5.4j])
    easel.label("1. The leader ends within a stick of the enemy", 7 + 10j, PALE_GOLD)
    easel.label("2. Its followers press in, and attack", 21 + 10j, PALE_GOLD)


def exchange(easel: Easel) -> None:
    liveries, margin = sides("shadowlands", "crab"), slaughter_margin(30, 10)
    mobs = ("30 Goblins attack", 2, 3, (1, 2, 3, 5, 6)), ("10 Samurai defend", 5, 2, (2, 3, 4, 4, 6))
    hits = [sum(face <= skill for face in faces) for _, _, skill, faces in mobs]
    for side, (name, own, skill, faces) in enumerate(mobs):
        y = 1.9j + 4.3j * side
        easel.title(name, 0.9 + y - 0.4j, "midleft")
        easel.write(
            f"{('Melee', 'Defence')[side]} {skill}: {skill} or under hits",
            0.9 + y + 0.6j,
            16,
            MUTED,
            anchor="midleft",
        )
        easel.dice((Die(face, face <= skill, sides=6) for face in faces), liveries[side], 10.5 + y, 2.4)
        easel.brace(9.4 + y + 1.5j, 9.2 + own * 2.4 + y + 1.5j, f"Its own {own} dice", MUTED)
        easel.write(plural(hits[side], "hit"), 24.6 + y, 30, YES, "title")
    easel.brace(14.3 + 3.4j, 14 + margin * 2.4 + 3.4j, f"{margin} for triple their size")
    easel.title(f"The Samurai lose the difference: {plural(compare(*hits).defender, 'model')}", 14 + 9.9j)


DIAGRAMS = turns, sticks, engaging, exchange
