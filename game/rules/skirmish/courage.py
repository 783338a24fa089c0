"""Fear, rout, flight, rallying and dishonour."""

from game.engine.requests import report
from game.rules.skirmish import stats, traits
from game.rules.skirmish.dice import Trial, passes, trial
from game.rules.skirmish.events import Became, Fled
from game.rules.skirmish.seeing import find_scouts
from game.rules.skirmish.state import Skirmish
from game.rules.skirmish.stats import Modifiers
from game.rules.skirmish.traits import Modifier
from game.rules.skirmish.wounds import remove
from game.table import forced_moves
from game.table.zones import far_edge

RALLY = (Modifier("To rally", 8, "Rallying"),)


def terror_trial(game: Skirmish, id: int, name: str, fear: int, of: int | None = None) -> Trial | None:
    """None if so much Fear is nothing to this model."""
    model = game.units[id]
    if fear <= max(model.braved, traits.most(game, id, "hardened")):
        return None
    if model.routed or traits.has(game, id, "fearless"):
        return None
    return trial(game, id, "cou", "fear", [Modifier(name, fear, "Fear")], foe=of)


def fear_trial(game: Skirmish, id: int, of: int) -> Trial | None:
    return terror_trial(game, id, f"{game.name(of)}'s Fear", traits.most(game, of, "fear"), of)


async def stand_or_rout(game: Skirmish, test: Trial | None) -> None:
    if test and await passes(test):
        game.change(test.unit, braved=test.difficulty)
    elif test:
        await rout(game, test.unit, test.difficulties)


async def faces_fear(game: Skirmish, id: int, of: int) -> None:
    await stand_or_rout(game, fear_trial(game, id, of))


def fanatic_trial(game: Skirmish, id: int, difficulty: Modifiers) -> Trial | None:
    return trial(game, id, "dis", "fanaticism", difficulty) if traits.has(game, id, "fanaticism") else None


async def rout(game: Skirmish, id: int, difficulty: Modifiers) -> None:
    """For a model that has just failed a test of this difficulty. In a fight, all its dice now defend."""
    if not ((test := fanatic_trial(game, id, difficulty)) and await passes(test)):
        game.change(id, routed=True)
        for hand in (hand for hand in game.hands if hand.unit == id):
            game.deal(id, attack=0, defence=hand.attack + hand.defence + hand.undivided, undivided=0)
        await report(Became(id, "routed"))


def rally_trial(game: Skirmish, id: int) -> Trial:
    courage, discipline = trial(game, id, "cou", "rally", RALLY), trial(game, id, "dis", "rally", RALLY)
    return max(courage, discipline, key=lambda test: test.stat + test.sure / 2)


async def try_to_rally(game: Skirmish, id: int) -> None:
    if await passes(rally_trial(game, id)):
        await steady(game, id)


async def steady(game: Skirmish, id: int) -> None:
    if game.units[id].routed:
        game.change(id, routed=False)
        await report(Became(id, "rallied"))


async def flee(game: Skirmish, id: int) -> None:
    """Twice MOV for its own table edge. One with no way to run stays where it is."""
    if traits.has(game, id, "rooted"):
        await report(Fled(id, (), "trapped"))
        return
    home = -far_edge(game.ground, game.units[id].side)
    route, fate = forced_moves.flee(game.table, game.piece(id), home, 2 * stats.walk_inches(game, id))
    if fate == "left the table":
        game.change(id, ran_off=True)
        remove(game, id)
    else:
        game.change(id, formation=route.formation)
        game.mark(id, moved=True)
    await report(Fled(id, route.track, fate))
    await find_scouts(game)


async def set_honour(game: Skirmish, id: int, dishonoured: bool) -> None:
    if game.present(id) and game.units[id].dishonoured != dishonoured:
        game.change(id, dishonoured=dishonoured)
        await report(Became(id, "dishonoured" if dishonoured else "rehonoured"))
