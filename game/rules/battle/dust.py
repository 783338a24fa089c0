"""Battle's survival roll."""

from game.engine.requests import Roll, Stakes, report, throw
from game.rules.battle.casualties import Engagement, take_losses
from game.rules.battle.dice import TEN
from game.rules.battle.events import DustCleared
from game.rules.battle.honour import honour_test
from game.rules.battle.state import Battle

SURVIVAL = 7


def survival_number(battle: Battle, id: int, place: int) -> int:
    """What one downed model's die must show: with its Earth, but not its armour, that makes 7."""
    leader = battle.units[id].leader
    whose = leader if leader is not None and place == battle.leader_place(id) else id
    return SURVIVAL - battle.profile(whose).earth


def hero_place(battle: Battle, id: int) -> int | None:
    """The model that takes a wound for a failed roll: a lone personality, or a unit's leader."""
    return 0 if battle.profile(id).personality else battle.leader_place(id)


async def clear_dust(battle: Battle, id: int) -> None:
    """Each downed model stands up or is lost, and losses force an Honour test."""
    unit = battle.units[id]
    if not unit.shattered:
        return
    needed = tuple(survival_number(battle, id, place) for place in unit.downed)
    # A 10 has already saved its model, so the Rule of Ten would change nothing here.
    faces = await throw(Roll(unit.side, "survival", len(unit.downed), TEN, Stakes(id, record=needed)))
    failed = [place for place, face, need in zip(unit.downed, faces, needed, strict=True) if face < need]
    followers = tuple(place for place in failed if place != hero_place(battle, id))
    battle.change(id, downed=())
    await report(DustCleared(id, faces, needed))
    if failed:
        engagement = Engagement(battle)
        losses = take_losses(battle, id, len(followers), len(failed) - len(followers), followers)
        await report(losses)
        await engagement.close_up()
        await honour_test(battle, losses)
