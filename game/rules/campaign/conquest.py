"""Capturing provinces, clans that are out, and who wins."""

from game.engine.requests import report
from game.engine.ruleset import Outcome
from game.rules.campaign.events import Captured, ClanOut
from game.rules.campaign.state import War
from game.rules.events import GameEnded

_TIE_BREAKS = "had the highest income", "held the most towns and castles", "had the most chits"


async def capture(war: War, province: int, side: int) -> None:
    former = war.owners[province]
    if former == side or war.province(province).sea:
        return
    war.owners[province] = side
    await report(Captured(province, side, former))
    if former is not None and not (war.invades(former) or war.strongholds(former)):
        put_out(war, former)
        await report(ClanOut(former))


def put_out(war: War, side: int) -> None:
    war.out[side], war.koku[side] = True, 0
    war.chits = {id: chit for id, chit in war.chits.items() if chit.side != side}
    war.owners = [None if owner == side else owner for owner in war.owners]


def contenders(war: War) -> list[int]:
    return [side for side in range(len(war.setup.clans)) if not war.out[side]]


def last_standing(war: War) -> Outcome | None:
    left = contenders(war)
    if len(left) > 1:
        return None
    return Outcome(left[0], "was the last clan left") if left else Outcome(None, "every clan has fallen")


def conquers(war: War, side: int) -> Outcome | None:
    """Judged as its turn begins."""
    held, count = len(war.strongholds(side)), len(war.board.strongholds)
    if war.invades(side) or held < war.setup.strongholds_to_win:
        return None
    return Outcome(side, f"held {held} of the {count} towns and castles")


def standing(war: War, side: int) -> tuple[int, int, int]:
    return war.income(side), len(war.strongholds(side)), len(war.army(side))


def after_the_last_season(war: War) -> Outcome:
    first, second, *_ = sorted(contenders(war), key=lambda side: standing(war, side), reverse=True)
    margins = zip(standing(war, first), standing(war, second), _TIE_BREAKS, strict=True)
    reason = next((reason for best, next_best, reason in margins if best > next_best), None)
    return Outcome(first, reason) if reason else Outcome(None, "no clan had the better of it")


async def end(war: War, outcome: Outcome | None) -> bool:
    """Returns whether there was an outcome to end on."""
    if outcome:
        war.outcome = outcome
        await report(GameEnded(outcome))
    return outcome is not None
