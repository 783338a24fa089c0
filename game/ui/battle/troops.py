"""Battle's state as figures on the table."""

from collections.abc import Sequence

from game.art.figures import Pose
from game.art.livery import Livery
from game.rules.battle.rounds import standings
from game.rules.battle.state import Battle
from game.table.formations import Block, Formation
from game.ui.giants.figures import carcasses, carried
from game.ui.play.goals import objectives
from game.ui.table.tableau import Figure, Tableau, Troop


def troop(battle: Battle, id: int, liveries: Sequence[Livery], formation: Formation | None = None) -> Troop:
    """With `formation`, as it would stand there."""
    unit, profile = battle.units[id], battle.profile(id)
    formation = formation or battle.formation(id)
    leader_place = battle.leader_place(id)
    if (
        leader_place is not None
        and isinstance(formation, Block)
        and not battle.units[battle.members(id)[-1]].shamed
    ):
        leader_place = formation.files // 2
    bowing = 0 if leader_place != 0 or formation.count == 1 else 1
    figures = []
    for place, point in enumerate(formation.places):
        who = battle.profile(unit.leader) if unit.leader is not None and place == leader_place else profile
        pose: Pose = "flee" if unit.fleeing else "bowed" if unit.bowed and place == bowing else "stand"
        sway = (place * 2 + id) % 3 - 1
        stray = 0 if isinstance(formation, Block) or not place else sway * 20
        fallen = place in unit.downed
        facing = formation.facing + ((place * 4 + id) % 7 * 50 if fallen else stray)
        figures.append(
            Figure(
                who.figure,
                who.mounted and profile.mounted,
                point,
                facing,
                "fallen" if fallen else pose,
                sway,
                who.personality and not who.giant,
            )
        )
    hero = battle.members(id)[-1]
    downed = f"{len(unit.downed)} downed" if unit.downed else ""
    wounded = battle.profile(hero).personality and battle.units[hero].wounds
    return Troop(
        id,
        liveries[unit.side],
        formation,
        tuple(figures),
        standard=not profile.personality,
        fleeing=unit.fleeing,
        fighting=battle.in_melee(id),
        dust=tuple(formation.places[place] for place in unit.downed),
        charms=tuple(
            battle.spell(e.spell).ring for e in battle.enchantments if e.target in battle.members(id)
        ),
        wounds=battle.strength(hero) if wounded else None,
        caption="Fleeing" if unit.fleeing else "Wavering" if unit.wavering else downed,
        giant=profile.giant,
        carried=carried(battle, id, liveries),
    )


def tableau(battle: Battle, liveries: Sequence[Livery]) -> Tableau:
    troops = {unit.id: troop(battle, unit.id, liveries) for unit in battle.fielded()}
    clouds = tuple((cloud.centre, cloud.radius) for cloud in battle.table.clouds)
    held = objectives(battle.setup.goals, battle.ground, standings(battle), liveries)
    return Tableau(troops, clouds, held, carcasses(battle, liveries))
