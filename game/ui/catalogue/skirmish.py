"""Skirmish's pages of the catalogue."""

from collections.abc import Iterator

from game.content.illustrating import by_name
from game.content.pictures import TINTS
from game.content.skirmish import Roster
from game.content.skirmish.abilities import takes_x
from game.rules.skirmish import traits, wording
from game.rules.skirmish.profiles import RADIUS, Ability, Power, Profile
from game.rules.skirmish.setup import Army
from game.rules.skirmish.vocabulary import Rank
from game.rules.words import plural
from game.ui.catalogue.entries import ARMIES, Entry, Look, Miniature, Pages, Rule, army_entry, portrait
from game.ui.play.sheets import Stat
from game.ui.skirmish import pictures
from game.ui.skirmish.profile_card import STATS

MAY_TAKE, FOR = "May take", "For"
_KINDS = {
    "cards": "Cards",
    "spells": "Spells",
    "kiho": "Kiho",
    "options": "Items",
    "items": "Items",
    "feats": "Feats",
}


def miniature_of(profile: Profile, figure: str) -> Miniature:
    return Miniature(figure, profile.size == "mounted", 2 * RADIUS[profile.size])


def piece_entry(profile: Profile, roster: Roster) -> Entry:
    named = profile.type == "character"
    calling = "" if profile.type == "regular" else "Bushi" if profile.bushi else "Non-Bushi"
    role = " ".join(filter(None, (profile.size * (profile.size != "foot"), calling, profile.type)))
    stats = (
        Stat("", which.upper(), str(value), tip)
        for which, tip in STATS.items()
        if (value := getattr(profile, which)) or which not in ("aim", "pow")
    )
    return Entry(
        "Characters" if named else "Units",
        profile.name,
        role[0].upper() + role[1:],
        profile.faction,
        portrait(miniature_of(profile, profile.figure), named),
        f"{profile.cost} points",
        profile.lore,
        tuple(stats),
        tuple(_rules(profile, roster)),
    )


def _rules(profile: Profile, roster: Roster) -> Iterator[Rule]:
    if profile.gives:
        yield Rule("Its own rule", wording.of_profile(profile))
    for feat in roster.feats_of(profile):
        yield Rule(feat.name, f"{wording.terms(feat)}. {feat.text}")
    if bow := profile.bow:
        yield Rule("Bow", f"Ranges of {'/'.join(f'{cm:g}' for cm in bow.ranges)} cm, and ST {bow.st}.")
    if profile.pow:
        path = f" Its path is {profile.path.title()}." if profile.path else ""
        yield Rule("Mage", f"Potential {profile.potential}.{path}")
    yield from _abilities(profile, roster)
    if options := [roster.powers[id] for id in profile.options]:
        yield Rule(MAY_TAKE, " or ".join(f"{each.name} ({_price(each).lower()})" for each in options) + ".")


def _ranks(holder: Profile | Power | Ability) -> tuple[Rank, ...]:
    if isinstance(holder, Profile):
        return *holder.abilities, *traits.OF_A_CHARACTER * (holder.type == "character")
    return holder.grants


def _abilities(holder: Profile | Power | Ability, roster: Roster) -> Iterator[Rule]:
    for ability, x in traits.ranked(roster.abilities.values(), _ranks(holder)):
        yield Rule(traits.title(ability, x), wording.of_ability(ability, roster.abilities, x))


def _held_by(title: str, holders: list[str]) -> list[Rule]:
    return [Rule(title, f"{', '.join(holders)}.")] if holders else []


def power_entry(kind: str, power: Power, roster: Roster) -> Entry:
    holders = [piece.name for piece in roster.pieces.values() if power.id in (*piece.feats, *piece.options)]
    role, _, terms = wording.terms(power).partition(", ")
    rules = [Rule("", power.text), *([Rule("Use", f"{terms[0].upper()}{terms[1:]}.")] if terms else [])]
    rules += [*_abilities(power, roster), *_held_by(FOR, holders)]
    look = Look(pictures.of_power(power, roster.abilities), power.element)
    return Entry(kind, power.name, role, power.faction, look, _price(power), power.lore, rules=tuple(rules))


def _price(power: Power) -> str:
    """Feats, spells and kiho come with the piece, so theirs is any mana that they take."""
    if power.kind == "feat" or (power.kind in ("spell", "kiho") and not power.cost):
        return f"{power.mana} mana" * bool(power.mana)
    return plural(power.cost, "point") if power.cost else "Free"


def _ability(ability: Ability, roster: Roster) -> Entry:
    """One that is found in a single faction is listed as that faction's."""
    everything: list[Profile | Power] = [*roster.pieces.values(), *roster.powers.values()]
    holders = [each for each in everything if any(rank.ability == ability.id for rank in _ranks(each))]
    granted = any(rank.ability == ability.id for each in roster.abilities.values() for rank in each.grants)
    owners = {holder.faction for holder in holders}
    owner = owners.pop() if len(owners) == 1 and not granted else None
    names = [holder.name for holder in holders]
    if any(rank.ability == ability.id for rank in traits.OF_A_CHARACTER):
        names = ["Every character", *(h.name for h in holders if getattr(h, "type", "") != "character")]
    found_in = _held_by("Found in", names)
    rules = Rule("", ability.text), *_abilities(ability, roster), *found_in
    look = Look(pictures.of_ability(ability, roster.abilities), None if owner else by_name(ability.id, TINTS))
    return Entry("Abilities", ability.name + "/X" * takes_x(ability), "Ability", owner, look, rules=rules)


def _entries(roster: Roster) -> Iterator[Entry]:
    yield from (piece_entry(profile, roster) for profile in roster.pieces.values())
    for section, kind in _KINDS.items():
        yield from (power_entry(kind, power, roster) for power in roster.section(section).values())
    yield from (_ability(ability, roster) for ability in roster.abilities.values())


def _warband(army: Army, roster: Roster) -> Entry:
    notes = []
    for card in army.units:
        bought = [power for power in card.kit if power.kind != "feat"] + [
            roster.powers[id] for id in card.tactics
        ]
        notes.append(f"With {', '.join(power.name for power in bought)}." * bool(bought))
    costs = [card.koku + sum(roster.powers[id].cost for id in card.tactics) for card in army.units]
    miniatures = [miniature_of(card.profile, card.figure) for card in army.units]
    return army_entry(army, "points", miniatures, notes, costs)


PAGES = Pages(
    ("Characters", "Units", *dict.fromkeys(_KINDS.values()), "Abilities", ARMIES), _entries, _warband
)
