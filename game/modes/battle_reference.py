"""Battle's content and positions as plain facts."""

from pathlib import Path

from msgspec import to_builtins
from msgspec.structs import asdict

from game.content.battle import load_army, read_roster
from game.content.names import slug
from game.modes.battle_odds import QUESTIONS
from game.modes.mode import Facts, Reference
from game.modes.table_facts import bases, describe, listed_army, price, warnings, whole_army
from game.rules.battle.profiles import Equipment, Profile, Spell
from game.rules.battle.setup import Muster
from game.rules.battle.state import Battle
from game.rules.battle.vocabulary import Trait
from game.rules.battle.wording import trait_text

_RINGS = "water", "fire", "air", "earth", "void", "honour"


def _unit(unit: Muster) -> Facts:
    facts = {"name": unit.name, "piece": unit.profile.id, "models": unit.models, "files": unit.files}
    return facts | {"koku": unit.koku, "spells": [spell.id for spell in unit.spells]}


def _piece(profile: Profile) -> Facts:
    rings = " ".join(f"{ring[0].upper()}{getattr(profile, ring)}" for ring in _RINGS)
    kit = [item.name for item in profile.equipment]
    summary = f"{rings}; {', '.join(kit) or 'unarmed'}; {price(profile.koku, profile.koku_per_model)}"
    ability = profile.ability and _trait(profile.faction, profile.ability)
    summary += f". {ability['name']}: {ability['text']}" if ability else ""
    return asdict(profile) | {"equipment": kit, "ability": ability, "summary": summary}


def _trait(faction: str | None, trait: Trait) -> Facts:
    text = trait_text(trait)
    facts = {"id": slug(trait.name), **asdict(trait), "effects": to_builtins(trait.effects)}
    return facts | {"faction": faction, "text": text, "summary": text}


def _spell(spell: Spell) -> Facts:
    summary = f'{spell.ring.title()} {spell.number}, range {spell.range:g}". {spell.text}'
    return asdict(spell) | {"effects": to_builtins(spell.effects), "summary": summary}


def _item(id: str, item: Equipment) -> Facts:
    words = [f"melee {item.roll}k{item.keep}"] if item.keep else []
    words += [f"{name} +{n}" for name in ("missile", "save", "honour", "water") if (n := getattr(item, name))]
    words += [name.replace("_", " ") for name in ("mount", "stops_cavalry") if getattr(item, name)]
    return {"id": id, **asdict(item), "faction": None, "summary": ", ".join(words)}


def _roster(path: Path) -> Facts:
    roster = read_roster(path)
    facts = {"pieces": list(roster.pieces), "items": list(roster.equipment), "spells": list(roster.spells)}
    return facts | {"traits": [slug(trait.name) for trait in roster.traits.values()]}


def _trace(battle: Battle) -> Facts:
    return {"phase": battle.phase, "bases": bases(battle.table)}


REFERENCE = Reference(
    shelves={
        "armies": lambda stock: [listed_army(id, army, _unit) for id, army in stock.armies.items()],
        "pieces": lambda stock: [_piece(profile) for profile in stock.roster.pieces.values()],
        "spells": lambda stock: [_spell(spell) for spell in stock.roster.spells.values()],
        "items": lambda stock: [_item(id, item) for id, item in stock.roster.equipment.items()],
        "traits": lambda stock: [_trait(*each) for each in stock.roster.traits.items()],
    },
    readers={"roster": _roster, "army": lambda path: whole_army(load_army(str(path.absolute())), _unit)},
    describe=describe,
    trace=_trace,
    deploying=lambda battle: battle.phase == "deployment",
    questions=QUESTIONS,
    warnings=warnings,
)
