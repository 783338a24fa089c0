"""What an activated model may still do, given what it has done."""

from typing import Literal

from game.rules.skirmish import traits
from game.rules.skirmish.profiles import Power
from game.rules.skirmish.state import Skirmish

Deed = Literal[
    "walk", "run", "charge", "engage", "disengage", "shoot", "throw", "cast", "challenge", "tactic", "kiho"
]
_FAST = frozenset({"run", "assault"})
_MOVES = _FAST | {"walk"}
_AIMED = frozenset({"shoot", "harass", "cast", "declined"})


def deed_of(power: Power) -> Deed:
    """An item takes the place of a shot, and so does a feat that is an attack. Any other is like a kiho."""
    if power.kind == "item" or (power.kind == "feat" and power.attack):
        return "shoot"
    return "cast" if power.kind == "spell" else "tactic" if power.kind == "action" else "kiho"


def why_not(game: Skirmish, id: int, deed: Deed) -> str | None:
    done = game.units[id].now.did
    did, mage = set(done), traits.has(game, id, "warrior_mage")
    if deed == "disengage":
        if game.engaged(id) and traits.has(game, id, "rooted"):
            return f"{traits.given(game, id, 'rooted')[0].name} holds it where it is."
        return None if game.engaged(id) and not done else "It has no enemy to disengage from."
    if game.engaged(id) and not (deed == "throw" or (deed == "cast" and "assault" in did)):
        return "A model touching an enemy may only disengage or stay."
    if deed == "walk":
        # Harassment and a declined challenge each give a fresh move.
        since = max((at + 1 for at, each in enumerate(done) if each in ("harass", "declined")), default=0)
        return "It has no move left." if set(done[since:]) & (_MOVES | {"shoot"}) else None
    if deed in ("run", "charge", "engage"):
        if deed == "charge" and "tactic" in did:
            return "A leader cannot charge in a round in which it plays an action card."
        allowed = {"harass"} if deed == "run" else set()
        spent = did & (_MOVES | _AIMED) - allowed - ({"cast"} if mage else set())
        return f"It has already acted, and cannot {deed}." if spent else None
    if deed == "cast":
        spent = did & (_AIMED - {"cast"} if mage else _AIMED - {"cast"} | _FAST)
        return "It has already acted, and cannot cast." if spent else None
    if deed == "tactic":
        return (
            "An action card is played before the leader does anything else."
            if did - {"tactic", "kiho"}
            else None
        )
    if deed == "kiho":
        late = did - {"walk", "tactic"}
        return "One kiho or feat is tried, and not after a run or an attack." if late else None
    return f"It may only have walked, if it is to {deed}." if did & (_FAST | _AIMED) else None
