"""The weapon that each word names, on foot and in the saddle."""

from game.art.figures import exotics, sidearms, weapons
from game.art.figures.weapons import Hold, Weapon

_ON_FOOT = {
    "katana": weapons.LONG_KATANA,
    "no-dachi": sidearms.NO_DACHI,
    "twin-swords": exotics.TWIN_SWORDS,
    "scimitar": exotics.SCIMITAR,
    "knife": weapons.KNIFE,
    "yari": weapons.YARI,
    "pike": exotics.PIKE,
    "trident": exotics.TRIDENT,
    "naginata": weapons.NAGINATA,
    "scythe": exotics.SCYTHE,
    "tetsubo": weapons.TETSUBO,
    "hammer": exotics.HAMMER,
    "axe": exotics.AXE,
    "pick": exotics.PICK,
    "chain": exotics.CHAIN,
    "quarterstaff": sidearms.QUARTERSTAFF,
    "fists": exotics.FISTS,
    "claws": weapons.CLAWS,
    "bow": weapons.LONGBOW,
    "great-bow": exotics.GREAT_BOW,
    "rockets": exotics.ROCKETS,
    "fan": exotics.FAN,
    "war-fan": weapons.WAR_FAN,
    "staff": weapons.STAFF,
    "orb": weapons.BLOOD_ORB,
}
# Held wide, or the horse's neck would hide them. A bow is also enlarged, since the rider is small.
_FROM_THE_SADDLE = {
    "yari": weapons.LANCE._replace(strike=Hold(-0.1 - 0.33j, 0.44 - 0.56j, 0.44 - 0.56j, 12)),
    "naginata": weapons.NAGINATA._replace(
        ready=Hold(-0.1 - 0.33j, 0.44 - 0.2j, 0.44 - 0.2j, 8),
        strike=Hold(-0.1 - 0.33j, 0.42 - 0.5j, 0.42 - 0.5j, 22),
    ),
    "bow": exotics.GREAT_BOW._replace(
        ready=Hold(-0.84 - 0.52j, -0.4 - 0.25j, -0.9 - 0.56j, -58),
        strike=Hold(-0.96 - 0.54j, 0.4 + 0.1j, -0.96 - 0.54j, -62),
    ),
    "katana": weapons.LONG_KATANA._replace(
        ready=Hold(-0.1 - 0.33j, 0.44 - 0.22j, 0.44 - 0.22j, 22),
        strike=Hold(-0.1 - 0.33j, 0.4 - 0.48j, 0.4 - 0.48j, 40),
    ),
    "no-dachi": sidearms.NO_DACHI._replace(strike=Hold(0.2 - 0.36j, 0.36 - 0.46j, 0.36 - 0.46j, 44)),
}


def weapon_for(word: str, mounted: bool) -> Weapon:
    weapon = _ON_FOOT[word]
    held_in_the_middle = weapon.ready.grip.real == 0 and not weapon.crosswise
    if not mounted or held_in_the_middle:
        return weapon
    like = _FROM_THE_SADDLE["bow" if weapon.crosswise else "naginata" if weapon.span[0] >= 0.5 else "katana"]
    return _FROM_THE_SADDLE.get(word, weapon._replace(ready=like.ready, strike=like.strike))
