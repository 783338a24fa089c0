"""Horde's pages of the catalogue."""

from collections.abc import Iterator

from game.content.horde import Roster
from game.modes.table_facts import price
from game.rules.horde.profiles import Profile
from game.rules.horde.setup import Army, HordeRules
from game.rules.words import plural
from game.ui.catalogue.entries import ARMIES, Entry, Miniature, Pages, Rule, army_entry, portrait
from game.ui.horde.sheets import stats_of


def _miniature(profile: Profile) -> Miniature:
    return Miniature(profile.figure, base=profile.base)


def mob_entry(profile: Profile) -> Entry:
    stats = tuple(stats_of(profile, HordeRules()))
    rules = [Rule(ability.name, ability.text)] if (ability := profile.ability) else []
    rules += [Rule(f"{stat.name} {stat.value}", stat.tip.partition("\n")[2]) for stat in stats]
    rules += [Rule("Hardy", "It can hold one more fatigue marker.")] * profile.hardy
    each = "wound" if profile.giant else "model"
    counted = f"Each {each} counts as {profile.counts_as} for the slaughter margin."
    rules += [Rule("Weight", counted)] * (profile.counts_as > 1)
    return Entry(
        "Giants" if profile.giant else "Mobs",
        profile.name,
        f"Giant of {plural(profile.wounds, 'wound')}" if profile.giant else f"Mob of {profile.models}",
        profile.faction,
        portrait(_miniature(profile), profile.giant or bool(profile.ability)),
        price(profile.koku, profile.koku_per_model),
        profile.lore,
        stats,
        tuple(rules),
    )


def _entries(roster: Roster) -> Iterator[Entry]:
    return map(mob_entry, roster.pieces.values())


def _horde(army: Army, _roster: Roster) -> Entry:
    return army_entry(army, "koku", [_miniature(mob.profile) for mob in army.units], [""] * len(army.units))


PAGES = Pages(("Mobs", "Giants", ARMIES), _entries, _horde)
