"""Controls for the cards: stacking a pile, saying who begins, playing or holding, and tactical cards."""

from collections.abc import Sequence
from functools import partial

import pygame

from game.ai.skirmish import advice
from game.art.livery import Livery
from game.art.palette import PALE_GOLD
from game.engine.requests import Order, Pass
from game.rules.skirmish import odds, powers
from game.rules.skirmish.orders import Begin, Hold, Play, Stack, Use
from game.rules.skirmish.piles import Stacking, may_hold
from game.rules.skirmish.questions import Choice
from game.rules.skirmish.tactics import Reaction, tactics_trial
from game.rules.skirmish.vocabulary import Trigger
from game.rules.words import percent
from game.ui.play.presenter import Desk, Pointer, Preview
from game.ui.play.words import heading
from game.ui.skirmish import feats
from game.ui.skirmish.aiming import sight_line
from game.ui.skirmish.controls import SkirmishControls
from game.ui.skirmish.profile_card import power_tip
from game.ui.skirmish.seats import Seats
from game.ui.skirmish.shelf import Touch
from game.ui.table import overlays
from game.ui.table.view import View
from game.ui.widgets import BAD, Command

DOING: dict[Trigger, str] = {
    "assault": "closes on {victim}",
    "shot": "shoots at {victim}",
    "casting": "casts {power}",
    "challenge": "challenges {victim}",
    "declining": "declines",
    "tactic": "plays {power}",
    "initiative": "wins the initiative",
    "killing": "has killed",
}


class _Secret(SkirmishControls):
    """A choice that begins behind the curtain, when two share the screen.

    The curtain has a key of its own, so that pressing Enter twice cannot lift the other player's.
    """

    def bar(self) -> list[Command]:
        ready = Command("I am ready", self.lift_curtain, pygame.K_h, chosen=True)
        return [ready] if self.curtained else self.choices()

    def choices(self) -> list[Command]:
        return []


class StackingControls(_Secret):
    def __init__(self, decision: Stacking, desk: Desk, liveries: Sequence[Livery], seats: Seats) -> None:
        super().__init__(decision, desk, liveries, seats)
        self.curtained, self._suggested = seats.shared, advice.suggested_pile(decision.as_seen()).cards
        self._picked: list[int] = []

    @property
    def _pile(self) -> tuple[int, ...]:
        return tuple(dict.fromkeys((*self._picked, *self._suggested)))

    def _pick(self, card: int) -> None:
        """Picking a card again lets it go back."""
        self._picked = [other for other in self._picked if other != card] + [card] * (
            card not in self._picked
        )
        self.version += 1

    def select(self, id: int) -> None:
        if self.game.present(id) and not self.curtained:
            self._pick(self.game.units[id].card)

    @property
    def can_cancel(self) -> bool:
        return bool(self._picked)

    def cancel(self) -> bool:
        had, self._picked, self.version = bool(self._picked), [], self.version + 1
        return had

    def prompt(self) -> str:
        return (
            "your pile is secret."
            if self.curtained
            else "keep this pile, or click cards in the order that they should act."
        )

    def choices(self) -> list[Command]:
        keep = Command(
            "Keep this pile",
            self.giving(Stack(self._pile)),
            pygame.K_RETURN,
            "The top card is on the left.",
            True,
        )
        return [keep, self.seats.stance_command(self.side, self.desk)]

    def commands(self) -> list[Command]:
        holds_cards = any(model.tactics for model in self.game.fielded(self.side))
        secret = self.seats.shared and holds_cards and not self.curtained
        return [self.seats.bluff_command(self.side)] * secret

    def touch(self) -> Touch:
        picks = {card: partial(self._pick, card) for card in self._pile}
        return Touch(picks, lit=tuple(self._picked), pile=self._pile)

    def preview(self, pointer: Pointer) -> Preview:
        preview = super().preview(pointer)
        if pointer.unit is not None and not self.is_enemy(pointer.unit):
            preview.click = partial(self.select, pointer.unit)
        return preview

    def draw_over(self, view: View, pointing: bool) -> None:
        for place, card in enumerate(() if self.curtained else self._pile, 1):
            top = min(map(self.game.formation, self.game.on_card(card)), key=lambda each: each.anchor.imag)
            view.label(str(place), top.anchor - 1j * (top.radius + view.inches(13)), PALE_GOLD, 14)


class BeginControls(SkirmishControls):
    def prompt(self) -> str:
        return "you have the initiative. Who plays the first card?"

    def bar(self) -> list[Command]:
        return [
            Command("We begin", self.giving(Begin(self.side)), pygame.K_RETURN, chosen=True),
            Command(
                "They begin", self.giving(Begin(1 - self.side)), pygame.K_n, "Make the enemy commit first."
            ),
        ]


