"""Where the enemy can charge, and whom it can see."""

import shapely

from game.art.livery import Livery
from game.rules.skirmish import stats
from game.rules.skirmish.seeing import unseen
from game.rules.skirmish.state import Skirmish
from game.ui.play.presenter import Drawing
from game.ui.play.threats import reach_around, threat_map


def threats(game: Skirmish, side: int, only: int | None, theirs: Livery) -> Drawing:
    """Lines of sight are those of bows and mages; or all of one enemy's, or all those to one friend."""
    groups = ([model.id for model in game.fielded(whose)] for whose in (1 - side, side))
    enemies, friends = ([id for id in group if id == only] or group for group in groups)
    free = [id for id in enemies if not (game.engaged(id) or game.units[id].routed)]
    reach = [reach_around(game.table, game.piece(id), 2 * stats.walk_inches(game, id), 0) for id in free]
    watchers = (id for id in free if only is not None or game.muster(id).bow or game.profile(id).pow)
    lines = (
        (game.spot(id), game.spot(friend))
        for id in watchers
        for friend in friends
        if not (game.units[friend].hidden or unseen(game, id, friend))
    )
    return threat_map(game.ground, shapely.union_all(reach), lines, theirs)
