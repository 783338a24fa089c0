"""Drawing up an army. The whole line is planned at each decision, to fit what is already placed."""

from collections.abc import Iterator
from itertools import product
from random import Random

from game.ai.battle.outlook import role_of
from game.ai.wayfinding import chart_of
from game.engine.requests import Order
from game.rules.battle.deployment import Deployment
from game.rules.battle.orders import Join
from game.rules.battle.profiles import Profile
from game.rules.battle.setup import Muster
from game.rules.battle.state import Battle, base_radius
from game.table.formations import Block
from game.table.shapes import dot, heading
from game.table.terrain import Terrain

INTERVAL, WIDEST_INTERVAL = 1.0, 3.0
SECOND_LINE = 3.5
ADVANCE = 12.0
"""How far ahead of its place the ground matters to a unit."""
# The faults of a line, each as bad as so many inches of slow ground.
BLIND = 7.0
HILLTOP = 3.0
SPLIT_CENTRE = 2.0
BARRED = 4.0
HORSE_AGAINST_SPEARS = 3.0
OUT_OF_PLACE = 4.0
OFF_CENTRE = 0.5
WHIM = 4.0
"""Lines about as good as each other are chosen by lot, so that games differ."""
_SEARCH = 60
Line = dict[int, complex]


class Front:
    """A zone as its owner sees it: real is to the right of its middle, and imag is back from its front."""

    def __init__(self, decision: Deployment) -> None:
        self.decision, self.ahead = decision, heading(decision.facing)
        x0, y0, x1, y1 = decision.battle.ground.zones[decision.side].bounds
        size = complex(x1 - x0, y1 - y0)
        self.width, depth = abs(dot(size, self.ahead * 1j)), abs(dot(size, self.ahead))
        self._origin = complex(x0 + x1, y0 + y1) / 2 + self.ahead * depth / 2

    def point(self, local: complex) -> complex:
        return self._origin + local * self.ahead * 1j

    def local(self, point: complex) -> complex:
        return (point - self._origin) / (self.ahead * 1j)

    def stand(self, id: int, local: complex) -> Order:
        """The unit's front at a place, or as near to it as there is room."""
        decision, muster = self.decision, self.decision.battle.muster(id)
        inset = 0.0 if muster.profile.ranked else frontage(muster) / 2
        point = self.point(local + 1j * inset)
        if decision.allows(order := decision.at(id, point)):
            return order
        taken = [piece.formation.bounds for piece in decision.battle.table.pieces.values()]
        spots = (
            spot
            for spot in sorted(decision.spots, key=lambda spot: abs(spot - point))
            if all(abs(spot - shape.centre) > shape.radius * 0.7 + frontage(muster) / 2 for shape in taken)
        )
        orders = (decision.at(id, spot) for spot, _ in zip(spots, range(_SEARCH), strict=False))
        return next(filter(decision.allows, orders), None) or next(decision.candidates())


def frontage(muster: Muster) -> float:
    if muster.profile.ranked:
        return min(muster.files, muster.models) * (2.0 if muster.profile.large else 1.0)
    return 2 * base_radius(muster.profile) * (1 if muster.models == 1 else muster.models**0.5 + 0.8)


def deploy(decision: Deployment, rng: Random) -> Order:
    battle = decision.battle
    if battle.ground.zones[decision.side].is_empty:
        return next(decision.candidates())
    front = Front(decision)
    if any(_in_line(battle.profile(id)) for id in decision.units):
        line = min(_lines(front), key=lambda line: _faults(front, line) + WHIM * rng.random())
        id = min((id for id in decision.units if id in line), key=lambda id: abs(line[id].real))
        return front.stand(id, line[id])
    return _attach(decision) or _place_alone(front, decision.units[0])


def _in_line(profile: Profile) -> bool:
    """A giant has a place of its own in the line, so that no friend stands in its lane."""
    return profile.giant or not profile.personality


