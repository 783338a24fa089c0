"""Diagrams of the rules that every table shares."""

from game.art import effects
from game.art.palette import INK, PALE_GOLD, PAPER
from game.rules.giants import HOURS, SKITTLES
from game.table.bowling import Model, plan_bowl, strip, under
from game.table.ground import FENCE_COST
from game.table.marching import Leg, Marcher
from game.table.shapes import heading, turn
from game.table.sight import WOODS_DEPTH, hindrance
from game.table.table import Piece
from game.table.terrain import Terrain
from game.ui.play.sheets import Die
from game.ui.rulebook.diagrams.easel import NO, YES, Easel, block, lone, patch, plot, sides
from game.ui.table import overlays, troops


def going(easel: Easel) -> None:
    easel.field(
        plot(Terrain.ROAD, 0, 0.9, 28, 2.5),
        plot(Terrain.ROUGH, 6.5, 5.6, 17, 7.9),
        plot(Terrain.FENCE, 9, 8.3, 9.4, 11),
    )
    allowance, livery = 10, sides()[0]
    ways = "Road: half as far again", "Open ground", "Rough: half speed", f'Fence: {FENCE_COST:g}" extra'
    for row, words in enumerate(ways):
        start = complex(2.5, 1.7 + row * 2.55)
        end = overlays.straight_run(easel.ground, start, 90, allowance * (1 if row else 1.5))
        overlays.striped(easel.view, [start, end], livery.colour)
        overlays.ghost(easel.view, easel.troop(easel.piece(0, lone(start, 90)), "samurai", livery))
        easel.stand(easel.troop(easel.piece(0, lone(end, 90)), "samurai", livery))
        easel.label(f'{abs(end - start):.0f}"', end + 1.7, PALE_GOLD)
        easel.label(words, start + 21.4)


def arcs(easel: Easel) -> None:
    easel.field()
    unit = block(14 + 4.5j, 0, 5, 13)
    corners = unit.bounds.corners
    rays = [corner + turn(225 + 90 * n) * 14 for n, corner in enumerate(corners)]
    for n, colour in enumerate(("#fff2b0", "#ff9a3c", "#c82616", "#ff9a3c")):
        beyond = (rays[n] + rays[(n + 1) % 4]) / 2 + turn(270 + 90 * n) * 12
        easel.view.wash([[corners[n], rays[n], beyond, rays[(n + 1) % 4], corners[(n + 1) % 4]]], colour, 0.3)
    for corner, ray in zip(corners, rays, strict=True):
        easel.line([corner, ray], dashed=True)
    easel.stand(easel.troop(easel.piece(0, unit), "ashigaru", sides()[0]))
    easel.arrow([14 + 3.4j, 14 + 2j])
    for point in 14 + 1.2j, 6 + 6j, 22 + 6j, 14 + 9.6j:
        face = unit.face_towards(point)
        easel.label({"front": "Front: it sees only this way", "rear": "Rear"}.get(face, "Flank"), point)


def wheel(easel: Easel) -> None:
    easel.field()
    livery, start = sides()[0], block(6 + 4j, 90, 4, 12)
    piece = easel.piece(0, start)
    marcher, legs = Marcher(easel.table(piece), piece, start), [Leg(0, 7), Leg(35, 0), Leg(0, 6)]
    stages = [marcher.march(legs[:n]) for n in (1, 2, 3)]
    for formation in start, stages[1].formation:
        overlays.ghost(easel.view, easel.troop(easel.piece(0, formation), "ashigaru", livery))
    easel.stand(easel.troop(easel.piece(0, stages[2].formation), "ashigaru", livery))
    overlays.tape(easel.view, start, stages[2].track, livery.colour)
    pivot = stages[0].formation.bounds.corners[1]
    easel.label('Advance 7"', 8.8 + 1j)
    easel.label(f'Wheel: the outer corner pays {stages[1].cost - stages[0].cost:.1f}"', 20 + 1.7j)
    easel.label('Advance 6"', 20.8 + 4.2j)
    easel.arrow([pivot - 2 + 2.6j, pivot - 0.2 + 0.3j])
    easel.label("This corner stays still", pivot - 3.4 + 3j)
    easel.label(f'{stages[2].cost:.1f}" in all', 22.5 + 8j, PALE_GOLD)


def sight(easel: Easel) -> None:
    easel.field(patch(Terrain.WOODS, 13.5 + 2j, 8, 4.4), patch(Terrain.HILL, 14 + 9.2j, 7, 4.4))
    ours, theirs = sides()
    viewer = easel.piece(0, lone(2.5 + 5.6j, 90))
    targets = {
        f'Seen: under {WOODS_DEPTH:g}" of trees': (11 + 2.4j, -4.2 - 1.2j),
        "Hidden by the woods": (21 + 1.2j, 3.6),
        "Seen: one clear line": (21 + 5.2j, 3.6),
        "Seen: on the hill": (12.6 + 9.9j, -4.2),
        "Hidden by the hill": (21 + 9.6j, 3.6),
    }
    enemies = [easel.piece(1, lone(point, 270)) for point, _ in targets.values()]
    table = easel.table(viewer, *enemies)
    for enemy, (words, (point, aside)) in zip(enemies, targets.items(), strict=True):
        seen = hindrance(table, viewer, enemy) is None
        assert seen == words.startswith("Seen"), words
        easel.line([viewer.formation.anchor, point], YES if seen else NO, dashed=not seen)
        if not seen:
            easel.cross(point + (viewer.formation.anchor - point) * 0.36)
        easel.label(words, point + aside, YES if seen else PAPER)
    easel.stand(
        easel.troop(viewer, "samurai-archer", ours), *(easel.troop(e, "samurai", theirs) for e in enemies)
    )


