"""How much a player of Battle makes of each consideration. The defaults are Captain's."""

from msgspec import Struct


class Weights(Struct, frozen=True, forbid_unknown_fields=True):
    """In koku, or as shares."""

    to_objective: float = 1.3
    to_fight: float = 0.9
    to_range: float = 0.6
    """For each inch nearer to the goal of each kind of mission."""
    pressing: float = 0.12
    """How much faster a losing side advances with each round that has gone."""
    objective: float = 9.0
    """For being the only friend at an objective, which either scores it or denies it."""
    endgame: float = 0.0
    """How many times more that is by the last round, while the score can still change the result."""
    trespass: float = 8.0
    """The extra reason to attack an enemy who is near an objective, or about to break through."""
    bowshot: float = 11.0
    spell_shot: float = 13.0
    """The inches from which archers and shugenja like to work."""
    an_inch: float = 0.9
    """How much better a fight must be to be worth marching one more inch to."""
    queueing: float = 3.0
    """For each friend that is already going for an enemy, and would be in the way."""

    caution: float = 1.1
    caution_behind: float = 0.7
    under_fire: float = 0.4
    elsewhere: float = 0.7
    """An enemy acts once a round, so this much of what it could do to a friend is no reason to keep away."""
    lesser_threats: float = 0.3
    bowed: float = 1.0
    """A threat from an enemy that cannot charge until next round."""
    patience: float = 0.0
    """For each enemy that may yet charge it, a unit waits its turn as if it were so many inches back."""
    opportunity: float = 0.35
    """Next round's charge is less sure than the enemy's answer to this move."""
    field_of_fire: float = 1.3
    facing: float = 1.2
    """For each radian that a unit with nowhere to go is turned away from the enemy."""
    obstructing: float = 3.5
    jostling: float = 1.5
    """For each inch that it reaches into a friend's lane: if either shoots, and if neither does."""
    dressing: float = 4.0
    """For each radian that a block is turned from the army's line of advance, while the enemy is far off."""

    blows_taken: float = 1.0
    """What it loses in a charge of its own, against what it destroys."""
    closing: float = 1.0
    """Coming to grips with anyone, in full moves towards the chosen enemy."""
    volley: float = 1.6
    """A shot, against the move or charge that bowing forfeits."""
    silencing: float = 0.0
    """What harm to a unit gains by that unit's being one that shoots or casts."""
    glory: float = 5.0
    """What a hero gives to meet another."""
    pride: float = 2.0
    """A hero will challenge at odds this much worse than even."""
    shame: float = 14.0
    """Refusing a duel: the unit fights on without its leader's sword and Honour."""

    foresight: float = 0.0
    """What the look ahead finds."""
    next_round: float = 0.5
    """What it finds in the next round, against this."""
    support: float = 0.0
    """The cost of standing where the enemy is stronger."""


CAPTAIN = Weights()
RECRUIT = Weights(
    caution=0.0,
    caution_behind=0.0,
    opportunity=0.0,
    field_of_fire=0.3,
    obstructing=1.5,
    jostling=0.5,
    dressing=0.0,
    volley=0.6,
    bowshot=7.0,
    spell_shot=7.0,
    an_inch=5.0,
    queueing=0.0,
    blows_taken=0.3,
    pride=12.0,
    shame=60.0,
)
"""It overlooks threats, goes for whoever is nearest, brings its archers too close and takes any duel."""
