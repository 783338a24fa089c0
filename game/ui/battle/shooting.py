"""Controls for Air."""

import pygame

from game.art.palette import INK, PAPER
from game.rules.battle import forecast, odds, shooting
from game.rules.battle.giants import throw_targets
from game.rules.battle.orders import Shoot, Throw
from game.rules.battle.pools import throw_pool
from game.rules.distributions import at_least
from game.rules.words import percent
from game.ui.battle.controls import TurnControls
from game.ui.battle.odds import bars, dust_words, fate, trait_words
from game.ui.battle.trays import source
from game.ui.giants.previews import THROW_TIP, throw_preview
from game.ui.play.presenter import Pointer, Preview
from game.ui.play.sheets import Odds
from game.ui.play.words import heading, refusal
from game.ui.table import overlays
from game.ui.table.view import View
from game.ui.widgets import GOOD, Command


class ShootingControls(TurnControls):
    def chosen(self, id: int) -> None:
        battle = self.battle
        targets = (target for target in shooting.targets(battle, id) if not battle.in_melee(id))
        shots = {target: forecast.volley(battle, id, target) for target in targets}
        self._shots = {target: shot for target, shot in shots.items() if shot}
        self._throws = {target: forecast.throwing(battle, id, target) for target in throw_targets(battle, id)}
        self._throwing = bool(self._throws)

    def _toggle_throw(self) -> None:
        self._throwing, self.version = not self._throwing, self.version + 1

    def unit_commands(self, id: int) -> list[Command]:
        """Only a giant with a bow as well as a body has a choice to make."""
        throw = Command("Throw", self._toggle_throw, pygame.K_q, THROW_TIP, self._throwing)
        return [throw] if self._throws and self._shots else []

    def instruction(self, id: int | None) -> str:
        if id is None:
            return "pick a marked unit to shoot with, or pass."
        if self._throwing:
            return f"click whom {self.battle.name(id)} will throw the body at, or pass to keep its move."
        return f"click a target for {self.battle.name(id)}, or pass to keep its move."

    def aim(self, id: int, pointer: Pointer) -> Preview | None:
        battle, target = self.battle, pointer.unit
        if target is None or not self.is_enemy(target):
            return None
        if self._throwing:
            return self._throw(id, target)
        if target not in self._shots:
            reason = self.decision.refusal(Shoot(id, target))
            return Preview(words=[*heading(battle.name(target)), *refusal(reason)])
        pool, inches, harm = self._shots[target]
        chance = percent(at_least(harm.casualties, 1))
        words = [
            *heading(f"Shoot {battle.name(target)}"),
            (f"{pool} to make {odds.needed(inches)}: {chance} to cause a loss", PAPER),
        ]
        words += [*trait_words("You", pool), *trait_words("They", None, harm)]
        words += [(fate(harm, "They"), GOOD), *dust_words(battle, target)]
        note = ", ".join(source(modifier).partition(" (")[0] for modifier in pool.modifiers)
        panel = Odds("Shooting", f'{inches:.1f}"', (bars(battle, harm, "Their losses"),), note)

        def draw(view: View) -> None:
            line = battle.formation(id).anchor, battle.spot(target)
            view.line(line, INK, 4)
            view.dashes(line, overlays.SELECTED, 2)

        return self.shadowed(Preview(self.giving(Shoot(id, target)), words, draw, panel), battle, target)

    def _throw(self, id: int, target: int) -> Preview:
        battle, order = self.battle, Throw(id, target)
        if reason := self.decision.refusal(order):
            return Preview(words=[*heading(battle.name(target)), *refusal(reason)])
        (chance, losses), needed = self._throws[target], odds.needed(shooting.range_to(battle, id, target))
        roll = f"{throw_pool(battle, id)} to make {needed}: {percent(chance)} to hit"
        preview = throw_preview(battle, id, target, roll, losses)
        preview.click = self.giving(order)
        return preview

    def draw_over(self, view: View, pointing: bool) -> None:
        """On each target, the chance of causing a loss."""
        if self.selected is not None and not self.in_dust:
            shots = {target: shot.harm.casualties for target, shot in self._shots.items()}
            losses = {target: throw[1] for target, throw in self._throws.items()} if self._throwing else shots
            chances = [(self.battle.formation(id), percent(at_least(lost, 1))) for id, lost in losses.items()]
            overlays.chances_on(view, chances, self.battle.spot(self.selected))
