"""Who is in the way of a bowl, a throw or a fall, shown before it happens."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress

import pygame

from game.art.palette import INK, MUTED, PALE_GOLD, PAPER
from game.engine.errors import Refusal
from game.rules import giants
from game.rules.distributions import Distribution, mean
from game.rules.words import percent
from game.table.bowling import Model
from game.table.shapes import CONTACT, rectangle, turn, unit, xy
from game.table.shapes import heading as ahead
from game.table.terrain import XY
from game.ui.giants.figures import Named
from game.ui.play.presenter import Drawing, Preview
from game.ui.play.sheets import Bars, Odds
from game.ui.play.words import Words, heading
from game.ui.table import overlays
from game.ui.table.view import View
from game.ui.widgets import BAD, GOOD, Command

_BOWL_TIP = (
    "Bowl\nWalk straight through smaller models, friend or foe. The first six are downed. "
    "If it cannot get clear of a unit, it stops against it."
)
THROW_TIP = (
    "Throw\nHurl the body at an enemy in sight, even from melee. A hit downs the nearest one to three."
)
_WORTH_SHOWING = 3
_FRIEND = "#ffb000"


def aimed_within(state: Named, id: int, point: complex, move: float) -> XY:
    """Pointing too far aims as far as the giant can go."""
    start = state.table.pieces[id].formation.anchor
    return xy(start + unit(point - start) * min(move, abs(point - start)))


def mark_models(view: View, state: Named, side: int, models: Iterable[Model], width: float = 3) -> None:
    """Enemies of `side` are ringed in red, and its own in amber with a cross."""
    for id, place in models:
        base = state.table.pieces[id].formation.bases[place]
        radius, friend = 0.5 if base.corners else base.radius, state.units[id].side == side
        view.ring(base.centre, radius + view.inches(1), INK, width + 2)
        view.ring(base.centre, radius, _FRIEND if friend else "#ff4a2e", width)
        for way in (45, 135) if friend else ():
            view.line(
                [base.centre + turn(way) * radius * end for end in (-0.9, 0.9)], _FRIEND, width / 2 + 0.5
            )


def _toll(state: Named, id: int, models: Sequence[Model], losses: Mapping[int, Distribution]) -> Words:
    words: Words = []
    for unit_id, count in Counter(owner for owner, _ in models).items():
        own = state.units[unit_id].side == state.units[id].side
        name = f"{state.name(unit_id)}{', your own' * own}"
        words.append(
            (f"Downs {count} of {name}: {mean(losses[unit_id]):.1f} lost on average", BAD if own else GOOD)
        )
    return words


def bowl_preview(
    state: Named,
    id: int,
    plan: giants.Bowling,
    move: float,
    losses: Mapping[int, Distribution],
    ghost: Drawing,
) -> Preview:
    """`losses` are what each unit's survival rolls will cost it. The caller adds the click."""
    giant, end = state.table.pieces[id], plan.route.formation
    start, radius = giant.formation.anchor, end.bounds.radius
    lane = rectangle(start, turn(end.facing), -radius, -plan.route.cost, radius, 0).corners
    words = heading(f"Bowl: {len(plan.downed)} down") + _toll(state, id, plan.downed, losses)
    if plan.route.cost > move + CONTACT:
        words.append(("Its momentum carries it past its move, until it is clear.", PAPER))
    if plan.held:
        fights = state.table.enemies_touching(giant, end)
        stop = f"stops in melee with {state.name(fights[0])}" if fights else "stops against them"
        words.append((f"It cannot get clear, and {stop}.", PAPER))
    bars = (
        Bars(state.units[u].side, f"{state.name(u)}: losses", tuple(d.tolist())) for u, d in losses.items()
    )

    # Square to the lane, and on its upper side.
    aside = min((turn(end.facing), -turn(end.facing)), key=lambda way: way.imag)

    def draw(view: View) -> None:
        overlays.region(view, [[*lane, lane[0]]], PALE_GOLD, 0.35, INK)
        ghost(view)
        overlays.arrow(view, start + ahead(end.facing) * radius, end.anchor)
        mark_models(view, state, giant.side, plan.downed)

    return Preview(None, words, draw, Odds("Bowl", "when the dust clears", tuple(bars)[:2]), aside=aside)


