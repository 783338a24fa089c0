"""The Melee phase: crowds are split, the players pick fights in turn, and killers pursue."""

from collections.abc import Iterator
from functools import partial

from game.engine.errors import Refusal
from game.engine.requests import Order, Pass, decide
from game.rules.giants import topple_the_slain
from game.rules.orders import Action
from game.rules.skirmish import movement, stats, traits
from game.rules.skirmish.assaults import charge_home, close_with, closing
from game.rules.skirmish.fights import fight
from game.rules.skirmish.orders import Fight, Pursue
from game.rules.skirmish.profiles import CM
from game.rules.skirmish.questions import Choice, Question, choose
from game.rules.skirmish.seeing import enemy_named
from game.rules.skirmish.state import Skirmish
from game.rules.skirmish.tactics import cancelled
from game.table.formations import gap_between
from game.table.routes import Route
from game.table.walk_planner import WalkPlanner


def pursuit_inches(game: Skirmish, id: int, movs: float = 0.5) -> float:
    return max(0, stats.walk_inches(game, id) * movs + traits.total(game, id, "pursuit") * CM)


def pursuit_route(game: Skirmish, order: Pursue) -> Route:
    """Half its MOV; or for a Ninja all of it, if that takes it further from the nearest enemy."""
    id, route = order.unit, closing(game, order.unit, order.path)
    for enemy in game.table.enemies_touching(game.piece(id), route.formation):
        enemy_named(game, id, enemy)
    before, after = (
        min((gap_between(formation, game.formation(enemy)) for enemy in game.enemies(id)), default=0)
        for formation in (game.formation(id), route.formation)
    )
    slips_away = traits.has(game, id, "ninja") and after > before
    return movement.afforded(route, pursuit_inches(game, id, 1 if slips_away else 0.5))


class Pursuit(Question[Action | None]):
    kind = "pursuit"

    def __init__(self, game: Skirmish, unit: int) -> None:
        super().__init__(game, game.units[unit].side)
        self.unit = unit

    def planner(self) -> WalkPlanner:
        return WalkPlanner(movement.walker(self.game, self.unit), pursuit_inches(self.game, self.unit))

    def check(self, order: Order) -> Action | None:
        if isinstance(order, Pass):
            return None
        if not isinstance(order, Pursue) or order.unit != self.unit:
            raise Refusal(f"{self.game.name(self.unit)} may pursue, or pass.")
        return partial(_pursue, self.game, self.unit, pursuit_route(self.game, order))

    def onto(self, enemy: int) -> Pursue | None:
        """The pursuit that reaches an enemy, if there is one."""
        plan = self.planner().into_contact(self.game.formation(enemy))
        return order if plan and self.allows(order := Pursue(self.unit, plan.path)) else None

    def candidates(self) -> Iterator[Order]:
        yield Pass()
        yield from filter(None, map(self.onto, self.game.enemies(self.unit)))
        paths = movement.straight_paths(self.planner())
        yield from (Pursue(self.unit, path) for path in paths)


async def _pursue(game: Skirmish, id: int, route: Route) -> None:
    game.mark(id, pursued=True)
    reached = game.table.enemies_touching(game.piece(id), route.formation)
    if not reached:
        await movement.move(game, id, route, "pursue")
    elif await close_with(game, id, route, "pursue", reached[0]):
        game.mark(id, fought=all(game.units[foe].now.fought for foe in game.foes(id)))
        if traits.has(game, id, "momentum"):
            game.mark(id, charging=reached[0], fights=0)
            game.mark(reached[0], charged=True)
            await charge_home(game, id, reached[0])


async def fight_one(game: Skirmish) -> None:
    order = await choose(Choice(game, game.turn, "fight", [Fight(each[0]) for each in game.fights]))
    fighters = next(each for each in game.fights if order == Fight(each[0]))
    game.fights = tuple(each for each in game.fights if each != fighters)
    game.pass_turn()
    killers = await fight(game, fighters)
    await topple_the_slain(game)
    sides = {game.units[id].side for id in killers}
    pack = (id for id in fighters if game.units[id].side in sides and traits.has(game, id, "pack_pursuit"))
    for id in dict.fromkeys((*killers, *pack)):
        if id in killers and game.present(id) and await cancelled(game, "killing", id):
            continue
        model = game.units[id]
        free = game.present(id) and not (
            game.engaged(id) or model.now.pursued or model.shattered or model.routed
        )
        if free and game.enemies(id) and (action := await decide(Pursuit(game, id))):
            await action()
