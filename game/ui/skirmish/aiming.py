"""What one model would do to an enemy, or with a power: each as a preview with its odds."""

from collections.abc import Sequence
from typing import Literal

from game.art.palette import INK, MUTED, PAPER
from game.engine.errors import Refusal
from game.rules import giants
from game.rules.orders import UnitOrder
from game.rules.skirmish import (
    assaults,
    challenges,
    courage,
    duel_forecast,
    forecast,
    magic,
    odds,
    orders,
    powers,
    shooting,
    stats,
    traits,
    vocabulary,
)
from game.rules.skirmish.activation import Activation
from game.rules.skirmish.deeds import Aimed
from game.rules.skirmish.profiles import CM, Power
from game.rules.skirmish.readiness import why_not
from game.rules.skirmish.seeing import enemy_named
from game.rules.skirmish.state import Duellist
from game.rules.words import percent, plural
from game.table.shapes import xy
from game.table.walk_planner import WalkPlanner
from game.ui.giants import previews
from game.ui.play.presenter import Drawing, Pointer, Preview
from game.ui.play.sheets import Odds
from game.ui.play.words import Words, heading, refusal
from game.ui.skirmish import feats
from game.ui.skirmish.controls import SkirmishControls
from game.ui.skirmish.odds import bars, duel_words, dust_words, fight_words, harm_words, needs
from game.ui.skirmish.stepping import along
from game.ui.table import overlays
from game.ui.table.view import View
from game.ui.widgets import BAD, GOOD

Aim = Literal["shoot", "harass", "charge", "engage", "challenge", "throw"]


def sight_line(start: complex, end: complex) -> Drawing:
    def draw(view: View) -> None:
        view.line((start, end), INK, 4)
        view.dashes((start, end), overlays.SELECTED, 2)

    return draw


