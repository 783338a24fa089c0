"""Controls for an activation: the next model is ready to hand, and a click gives its order."""

from collections.abc import Sequence
from functools import partial
from itertools import chain, repeat
from typing import Literal

import pygame

from game.art.livery import Livery
from game.art.palette import MUTED, PAPER
from game.engine.requests import Pass
from game.rules.skirmish import assaults, challenges, magic, movement, odds, orders, phrases, shooting, traits
from game.rules.skirmish.activation import Activation
from game.rules.skirmish.profiles import CM, Power
from game.rules.skirmish.readiness import deed_of, why_not
from game.rules.victory import may_break_through
from game.rules.words import percent
from game.ui.giants import previews
from game.ui.play.presenter import Desk, Pointer, Preview
from game.ui.play.words import heading, refusal
from game.ui.skirmish.aiming import Aim, Aiming
from game.ui.skirmish.controls import SkirmishControls
from game.ui.skirmish.odds import needs
from game.ui.skirmish.profile_card import power_tip, uses_left
from game.ui.skirmish.seats import Seats
from game.ui.skirmish.shelf import Touch
from game.ui.skirmish.stepping import Gait, Stepping, along
from game.ui.table import overlays
from game.ui.table.view import View
from game.ui.widgets import Command

Tool = Aim | Literal["bowl"] | Power | None
_TOOLS: dict[Aim, tuple[str, int, str]] = {
    "charge": ("Charge", pygame.K_e, "Close with an enemy, in place of shooting."),
    "engage": (
        "Engage",
        pygame.K_v,
        "Close without charging, so that nothing that needs a charge acts, yours or theirs.",
    ),
    "harass": ("Harass", pygame.K_r, "Shoot at +1 difficulty, and then move."),
    "challenge": (
        "Challenge",
        pygame.K_c,
        "Duel\nCall out a character or an elite in sight, within the ring.",
    ),
    "throw": ("Throw", pygame.K_q, previews.THROW_TIP),
}
_AIMED = "friend", "enemy", "point"


