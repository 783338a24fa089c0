"""Horde's wording for the panels: the turn, the roster and the cards."""

from game.art.livery import Livery
from game.rules.horde.casualties import breaking_point
from game.rules.horde.dice import ACTIVATION_DIE
from game.rules.horde.fatigue import fatigue_limit
from game.rules.horde.profiles import STICK, STICKS, Profile
from game.rules.horde.rounds import standings
from game.rules.horde.setup import HordeRules
from game.rules.horde.shooting import DOWNED_A_HIT
from game.rules.horde.state import Horde
from game.rules.victory import SIDES
from game.rules.words import plural
from game.ui.horde.tracker import Activations
from game.ui.play.goals import shares_lost
from game.ui.play.sheets import Card, RosterRow, Scale, Stat, Status

SCALE = Scale(STICK, " sticks", int(STICK))


def status(horde: Horde, liveries: tuple[Livery, Livery]) -> Status:
    shows = None if horde.die is None else ACTIVATION_DIE[horde.die - 1]
    morale = tuple(map(horde.morale, SIDES))
    turn = Activations(liveries, horde.turn, shows, horde.activations, morale, horde.rules.activation_cap)
    return Status(horde.round, horde.setup.rounds, turn, horde.score, shares_lost(standings(horde)))


def roster(horde: Horde, side: int) -> list[RosterRow]:
    rows = []
    for mob in (mob for mob in horde.units if mob.side == side):
        word = "shattered" if mob.shattered else "fighting" if horde.in_melee(mob.id) else ""
        state = "{}  {}/{}".format(word, *horde.strength(mob.id)).strip()
        state = {"fielded": state, "waiting": "to place", "lost": "lost"}.get(mob.status, "through")
        rows.append(
            RosterRow(mob.id, horde.name(mob.id), state, mob.status != "lost", mob.marked, mob.fatigue)
        )
    return rows


def card(horde: Horde, id: int, livery: Livery) -> Card:
    profile, name = horde.profile(id), horde.name(id)
    counted = "Wounds\nA giant fights to the end." if profile.giant else "Models\nThey count for the margin."
    kind = profile.name if profile.name != name else "Giant" if profile.giant else "Mob"
    role, stats = f"{kind}, {horde.muster(id).koku} koku", tuple(stats_of(profile, horde.rules))
    return Card(
        livery,
        profile.figure,
        False,
        name,
        role,
        horde.strength(id),
        counted,
        stats,
        _notes(horde, id),
        profile.base,
        ((ability.name, f"{ability.name}\n{ability.text}"),) if (ability := profile.ability) else (),
    )


def stats_of(profile: Profile, rules: HordeRules) -> list[Stat]:
    die = f"d{rules.die_sides}"
    sticks, reach = STICKS[profile.speed], plural(profile.range, "stick")
    tips = {
        "Sticks": f"It is {profile.speed}: it moves {plural(sticks, 'stick')}, or one more if forced.",
        "Dice": "It rolls this many in every exchange, plus its margin and the enemy's fatigue.",
        "Melee": f"When it attacks, each {die} at or under this is a hit.",
        "Defence": f"When it is attacked or downed, each {die} at or under this is a success.",
        "Shoot": f"Each {die} at or under this is a hit. Range: {reach} from its leader.",
        "Cast": f"Each {die} at or under this downs {DOWNED_A_HIT} models. Range: {reach} from its leader.",
        "Morale": "While it lives, a wild on the activation die gives this many more activations.",
    }
    always = ("water", "Sticks", sticks), ("die", "Dice", profile.dice), ("fire", "Melee", profile.melee)
    rarely = (
        ("air", "Shoot", profile.shoot),
        ("void", "Cast", profile.cast),
        ("honour", "Morale", profile.morale),
    )
    stats = [*always, ("earth", "Defence", profile.defence), *(stat for stat in rarely if stat[2])]
    return [Stat(emblem, name, str(value), f"{name}\n{tips[name]}") for emblem, name, value in stats]


def _notes(horde: Horde, id: int) -> str:
    mob, profile = horde.units[id], horde.profile(id)
    scatters = horde.strength(id)[0] - breaking_point(horde, id)
    notes = (
        (f"Shattered: {len(mob.downed)} under the dust.", mob.shattered),
        ("Holds a body to throw.", mob.carrying is not None),
        (f"Fatigue {mob.fatigue} of {fatigue_limit(horde, id)}{', hardy' * profile.hardy}.", True),
        (f"Range {plural(profile.range, 'stick')}.", profile.range),
        (
            f"{'Wounds' if profile.giant else 'Models'} count {profile.counts_as} each.",
            profile.counts_as > 1,
        ),
        (f"Scatters at {scatters}.", scatters),
    )
    return " ".join(words for words, holds in notes if holds)
