"""Skirmish as the engine sees it."""

from game.engine.errors import Refusal
from game.engine.ruleset import Outcome, Ruleset
from game.rules import giants
from game.rules.limits import vet_table
from game.rules.skirmish import deployment
from game.rules.skirmish.orders import ORDERS
from game.rules.skirmish.profiles import RADIUS
from game.rules.skirmish.rounds import step
from game.rules.skirmish.setup import Setup
from game.rules.skirmish.state import Model, Skirmish
from game.rules.skirmish.traits import OF_A_CHARACTER
from game.table.shapes import circle


def begin(setup: Setup) -> Skirmish:
    """Raises ValueError if the set-up names what it does not hold, or a card cannot stand at its place."""
    _check_names(setup)
    attackers, models = len(setup.armies[0].units), list[Model]()
    for card, muster in enumerate(setup.musters):
        if muster.models > 1 and muster.profile.type != "regular":
            raise ValueError(f"{muster.name} is not a regular, and must be one model.")
        for _ in range(muster.models):
            mana, side = muster.profile.potential, card >= attackers
            models.append(Model(len(models), 1 if side else 0, card, mana=mana, tactics=muster.tactics))
    game = Skirmish(setup, models)
    for card, muster in enumerate(setup.musters):
        if muster.place:
            try:
                deployment.field(game, card, deployment.placed(game, card, muster.place, in_zone=False))
            except Refusal as refusal:
                raise ValueError(f"{muster.name} cannot stand at its place. {refusal}") from None
    return game


def _check_names(setup: Setup) -> None:
    ranks = [*OF_A_CHARACTER, *(rank for muster in setup.musters for rank in muster.profile.abilities)]
    ranks += [rank for source in setup.powers.values() for rank in source.grants]
    ranks += [rank for ability in setup.abilities for rank in ability.grants]
    known, deck = {ability.id for ability in setup.abilities}, {card.id for card in setup.deck}
    missing = [rank.ability for rank in ranks if rank.ability not in known]
    missing += [card for muster in setup.musters for card in muster.tactics if card not in deck]
    if missing:
        raise ValueError(f"There is no ability or tactical card '{missing[0]}'.")


def concede(game: Skirmish, side: int) -> None:
    game.outcome, game.hands, game.duel = Outcome(1 - side, "accepted the enemy's surrender"), (), ()


def vet(game: Skirmish) -> None:
    vet_table(game)
    fresh = begin(game.setup).units
    if [(m.id, m.side, m.card) for m in game.units] != [(m.id, m.side, m.card) for m in fresh]:
        raise ValueError("its models are not those of its warbands")
    early = game.phase in ("deployment", "terrain")
    if not (0 <= game.round <= game.setup.rounds and (game.phase == "rally" or early == (game.round == 0))):
        raise ValueError("its round is not one of its scenario's")
    for model in game.units:
        if not _sound(game, model):
            raise ValueError(f"the record of {game.name(model.id)} contradicts itself")
    standing = {model.id: model.side for model in game.fielded()}
    for side, pile in enumerate(game.piles):
        cards, laid = pile.cards + pile.held, pile.terrain
        if len(set(cards) & set(game.cards(side))) != len(cards):
            raise ValueError("it has a pile with cards that are not that side's")
        if laid and not (standing.get(laid[0]) == side and _holds_terrain(game, *laid)):
            raise ValueError("it has a terrain card that nobody holds")
    if game.hands or game.duel or not all(standing.get(id) == game.turn for id in game.active):
        raise ValueError("its activation, fight or duel is not of models on the table")
    if not all(len(set(fight)) == len(fight) > 1 for fight in game.fights):
        raise ValueError("it has a fight with nobody to fight")
    if not all(c.power in game.setup.powers and (c.point or c.target in standing) for c in game.charms):
        raise ValueError("it has a lasting power that nobody has, or that lies on nobody")
    giants.vet(game, [game.profile(model.id).giant for model in game.units])
    if game.outcome and game.outcome.winner not in (None, 0, 1):
        raise ValueError("its winner is not one of its sides")


def _holds_terrain(game: Skirmish, id: int, card: str) -> bool:
    return card in game.units[id].tactics and game.power(card).kind == "terrain"


def _sound(game: Skirmish, model: Model) -> bool:
    formation = model.formation
    if not set(model.tactics) <= set(game.muster(model.id).tactics):
        return False
    if formation is None:
        return (
            not model.downed
            and model.status != "fielded"
            and (model.status != "waiting" or game.phase == "deployment")
        )
    return (
        model.status == "fielded"
        and (formation.count, formation.radius) == (1, RADIUS[game.profile(model.id).size])
        and game.strength(model.id)[0] > 0
        and model.downed in ((), (0,))
        and game.ground.holds(circle(formation.anchor, 0))
    )


SKIRMISH = Ruleset("skirmish", Setup, Skirmish, ORDERS, begin, step, concede, vet)
