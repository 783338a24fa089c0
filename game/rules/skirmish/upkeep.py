"""Upkeep: mana, Cure and Regeneration, and the end of stuns and of what lasts a round."""

from game.engine.requests import Roll, Stakes, report, throw
from game.rules.skirmish import traits
from game.rules.skirmish.dice import SIX, roll, trial
from game.rules.skirmish.events import CharmEnded, CureRolled, ManaGained
from game.rules.skirmish.state import Round, Skirmish
from game.rules.skirmish.wounds import heal


def most_mana(game: Skirmish, id: int) -> int:
    """Twice its unwounded POW: a wound makes mana harder to gain, but spills none."""
    own = game.profile(id).pow
    return 2 * (own + traits.total(game, id, "pow")) if own else 0


async def _regain_mana(game: Skirmish, id: int) -> None:
    if room := max(0, most_mana(game, id) - game.units[id].mana):
        rolled = await roll(trial(game, id, "pow", "mana"))
        gained = min(room, max(0, rolled.total or 0) // 3)
        game.change(id, mana=game.units[id].mana + gained)
        await report(ManaGained(rolled, gained))


async def _mend(game: Skirmish, id: int, needed: int | None, patients: list[int]) -> None:
    """The worst hurt is treated."""
    patient = max(patients, key=lambda other: game.units[other].wounds)
    if needed is not None and game.units[patient].wounds:
        (face,) = await throw(Roll(game.units[id].side, "cure", 1, SIX, Stakes(id, patient, needed)))
        await report(CureRolled(id, face, needed))
        if face >= needed:
            await heal(game, patient, 1)


async def upkeep(game: Skirmish) -> None:
    for model in list(game.fielded()):
        id = model.id
        await _regain_mana(game, id)
        if (cure := traits.least(game, id, "cure")) is not None and not model.shattered:
            await _mend(game, id, cure, [m.id for m in game.fielded(model.side) if game.within(id, m.id, 0)])
        await _mend(game, id, traits.least(game, id, "regeneration"), [id])
    for model in game.units:
        game.change(model.id, now=Round())
    ended = dict.fromkeys(charm.power for charm in game.charms if charm.until <= game.round)
    game.charm(tuple(charm for charm in game.charms if charm.until > game.round))
    for power in ended:
        await report(CharmEnded(power))
