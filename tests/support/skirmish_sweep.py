"""Whether one clause of an ability, a piece or a power changes what happens, against a twin without it."""

from collections.abc import Iterator
from functools import reduce
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.content.skirmish import kit, shipped_roster
from game.content.skirmish.rosters import Roster
from game.engine.errors import BadInput
from game.rules.skirmish.events import PowerUsed
from game.rules.skirmish.orders import Use
from game.rules.skirmish.profiles import Ability, Bow, Power, Profile
from game.rules.skirmish.state import Skirmish
from game.rules.skirmish.vocabulary import Gives, Mana, Raise, Rank, Stun, Vanish
from game.table.shapes import xy
from tests.support import skirmish_situations as situations
from tests.support.battles import FACTIONS
from tests.support.skirmish_scenes import CENTRE, FOE, FRIEND, IT, OTHER_FOE, Scene, Take
from tests.support.skirmish_situations import CONDITIONS, QUANTITIES, SEQUELS, sorted_as
from tests.support.skirmishes import profile

ROSTER = shipped_roster()
SEEDS = range(100)
Entry = Ability | Profile | Power


class Clause(NamedTuple):
    entry: Entry
    field: str
    part: Any

    def __str__(self) -> str:
        word = getattr(self.part, "what", getattr(self.part, "ability", type(self.part).__name__.lower()))
        return f"{self.entry.id}:{word}"

    @property
    def control(self) -> Entry:
        """A deed gives way to one that does nothing, so that the power can still be used and paid for."""
        if self.field == "bow":
            return replace(self.entry, bow=None)
        rest = tuple(each for each in getattr(self.entry, self.field) if each is not self.part)
        return replace(self.entry, **{self.field: rest + (Mana(0),) * (self.field == "deeds")})


def clauses(entry: Entry) -> Iterator[Clause]:
    for field in ("gives", "grants", "deeds"):
        yield from (Clause(entry, field, part) for part in getattr(entry, field, ()))
    if isinstance(entry, Power) and entry.bow:
        yield Clause(entry, "bow", entry.bow)


def scenes_for(part: Any) -> Iterator[Scene]:
    """Those in which it should tell, on a model that has it."""
    if isinstance(part, Rank):
        yield from (s for each in clauses(ROSTER.abilities[part.ability]) for s in scenes_for(each.part))
    elif isinstance(part, Gives):
        scene = reduce(lambda scene, when: CONDITIONS[when](scene, True), part.when, QUANTITIES[part.what])
        yield sorted_as(scene, FOE, part.against)
    else:
        yield situations.BOW if isinstance(part, Bow) else SEQUELS[type(part)]


def bearing(scene: Scene, entry: Entry) -> Skirmish:
    """The scene's position, where `IT` has the entry from the start."""
    part = scene.parts[IT]
    if isinstance(entry, Profile):
        return scene.cast(IT, profile=entry).staged()
    if isinstance(entry, Power):
        lasts = entry.kind == "terrain"
        return (scene.under(conditions=[entry]) if lasts else scene.cast(IT, kit=(*part.kit, entry))).staged()
    holders = [rank for piece in ROSTER.pieces.values() for rank in piece.abilities]
    x = max((rank.x for rank in holders if rank.ability == entry.id and rank.x), default=None)
    scene = scene.cast(IT, abilities=(*part.profile.abilities, Rank(entry.id, x)))
    return scene._replace(abilities=(entry,)).staged()


