"""One fight: who has the initiative, how the dice are divided, and the attacks in turn."""

from collections.abc import Sequence

from game.engine.requests import Order, Pass, report
from game.rules.skirmish import traits
from game.rules.skirmish.blows import only_defends, strike
from game.rules.skirmish.dice import Trial, opposed, trial
from game.rules.skirmish.events import Divided, FightBegan, FightEnded
from game.rules.skirmish.orders import Attack, Divide
from game.rules.skirmish.questions import Choice, choose
from game.rules.skirmish.state import Hand, Skirmish
from game.rules.skirmish.traits import Modifier
from game.rules.skirmish.wounds import clear_dust


def opponents(game: Skirmish, fighters: Sequence[int], id: int) -> list[int]:
    return [
        other for other in fighters if game.present(other) and game.units[other].side != game.units[id].side
    ]


def combat_dice(game: Skirmish, fighters: Sequence[int], id: int) -> int:
    return max(1, 1 + len(opponents(game, fighters, id)) + traits.total(game, id, "dice"))


def initiative_trial(game: Skirmish, fighters: Sequence[int], side: int) -> Trial:
    """On the side's best INI against any of its enemies, with 1 for each extra model."""
    own = [id for id in fighters if game.units[id].side == side]
    extra = [Modifier("Extra models", len(own) - 1, "Melee")]
    foes = [id for id in fighters if id not in own]
    tests = (trial(game, id, "ini", "fight", bonus=extra, foe=foe) for id in own for foe in foes)
    return max(tests, key=lambda test: test.stat)


def divided(game: Skirmish, id: int, dice: int, attack: int) -> Hand:
    """A Fencer keeps one die undivided, unless all attack. With War Fury, all attacking earns one more."""
    if only_defends(game, id):
        return Hand(id, 0, dice)
    if attack == dice:
        return Hand(id, attack + traits.has(game, id, "fury"))
    undivided = min(dice - attack, max(0, traits.total(game, id, "undivided")))
    return Hand(id, attack, dice - attack - undivided, undivided)


class Dividing(Choice):
    """`first`: its side won the INI test, so it has seen the enemy's dice and will strike first."""

    def __init__(self, game: Skirmish, fighters: Sequence[int], id: int, first: bool) -> None:
        self.fighters, self.dice, self.first = fighters, combat_dice(game, fighters, id), first
        most = 0 if only_defends(game, id) else self.dice
        options = [Divide(id, attack) for attack in range(most * traits.has(game, id, "reckless"), most + 1)]
        super().__init__(game, game.units[id].side, "divide", options, id)


def attacks(game: Skirmish, side: int) -> list[Order]:
    """A side with only undivided dice may keep them back while the enemy can still attack."""
    own = [hand for hand in game.hands if game.units[hand.unit].side == side]
    enemy = [hand for hand in game.hands if hand not in own]
    options: list[Order] = [
        Attack(hand.unit, other.unit, master)
        for hand in own
        for master in (False, True)[: 1 + traits.has(game, hand.unit, "master_strike")]
        if hand.attack + hand.undivided > master
        for other in enemy
    ]
    waits = not any(hand.attack for hand in own) and any(hand.attack for hand in enemy)
    return [*options, Pass()] if waits or not options else options


async def fight(game: Skirmish, fighters: Sequence[int]) -> list[int]:
    """Returns those who killed."""
    fighters = [id for id in fighters if await clear_dust(game, id)]
    if not (fighters and opponents(game, fighters, fighters[0])):
        return []
    await report(FightBegan(tuple(fighters)))
    winner = (await opposed(*(initiative_trial(game, fighters, side) for side in (0, 1)))).side
    for id in sorted(fighters, key=lambda id: game.units[id].side == winner):
        choice = Dividing(game, fighters, id, game.units[id].side == winner)
        order = await choose(choice)
        game.hands += (divided(game, id, choice.dice, order.attack if isinstance(order, Divide) else 0),)
        await report(Divided(id))
    killers = await _exchange_blows(game, winner)
    game.hands = ()
    for id in fighters:
        game.mark(id, fought=True, fights=game.units[id].now.fights + 1)
    await report(FightEnded())
    return killers


async def _exchange_blows(game: Skirmish, side: int) -> list[int]:
    killers, passes = [], 0
    while passes < 2:
        order = await choose(Choice(game, side, "attack", attacks(game, side)))
        side, passes = 1 - side, 0 if isinstance(order, Attack) else passes + 1
        if isinstance(order, Attack):
            await strike(game, order)
            # A feat may kill the one whose blow was parried.
            pair = order.unit, order.target
            killers += [id for id, other in (pair, pair[::-1]) if not game.present(other)]
    return list(dict.fromkeys(killers))
