"""Controls for an activation: pick a mob that has no gem, and point at what it should do."""

from collections.abc import Sequence
from functools import partial
from random import Random
from typing import Any, Literal

import pygame

from game.art.livery import Livery
from game.art.palette import PALE_GOLD, PAPER
from game.engine.requests import Decision, Order
from game.rules.horde import forecast, movement, orders
from game.rules.horde.activation import Activation
from game.rules.horde.profiles import STICK
from game.rules.victory import may_break_through
from game.rules.words import plural
from game.table.routes import Route
from game.ui.canvas import Action
from game.ui.giants import previews
from game.ui.horde.aiming import Aim, Aiming
from game.ui.horde.marching import Marching, moving_ghost
from game.ui.horde.odds import fatigue_words
from game.ui.play.presenter import Controls, Desk, Pointer, Preview
from game.ui.play.words import heading, refusal
from game.ui.table import overlays
from game.ui.table.view import View
from game.ui.widgets import Command

Tool = Literal["usual", "engage", "bowl", "throw"]
_MOVES = orders.Move, orders.Withdraw, orders.Rest, orders.BreakThrough
_FORCE_TIP = "Forced march\nOne stick more, for a fatigue marker. Each marker gives its enemies one more die."


def stand_fast(decision: Decision[Any], rng: Random) -> Order:
    """Mobs in contact attack first, and then the others rest."""
    if not isinstance(decision, Activation):
        return decision.sample(rng)
    return decision.standing_order(max(decision.units, key=decision.horde.in_melee))