class ActivationControls(SkirmishControls):
    def __init__(self, decision: Activation, desk: Desk, liveries: Sequence[Livery], seats: Seats) -> None:
        super().__init__(decision, desk, liveries, seats)
        self.activation, self.ready = decision, decision.units
        self.select(
            max(self.ready, key=lambda id: (bool(self.game.units[id].now.did), not self.game.engaged(id)))
        )

    def select(self, id: int) -> None:
        if id not in self.ready:
            return
        game, running = self.game, not why_not(self.game, id, "run")
        self.selected = self._id = id
        planner = movement.planner(game, id, 2)
        walking = planner.shorter(planner.allowance / 2) if running else movement.planner(game, id)
        gaits = [] if why_not(game, id, "walk") else [Gait("Walk", walking, partial(orders.Walk, id))]
        if running:
            busy = game.muster(id).bow or challenges.may_challenge(game, id)
            gaits.append(
                Gait(
                    "Run",
                    planner,
                    partial(orders.Run, id),
                    [("A run ends its activation.", MUTED)] * bool(busy),
                )
            )
        if not why_not(game, id, "disengage"):
            chance = needs(movement.disengage_trial(game, id), "break away")
            gaits = [
                Gait(
                    "Disengage",
                    walking,
                    partial(orders.Disengage, id),
                    [(chance, PAPER), ("If it fails, it only defends.", MUTED)],
                )
            ]
        self._stepping = Stepping(self, id, gaits) if gaits else None
        self._aiming, self._lanes = Aiming(self, self.activation, planner), None
        if game.profile(id).giant and not why_not(game, id, "engage"):
            self._lanes = previews.Lanes(
                game, id, planner.allowance, lambda at: assaults.bowling(game, orders.Bowl(id, at))
            )
        self._enemy_near = any(game.within(id, enemy, planner.allowance / CM) for enemy in game.enemies(id))
        self._take(None)

    def _take(self, tool: Tool) -> None:
        self._tool, self._mana, self.version = tool, 0, self.version + 1
        self._untried = [] if tool == "bowl" else self.game.enemies(self._id)
        if isinstance(tool, Power):
            self._untried = [model.id for model in self.game.fielded() if tool.target in ("friend", "enemy")]
        self._targets: dict[int, str] = {}
        self._show_unaimed()

    def _show_unaimed(self) -> None:
        """A power with no target to pick shows whom it would fall on, wherever the mouse is."""
        tool, here = self._tool, Pointer(self.game.spot(self._id))
        unaimed = (
            isinstance(tool, Power) and tool.target not in _AIMED and self._aiming.use(tool, here, self._mana)
        )
        self._unaimed = unaimed or Preview()
        self.odds = self._unaimed.odds

    def _find_one_more_target(self) -> None:
        """A way to each enemy is found a frame at a time, so that selecting never waits for them."""
        while self._untried:
            target = self._untried.pop()
            if isinstance(self._tool, Power):
                order = orders.Use(self._id, self._tool.id, target)
                verb = "use" if self.decision.allows(order) else None
            else:
                verb = self._aiming.verb(self._aims(), target)
            if verb:
                self._targets[target] = verb
                return

    def _toggle(self, tool: Tool) -> None:
        self._take(None if tool == self._tool else tool)

    def _aims(self) -> list[Aim]:
        """What a click on an enemy means, best first."""
        game, id = self.game, self._id
        if isinstance(self._tool, str) and self._tool != "bowl":
            return [self._tool]
        able: dict[Aim, object] = {
            "shoot": game.muster(id).bow and not why_not(game, id, "shoot"),
            "charge": not why_not(game, id, "engage"),
            "throw": game.units[id].carrying is not None,
            "challenge": challenges.may_challenge(game, id) and not why_not(game, id, "challenge"),
        }
        return [aim for aim, can in able.items() if can] or ["charge"]

    @property
    def can_cancel(self) -> bool:
        return self._tool is not None

    def cancel(self) -> bool:
        had = self._tool is not None
        self._take(None)
        return had

    def prompt(self) -> str:
        game, id, tool = self.game, self._id, self._tool
        if isinstance(tool, Power):
            if tool.target in ("friend", "enemy"):
                whom = phrases.SORTS[tool.only].one.format(tool.target) if tool.only else tool.target
                if not (self._targets or self._untried):
                    return f"{tool.name} can reach no {whom}."
                return f"click a ringed {whom} to use {tool.name}."
            where = "a point" if tool.target == "point" else "the table, or press Space,"
            return f"click {where} to use {tool.name}."
        if tool:
            return "point the way to bowl, and click." if tool == "bowl" else f"click an enemy to {tool}."
        if not why_not(game, id, "disengage"):
            return f"{game.name(id)} is engaged. Stay, or click the ground to disengage."
        verbs = sorted(set(self._targets.values()))
        ways = ["click to move"] * bool(self._stepping) + [
            f"click a ringed enemy to {' or '.join(verbs)}"
        ] * bool(verbs)
        return f"{game.name(id)} acts. {', or '.join(ways or ['use a power, or stay']).capitalize()}."

    def bar(self) -> list[Command]:
        return [
            self._plainest(),
            Command("All stay", self.giving(Pass()), pygame.K_RETURN, "End it for every model of this card."),
            self.seats.stance_command(self.side, self.desk),
        ]

    def _plainest(self) -> Command:
        """Space has just played the card, so a second press must not throw away a whole activation."""
        game, id, tool = self.game, self._id, self._tool
        if isinstance(tool, Power) and tool.target not in _AIMED:
            order = orders.Use(id, tool.id, mana=self._mana)
            return Command("Use it", self.giving(order), pygame.K_SPACE, power_tip(tool), True)
        key = pygame.K_SPACE if game.units[id].now.did or game.engaged(id) else pygame.K_p
        return Command("Stay", self.giving(orders.Stay(id)), key, "End this model's activation.")

    def _why_unusable(self, power: Power) -> str | None:
        """What is wrong whatever the target."""
        if power.target not in _AIMED:
            return self.decision.refusal(orders.Use(self._id, power.id))
        return magic.why_no_cast(self.game, self._id, power) if power.kind == "spell" else None

    def _powers(self) -> list[Power]:
        """Those that it could use now. Tactical cards are left out while they lie face down."""
        game, id = self.game, self._id
        timely = (power for power in magic.usable(game, id) if not why_not(game, id, deed_of(power)))
        return [power for power in timely if power.kind != "action" or self.seats.sees(self.side)]

    def touch(self) -> Touch:
        cards = (card for card in self._powers() if card.kind == "action" and not self._why_unusable(card))
        return Touch(tactics={card.id: partial(self._toggle, card) for card in cards})

    def commands(self) -> list[Command]:
        game, id = self.game, self._id
        closes, shoots = (
            not why_not(game, id, "engage"),
            game.muster(id).bow and not why_not(game, id, "shoot"),
        )
        offered: dict[Aim, object] = {
            "charge": closes and shoots,
            "engage": closes and self._enemy_near,
            "harass": shoots and traits.has(game, id, "harassment"),
            "challenge": challenges.may_challenge(game, id) and not why_not(game, id, "challenge"),
            "throw": game.units[id].carrying is not None,
        }
        commands = [
            Command(label, partial(self._toggle, aim), key, tip, self._tool == aim)
            for aim, (label, key, tip) in _TOOLS.items()
            if offered[aim]
        ]
        commands += (
            [self._lanes.command(partial(self._toggle, "bowl"), self._tool == "bowl")] if self._lanes else []
        )
        commands += map(self._power_command, self._powers(), chain(b"1234567890", repeat(None)))
        if (
            isinstance(spell := self._tool, Power)
            and (spare := game.units[id].mana - spell.mana) > 0
            and spell.kind == "spell"
        ):
            tip = "Each extra mana adds a die to the test, and the best die counts."
            commands.append(
                Command("Extra mana", partial(self._add_mana, spare), pygame.K_n, tip, note=str(self._mana))
            )
        if may_break_through(game.setup.goals, self.side):
            reason = self.decision.refusal(order := orders.BreakThrough(id))
            commands.append(
                Command(
                    "Break through",
                    None if reason else self.giving(order),
                    pygame.K_o,
                    reason or "Run off the far edge.",
                )
            )
        return commands + (self.look() if game.units[id].tactics else [])

    def _add_mana(self, spare: int) -> None:
        self._mana, self.version = (self._mana + 1) % (spare + 1), self.version + 1
        self._show_unaimed()

    def _power_command(self, power: Power, key: int | None) -> Command:
        game, id, chosen = self.game, self._id, power == self._tool
        reason, left = self._why_unusable(power), uses_left(game, id, power)
        test = magic.power_trial(game, id, power, self._mana * chosen)
        notes = [f"x{left}"] * bool(left) + ([percent(odds.passes(test))] if test else [])
        action, tip = None if reason else partial(self._toggle, power), f"{power_tip(power)}\n{reason or ''}"
        return Command(power.name, action, key, tip.strip(), chosen, "  ".join(notes) or " ")

    def preview(self, pointer: Pointer) -> Preview:
        id, at, tool = self._id, pointer.unit, self._tool
        if isinstance(tool, Power):
            return self._aiming.use(tool, pointer, self._mana)
        if tool == "bowl":
            return self._aiming.bowl(pointer.point)
        if at is None:
            return self._stepping.preview(pointer.point) if self._stepping else Preview()
        if self.is_enemy(at) and at not in self.game.foes(id):
            return self._aiming.at(self._aims(), at)
        if not self.is_enemy(at) and at not in self.ready and (tending := self._tend(at)):
            return tending
        preview = super().preview(pointer)
        preview.click = partial(self.select, at) if at in self.ready and at != id else None
        if not self.is_enemy(at) and (reason := self.activation.why_idle(at)):
            preview.words += refusal(reason)
        return preview

    def _tend(self, friend: int) -> Preview | None:
        """Cure needs contact, which is too fine a thing to point at."""
        game, id = self.game, self._id
        for gait in (
            self._stepping.gaits
            if self._stepping and traits.has(game, id, "cure") and game.units[friend].wounds
            else ()
        ):
            plan = gait.planner.into_contact(game.formation(friend))
            if plan and self.decision.allows(order := gait.order(plan.path)):
                words = heading(f"{gait.name} to tend {game.name(friend)} in upkeep")
                return Preview(self.giving(order), words, along(self, id, plan.route))
        return None

    def draw_under(self, view: View) -> None:
        game, id, tool = self.game, self._id, self._tool
        if self._stepping and not isinstance(tool, Power) and tool != "bowl":
            self._stepping.draw(view)
        reaches: list[float] = (
            [tool.range]
            if isinstance(tool, Power)
            else [challenges.challenge_range(game, id)]
            if tool == "challenge"
            else []
        )
        reaches = reaches or (shooting.ranges(game, id) if self._aims()[0] in ("shoot", "harass") else [])
        for cm in filter(None, reaches):
            overlays.range_ring(view, game.spot(id), cm * CM + game.formation(id).radius)

    def draw_over(self, view: View, pointing: bool) -> None:
        self._find_one_more_target()
        if self._unaimed.drawing and not pointing:
            self._unaimed.drawing(view)
        if self._lanes and self._tool == "bowl":
            self._lanes.draw(view)
        for target in self._targets:
            overlays.mark_target(view, self.game.formation(target))
