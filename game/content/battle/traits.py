"""Refusing a trait that is well typed but could not act as it reads."""

from pathlib import Path

from msgspec.structs import replace

from game.content.documents import entry, inside
from game.content.pictures import pick_picture
from game.engine.errors import BadInput
from game.rules.battle.vocabulary import KEEPING_SOME, OPPOSED, Edge, Trait


def checked_trait(path: Path, trait: Trait, place: str) -> Trait:
    for i, word in enumerate(trait.effects):
        if isinstance(word, Edge) and (fault := _fault(word)):
            raise BadInput(path, *fault, entry(inside(place, "effects"), i))
    return replace(
        trait, picture=trait.picture and pick_picture(trait.picture, path, inside(place, "picture"))
    )


def _fault(edge: Edge) -> tuple[str, str] | None:
    """The problem and the remedy."""
    of_roller_only = "unbowed" in edge.against or (
        "unbowed" in edge.when and edge.moment in ("missile", "charge", "spell", "throw")
    )
    faults = (
        (not (edge.roll or edge.keep), "this gives no dice", "Give 'roll' a number other than 0."),
        (edge.keep and edge.roll < 0, "this takes dice away, but keeps more", "Remove 'keep'."),
        (
            edge.keep and edge.moment not in KEEPING_SOME,
            f"every die of a roll for {edge.moment} is kept already",
            "Remove 'keep'.",
        ),
        (
            (edge.against or edge.to == "foe") and edge.moment not in OPPOSED,
            f"a roll for {edge.moment} is against nobody in particular",
            f"Use 'against' and to = \"foe\" only for: {', '.join(OPPOSED)}.",
        ),
        (
            (edge.to in ("friends", "enemies")) != (edge.within is not None),
            '\'within\' goes with to = "friends" or "enemies"',
            "Give both, or neither.",
        ),
        (edge.ring and edge.moment != "spell", "only a spell has a ring", "Remove 'ring'."),
        (
            of_roller_only,
            "a unit bows as it acts, so 'unbowed' cannot be judged for this roll",
            "Use it only in 'when', for melee, save, honour or duel.",
        ),
    )
    return next(((problem, remedy) for holds, problem, remedy in faults if holds), None)
