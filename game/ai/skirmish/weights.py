"""How much a player of Skirmish makes of each consideration. The defaults are Captain's."""

from msgspec import Struct


class Weights(Struct, frozen=True, forbid_unknown_fields=True):
    """Where nothing else is said, shares of the model's cost."""

    to_objective: float = 0.035
    to_fight: float = 0.016
    to_range: float = 0.012
    """An inch of the way, on each kind of mission."""
    poise: float = 1.4
    """How near to its prey a fighter wants to be, in MOVs."""
    giving_ground: float = 0.1
    """An inch back, for a fighter, who would only have to walk it again."""
    hurry: float = 2.0
    """How much harder a side that is not ahead presses by the last round."""
    objective: float = 0.05
    """One round of every objective on the table, as a share of a warband."""

    unactivated: float = 0.9
    activated: float = 0.4
    """How likely a charge is that an enemy could make, and would like to."""
    lost_charge: float = 0.06
    """Being charged, for one who would rather have charged."""
    shot_at: float = 0.3
    """The share of the enemy's possible shots that it expects."""
    company: float = 0.03
    own_charge: float = 0.35
    own_duel: float = 0.6
    """A charge or a challenge that it could make from there next round, against one made now."""

    zeal: float = 0.03
    """What coming to blows is worth in itself."""
    help: float = 0.25
    beset: float = 0.9
    """How far it counts on a friend who could join its fight, and expects enemies who could to do so."""
    later_rounds: float = 0.25
    """What the rest of a melee adds to its first fight."""
    kept_back: float = 0.35
    """What a frail model loses by giving up its bow or its spells."""
    steadfast: float = 0.08
    """What disengaging must gain."""
    aimed: float = 1.0
    """A shot or a power, against what it would do in melee."""
    challenging: float = 1.0
    """The same for a challenge."""
    glory: float = 0.3
    """What a duel at no worse than even odds is worth to the challenger in itself."""
    pride: float = 0.08
    """The same for the challenged, at any odds."""
    duel_forgone: float = 0.6
    """The share of a challenge in prospect that a charge throws away."""
    kept_card: float = 0.45
    """What a power that can be used only once is worth unspent, as a share of its cost."""

    might: float = 0.0
    """A dear model counts in a melee for more than its cost: for its cost to one plus this power."""
    last_word: bool = False
    """It plays its dearest models last even if they could strike now, so that they choose their fights."""

    foresight: float = 0.0
    """What the look ahead finds."""
    next_round: float = 0.5
    """What it finds in the next round, against this."""
    support: float = 0.0
    """The cost of standing where the enemy is stronger."""


CAPTAIN = Weights()
RECRUIT = Weights(
    to_fight=0.025,
    poise=0.0,
    unactivated=0.0,
    activated=0.0,
    shot_at=0.0,
    company=0.0,
    zeal=0.1,
    help=0.0,
    beset=0.0,
    steadfast=1.0,
    pride=1.0,
    kept_card=0.0,
)
"""It overlooks threats, charges whoever it can reach, takes any duel and spends its cards at once."""
