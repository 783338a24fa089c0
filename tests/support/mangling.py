"""Damaging a save at random, and checking that it then plays on or is refused."""

import json
from contextlib import suppress
from functools import reduce
from itertools import islice
from operator import getitem

from game.ai.player import ask
from game.engine.dice import SeededDice, roll_on
from game.engine.errors import BadInput
from game.engine.saves import write_save
from game.modes.registry import open_save


def _places(data, path=()):
    for key in data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ():
        yield (*path, key)
        yield from _places(data[key], (*path, key))


def mangle(original, rng, junk):
    """Writes the save again with a few values changed, swapped or taken out."""
    path, data = original[0], json.loads(original[1])
    for _ in range(rng.choice((1, 1, 2, 3))):
        everywhere = list(_places(data))
        section = rng.choice(("snapshot", "snapshot", "setup", "log", None))
        *parents, key = rng.choice([place for place in everywhere if place[0] == section] or everywhere)
        parent, chance = reduce(getitem, parents, data), rng.random()
        if chance < 0.15:
            del parent[key]
        elif chance < 0.4:
            alike = rng.choice([place for place in everywhere if place[-1] == key])
            parent[key] = json.loads(json.dumps(reduce(getitem, alike, data)))
        else:
            parent[key] = json.loads(json.dumps(rng.choice(junk)))
    path.write_text(json.dumps(data))
    return path


def plays_or_is_refused(path, player, orders=10):
    """Whether it played."""
    try:
        _, save = open_save(path)
    except BadInput as error:
        assert str(error).startswith(str(path))
        return False
    with suppress(BadInput):
        list(islice(save.replay(), 5))
    match, dice = save.resume()[0], SeededDice(1)
    for _ in range(orders):
        roll_on(match, dice)
        if match.request:
            match.answer(ask(player, match, 1))
    write_save(path, match, save.players)
    assert open_save(path)[1].resume()[0].digest() == match.digest()
    return True
