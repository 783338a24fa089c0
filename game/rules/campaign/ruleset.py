"""Campaign as the engine sees it."""

from collections import Counter
from itertools import cycle, islice

from game.engine.ruleset import Outcome, Ruleset
from game.rules.campaign import conquest
from game.rules.campaign.board import vet_board
from game.rules.campaign.orders import ORDERS
from game.rules.campaign.setup import Setup
from game.rules.campaign.state import STACK, Chit, War
from game.rules.campaign.turns import end_turn, step
from game.rules.limits import vet_lists


def begin(setup: Setup) -> War:
    """Raises ValueError if the map does not suit the clans."""
    board, seats, sides = setup.board, len(setup.clans), len(setup.sides)
    if not all(end < len(board.provinces) for link in board.links for end in link.ends):
        raise ValueError("A link leads to no province.")
    if setup.rules.invasion and not any(province.pit for province in board.provinces):
        raise ValueError("The invasion needs a province that is marked as the pit.")
    if len(setup.invader.chits) != 6 or not all(
        {*c.chits} <= c.by_id.keys() for c in (*setup.clans, setup.invader)
    ):
        raise ValueError("A clan begins with a chit that it cannot muster.")
    owners = [p.owner if p.owner is not None and p.owner < seats else None for p in board.provinces]
    war = War(setup, owners, [setup.koku] * seats + [0] * (sides - seats), [False] * sides, [0] * sides)
    for side, clan in enumerate(setup.clans):
        if not war.strongholds(side):
            raise ValueError(f"No town or castle has owner {side + 1}, for the {clan.name} to begin in.")
        if not setup.rules.chosen_start:
            _set_out(war, side)
    if setup.rules.chosen_start:
        war.koku[:seats], war.waiting = [setup.opening_koku] * seats, tuple(reversed(range(seats)))
    return war


def _set_out(war: War, side: int) -> None:
    """Dealt round its castles and towns, and then its other provinces."""
    clan, homes = war.setup.clans[side], sorted(war.strongholds(side), key=lambda id: war.province(id).kind)
    others = [id for id in war.holdings(side) if id not in homes]
    places = [*islice(cycle(homes), STACK * len(homes)), *islice(cycle(others), STACK * len(others))]
    if len(clan.chits) > len(places) or any(clan.by_id[id].ship for id in clan.chits):
        raise ValueError(f"The {clan.name} have no room on land for all the chits that they begin with.")
    for id, place in zip(clan.chits, places, strict=False):
        war.add(side, clan.by_id[id], place)


def concede(war: War, side: int) -> None:
    """The others fight on, if two are left."""
    conquest.put_out(war, side)
    if len(left := conquest.contenders(war)) == 1:
        war.outcome = Outcome(left[0], "accepted the enemy's surrender")
    if side == war.turn:
        end_turn(war)
    elif war.field:
        war.field, war.phase = None, "march"


def vet(war: War) -> None:
    vet_lists(war)
    vet_board(war.board)
    begin(war.setup)
    sides, places = range(len(war.setup.sides)), range(len(war.board.provinces))
    if {len(war.koku), len(war.out), len(war.fields_taken)} != {len(sides)} or len(war.owners) != len(places):
        raise ValueError("its clans and provinces are not those of its map")
    named = [*war.waiting, *war.owners, war.outcome.winner if war.outcome else None]
    if any(side not in (None, *sides) for side in named):
        raise ValueError("it names a clan that is not in the war")
    if not 0 <= war.round <= war.setup.rounds or not (war.waiting or war.phase == "dawn"):
        raise ValueError("its season or its turn is not one of its scenario's")
    for id, chit in war.chits.items():
        if not (id == chit.id < war.next_id and chit.side in sides and chit.province in places):
            raise ValueError(f"chit {id} is not on the map")
        if chit.kind not in war.setup.sides[chit.side].by_id:
            raise ValueError(f"chit {id} is of no kind that its clan has")
    for chit in war.chits.values():
        if not _sound(war, chit):
            raise ValueError(f"chit {chit.id} cannot be where it is")
    if (war.phase == "field") != (war.field is not None) or not _field_is_sound(war):
        raise ValueError("its field battle is not between two clans' chits")


def _sound(war: War, chit: Chit) -> bool:
    sea, ship = war.province(chit.province).sea, war.kind(chit).ship
    if war.occupier(chit.province) != chit.side or len(war.stack(chit.province)) > STACK:
        return False
    if chit.aboard is None:
        return sea == ship and (sea or war.owners[chit.province] == chit.side)
    junk = war.chits.get(chit.aboard)
    if junk is None or ship or junk.province != chit.province:
        return False
    return len(war.cargo(junk.id)) <= war.kind(junk).carries


def _field_is_sound(war: War) -> bool:
    if (field := war.field) is None:
        return True
    if not 0 <= field.province < len(war.owners) or max(Counter(field.attackers).values(), default=0) != 1:
        return False
    stack, own = war.stack(field.province), {chit.id for chit in war.army(war.turn)}
    defended = bool(stack) and stack[0].side != war.turn and {*field.defenders} == {c.id for c in stack}
    return (
        defended
        and {*field.attackers} <= own
        and field.taker in (war.turn, stack[0].side)
        and not war.invades(field.taker)
    )


CAMPAIGN = Ruleset("campaign", Setup, War, ORDERS, begin, step, concede, vet)
