"""A position in Skirmish, as small plain data. Each model is a unit of its own."""

from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from game.engine.requests import Faces
from game.engine.ruleset import Outcome
from game.rules.giants import Corpse, rough_ground
from game.rules.goals import Side
from game.rules.skirmish.profiles import CM, DIES_AT, Power, Profile
from game.rules.skirmish.setup import Muster, Setup, SkirmishRules
from game.rules.table_state import Count, TableState
from game.table.formations import Loose, gap_between
from game.table.ground import Ground
from game.table.shapes import CONTACT, circle
from game.table.table import Piece, Table
from game.table.terrain import XY

Phase = Literal["deployment", "terrain", "rally", "piles", "initiative", "activation", "melee", "upkeep"]
Status = Literal["waiting", "fielded", "lost", "broke through"]
Did = Literal["walk", "run", "assault", "shoot", "harass", "cast", "declined", "tactic", "kiho"]
Cards = tuple[Count, ...]


class Round(Struct, frozen=True, omit_defaults=True):
    """What is true of a model only until upkeep."""

    did: tuple[Did, ...] = ()
    """In its activation, in order."""
    casts: tuple[str, ...] = ()
    activated: bool = False
    moved: bool = False
    """In its activation or out of it. Being pushed does not count."""
    stunned: bool = False
    charging: Count | None = None
    """Whom it charged."""
    charged: bool = False
    reeling: bool = False
    """It was charged with Force enough for the penalty."""
    defending: bool = False
    """It failed to disengage."""
    challenged: bool = False
    beaten: bool = False
    """It lost a duel before its activation."""
    fights: Count = 0
    wound_rolls: Count = 0
    """Those that it has made on others in melee."""
    pursued: bool = False
    fought: bool = False
    """It has had its fight, and no pursuit has brought it to another."""


class Model(Struct, frozen=True, omit_defaults=True):
    id: Count
    side: Side
    card: Count
    status: Status = "waiting"
    formation: Loose | None = None
    wounds: Count = 0
    mana: Count = 0
    routed: bool = False
    ran_off: bool = False
    """It is lost because it fled from the table, which a Campaign tells from being slain."""
    dishonoured: bool = False
    hidden: bool = False
    spared: bool = False
    """It is Undying, and has cheated death once."""
    braved: Count = 0
    """The most Fear that it is immune to."""
    edge: tuple[Literal["at", "df"], ...] = ()
    """Its next test of each is one better, for winning a duel."""
    tactics: tuple[str, ...] = ()
    """The tactical cards in its hand, which are secret."""
    spent: tuple[str, ...] = ()
    """Each use of a power that has a limit, and any spell that it has been made to forget."""
    downed: tuple[Count, ...] = ()
    carrying: Count | None = None
    now: Round = Round()

    @property
    def shattered(self) -> bool:
        return bool(self.downed)


class Charm(Struct, frozen=True, omit_defaults=True):
    """A power that lasts to the end of round `until`, on a model or as a cloud at a point."""

    power: str
    until: int
    target: Count | None = None
    point: XY | None = None


class Pile(Struct, frozen=True, omit_defaults=True):
    """A side's cards, top first, and the terrain card that it has laid. Only the counts are open."""

    cards: Cards = ()
    held: Cards = ()
    passes: Count = 0
    terrain: tuple[Count, str] | None = None


class Hand(Struct, frozen=True):
    """A fighter's combat dice."""

    unit: Count
    attack: Count = 0
    defence: Count = 0
    undivided: Count = 0


class Duellist(Struct, frozen=True):
    """`pow` is set if it duels with that, and includes the mana that it has spent."""

    unit: Count
    focuses: Count = 0
    pow: int | None = None
    faces: Faces = ()


