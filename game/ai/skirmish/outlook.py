"""The position as one side weighs it, for one decision. Every value is in points, and good if positive."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from game.ai.skirmish import exchanges, stakes
from game.ai.skirmish.fighters import Fighter, fighter
from game.ai.skirmish.stakes import Stakes
from game.ai.skirmish.weights import CAPTAIN, Weights
from game.rules.skirmish import forecast, stats, traits
from game.rules.skirmish.forecast import Harm
from game.rules.skirmish.state import Model, Skirmish

_USUAL_COST = 35


class Sketch(NamedTuple):
    """`walk` is its MOV in inches, and `foes` are those who touch it."""

    id: int
    model: Model
    spot: complex
    radius: float
    walk: float
    price: float
    foes: tuple[int, ...]

    def gap_to(self, other: "Sketch", spot: complex | None = None) -> float:
        return abs(other.spot - (self.spot if spot is None else spot)) - self.radius - other.radius

    @property
    def ready(self) -> bool:
        """Whether it could still make an assault this round."""
        return not (self.foes or self.model.routed or self.model.now.activated or self.model.now.beaten)


def cost_of(game: Skirmish, harm: Harm) -> float:
    shares = stakes.losses(*game.strength(harm.unit))
    return stakes.price(game, harm.unit) * sum(map(float.__mul__, shares, map(float, harm.levels)))


class Outlook:
    def __init__(self, game: Skirmish, side: int, weights: Weights = CAPTAIN) -> None:
        self.game, self.side, self.weights = game, side, weights
        self.all = {model.id: self._sketch(model) for model in game.fielded()}
        self.friends = [each for each in self.all.values() if each.model.side == side]
        self.enemies = [each for each in self.all.values() if each.model.side != side]
        self._fighters: dict[tuple[int, int | None, bool, bool], Fighter] = {}

    def _sketch(self, model: Model) -> Sketch:
        game, id = self.game, model.id
        base, walk = game.formation(id), stats.walk_inches(game, id)
        return Sketch(id, model, base.anchor, base.radius, walk, stakes.price(game, id), tuple(game.foes(id)))

    @cached_property
    def stakes(self) -> Stakes:
        return Stakes(self.game, self.side, self.weights)

    def sign(self, id: int) -> int:
        return 1 if self.game.units[id].side == self.side else -1

    def opposed_to(self, id: int) -> list[Sketch]:
        return self.enemies if self.sign(id) > 0 else self.friends

    def nearest(self, own: Sketch, most: int) -> list[Sketch]:
        return sorted(self.opposed_to(own.id), key=own.gap_to)[:most]

    def harm(self, harms: Sequence[Harm]) -> float:
        return -sum(self.sign(each.unit) * cost_of(self.game, each) for each in harms)

    def downed(self, ids: Sequence[int], chance: float = 1.0) -> float:
        return self.harm([forecast.dust(self.game, id, chance) for id in ids])

    def fighter(self, id: int, foe: int, charging: bool = False, charged: bool = False) -> Fighter:
        key = id, foe if traits.minds_its_foe(self.game, id) else None, charging, charged
        if key not in self._fighters:
            game = self._charge(id, foe) if charging else self._charge(foe, id) if charged else self.game
            found = fighter(game, id, foe)
            might = (max(1, game.muster(id).cost) / _USUAL_COST) ** self.weights.might
            self._fighters[key] = found._replace(price=found.price * might)
        return self._fighters[key]

    def _charge(self, id: int, target: int) -> Skirmish:
        after = self.game.copy()
        after.mark(id, charging=target)
        after.mark(target, charged=True)
        return after

    def _shocks(self, id: int, target: int) -> bool:
        after = self._charge(id, target)
        earlier = [foe for foe in self.all[target].foes if after.units[foe].now.charging == target]
        force = sum(stats.force(after, each) for each in {id, *earlier})
        return force >= stats.force(after, target) and not after.units[target].now.reeling

    def fight(
        self, lone: int, gang: Sequence[int], charge: tuple[int, int] | None = None, cowed: int | None = None
    ) -> float:
        """A fight, perhaps after one model has charged another, and perhaps with one only defending."""
        if not gang:
            return 0.0
        charger, target = charge or (None, None)
        reels = charge is not None and self._shocks(*charge)

        def one(id: int, foe: int) -> Fighter:
            found = self.fighter(id, foe, id == charger, id == target)
            found = found.reeling() if reels and id == target else found
            return found._replace(defends=True) if id == cowed else found

        others = sorted((one(id, lone) for id in gang), key=lambda each: each[:8])
        return self.sign(lone) * exchanges.worth((one(lone, gang[0]), *others))

    def joining(self, id: int, target: int, charging: bool = False, cowed: int | None = None) -> float:
        """What it adds to the coming melee that a model should touch this enemy."""
        charge = (id, target) if charging else None
        allies = [foe for foe in self.all[target].foes if foe != id]
        gang = [ally for ally in allies if len(self.all[ally].foes) == 1]
        if gang or not allies:
            return self.fight(target, [*gang, id], charge, cowed) - self.fight(target, gang)
        # The ally is outnumbered, and this takes one enemy off it.
        besetting = self.all[allies[0]].foes
        relief = self.fight(allies[0], [foe for foe in besetting if foe != target])
        return self.fight(target, [id], charge, cowed) + relief - self.fight(allies[0], besetting)

    def in_melee(self, id: int, cowed: int | None = None) -> float:
        """What it adds to the coming melee that a model should stay where it is."""
        foes = self.all[id].foes
        alone = [foe for foe in foes if len(self.all[foe].foes) == 1]
        return self.fight(id, alone, cowed=cowed) if alone else self.joining(id, foes[0], cowed=cowed)

    def imminence(self, id: int) -> float:
        """About how likely a model is to fight this round."""
        own = self.all[id]
        if own.foes:
            return 1.0
        others = self.opposed_to(id)
        reach = (
            2 * max(own.walk * own.ready, other.walk * other.ready) - own.gap_to(other) for other in others
        )
        return 0.65 if any(spare >= 0 for spare in reach) else 0.05
