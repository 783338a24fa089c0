from collections.abc import Sequence
from typing import Any

import pytest

from game.ai.battle.captain import captain
from game.ai.player import ask
from game.engine.requests import Order, Pass
from game.rules.battle.orders import Cast, March
from tests.support.battles import DOWN, Game, Placed, unit

FIGHT = [unit("samurai", 18, 22)], [unit("samurai", 18, 22)]
USES: dict[str, tuple[list[Placed], list[Placed]]] = {
    "falling-embers": ([], [unit("yari-ashigaru", 24, 14)]),
    "heaving-ground": ([], [unit("yari-ashigaru", 24, 16)]),
    "gale": ([], [unit("samurai", 24, 20)]),
    "kindled-steel": FIGHT,
    "stone-skin": FIGHT,
    "swift-current": ([unit("samurai", 18, 26)], [unit("goblins", 18, 5)]),
    "mending-rain": ([unit("samurai", 20, 26, lost=2)], [unit("goblins", 18, 5)]),
    "veil-of-mist": ([], [unit("samurai-archers", 24, 16)]),
    "still-mind": ([unit("samurai", 18, 26, DOWN, fleeing=True)], [unit("goblins", 18, 5)]),
    "unravel": ([], [unit("shugenja", 24, 14, spells=["falling-embers"])]),
}


def void(spells: Sequence[str], friends: list[Placed], enemies: list[Placed], **terms: Any) -> Game:
    return Game([unit("shugenja", 24, 28, spells=spells), *friends], enemies, **{"phase": "void", **terms})


def order_in(game: Game) -> Order:
    return ask(captain, game.match, 1)


@pytest.mark.parametrize("spell", USES)
def test_casts_each_spell_when_it_helps(spell: str) -> None:
    order = order_in(void([spell], *USES[spell]))
    assert isinstance(order, Cast)
    assert order.spell == spell


def test_casts_nothing_when_nothing_would_help() -> None:
    spells = ["stone-skin", "kindled-steel", "veil-of-mist"]
    assert order_in(void(spells, [unit("samurai", 18, 30)], [unit("goblins", 18, 3)])) == Pass()


def test_stands_still_so_as_to_cast() -> None:
    assert order_in(void(["falling-embers"], *USES["falling-embers"], phase="water")) == Pass()


def test_uses_the_move_that_a_spell_grants() -> None:
    game = void(["swift-current"], *USES["swift-current"])
    game.give(order_in(game), "spell 9 9 9 1 1")
    assert isinstance(order_in(game), March)
