"""Fire: every melee at once. Targets are chosen, dice rolled, losses taken, Honour tested; then all run."""

from collections.abc import Iterator, Mapping, Sequence

from game.engine.errors import Refusal
from game.engine.requests import Decision, Order, decide, report
from game.rules.battle.casualties import Engagement, losses_to_test, take_hits, unsaved
from game.rules.battle.dice import Dice, melee_hits, roll
from game.rules.battle.dust import clear_dust
from game.rules.battle.events import Blow, Casualties, Clash
from game.rules.battle.honour import break_and_run, fails_honour
from game.rules.battle.orders import Attack
from game.rules.battle.pools import melee_pool
from game.rules.battle.state import Battle
from game.rules.giants import pick_up, topple_the_slain


class ChooseTarget(Decision[int]):
    kind = "target"

    def __init__(self, battle: Battle, unit: int) -> None:
        self.battle, self.unit, self.side = battle, unit, battle.units[unit].side
        self.enemies = battle.table.touching(unit)

    def check(self, order: Order) -> int:
        if not (isinstance(order, Attack) and order.unit == self.unit and order.target in self.enemies):
            raise Refusal(f"Choose an enemy that {self.battle.name(self.unit)} touches.")
        return order.target

    def candidates(self) -> Iterator[Order]:
        return (Attack(self.unit, enemy) for enemy in self.enemies)


async def fight_all(battle: Battle) -> None:
    for id in [id for melee in battle.table.melees for id in melee]:
        await clear_dust(battle, id)
    melees = battle.table.melees
    targets = {id: await _target(battle, id) for melee in melees for id in melee}
    broken = [id for melee in melees for id in await _fight(battle, melee, targets)]
    await break_and_run(battle, broken)
    await topple_the_slain(battle)


async def _target(battle: Battle, id: int) -> int:
    choice = ChooseTarget(battle, id)
    idle = not melee_pool(battle, id, choice.enemies[0]).rolled
    return choice.enemies[0] if idle or len(choice.enemies) == 1 else await decide(choice)


async def _fight(battle: Battle, melee: Sequence[int], targets: Mapping[int, int]) -> list[int]:
    """One melee, as far as its Honour tests. Returns the units that must now run."""
    dice: dict[int, Dice] = {}
    for id in melee:
        dice[id] = await roll(melee_pool(battle, id, targets[id]), targets[id], against=dice.get(targets[id]))
    blows = [
        Blow(id, targets[id], dice[id], melee_hits(dice[id].kept, dice[targets[id]].kept)) for id in melee
    ]
    await report(Clash(tuple(blows)))
    left = {}
    for id in melee:
        against = [blow for blow in blows if blow.target == id]
        left[id] = await unsaved(battle, id, sum(b.hits for b in against), tuple(b.unit for b in against))
    engagement, losses = Engagement(battle), []
    for id in melee:
        if left[id]:
            losses.append(take_hits(battle, id, left[id]))
            await report(losses[-1])
    killed = [loss.unit for loss in losses if loss.models or loss.slain]
    for blow in blows:
        if blow.hits and blow.target in killed and not battle.profile(blow.target).giant:
            await pick_up(battle, blow.unit, blow.target)
    await engagement.close_up()
    return [
        id
        for id, count in must_test(battle, losses)
        if await fails_honour(battle, id, count, may_waver(battle, id))
    ]


def must_test(battle: Battle, losses: Sequence[Casualties]) -> list[tuple[int, int]]:
    lost = [0, 0]
    for loss in losses:
        lost[battle.units[loss.unit].side] += loss.models + loss.wounds
    tests = [test for loss in losses if (test := losses_to_test(battle, loss))]
    winner = lost.index(min(lost)) if battle.rules.winner_holds and lost[0] != lost[1] else None
    return [(id, count) for id, count in tests if battle.units[id].side != winner]


def duellists(battle: Battle, id: int) -> list[int]:
    """The personalities in a unit's melee who could fight a duel there."""
    bodies = [body for body in battle.table.melee_of(battle.body(id).id) if not battle.units[body].fleeing]
    bodies = [body for body in bodies if not battle.profile(body).giant]
    return [
        member
        for body in bodies
        for member in battle.members(body)
        if battle.profile(member).personality and not (member != body and battle.units[member].shamed)
    ]


def may_waver(battle: Battle, id: int) -> bool:
    sides = {battle.units[personality].side for personality in duellists(battle, id)}
    return battle.rules.duel_before_flight and len(sides) == 2
