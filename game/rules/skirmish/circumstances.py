"""The circumstances in which an ability or a power may hold."""

from collections.abc import Callable, Iterator, Mapping

from game.rules.skirmish.state import Skirmish
from game.rules.skirmish.vocabulary import Condition
from game.table.terrain import Terrain

NEAR, FAR, FILE = 10, 20, 3
"""In centimetres."""
_WILDS = Terrain.WOODS, Terrain.ROUGH, Terrain.HILL


def _within(game: Skirmish, id: int, cm: float, friends: bool = True) -> Iterator[int]:
    side = game.units[id].side if friends else 1 - game.units[id].side
    others = game.fielded(side) if game.present(id) else ()
    return (other.id for other in others if other.id != id and game.within(id, other.id, cm))


def _unmoved(game: Skirmish, id: int) -> bool:
    now = game.units[id].now
    return not now.moved and {"walk", "run", "assault"}.isdisjoint(now.did)


HOLDS: Mapping[Condition, Callable[[Skirmish, int], bool]] = {
    "charging": lambda game, id: game.units[id].now.charging is not None,
    "not_charging": lambda game, id: game.units[id].now.charging is None,
    "charged": lambda game, id: game.units[id].now.charged,
    "first_fight": lambda game, id: not game.units[id].now.fights,
    "first_wound": lambda game, id: not game.units[id].now.wound_rolls,
    "wounded": lambda game, id: game.units[id].wounds > 0,
    "outnumbered": lambda game, id: game.present(id) and len(game.foes(id)) > 1,
    "unmoved": _unmoved,
    "far_off": lambda game, id: next(_within(game, id, FAR, friends=False), None) is None,
    "near_mage": lambda game, id: any(game.profile(each).pow for each in _within(game, id, NEAR)),
    "near_character": lambda game, id: any(
        game.profile(each).type == "character" for each in _within(game, id, NEAR)
    ),
    "in_file": lambda game, id: any(
        game.units[each].card == game.units[id].card for each in _within(game, id, FILE)
    ),
    "in_wilds": lambda game, id: game.present(id) and game.ground.terrain_at(game.spot(id)) in _WILDS,
}
