"""What one mob would do to each enemy: engage, attack, shoot, cast or throw."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from game.art.livery import Livery
from game.art.palette import INK, PAPER
from game.engine.requests import Order
from game.rules import giants
from game.rules.distributions import mean
from game.rules.horde import forecast, movement, pools
from game.rules.horde.activation import Activation
from game.rules.horde.orders import Attack, Cast, Engage, Shoot, Throw
from game.rules.horde.profiles import STICK
from game.rules.horde.proposals import Approaches
from game.rules.horde.shooting import DOWNED_A_HIT, range_to
from game.rules.horde.state import Horde
from game.rules.shattering import nearest_places
from game.rules.words import percent
from game.table.routes import Route
from game.ui.giants.previews import mark_models, throw_preview, with_shadow
from game.ui.horde import odds
from game.ui.horde.marching import moving_ghost
from game.ui.horde.sheets import SCALE
from game.ui.play.presenter import Preview
from game.ui.play.sheets import Odds
from game.ui.play.words import heading, refusal
from game.ui.table import overlays
from game.ui.table.view import View
from game.ui.widgets import GOOD

Aim = type[Engage | Attack | Shoot | Cast | Throw]
Giving = Callable[[Order], Callable[[], object]]


class Aiming:
    def __init__(self, decision: Activation, id: int, liveries: Sequence[Livery], giving: Giving) -> None:
        self.decision, self.horde, self.id, self.liveries, self.giving = (
            decision,
            decision.horde,
            id,
            liveries,
            giving,
        )
        self.approaches = Approaches(self.horde, id)
        self._forced: list[int] = []
        self._previews: dict[tuple[Aim, int], Preview] = {}

    def best(self, aims: Sequence[Aim], target: int) -> Preview:
        """The first of these that is allowed, or else why the first is not."""
        previews = (self._preview(aim, target) for aim in aims)
        return next((preview for preview in previews if preview.click), self._preview(aims[0], target))

    def label(self, aims: Sequence[Aim], target: int) -> str | None:
        """What a click would do to an enemy, and how many it would lose on average."""
        aim = next((aim for aim in aims if self._preview(aim, target).click), None)
        if aim is None or (panel := self._preview(aim, target).odds) is None:
            return None
        verb = "Forced" if target in self._forced and aim is Engage else aim.__name__
        harm = "wounds" if self.horde.profile(target).giant else "kills"
        return f"{verb}: {mean(np.array(panel.bars[0].chances)):.1f} {harm}"

    def _preview(self, aim: Aim, target: int) -> Preview:
        if (aim, target) not in self._previews:
            self._previews[aim, target] = (
                self._engage(target) if aim is Engage else self._at(aim(self.id, target))
            )
        return self._previews[aim, target]

    def _refused(self, target: int, reason: str) -> Preview:
        return Preview(words=[*heading(self.horde.name(target)), *refusal(reason)])

    def _engage(self, target: int) -> Preview:
        horde, found = self.horde, self.approaches.to(target)
        if found is None:
            away = range_to(horde, self.id, target)
            why = (
                "The leader has no clear way to it: other figures or the ground hold him up."
                if away <= movement.allowance(horde, self.id, True) + STICK
                else "Even a forced march cannot bring the leader to it."
            )
            return self._refused(target, f"It is {SCALE.words(away)} away. {why}")
        order, route = found
        self._forced += [target] * order.forced
        after = forecast.after_move(horde, order, route.formation)
        preview = self.fight(after, target, f"Engage {horde.name(target)}")
        preview.words[1:1] = odds.fatigue_words(horde, self.id, order.forced)
        preview.click, preview.outcome = self.giving(order), after
        preview.drawing = partial(self._draw_engagement, route)
        return self._shadowed(preview, after, target)

    def _draw_engagement(self, route: Route, view: View) -> None:
        moving_ghost(self.horde, self.id, self.liveries, route)(view)
        mark_models(
            view, self.horde, self.decision.side, giants.trampled(self.horde, self.id, route.formation)
        )

    def fight(self, horde: Horde, target: int, title: str, fresh: bool = True) -> Preview:
        """The odds of an attack in a game as it will stand, with no click yet."""
        if not horde.present(self.id):
            return Preview(words=[*heading(title), *refusal("Exhaustion would finish it before it struck.")])
        fight = (forecast.fight if fresh else forecast.attack)(horde, self.id, target)
        words, panel = odds.fight_words(horde, fight)
        return Preview(words=heading(title) + words, odds=panel)

    def _shadowed(self, preview: Preview, horde: Horde, target: int) -> Preview:
        """If a giant on either side could be slain by it, on whom that might fall."""
        for id, losses in zip((target, self.id), preview.odds.bars if preview.odds else (), strict=False):
            if horde.profile(id).giant and horde.present(id) and losses.verdict:
                preview = with_shadow(preview, horde, id, self.decision.side)
        return preview

    def _at(self, order: Engage | Attack | Shoot | Cast | Throw) -> Preview:
        horde, id, target = self.horde, self.id, order.target
        if reason := self.decision.refusal(order):
            return self._refused(target, reason)
        if isinstance(order, Throw):
            roll = f"{percent(pools.throw_pool(horde, id).chance)} to hit, on {pools.throw_pool(horde, id)}"
            preview = throw_preview(horde, id, target, roll, forecast.throwing(horde, id, target).losses)
        elif isinstance(order, Attack):
            preview = self.fight(horde, target, f"Attack {horde.name(target)}", fresh=False)
        else:
            preview = self._from_afar(target, isinstance(order, Cast))
        preview.click = self.giving(order)
        return self._shadowed(preview, horde, target)

    def _from_afar(self, target: int, casting: bool) -> Preview:
        horde, id = self.horde, self.id
        harm, start = (
            (forecast.casting if casting else forecast.volley)(horde, id, target),
            horde.formation(id).anchor,
        )
        if casting:
            title, dice = (
                "Cast at",
                [odds.rolls("You", pools.cast_pool(horde, id)), f"Each hit downs {DOWNED_A_HIT}"],
            )
        else:
            own, theirs = (
                pools.shoot_pool(horde, id, target),
                pools.defence_pool(horde, target, id, melee=False),
            )
            title, dice = "Shoot", [odds.rolls("You", own), odds.rolls("They", theirs)]
        words = [*heading(f"{title} {horde.name(target)}"), *((line, PAPER) for line in dice)]
        words += [(odds.fate(horde, harm, "They"), GOOD), *odds.dust_words(horde, target)]
        line = start, min(horde.formation(target).places, key=lambda place: abs(place - start))
        nearest = nearest_places(horde, target, start, DOWNED_A_HIT * casting)

        def draw(view: View) -> None:
            view.line(line, INK, 4)
            view.dashes(line, overlays.SELECTED, 2)
            mark_models(view, horde, self.decision.side, ((target, place) for place in nearest))

        away = SCALE.words(range_to(horde, id, target))
        return Preview(
            None,
            words,
            draw,
            Odds("Casting" if casting else "Shooting", away, (odds.bars(horde, harm, "Their"),)),
        )
