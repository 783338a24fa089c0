"""The order of play: deployment, then rounds of Air, Water, Fire, Void and Reserve."""

from game.engine.requests import report
from game.rules import victory
from game.rules.battle.activation import take_turn
from game.rules.battle.casualties import survivor
from game.rules.battle.circumstances import is_in
from game.rules.battle.deployment import deploy_one
from game.rules.battle.dust import clear_dust
from game.rules.battle.events import Invoked, PhaseBegan, SpellEnded
from game.rules.battle.honour import break_and_run, run
from game.rules.battle.melee import fight_all
from game.rules.battle.profiles import Mend
from game.rules.battle.spell_effects import mend
from game.rules.battle.state import ATTACKER, PHASES, Battle, Phase
from game.rules.battle.vocabulary import Regrow
from game.rules.events import GameEnded, RoundEnded
from game.rules.giants import topple_the_slain
from game.rules.shattering import shattered
from game.rules.victory import Standing
from game.table.forced_moves import away_from_enemies


async def step(battle: Battle) -> None:
    if battle.phase == "deployment" and any(unit.status == "waiting" for unit in battle.units):
        await deploy_one(battle)
    elif battle.phase in ("deployment", "fire") or battle.passes >= 2:
        await _end_phase(battle)
    else:
        await take_turn(battle)
    await topple_the_slain(battle)
    _restore_the_shamed(battle)


async def _end_phase(battle: Battle) -> None:
    if battle.phase == "fire":
        await fight_all(battle)
        for unit in [unit for unit in battle.fielded() if unit.shamed]:
            battle.change(unit.id, shamed=False)
    elif battle.phase == "void":
        for id in [unit.id for unit in battle.fielded() if unit.wavering]:
            await clear_dust(battle, id)
        await break_and_run(battle, [unit.id for unit in battle.fielded() if unit.wavering])
    elif battle.phase == "reserve":
        await _end_round(battle)
    if battle.outcome:
        await report(GameEnded(battle.outcome))
    elif battle.phase in ("deployment", "reserve"):
        battle.round += 1
        await _begin_phase(battle, "air")
    else:
        await _begin_phase(battle, PHASES[PHASES.index(battle.phase) + 1])


async def _begin_phase(battle: Battle, phase: Phase) -> None:
    battle.phase, battle.turn, battle.passes = phase, ATTACKER, 0
    for unit in [unit for unit in battle.units if unit.loosed]:
        battle.change(unit.id, loosed=False)
    await report(PhaseBegan(battle.round, phase))
    for id in [unit.id for unit in battle.fielded() if unit.fleeing] if phase == "water" else ():
        members = battle.members(id)
        await clear_dust(battle, id)
        if (runner := survivor(battle, members)) is not None:
            await run(battle, runner, away_from_enemies(battle.table, battle.piece(runner)))


def _restore_the_shamed(battle: Battle) -> None:
    """A leader who refused a challenge comes forward again once the melee is over."""
    for unit in battle.units:
        if unit.shamed and unit.host is not None and not battle.in_melee(unit.id):
            battle.change(unit.id, shamed=False)


def standings(battle: Battle) -> list[Standing]:
    found = []
    for unit in battle.units:
        body, (left, full) = battle.body(unit.id), battle.strength(unit.id)
        through = unit.status == "broke through"
        shaken = not through and (body.fleeing or left * 2 <= full)
        lost = 1 if unit.status == "lost" else 0.5 * shaken
        steady = unit.formation and not (unit.fleeing or unit.shattered or battle.in_melee(unit.id))
        holding = unit.formation if steady else None
        muster = battle.muster(unit.id)
        found.append(
            Standing(unit.side, muster.name, muster.koku, lost, battle.present(unit.id), through, holding)
        )
    return found


async def _regrow(battle: Battle) -> None:
    """Each piece mends only itself: a leader's gift is not lent to its followers."""
    for unit in [unit for unit in battle.units if battle.present(unit.id)]:
        for trait, word in battle.setup.words[unit.id]:
            body = battle.body(unit.id)
            able = not (body.fleeing or body.shattered)
            if isinstance(word, Regrow) and able and is_in(battle, unit.id, ("bloodied",)):
                await report(Invoked(unit.id, trait, "regrow"))
                await mend(battle, unit.id, Mend(word.count, word.count))


async def _end_round(battle: Battle) -> None:
    await _regrow(battle)
    goals, last = battle.setup.goals, battle.round >= battle.setup.rounds
    if victory.verdict(goals, standings(battle), battle.score, last):
        while dusty := shattered(battle):
            await clear_dust(battle, dusty[0])
            await topple_the_slain(battle)
    held = victory.holders(battle.ground, standings(battle))
    points = victory.round_score(goals, held)
    battle.score = battle.score[0] + points[0], battle.score[1] + points[1]
    for unit in battle.units:
        battle.change(
            unit.id, bowed=False, charged=False, winded=False, reserve_spent=False, challenged=False
        )
    await report(RoundEnded(battle.round, held, points))
    for enchantment in [e for e in battle.enchantments if e.until <= battle.round]:
        battle.enchant(tuple(other for other in battle.enchantments if other != enchantment))
        await report(SpellEnded(enchantment.spell, enchantment.target, unravelled=False))
    battle.outcome = victory.verdict(goals, standings(battle), battle.score, last)
