"""Controls for Air."""

from game.art.palette import INK, PAPER
from game.rules.battle import forecast, odds, shooting
from game.rules.battle.orders import Shoot
from game.rules.distributions import at_least
from game.ui.battle.controls import TurnControls
from game.ui.battle.odds import bars, dust_words, fate, heading, refusal
from game.ui.battle.trays import source
from game.ui.play.presenter import Pointer, Preview
from game.ui.play.sheets import Odds
from game.ui.table import overlays
from game.ui.table.view import View
from game.ui.widgets import GOOD, percent


class ShootingControls(TurnControls):
    def chosen(self, id: int) -> None:
        shots = {
            target: forecast.volley(self.battle, id, target) for target in shooting.targets(self.battle, id)
        }
        self._shots = {target: shot for target, shot in shots.items() if shot}

    def instruction(self, id: int | None) -> str:
        if id is None:
            return "pick a marked unit to shoot with, or pass."
        return f"click a target for {self.battle.name(id)}, or pass to keep its move."

    def aim(self, id: int, pointer: Pointer) -> Preview | None:
        battle, target = self.battle, pointer.unit
        if target is None or not self.is_enemy(target):
            return None
        if target not in self._shots:
            reason = self.decision.refusal(Shoot(id, target))
            return Preview(words=[*heading(battle.name(target)), *refusal(reason)])
        pool, inches, harm = self._shots[target]
        chance = percent(at_least(harm.casualties, 1))
        words = [
            *heading(f"Shoot {battle.name(target)}"),
            (f"{pool} to make {odds.needed(inches)}: {chance} to cause a loss", PAPER),
        ]
        words += [(fate(harm, "They"), GOOD), *dust_words(battle, target)]
        note = ", ".join(source(modifier).partition(" (")[0] for modifier in pool.modifiers)
        panel = Odds("Shooting", f'{inches:.1f}"', (bars(battle, harm, "Their losses"),), note)

        def draw(view: View) -> None:
            line = battle.formation(id).anchor, battle.spot(target)
            view.line(line, INK, 4)
            view.dashes(line, overlays.SELECTED, 2)

        return Preview(self.giving(Shoot(id, target)), words, draw, panel)

    def draw_over(self, view: View, pointing: bool) -> None:
        """On each target, the chance of causing a loss."""
        if self.selected is not None and not self.in_dust:
            chances = [
                (self.battle.formation(target), percent(at_least(shot.harm.casualties, 1)))
                for target, shot in self._shots.items()
            ]
            overlays.chances_on(view, chances, self.battle.spot(self.selected))
