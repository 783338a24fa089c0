"""Skirmish's state as figures on the table."""

from collections.abc import Sequence

from game.art.figures import Pose
from game.art.livery import Livery
from game.rules.skirmish.profiles import Power
from game.rules.skirmish.rounds import standings
from game.rules.skirmish.state import Skirmish
from game.table.formations import Formation
from game.table.shapes import bearing
from game.ui.giants.figures import carcasses, carried
from game.ui.play.goals import objectives
from game.ui.table.tableau import Figure, Tableau, Troop

_HIDDEN = 0.6


def statuses(game: Skirmish, id: int) -> tuple[str, ...]:
    """In a fight, its dice take the place of all but its wounds."""
    model, now = game.units[id], game.units[id].now
    counts = {"wound": model.wounds}
    if hand := next((hand for hand in game.hands if hand.unit == id), None):
        counts |= {"attack": hand.attack + hand.undivided, "defending": hand.defence}
    else:
        counts |= {"stunned": now.stunned, "routed": model.routed, "dishonoured": model.dishonoured}
        counts |= {"hidden": model.hidden, "charged": now.charging is not None, "reeling": now.reeling}
        counts |= {"defending": now.defending, "inspired": bool(model.edge), "mana": bool(model.mana)}
        counts |= {"acted": now.activated and game.phase == "activation"}
    return tuple(name for name, count in counts.items() for _ in range(count))


def troop(game: Skirmish, id: int, liveries: Sequence[Livery], formation: Formation | None = None) -> Troop:
    """With `formation`, as it would stand there."""
    model, profile, foes = game.units[id], game.profile(id), [] if formation else game.foes(id)
    formation = formation or game.formation(id)
    facing = bearing(game.spot(foes[0]) - formation.anchor) if foes else formation.facing
    pose: Pose = "fallen" if model.shattered else "flee" if model.routed else "stand"
    hero = profile.type == "character" and not profile.giant
    powers = (game.power(charm.power) for charm in game.charms if charm.target == id)
    return Troop(
        id,
        liveries[model.side],
        formation,
        (Figure(game.muster(id).figure, profile.size == "mounted", formation.anchor, facing, pose, 0, hero),),
        fighting=bool(foes),
        dust=formation.places * model.shattered,
        charms=tuple(dict.fromkeys(ring_of(power) for power in powers if power.kind != "terrain")),
        opacity=_HIDDEN if model.hidden else 1.0,
        giant=profile.giant,
        carried=carried(game, id, liveries),
        statuses=statuses(game, id),
    )


def ring_of(power: Power) -> str:
    """The emblem that stands for a power."""
    if power.element is None:
        return "honour" if power.kind in ("kiho", "item", "feat") else "reserve"
    return "void" if power.element == "taint" else power.element


def weather(game: Skirmish) -> str | None:
    lasting = *game.setup.conditions, *(game.power(charm.power) for charm in game.charms)
    return next((power.look for power in lasting if power.look), None)


def tableau(game: Skirmish, liveries: Sequence[Livery]) -> Tableau:
    return Tableau(
        {model.id: troop(game, model.id, liveries) for model in game.fielded()},
        tuple((cloud.centre, cloud.radius) for cloud in game.table.clouds),
        objectives(game.setup.goals, game.ground, standings(game), liveries),
        carcasses(game, liveries),
        weather(game),
    )
