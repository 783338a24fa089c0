"""Feats and items that act by themselves, upon something that happens to their model."""

from collections.abc import Iterator
from contextlib import suppress

from game.engine.errors import Refusal
from game.rules.skirmish import powers, traits
from game.rules.skirmish.deeds import Aimed
from game.rules.skirmish.orders import Use
from game.rules.skirmish.state import Skirmish
from game.rules.skirmish.vocabulary import Moment


def due(game: Skirmish, id: int, moment: Moment, other: int) -> Iterator[Aimed]:
    """One that would only renew what is there already is left out, so that the log stays quiet."""
    for power in traits.kit(game, id):
        if power.upon == moment and game.present(id) and not game.units[id].shattered:
            with suppress(Refusal):
                aimed = powers.aim(game, Use(id, power.id), power, culprit=other)
                until = max(1, game.round) + min(power.rounds, game.setup.rounds - game.round + 1) - 1
                bearers = {c.target for c in game.charms if c.power == power.id and c.until >= until}
                if set(aimed.affected) - (set() if power.deeds else bearers):
                    yield aimed


async def upon(game: Skirmish, id: int, moment: Moment, other: int) -> None:
    for aimed in due(game, id, moment, other):
        if aimed.power.limit:
            game.change(id, spent=(*game.units[id].spent, aimed.power.id))
        await powers.resolve(game, aimed, None)