def using(power: Power, deed: object = None, met: bool = True) -> tuple[Scene, int]:
    """A scene in which `IT` uses the power, and the part that it falls on. A feat is used by its owner."""
    ours = IT if power.trigger == "killing" else FRIEND
    theirs = OTHER_FOE if power.upon == "killing" else FOE
    on = {"self": IT, "friend": ours, "friends": ours, "victim": ours}.get(power.target, theirs)
    if power.upon or power.trigger:
        scene = situations.MOMENTS[power.upon] if power.upon else situations.TRIGGERS[power.trigger]
    elif power.kind == "terrain":
        scene = situations.COMPANY.under(phase="terrain", round=0)
    else:
        scene = situations.COMPANY
        scene = scene.cast(FOE, cm=min(power.range or 99, 12)) if on == FOE else scene
        point = xy(scene.spot(on)) if power.target == "point" else None
        scene = scene.cued(Use(IT, power.id, on if power.target in ("friend", "enemy") else None, point))
    owners = [piece for piece in ROSTER.pieces.values() if power.id in piece.feats]
    scene = (
        scene.cast(IT, profile=replace(owners[0], feats=()))
        if owners
        else scene.cast(IT, Gives("spells"), dis=9, potential=6)
    )
    scene = scene.cast(
        IT, **{"tactics" if power.kind in ("terrain", "action", "reaction") else "kit": (power,)}
    )
    scene = scene.cast(FOE, Gives("fearless")) if owners and on != FOE else scene
    if isinstance(deed, Vanish):
        scene = scene.cast(OTHER_FOE, cm=20)
    if Raise() in (deed, *power.deeds):
        scene = scene.cast(FRIEND, cm=None, profile=profile("skeletons"), wounds=4)
    return sorted_as(scene, on, power.only, met).cast(on, **situations.NEEDS.get(type(deed), {})), on


def fell_on(take: Take, power: Power, id: int) -> bool:
    uses = (use for use in take.all(PowerUsed) if use.power == power.id and id in use.affected)
    return any(use.rolled is None or use.rolled.passed for use in uses)


def _uses(clause: Clause) -> Iterator[tuple[list[Take], int]]:
    """Pairs of takes on the same dice, in which the power and its control both worked."""
    (scene, on), (twin, _) = (using(power, clause.part) for power in (clause.entry, clause.control))
    games = scene.staged(), twin.staged()
    for seed in SEEDS:
        takes = [Take(scene, games[0], seed), Take(twin, games[1], seed)]
        if all(fell_on(take, clause.entry, on) for take in takes):
            yield takes, on


def after(take: Take, on: int, power: Power, scene: Scene) -> Skirmish:
    """The scene's position, where `IT` bears all that the take left on the model that the power fell on."""
    was = take.end.units[on]
    marks = {"dishonoured": was.dishonoured, "hidden": was.hidden, "spent": was.spent}
    game = sorted_as(scene.cast(IT, stunned=was.now.stunned, **marks), IT, power.only).staged()
    game.setup.powers[power.id] = take.end.power(power.id)
    shift = CENTRE - take.scene.spot(on)
    clouds = [replace(c, point=xy(complex(*c.point) + shift)) for c in take.end.charms if c.point]
    game.charm((*clouds, *(replace(c, target=IT) for c in take.end.charms if c.target == on)))
    return game


_telling: dict[str, list[int]] = {}
"""Seeds that have told for a word are tried first. That only saves time."""


def differ(scene: Scene, games: list[Skirmish], seeds: range | None = None, word: str = "") -> bool:
    known = _telling.setdefault(word, []) if word else []
    for seed in dict.fromkeys((*known, *(seeds or SEEDS))):
        if Take(scene, games[0], seed).outcome != Take(scene, games[1], seed).outcome:
            known.insert(0, seed)
            return True
    return False


def _may_take_a_kiho(piece: Profile) -> bool:
    roster = ROSTER | Roster(pieces={piece.id: piece})
    card = kit.Card(piece.id, kiho=next(iter(roster.section("kiho"))))
    try:
        kit.muster(Path(), card, roster, replace(FACTIONS[0], id=piece.faction or "red"), "")
    except BadInput:
        return False
    return True


def matters(clause: Clause) -> bool:
    entry, part, twins = clause.entry, clause.part, (clause.entry, clause.control)
    word = str(clause).partition(":")[2]
    if word == "kiho":
        return [_may_take_a_kiho(each) for each in twins] == [True, False]
    if clause.field == "deeds" and type(part) not in SEQUELS:
        return any(take.outcome != control.outcome for (take, control), _ in _uses(clause))
    if clause.field != "deeds" and not (isinstance(entry, Power) and entry.rounds):
        return any(differ(s, [bearing(s, each) for each in twins], word=word) for s in scenes_for(part))
    for takes, on in _uses(clause):
        stunned_anyway = isinstance(part, Stun) and takes[1].end.units[on].now.stunned
        if all(take.end.present(on) for take in takes) and not stunned_anyway:
            sequels = ((s, [after(take, on, entry, s) for take in takes]) for s in scenes_for(part))
            return any(differ(scene, games, word=word) for scene, games in sequels)
    return False
