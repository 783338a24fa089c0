"""Battle's wording for the panels: phases, goals, roster and cards."""

from game.art.livery import Livery
from game.rules.battle.movement import allowance
from game.rules.battle.pools import charge_pool, honour_pool, melee_pool, save_pool
from game.rules.battle.rounds import standings
from game.rules.battle.state import PHASES, Battle, base_radius
from game.rules.battle.wording import trait_text
from game.ui.play.goals import shares_lost
from game.ui.play.phases import Phases, Step
from game.ui.play.sheets import Card, RosterRow, Stat, Status

STEPS = (
    Step(
        "air",
        "Air",
        "Air: shooting\nTake turns to shoot with a unit. A unit that acts is bowed, and cannot act "
        "again this round.",
    ),
    Step("water", "Water", "Water: moving\nTake turns to move, reform or charge with an unbowed unit."),
    Step(
        "fire",
        "Fire",
        "Fire: melee\nEvery melee is fought at once. Units that take casualties test their Honour.",
    ),
    Step(
        "void",
        "Void",
        "Void: spells and duels\nUnbowed shugenja cast. Personalities in melee may challenge each other.",
    ),
    Step(
        "reserve",
        "Reserve",
        'Reserve\nUnits at least 12" from every enemy move again, even if bowed. Fleeing units try to rally.',
    ),
)


def status(battle: Battle) -> Status:
    step = None if battle.phase == "deployment" else PHASES.index(battle.phase)
    return Status(
        battle.round, battle.setup.rounds, Phases(STEPS, step), battle.score, shares_lost(standings(battle))
    )


def condition(battle: Battle, id: int) -> str:
    """The one word that matters most about a unit, if any does."""
    unit, body = battle.units[id], battle.body(id)
    if not battle.present(id):
        return {"waiting": "to place", "lost": "lost"}.get(unit.status, "through")
    words = (
        ("fleeing", body.fleeing),
        ("wavering", body.wavering),
        ("shattered", body.shattered),
        ("shamed", unit.shamed),
        ("fighting", battle.in_melee(id)),
        ("bowed", body.bowed and battle.phase != "reserve"),
        ("leading", unit.host is not None),
    )
    return next((word for word, holds in words if holds), "")


def roster(battle: Battle, side: int) -> list[RosterRow]:
    rows = []
    for unit in (unit for unit in battle.units if unit.side == side):
        word, (left, full) = condition(battle, unit.id), battle.strength(unit.id)
        state = f"{word}  {left}/{full}".strip() if battle.present(unit.id) else word
        rows.append(RosterRow(unit.id, battle.name(unit.id), state, unit.status != "lost"))
    return rows


def card(battle: Battle, id: int, livery: Livery) -> Card:
    unit, profile = battle.units[id], battle.profile(id)
    left, full = battle.strength(id)
    counted = (
        "Wounds\nIt can take as many as its Earth."
        if profile.personality
        else "Models\nFewer fight no worse."
    )
    kind = "Giant" if profile.giant else "Personality" if profile.personality else "Followers"
    role = f"{kind if profile.name == battle.name(id) else profile.name}, {battle.muster(id).koku} koku"
    return Card(
        livery,
        profile.figure,
        profile.mounted,
        battle.name(id),
        role,
        (left, full),
        counted,
        _stats(battle, id),
        _notes(battle, id, unit.leader),
        2 * base_radius(profile),
        _traits(battle, id),
    )


def _traits(battle: Battle, id: int) -> tuple[tuple[str, str], ...]:
    army = battle.setup.armies[battle.units[id].side]
    whose = [(battle.profile(member).ability, battle.name(member)) for member in battle.members(id)]
    return tuple(
        (trait.name, f"{trait.name} ({owner})\n{trait_text(trait)}")
        for trait, owner in [(army.trait, army.faction.name), *whose]
        if trait
    )


def _stats(battle: Battle, id: int) -> tuple[Stat, ...]:
    profile, inches = battle.profile(id), allowance(battle, id)
    saves = f" With its armour it rolls {save_pool(battle, id)}." if battle.present(id) else ""
    weapon, honour = profile.weapon, honour_pool(battle, id)
    sources = ", ".join(f"{modifier.name} {modifier.roll}" for modifier in honour.modifiers) or "It has none"
    return (
        Stat(
            "earth",
            "Earth",
            str(profile.earth),
            f"Earth: toughness\nEach save die of 8 or more cancels a hit.{saves}",
        ),
        Stat(
            "water",
            "Water",
            str(profile.pace),
            f'Water: speed\nIt moves {inches:g}", or {inches / 2:g}" backward, and charges on the '
            f"best of {charge_pool(battle, id).rolled} dice.",
        ),
        Stat(
            "fire",
            "Fire",
            str(profile.fire),
            f"Fire: melee\nWith its {weapon.name.lower()} it rolls {profile.fire + weapon.roll} "
            f"dice and keeps the best {weapon.keep}.",
        ),
        Stat(
            "air",
            "Air",
            str(profile.air),
            "Air: shooting\nDice to shoot with, plus the bow's. Their total must reach the range.",
        ),
        Stat(
            "void",
            "Void",
            str(profile.void),
            "Void: magic and duels\nDice for spells and duels, and how often a duellist may Focus.",
        ),
        Stat(
            "honour",
            "Honour",
            str(honour.rolled),
            f"Honour: morale\n{sources}. After a melee it needs a die of 8 or more for each "
            "casualty, or it flees.",
        ),
    )


def _notes(battle: Battle, id: int, leader: int | None) -> str:
    profile, weapon = battle.profile(id), battle.profile(id).weapon
    facts = [f'Move {allowance(battle, id):g}"', f"{weapon.name} {profile.fire + weapon.roll}k{weapon.keep}"]
    if bow := profile.bow:
        facts.append(f"{bow.name} {profile.ring(battle.rules.missile_ring) + bow.missile} dice")
    armoured = profile.earth + sum(item.save for item in profile.equipment)
    saves = save_pool(battle, id).rolled if battle.present(id) else armoured
    facts.append(f"{saves} {'die' if saves == 1 else 'dice'} to save")
    more = [f"Shattered: {len(downed)} under the dust."] if (downed := battle.body(id).downed) else []
    if profile.giant:
        more.append(
            "Holds a body, to throw in Air." if battle.units[id].carrying is not None else "Bowls in Water."
        )
    more += [f"Led by {battle.name(leader)}."] if leader is not None else []
    if leader is not None and battle.units[leader].shamed:
        more.append("Its leader is in the rear, shamed.")
    pool = melee_pool(battle, id, None) if battle.units[id].formation else None
    if pool and pool.size != (profile.fire + weapon.roll, weapon.keep):
        more.append(f"Fights with {pool}.")
    if (host := battle.units[id].host) is not None:
        more.append(f"Leads {battle.name(host)}.")
    members = battle.members(battle.body(id).id)
    more += [f"Under {battle.spell(e.spell).name}." for e in battle.enchantments if e.target in members]
    if spells := battle.muster(id).spells:
        more.append(f"Knows {', '.join(spell.name for spell in spells)}.")
    return f"{', '.join(facts)}. {' '.join(more)}".strip()
