"""A round of Skirmish between four parts, played from a few cues with dice from a seed."""

from collections.abc import Callable, Mapping
from functools import cache
from random import Random
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.engine.match import Match
from game.engine.requests import Answer, Event, Order, Pass, Roll
from game.rules.events import RoundEnded
from game.rules.skirmish import deployment, movement
from game.rules.skirmish.events import BladesCrossed, CardsPlayed, PhaseBegan
from game.rules.skirmish.orders import Attack, Charge, Engage
from game.rules.skirmish.profiles import CM, RADIUS, Ability, Bow, Power, Profile
from game.rules.skirmish.ruleset import begin
from game.rules.skirmish.state import Round, Skirmish
from game.rules.skirmish.vocabulary import Gives
from game.table.formations import Loose
from game.table.shapes import heading, xy
from tests.support.skirmishes import match_at, model, setup

FOE, OTHER_FOE, FRIEND, IT = range(4)
CENTRE = 16 + 18j
BODY = Profile(
    *("body", "Body", "samurai", "elite"),
    mov=10,
    ini=3,
    at=4,
    st=4,
    df=4,
    rs=5,
    cou=4,
    dis=4,
    aim=1,
    pow=3,
    potential=3,
    bow=Bow((20, 40, 60), 6),
)


class Part(NamedTuple):
    """It stands `cm` from the part `beside`, on that `bearing`. With no `cm` it is off the table."""

    cm: float | None = None
    bearing: float = 0
    beside: int = IT
    profile: Profile = BODY
    kit: tuple[Power, ...] = ()
    tactics: tuple[Power, ...] = ()
    models: int = 1
    state: Mapping[str, Any] = {}


class Cue(NamedTuple):
    """An order whose path is worked out when its turn comes."""

    unit: int
    order: Callable[[Skirmish], Order]


def assault(kind: type[Charge | Engage], id: int, target: int) -> Cue:
    def order(game: Skirmish) -> Order:
        way, radii = game.spot(id) - game.spot(target), [game.formation(each).radius for each in (id, target)]
        return kind(id, target, (xy(game.spot(target) + way / abs(way) * sum(radii)),))

    return Cue(id, order)


def back(kind: Any, most: float = 99) -> Cue:
    """It goes away from its foe, as far as its MOV allows or `most` centimetres."""

    def order(game: Skirmish) -> Order:
        plan = movement.planner(game, IT).straight(game.spot(IT) + 1j * min(most * CM, 5.9))
        return kind(IT, plan.path if plan else ())

    return Cue(IT, order)


class Scene(NamedTuple):
    """`cues` are tried in turn in activations. Any other question gets the first of `answers` that fits."""

    parts: tuple[Part, ...] = Part(0), Part(None, 90), Part(None, 270), Part(0)
    cues: tuple[Any, ...] = ()
    answers: tuple[Order, ...] = ()
    terms: Mapping[str, Any] = {}
    abilities: tuple[Ability, ...] = ()
    """In place of the shipped ones of the same ids."""

    def cast(self, id: int, *gives: Gives, **changes: Any) -> "Scene":
        """`changes` are to the part, to its profile, or else to the state in which it begins."""
        part = self.parts[id]
        part = part._replace(**{k: changes.pop(k) for k in Part._fields if k in changes})
        stats = {k: changes.pop(k) for k in Profile.__struct_fields__ if k in changes}
        profile = replace(part.profile, **{"gives": (*part.profile.gives, *gives)} | stats)
        part = part._replace(profile=profile, state={**part.state, **changes})
        return self._replace(parts=(*self.parts[:id], part, *self.parts[id + 1 :]))

    def cued(self, *cues: Any) -> "Scene":
        return self._replace(cues=(*self.cues, *cues))

    def answering(self, *answers: Order) -> "Scene":
        return self._replace(answers=(*self.answers, *answers))

    def under(self, **terms: Any) -> "Scene":
        return self._replace(terms={**self.terms, **terms})

    def spot(self, id: int) -> complex:
        if id == IT:
            return CENTRE
        part = self.parts[id]
        radii = RADIUS[part.profile.size] + RADIUS[self.parts[part.beside].profile.size]
        return self.spot(part.beside) + heading(part.bearing) * (radii + part.cm * CM)

    def staged(self) -> Skirmish:
        """The side with the first cue has just played all its cards. With no cue, the melee is beginning."""
        terms = {"round": 1, "phase": "activation" if self.cues else "melee", **self.terms}
        when = {key: terms.pop(key) for key in ("round", "phase")}
        cards = [model(p.profile, kit=p.kit, tactics=p.tactics, models=p.models) for p in self.parts]
        whole = setup(cards[:FRIEND], cards[FRIEND:], **terms)
        abilities = {ability.id: ability for ability in (*whole.abilities, *self.abilities)}
        deck = tuple(replace(card, faction=None) for part in self.parts for card in part.tactics)
        game = replace(begin(replace(whole, abilities=tuple(abilities.values()), deck=deck)), **when)
        for id, part in enumerate(self.parts):
            game.change(id, status="lost")
            if part.cm is not None:
                places = [self.spot(id) - 1.5 * place for place in range(part.models)]
                deployment.field(game, id, Loose.of(places, 180 * (id < FRIEND), RADIUS[part.profile.size]))
            game.mark(id, **{k: v for k, v in part.state.items() if k in Round.__struct_fields__})
            game.change(id, **{k: v for k, v in part.state.items() if k not in Round.__struct_fields__})
        game.turn, game.initiative = int(bool(self.cues) and self.cues[0].unit >= FRIEND), 0
        if self.cues:
            game.active = tuple(each.id for each in game.fielded(game.turn))
        for side in {"activation": [1 - game.turn], "initiative": [0, 1]}.get(game.phase, ()):
            game.restack(side, cards=game.cards(side))
        return game


