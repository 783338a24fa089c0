"""Small Skirmishes, built in a few lines.

    game = Game([model("sohei-archers", 16, 20)], [model("ronin", 16, 14)])
    game.give(Shoot(0, 1), "shot 4", "wound 5 3")
    assert game.unit(1).wounds == 1

Each model has a card of its own, so ids and cards both count from 0 through the attacker's list and on
through the defender's. The table is 32 x 24 inches with y down, and an inch is 2.5 cm. Unless told
otherwise, all the attacker's cards have just been played, and the defender's are in its pile.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.content.skirmish import shipped_roster
from game.engine.match import Match, Position
from game.rules.goals import Goal, Side
from game.rules.skirmish import deployment
from game.rules.skirmish.profiles import RADIUS, Power, Profile
from game.rules.skirmish.ruleset import SKIRMISH, begin
from game.rules.skirmish.setup import Army, Muster, Setup, SkirmishRules
from game.rules.skirmish.state import Phase, Round, Skirmish
from game.rules.skirmish.vocabulary import Rank
from game.table.formations import Loose, Pose
from game.table.gathering import gather
from game.table.terrain import XY, Region
from tests.support.battles import FACTIONS, field
from tests.support.scripted import Scripted


class Placed(NamedTuple):
    muster: Muster
    cards: tuple[Power, ...]
    point: complex | None
    state: dict[str, Any]


def profile(id: str, *abilities: str, **changes: Any) -> Profile:
    """Any `abilities`, written as "fear/6", take the place of its own."""
    ranks = tuple(
        Rank(name, int(x) if x else None) for name, _, x in (each.partition("/") for each in abilities)
    )
    plain = abilities or changes.get("type") == "character"
    return replace(shipped_roster().pieces[id], **({"abilities": ranks} if plain else {}) | changes)


def hero(*abilities: str, **changes: Any) -> Profile:
    """A named character with a Samurai's figures, and no abilities but these."""
    return profile("samurai", *abilities, **{"type": "character", "name": "Hero"} | changes)


def power(id: str | Power) -> Power:
    return shipped_roster().powers[id] if isinstance(id, str) else id


def model(
    piece: str | Profile,
    x: float | None = None,
    y: float = 0,
    *,
    kit: Sequence[str | Power] = (),
    tactics: Sequence[str | Power] = (),
    models: int = 1,
    **state: Any,
) -> Placed:
    """With no point it waits to deploy. `state` sets fields of its Model, or of that model's Round."""
    kind, cards = profile(piece) if isinstance(piece, str) else piece, tuple(map(power, tactics))
    muster = Muster(
        kind.name, kind, models, tuple(map(power, (*kind.feats, *kit))), tuple(card.id for card in cards)
    )
    return Placed(muster, cards, None if x is None else complex(x, y), state)


def _pose(entry: Placed, side: int) -> Pose | None:
    return None if entry.point is None else Pose.of(entry.point, 180 * side)


def setup(
    attacker: Sequence[Placed],
    defender: Sequence[Placed],
    *,
    terrain: Sequence[Region] = (),
    objectives: Sequence[XY] = (),
    size: XY = (32, 24),
    goals: Sequence[Goal] = (),
    rounds: int = 6,
    conditions: Sequence[str | Power] = (),
    fixed: bool = True,
    **house_rules: Any,
) -> Setup:
    """For `Match.begin`, so that the game can be replayed."""
    red, blue = (
        Army(
            faction.name,
            faction,
            tuple(replace(p.muster, place=_pose(p, side) if fixed else None) for p in army),
        )
        for side, (faction, army) in enumerate(zip(FACTIONS, (attacker, defender), strict=True))
    )
    roster = shipped_roster()
    deck = {
        card.id: card for card in roster.powers.values() if card.kind in ("terrain", "action", "reaction")
    }
    deck |= {card.id: card for entry in (*attacker, *defender) for card in entry.cards}
    return Setup(
        *("skirmish/test", "Test", "", field(terrain, objectives, size), (red, blue), tuple(goals), rounds),
        SkirmishRules(**house_rules),
        tuple(roster.abilities.values()),
        tuple(deck.values()),
        tuple(map(power, conditions)),
    )


def position(
    attacker: Sequence[Placed],
    defender: Sequence[Placed],
    *,
    phase: Phase = "activation",
    turn: Side = 0,
    initiative: Side = 0,
    round: int = 1,
    played: bool = True,
    **terms: Any,
) -> Skirmish:
    """A game under way. Without `played`, both sides' cards are in their piles. `terms` are `setup`'s."""
    game = begin(setup(attacker, defender, fixed=False, **terms))
    game.round, game.phase, game.turn, game.initiative = round, phase, turn, initiative
    for card, entry in enumerate([*attacker, *defender]):
        if pose := _pose(entry, card >= len(attacker)):
            first = deployment.members(game, card)[0]
            lone = Loose.of([pose.point], pose.facing, RADIUS[entry.muster.profile.size])
            deployment.field(
                game, card, gather(game.table, game.piece(first, lone), lone, entry.muster.models)
            )
        for id in deployment.members(game, card):
            game.mark(id, **{k: v for k, v in entry.state.items() if k in Round.__struct_fields__})
            game.change(id, **{k: v for k, v in entry.state.items() if k not in Round.__struct_fields__})
    for piece in game.table.pieces.values():
        assert (reason := game.table.misfit(piece, piece.formation, fighting=True)) is None, (
            f"{piece.name}: {reason}"
        )
    for side in (0, 1) if phase in ("activation", "initiative") else ():
        if played and side == turn and phase == "activation":
            game.active = tuple(each.id for each in game.fielded(side) if not each.now.activated)
        else:
            game.restack(side, cards=game.cards(side))
    return game


def match_at(game: Skirmish) -> Match[Skirmish]:
    return Match(SKIRMISH, Position(game.copy(), 0, ()))


class Game(Scripted):
    def __init__(self, attacker: Sequence[Placed], defender: Sequence[Placed], **terms: Any) -> None:
        super().__init__(match_at(position(attacker, defender, **terms)))

    @property
    def state(self) -> Skirmish:
        return self.match.state
