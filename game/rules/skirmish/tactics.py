"""Tactical cards: terrain at the start, actions on a leader's activation, and reactions.

Whether a player is asked depends only on how many cards its leaders hold, and never on which.
"""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from game.engine.errors import Refusal
from game.engine.requests import Order, Pass, decide, report
from game.rules.orders import Action
from game.rules.skirmish import powers, traits
from game.rules.skirmish.deeds import Aimed
from game.rules.skirmish.dice import Trial, opposed, roll, trial
from game.rules.skirmish.events import Discarded
from game.rules.skirmish.orders import Use
from game.rules.skirmish.profiles import Kind, Power
from game.rules.skirmish.questions import Choice
from game.rules.skirmish.state import Skirmish
from game.rules.skirmish.traits import Modifier
from game.rules.skirmish.vocabulary import Cancel, Trigger


def tactics_trial(game: Skirmish, id: int, card: Power) -> Trial:
    against = [Modifier(card.name, card.difficulty, "Tactical cards")]
    return trial(game, id, "dis", "tactics", against, bonus=traits.given(game, id, "tactician"))


def _discard(game: Skirmish, id: int, card: str) -> None:
    hand = game.units[id].tactics
    game.change(id, tactics=hand[: hand.index(card)] + hand[hand.index(card) + 1 :])


def hindrance(game: Skirmish, id: int) -> str | None:
    """What keeps a model from playing its cards."""
    model = game.units[id]
    return (
        "routed" if model.routed else "downed" if model.shattered else "engaged" if game.engaged(id) else None
    )


def _leaders(game: Skirmish, side: int) -> list[int]:
    """Those who have cards, and are free to play one."""
    return [model.id for model in game.fielded(side) if model.tactics and not hindrance(game, model.id)]


def _playable(
    game: Skirmish, side: int, kind: Kind, trigger: Trigger | None, culprit: int | None, victim: int | None
) -> Iterator[Use]:
    for id in _leaders(game, side):
        for card in map(game.power, dict.fromkeys(game.units[id].tactics)):
            if (card.kind, card.trigger) == (kind, trigger):
                with suppress(Refusal):
                    powers.aim(game, order := Use(id, card.id), card, culprit, victim)
                    yield order


def _might_play(game: Skirmish, side: int, kind: Kind, trigger: Trigger | None = None) -> bool:
    exists = any((card.kind, card.trigger) == (kind, trigger) for card in game.setup.buyable(side))
    return exists and bool(_leaders(game, side))


async def lay_terrain(game: Skirmish, side: int) -> None:
    """Face down. The card stays in the hand until both are turned over."""
    if _might_play(game, side, "terrain"):
        options: list[Order] = [Pass(), *_playable(game, side, "terrain", None, None, None)]
        if isinstance(order := await decide(Choice(game, side, "terrain", options)), Use):
            game.restack(side, terrain=(order.unit, order.power))


async def turn_terrain_over(game: Skirmish) -> None:
    """Only one can be in effect: an opposed tactics test decides, and the loser's is discarded."""
    laid = dict(pile.terrain for pile in game.piles if pile.terrain)
    for id, card in laid.items():
        game.restack(game.units[id].side, terrain=None)
        _discard(game, id, card)
    if len(laid) == 2:
        winner = await opposed(*(tactics_trial(game, id, game.power(card)) for id, card in laid.items()))
        loser = next(id for id in laid if id != winner.unit)
        await report(Discarded(loser, laid.pop(loser)))
    for id, card in laid.items():
        await powers.resolve(game, powers.aim(game, Use(id, card), game.power(card)), None)


def plan_action(game: Skirmish, order: Use, card: Power) -> Action:
    return partial(_act, game, powers.aim(game, order, card))


async def _act(game: Skirmish, aimed: Aimed) -> None:
    id, card = aimed.user, aimed.power
    _discard(game, id, card.id)
    game.note(id, "tactic")
    if await cancelled(game, "tactic", id, aimed.target, card):
        await report(Discarded(id, card.id))
    elif await powers.take_aim(game, aimed):
        await powers.resolve(
            game, aimed, await roll(tactics_trial(game, id, card)) if card.difficulty else None
        )


class Reaction(Choice):
    """The `culprit` is about to do the `trigger`, perhaps to a `victim` or with a `power`."""

    def __init__(
        self,
        game: Skirmish,
        side: int,
        trigger: Trigger,
        culprit: int,
        victim: int | None,
        power: Power | None,
    ) -> None:
        super().__init__(
            game, side, "reaction", [Pass(), *_playable(game, side, "reaction", trigger, culprit, victim)]
        )
        self.trigger, self.culprit, self.victim, self.power = trigger, culprit, victim, power


async def cancelled(
    game: Skirmish, trigger: Trigger, culprit: int, victim: int | None = None, power: Power | None = None
) -> bool:
    """Lets the culprit's enemy react. Returns whether that stopped the deed or its doer."""
    side = 1 - game.units[culprit].side
    if not _might_play(game, side, "reaction", trigger):
        return False
    order = await decide(Reaction(game, side, trigger, culprit, victim, power))
    if not isinstance(order, Use):
        return False
    card = game.power(order.power)
    aimed = powers.aim(game, order, card, culprit, victim)._replace(spell=power)
    _discard(game, order.unit, card.id)
    was_down = game.units[culprit].shattered
    worked = await powers.resolve(game, aimed, await roll(tactics_trial(game, order.unit, card)))
    gone = any(id is not None and not game.present(id) for id in (culprit, victim))
    downed = game.units[culprit].shattered and not was_down
    return gone or downed or (worked and Cancel() in card.deeds)
