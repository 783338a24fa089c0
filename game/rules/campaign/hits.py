"""Taking a hit, and promotion."""

from game.engine.requests import report
from game.rules.campaign.events import Cause, Flipped, Promoted, Removed
from game.rules.campaign.state import Chit, War


async def hit(war: War, id: int, cause: Cause) -> bool:
    """Returns whether the chit was removed."""
    if id not in war.chits:
        return False
    if war.chits[id].veteran:
        await report(Flipped(war.change(id, veteran=False), cause))
        return False
    await remove(war, id, cause)
    return True


async def remove(war: War, id: int, cause: Cause) -> None:
    cargo = [war.chits.pop(chit.id) for chit in war.cargo(id)]
    await report(Removed(war.chits.pop(id), cause))
    for chit in cargo:
        await report(Removed(chit, "sunk"))


async def promote(war: War, id: int, cost: int = 0) -> None:
    if id in war.chits and not war.chits[id].veteran:
        await report(Promoted(war.change(id, veteran=True), cost))


def dearest_first(war: War, chits: list[Chit]) -> list[Chit]:
    return sorted(chits, key=lambda chit: (-war.kind(chit).cost, not chit.veteran, chit.id))
