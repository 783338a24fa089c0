"""How each of Battle's events is played out."""

import math
from collections.abc import Sequence
from functools import cached_property

from game.art.figures import Pose as FigurePose
from game.art.livery import Livery
from game.art.palette import PALE_GOLD, PAPER
from game.engine.requests import Event
from game.rules.battle import events, profiles
from game.rules.battle.dice import Dice
from game.rules.battle.state import Battle, base_radius
from game.table.formations import Block, Formation, Loose, Pose, gap_to_point
from game.table.shapes import bearing, heading, nearest_point, unit
from game.ui.battle import effects, troops
from game.ui.battle.narration import exchanges
from game.ui.table.animation import (
    Act,
    Lingering,
    callout,
    during,
    eased,
    length_of,
    reforming,
    restood,
    the_fallen,
    travelling,
)
from game.ui.table.tableau import Tableau, Troop
from game.ui.widgets import BAD, GOOD

_DUEL_SECONDS: dict[type[Event], float] = {
    events.Challenged: 1.0,
    events.Refused: 1.0,
    events.DuelBegan: 1.0,
    events.Focused: 1.0,
    events.Struck: 0.6,
    events.BladesCrossed: 1.8,
    events.DuelEnded: 2.0,
}
_DUEL_SOUNDS = {
    events.Challenged: "drum",
    events.DuelBegan: "dice",
    events.Focused: "dice",
    events.DuelEnded: "gong",
}


