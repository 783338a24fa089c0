"""Horde's content and positions as plain facts."""

from msgspec import to_builtins
from msgspec.structs import asdict

from game.content.horde import load_army, read_roster
from game.modes.horde_odds import QUESTIONS
from game.modes.mode import Facts, Reference
from game.modes.table_facts import bases, describe, listed_army, price, warnings, whole_army
from game.rules.horde.profiles import Profile
from game.rules.horde.setup import Muster
from game.rules.horde.state import Horde


def _mob(mob: Muster) -> Facts:
    return {"name": mob.name, "piece": mob.profile.id, "models": mob.models, "koku": mob.koku}


def _piece(profile: Profile) -> Facts:
    words = [f"giant of {profile.wounds} wounds" if profile.giant else f"{profile.models} models"]
    words += [profile.speed, f"{profile.dice} dice", f"Melee {profile.melee}", f"Defence {profile.defence}"]
    for skill in ("shoot", "cast"):
        if value := getattr(profile, skill):
            words.append(f"{skill.title()} {value} at {profile.range} sticks")
    words += [f"morale {profile.morale}"] if profile.morale else []
    words += [f"counts as {profile.counts_as}"] if profile.counts_as > 1 else []
    words += ["hardy"] if profile.hardy else []
    summary = f"{', '.join(words)}; {price(profile.koku, profile.koku_per_model)}"
    ability = profile.ability and to_builtins(profile.ability) | {"text": profile.ability.text}
    summary += f". {ability['name']}: {ability['text']}" if ability else ""
    return asdict(profile) | {"ability": ability, "summary": summary}


def _trace(horde: Horde) -> Facts:
    return {"phase": "activation" if horde.round else "deployment", "bases": bases(horde.table)}


REFERENCE = Reference(
    shelves={
        "armies": lambda stock: [listed_army(id, army, _mob) for id, army in stock.armies.items()],
        "pieces": lambda stock: [_piece(profile) for profile in stock.roster.pieces.values()],
    },
    readers={
        "roster": lambda path: {"pieces": list(read_roster(path).pieces)},
        "army": lambda path: whole_army(load_army(str(path.absolute())), _mob),
    },
    describe=describe,
    trace=_trace,
    deploying=lambda horde: horde.round == 0,
    questions=QUESTIONS,
    warnings=warnings,
)
