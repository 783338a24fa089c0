"""The order of play: deployment, then rounds in which every mob is activated once."""

from game.engine.requests import report
from game.rules import victory
from game.rules.events import GameEnded, RoundEnded
from game.rules.giants import topple_the_slain
from game.rules.goals import Side
from game.rules.horde.activation import activate_one, begin_turn
from game.rules.horde.casualties import clear_dust
from game.rules.horde.deployment import deploy_one
from game.rules.horde.events import RoundBegan
from game.rules.horde.state import Horde
from game.rules.shattering import shattered
from game.rules.victory import SIDES, Standing


async def step(horde: Horde) -> None:
    if any(mob.status == "waiting" for mob in horde.units):
        await deploy_one(horde)
    elif not horde.round:
        await _begin_round(horde, 0)
    elif not (horde.unmarked(horde.turn) and _contested(horde)):
        await _end_round(horde)
    elif horde.activations:
        await activate_one(horde)
    else:
        await begin_turn(horde)


def _contested(horde: Horde) -> bool:
    """A side left alone on the table need not go on activating, unless it is there to get off it."""
    goals = horde.setup.goals
    return all(any(horde.fielded(side)) or victory.may_break_through(goals, 1 - side) for side in SIDES)


async def _begin_round(horde: Horde, first: Side) -> None:
    horde.round, horde.turn, horde.finished = horde.round + 1, first, None
    await report(RoundBegan(horde.round, first))


def standings(horde: Horde) -> list[Standing]:
    found = []
    for mob in horde.units:
        muster, (left, full) = horde.muster(mob.id), horde.strength(mob.id)
        through = mob.status == "broke through"
        lost = 1 if mob.status == "lost" else 0.5 * (not through and left * 2 <= full)
        steady = mob.formation and not (mob.shattered or horde.in_melee(mob.id))
        holding = horde.leader(mob.id) if steady else None
        found.append(
            Standing(mob.side, muster.name, muster.koku, lost, horde.present(mob.id), through, holding)
        )
    return found


async def _end_round(horde: Horde) -> None:
    goals, last = horde.setup.goals, horde.round >= horde.setup.rounds
    if victory.verdict(goals, standings(horde), horde.score, last):
        while dusty := shattered(horde):
            await clear_dust(horde, dusty[0])
            await topple_the_slain(horde)
    held = victory.holders(horde.ground, standings(horde))
    points = victory.round_score(goals, held)
    horde.score = horde.score[0] + points[0], horde.score[1] + points[1]
    horde.activations, horde.die = 0, None
    for mob in horde.units:
        horde.change(mob.id, marked=False)
    await report(RoundEnded(horde.round, held, points))
    horde.outcome = victory.verdict(goals, standings(horde), horde.score, last)
    if horde.outcome:
        await report(GameEnded(horde.outcome))
    else:
        await _begin_round(horde, horde.turn if horde.finished is None else horde.finished)
