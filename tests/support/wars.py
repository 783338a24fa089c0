"""Small wars set out by hand, and played with scripted dice.

KEEP - MEADOW - HILLS - MARKET - CITADEL      ~ is a river crossing
 |        ~                                   BAY touches KEEP, MEADOW and MARKET
HAMLET  WOOD - PIT                            STRAIT touches BAY and CITADEL
"""

from functools import cache

from msgspec.structs import replace

from game.content.campaign import scenarios
from game.engine.match import Match, Position
from game.rules.campaign.board import INCOME, Board, Link, Province
from game.rules.campaign.orders import Attack
from game.rules.campaign.ruleset import CAMPAIGN
from game.rules.campaign.setup import CampaignRules
from game.rules.campaign.turns import order_of_play
from tests.support.scripted import Scripted

KEEP, MEADOW, HILLS, MARKET, CITADEL, HAMLET, WOOD, PIT, BAY, STRAIT = range(10)
_PROVINCES = (
    ("Keep", "castle", 0),
    ("Meadow", "plain", 0),
    ("Hills", "hills", 1),
    ("Market", "town", 1),
    ("Citadel", "castle", 1),
    ("Hamlet", "town", 0),
    ("Wood", "forest", None),
    ("Pit", "plain", None),
    ("Bay", "sea", None),
    ("Strait", "sea", None),
)
_LINKS = {
    "road": (
        (KEEP, MEADOW),
        (MEADOW, HILLS),
        (HILLS, MARKET),
        (MARKET, CITADEL),
        (KEEP, HAMLET),
        (WOOD, PIT),
    ),
    "river": ((MEADOW, WOOD),),
    "sea": ((BAY, KEEP), (BAY, MEADOW), (BAY, MARKET), (BAY, STRAIT), (STRAIT, CITADEL)),
}
BOARD = Board(
    "Test",
    40,
    4,
    tuple(
        Province(name, kind, INCOME[kind], (x + 2, 1), ((x, 0), (x + 4, 0), (x + 2, 4)), owner, name == "Pit")
        for x, (name, kind, owner) in zip(range(0, 40, 4), _PROVINCES, strict=True)
    ),
    tuple(Link(ends, way) for way, links in _LINKS.items() for ends in links),
)


@cache
def _setup(factions):
    setup = scenarios.load("campaign/two-clans", factions=factions)
    return replace(setup, clans=tuple(replace(clan, chits=()) for clan in setup.clans))


class Fought(Scripted):
    @property
    def war(self):
        return self.match.state

    def side_up(self, id):
        chit = self.war.chits.get(id)
        return chit and ("veteran" if chit.veteran else "green")

    def attack(self, chits, province, *faces, die="field", target=None):
        order = Attack(chits if isinstance(chits, tuple) else (chits,), province, target)
        self.give(order, *(f"{die} {face}" for face in faces))


def war(
    own=None, enemy=None, *, factions=("crane", "crab"), koku=0, season=1, owners=None, board=BOARD, **rules
):
    """`{MEADOW: "samurai+ levy"}` is a veteran Samurai and a green Levy. Ids count up as they are written.

    It is the start of side 0's turn, and nobody may take the field unless `field_battles` is given.
    """
    setup = replace(_setup(factions), board=board, rules=CampaignRules(**{"field_battles": 0} | rules))
    state = CAMPAIGN.begin(setup)
    for side, stacks in enumerate((own or {}, enemy or {})):
        for province, names in stacks.items():
            for name in names.split():
                kind = setup.clans[side].by_id[name.rstrip("+")]
                at_sea = BOARD.provinces[province].sea
                junk = state.stack(province)[-1].id if at_sea and not kind.ship else None
                state.change(state.add(side, kind, province).id, veteran=name.endswith("+"), aboard=junk)
                state.owners[province] = None if at_sea else side
    for province, side in (owners or {}).items():
        state.owners[province] = side
    state.round, state.waiting, state.koku[:2] = season, order_of_play(state, 1), (koku, 0)
    CAMPAIGN.vet(state)
    return Fought(Match(CAMPAIGN, Position(state, 0, ())))
