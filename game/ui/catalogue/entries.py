"""What a ruleset tells the catalogue: plain records, with all the wording done."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from game.content.tabletop.records import AnyArmy
from game.rules.campaign.setup import Kind
from game.rules.words import plural
from game.ui.play.sheets import Stat

ARMIES = "Armies"
_ON_PARADE = 3


class Miniature(NamedTuple):
    figure: str
    mounted: bool = False
    base: float = 1.0


class Look(NamedTuple):
    """A picture, and any miniatures or chit in front of it."""

    picture: str
    element: str | None = None
    miniatures: tuple[Miniature, ...] = ()
    chit: Kind | None = None


class Rule(NamedTuple):
    name: str
    text: str


class Entry(NamedTuple):
    """`kind` is its tab, and `role` the line under its name. With no `faction`, any may have it."""

    kind: str
    name: str
    role: str
    faction: str | None
    look: Look
    cost: str = ""
    lore: str = ""
    stats: tuple[Stat, ...] = ()
    rules: tuple[Rule, ...] = ()
    replaces: str | None = None
    """The name of the entry, open to all, that its faction has this in place of."""


class Pages(NamedTuple):
    """A ruleset's part of the catalogue."""

    kinds: tuple[str, ...]
    of_roster: Callable[[Any], Iterable[Entry]]
    of_army: Callable[[Any, Any], Entry] | None = None
    """Given an army and its roster."""


def portrait(miniature: Miniature, named: bool) -> Look:
    return Look("gilt" if named else "mountains", miniatures=(miniature,))


def army_entry(
    army: AnyArmy, coin: str, miniatures: Sequence[Miniature], notes: Sequence[str], costs: Sequence[int] = ()
) -> Entry:
    """Each unit has a miniature and a note. The first few of the faction's own stand in the picture.

    `costs` are given where a unit buys more than its own `koku` counts.
    """
    figures = sorted(zip(army.units, miniatures, strict=True), key=lambda pair: not pair[0].profile.faction)
    parade = tuple(dict.fromkeys(miniature for _, miniature in figures))[:_ON_PARADE]
    rules = []
    for unit, note, cost in zip(army.units, notes, costs or [u.koku for u in army.units], strict=True):
        piece = [] if unit.name.startswith(unit.profile.name) else [unit.profile.name]
        facts = *piece, *[plural(unit.models, "model")] * (unit.models > 1), f"{cost} {coin}"
        rules.append(Rule(unit.name, f"{', '.join(facts)}. {note}".strip()))
    role = f"Army of {plural(sum(unit.models for unit in army.units), 'model')}"
    look = Look("camp", miniatures=parade)
    return Entry(ARMIES, army.name, role, army.faction.id, look, f"{army.koku:,} {coin}", rules=tuple(rules))
