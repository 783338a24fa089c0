"""Skirmish's rules for a warband as a whole."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from string import ascii_uppercase

from msgspec.structs import replace

from game.content.names import slug
from game.content.skirmish.kit import Card, endowment, muster
from game.content.skirmish.rosters import ROSTERS, Roster
from game.content.skirmish.slots import slots
from game.content.tabletop.armies import Armies
from game.engine.errors import BadInput
from game.rules.skirmish.setup import Army, Muster
from game.rules.words import plural

POINTS_A_MODEL = 20
POINTS_A_CHARACTER = 100
_USUAL_POINTS = 400


class Warband(Army, frozen=True):
    """With the roster from which it was chosen, whose abilities and cards the set-up will need."""

    roster: Roster = Roster()


def model_names(card: Muster) -> list[str]:
    return [f"{card.name} {number + 1}" for number in range(card.models)] if card.models > 1 else [card.name]


def _letter(number: int) -> str:
    """Like cards are lettered, because their models are numbered."""
    before, last = divmod(number - 1, len(ascii_uppercase))
    return (_letter(before) if before else "") + ascii_uppercase[last]


def _outfit(warband: Warband, roster: Roster) -> Warband:
    cost = sum(roster.powers[id].cost * card.models for card in warband.units for id in card.tactics)
    return replace(warband, roster=roster, tactics_cost=cost)


def _objections(path: Path, warband: Warband, place: str) -> Iterator[BadInput]:
    cards, points = warband.units, warband.koku
    if (models := sum(card.models for card in cards)) * POINTS_A_MODEL > points:
        problem = f"it has {plural(models, 'model')} in {points} points, and may have five for each 100"
        yield BadInput(path, problem, "Field fewer models, or dearer ones.", place)
    characters = sum(card.profile.type == "character" for card in cards)
    if short := max(0, characters * POINTS_A_CHARACTER - points):
        problem = f"it has too many characters for {points} points, with one allowed for each full 100"
        yield BadInput(path, problem, f"Take fewer, or add {short} points of other pieces.", place)
    names = Counter(slug(name) for card in cards for name in model_names(card))
    if twin := next((name for card in cards for name in model_names(card) if names[slug(name)] > 1), None):
        yield BadInput(path, f"two models would be called {twin}", "Give one card another name.", place)
    named = Counter(card.profile.name for card in cards if card.profile.type == "character")
    if double := next((name for name, count in named.items() if count > 1), None):
        yield BadInput(path, f"there is only one {double}", "Field a named character once.", place)
    yield from _unmet_needs(path, warband, place)


def _unmet_needs(path: Path, warband: Warband, place: str) -> Iterator[BadInput]:
    cards, roster = warband.units, warband.roster
    for card in cards:
        for power in (*card.kit, *map(roster.powers.__getitem__, card.tactics)):
            if power.needs and not any(endowment(other, roster, power.needs) > 0 for other in cards):
                problem = f"{power.name} needs a model with '{power.needs}' in the warband"
                yield BadInput(path, problem, f"Add one, or take it from {card.name}.", place)


ARMIES = Armies(ROSTERS, Card, muster, Warband, _USUAL_POINTS, _objections, _outfit, _letter, slots)
