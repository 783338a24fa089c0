"""How much a player of Campaign makes of each consideration. The defaults are Captain's."""

from msgspec import Struct


class Weights(Struct, frozen=True, forbid_unknown_fields=True):
    """In koku, or as shares."""

    income: float = 2.2
    """A koku of income."""
    last_income: float = 9.0
    """What is added to that as the last season comes."""
    stronghold: float = 7.0
    decisive: float = 25.0
    """A stronghold on which the war could turn."""
    denial: float = 0.6
    """What a province gains in worth by being taken from the leading enemy."""
    siege: float = 3.0
    crowding: float = 0.7
    """A place in a stronghold that a new chit will want."""

    blows: float = 0.3
    """The share of the enemy's possible attacks on a stack that it expects."""
    wiped_out: float = 0.3
    """A stack's cost, by the chance that the enemy could destroy all of it."""
    raids: float = 0.7
    stormings: float = 1.0
    """The share that it expects to lose of the provinces, and the strongholds, that the enemy could take."""
    second_turn: float = 0.6
    """An attack that the enemy needs a second turn to make."""
    aggression: float = 1.15
    conquest: float = 0.75
    """The share of a province's worth that counts before it is taken, since it may be lost again."""

    lure: float = 0.22
    fading: float = 0.39
    """A lure is so much stronger than it is one move farther off."""
    daunting: float = 0.125
    """How much each hit that its garrison can take lessens the lure of a province."""
    ferrying: float = 0.3
    """What an empty junk makes of a call to ferry. Much more, and it would lose by taking troops aboard."""

    kept_koku: float = 0.35
    """What a koku is worth unspent."""
    quality: float = 1.0
    """A chit is worth its fighting strength to this power, since a stack has few places."""
    speed: float = 0.15
    """What a second move adds to a chit's worth."""
    bows: float = 1.0
    """What a bow multiplies it by, for being safe from skulls and as good across a river as anywhere."""
    prospect: float = 0.25
    """The share of a promotion's gain that a green chit has in prospect."""
    idle: float = 0.9
    """What it costs for a chit near the enemy to lose its turn to a promotion."""
    reinforcing: float = 0.4
    """How much more a new chit is wanted where there is danger."""
    junks: float = 0.7
    engines: float = 2.2
    """A siege engine, when an enemy town is near. It is twice that for a castle."""

    foresight: float = 0.0
    """What a second march adds to one that it would follow."""


CAPTAIN = Weights()
RECRUIT = Weights(
    stronghold=3.0,
    decisive=0.0,
    siege=0.0,
    crowding=0.0,
    blows=0.0,
    wiped_out=0.0,
    raids=0.1,
    stormings=0.2,
    conquest=0.4,
    quality=1.5,
    reinforcing=0.0,
    engines=0.0,
)
"""It overlooks what the enemy could do next, forgets about sieges, and buys too few chits, too dear."""