class ActivationControls(Controls):
    def __init__(self, decision: Activation, desk: Desk, liveries: Sequence[Livery]) -> None:
        self.decision, self.horde, self.desk, self.liveries = decision, decision.horde, desk, liveries
        self.ready = decision.units
        if len(self.ready) == 1:
            self.select(self.ready[0])

    def giving(self, order: Order) -> partial[None]:
        return partial(self.desk.give, order, isinstance(order, _MOVES))

    def select(self, id: int) -> None:
        if id in self.ready:
            self.selected, self._aiming = id, Aiming(self.decision, id, self.liveries, self.giving)
            self._take(id, "usual", forced=False)

    def _take(self, id: int, tool: Tool, forced: bool) -> None:
        horde, self.version = self.horde, self.version + 1
        self._tool, self._forced, self._lanes = tool, forced, None
        self._marching: Marching | None = None
        self._labels: list[tuple[int, str]] = []
        if horde.units[id].shattered:
            return
        if horde.profile(id).giant and not horde.in_melee(id):
            move = movement.allowance(horde, id, forced)
            self._lanes = previews.Lanes(
                horde, id, move, lambda at: movement.bowling(horde, orders.Bowl(id, at, forced))
            )
        if tool in ("usual", "engage"):
            planner = self._aiming.approaches.planners[forced]
            self._marching = Marching(horde, planner, forced, self.liveries, self.giving)
        for enemy in horde.fielded(1 - self.decision.side) if tool != "bowl" else ():
            if label := self._aiming.label(self._aims(id, enemy.id), enemy.id):
                self._labels.append((enemy.id, label))

    def _aims(self, id: int, target: int) -> list[Aim]:
        """What a click on an enemy means, best first."""
        horde, profile = self.horde, self.horde.profile(id)
        throw: list[Aim] = [orders.Throw] if horde.units[id].carrying is not None else []
        if self._tool == "throw":
            return throw
        if horde.in_melee(id):
            return throw if throw and target not in horde.foes(id) else [orders.Attack]
        afar: list[Aim] = [
            aim for aim, able in ((orders.Cast, profile.cast), (orders.Shoot, profile.shoot)) if able
        ]
        return afar if afar and self._tool == "usual" else [orders.Engage, *throw]

    @property
    def can_cancel(self) -> bool:
        return self.selected is not None

    def cancel(self) -> bool:
        if (id := self.selected) is not None and (self._tool != "usual" or self._forced):
            self._take(id, "usual", forced=False)
        else:
            self.selected, self.version = None, self.version + 1
        return id is not None

    def prompt(self) -> str:
        horde, id = self.horde, self.selected
        if id is None:
            return f"pick a glowing mob. {plural(horde.activations, 'activation')} left."
        if horde.units[id].shattered:
            return f"click {horde.name(id)} to clear the dust and see who is left."
        if self._tool in ("bowl", "throw"):
            return (
                "point the way to bowl, and click."
                if self._tool == "bowl"
                else "click whom to throw the body at."
            )
        if horde.in_melee(id):
            if self._marching and self._marching.hemmed_in:
                return "click the enemy to attack. It is too hemmed in to withdraw."
            return "click the enemy to attack, or the ground to withdraw."
        profile, bowls = horde.profile(id), "; B bowls" * bool(self._lanes and self._lanes.possible)
        verb = (
            "engage"
            if self._tool == "engage"
            else "cast at"
            if profile.cast
            else "shoot"
            if profile.shoot
            else "engage"
        )
        return f"click to move, or click an enemy to {verb}{bowls}."

    def bar(self) -> list[Command]:
        round = self.horde.round

        def this_round(decision: Decision[Any]) -> bool:
            return isinstance(decision, Activation) and decision.horde.round == round

        standing = "For the rest of this round, your mobs in contact attack and the others rest."
        end_round: Action = partial(self.desk.delegate, stand_fast, this_round)
        if (left := len(self.horde.unmarked(self.decision.side))) > 1:
            question = (
                f"{left} of your mobs have yet to act, in this turn and the round's later ones. {standing}"
            )
            end_round = partial(self.desk.confirm, question, "End round", end_round)
        captain = "Let a captain give your orders for the rest of this round."
        return [
            self._standing_command(),
            Command("End round", end_round, pygame.K_RETURN, standing),
            Command("Captain", partial(self.desk.delegate, None, this_round), pygame.K_p, captain),
        ]

    def _standing_command(self) -> Command:
        tip = "Rest\nThe mob takes its gem without moving, and sheds a fatigue marker."
        if self.selected is None:
            return Command("Rest", None, pygame.K_SPACE, f"{tip} Pick one first.")
        match order := self.decision.standing_order(self.selected):
            case orders.Attack(_, target):
                return Command(
                    "Attack", self.giving(order), pygame.K_SPACE, f"Attack {self.horde.name(target)}."
                )
            case orders.ClearDust():
                return Command("Clear", self.giving(order), pygame.K_SPACE, "Roll for those under the dust.")
        return Command("Rest", self.giving(order), pygame.K_SPACE, tip)

    def commands(self) -> list[Command]:
        horde, id = self.horde, self.selected
        if id is None or horde.units[id].shattered:
            return []
        profile, free = horde.profile(id), not horde.in_melee(id)

        def toggle(tool: Tool) -> partial[None]:
            return partial(self._take, id, "usual" if self._tool == tool else tool, self._forced)

        force = partial(self._take, id, self._tool, not self._forced)
        commands = [Command("Force march", force, pygame.K_r, _FORCE_TIP, self._forced)]
        if self._lanes:
            commands.append(self._lanes.command(toggle("bowl"), self._tool == "bowl"))
        if horde.units[id].carrying is not None:
            commands.append(
                Command(
                    "Throw the body", toggle("throw"), pygame.K_q, previews.THROW_TIP, self._tool == "throw"
                )
            )
        if free and (profile.shoot or profile.cast):
            tip = "Close with an enemy, in place of harming it from afar."
            commands.append(
                Command("Engage instead", toggle("engage"), pygame.K_e, tip, self._tool == "engage")
            )
        if may_break_through(horde.setup.goals, self.decision.side):
            order = orders.BreakThrough(id, self._forced)
            reason = self.decision.refusal(order)
            action = None if reason else self.giving(order)
            commands.append(Command("Break through", action, pygame.K_o, reason or "Leave by the far edge."))
        return commands

    def preview(self, pointer: Pointer) -> Preview:
        horde, id, at = self.horde, self.selected, pointer.unit
        if id is not None and horde.units[id].shattered:
            words = [*heading("Clear the dust"), ("Roll for the downed, and then give the order.", PAPER)]
            return Preview(self.giving(orders.ClearDust(id)), words) if at == id else self._named(at)
        if id is not None and self._tool == "bowl":
            return self._bowl(id, pointer.point)
        if id is not None and at is not None and horde.units[at].side != self.decision.side:
            return self._aiming.best(self._aims(id, at), at)
        if id is not None and self._marching and (at is None or (at == id and self._off_leader(id, pointer))):
            return self._marching.preview(pointer.point)
        return self._named(at)

    def _off_leader(self, id: int, pointer: Pointer) -> bool:
        """A short move ends among the mob's own followers. A mob in contact must not withdraw by a slip."""
        formation = self.horde.formation(id)
        return not self.horde.in_melee(id) and abs(pointer.point - formation.anchor) > formation.radius + 0.5

    def _named(self, at: int | None) -> Preview:
        if at is None:
            return Preview()
        horde, (left, full) = self.horde, self.horde.strength(at)
        words = heading(f"{horde.name(at)}, {left} of {full}")
        if downed := horde.units[at].downed:
            words.append((f"{len(downed)} lie under the dust, until it is next used or targeted.", PAPER))
        if foes := horde.foes(at):
            words.append((f"In contact with {' and '.join(map(horde.name, foes))}.", PAPER))
        if horde.units[at].side == self.decision.side and (reason := self.decision.why_idle(at)):
            words += refusal(reason)
        preview = Preview(
            partial(self.select, at) if at in self.ready and at != self.selected else None, words
        )
        return (
            previews.with_shadow(preview, horde, at, self.decision.side)
            if horde.units[at].wounds
            else preview
        )

    def _bowl(self, id: int, point: complex) -> Preview:
        horde, move = self.horde, movement.allowance(self.horde, id, self._forced)
        order = orders.Bowl(id, previews.aimed_within(horde, id, point, move), self._forced)
        if reason := self.decision.refusal(order):
            return Preview(words=[*heading("Bowl"), *refusal(reason)])
        plan = movement.bowling(horde, order)
        losses = {harm.unit: harm.losses for harm in forecast.dust_losses(horde, plan.downed)}
        there = moving_ghost(horde, id, self.liveries, Route(plan.route.formation, ()))
        preview = previews.bowl_preview(horde, id, plan, move, losses, there)
        preview.words += fatigue_words(horde, id, self._forced)
        preview.click = self.giving(order)
        preview.outcome = after = forecast.after_move(horde, order, plan.route.formation, plan.downed)
        if foes := after.foes(id):
            attack = self._aiming.fight(after, foes[0], "And then attacks")
            preview.words, preview.odds = preview.words + attack.words, attack.odds
        return preview

    def draw_under(self, view: View) -> None:
        if (id := self.selected) is not None and self._marching:
            self._marching.draw(view)
            formation, profile = self.horde.formation(id), self.horde.profile(id)
            if profile.range and not self.horde.in_melee(id):
                overlays.range_ring(view, formation.anchor, profile.range * STICK + formation.radius)

    def draw_over(self, view: View, pointing: bool) -> None:
        """On each enemy within reach, what it would lose on average."""
        if self.selected is not None and self._lanes and self._tool == "bowl":
            self._lanes.draw(view)
        elif self.selected is not None and not pointing:
            for enemy, words in self._labels:
                view.call_out(words, self.horde.formation(enemy).anchor + 1j * view.inches(20), PALE_GOLD, 14)
