"""What each terrain does, for the tooltip over it. Lengths are left for the ruleset to fill in."""

from game.table.terrain import Terrain

TERRAIN_TIPS = {
    Terrain.BRIDGE: "Bridge\nCrossed as open ground. A move along a road may carry on over it.",
    Terrain.ROAD: "Road\nA move wholly on it goes half as far again, unless it is a charge.",
    Terrain.HILL: (
        "Hill\nHigh ground. Blocks sight between low pieces; from it, and to it, you see over units."
    ),
    Terrain.WOODS: "Woods\nEach inch costs two. Gives cover. You see {three} in or out, never through.",
    Terrain.ROUGH: "Rough ground\nEach inch costs two.",
    Terrain.FORD: "Ford\nEach inch costs two.",
    Terrain.FENCE: (
        "Fence\nCrossing costs {two} more. Gives cover to those touching it, against attacks across it."
    ),
    Terrain.WATER: "Deep water\nImpassable.",
    Terrain.BUILDING: "Building\nImpassable, and blocks sight.",
    Terrain.CLIFF: "Cliff\nImpassable, and blocks sight.",
}
CORPSE_TIP = "A giant's corpse\nRough ground: each inch costs two."
