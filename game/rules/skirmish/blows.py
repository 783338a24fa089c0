"""One attack in a fight: the dice committed, the two tests, and the wound."""

from game.engine.requests import report
from game.rules.giants import pick_up
from game.rules.skirmish import reflexes, stats, traits, wounds
from game.rules.skirmish.dice import Trial, roll, spending_edge, trial
from game.rules.skirmish.events import Blow, DiceEarned
from game.rules.skirmish.orders import Attack, Parry
from game.rules.skirmish.questions import Choice, choose
from game.rules.skirmish.state import Skirmish
from game.rules.skirmish.stats import Modifiers
from game.rules.skirmish.traits import Modifier

COUNTERS_BY = 2


def only_defends(game: Skirmish, id: int) -> bool:
    return game.units[id].routed or game.units[id].now.defending


def attack_trial(game: Skirmish, id: int, target: int) -> Trial:
    return trial(game, id, "at", "attack", foe=target)


def parry_trial(game: Skirmish, id: int, attacker: int, dice: int, total: int = 0) -> Trial:
    return trial(game, id, "df", "parry", [Modifier("The attack", total, "Melee")], dice=dice, foe=attacker)


def stroke(game: Skirmish, attack: Attack) -> Modifiers:
    """All of the wound score but the dice. A Master Strike raises ST by AT + X."""
    id, target, strength = attack.unit, attack.target, stats.stat(game, attack.unit, "st", attack.target)
    if attack.master:
        # A duel's edge is on the test alone.
        raised = stats.value(game, id, "at", target) - ("at" in game.units[id].edge)
        strength += (
            Modifier("Master Strike", raised + traits.total(game, id, "master_strength"), "Abilities"),
        )
    return wounds.against(game, target, strength, id)


def wound_dice(game: Skirmish, id: int) -> int:
    return 2 + traits.has(game, id, "best_of_three")


class Parrying(Choice):
    """How many dice the target of an attack commits, before the attack is rolled."""

    def __init__(self, game: Skirmish, attack: Attack) -> None:
        hand = game.hand(attack.target)
        options = [Parry(dice) for dice in range(hand.defence + hand.undivided + 1)]
        super().__init__(game, game.units[attack.target].side, "parry", options, attack.target)
        self.attack = attack


def _spend(game: Skirmish, id: int, use: str, dice: int) -> None:
    """An undivided die goes last."""
    hand = game.hand(id)
    own = min(dice, getattr(hand, use))
    game.deal(id, **{use: getattr(hand, use) - own, "undivided": hand.undivided - (dice - own)})


async def strike(game: Skirmish, order: Attack) -> None:
    id, target = order.unit, order.target
    _spend(game, id, "attack", 1 + order.master)
    answer = await choose(Parrying(game, order))
    dice = answer.dice if isinstance(answer, Parry) else 0
    _spend(game, target, "defence", dice)
    attack, defence = await roll(spending_edge(game, attack_trial(game, id, target), "at")), None
    if dice and attack.total is not None:
        defence = await roll(spending_edge(game, parry_trial(game, target, id, dice, attack.total), "df"))
    await report(blow := Blow(attack, target, defence, order.master))
    if blow.lands:
        modifiers, rolled = stroke(game, order), wound_dice(game, id)
        game.mark(id, wound_rolls=game.units[id].now.wound_rolls + 1)
        levels = await wounds.wound(game, target, modifiers, "blow", rolled)
        if not (game.present(target) or game.profile(target).giant):
            await pick_up(game, id, target)
        if levels:
            await reflexes.upon(game, id, "wounding" if game.present(target) else "killing", target)
    elif defence:
        if not only_defends(game, target):
            await _riposte(game, target, (defence.total or 0) - defence.trial.difficulty)
        await reflexes.upon(game, target, "parrying", id)


async def _riposte(game: Skirmish, id: int, beaten_by: int) -> None:
    countered = beaten_by >= COUNTERS_BY and traits.has(game, id, "counter_attack")
    if earned := traits.has(game, id, "parry_earns") + countered:
        game.deal(id, attack=game.hand(id).attack + earned)
        await report(DiceEarned(id, earned))
