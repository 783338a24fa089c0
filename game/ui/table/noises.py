"""What a troop sounds like, from what it looks like."""

from game.content.figures import outfit
from game.ui.table.tableau import Troop


def footfall(troop: Troop) -> str:
    if any(figure.mounted or outfit(figure.kind).kind == "cavalry" for figure in troop.figures):
        return "hooves"
    return "march" if len(troop.figures) > 1 else "steps"


def shot(troop: Troop) -> tuple[str, str]:
    """As it is loosed, and as it lands."""
    held = {worn.word for worn in outfit(troop.figures[-1].kind).parts.values()}
    if "rockets" in held:
        return "rocket", "fire"
    if held & {"shuriken", "bomb"}:
        return "whoosh", "thud"
    return ("volley", "hail") if len(troop.figures) > 1 else ("bow", "thud")


def blow(troop: Troop) -> str:
    return "stomp" if troop.giant else "melee" if len(troop.figures) > 1 else "steel"