class CardControls(SkirmishControls):
    def __init__(self, decision: Choice, desk: Desk, liveries: Sequence[Livery], seats: Seats) -> None:
        super().__init__(decision, desk, liveries, seats)
        self._options, self._pile = decision.options, self.game.piles[self.side]
        self._with = () if self._pile.cards else self._pile.held
        self.changed()

    @property
    def _playing(self) -> tuple[int, ...]:
        return *self._pile.cards[:1], *self._with

    def changed(self) -> None:
        super().changed()
        cards = self._playing if self.seats.sees(self.side) else ()
        self.ready = [id for card in cards for id in self.game.on_card(card)]

    def _add(self, card: int) -> None:
        self._with = tuple(each for each in self._pile.held if (each in self._with) != (each == card))
        self.changed()

    def _name(self, card: int) -> str:
        return self.game.setup.musters[card].name

    def prompt(self) -> str:
        seen = self.seats.sees(self.side)
        cards = " and ".join(map(self._name, self._playing)) if seen else "your next card"
        return f"play {cards}{', or hold it' * (Hold() in self._options)}."

    def _command(self, label: str, order: Order, key: int, tip: str) -> Command:
        return Command(label, self.giving(order) if order in self._options else None, key, tip)

    def bar(self) -> list[Command]:
        most = may_hold(self.game, self.side)
        holding = f"Keep the top card in reserve, to play with a later one. You may hold {most}."
        return [
            Command("Play", self.giving(Play(self._with)), pygame.K_SPACE, "Activate its models.", True),
            self._command("Hold", Hold(), pygame.K_r, holding),
            self._command("Pass", Pass(), pygame.K_p, "The shorter pile has as many passes as it is short."),
        ]

    def commands(self) -> list[Command]:
        seen, tip = self.seats.sees(self.side), "Play this card from your reserve as well."
        return [
            *(
                Command(
                    f"With {self._name(card) if seen else f'held card {n}'}",
                    partial(self._add, card),
                    pygame.K_0 + n,
                    tip,
                    card in self._with,
                )
                for n, card in enumerate(self._pile.held if self._pile.cards else (), 1)
            ),
            *self.look(),
        ]

    def touch(self) -> Touch:
        play = dict.fromkeys(self._playing, self.giving(Play(self._with)))
        adding = {card: partial(self._add, card) for card in self._pile.held if self._pile.cards}
        return Touch({**play, **adding}, lit=self._playing)

    def select(self, id: int) -> None:
        if id in self.ready:
            self.giving(Play(self._with))()

    def preview(self, pointer: Pointer) -> Preview:
        if pointer.unit not in self.ready:
            return super().preview(pointer)
        return Preview(
            self.giving(Play(self._with)), heading(f"Play {' and '.join(map(self._name, self._playing))}")
        )


class TacticControls(_Secret):
    """Laying a terrain card, or reacting. Which cards fit is shown only while they are face up."""

    def __init__(self, decision: Choice, desk: Desk, liveries: Sequence[Livery], seats: Seats) -> None:
        super().__init__(decision, desk, liveries, seats)
        self._reaction = decision if isinstance(decision, Reaction) else None
        self._uses = [order for order in decision.options if isinstance(order, Use)]
        self.curtained = seats.shared and not self._reaction

    def prompt(self) -> str:
        if (reaction := self._reaction) is None:
            return "your terrain card is secret." if self.curtained else "lay a terrain card, or pass."
        victim = "" if reaction.victim is None else self.game.name(reaction.victim)
        doing = DOING[reaction.trigger].format(
            victim=victim, power=reaction.power.name if reaction.power else ""
        )
        return f"{self.game.name(reaction.culprit)} {doing}. React?"

    def _keep_quiet(self) -> None:
        self.seats.quiet[self.side] = self.game.round
        self.giving(Pass())()

    def choices(self) -> list[Command]:
        quiet = Command(
            "Not this round", self._keep_quiet, pygame.K_RETURN, "Pass every reaction until the next round."
        )
        return [Command("Pass", self.giving(Pass()), pygame.K_SPACE), *[quiet] * bool(self._reaction)]

    def commands(self) -> list[Command]:
        cards = map(self._command, self._uses * self.seats.sees(self.side), range(pygame.K_1, pygame.K_9 + 1))
        return [*cards, *(self.look() if self._reaction else [])]

    def _command(self, order: Use, key: int) -> Command:
        game, card, note = self.game, self.game.power(order.power), " "
        tip = power_tip(card)
        if reaction := self._reaction:
            wasted = feats.in_vain(game, powers.aim(game, order, card, reaction.culprit, reaction.victim))
            tip += "".join(f"\n{words}" for words, _ in wasted)
            note = "in vain" if wasted else percent(odds.passes(tactics_trial(game, order.unit, card)))
        return Command(card.name, self.giving(order), key, tip, note=note)

    def touch(self) -> Touch:
        return Touch(tactics={order.power: self.giving(order) for order in self._uses})

    def focus(self) -> Sequence[complex]:
        ids = (self._reaction.culprit, self._reaction.victim) if self._reaction else ()
        return [self.game.spot(id) for id in ids if id is not None]

    def draw_over(self, view: View, pointing: bool) -> None:
        """Over the figures, or in a crowd the two could not be told from the rest."""
        if (reaction := self._reaction) is None:
            return
        overlays.outline(view, self.game.formation(reaction.culprit), BAD, 3, 0.2)
        if reaction.victim is not None:
            overlays.outline(view, self.game.formation(reaction.victim), overlays.SELECTED, 3, 0.2)
            sight_line(*self.focus())(view)