class Staging:
    """One event, between the states either side of it."""

    def __init__(self, before: Battle, after: Battle, liveries: Sequence[Livery]) -> None:
        self.before, self.after, self.liveries = before, after, liveries

    @cached_property
    def old(self) -> Tableau:
        return troops.tableau(self.before, self.liveries)

    @cached_property
    def new(self) -> Tableau:
        return troops.tableau(self.after, self.liveries)

    def spot(self, id: int) -> complex:
        return (self.after if self.after.present(id) else self.before).spot(id)

    def act(self, event: Event) -> Act:
        match event:
            case events.PhaseBegan(round, "air"):
                last = "The last round" if round == self.after.setup.rounds else ""
                return Act(0.5, banner=(f"Round {round}", last), sounds=[(0, "drum")], wide=True)
            case events.PhaseBegan():
                return Act(wide=True)
            case events.Moved(id, "reform"):
                start, end = self.old.troops[id], self.new.troops[id]
                return Act(
                    0.6,
                    lambda t: self.new.with_troops(reforming(start, end, eased(t))),
                    focus=end.formation.places,
                )
            case events.Moved(id, gait, track):
                return self._travel(id, track, {"march": 9, "slide": 3}.get(gait, 15), gait == "charge")
            case events.Joined(id, _, track) if track:
                return self._travel(id, track, 9)
            case events.BrokeThrough(id, track):
                return self._travel(id, track, 9)
            case events.Fled():
                return self._flight(event)
            case events.Volley():
                return self._volley(event)
            case events.Clash():
                return self._clash(event)
            case events.Casualties(id) | events.CutDown(id):
                return self._casualties(id, event)
            case events.SpellCast():
                return self._spell(event)
            case events.GameEnded():
                return Act(0.6, sounds=[(0, "gong")], wide=True)
        if type(event) in _DUEL_SECONDS:
            return Act(
                _DUEL_SECONDS[type(event)],
                sounds=[
                    (0.3 * isinstance(event, events.BladesCrossed), _DUEL_SOUNDS.get(type(event), "steel"))
                ],
            )
        return self._remark(event)

    def _remark(self, event: Event) -> Act:
        """Events that are only a word over a unit, with or without dice."""
        match event:
            case events.Deployed(id) | events.Joined(id):
                return Act(0.12, lingering=[Lingering(effects.puffs([self.spot(id)]), 0.5, underfoot=True)])
            case events.ChargeRolled(id, target, dice, needed):
                act = self._roll(
                    id, dice, *(("Charge!", GOOD) if dice.total >= needed else ("Falls short", BAD))
                )
                act.focus = self.spot(id), self.spot(target)
                return act
            case events.Saved(id, dice, hits):
                saved = min(hits, dice.successes)
                return self._roll(id, dice, f"{saved} saved" if saved else "", GOOD)
            case events.HonourTested(id, dice, _, result):
                return self._roll(id, dice, f"{result.title()}!", GOOD if result == "holds" else BAD)
            case events.RallyTested(id, dice):
                return self._roll(id, dice, *(("Rallies!", GOOD) if dice.successes else ("Runs on", BAD)))
            case events.DustCleared(id):
                dust = Lingering(effects.puffs(self.old.troops[id].dust), 0.9)
                return Act(1.1, lingering=[dust], sounds=[(0, "dice")], focus=[self.spot(id)])
            case events.Downed(id):
                return Act(0.6, lingering=[callout("Shattered!", self.spot(id), BAD)], sounds=[(0, "fall")])
            case events.Steadied(id) | events.Mended(id):
                words = "Steady!" if isinstance(event, events.Steadied) else f"+{event.models + event.wounds}"
                return Act(0.5, lingering=[callout(words, self.spot(id), GOOD)])
            case events.RoundEnded(_, holders) if self.new.objectives and any(event.points):
                held = [
                    point
                    for (point, _), side in zip(self.new.objectives, holders, strict=True)
                    if side is not None
                ]
                return Act(0.7, lingering=[callout("Held", point, PALE_GOLD) for point in held])
        return Act()

    def _roll(self, id: int, dice: Dice, words: str, colour: str) -> Act:
        remarks = [callout(words, self.spot(id), colour, 0.45)] if words else []
        return Act(0.95, lingering=remarks, sounds=[(0, "dice")] if dice.faces else [], focus=[self.spot(id)])

    def _mover(self, id: int, track: Sequence[Pose]) -> Troop:
        """A leader who steps out of the ranks was not a troop of its own before."""
        if id in self.old.troops:
            return self.old.troops[id]
        lone = Loose.of([track[0].point], track[0].facing, base_radius(self.before.profile(id)))
        return troops.troop(self.before, id, self.liveries, lone)

    def _travel(self, id: int, track: Sequence[Pose], speed: float, charging: bool = False) -> Act:
        start = self._mover(id, track)
        arrives = id in self.new.troops
        end: Formation = (
            self.new.troops[id].formation
            if arrives
            else start.formation.moved(track[-1].point - track[0].point)
        )
        seconds = 0.2 + length_of(track) / speed
        others = self.new if arrives or not self.after.present(id) else self.old

        def stage(moment: float) -> Tableau:
            pose: FigurePose = "stride" if int(moment * seconds * 7) % 2 else "stand"
            return others.with_troops(
                travelling(start, end, track, moment**1.6 if charging else eased(moment), pose)
            )

        sounds = [(0.0, "hooves" if self.before.profile(id).mounted else "march")] if speed > 3 else []
        act = Act(seconds, stage, sounds=sounds, focus=[*start.formation.places, *end.places])
        if charging:
            act.lingering.append(Lingering(effects.puffs(end.places[:4]), 0.7, 0.95))
            act.sounds.append((0.95, "steel"))
        return act

    def _flight(self, event: events.Fled) -> Act:
        start = self.old.troops[event.unit]._replace(fleeing=True, caption="")
        if event.fate == "trapped":
            return self._casualties(event.unit, event)
        goal = event.track[-1]
        end = (
            self.new.troops[event.unit].formation
            if event.fate == "ran"
            else start.formation.moved(goal.point - start.formation.anchor)
        )
        turned = (
            restood(start, start.formation.reformed(goal.facing, start.formation.files))
            if isinstance(start.formation, Block)
            else start
        )
        track = Pose.of(turned.formation.anchor, goal.facing), goal

        def stage(moment: float) -> Tableau:
            if moment < 0.3:
                return self.new.with_troops(reforming(start, turned, eased(moment / 0.3)))
            running = travelling(turned, end, track, eased(during(moment, 0.3, 1)), "flee")
            return self.new.with_troops(
                running._replace(opacity=1 if event.fate == "ran" else 1 - during(moment, 0.7, 1))
            )

        return Act(
            1.2, stage, sounds=[(0, "dice"), (0.3, "march")], focus=[*start.formation.places, *end.places]
        )

    def _volley(self, event: events.Volley) -> Act:
        archers, marks = self.old.troops[event.unit], self.new.troops[event.target].formation.places
        aiming = [f._replace(facing=bearing(marks[0] - f.point)) for f in archers.figures]
        loosing = archers._replace(figures=tuple(aiming), moving=True)
        reach = 1.0 if event.hits else min(0.85, event.dice.total / event.needed)
        words = (f"{event.hits} hit{'s' * (event.hits > 1)}", PAPER) if event.hits else ("Short", PAPER)
        return Act(
            1.2,
            lambda t: (
                self.new.with_troops(loosing.posed("strike" if t > 0.15 else "stand"))
                if t < 0.85
                else self.new
            ),
            [effects.arrows(archers.formation.places, marks, reach)],
            [callout(words[0], self.spot(event.target), words[1], 0.85)],
            [(0, "dice"), (0.15, "bow")],
            [*archers.formation.places, *marks],
        )

    def _clash(self, event: events.Clash) -> Act:
        seconds = 1.7 * len(exchanges(event.blows))
        fronts, points = {}, []
        for blow in event.blows:
            own, enemy = self.new.troops[blow.unit], self.after.formation(blow.target)
            reach = min(gap_to_point(enemy, figure.point) for figure in own.figures) + 0.3
            fronts[blow.unit] = {
                index: min(
                    (nearest_point(shape, figure.point) for shape in enemy.shapes),
                    key=lambda p: abs(p - figure.point),
                )
                for index, figure in enumerate(own.figures)
                if blow.dice.faces and gap_to_point(enemy, figure.point) <= reach
            }
            points += list(fronts[blow.unit].values())[::2]

        def fighting(id: int, moment: float) -> Troop:
            troop, figures = self.new.troops[id], list(self.new.troops[id].figures)
            for index, mark in fronts[id].items():
                lunge = max(0.0, math.sin(moment * seconds * 9 + index * 2 + id))
                way = unit(mark - figures[index].point)
                pose: FigurePose = "strike" if lunge > 0.3 else "stand"
                figures[index] = figures[index]._replace(
                    point=figures[index].point + way * 0.2 * lunge, facing=bearing(way), pose=pose
                )
            return troop._replace(figures=tuple(figures), moving=True)

        return Act(
            seconds,
            lambda moment: self.new.with_troops(*(fighting(id, moment) for id in fronts)),
            [effects.sparks(points, 0.1, 0.95)],
            sounds=[(0, "dice"), (0.25, "steel"), (0.55, "steel")],
            focus=[place for id in fronts for place in self.after.formation(id).places],
            close=True,
        )

    def _casualties(self, id: int, event: Event) -> Act:
        troop = self.old.troops[id]
        left = self.new.troops[id].formation.places if id in self.new.troops else ()
        by_gap = sorted(
            troop.figures,
            key=lambda f: min((abs(f.point - place) for place in left), default=0),
            reverse=True,
        )
        fallen = by_gap[: len(troop.figures) - len(left)]
        if isinstance(event, events.Casualties):
            words = f"-{event.models + event.wounds}"
            fallen = fallen[: event.models + (event.personality in event.slain)]
        else:
            words = "Cut down!" if isinstance(event, events.CutDown) else "Trapped!"
        lingering = [
            the_fallen(troop.livery, fallen, -heading(troop.formation.facing)),
            callout(words, self.before.spot(id), BAD),
        ]
        return Act(0.55, lingering=lingering, sounds=[(0, "fall")], focus=troop.formation.places)

    def _spell(self, event: events.SpellCast) -> Act:
        spell, start, end = self.after.spell(event.spell), self.spot(event.unit), complex(*event.point)
        body = self.new.troops[self.after.body(event.unit).id]
        figures = (f._replace(pose="strike") if f.point == start else f for f in body.figures)
        casting = self.new.with_troops(body._replace(figures=tuple(figures)))
        act = Act(
            1.4,
            lambda _: casting,
            [effects.ward(spell.ring, start)],
            sounds=[(0, "dice")],
            focus=[start, end],
        )
        if event.dice.total < event.needed:
            act.seconds = 1.0
            act.lingering.append(callout("Fizzles", start, BAD, 0.6))
            return act
        act.effects.append(effects.bolt(spell.ring, start, end))
        act.sounds.append((0.45, "spell"))
        act.lingering.append(callout(spell.name, start, PALE_GOLD, 0.35))
        match spell.effects[0]:
            case profiles.Down():
                act.lingering.append(Lingering(effects.embers(end), 1.0, 0.65))
            case profiles.Quake(_, radius):
                act.lingering.append(Lingering(effects.cracks(end, radius), 2.5, 0.9, underfoot=True))
            case profiles.Push():
                act.lingering.append(Lingering(effects.gust(start, end), 0.9, 0.8))
            case _:
                act.lingering.append(Lingering(effects.ward(spell.ring, end, 2.5), 0.9, 0.88))
        return act
