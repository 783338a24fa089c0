"""Controls for the questions that Battle asks in the middle of an action."""

from collections.abc import Sequence

import pygame

from game.art.livery import Livery
from game.engine.requests import Pass
from game.rules.battle import forecast, movement
from game.rules.battle.honour import ChooseFacing
from game.rules.battle.iaijutsu import AnswerChallenge, FocusOrStrike
from game.rules.battle.melee import ChooseTarget
from game.rules.battle.orders import Accept, Attack, Focus, Refuse, Strike
from game.rules.battle.spell_effects import ForwardMove
from game.rules.words import percent
from game.ui.battle.casting import duel_odds
from game.ui.battle.controls import BattleControls
from game.ui.battle.odds import melee_bars, melee_words
from game.ui.battle.steering import Reforming, Steering
from game.ui.play.presenter import Desk, Pointer, Preview
from game.ui.play.sheets import Odds
from game.ui.play.words import heading, refusal
from game.ui.table import overlays
from game.ui.table.view import View
from game.ui.widgets import Command


class _AboutOneUnit(BattleControls):
    def __init__(
        self,
        decision: ChooseTarget | ChooseFacing | ForwardMove | AnswerChallenge,
        desk: Desk,
        liveries: Sequence[Livery],
    ) -> None:
        super().__init__(decision, decision.battle, desk, liveries)
        self.selected = self.id = decision.unit
        self.name = self.battle.name(self.id)

    def focus(self) -> Sequence[complex]:
        return self.battle.formation(self.id).places


class TargetControls(_AboutOneUnit):
    def prompt(self) -> str:
        return f"click the enemy that {self.name} will strike."

    def bar(self) -> list[Command]:
        fights = [
            forecast.melee(self.battle, self.id, enemy) for enemy in self.battle.table.touching(self.id)
        ]
        best = max(fights, key=lambda fight: fight.enemy.breaks + fight.enemy.destroyed).enemy.unit
        tip = f"Strike {self.battle.name(best)}, the likeliest to break or fall."
        return [Command("The weakest", self.giving(Attack(self.id, best)), pygame.K_SPACE, tip)]

    def preview(self, pointer: Pointer) -> Preview:
        if pointer.unit is None or not self.is_enemy(pointer.unit):
            return self.named(pointer)
        order = Attack(self.id, pointer.unit)
        if reason := self.decision.refusal(order):
            return Preview(words=refusal(reason))
        fight = forecast.melee(self.battle, self.id, order.target)
        words = heading(f"Strike {self.battle.name(order.target)}") + melee_words(fight)
        return Preview(self.giving(order), words, odds=Odds("Melee", "", melee_bars(self.battle, fight)))

    def draw_under(self, view: View) -> None:
        for enemy in self.battle.table.touching(self.id):
            overlays.outline(view, self.battle.formation(enemy), overlays.DANGER, 3, 0.2)


class FacingControls(_AboutOneUnit):
    def __init__(self, decision: ChooseFacing, desk: Desk, liveries: Sequence[Livery]) -> None:
        super().__init__(decision, desk, liveries)
        self._reforming = Reforming(self, self.id, movement.regrouped)

    def prompt(self) -> str:
        return f"point the way that {self.name} will face, and click."

    def bar(self) -> list[Command]:
        return [Command("Stay as it is", self.giving(Pass()), pygame.K_SPACE)]

    def commands(self) -> list[Command]:
        return self._reforming.commands()

    def preview(self, pointer: Pointer) -> Preview:
        return self._reforming.preview(pointer)


class ForwardMoveControls(_AboutOneUnit):
    def __init__(self, decision: ForwardMove, desk: Desk, liveries: Sequence[Livery]) -> None:
        super().__init__(decision, desk, liveries)
        self._steering = Steering(self, self.id, backward=False)

    def prompt(self) -> str:
        return f"the spell carries {self.name} forward. Click to move."

    def bar(self) -> list[Command]:
        return [Command("Stay", self.giving(Pass()), pygame.K_SPACE)]

    def cancel(self) -> bool:
        return self._steering.step_back()

    def preview(self, pointer: Pointer) -> Preview:
        return self._steering.preview(pointer)

    def draw_under(self, view: View) -> None:
        self._steering.draw(view)


class ChallengeControls(_AboutOneUnit):
    def __init__(self, decision: AnswerChallenge, desk: Desk, liveries: Sequence[Livery]) -> None:
        super().__init__(decision, desk, liveries)
        self.odds = duel_odds(self.battle, self.id, decision.challenger)[1]

    def prompt(self) -> str:
        return f"{self.name} is challenged to a duel."

    def bar(self) -> list[Command]:
        leading = self.battle.units[self.id].host is not None
        shame = (
            "go to the rear rank, lending neither sword nor Honour"
            if leading
            else "roll no dice in the next melee"
        )
        return [
            Command(
                "Accept",
                self.giving(Accept()),
                pygame.K_y,
                "The winner gains 1 Honour, and steadies its side.",
                True,
            ),
            Command("Refuse", self.giving(Refuse()), pygame.K_n, f"{self.name} would {shame}."),
        ]


class FocusControls(BattleControls):
    """`chances` holds the forecast for a Strike, under None, and for a Focus on each die."""

    def __init__(self, decision: FocusOrStrike, desk: Desk, liveries: Sequence[Livery]) -> None:
        super().__init__(decision, decision.battle, desk, liveries)
        self.own = decision.own
        self.other = decision.other
        self.last = decision.last
        self.selected = decision.own.unit
        dice = range(len(self.own.dice.faces))
        self.chances = {
            die: forecast.duel(self.battle, self.own.dice, self.other.dice, die) for die in (None, *dice)
        }
        self.best = max(dice, key=lambda die: self.chances[die].wins - self.chances[die].loses)

    def prompt(self) -> str:
        lead = (
            "they have Struck. Click a die for one last Focus"
            if self.last
            else "click one of your dice to Focus on it"
        )
        return f"{lead}, or Strike."

    def outlook(self, die: int | None) -> str:
        wins, loses, slays, dies = map(percent, self.chances[die])
        return f"Win {wins}, lose {loses}. Slay {slays}, be slain {dies}. That is if no other die changes."

    def bar(self) -> list[Command]:
        face = self.own.dice.faces[self.best]
        return [
            Command("Strike", self.giving(Strike()), pygame.K_SPACE, f"Strike\n{self.outlook(None)}"),
            Command(
                "Focus",
                self.giving(Focus(self.best)),
                pygame.K_RETURN,
                f"Focus: reroll the {face}\n{self.outlook(self.best)}",
            ),
        ]

    def focus(self) -> Sequence[complex]:
        return self.battle.formation(self.own.unit).places
