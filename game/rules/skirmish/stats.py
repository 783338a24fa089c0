"""A model's stats as they stand, with every modifier named."""

from collections.abc import Iterable, Iterator

from game.rules.skirmish import traits
from game.rules.skirmish.profiles import CM, FORCE
from game.rules.skirmish.state import Skirmish
from game.rules.skirmish.traits import Modifier
from game.rules.skirmish.vocabulary import Stat

Modifiers = tuple[Modifier, ...]
COMMAND_RANGE = 10
LARGE_PENALTY = 3
_HURT_BY_WOUNDS = "ini", "at", "st", "df", "aim", "pow"
_HURT_BY_A_CHARGE = "ini", "at", "df", "aim"
_HURT_BY_ROUT = "ini", "at", "df"


def added(modifiers: Iterable[Modifier]) -> int:
    return traits.bounded(sum(modifier.by for modifier in modifiers))


def wound_penalty(game: Skirmish, id: int) -> int:
    levels = game.units[id].wounds
    penalty = min(levels, LARGE_PENALTY) if game.profile(id).large else levels
    return max(0, penalty - traits.total(game, id, "numbness"))


def _circumstances(game: Skirmish, id: int, stat: Stat) -> Iterator[Modifier]:
    model = game.units[id]
    if stat in _HURT_BY_WOUNDS:
        yield Modifier("Wounds", -wound_penalty(game, id), "Wounds")
        yield Modifier("Stunned", -model.now.stunned, "Wounds")
        yield Modifier("Dishonoured", -model.dishonoured, "Declining")
    yield Modifier("Charged", -(model.now.reeling and stat in _HURT_BY_A_CHARGE), "Charges")
    yield Modifier("Routed", -(model.routed and stat in _HURT_BY_ROUT), "Fear")
    yield Modifier("Won a duel", int(stat in model.edge), "Duels")


def _own(game: Skirmish, id: int, stat: Stat, foe: int | None = None) -> Modifiers:
    if stat == "dis" and traits.has(game, id, "mindless"):
        return (Modifier("DIS", 0, "Abilities"),)
    others = *traits.given(game, id, stat, foe), *_circumstances(game, id, stat)
    return Modifier(stat.upper(), getattr(game.profile(id), stat), "Profiles"), *(m for m in others if m.by)


def leaders(game: Skirmish, id: int) -> Iterator[int]:
    """Those under whose Leadership a model stands, itself included."""
    for friend in game.fielded(game.units[id].side) if game.present(id) else ():
        reach = 0 if friend.routed or friend.dishonoured else traits.most(game, friend.id, "leadership")
        if reach and game.within(id, friend.id, reach):
            yield friend.id


def _commanded(game: Skirmish, leader: int) -> Modifiers:
    for friend in game.fielded(game.units[leader].side):
        given = [] if friend.routed else traits.given(game, friend.id, "command")
        if given and game.within(leader, friend.id, COMMAND_RANGE):
            return (given[0],)
    return ()


def stat(game: Skirmish, id: int, stat: Stat, foe: int | None = None) -> Modifiers:
    """COU and DIS are the best of a model's own and its leaders'."""
    own = _own(game, id, stat, foe)
    if stat not in ("cou", "dis") or traits.has(game, id, "mindless"):
        return own
    options = [own]
    for leader in leaders(game, id):
        lent = Modifier(
            f"{game.name(leader)}'s {stat.upper()}", added(_own(game, leader, stat)), "Leadership"
        )
        options += [(*source, *_commanded(game, leader)) for source in (own, (lent,))]
    return max(options, key=added)


def value(game: Skirmish, id: int, which: Stat, foe: int | None = None) -> int:
    return added(stat(game, id, which, foe))


def walk_inches(game: Skirmish, id: int) -> float:
    return max(0, value(game, id, "mov")) * CM


def force(game: Skirmish, id: int) -> int:
    return FORCE[game.profile(id).size] + traits.total(game, id, "force")
