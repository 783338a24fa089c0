"""What sets a signature mob apart. Each kind says its own rule, from the numbers that it acts by."""

from typing import Annotated

from msgspec import Meta, Struct

from game.engine.requests import snake_case

_Few = Annotated[int, Meta(ge=1, le=6)]


class _Ability(Struct, frozen=True, tag=snake_case, tag_field="does", forbid_unknown_fields=True):
    name: Annotated[str, Meta(min_length=1, max_length=30)]
    koku: Annotated[int, Meta(ge=0, le=1000)]
    """What the price formula adds for it."""


class Frenzy(_Ability, frozen=True):
    dice: _Few

    @property
    def text(self) -> str:
        return (
            f"Each of its fatigue markers adds {_dice(self.dice)} to its own attacks, and none to an enemy."
        )


class Riposte(_Ability, frozen=True):
    @property
    def text(self) -> str:
        return "If it scores any hits, and as many as its attacker, it loses nothing and counter-attacks."


class Unawed(_Ability, frozen=True):
    @property
    def text(self) -> str:
        return "No enemy gains a slaughter margin against it."


class LastStand(_Ability, frozen=True):
    dice: _Few

    @property
    def text(self) -> str:
        return f"It never scatters, and at half strength or less it attacks with {_dice(self.dice)} more."


class TrueFlight(_Ability, frozen=True):
    @property
    def text(self) -> str:
        return "It may shoot or cast into a melee, and never hits a friend."


class Backstab(_Ability, frozen=True):
    dice: _Few

    @property
    def text(self) -> str:
        return (
            f"It attacks with {_dice(self.dice)} more against an enemy that is in contact with another mob."
        )


class RideDown(_Ability, frozen=True):
    models: _Few

    @property
    def text(self) -> str:
        return f"When it engages, it downs the nearest {self.models} of the enemy, unless that is a giant."


Ability = Frenzy | Riposte | Unawed | LastStand | TrueFlight | Backstab | RideDown


def fatigue_dice(ability: Ability | None, markers: int) -> int:
    """What a mob's markers give its enemy."""
    return 0 if isinstance(ability, Frenzy) else markers


def attack_dice(ability: Ability | None, markers: int, left: int, full: int, enemy_is_busy: bool) -> int:
    """What its ability adds to a mob's attack."""
    match ability:
        case Frenzy():
            return ability.dice * markers
        case LastStand() if 2 * left <= full:
            return ability.dice
        case Backstab() if enemy_is_busy:
            return ability.dice
    return 0


def _dice(count: int) -> str:
    return f"{count} {'die' if count == 1 else 'dice'}"