class Aiming:
    """`planner` is for twice the model's MOV."""

    def __init__(self, controls: SkirmishControls, decision: Activation, planner: WalkPlanner) -> None:
        self.controls, self.decision, self.game, self.planner = controls, decision, decision.game, planner
        self.id = planner.walker.piece.id
        self._orders: dict[tuple[Aim, int], UnitOrder | Refusal] = {}

    def order(self, aim: Aim, target: int) -> UnitOrder | Refusal:
        if (aim, target) not in self._orders:
            try:
                self.decision.check(order := self._proposed(aim, target))
                self._orders[aim, target] = order
            except Refusal as reason:
                self._orders[aim, target] = reason
        return self._orders[aim, target]

    def _proposed(self, aim: Aim, target: int) -> UnitOrder:
        id = self.id
        if aim not in ("charge", "engage"):
            simple = {"challenge": orders.Challenge, "throw": orders.Throw}.get(aim)
            return simple(id, target) if simple else orders.Shoot(id, target, aim == "harass")
        if reason := why_not(self.game, id, "engage"):
            raise Refusal(reason)
        order = self.decision.assault(self.planner, enemy_named(self.game, id, target))
        if order is None:
            reach = self.planner.allowance / CM
            raise Refusal(
                f"It is {self.game.apart(id, target):.0f} cm away, with no way to it within {reach:g}."
            )
        return orders.Engage(id, target, order.path) if aim == "engage" else order

    def first(self, aims: Sequence[Aim], target: int) -> UnitOrder | Refusal:
        """The first of these that is allowed, or else why the first is not."""
        tried = (self.order(aim, target) for aim in aims)
        return next((order for order in tried if not isinstance(order, Refusal)), self.order(aims[0], target))

    def verb(self, aims: Sequence[Aim], target: int) -> str | None:
        order = self.first(aims, target)
        return None if isinstance(order, Refusal) else type(order).__name__.lower()

    def at(self, aims: Sequence[Aim], target: int) -> Preview:
        match order := self.first(aims, target):
            case Refusal():
                return Preview(words=[*heading(self.game.name(target)), *refusal(order)])
            case orders.Charge() | orders.Engage():
                preview = self._assault(order)
            case orders.Shoot():
                preview = self._shot(order)
            case orders.Challenge():
                preview = self._challenge(target)
            case _:
                preview = self._throw(target)
        preview.click = self.controls.giving(order)
        preview.words += dust_words(self.game, target)
        if not isinstance(order, orders.Challenge) and not isinstance(
            self.order("challenge", target), Refusal
        ):
            preview.words.append(("C challenges it to a duel instead.", MUTED))
        return preview

    def _assault(self, order: orders.Charge | orders.Engage) -> Preview:
        game, id, target = self.game, self.id, order.target
        route = assaults.assault_route(game, order)
        after = forecast.after_assault(game, order, route.formation)
        words: Words = heading(f"{type(order).__name__} {game.name(target)}, {route.cost / CM:.0f} cm")
        if isinstance(order, orders.Charge):
            force = f"Force {stats.force(after, id)} against {stats.force(after, target)}"
            reels = after.units[target].now.reeling
            words.append(
                (f"{force}: -1 to its INI, AT and DF", GOOD) if reels else (f"{force}: no penalty", MUTED)
            )
            words += feats.set_off(game, id, "charging", target, "charged")
        for who, of, colour in ((id, target, BAD), (target, id, GOOD)):
            if chance := forecast.routs(game, who, of):
                words.append((f"Fear: {percent(chance)} that {game.name(who)} routs", colour))
        fight, panel = fight_words(after, id, target)
        return Preview(None, words + fight, along(self.controls, id, route), panel, outcome=after)

    def _shot(self, order: orders.Shoot) -> Preview:
        game, target, harms = self.game, order.target, forecast.shot(self.game, order)
        words = [
            *heading(f"Shoot {game.name(target)}"),
            (needs(shooting.shot_trial(game, order), "hit"), PAPER),
        ]
        panel = Odds(
            "Shot", f"{game.apart(self.id, target):.0f} cm", tuple(bars(game, harm) for harm in harms)
        )
        line = sight_line(game.spot(self.id), game.spot(target))
        words += harm_words(game, self.decision.side, harms)
        return Preview(None, words + feats.set_off(game, self.id, "hitting", target, "missed"), line, panel)

    def _challenge(self, target: int) -> Preview:
        game, id = self.game, self.id
        chances = duel_forecast.of_a_challenge(game, Duellist(id), Duellist(target), challenging=True)
        odds_words, panel = duel_words(game, chances)
        shame = " and is dishonoured" if challenges.same_class(game, id, target) else ", with no dishonour"
        way_out = (
            "It cannot decline."
            if traits.has(game, id, "compels")
            else f"If it declines, it falls back{shame}."
        )
        words = [*heading(f"Challenge {game.name(target)}"), *odds_words, (way_out, MUTED)]
        words += [
            (f"{game.name(guard)} may step in.", MUTED) for guard in challenges.yojimbo_for(game, target)
        ]
        return Preview(None, words, sight_line(game.spot(id), game.spot(target)), panel)

    def _throw(self, target: int) -> Preview:
        game, test = self.game, shooting.throw_trial(self.game, self.id)
        splashed = shooting.splashed(game, self.id, target)
        chances = (odds.passes(test) * (giants.D3 - at) / giants.D3 for at in range(len(splashed)))
        harms = [forecast.dust(game, id, chance) for (id, _), chance in zip(splashed, chances, strict=True)]
        words = [*heading(f"Throw a body at {game.name(target)}"), (needs(test, "hit"), PAPER)]
        draw = previews.throw_arc(game, self.id, game.spot(target), splashed)
        panel = Odds("Throw", "when the dust clears", tuple(bars(game, harm) for harm in harms[:2]))
        return Preview(None, words + harm_words(game, self.decision.side, harms), draw, panel)

    def bowl(self, point: complex) -> Preview:
        game, id = self.game, self.id
        order = orders.Bowl(id, previews.aimed_within(game, id, point, self.planner.allowance))
        if reason := self.decision.refusal(order):
            return Preview(words=[*heading("Bowl"), *refusal(reason)])
        plan = assaults.bowling(game, order)
        harms = [forecast.dust(game, each) for each, _ in plan.downed]
        losses = {harm.unit: harm.levels for harm in harms}
        preview = previews.bowl_preview(
            game, id, plan, self.planner.allowance, losses, self.controls.ghost(id, plan.route.formation)
        )
        preview.words[1 : 1 + len(harms)] = harm_words(game, self.decision.side, harms)
        preview.odds = Odds("Bowl", "when the dust clears", tuple(bars(game, harm) for harm in harms[:2]))
        preview.click = self.controls.giving(order)
        return preview

    def _whom(self, aimed: Aimed, chance: float) -> Words:
        game, power, words = self.game, aimed.power, Words()
        if (
            power.target != "self"
            and (aimed.target is None or power.radius)
            and vocabulary.Mist() not in power.deeds
        ):
            count = len(aimed.affected)
            words.append(
                (f"It falls on {plural(count, 'model') if count else 'nobody'}.", PAPER if count else BAD)
            )
        for fear in (deed.fear for deed in power.deeds if isinstance(deed, vocabulary.Terrify)):
            for id in aimed.affected[:4]:
                routs = chance * forecast.breaks(game, courage.terror_trial(game, id, power.name, fear))
                colour = GOOD if self.controls.is_enemy(id) else BAD
                words.append((f"Fear: {percent(routs)} that {game.name(id)} routs", colour))
        return words

    def use(self, power: Power, pointer: Pointer, mana: int) -> Preview:
        game, named = self.game, power.target in ("friend", "enemy")
        if named and pointer.unit is None:
            return Preview()
        point = xy(pointer.point) if power.target == "point" else None
        order = orders.Use(self.id, power.id, pointer.unit if named else None, point, mana)
        if reason := self.decision.refusal(order):
            return Preview(words=[*heading(power.name), *refusal(reason)])
        aimed = powers.aim(game, order, power)
        test = magic.power_trial(game, self.id, power, mana, aimed.target)
        chance, harms = forecast.power(game, aimed, mana)
        words = heading(
            power.name + (f" on {game.name(pointer.unit)}" if named and pointer.unit is not None else "")
        )
        words += [(power.text, MUTED), *([(needs(test, "work"), PAPER)] if test else [])]
        words += [(f"It spends {power.mana + mana} mana of {game.units[self.id].mana}.", PAPER)] * bool(
            power.mana
        )
        words += self._whom(aimed, chance) + feats.in_vain(game, aimed)
        line = sight_line(game.spot(self.id), aimed.point)

        def draw(view: View) -> None:
            line(view)
            if power.radius:
                view.ring(aimed.point, power.radius * CM, overlays.SELECTED, 2)
            for id in aimed.affected:
                overlays.outline(view, game.formation(id), overlays.ENCHANTED, 3, 0.2)

        panel = Odds(
            power.name,
            percent(chance),
            tuple(bars(game, harm) for harm in harms[:2]),
            "" if harms else power.text,
        )
        return Preview(
            self.controls.giving(order), words + harm_words(game, self.decision.side, harms), draw, panel
        )
