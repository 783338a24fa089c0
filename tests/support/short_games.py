"""A game of each ruleset that is over in a few orders."""

from msgspec.structs import replace

from tests.support import battles, hordes, skirmishes, wars
from tests.support.battles import unit
from tests.support.bouts import plain
from tests.support.hordes import mob
from tests.support.skirmishes import model

SHORT_GAMES = {
    "battle": lambda: battles.setup(
        [unit("samurai", 12, 11), unit("samurai-archers", 5, 14)],
        [unit("ronin", 12, 7)],
        size=(24, 18),
        rounds=1,
    ),
    "horde": lambda: hordes.setup(
        [mob("samurai", 12, 13)], [mob("ashigaru", 12, 6)], size=(24, 18), rounds=2
    ),
    "skirmish": lambda: skirmishes.setup(
        [model(plain(), 12, 11)], [model(plain(), 12, 8)], size=(24, 18), rounds=1
    ),
    "campaign": lambda: short_war(),
}


def short_war():
    setup = wars.war().war.setup
    return replace(
        setup, clans=tuple(replace(c, chits=("samurai",) * 3) for c in setup.clans), rounds=2, koku=0
    )
