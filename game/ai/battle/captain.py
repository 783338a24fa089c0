"""The default opponent: a sensible wargamer, who looks one move ahead with the odds in hand."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from random import Random
from typing import Any

from game.ai.battle import duelling, dust, worth
from game.ai.battle.charging import best_charge
from game.ai.battle.deploying import deploy
from game.ai.battle.drill import face_the_enemy, routine
from game.ai.battle.foresight import BattleForesight
from game.ai.battle.giants import best_bowl, best_throw
from game.ai.battle.magic import best_cast
from game.ai.battle.manoeuvres import Choice, best_move, way_out
from game.ai.battle.missions import Mission, plan
from game.ai.battle.outlook import Outlook, silencing
from game.ai.battle.prospects import REMOTE, Prospects
from game.ai.battle.weights import CAPTAIN, Weights
from game.engine.errors import Refusal
from game.engine.requests import Decision, Order, Pass
from game.rules.battle import odds, shooting
from game.rules.battle.activation import Activation
from game.rules.battle.deployment import Deployment
from game.rules.battle.dice import TEN
from game.rules.battle.honour import ChooseFacing
from game.rules.battle.iaijutsu import AnswerChallenge, FocusOrStrike
from game.rules.battle.leaders import join_order
from game.rules.battle.melee import ChooseTarget
from game.rules.battle.orders import Attack, BreakThrough, Shoot
from game.rules.battle.pools import melee_pool, missile_pool, save_pool
from game.rules.battle.readiness import reserve_distance
from game.rules.battle.spell_effects import ForwardMove
from game.rules.battle.state import Battle
from game.rules.battle.traits import unhurried
from game.rules.orders import UnitOrder

MOVE_IN_RESERVE = 0.5
"""How much of a move is lost by a unit that bows now but is far enough away to move in Reserve."""


def captain(decision: Decision[Any], rng: Random, weights: Weights = CAPTAIN) -> Order:
    match decision:
        case Deployment():
            return deploy(decision, rng)
        case Activation():
            return Turn(decision, weights).order()
        case ChooseTarget():
            return _strike(decision)
        case ChooseFacing():
            return face_the_enemy(decision)
        case ForwardMove():
            outlook, id = Outlook(decision.battle, decision.side, weights), decision.unit
            move = best_move(Prospects(outlook, outlook.forces[id], plan(outlook)[id]), forward_only=True)
            return move.order if move and decision.allows(move.order) else Pass()
        case AnswerChallenge():
            return duelling.answer(decision, weights)
        case FocusOrStrike():
            return duelling.focus_or_strike(decision)
    return decision.sample(rng)


def _strike(decision: ChooseTarget) -> Order:
    battle, id = decision.battle, decision.unit

    def harm(enemy: int) -> float:
        own, other = melee_pool(battle, id, enemy).size, melee_pool(battle, enemy, id).size
        return worth.melee(own, worth.target_of(battle, id), other, worth.target_of(battle, enemy))[0]

    return Attack(id, max(decision.enemies, key=harm))


def _best_first(choices: list[Choice | None]) -> list[Choice]:
    return sorted(filter(None, choices), key=lambda choice: -choice.gain)


class Turn:
    """The orders worth giving, most urgent first. They are made lazily, since only the first is wanted."""

    def __init__(self, decision: Activation, weights: Weights = CAPTAIN) -> None:
        self.decision, self.battle, self.weights = decision, decision.battle, weights
        self.bodies = [id for id in decision.units if self.battle.units[id].formation]
        self._prospects: dict[int, Prospects] = {}
        self._moves: dict[int, Choice | None] = {}
        self._bowls: dict[int, Choice | None] = {}

    @cached_property
    def outlook(self) -> Outlook:
        return Outlook(self.battle, self.decision.side, self.weights)

    @cached_property
    def foresight(self) -> BattleForesight | None:
        return BattleForesight(self.outlook) if self.weights.foresight else None

    @cached_property
    def missions(self) -> dict[int, Mission]:
        return plan(self.outlook)

    def prospects(self, id: int) -> Prospects:
        if id not in self._prospects:
            self._prospects[id] = Prospects(
                self.outlook, self.outlook.forces[id], self.missions[id], self.foresight
            )
        return self._prospects[id]

    def move(self, id: int) -> Choice | None:
        if id not in self._moves:
            self._moves[id] = best_move(self.prospects(id))
        return self._moves[id]

    def bowl(self, id: int) -> Choice | None:
        if id not in self._bowls:
            self._bowls[id] = best_bowl(self.prospects(id)) if self.battle.profile(id).giant else None
        return self._bowls[id]

    def order(self) -> Order:
        return next(filter(self.decision.allows, self._orders()), Pass())

    def _orders(self) -> Iterator[Order]:
        yield from routine(self.decision)
        if self.battle.phase == "air":
            yield from self.shots()
        elif self.battle.phase == "void":
            yield from self._void()
        else:
            free = [id for id in self.bodies if self.outlook.forces[id].free]
            yield from (BreakThrough(id) for id in free if self.missions[id].task == "break through")
            yield from self.attacks(free)
            yield from self._marches(free)
            stuck = (id for id in free if not self.move(id))
            yield from (step.order for id in stuck if (step := way_out(self.prospects(id))))

    def _move_forgone(self, id: int) -> float:
        """What a unit gives up by bowing to shoot or cast."""
        battle, move = self.battle, self.move(id)
        threatened = battle.table.enemy_near(
            battle.piece(id), battle.formation(id), reserve_distance(battle, id) + 3
        )
        return (move.gain if move else 0.0) * (1 if threatened else MOVE_IN_RESERVE)

    def shots(self) -> Iterator[UnitOrder]:
        for shot in _best_first([self._best_shot(id) for id in self.bodies]):
            id = shot.order.unit
            keeps_its_move = isinstance(shot.order, Shoot) and unhurried(self.battle, id, "shoot")
            # A giant that throws from a melee has no move to forfeit.
            if keeps_its_move or self.outlook.forces[id].engaged:
                yield shot.order
                continue
            others = (self._attack(id), *(self._cast(m) for m in self.battle.members(id)))
            if self.weights.volley * shot.gain >= max(
                self._move_forgone(id), *(c.gain if c else 0.0 for c in others)
            ):
                yield shot.order

    def _best_shot(self, id: int) -> Choice | None:
        force = self.outlook.forces[id]
        choices = [
            Choice(_volley(self.battle, self.outlook, id, enemy.id), Shoot(id, enemy.id))
            for enemy in (self.outlook.horizon(force) if force.missile and not force.engaged else ())
            if shooting.is_a_target(self.battle, id, enemy.id)
        ]
        return next(iter(_best_first([*choices, best_throw(self.outlook, id)])), None)

    def _cast(self, id: int) -> Choice | None:
        return best_cast(self.outlook, id) if self.battle.muster(id).spells else None

    def _void(self) -> Iterator[Order]:
        units = self.decision.units
        choices = [duelling.best_challenge(self.battle, id, self.weights) for id in units]
        yield from (choice.order for choice in _best_first([*choices, *map(self._cast, units)]))

    def _attack(self, id: int) -> Choice | None:
        """The better of a charge and a bowl."""
        may_charge = self.battle.phase != "reserve" or self.battle.rules.reserve_charges
        charge = best_charge(self.prospects(id)) if may_charge else None
        return next(iter(_best_first([charge, self.bowl(id)])), None)

    def attacks(self, free: list[int]) -> Iterator[UnitOrder]:
        for attack in _best_first([self._attack(id) for id in free]):
            move = self.move(attack.order.unit)
            if attack.gain > (move.gain if move else 0.0):
                yield attack.order

    def _marches(self, free: list[int]) -> Iterator[Order]:
        """Fighters first and the foremost of them first, so that each clears the way for the next."""
        forces, missions = self.outlook.forces, self.missions
        turns = {"fighter": 0, "archer": 1, "shugenja": 2}
        for id in sorted(
            free,
            key=lambda i: (turns[forces[i].role], forces[i].place.gap_to(missions[i].goal) + self._wait(i)),
        ):
            if missions[id].task == "join" and (host := missions[id].other) is not None:
                with suppress(Refusal):
                    yield join_order(self.battle, id, host)
            if (move := self.move(id)) and not self._waits_to_cast(id):
                yield move.order

    def _wait(self, id: int) -> float:
        """Whoever steps within reach first is charged first."""
        force, units = self.outlook.forces[id], self.battle.units
        ready = (e for e in self.outlook.enemies if e.free and e.role == "fighter" and not units[e.id].bowed)
        return self.weights.patience * sum(e.place.gap(force.place) < 2 * force.water + TEN for e in ready)

    def _waits_to_cast(self, id: int) -> bool:
        if self.battle.phase != "water":
            return False
        hurried = (member for member in self.battle.members(id) if not unhurried(self.battle, member, "cast"))
        casts = filter(None, map(self._cast, hurried))
        return any(cast.gain > self._move_forgone(id) for cast in casts)


def _volley(battle: Battle, outlook: Outlook, id: int, enemy: int) -> float:
    pool, inches = missile_pool(battle, id, enemy), odds.needed(shooting.range_to(battle, id, enemy))
    target = outlook.forces[enemy].target._replace(saves=save_pool(battle, enemy, (id,)).rolled)
    if pool is None:
        return 0.0
    gain = worth.volley(pool.rolled, inches, target, battle.rules.missile_morale)
    gain *= silencing(outlook, outlook.forces[enemy])
    if battle.profile(enemy).giant:
        slays = worth.slain(target, worth.shot_at(pool.rolled, inches, target))
        gain += slays * dust.toppling(outlook, battle, enemy) if slays > REMOTE else 0.0
    return gain
