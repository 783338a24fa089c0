"""A clan's own turn: choosing chits, and then mustering, marching or aiming an attack."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import pygame

from game.art.palette import MUTED, PAPER
from game.engine.requests import Pass
from game.rules.campaign import field as fields
from game.rules.campaign import marching
from game.rules.campaign.orders import Attack, March
from game.rules.campaign.state import Chit
from game.rules.campaign.turns import Turn
from game.rules.campaign.wording import party
from game.rules.words import percent
from game.ui.campaign.controls import CHOSEN, OPEN, TARGET, Controls, Mark, Pointer, Preview, described
from game.ui.campaign.faces import Forecast, forecast_of
from game.ui.campaign.mustering import open_shops
from game.ui.campaign.second_thoughts import second_thoughts
from game.ui.campaign.words import about_to_win
from game.ui.play.presenter import Desk
from game.ui.play.words import Words, heading, refusal
from game.ui.widgets import Command


@dataclass
class Grip:
    """What the player had hold of at the last order, which is kept for the next."""

    chits: tuple[int, ...] = ()
    yard: int | None = None


class TurnControls(Controls):
    def __init__(self, turn: Turn, desk: Desk, grip: Grip) -> None:
        super().__init__(turn.war, desk)
        war, self.turn, self.grip = turn.war, turn, grip
        self._shops = open_shops(turn, desk)
        self._aim: Attack | None = None
        self._adding = False
        self._routes = {chit.id: marching.routes(war, chit) for chit in war.army(turn.side)}
        self._assaults = {attack.province: attack.chits for attack in turn.attacks()}
        self._armed = {id for ids in self._assaults.values() for id in ids}
        self._able = self._armed | {id for id, routes in self._routes.items() if routes}
        self._open_shop(grip.yard if grip.yard in self._shops else next(iter(self._shops), None))
        self._choose([id for id in grip.chits if id in self._able])

    def _open_shop(self, province: int | None) -> None:
        if province in self._shops:
            self.grip.yard, self.shop = province, self._shops[province]

    def _choose(self, ids: Sequence[int]) -> None:
        self.chosen = self.grip.chits = tuple(ids)
        self._aim = self.forecast = None
        self._adding &= bool(ids)

    def _take_aim(self, attack: Attack) -> None:
        self.chosen, self._aim, self.forecast = attack.chits, attack, forecast_of(self.war, attack)

    def _chits(self, ids: Sequence[int]) -> list[Chit]:
        return [self.war.chits[id] for id in ids]

    def prompt(self) -> str:
        war = self.war
        if self._aim:
            return "click the target again to roll, or your own chits to add or drop them."
        if self.chosen:
            return f"{party(war, self._chits(self.chosen))} chosen. Click a marked province."
        if war.phase == "opening":
            return "choose a province, and buy your first chits from the tray. Koku left over are lost."
        if self.shop:
            buying = any(ware.command.action for ware in self.shop.musters)
            deed = (
                f"muster in {self.shop.title}"
                if buying
                else f"{self.shop.title} is full, but you can promote"
            )
            return (
                f"{deed} from the tray"
                + ", or click another marked town or castle" * (len(self._shops) > 1)
                + "."
            )
        if warning := about_to_win(war):
            return warning
        if not self._able:
            return "your chits have done all that they can."
        return (
            "click a chit, or a province for its whole stack"
            + ", or an enemy to attack it" * bool(self._armed)
            + "."
        )

    def bar(self) -> list[Command]:
        tip = "Clicks add chits from other provinces, as they do with Shift."
        add = Command(
            "Add chits", partial(setattr, self, "_adding", not self._adding), None, tip, self._adding
        )
        let_go = Command("Let go", self.cancel)
        return self._orders() + ([let_go] if self._aim else [add, let_go] if self.chosen else [])

    def _orders(self) -> list[Command]:
        if attack := self._aim:
            ashore = fields.ashore(self.war, self._chits(attack.chits)) or self._chits(attack.chits)
            roll = Command("Roll", partial(self.desk.give, attack), pygame.K_SPACE, chosen=True)
            return [roll, *self.field_commands(self.turn.side, attack.province, ashore)]
        if self.war.phase != "march":
            tip = "A first march or attack ends the muster too." if self.war.phase == "muster" else ""
            finish = partial(self._pass, "Finish mustering", second_thoughts(self.turn))
            return [Command("Finish mustering", finish, pygame.K_SPACE, tip)]
        return [Command("End the turn", self._end_turn, pygame.K_RETURN, chosen=not self._able)]

    def _end_turn(self) -> None:
        self._choose(())
        self._pass("End the turn", second_thoughts(self.turn))

    def _pass(self, label: str, doubts: str) -> None:
        give = partial(self.desk.give, Pass(), self.war.phase != "muster")
        if doubts:
            self.desk.confirm(doubts, label, give)
        else:
            give()

    def marks(self) -> dict[int, Mark]:
        if self._aim:
            return {self._aim.province: TARGET}
        if not self.chosen and self.shop:
            return {
                id: Mark(CHOSEN, "Mustering") if id == self.grip.yard else Mark(OPEN, "Muster")
                for id in self._shops
            }
        targets = (id for id, chits in self._assaults.items() if not self.chosen or {*chits} & {*self.chosen})
        ends = {
            to: Mark(OPEN, self._verb(c, to)) for c in self._chits(self.chosen) for to in self._routes[c.id]
        }
        return ends | dict.fromkeys(targets, TARGET)

    def _verb(self, chit: Chit, to: int) -> str:
        if self.war.province(to).sea:
            return "Sail" if self.war.kind(chit).ship else "Board"
        return "Capture" if self.war.owners[to] != chit.side else "March" if chit.aboard is None else "Land"

    def preview(self, pointer: Pointer) -> Preview:
        war, (province, chit, _) = self.war, pointer
        if war.occupier(province) not in (None, self.turn.side):
            return self._on_the_enemy(pointer)
        if chit and not self._boards(chit):
            return self._on_a_friend(pointer, chit)
        if self._aim is None and any(province in self._routes[id] for id in self.chosen):
            return self._march(province)
        stack = [c.id for c in war.stack(province) if c.id in self._able]
        if province in self._shops and (province != self.grip.yard or not stack or self.chosen):
            return described(war, pointer, partial(self._take, (), province))
        if stack:
            return described(
                war, pointer, partial(self._take, () if {*stack} == {*self.chosen} else stack, province)
            )
        if self.chosen and self._aim is None and (reason := self.turn.refusal(March(self.chosen, province))):
            return Preview(words=refusal(reason), refused=True)
        return described(war, pointer, self.cancel)

    def _take(self, ids: Sequence[int], province: int) -> None:
        self._choose(ids)
        self._open_shop(province)

    def _boards(self, junk: Chit) -> bool:
        troops = (chit for chit in self._chits(self.chosen) if not self.war.kind(chit).ship)
        at_sea = self.war.province(junk.province).sea
        return at_sea and not self._aim and any(junk.province in self._routes[chit.id] for chit in troops)

    def _on_a_friend(self, pointer: Pointer, chit: Chit) -> Preview:
        war, others = self.war, [id for id in self.chosen if id != chit.id]
        toggled = others if chit.id in self.chosen else [*others, chit.id]
        if (aim := self._aim) and chit.id in self._assaults[aim.province]:
            again = partial(self._take_aim, Attack(tuple(toggled), aim.province, aim.target))
            return described(war, pointer, again if toggled else self.cancel)
        if chit.id not in self._able:
            preview = described(war, pointer, partial(self._take, (), chit.province))
            stuck = (
                "It has nowhere to go, and nobody to attack." if chit.moves else marching.why_idle(war, chit)
            )
            preview.words += [(stuck, MUTED)] * (war.phase != "opening")
            return preview
        fellows = all(
            (other.province, war.kind(other).ship) == (chit.province, war.kind(chit).ship)
            for other in self._chits(self.chosen)
        )
        ids = toggled if not self._aim and (pointer.adding or self._adding or fellows) else [chit.id]
        return described(war, pointer, partial(self._take, ids, chit.province))

    def _march(self, to: int) -> Preview:
        """As many of the chosen as can go, and as there is room for."""
        war, place = self.war, self.war.province(to)
        going = [chit for chit in self._chits(self.chosen) if to in self._routes[chit.id]]
        going = [chit for chit in going if war.kind(chit).ship == war.kind(going[0]).ship]
        going = going[: marching.room_for(war, going[0], to)]
        words = heading(f"{self._verb(going[0], to)}: {place.name}")
        if len(going) < len(self.chosen):
            words.append((f"Only {party(war, going)} can go.", PAPER))
        order = March(tuple(chit.id for chit in going), to)
        routes = {self._routes[chit.id][to] for chit in going}
        return Preview(partial(self._send, order), words + self._muster_warning(), routes=routes)

    def _send(self, order: March) -> None:
        self._choose(order.chits)
        self.desk.give(order)

    def _muster_warning(self) -> Words:
        return [(f"This ends your muster, with {self.war.koku[self.turn.side]} koku unspent.", MUTED)] * bool(
            self.shop
        )

    def _on_the_enemy(self, pointer: Pointer) -> Preview:
        war, (province, chit, _) = self.war, pointer
        able = self._assaults.get(province, ())
        if not able:
            return described(war, pointer)
        chosen = () if self._aim and self._aim.province != province else self.chosen
        ids = tuple(id for id in chosen if id in able) or able
        attack = Attack(ids, province, chit.id if chit and chit.aboard is None else None)
        forecast = forecast_of(war, attack)
        target = war.kind(chit).name if chit and attack.target is not None else war.province(province).name
        words = [*heading(f"{party(war, self._chits(ids))} against {target}"), (_chances(forecast), PAPER)]
        if attack == self._aim:
            return Preview(partial(self.desk.give, attack), [*words, ("Click to roll.", MUTED)], forecast)
        return Preview(partial(self._take_aim, attack), words + self._muster_warning(), forecast)

    def pick_up(self, chit: Chit) -> bool:
        if chit.id in self._able:
            self._choose(self.chosen if chit.id in self.chosen else [chit.id])
        return chit.id in self._able

    def cancel(self) -> bool:
        held = bool(self.chosen)
        self._choose(self.grip.chits if self._aim else ())
        return held

    def next_stack(self) -> None:
        if self.shop and not self.chosen:
            self._open_shop(_after(list(self._shops), self.grip.yard))
        elif self._able:
            chits = self._chits(sorted(self._able))
            now = self.war.chits[self.chosen[0]].province if self.chosen else None
            province = _after(sorted({chit.province for chit in chits}), now)
            self._choose([chit.id for chit in chits if chit.province == province])


def _after(provinces: list[int], now: int | None) -> int:
    return provinces[(provinces.index(now) + 1) % len(provinces) if now in provinces else 0]


def _chances(forecast: Forecast) -> str:
    if len(forecast.strikes) == 1:
        return f"{percent(forecast.strikes[0].hits)} to hit."
    return f"{sum(strike.hits for strike in forecast.strikes):.1f} hits expected."
