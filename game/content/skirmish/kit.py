"""What one card of a warband may take: options, items, a kiho, spells and tactical cards."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from game.content.documents import entry, inside
from game.content.names import pick
from game.content.skirmish.abilities import Names
from game.content.skirmish.rosters import Roster
from game.content.tabletop.armies import Line, check_allegiance
from game.engine.errors import BadInput
from game.rules.factions import Faction
from game.rules.skirmish.profiles import Element, Power
from game.rules.skirmish.setup import MAX_ON_A_CARD, Muster
from game.rules.skirmish.traits import OF_A_CHARACTER, ranked
from game.rules.skirmish.vocabulary import Quantity


class Card(Line, frozen=True):
    models: Annotated[int, Meta(ge=1, le=MAX_ON_A_CARD)] = 1
    options: Names = ()
    items: Names = ()
    kiho: str | None = None
    path: Element | None = None
    spells: Names = ()
    cards: Names = ()


def endowment(card: Muster, roster: Roster, what: Quantity) -> int:
    """How much of a quantity a card's models have before the game begins."""
    profile, worn = card.profile, [power for power in card.kit if power.worn]
    ranks = [*profile.abilities, *OF_A_CHARACTER * (profile.type == "character")]
    ranks += [rank for power in worn for rank in power.grants]
    sources = [(profile.gives, 0), *((power.gives, 0) for power in worn)]
    sources += [(ability.gives, x or 0) for ability, x in ranked(roster.abilities.values(), ranks)]
    return sum(
        x if each.by == "x" else each.by for gives, x in sources for each in gives if each.what == what
    )


def muster(path: Path, line: Card, roster: Roster, faction: Faction, place: str) -> Muster:
    profile = pick(line.piece, roster.pieces, "piece", path, inside(place, "piece"))
    check_allegiance(path, profile.name, profile.faction, faction, place)
    if line.models > 1 and profile.type != "regular":
        problem = f"{profile.name} is not a regular, so is one to a card"
        remedy = f"Write copies = {line.models} to field several."
        raise BadInput(path, problem, remedy, inside(place, "models"))
    chooser, card = _Chooser(path, line, roster, faction, place), Muster(profile.name, profile, line.models)
    card = replace(card, kit=(*roster.feats_of(profile), *chooser.arms(card)))
    card = replace(card, kit=(*card.kit, *chooser.kiho(card), *chooser.spells(card)))
    return replace(card, tactics=chooser.tactics(card))


class _Chooser:
    def __init__(self, path: Path, line: Card, roster: Roster, faction: Faction, place: str) -> None:
        self.path, self.line, self.roster, self.faction, self.place = path, line, roster, faction, place

    def _refusal(self, key: str, problem: str, remedy: str) -> BadInput:
        return BadInput(self.path, problem, remedy, inside(self.place, key))

    def _named(self, section: str, names: Iterable[str]) -> tuple[Power, ...]:
        shelf, chosen = self.roster.section(section), list[Power]()
        for i, name in enumerate(names):
            place = inside(self.place, section)
            place = place if section == "kiho" else entry(place, i)
            power = pick(name, shelf, section.removesuffix("s"), self.path, place)
            check_allegiance(self.path, power.name, power.faction, self.faction, place)
            if power in chosen and section != "cards":
                raise BadInput(self.path, f"{power.name} is taken twice", "Keep one.", place)
            chosen.append(power)
        return tuple(chosen)

    def _open_to_it(self, section: str) -> list[Power]:
        return [p for p in self.roster.section(section).values() if p.faction in (None, self.faction.id)]

    def arms(self, card: Muster) -> tuple[Power, ...]:
        options, items = self._named("options", self.line.options), self._named("items", self.line.items)
        for option in options:
            if option.id not in (allowed := card.profile.options):
                remedy = f"Use one of: {', '.join(allowed)}." if allowed else "Remove 'options'."
                raise self._refusal("options", f"{card.name} may not take {option.name}", remedy)
        if items and card.profile.type == "regular":
            problem = f"{card.name} is a regular, and only elites and characters carry items"
            raise self._refusal("items", problem, "Remove 'items'.")
        if len(weapons := [power.name for power in (*options, *items) if power.weapon]) > 1:
            problem = f"{weapons[0]} and {weapons[1]} cannot be carried together"
            raise self._refusal("items" if items else "options", problem, "Keep one.")
        return *options, *items

    def kiho(self, card: Muster) -> tuple[Power, ...]:
        monk = endowment(card, self.roster, "kiho") > 0
        if self.line.kiho is not None and not monk:
            raise self._refusal("kiho", f"{card.name} is not a Monk", "Remove 'kiho'.")
        if self.line.kiho is None and monk:
            remedy = f"Add it, as one of: {', '.join(power.id for power in self._open_to_it('kiho'))}."
            raise self._refusal("kiho", f"{card.name} equips one kiho", remedy)
        return self._named("kiho", () if self.line.kiho is None else (self.line.kiho,))

    def spells(self, card: Muster) -> tuple[Power, ...]:
        element, spells = self.line.path, self._named("spells", self.line.spells)
        if endowment(card, self.roster, "spells") <= 0:
            if element or spells:
                key = "path" if element else "spells"
                raise self._refusal(key, f"{card.name} is not an Initiate", f"Remove '{key}'.")
            return ()
        if (own := card.profile.path) and element not in (None, own):
            raise self._refusal("path", f"{card.name} follows {own} and no other path", "Remove 'path'.")
        element = element or own
        spells = spells or tuple(spell for spell in self._open_to_it("spells") if spell.element == element)
        if not spells:
            paths = dict.fromkeys(str(spell.element) for spell in self._open_to_it("spells"))
            problem = f"this warband has no spells of {element}" if element else f"{card.name} needs a path"
            raise self._refusal("path", problem, f"Use one of: {', '.join(paths)}.")
        element = element or spells[0].element
        if stray := next((spell for spell in spells if spell.element != element), None):
            problem = f"{stray.name} is a spell of {stray.element}, and {card.name} follows {element}"
            raise self._refusal("spells", problem, "Choose spells of one path.")
        return spells

    def tactics(self, card: Muster) -> tuple[str, ...]:
        cards, most = self._named("cards", self.line.cards), endowment(card, self.roster, "tactician")
        if cards and most <= 0:
            raise self._refusal("cards", f"{card.name} is not a Tactician", "Remove 'cards'.")
        if cards and len(cards) > most:
            problem = f"{card.name} is a Tactician/{most}, and has {len(cards)} cards"
            raise self._refusal("cards", problem, f"Keep at most {most}.")
        return tuple(power.id for power in cards)
