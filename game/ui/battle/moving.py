"""Controls for Water and Reserve."""

from collections import deque
from contextlib import suppress
from functools import partial

import pygame

from game.art.palette import PAPER
from game.engine.errors import Refusal
from game.rules import giants
from game.rules.battle import forecast, leaders, movement, odds
from game.rules.battle.charges import CHARGE_RANGE, cannot_charge, charge_run
from game.rules.battle.giants import bowling
from game.rules.battle.orders import Bowl, BreakThrough, Charge, Rally, TurnToFace
from game.rules.battle.pools import charge_pool
from game.rules.victory import may_break_through
from game.rules.words import percent
from game.table.formations import Block, near
from game.table.shapes import heading as ahead
from game.ui.battle.controls import TurnControls
from game.ui.battle.odds import dust_words, melee_bars, melee_words, trait_words
from game.ui.battle.steering import Reforming, Steering, ghost
from game.ui.giants import previews
from game.ui.play.presenter import Pointer, Preview
from game.ui.play.sheets import Odds
from game.ui.play.words import heading, refusal
from game.ui.table import overlays
from game.ui.table.view import View
from game.ui.widgets import GOOD, Command


class MovingControls(TurnControls):
    _steering: Steering | None = None
    _reforming: Reforming | None = None
    _lanes: previews.Lanes | None = None
    _bowling = False

    def chosen(self, id: int) -> None:
        battle = self.battle
        free = not (self.in_dust or battle.body(id).fleeing or battle.in_melee(id))
        self._steering, self._reforming = Steering(self, id) if free else None, None
        enemies = battle.fielded(1 - self.decision.side) if free and not cannot_charge(battle, id) else ()
        self._untried = deque(enemy.id for enemy in enemies)
        self._chances: dict[int, float] = {}
        self._lanes, self._bowling = None, False
        if free and battle.profile(id).giant:
            move = movement.allowance(battle, id)
            self._lanes = previews.Lanes(battle, id, move, lambda point: bowling(battle, Bowl(id, point)))
        self._exit = self.command("Break through", BreakThrough(id), pygame.K_o, "Leave by the far edge.")

    def _try_one_more_charge(self, id: int) -> None:
        """A run at each enemy is found a frame at a time, so that selecting never waits for them."""
        battle = self.battle
        while self._untried:
            enemy = self._untried.popleft()
            if near(battle.formation(id), battle.formation(enemy), CHARGE_RANGE):
                with suppress(Refusal):
                    needed = odds.needed(charge_run(battle, id, enemy).distance)
                    self._chances[enemy] = odds.reaches(charge_pool(battle, id).size, needed)
                return

    def _toggle_bowl(self) -> None:
        self._bowling, self.version = not self._bowling, self.version + 1

    def cancel(self) -> bool:
        if self.selected is not None and self._bowling:
            self._toggle_bowl()
            return True
        if self.selected is not None and self._reforming:
            self._toggle_reform(self.selected)
            return True
        return (
            bool(self.selected is not None and self._steering and self._steering.step_back())
            or super().cancel()
        )

    def instruction(self, id: int | None) -> str:
        battle = self.battle
        if id is None:
            doing = (
                "move or charge" if battle.phase == "water" else "rally" if self._fleeing() else "move again"
            )
            return f"pick a marked unit to {doing}."
        if battle.body(id).fleeing:
            return f"click {battle.name(id)} to try to rally."
        if battle.in_melee(id):
            return f"click the enemy that {battle.name(id)} should turn to face."
        if self._reforming:
            return "point the way to face, and click. Q and E change the frontage."
        if self._bowling:
            return "point the way to bowl, and click."
        options = ["click to move"]
        options += ["drag to face"] if isinstance(battle.units[id].formation, Block) else []
        options += ["click an enemy to charge"] if self._chances else []
        options += ["click followers to lead them"] if self._may_lead(id) else []
        options += ["B bowls"] if self._lanes and self._lanes.possible else []
        return f"{'; '.join(options)}."

    def _may_lead(self, id: int) -> bool:
        return self.battle.profile(id).personality and not self.battle.profile(id).giant

    def _fleeing(self) -> list[int]:
        return [id for id in self.ready if self.battle.units[id].fleeing]

    def first_choice(self) -> int | None:
        return next(iter(self._fleeing()), super().first_choice())

    def _toggle_reform(self, id: int) -> None:
        self._reforming = None if self._reforming else Reforming(self, id, movement.reformed)
        self.version += 1

    def unit_commands(self, id: int) -> list[Command]:
        battle, unit = self.battle, self.battle.units[id]
        if unit.fleeing:
            return [self.command("Rally", Rally(id), pygame.K_r, note=percent(forecast.rally(battle, id)))]
        commands = self._reforming.commands() if self._reforming else []
        if self._steering and isinstance(unit.formation, Block):
            tip = "Turn about the centre and change the frontage, in place of a move."
            commands.append(
                Command("Reform", partial(self._toggle_reform, id), pygame.K_r, tip, bool(self._reforming))
            )
        if self._steering and isinstance(unit.formation, Block) and not self._reforming:
            tip = "The next click fixes one leg of the move, as a click with Shift does."
            commands.append(
                Command("Add a leg", self._steering.toggle_adding, None, tip, self._steering.adding)
            )
        if self._lanes:
            commands.append(self._lanes.command(self._toggle_bowl, self._bowling))
        if self._steering and unit.leader is not None and not self._reforming:
            tip = f"Move {battle.name(unit.leader)} out of the unit, as a move of its own."
            commands.append(Command("Leader leaves", partial(self.select, unit.leader), pygame.K_l, tip))
        if self._steering and may_break_through(battle.setup.goals, unit.side) and not self._reforming:
            commands.append(self._exit)
        return commands

    def aim(self, id: int, pointer: Pointer) -> Preview | None:
        battle, at = self.battle, pointer.unit
        if battle.units[id].fleeing:
            words = heading(f"Rally: {percent(forecast.rally(battle, id))}")
            return Preview(self.giving(Rally(id)), words) if at == id else None
        if self._reforming:
            return self._reforming.preview(pointer)
        if self._bowling:
            return self._bowl(id, pointer.point)
        if at is not None and self.is_enemy(at):
            return self._charge(id, at) if self._steering else self._turn(id, at)
        if at is not None and at != battle.body(id).id:
            return self._join(id, at) if self._steering and self._may_lead(id) else None
        if self._steering and at == id and pointer.dragged_to is None and not self._steering.begun:
            return Preview(turns=isinstance(battle.formation(id), Block))
        return self._steering.preview(pointer) if self._steering else None

    def _bowl(self, id: int, point: complex) -> Preview:
        battle = self.battle
        order = Bowl(id, previews.aimed_within(battle, id, point, movement.allowance(battle, id)))
        if reason := self.decision.refusal(order):
            return Preview(words=[*heading("Bowl"), *refusal(reason)])
        plan = bowling(battle, order)
        there = ghost(battle, id, self.liveries, plan.route.formation)
        preview = previews.bowl_preview(
            battle, id, plan, movement.allowance(battle, id), forecast.dust_losses(battle, plan.downed), there
        )
        preview.click = self.giving(order)
        return preview

    def _charge(self, id: int, target: int) -> Preview:
        battle, order = self.battle, Charge(id, target)
        if reason := self.decision.refusal(order):
            return Preview(words=[*heading(battle.name(target)), *refusal(reason)])
        run, pool, needed, reaches, fight = forecast.charge(battle, id, target)
        words = [
            *heading(f"Charge {battle.name(target)}"),
            (f'{percent(reaches)} to reach {needed}" on {pool}', PAPER),
            *trait_words("You", pool),
        ]
        words += melee_words(fight) if fight else [("They are fleeing, and would be cut down.", GOOD)]
        title, note = f"Charge {percent(reaches)}", "A fleeing unit that is charged is destroyed."
        panel = Odds(title, "if it reaches", melee_bars(battle, fight) if fight else (), note)
        draw_ghost = ghost(battle, id, self.liveries, run.formation)
        if trampled := giants.trampled(battle, id, run.formation):
            words.append((f"First it tramples {len(trampled)}, which these odds leave out.", GOOD))

        def draw(view: View) -> None:
            start, end = run.point(0.2), run.point(run.length - 0.1)
            draw_ghost(view)
            previews.mark_models(view, battle, self.decision.side, trampled)
            if run.length > 0.5:
                overlays.arrow(view, start, end)
            aside = ahead(run.approach[-1].facing + 90)
            aside *= (1 if aside.real < 0 else -1) * (run.formation.bounds.radius + view.inches(26))
            overlays.badge(view, (start + end) / 2 + aside, percent(reaches), "charge")

        outcome = forecast.after_charge(battle, id, run)
        preview = Preview(
            self.giving(order), words + dust_words(battle, target), draw, panel, outcome=outcome
        )
        return self.shadowed(preview, outcome, target)

    def _turn(self, id: int, target: int) -> Preview:
        order = TurnToFace(id, target)
        if reason := self.decision.refusal(order):
            return Preview(words=refusal(reason))
        draw = ghost(self.battle, id, self.liveries, movement.turned_to_face(self.battle, order))
        return Preview(self.giving(order), heading(f"Turn to face {self.battle.name(target)}"), draw)

    def _join(self, id: int, host: int) -> Preview | None:
        """Followers that cannot be joined can still be selected."""
        battle = self.battle
        if battle.profile(host).personality:
            return None
        try:
            order = leaders.join_order(battle, id, host)
        except Refusal as reason:
            select = partial(self.select, host) if host in self.ready else None
            return Preview(select, [*heading(battle.name(host)), *refusal(reason)])
        route = movement.walker(battle, id).follow(order.path)
        draw = partial(
            overlays.tape,
            formation=route.formation,
            track=route.track,
            colour=self.liveries[self.decision.side].faction.dark,
        )
        words = [
            *heading(f"Lead {battle.name(host)}"),
            ("They will act and bow together, starting now.", PAPER),
        ]
        return Preview(self.giving(order), words, draw)

    def draw_under(self, view: View) -> None:
        if self.selected is not None and self._steering and not (self._reforming or self._bowling):
            self._steering.draw(view)

    def draw_over(self, view: View, pointing: bool) -> None:
        """On each enemy that can be charged, the chance of reaching it."""
        if self.selected is not None:
            self._try_one_more_charge(self.selected)
        if self.selected is not None and self._lanes and self._bowling:
            self._lanes.draw(view)
        elif self.selected is not None and not (pointing or self._reforming):
            chances = [
                (self.battle.formation(enemy), percent(chance)) for enemy, chance in self._chances.items()
            ]
            overlays.chances_on(view, chances, self.battle.spot(self.selected))
