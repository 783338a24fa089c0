"""Which army each side brings for the factions that were chosen, and the briefing that then fits."""

from collections.abc import Sequence
from pathlib import Path

from game.content.clans import Clan, find_clan
from game.content.names import pick
from game.content.scenarios import NAME_IN_BRACES
from game.content.tabletop.records import AnyArmy
from game.content.tabletop.sides import LEVY, MATCHED, Cast, Pick, Side

Picks = tuple[Pick | None, ...]
_TILT = 0.05
"""How far ready-made armies may shift the balance of cost between the sides."""


def cast_sides(sides: Sequence[Side], picks: Picks) -> list[Cast]:
    clans = [find_clan(p.faction) if p else Clan(s.army.faction) for s, p in zip(sides, picks, strict=True)]
    armies = _usual_armies(sides, clans) | {i: p.army for i, p in enumerate(picks) if p and p.army}
    casts = [side.as_written() for side in sides]
    order = sorted(armies, key=lambda i: (armies[i] == MATCHED, i))
    for i in order:
        enemy = casts[1 - i].army
        enemies = [unit for unit in enemy.units if i == order[-1] or unit.name in sides[1 - i].kept]
        if armies[i] == MATCHED:
            casts[i] = sides[i].matched(clans[i], enemy.koku, enemies)
        else:
            casts[i] = sides[i].played_by(clans[i], armies[i], enemies)
    return casts


def _usual_armies(sides: Sequence[Side], clans: Sequence[Clan]) -> dict[int, str]:
    """For each side that changes. A plain army changes with the enemy that it was made to match."""
    swapped = [not side.is_own(clan) for side, clan in zip(sides, clans, strict=True)]
    changed = [i for i in (0, 1) if swapped[i] or (swapped[1 - i] and sides[i].is_plain(clans[i]))]
    armies, shares = {}, [1.0, 1.0]
    for i in changed:
        armies[i], shares[i] = sides[i].usual(clans[i])
    while max(shares) / min(shares) > 1 + _TILT:
        farthest = max(changed, key=lambda i: abs(shares[i] - 1))
        armies[farthest], shares[farthest] = LEVY, 1.0
    return armies


def retold(path: Path, briefing: str, written: Sequence[AnyArmy], casts: Sequence[Cast]) -> str:
    """With each faction or unit that is named in braces replaced by whoever plays its part."""
    factions = [cast.army.faction.name for cast in casts]
    if factions[0] == factions[1]:
        factions = [f"attacking {factions[0]}", f"defending {factions[1]}"]
    names: dict[str, str] = {}
    for army, cast, faction in zip(written, casts, factions, strict=True):
        parts = {name: unit.name for name, unit in cast.parts.items()}
        names = parts | {army.faction.name: faction} | names
    return NAME_IN_BRACES.sub(
        lambda found: pick(found[1], names, "faction or piece called", path, "briefing"), briefing
    )