def _lines(front: Front) -> Iterator[Line]:
    """Foot in the centre with the best in the middle, then archers, and horse and scouts on the wings."""
    battle, side = front.decision.battle, front.decision.side
    ids = [u.id for u in battle.units if u.side == side and _in_line(battle.profile(u.id))]
    ids.sort(key=lambda id: -battle.muster(id).koku)
    horse = [id for id in ids if battle.profile(id).mounted]
    giants = [id for id in ids if battle.profile(id).giant]
    scouts = [id for id in ids if battle.profile(id).loose and id not in horse + giants]
    archers = [id for id in ids if battle.profile(id).bow and id not in horse + scouts]
    foot = [id for id in ids if id not in horse + scouts + archers]
    centre = foot[1::2][::-1] + foot[::2]
    left, right = archers[::2], archers[1::2]
    places = dict.fromkeys((0, len(centre) // 2, (len(centre) + 1) // 2, len(centre)))
    bodies = [centre[:place] + left + centre[place:] + right for place in places]
    wings = horse[::2] + scouts[1::2], scouts[::2] + horse[1::2]
    for body, mirrored, shift in product(bodies, (1, -1), (0, -2, 2)):
        yield _dressed(front, (wings[0][::-1] + body + wings[1])[::mirrored], shift)


def _dressed(front: Front, ids: list[int], shift: float) -> Line:
    """Side by side. What the zone is too narrow for makes a second line."""
    battle = front.decision.battle
    widths = {id: frontage(battle.muster(id)) for id in ids}
    count = int(sum(widths.values()) + INTERVAL / 2 * (len(ids) - 1)) // max(1, int(front.width) + 1) + 1
    widest = WIDEST_INTERVAL if len(battle.ground.map.objectives) > 1 else INTERVAL
    line = {}
    first = next((index for index, id in enumerate(ids) if battle.profile(id).giant), 0)
    for rank in range(min(count, len(ids))):
        row = ids[(first + rank) % min(count, len(ids)) :: count]
        spare = front.width - sum(widths[id] for id in row)
        interval = max(0.0, min(widest, spare / max(1, len(row) - 1)))
        slack = max(0.0, spare - interval * (len(row) - 1)) / 2
        x = slack - front.width / 2 + max(-slack, min(slack, shift))
        for id in row:
            line[id] = complex(x + widths[id] / 2, rank * SECOND_LINE)
            x += widths[id] + interval
    return line


def _faults(front: Front, line: Line) -> float:
    battle = front.decision.battle
    chart, total = chart_of(battle.ground), 0.0
    for id, local in line.items():
        profile, point = battle.profile(id), front.point(local)
        if formation := battle.units[id].formation:
            total += OUT_OF_PLACE * abs(front.local(formation.anchor).real - local.real)
            continue
        lane = chart.line(point, point + front.ahead * ADVANCE)
        if profile.giant:
            sides = (point + front.ahead * 1j * way * base_radius(profile) for way in (-1, 0, 1))
            total += BARRED * sum(not chart.line(p, p + front.ahead * ADVANCE).passable for p in sides)
        elif profile.bow and profile.ranked:
            view = chart.line(point, front.point(local.real / 2 - 1.5j * ADVANCE))
            total += BLIND * (not view.clear) - HILLTOP * (battle.ground.terrain_at(point) is Terrain.HILL)
            total += SPLIT_CENTRE * (abs(local.real) < front.width / 8)
        elif profile.ranked:
            total += lane.toll * profile.pace / 2 + BARRED * (not lane.passable)
            total += HORSE_AGAINST_SPEARS * (profile.mounted and _faces_spears(front, local))
    return total + OFF_CENTRE * abs(sum(local.real for local in line.values())) / len(line)


def _faces_spears(front: Front, local: complex) -> bool:
    battle = front.decision.battle
    return any(
        battle.profile(unit.id).weapon.stops_cavalry
        and not battle.profile(unit.id).mounted
        and abs(front.local(battle.spot(unit.id)).real - local.real) < 5
        for unit in battle.fielded(1 - front.decision.side)
    )


def _attach(decision: Deployment) -> Order | None:
    battle = decision.battle
    pairs = [
        Join(id, host.id)
        for id in decision.units
        for host in battle.fielded(decision.side)
        if role_of(battle.profile(id)) == role_of(battle.profile(host.id)) == "fighter"
    ]
    pairs.sort(key=lambda join: -_need(battle, join.unit, join.host))
    return next(filter(decision.allows, pairs), None)


def _sword(profile: Profile) -> float:
    return profile.fire + profile.weapon.roll + 3 * profile.weapon.keep


def _need(battle: Battle, id: int, host: int) -> float:
    """How much a unit gains by a hero's sword and Honour, and how well its armour would guard the hero."""
    hero, unit = battle.profile(id), battle.profile(host)
    honour = unit.honour + sum(item.honour for item in unit.equipment)
    armour = unit.earth + sum(item.save for item in unit.equipment)
    slowed = 4 * max(0, unit.pace - hero.pace) + max(0, hero.pace - unit.pace)
    return max(0.0, _sword(hero) - _sword(unit)) / 2 + 3 * hero.honour / (1 + honour) + 2 * armour - slowed


def _place_alone(front: Front, id: int) -> Order:
    """Just behind an interval near the middle of the line, from where it can see and is hard to reach."""
    battle, decision = front.decision.battle, front.decision
    chart = chart_of(battle.ground)
    blocks = [u.formation for u in battle.fielded(decision.side) if isinstance(u.formation, Block)]
    places = [
        front.local(block.anchor) + way * (block.width / 2 + INTERVAL / 2 + 0.001) + 0.5j
        for block in blocks
        for way in (-1, 1)
    ]

    def fault(local: complex) -> float:
        view = chart.line(front.point(local), front.point(local.real / 2 - 1.5j * ADVANCE))
        return abs(local.real) + BLIND * (not view.clear)

    for local in sorted(places, key=fault):
        for back in (0.0, 2.0, 4.0):
            point = front.point(local + 1j * (back + frontage(battle.muster(id)) / 2))
            if decision.allows(order := decision.at(id, point)):
                return order
    return front.stand(id, 2j)
