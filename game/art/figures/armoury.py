"""Finds the kit for a name such as "samurai+yari", and puts the weapon that it asks for in its hands."""

from functools import lru_cache

from game.art.figures import sidearms, torsos, weapons
from game.art.figures.kits import KITS, Kit
from game.art.figures.look import Look
from game.art.figures.weapons import Hold
from game.art.sculpt import Model

WEAPONS = {
    "yari": weapons.YARI,
    "naginata": weapons.NAGINATA,
    "bow": weapons.LONGBOW,
    "katana": weapons.LONG_KATANA,
    "no-dachi": sidearms.NO_DACHI,
}
# Held wide, or the horse's neck would hide them.
_FROM_THE_SADDLE = {
    "yari": weapons.LANCE._replace(strike=Hold(-0.1 - 0.33j, 0.44 - 0.56j, 0.44 - 0.56j, 12)),
    "naginata": weapons.NAGINATA._replace(
        ready=Hold(-0.1 - 0.33j, 0.44 - 0.2j, 0.44 - 0.2j, 8),
        strike=Hold(-0.1 - 0.33j, 0.42 - 0.5j, 0.42 - 0.5j, 22),
    ),
    "bow": weapons.LONGBOW._replace(
        ready=Hold(-0.74 - 0.34j, -0.3 - 0.16j, -0.74 - 0.34j, -66),
        strike=Hold(-0.76 - 0.3j, 0.4 + 0.1j, -0.76 - 0.3j, -72),
    ),
    "katana": weapons.LONG_KATANA._replace(
        ready=Hold(-0.1 - 0.33j, 0.44 - 0.22j, 0.44 - 0.22j, 22),
        strike=Hold(-0.1 - 0.33j, 0.4 - 0.48j, 0.4 - 0.48j, 40),
    ),
    "no-dachi": sidearms.NO_DACHI._replace(strike=Hold(0.2 - 0.36j, 0.36 - 0.46j, 0.36 - 0.46j, 44)),
}


def plain(name: str) -> str:
    """The kind, without its weapon."""
    return name.partition("+")[0]


@lru_cache(maxsize=256)
def kit_for(name: str, mounted: bool = False) -> Kit:
    """An unknown kind is a plain samurai, and an unknown weapon leaves the kind with its own."""
    kind, _, arm = name.partition("+")
    kit = KITS.get(kind, KITS["samurai"])
    if arm not in WEAPONS or kind not in KITS:
        return kit
    weapon = (_FROM_THE_SADDLE if mounted else WEAPONS)[arm]
    kit = kit._replace(weapon=weapon, shows_weapon=True, off_hand=kit.off_hand if arm == "katana" else None)
    return _with_quiver(kit) if arm == "bow" and kit.pack not in (torsos.quiver, torsos.hip_quiver) else kit


def _with_quiver(kit: Kit) -> Kit:
    def pack(model: Model, look: Look) -> None:
        torsos.hip_quiver(model, look)
        if kit.pack:
            kit.pack(model, look)

    return kit._replace(pack=pack)
