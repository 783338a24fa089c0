"""How much a player of Horde makes of each consideration. The defaults are Captain's."""

from msgspec import Struct


class Weights(Struct, frozen=True, forbid_unknown_fields=True):
    to_objective: float = 0.01
    to_fight: float = 0.004
    to_range: float = 0.005
    """An inch of progress, as a share of the mob's koku."""
    shooters_pull: float = 0.1
    """What is left of that for a mob that has a shot, and so is as good as there."""
    hurry: float = 1.0
    """How much harder a side that is not ahead presses as the rounds run out."""
    objective: float = 0.035
    """One round of every objective on the table, as a share of an army."""
    contested: float = 0.3
    """The chance of holding an objective when an enemy that has yet to act could engage the holder."""
    last_straw: float = 0.6
    """Added to the price of a mob whose loss would rout its army, as a share of its own koku."""
    morale: float = 0.012
    """A morale point that a wild would use, as a share of the army."""
    shooters: float = 1.0
    giants: float = 1.0
    """The price of archers and casters, and of giants, against their koku."""

    fear: float = 1.2
    marked: float = 0.5
    """The chance that an enemy with a gem acts again before this mob does."""
    diverted: float = 0.7
    undiverted: float = 0.3
    """An enemy strikes only once: a threat counts less what it could do elsewhere, but never for nothing."""
    piling_on: float = 0.5
    """The weight of each threat, against the next worse."""
    marker: float = 0.15
    """What a fatigue marker is likely to cost before it is shed, as a share of the mob's worth."""
    weariness: float = 1.7
    """The fatigue that it will be left with."""
    opening: float = 0.12
    giants_opening: float = 0.36
    next_shot: float = 0.6
    """A strike that it could make from there next round."""

    first_blow: float = 1.2
    fights_on: float = 0.6
    """An attack, and the melee that follows it."""
    pinning: float = 0.4
    """What an enemy can no longer do to the rest of the army, once it is engaged."""
    help: float = 0.4
    """How much of an enemy's reply is put down to each friend that can join the fight this round."""

    spent: float = 0.15
    """The urgency of striking an enemy that has a gem, and so can neither strike first nor leave."""
    fleeting: float = 2.0
    """The urgency of a shot, which is lost once anybody engages the target or steps in the way."""
    peril: float = 0.3
    """The urgency of a mob that is about to be struck."""

    rehearsed: float = 0.0
    """The say that a rehearsal has in an order's worth. The rest is its price as Captain reckons it."""
    winning: float = 0.4
    """What a rehearsal makes of who routs, against the koku that are left standing."""
    detour: float = 2.0
    crowding: float = 1.5
    """The inches that it adds to the way to any enemy, and again to one who is already fighting."""
    wander: float = 0.0
    """How much worse than the best order a move may seem and still be tried, as a share of a typical mob."""


CAPTAIN = Weights()
RECRUIT = Weights(
    to_fight=0.011,
    to_range=0.008,
    last_straw=0.0,
    morale=0.0,
    fear=0.0,
    weariness=0.5,
    opening=0.0,
    first_blow=1.0,
    fights_on=0.15,
    pinning=0.0,
    spent=1.0,
    fleeting=0.1,
    peril=0.0,
)
"""It overlooks threats, tires its mobs, forgets that the enemy strikes back, and shoots too late."""
