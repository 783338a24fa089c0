"""Controls for deployment."""

from collections.abc import Sequence
from functools import partial
from itertools import islice

from game.art.livery import Livery
from game.art.palette import MUTED
from game.rules.battle.deployment import Deployment, placed
from game.rules.battle.orders import Deploy, Join
from game.rules.battle.state import drawn_up
from game.table.formations import Pose
from game.table.shapes import bearing, xy
from game.ui.battle.controls import BattleControls
from game.ui.battle.steering import Frontage, ghost, snapped
from game.ui.play.deploying import Zones, deploy_the_rest
from game.ui.play.presenter import Desk, Pointer, Preview
from game.ui.play.words import heading, refusal
from game.ui.table.view import View
from game.ui.widgets import Command

_TRIES = 120


class DeployingControls(BattleControls):
    def __init__(self, decision: Deployment, desk: Desk, liveries: Sequence[Livery]) -> None:
        super().__init__(decision, decision.battle, desk, liveries)
        self.deployment, self.ready = decision, decision.units
        self._zones = Zones(self.battle.ground, decision.side, liveries)
        self.select(min(self.ready, key=lambda id: self.battle.profile(id).personality))

    def select(self, id: int) -> None:
        if id in self.ready:
            muster = self.battle.muster(id)
            self.selected = self._id = id
            self._frontage, self.version = Frontage(self, muster.files, muster.models), self.version + 1

    def prompt(self) -> str:
        profile = self.battle.profile(self._id)
        more = (
            ", or on followers to lead them"
            if profile.personality and not profile.giant
            else "; drag to turn"
            if profile.ranked
            else ""
        )
        return f"click in your zone to place {self.battle.name(self._id)}{more}."

    def bar(self) -> list[Command]:
        return [deploy_the_rest(self.desk)]

    def commands(self) -> list[Command]:
        return self._frontage.commands() if self.battle.profile(self._id).ranked else []

    def preview(self, pointer: Pointer) -> Preview:
        battle, id, at = self.battle, self._id, pointer.unit
        if at is not None and self.is_enemy(at):
            return self.named(pointer)
        if at is not None and battle.profile(id).personality and not battle.profile(id).giant:
            reason = self.decision.refusal(Join(id, at))
            words = refusal(reason) if reason else heading(f"Lead {battle.name(at)}")
            return Preview(None if reason else self.giving(Join(id, at)), words)
        turned = pointer.dragged_to is not None and abs(pointer.dragged_to - pointer.point) > 0
        facing = (
            snapped(bearing((pointer.dragged_to or 0) - pointer.point)) if turned else self.deployment.facing
        )
        order, reason = self._nearest(pointer.point, facing)
        if order is None:
            return Preview(words=refusal(reason), turns=True)
        formation = placed(battle, id, Pose.of(complex(*order.point), facing), order.files)
        words = heading(battle.name(id)) + ([(f"The nearest free place. {reason}", MUTED)] if reason else [])
        return Preview(
            self.giving(order),
            words,
            ghost(battle, id, self.liveries, formation),
            turns=battle.profile(id).ranked,
        )

    def _nearest(self, centre: complex, facing: float) -> tuple[Deploy | None, str | None]:
        """The cursor holds the unit by its middle."""
        muster, files = self.battle.muster(self._id), self._frontage.files
        drawn = drawn_up(muster, Pose.of(0j, facing), files)
        wanted = centre - drawn.bounds.centre
        reason = self.decision.refusal(order := Deploy(self._id, xy(wanted), facing, files))
        if reason is None:
            return order, None
        in_zone = partial(self.battle.ground.in_zone, self.decision.side)
        spots = sorted(self.deployment.spots, key=lambda spot: abs(spot - wanted))[: 4 * _TRIES]
        inside = (spot for spot in spots if in_zone(drawn.bounds.moved(spot)))
        orders = (Deploy(self._id, xy(spot), facing, files) for spot in islice(inside, _TRIES))
        return next(filter(self.decision.allows, orders), None), reason

    def draw_under(self, view: View) -> None:
        self._zones.draw(view)
