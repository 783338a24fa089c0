"""Controls for deployment."""

from collections.abc import Sequence
from functools import partial

from game.art.livery import Livery
from game.art.palette import MUTED
from game.rules.skirmish.deployment import SCOUTS_KEEP_OFF, Deployment, members, scouting
from game.rules.skirmish.orders import Deploy
from game.rules.skirmish.profiles import CM
from game.table.formations import Loose
from game.ui.play.deploying import Zones, deploy_the_rest, nearest_place
from game.ui.play.presenter import Desk, Pointer, Preview
from game.ui.play.words import heading, refusal
from game.ui.skirmish.controls import SkirmishControls
from game.ui.skirmish.seats import Seats
from game.ui.table import overlays
from game.ui.table.view import View
from game.ui.widgets import Command


class DeployingControls(SkirmishControls):
    def __init__(self, decision: Deployment, desk: Desk, liveries: Sequence[Livery], seats: Seats) -> None:
        super().__init__(decision, desk, liveries, seats)
        self.deployment, self._zones = decision, Zones(self.game.ground, self.side, liveries)
        self.ready = [id for card in decision.cards for id in members(self.game, card)]
        self.select(self.ready[0])

    def select(self, id: int) -> None:
        if id in self.ready:
            self.selected, self._card, self.version = id, self.game.units[id].card, self.version + 1

    def prompt(self) -> str:
        where = (
            f"anywhere {SCOUTS_KEEP_OFF} cm from the enemy"
            if scouting(self.game, self._card)
            else "in your zone"
        )
        return f"click {where} to place {self.game.setup.musters[self._card].name}."

    def bar(self) -> list[Command]:
        return [deploy_the_rest(self.desk)]

    def preview(self, pointer: Pointer) -> Preview:
        order, reason = nearest_place(
            self.deployment, self.deployment.spots, partial(Deploy, self._card), pointer.point
        )
        if order is None:
            return Preview(words=refusal(reason))
        group = self.deployment.group(order)
        places = (Loose.of([place], group.facing, group.radius) for place in group.places)
        ghosts = list(map(self.ghost, members(self.game, self._card), places))

        def draw(view: View) -> None:
            for ghost in ghosts:
                ghost(view)

        words = heading(self.game.setup.musters[self._card].name)
        return Preview(
            self.giving(order), words + [(f"The nearest free place. {reason}", MUTED)] * bool(reason), draw
        )

    def draw_under(self, view: View) -> None:
        self._zones.draw(view)
        for enemy in self.game.fielded(1 - self.side) if scouting(self.game, self._card) else ():
            overlays.range_ring(view, self.game.spot(enemy.id), SCOUTS_KEEP_OFF * CM + 1)
