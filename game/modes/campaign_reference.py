"""Campaign's content and positions as plain facts."""

from pathlib import Path

from msgspec import to_builtins
from msgspec.structs import asdict

from game.content.campaign.rosters import ROSTERS, Roster
from game.content.names import slug
from game.modes.campaign_odds import QUESTIONS
from game.modes.mode import Facts, Reference
from game.rules.campaign.setup import Kind, Setup
from game.rules.campaign.state import War
from game.rules.campaign.wording import SPECIALS, notes


def _chit(id: str, kind: Kind) -> Facts:
    veteran, green = (", ".join(icons) or "none" for icons in (kind.veteran, kind.green))
    summary = f"veteran {veteran}; green {green}; moves {kind.moves}; {kind.cost} koku."
    troops = {"battle": to_builtins(kind.battle), "horde": to_builtins(kind.horde)}
    return asdict(kind) | troops | {"id": id, "summary": " ".join([summary, *notes(kind)])}


def _specials(roster: Roster) -> list[Facts]:
    said = {faction: SPECIALS[ways.special] for faction, ways in roster.ways.items() if ways.special}
    return [
        {
            "id": f"{faction}-{slug(name)}",
            "name": name,
            "faction": faction,
            "summary": f"On the special: {text}",
        }
        for faction, (name, text) in said.items()
    ]


def _roster(path: Path) -> Facts:
    roster = ROSTERS.read(path)
    return {"pieces": list(roster.pieces), "traits": [special["id"] for special in _specials(roster)]}


def _describe(setup: Setup) -> Facts:
    board = setup.board
    return {
        "name": setup.name,
        "map": {"name": board.name, "provinces": len(board.provinces), "strongholds": len(board.strongholds)},
        "clans": [{"name": c.name, "faction": c.faction.id, "chits": list(c.chits)} for c in setup.clans],
        "rounds": setup.rounds,
        "house_rules": asdict(setup.rules),
    }


def _trace(war: War) -> Facts:
    keys = "id", "side", "kind", "province", "veteran", "aboard"
    chits = [{key: getattr(chit, key) for key in keys} for chit in war.chits.values()]
    return {"phase": war.phase, "chits": chits, "owners": war.owners, "koku": war.koku}


REFERENCE = Reference(
    shelves={
        "pieces": lambda stock: [_chit(*each) for each in stock.roster.pieces.items()],
        "traits": lambda stock: _specials(stock.roster),
    },
    readers={"roster": _roster},
    describe=_describe,
    trace=_trace,
    deploying=lambda war: war.round == 0,
    questions=QUESTIONS,
)
