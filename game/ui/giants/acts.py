"""How a giant's bowl, charge, throw and fall are played out, in any ruleset."""

import math
from collections.abc import Sequence
from typing import Any

import pygame

from game.art.figures import hand
from game.art.palette import INK, PALE_GOLD, PAPER
from game.art.sculpt import Sprite
from game.rules.giants import HOURS, Bowled, Corpse, Threw, Toppled, Trampled
from game.table.bowling import Model
from game.table.shapes import bearing, circle, dot, heading, nearest_on_line, rectangle, turn, unit
from game.table.tumbling import Plough
from game.ui.giants.skittles import Skittles
from game.ui.table import effects, marches, overlays
from game.ui.table.animation import Act, Effect, Lingering, callout, during, restood, the_fallen
from game.ui.table.sprites import transformed
from game.ui.table.staging import Staging
from game.ui.table.tableau import Carcass, Figure, Tableau
from game.ui.table.troops import carcass_sprite, draw_figure
from game.ui.table.view import View
from game.ui.widgets import BAD

_BOWLING_PACE = 8.0
_AFTERMATH = 1.3
"""Seconds in which the fallen fly, land and vanish in dust."""


def _places(scene: Staging[Any], models: Sequence[Model]) -> list[complex]:
    return [scene.new.troops[id].formation.places[place] for id, place in models]