class Skirmish(TableState[Model, Loose], Struct, dict=True):
    """Round 0 is deployment and terrain. `hands` and `duel` are empty between steps."""

    noun = "model"
    setup: Setup
    units: list[Model]
    round: int = 0
    phase: Phase = "deployment"
    turn: Side = 1
    initiative: Side | None = None
    piles: tuple[Pile, Pile] = (Pile(), Pile())
    active: tuple[Count, ...] = ()
    """The models of the cards just played that have yet to finish."""
    fights: tuple[tuple[Count, ...], ...] = ()
    """Those split and not yet fought. The first of each stands alone against the rest."""
    hands: tuple[Hand, ...] = ()
    duel: tuple[Duellist, ...] = ()
    """The challenger, then the challenged."""
    charms: tuple[Charm, ...] = ()
    corpses: tuple[Corpse, ...] = ()
    score: tuple[int, int] = (0, 0)
    outcome: Outcome | None = None

    @property
    def rules(self) -> SkirmishRules:
        return self.setup.rules

    @property
    def ground(self) -> Ground:
        return self.setup.ground

    def set_table(self) -> Table:
        pieces = (self.piece(model.id, model.formation) for model in self.fielded())
        clouds = (circle(complex(*c.point), self.power(c.power).radius * CM) for c in self.charms if c.point)
        return Table(self.ground, pieces, tuple(clouds), rough_ground(self.corpses))

    def piece(self, id: int, formation: Loose | None = None) -> Piece:
        """A model as the table sees it, or as it would somewhere else."""
        if formation is None:
            return self.table.pieces[id]
        return Piece(id, self.units[id].side, self.name(id), formation, giant=self.profile(id).giant)

    def mark(self, id: int, **changes: Any) -> None:
        """Change what lasts only this round."""
        self.change(id, now=replace(self.units[id].now, **changes))

    def note(self, id: int, deed: Did) -> None:
        self.mark(id, did=(*self.units[id].now.did, deed))

    def restack(self, side: int, **changes: Any) -> None:
        pile = replace(self.piles[side], **changes)
        self.piles = (self.piles[0], pile) if side else (pile, self.piles[1])

    def charm(self, charms: tuple[Charm, ...]) -> None:
        self.charms = charms
        self.forget_table()

    def pass_turn(self) -> None:
        self.turn = 0 if self.turn else 1

    def muster(self, id: int) -> Muster:
        return self.setup.musters[self.units[id].card]

    def profile(self, id: int) -> Profile:
        return self.muster(id).profile

    def name(self, id: int) -> str:
        return self.setup.names[id]

    def power(self, id: str) -> Power:
        return self.setup.powers[id]

    def spot(self, id: int) -> complex:
        return self.formation(id).anchor

    def enemies(self, id: int) -> list[int]:
        return [model.id for model in self.fielded(1 - self.units[id].side)]

    def on_card(self, card: int) -> list[int]:
        return [model.id for model in self.fielded() if model.card == card]

    def cards(self, side: int) -> tuple[int, ...]:
        """Those that have a model on the table."""
        return tuple(dict.fromkeys(model.card for model in self.fielded(side)))

    def foes(self, id: int) -> list[int]:
        """The enemies that touch it."""
        return self.table.touching(id)

    def engaged(self, id: int) -> bool:
        return bool(self.foes(id))

    def apart(self, a: int, b: int) -> float:
        """In centimetres, between the nearest edges."""
        return gap_between(self.formation(a), self.formation(b)) / CM

    def within(self, a: int, b: int, cm: float) -> bool:
        return self.apart(a, b) <= cm + CONTACT / CM

    def strength(self, id: int) -> tuple[int, int]:
        """The wound levels that it has left, and that it had."""
        model, most = self.units[id], DIES_AT[self.profile(id).size]
        return 0 if model.status == "lost" else most - model.wounds, most

    def hand(self, id: int) -> Hand:
        return next(hand for hand in self.hands if hand.unit == id)

    def deal(self, id: int, **changes: int) -> None:
        self.hands = tuple(replace(hand, **changes) if hand.unit == id else hand for hand in self.hands)
