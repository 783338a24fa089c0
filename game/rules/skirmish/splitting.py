"""Splitting crowds into fights of one against one or several."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, islice

from game.engine.errors import Refusal
from game.engine.requests import Order, decide
from game.rules.skirmish.orders import Split
from game.rules.skirmish.questions import Question
from game.rules.skirmish.state import Skirmish

Fights = tuple[tuple[int, ...], ...]
Contacts = Mapping[int, Sequence[int]]
MOST_OFFERED = 60


def waiting(game: Skirmish) -> dict[int, list[int]]:
    """Each model that has yet to fight, with the enemies touching it that have yet to fight too."""
    contacts: dict[int, list[int]] = {}
    for pair in game.table.contacts:
        if not any(game.units[id].now.fought for id in pair):
            for id, foe in (pair, pair[::-1]):
                contacts.setdefault(id, []).append(foe)
    return dict(sorted(contacts.items()))


def _crowd(contacts: Contacts, id: int) -> list[int]:
    crowd = [id]
    for member in crowd:
        crowd += [foe for foe in contacts[member] if foe not in crowd]
    return sorted(crowd)


def _splits(contacts: Contacts, left: frozenset[int]) -> Iterator[Fights]:
    """Every way to put each of `left` in one fight, those with the smallest fights first."""
    near = {id: [foe for foe in contacts[id] if foe in left] for id in sorted(left)}
    if not all(near.values()):
        return
    if not near:
        yield ()
        return
    id = min(near, key=lambda id: len(near[id]))
    for size in range(1, max(len(near[lone]) for lone in (id, *near[id])) + 1):
        for lone in (id, *near[id]) if size > 1 else (id,):
            for rest in combinations(near[lone], size):
                if id == lone or id in rest:
                    fight = (lone, *rest)
                    yield from ((fight, *others) for others in _splits(contacts, left.difference(fight)))


class Splitting(Question[Fights]):
    kind = "split"

    def __init__(self, game: Skirmish, side: int, contacts: Contacts, crowd: Sequence[int]) -> None:
        super().__init__(game, side)
        self.contacts, self.crowd = contacts, crowd
        self.options = [Split(fights) for fights in islice(_splits(contacts, frozenset(crowd)), MOST_OFFERED)]

    def check(self, order: Order) -> Fights:
        if not isinstance(order, Split) or sorted(id for fight in order.fights for id in fight) != self.crowd:
            raise Refusal("Put each model of the crowd in one fight.")
        if not all(
            len(fight) > 1 and set(fight[1:]) <= set(self.contacts[fight[0]]) for fight in order.fights
        ):
            raise Refusal("A fight is one model against one or several enemies that touch it.")
        return order.fights

    def candidates(self) -> Iterator[Order]:
        return iter(self.options)


async def split_one(game: Skirmish) -> bool:
    """Splits a crowd that is not yet in fights, or that a pursuit or a death has changed, if there is one."""
    contacts = waiting(game)
    game.fights = tuple(fight for fight in game.fights if set(fight[1:]) <= set(contacts.get(fight[0], ())))
    unsplit = next((id for id in contacts if not any(id in fight for fight in game.fights)), None)
    if unsplit is None:
        return False
    crowd = _crowd(contacts, unsplit)
    choice = Splitting(game, game.initiative or 0, contacts, crowd)
    fights = choice.options[0].fights if len(choice.options) == 1 else await decide(choice)
    game.fights = (*(fight for fight in game.fights if fight[0] not in crowd), *fights)
    return True