def _dust_rolls(act: Act, places: Sequence[complex], at: float) -> None:
    if places:
        above = complex(sum(places).real / len(places), min(place.imag for place in places) - 2)
        act.lingering.append(Lingering(effects.puffs(places[:: 1 + len(places) // 8], 1.8), 1.2, 0.8))
        act.lingering.append(callout(f"{len(places)} down!", above, BAD, at))
        act.sounds.append((at, "skittles"))


def bowl(scene: Staging[Any], event: Bowled) -> Act:
    giant, end = scene.old.troops[event.unit], scene.new.troops[event.unit].formation
    start, radius = giant.formation.anchor, end.bounds.radius
    run, length = end.anchor - start, abs(end.anchor - start)
    running = 0.1 + length / _BOWLING_PACE
    seconds, places = running + _AFTERMATH, _places(scene, event.downed)
    lane = rectangle(start, turn(end.facing), -radius, -length - radius, radius, 0)
    # It leans into those that it stops against, or they would never feel it.
    plough = Plough(start, end.anchor + unit(run) * radius * 0.4, radius, running)
    skittles = Skittles(scene.old, scene.new, event.downed, lane, seconds, plough=plough)

    def stage(moment: float) -> Tableau:
        gone = min(1.0, moment * seconds / running)
        troop = restood(giant, end.moved(run * (gone - 1)))._replace(moving=True)
        troop = marches.striding(troop, moment * seconds) if gone < 1 else troop.posed("strike")
        return scene.new.with_troops(*skittles.at(moment), troop)

    act = Act(seconds, stage, focus=[start, end.anchor, *lane.corners], close=True)
    marches.stomp(act, running, 0.14)
    for step in range(int(length / radius)):
        point = start + unit(run) * radius * (step + (0.35j if step % 2 else -0.35j))
        at = step * radius / length * running / seconds
        act.lingering.append(Lingering(effects.tread(point, radius * 0.4, end.facing), 5, at, underfoot=True))
        act.lingering.append(Lingering(effects.puffs([point], 2), 1.4, at, underfoot=True))
    first = min((dot(place - start, unit(run)) - radius for place in places), default=length)
    _dust_rolls(act, places, max(0.0, min(1.0, first / length)) * running / seconds)
    return act


def _blast(scene: Staging[Any], downed: Sequence[Model], origin: complex, speed: float) -> Skittles:
    places = _places(scene, downed)
    area = circle(sum(places) / len(places) if places else origin, 1.5)

    def kick(point: complex) -> complex:
        return unit(point - origin) * turn(point.real * 997 % 80 - 40) * speed

    return Skittles(scene.old, scene.new, downed, area, _AFTERMATH, kick)


def trample(scene: Staging[Any], event: Trampled) -> Act:
    giant = scene.new.troops[event.unit]
    skittles = _blast(scene, event.downed, giant.formation.anchor, 9)
    act = Act(
        _AFTERMATH * 0.7 * bool(event.downed),
        lambda moment: scene.new.with_troops(*skittles.at(moment), giant.posed("strike")),
        shakes=[(0, 0.2)],
    )
    _dust_rolls(act, _places(scene, event.downed), 0)
    return act


def throw(scene: Staging[Any], event: Threw) -> Act:
    loosed, landed, seconds = 0.14, 0.5, 2.6
    giant, places = scene.old.troops[event.unit], _places(scene, event.downed)
    centre = giant.formation.anchor
    nearest = min(scene.new.troops[event.target].formation.places, key=lambda place: abs(place - centre))
    end = places[0] if places else nearest + unit(centre - nearest) * (1.6 + 0.8j)
    figure = giant.figures[0]._replace(facing=bearing(end - centre))
    start, giant = centre + hand(figure.kind) * turn(figure.facing), giant._replace(figures=(figure,))
    kind, livery = giant.carried or (figure.kind, giant.livery)
    body, skittles = Figure(kind, False, end, 0, "fallen"), _blast(scene, event.downed, centre, 13)

    def stage(moment: float) -> Tableau:
        thrower = giant if moment < loosed else giant._replace(carried=None).posed("strike")
        return scene.old.with_troops(*skittles.at(during(moment, landed, 1)), thrower)

    def flight(view: View, moment: float) -> None:
        if 0 < (flown := during(moment, loosed, landed)) < 1:
            ground, height = start + (end - start) * flown, 4 * flown * (1 - flown)
            view.wash([[ground + turn(way) * 0.4 for way in range(0, 360, 30)]], INK, 0.35)
            air = body._replace(point=ground - 1j * height * (1 + abs(end - start) / 5), facing=flown * 900)
            draw_figure(view, livery, air, 1, 1 + height)

    act = Act(seconds if places else seconds * 0.8, stage, [flight], focus=[centre, end], close=True)
    act.sounds, act.shakes = [(loosed, "whoosh"), (landed, "fall")], [(landed, 0.16)]
    act.lingering.append(the_fallen(livery, [body], unit(end - start))._replace(at=landed))
    act.lingering.append(Lingering(effects.shockwave(end, 2.5), 0.6, landed))
    act.lingering += [] if places else [callout("Short!", end, PAPER, landed)]
    _dust_rolls(act, places, landed)
    return act


def _clock(slain: Corpse, hour: int, stops: float) -> Effect:
    """The strip swings round the hours, slower and slower, and comes to rest."""

    def draw(view: View, moment: float) -> None:
        if moment < stops * 1.5:
            passed = round((len(HOURS) + hour) * (1 - (1 - during(moment, 0, stops)) ** 2))
            corners = slain.strip(passed).corners
            overlays.region(view, [[*corners, corners[0]]], overlays.DANGER, 0.4, PALE_GOLD)

    return draw


def _falling(carcass: Carcass, direction: float, starts: float, lands: float) -> Effect:
    def draw(view: View, moment: float) -> None:
        # Asked for while it still reels, so that it is baked by the time that it falls.
        full = carcass_sprite(view, carcass.kind, carcass.livery, 0)
        if 0 < (fallen := during(moment, starts, lands)) < 1:
            seen = 0.35 + 0.65 * math.sin(fallen**2 * math.pi / 2)
            image = pygame.transform.scale_by(full.image, (1, seen))
            foreshortened = Sprite(image, complex(full.corner.real, full.corner.imag * seen))
            view.put(transformed(foreshortened, direction, 1.25 - 0.25 * fallen**2), carcass.point)

    return draw


def topple(scene: Staging[Any], event: Toppled) -> Act:
    stops, starts, lands = 0.3, 0.38, 0.55
    hour, foot = event.corpse.hour or 0, complex(*event.corpse.point)
    carcass = next(c for c in reversed(scene.old.carcasses) if c.point == foot and c.direction is None)
    strip, head = event.corpse.strip(hour), foot + heading(hour * 30) * 4 * event.corpse.radius
    midair = scene.old._replace(carcasses=tuple(c for c in scene.old.carcasses if c is not carcass))

    def kick(point: complex) -> complex:
        return (unit(point - nearest_on_line(point, foot, head)) or 1) * 14 + unit(head - foot) * 3

    skittles = Skittles(scene.old, scene.new, event.downed, strip, _AFTERMATH, kick)

    def stage(moment: float) -> Tableau:
        if moment < lands:
            return scene.old if moment <= starts else midair
        return scene.new.with_troops(*skittles.at(during(moment, lands, 1)))

    around = [foot + turn(way) * 4 * event.corpse.radius for way in (0, 90, 180, 270)]
    falls = [_clock(event.corpse, hour, stops), _falling(carcass, hour * 30, starts, lands)]
    act = Act(3.2, stage, falls, focus=around, close=True)
    act.sounds, act.shakes = [(0, "dice"), (starts, "whoosh"), (lands, "crash")], [(lands, 0.6)]
    rim = [a + (b - a) * share for a, b in strip.edges() for share in (0, 0.5)]
    act.lingering.append(Lingering(effects.shockwave(strip.centre, 2.2 * strip.radius), 0.9, lands))
    act.lingering.append(Lingering(effects.puffs(rim, 2), 1.3, lands))
    _dust_rolls(act, _places(scene, event.downed), lands)
    return act
