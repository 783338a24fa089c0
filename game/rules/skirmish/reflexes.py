"""Feats and items that act by themselves, upon something that happens to their model."""

from collections.abc import Iterator
from contextlib import suppress

from game.engine.errors import Refusal
from game.rules.skirmish import powers, traits
from game.rules.skirmish.deeds import Aimed
from game.rules.skirmish.orders import Use
from game.rules.skirmish.profiles import Power
from game.rules.skirmish.state import Skirmish
from game.rules.skirmish.vocabulary import Heal, Moment


def _changes(game: Skirmish, power: Power, id: int) -> bool:
    until = max(1, game.round) + min(power.rounds, game.setup.rounds - game.round + 1) - 1
    borne = any((c.power, c.target) == (power.id, id) and c.until >= until for c in game.charms)
    done = any(game.units[id].wounds or not isinstance(deed, Heal) for deed in power.deeds)
    return done or bool(power.rounds and not borne)


def due(game: Skirmish, id: int, moment: Moment, other: int) -> Iterator[Aimed]:
    """One that would change nothing is left out, so that it is not used up and the log stays quiet."""
    for power in traits.kit(game, id):
        if power.upon == moment and game.present(id) and not game.units[id].shattered:
            with suppress(Refusal):
                aimed = powers.aim(game, Use(id, power.id), power, culprit=other)
                if any(_changes(game, power, each) for each in aimed.affected):
                    yield aimed


async def upon(game: Skirmish, id: int, moment: Moment, other: int) -> None:
    for aimed in due(game, id, moment, other):
        if aimed.power.limit:
            game.change(id, spent=(*game.units[id].spent, aimed.power.id))
        await powers.resolve(game, aimed, None)
