"""A Campaign scenario, read into the set-up from which a war begins."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct

from game.content import clans
from game.content.campaign.boards import read_board, shipped_boards
from game.content.campaign.rosters import ROSTERS
from game.content.documents import convert, entry, inside
from game.content.kinds import read_for
from game.content.names import find, pick
from game.content.scenarios import NAME_IN_BRACES, Heading, find_scenario, scenario_id
from game.content.tabletop.records import amended
from game.content.tabletop.terms import read_house_rules
from game.engine.errors import BadInput
from game.rules.campaign.board import MAX_CLANS, Board
from game.rules.campaign.ruleset import begin
from game.rules.campaign.setup import KOKU, SEASONS, CampaignRules, Clan, Setup

FIRST_CHITS = "hero", "samurai", "archers", "ashigaru", "levy"
INVADER = "shadowlands"
INVADERS = "levy", "levy", "ashigaru", "archers", "plague", "samurai"
_LIVERIES = 2
"""A faction has its own colours, and a second set for when it meets itself."""
Chits = Annotated[tuple[str, ...], Meta(max_length=100)]


class Seat(Struct, frozen=True, forbid_unknown_fields=True):
    faction: str
    chits: Chits | None = None


class CampaignFile(Heading, frozen=True, kw_only=True, forbid_unknown_fields=True):
    map: str
    clans: Annotated[tuple[str | Seat, ...], Meta(min_length=2, max_length=MAX_CLANS)]
    chits: Chits = FIRST_CHITS
    koku: Annotated[int, Meta(ge=0, le=999)] = KOKU
    rounds: Annotated[int, Meta(ge=1, le=100)] = SEASONS
    house_rules: dict[str, Any] | None = None


def homelands(board: Board) -> int:
    """How many clans it has room for."""
    owners = {province.owner for province in board.provinces if province.stronghold}
    return next(seat for seat in range(MAX_CLANS + 1) if seat not in owners)


def load(
    name_or_path: str,
    *,
    map_name: str | None = None,
    factions: Sequence[str | None] = (),
    edits: Path | None = None,
) -> Setup:
    """`factions` gives the number of clans too. None stands for the one that is written in that seat."""
    path = find_scenario(name_or_path)
    file = read_campaign(path)
    board = read_board(find(map_name, shipped_boards(), "map") if map_name else board_of(path, file))
    return assemble(path, file, board, factions, blamed="--factions" if factions else map_name, edits=edits)


def read_campaign(path: Path) -> CampaignFile:
    return convert(path, read_for("campaign", "scenario", path), CampaignFile)


def board_of(path: Path, file: CampaignFile) -> Path:
    return find(file.map, shipped_boards(), "map", path, "map")


def assemble(
    path: Path,
    file: CampaignFile,
    board: Board,
    factions: Sequence[str | None] = (),
    blamed: str | None = None,
    edits: Path | None = None,
) -> Setup:
    """`blamed` is what to name, in place of the file, if the board has no room for the clans."""
    written = [Seat(seat) if isinstance(seat, str) else seat for seat in file.clans]
    homes = [clans.find_clan(seat.faction, path, entry("clans", i)) for i, seat in enumerate(written)]
    chosen = [
        clans.find_clan(name) if name else homes[i] for i, name in enumerate(factions or [None] * len(homes))
    ]
    if not 2 <= len(chosen) <= homelands(board):
        problem = f"{board.name} has homelands for {homelands(board)} clans, and {len(chosen)} are named"
        remedy = "Name from two clans up to that many, or give another town or castle an owner."
        raise BadInput(blamed or path, problem, remedy)
    seated = []
    for i, clan in enumerate(chosen):
        own = written[i].chits if i < len(written) else None
        place = "chits" if own is None else inside(entry("clans", i), "chits")
        seated.append(_clan(clan, file.chits if own is None else own, path, place, edits))
    *seated, invader = _named_apart(
        [*seated, _clan(clans.find_clan(INVADER), INVADERS, path, "", edits)], path
    )
    names = {home.faction.name: clan.name for home, clan in zip(homes, seated, strict=False)}
    briefing = NAME_IN_BRACES.sub(lambda found: names.get(found[1], found[1]), file.briefing)
    rules = read_house_rules(path, file.house_rules, CampaignRules())
    setup = Setup(
        scenario_id(path), file.name, briefing, board, tuple(seated), invader, file.rounds, file.koku
    )
    return checked(path, amended(setup, rules=rules))


def checked(source: Path | str, setup: Setup) -> Setup:
    try:
        begin(setup)
    except ValueError as error:
        raise BadInput(source, str(error), "Change the map, the clans or the house rules.") from None
    return setup


def _clan(clan: clans.Clan, chits: Sequence[str], path: Path, place: str, edits: Path | None) -> Clan:
    faction, roster = clan.faction, ROSTERS.edited(ROSTERS.of(clan), edits)
    kinds = {kind.id: kind for kind in roster.kinds(faction.id)}
    ids = tuple(pick(name, kinds, "chit", path, entry(place, i)).id for i, name in enumerate(chits))
    if sum(kinds[id].hero for id in ids) > 1:
        raise BadInput(path, "a clan has one hero at a time", "List only one.", place)
    return Clan(faction.name, faction, tuple(kinds.values()), ids, *roster.ways.get(faction.id, ()))


def _named_apart(sides: Sequence[Clan], path: Path) -> list[Clan]:
    """The last is the invader."""
    seen: Counter[str] = Counter()
    apart = []
    for clan in sides[:-1]:
        seen[clan.faction.id] += 1
        if seen[clan.faction.id] > _LIVERIES:
            problem = f"more than two clans are {clan.name}, which could not be told apart"
            raise BadInput(path, problem, "Choose other factions.", "clans")
        apart.append(amended(clan, name=f"Rival {clan.name}") if seen[clan.faction.id] > 1 else clan)
    return [*apart, amended(sides[-1], name="Invaders") if seen[sides[-1].faction.id] else sides[-1]]
