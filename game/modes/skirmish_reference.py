"""Skirmish's content and positions as plain facts."""

from functools import partial
from pathlib import Path

from msgspec import to_builtins
from msgspec.structs import asdict

from game.content.skirmish import Roster, load_army, read_roster
from game.content.skirmish.abilities import takes_x
from game.content.skirmish.powers import SECTIONS
from game.modes.mode import Facts, Reference, Stock
from game.modes.skirmish_odds import QUESTIONS
from game.modes.table_facts import bases, describe, listed_army, warnings, whole_army
from game.rules.skirmish import wording
from game.rules.skirmish.profiles import Ability, Power, Profile
from game.rules.skirmish.setup import Muster, Setup
from game.rules.skirmish.state import Skirmish
from game.rules.skirmish.traits import title

_POINTS = "points"
_STATS = "mov", "ini", "at", "st", "df", "rs", "aim", "cou", "dis", "pow"


def _card(card: Muster) -> Facts:
    facts = {"name": card.name, "piece": card.profile.id, "models": card.models, _POINTS: card.koku}
    return facts | {"kit": [power.id for power in card.kit], "cards": list(card.tactics)}


def _fields(record: Profile | Power | Ability) -> Facts:
    """Defaults too, which the record's own encoding leaves out."""
    return {key: to_builtins(value) for key, value in asdict(record).items()}


def _piece(profile: Profile, roster: Roster) -> Facts:
    abilities = [title(roster.abilities[rank.ability], rank.x) for rank in profile.abilities]
    parts = [
        profile.type if profile.size == "foot" else f"{profile.size} {profile.type}",
        " ".join(f"{stat.upper()} {value}" for stat in _STATS if (value := getattr(profile, stat))),
        profile.bow and f"bow {'/'.join(f'{cm:g}' for cm in profile.bow.ranges)} cm, ST {profile.bow.st}",
        ", ".join([*abilities, *(feat.name for feat in roster.feats_of(profile))]),
        profile.pow and f"Potential {profile.potential}",
        profile.type == "character" and "as a character, Counter-Attack and Master Strike",
        profile.path and f"path of {profile.path}",
        profile.options and f"may take {' or '.join(profile.options)}",
        f"{profile.cost} points",
    ]
    summary = "; ".join(str(part) for part in parts if part)
    return _fields(profile) | {"abilities": abilities, "summary": summary}


def _power(power: Power) -> Facts:
    price = f", {power.cost} points" if power.cost else ""
    return _fields(power) | {"summary": f"{wording.terms(power)}{price}. {power.text}"}


def _powers(sections: tuple[str, ...], stock: Stock) -> list[Facts]:
    return [_power(power) for section in sections for power in stock.roster.section(section).values()]


def _ability(ability: Ability) -> Facts:
    name = f"{ability.name}/X" if takes_x(ability) else ability.name
    return _fields(ability) | {"name": name, "faction": None, "summary": ability.text}


def _roster(path: Path) -> Facts:
    roster = read_roster(path)
    facts = {"pieces": list(roster.pieces), "abilities": list(roster.abilities)}
    return facts | {section: list(roster.section(section)) for section in SECTIONS}


def _describe(setup: Setup) -> Facts:
    return describe(setup, _POINTS) | {"conditions": [condition.id for condition in setup.conditions]}


def _trace(game: Skirmish) -> Facts:
    return {"phase": game.phase, "bases": bases(game.table)}


REFERENCE = Reference(
    shelves={
        "armies": lambda stock: [listed_army(id, army, _card, _POINTS) for id, army in stock.armies.items()],
        "pieces": lambda stock: [_piece(profile, stock.roster) for profile in stock.roster.pieces.values()],
        "abilities": lambda stock: [_ability(ability) for ability in stock.roster.abilities.values()],
        "feats": partial(_powers, ("feats",)),
        "cards": partial(_powers, ("cards",)),
        "spells": partial(_powers, ("spells",)),
        "kiho": partial(_powers, ("kiho",)),
        "items": partial(_powers, ("options", "items")),
    },
    readers={
        "roster": _roster,
        "army": lambda path: whole_army(load_army(str(path.absolute())), _card, _POINTS),
    },
    describe=_describe,
    trace=_trace,
    deploying=lambda game: game.phase == "deployment",
    questions=QUESTIONS,
    warnings=warnings,
)
