"""Controls for deployment."""

from collections.abc import Sequence
from functools import partial

from game.art.livery import Livery
from game.art.palette import MUTED
from game.engine.requests import Order
from game.rules.horde.deployment import Deployment
from game.rules.horde.orders import Deploy
from game.ui.horde.troops import troop
from game.ui.play.deploying import Zones, deploy_the_rest, nearest_place
from game.ui.play.presenter import Controls, Desk, Pointer, Preview
from game.ui.play.words import heading, refusal
from game.ui.table import overlays
from game.ui.table.view import View
from game.ui.widgets import Command


class DeployingControls(Controls):
    def __init__(self, decision: Deployment, desk: Desk, liveries: Sequence[Livery]) -> None:
        self.decision, self.horde, self.desk, self.liveries = decision, decision.horde, desk, liveries
        self.ready, self._zones = decision.units, Zones(self.horde.ground, decision.side, liveries)
        self.select(self.ready[0])

    def giving(self, order: Order) -> partial[None]:
        return partial(self.desk.give, order, True)

    def select(self, id: int) -> None:
        if id in self.ready:
            self.selected = self._id = id
            self.version += 1

    def prompt(self) -> str:
        return f"click in your zone to place {self.horde.name(self._id)}."

    def bar(self) -> list[Command]:
        return [deploy_the_rest(self.desk)]

    def preview(self, pointer: Pointer) -> Preview:
        decision, words = self.decision, heading(self.horde.name(self._id))
        order, reason = nearest_place(decision, decision.spots, partial(Deploy, self._id), pointer.point)
        if order is None:
            return Preview(words=refusal(reason))
        shown = troop(self.horde, self._id, self.liveries, decision.formation(order))
        words += [(f"The nearest free place. {reason}", MUTED)] if reason else []
        return Preview(self.giving(order), words, partial(overlays.ghost, troop=shown))

    def draw_under(self, view: View) -> None:
        self._zones.draw(view)
