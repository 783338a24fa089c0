"""The order of play: deployment and terrain, then rounds of Strategy, Activation, Melee and Upkeep."""

from game.engine.requests import report
from game.rules import victory
from game.rules.events import GameEnded, RoundEnded
from game.rules.giants import topple_the_slain
from game.rules.shattering import shattered
from game.rules.skirmish import piles, tactics
from game.rules.skirmish.activation import activate
from game.rules.skirmish.courage import try_to_rally
from game.rules.skirmish.deployment import deploy_one
from game.rules.skirmish.events import PhaseBegan
from game.rules.skirmish.melee import fight_one
from game.rules.skirmish.seeing import find_scouts
from game.rules.skirmish.splitting import split_one
from game.rules.skirmish.state import Phase, Skirmish
from game.rules.skirmish.upkeep import upkeep
from game.rules.skirmish.wounds import clear_dust
from game.rules.victory import SIDES, Standing


async def step(game: Skirmish) -> None:
    """Each side's secrets are chosen in a step of their own."""
    match game.phase:
        case "deployment" if any(model.status == "waiting" for model in game.units):
            await deploy_one(game)
        case "deployment":
            await find_scouts(game)
            game.phase, game.turn = "terrain", 0
        case "terrain":
            await tactics.lay_terrain(game, game.turn)
            game.pass_turn()
            game.phase = "terrain" if game.turn else "rally"
        case "rally":
            await _begin_round(game)
        case "piles":
            await piles.stack(game, game.turn)
            game.pass_turn()
            game.phase = "piles" if game.turn else "initiative"
        case "initiative":
            await piles.take_initiative(game)
            await _begin(game, "activation")
        case "activation":
            await _activation(game)
        case "melee":
            await _melee(game)
        case "upkeep":
            await upkeep(game)
            await _end_round(game)
    await topple_the_slain(game)


async def _begin(game: Skirmish, phase: Phase) -> None:
    game.phase = phase
    await report(PhaseBegan(game.round, phase))


async def _begin_round(game: Skirmish) -> None:
    await tactics.turn_terrain_over(game)
    game.round, game.turn, game.initiative = game.round + 1, 0, None
    await _begin(game, "rally")
    for id in [model.id for model in game.fielded() if model.routed]:
        await try_to_rally(game, id)
    game.phase = "piles"


async def _activation(game: Skirmish) -> None:
    if game.active:
        await activate(game)
    elif any(piles.cards_left(game, side) for side in SIDES):
        await piles.take_turn(game)
    else:
        game.turn = game.initiative or 0
        await _begin(game, "melee")


async def _melee(game: Skirmish) -> None:
    if await split_one(game):
        return
    await (fight_one(game) if game.fights else _begin(game, "upkeep"))


def standings(game: Skirmish) -> list[Standing]:
    found = []
    for model in game.units:
        id, through, (left, full) = model.id, model.status == "broke through", game.strength(model.id)
        lost = 1 if model.status == "lost" else 0.5 * (not through and (model.routed or left * 2 <= full))
        steady = model.formation and not (model.routed or model.shattered or game.engaged(id))
        holding = model.formation if steady else None
        found.append(
            Standing(
                model.side, game.name(id), game.muster(id).cost, lost, game.present(id), through, holding
            )
        )
    return found


async def _end_round(game: Skirmish) -> None:
    goals, last = game.setup.goals, game.round >= game.setup.rounds
    if victory.verdict(goals, standings(game), game.score, last):
        while dusty := shattered(game):
            await clear_dust(game, dusty[0])
            await topple_the_slain(game)
    held = victory.holders(game.ground, standings(game))
    points = victory.round_score(goals, held)
    game.score = game.score[0] + points[0], game.score[1] + points[1]
    await report(RoundEnded(game.round, held, points))
    game.outcome = victory.verdict(goals, standings(game), game.score, last)
    if game.outcome:
        await report(GameEnded(game.outcome))
    else:
        game.phase = "rally"
