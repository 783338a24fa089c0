"""Diagrams of Battle's rules."""

from game.art.palette import MUTED, PALE_GOLD
from game.rules.battle.dice import TEN, melee_hits, volley_hits
from game.rules.battle.odds import needed
from game.rules.words import plural
from game.table.charging import MAX_FREE_WHEEL, plan_charge
from game.ui.play.sheets import Die, Row
from game.ui.play.tray import draw_pairs
from game.ui.rulebook.diagrams.easel import YES, Easel, block, sides
from game.ui.table import overlays


def rule_of_ten(easel: Easel) -> None:
    livery, faces, extra = sides()[0], (TEN, 7, 6, 3, 1), 2
    easel.title("5k2: roll five", 1.2 + 2.4j, "midleft")
    easel.dice(map(Die, faces), livery, 9.5 + 2.4j, 2.5)
    easel.dice([Die(extra, bonus=True)], livery, 24 + 2.4j, 2.5)
    easel.arrow([9.5 + 3.7j, 9.5 + 4.3j, 24 + 4.3j, 24 + 3.5j])
    easel.write("The 10 brings one more die to roll, and one more to keep", 16.8 + 5j, 17, MUTED)
    easel.title("Keep the best", 1.2 + 7.6j, "midleft")
    ranked = sorted((*faces, extra), reverse=True)
    easel.dice((Die(face, n < 3, face == extra) for n, face in enumerate(ranked)), livery, 9.5 + 7.6j, 2.5)
    easel.brace(8.4 + 9.2j, 15.6 + 9.2j, "Three are kept")


def volley(easel: Easel) -> None:
    easel.field()
    (ours, theirs), inches, faces = sides(), 12, (9, 5, 4, 2)
    archers, target = block(8 + 2.9j, 90, 4, 8), block(8 + inches + 2.9j, 270, 4, 12)
    overlays.striped(easel.view, [archers.anchor, target.anchor], ours.colour)
    easel.stand(easel.troop(easel.piece(0, archers), "ashigaru-archer", ours))
    easel.stand(easel.troop(easel.piece(1, target), "ashigaru", theirs))
    easel.label(f'{inches}"', 14 + 1.9j, PALE_GOLD)
    easel.canvas.box(easel.rect(14 + 8.2j, 22, 4.6), "#26201a", PALE_GOLD)
    easel.dice(map(Die, faces[:2]), ours, 6.4 + 7.4j)
    easel.dice(map(Die, faces[2:]), ours, 14 + 7.4j)
    easel.brace(5.2 + 8.9j, 9.8 + 8.9j, f"{faces[0]} + {faces[1]} gets there: a hit")
    easel.brace(12.8 + 8.9j, 17.4 + 8.9j, "Each spare die: a hit")
    easel.write(plural(volley_hits(faces, inches), "hit"), 21.6 + 8j, 32, YES, "title")


def charge(easel: Easel) -> None:
    easel.field()
    ours, theirs = sides()
    charger, target = easel.piece(0, block(5 + 3.6j, 70, 4, 8)), easel.piece(1, block(17 + 7j, 270, 5, 15))
    run = plan_charge(easel.table(charger, target), charger, target)
    overlays.ghost(easel.view, easel.troop(charger, "samurai", ours))
    overlays.tape(easel.view, charger.formation, run.home.track[:-1], ours.colour)
    easel.stand(easel.troop(charger._replace(formation=run.formation), "samurai", ours))
    easel.stand(easel.troop(target, "ashigaru", theirs))
    easel.label(f"1. One free wheel, of up to {MAX_FREE_WHEEL} degrees", 6 + 9j)
    easel.label(f"2. A straight run: the dice must reach {needed(run.distance)}", 14.5 + 1.3j)
    easel.label("3. It lines up, face to face", 22.5 + 3.4j)


def melee(easel: Easel) -> None:
    liveries, rolls = sides(), (((9, 6, 4), (3, 2, 1)), ((8, 6), (5, 5, 2)))
    for side, (kept, dropped) in enumerate(rolls):
        y = 2.3j + 4.6j * side
        easel.title(("You: 6k3", "The enemy: 5k2")[side], 0.9 + y, "midleft")
        easel.dice(map(Die, kept), liveries[side], 8.6 + y, 3)
        easel.dice((Die(face, False) for face in dropped), liveries[side], 17.8 + y, 1.7)
        hits = melee_hits(kept, rolls[1 - side][0])
        easel.write(plural(hits, "hit"), 25 + y, 30, YES, "title")
    xs = [easel.view.layout(8.6 + 3 * n)[0] for n in range(3)]
    rows = [Row(side, "", tuple(map(Die, kept))) for side, (kept, _) in enumerate(rolls)]
    draw_pairs(easel.canvas, rows, xs, easel.view.layout(4.6j)[1], 13)
    for n, words in enumerate(("Higher:\nit hits", "A tie:\nboth hit", "Unopposed:\nit hits")):
        easel.write(words, 8.6 + 3 * n + 9.2j, 16, PALE_GOLD)
    easel.write("Dropped", 19.5 + 9.2j, 16, MUTED)


def tactics(easel: Easel) -> None:
    easel.field()
    ours, theirs = sides()
    target = block(14 + 3.8j, 0, 5, 15)
    attackers = [
        (block(14 + 3.8j, 180, 5, 10), 6.3 - 1.6j),
        (block(11.5 + 5.3j, 90, 3, 6), -6),
        (block(14 + 6.8j, 0, 4, 8), 7 + 1.6j),
    ]
    words = {"front": "Front: no extra dice", "rear": "Rear: roll 1 and keep 1 more"}
    easel.stand(
        easel.troop(easel.piece(1, target), "ashigaru", theirs),
        *(easel.troop(easel.piece(0, each), "samurai", ours) for each, _ in attackers),
    )
    for each, aside in attackers:
        face = target.face_towards(each.bounds.centre)
        easel.label(words.get(face, "Flank: roll 1 more"), each.anchor + aside, PALE_GOLD)
    easel.arrow([17.4 + 6.4j, 17.4 + 4.2j], theirs.colour)
    easel.label("It faces this way, and strikes one", 22.4 + 5.3j)


DIAGRAMS = rule_of_ten, volley, charge, melee, tactics