@cache
def _faces(seed: int, side: int, kind: str, nth: int, count: int, sides: int) -> tuple[int, ...]:
    """Each side's rolls of each kind have dice of their own, so that one more roll shifts no others."""
    rng = Random(f"{seed} {side} {kind} {nth}")
    return tuple(rng.randint(1, sides) for _ in range(count))


class Take:
    """A scene played until its round's fighting is over. `onlooker` sees each answer before it is given."""

    def __init__(
        self,
        scene: Scene,
        game: Skirmish,
        seed: int,
        onlooker: Callable[[Match[Skirmish], Answer], None] | None = None,
    ) -> None:
        self.scene, self.cues, self.accepted = scene, list(scene.cues), list[bool]()
        self.events, self.end = list[Event](), game
        match, rolled = match_at(game), list[tuple[int, str]]()
        match.watcher = self._watch
        while self.end is game:
            assert len(match.log) < 500, "The round does not end."
            if isinstance(request := match.request, Roll):
                rolled.append(key := (request.side, request.kind))
                answer: Answer = _faces(seed, *key, rolled.count(key), request.count, request.sides)
            else:
                answer = self._answer(request)
            if onlooker:
                onlooker(match, answer)
            match.answer(answer)

    def _watch(self, event: Event, game: Skirmish) -> None:
        if not (self.events and _closes(self.events[-1])):
            self.events.append(event)
            self.end = game.copy() if _closes(event) else self.end

    def _answer(self, asked: Any) -> Order:
        if asked.kind != "activation":
            return next(filter(asked.allows, self.scene.answers), None) or _by_habit(asked)
        while self.cues and self.cues[0].unit in asked.units:
            cue = self.cues.pop(0)
            order = cue.order(asked.game) if isinstance(cue, Cue) else cue
            self.accepted.append(asked.allows(order))
            if self.accepted[-1]:
                return order
        return Pass()

    def all(self, kind: type[Event]) -> list[Any]:
        return [event for event in self.events if isinstance(event, kind)]

    @property
    def outcome(self) -> object:
        """What became of each model, how many orders were obeyed, who won each duel, and who went when."""
        fates = [(m.status, m.wounds, m.routed, m.mana, m.formation) for m in self.end.units]
        duels = [event.winner for event in self.all(BladesCrossed)]
        return fates, sum(self.accepted), duels, [event.cards for event in self.all(CardsPlayed)]


def _closes(event: Event) -> bool:
    return isinstance(event, RoundEnded) or (isinstance(event, PhaseBegan) and event.phase == "upkeep")


def _by_habit(asked: Any) -> Order:
    """Half the dice attack, and whatever is offered is taken."""
    if asked.kind in ("pursuit", "free walk"):
        offers = asked.candidates()
        stay = next(offers)
        return next(offers, stay)
    options = list(asked.candidates())
    if asked.kind == "divide":
        return options[len(options) // 2]
    if asked.kind == "attack":
        return max(options, key=lambda order: isinstance(order, Attack) and 1 + order.master)
    if asked.kind == "challenge":
        return [order for order in options if hasattr(order, "unit")][-1]
    return options[asked.kind in ("parry", "reaction", "terrain", "reroll") and len(options) > 1]