class Lanes:
    """The best bowls that a giant has from where it stands, as a hint of where to point."""

    def __init__(self, state: Named, id: int, move: float, plan: Callable[[XY], giants.Bowling]) -> None:
        side, self._start = state.units[id].side, state.table.pieces[id].formation.bounds
        self._best: dict[int, tuple[int, complex]] = {}
        self.possible = False
        for point in giants.aims(state, id, move, step=10):
            with suppress(Refusal):
                bowling, self.possible = plan(point), True
                foes = [unit_id for unit_id, _ in bowling.downed if state.units[unit_id].side != side]
                if foes and len(foes) > self._best.get(foes[0], (0, 0j))[0]:
                    self._best[foes[0]] = len(foes), bowling.route.formation.anchor

    def command(self, toggle: Callable[[], object], chosen: bool) -> Command:
        note = f"up to {max(count for count, _ in self._best.values())} down" if self._best else ""
        tip = _BOWL_TIP if self.possible else f"{_BOWL_TIP} Nobody is within its move."
        return Command("Bowl", toggle if self.possible or chosen else None, pygame.K_b, tip, chosen, note)

    def draw(self, view: View) -> None:
        for count, end in self._best.values():
            if count >= _WORTH_SHOWING:
                rim = self._start.centre + unit(end - self._start.centre) * self._start.radius
                view.line((rim, end), INK, 4)
                view.dashes((rim, end), overlays.SELECTED, 2)
                view.label(f"{count} down", end, PALE_GOLD, 14)


def throw_arc(state: Named, id: int, end: complex, struck: Sequence[Model]) -> Drawing:
    """The body's flight, and those whom it may down, the likeliest ringed most heavily."""
    giant = state.table.pieces[id]
    start = giant.formation.anchor
    arc = [start + (end - start) * n / 16 - 1j * abs(end - start) * n * (16 - n) / 320 for n in range(17)]

    def draw(view: View) -> None:
        view.line(arc, INK, 5)
        view.dashes(arc, overlays.SELECTED, 3)
        for index, model in enumerate(struck):
            mark_models(view, state, giant.side, [model], 3.5 - index)

    return draw


def throw_preview(state: Named, id: int, target: int, roll: str, losses: Distribution) -> Preview:
    """`roll` words the ruleset's throw roll. The caller adds the click."""
    struck, places = giants.struck(state, id, target), state.table.pieces[target].formation.places
    words = [*heading(f"Throw a body at {state.name(target)}"), (roll, PAPER)]
    words.append((f"A hit downs the nearest one to three: {mean(losses):.1f} lost on average", GOOD))
    draw = throw_arc(state, id, places[struck[0][1] if struck else 0], struck)
    bars = Bars(state.units[target].side, "Their losses", tuple(losses.tolist()))
    return Preview(None, words, draw, Odds("Throw", "when the dust clears", (bars,)))


def with_shadow(preview: Preview, state: Named, id: int, side: int) -> Preview:
    """Adds whom a giant might fall on if it were slain as things stand, for the player of `side`."""
    shadow, corpse = giants.shadow(state, id), giants.as_corpse(state.table.pieces[id])
    named = [
        f"{'your ' * (state.units[unit_id].side == side)}{state.name(unit_id)} {percent(chance)}"
        for unit_id, chance in list(shadow.units.items())[:3]
    ]
    preview.words.append((f"If slain, {state.name(id)} may fall on: {', '.join(named) or 'nobody'}", MUTED))
    centre, reach, under = complex(*corpse.point), 4 * corpse.radius, preview.drawing

    def draw(view: View) -> None:
        view.ring(centre, reach, overlays.DANGER, 1.5)
        for hour in giants.HOURS:
            view.line([centre + ahead(hour * 30) * (reach - inch) for inch in (0, 0.6)], overlays.DANGER, 3)
        if under:
            under(view)
        for model, chance in shadow.models.items():
            mark_models(view, state, side, [model], 0.5 + 6 * chance)

    preview.drawing = draw
    return preview