def dust(easel: Easel) -> None:
    easel.field()
    livery, fallen, faces = sides()[0], (1, 2, 6), (8, 2, 3)
    units = [easel.piece(0, block(x + 3.6j, 0, 4, 12)) for x in (4.6, 14, 23.4)]
    downed = easel.troop(units[0], "ashigaru", livery, fallen)
    easel.stand(downed._replace(dust=tuple(units[0].formation.places[n] for n in fallen)))
    easel.stand(easel.troop(units[1], "ashigaru", livery, fallen))
    easel.dice((Die(face, face == max(faces)) for face in faces), livery, 12.3 + 8j, 1.7)
    easel.stand(easel.troop(easel.piece(0, block(23.4 + 3.6j, 0, 4, 10)), "ashigaru", livery))
    steps = (
        ("1. Three are knocked down", "Nobody knows their fate"),
        ("2. The dust clears", "A survival roll for each"),
        ("3. One gets up", "Two are lost"),
    )
    for unit, (above, below) in zip(units, steps, strict=True):
        easel.label(above, unit.formation.anchor - 2.3j, PALE_GOLD)
        easel.label(below, unit.formation.anchor + 6.2j)
    for x in 8, 17.4:
        easel.arrow([x + 5.1j, x + 2.6 + 5.1j])


def _felled(piece: Piece, models: tuple[Model, ...]) -> list[int]:
    return [place for id, place in models if id == piece.id]


def bowling(easel: Easel) -> None:
    easel.field()
    ours, theirs = sides("crab", "shadowlands")
    giant = easel.piece(1, lone(4 + 5.5j, 90, 1.5), giant=True)
    unit = easel.piece(0, block(11 + 5.5j, 270, 7, 21))
    lane = plan_bowl(easel.table(giant, unit), giant, 20 + 5.5j, 20)
    start, end, down = giant.formation.anchor, lane.route.formation.anchor, lane.swept[:SKITTLES]
    easel.view.wash([[start - 1.5j, end - 1.5j, end + 1.5j, start + 1.5j]], "#ff9a3c", 0.35)
    for side in -1.5j, 1.5j:
        easel.line([start + side, end + side], dashed=True)
    overlays.ghost(easel.view, easel.troop(giant, "oni", theirs))
    easel.stand(easel.troop(unit, "ashigaru", ours, _felled(unit, down)))
    easel.stand(easel.troop(giant._replace(formation=lane.route.formation), "oni", theirs))
    for number, place in enumerate(_felled(unit, down), 1):
        easel.view.dot(at := unit.formation.places[place], 10, INK)
        easel.write(str(number), at, 15, PALE_GOLD, "bold")
    easel.arrow([start + 2.4, start + 6])
    easel.arrow([end - 5.4, end - 2.4])
    easel.label("A straight line, as wide as its base", 5.4 + 1.3j)
    easel.label(f"The first {len(down)} that it sweeps over are knocked down", 13 + 10j, PALE_GOLD)
    easel.label("It ends clear of them", end + 1.5 - 3.2j)


def toppling(easel: Easel) -> None:
    easel.field(inches=36)
    ours, theirs = sides("crab", "shadowlands")
    foot, hour = 13 + 7.5j, 4
    area, unit = strip(foot, 1.5, hour * 30), easel.piece(0, block(17.3 + 8.5j, 270, 4, 12))
    down = _felled(unit, under(easel.table(unit), area))
    easel.put(effects.cracks(3, easel.view.ppi, 1), foot)
    easel.put(troops.carcass_sprite(easel.view, "oni", theirs, hour * 30), foot)
    easel.stand(easel.troop(unit, "ashigaru", ours, down))
    easel.view.wash([area.corners], NO, 0.25)
    easel.line([*area.corners, area.corners[0]], dashed=True)
    for each in HOURS:
        way = heading(each * 30)
        at = foot + way * min(9.4, 6.1 / max(0.01, abs(way.imag)))
        easel.view.dashes([foot + way * 2, at], "#6b6a45", 1)
        easel.view.dot(at, 11, PALE_GOLD if each == hour else INK)
        easel.write(str(each), at, 14, INK if each == hour else PAPER, "bold")
    easel.dice([Die(hour, sides=len(HOURS))], theirs, 30 + 4j, 3)
    easel.label(f"It falls towards {hour} o'clock", 30 + 6.9j, PALE_GOLD)
    easel.label(f"The {len(down)} under it go down", 30 + 9j)


DIAGRAMS = going, arcs, wheel, sight, dust, bowling, toppling
