"""What a ruleset plugs into the screen."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, Protocol

from pygame import FRect

from game.ai.player import Player
from game.art.livery import Livery, liveries
from game.content.rulebook import summaries
from game.engine.requests import Decision, Event, Order
from game.engine.ruleset import S
from game.rules.factions import Faction
from game.table.formations import Formation
from game.table.ground import Ground
from game.ui.canvas import Canvas, Colour
from game.ui.play.narrator import Narrator
from game.ui.play.sheets import Card, Odds, RosterRow, Scale, Status, Tracker
from game.ui.table.animation import Act
from game.ui.table.tableau import Tableau, Troop
from game.ui.table.view import View
from game.ui.widgets import Command

Drawing = Callable[[View], None]
Secrecy = Literal["open", "face down", "curtained"]


class Pointer(NamedTuple):
    """Where the player points, the piece that is there, and where they have dragged to."""

    point: complex
    unit: int | None = None
    dragged_to: complex | None = None
    adding: bool = False


@dataclass
class Preview:
    """What a click here would do. `words` go beside the cursor."""

    click: Callable[[], object] | None = None
    words: list[tuple[str, Colour]] = field(default_factory=list)
    drawing: Drawing | None = None
    odds: Odds | None = None
    turns: bool = False
    """A drag from here sets a facing, where otherwise it would pan."""
    aside: complex | None = None
    """The way from the cursor in which the words hide least, if not away from the selected unit."""
    outcome: Any = None
    """The state as it would be, for showing threats."""


class Desk(Protocol):
    """Where controls hand in their orders."""

    def give(self, order: Order, held: bool = False) -> None:
        """`held`: the AI and the dice wait a moment, so that a slip of the mouse can be taken back."""

    def confirm(self, question: str, label: str, action: Callable[[], object]) -> None:
        """Ask before doing what cannot be taken back."""

    def offer(self, title: str, commands: Sequence[Command]) -> None:
        """Open a menu of these."""

    def delegate(self, player: Player | None, lasts: Callable[[Decision[Any]], bool]) -> None:
        """Let `player` (None for the captain) answer for this side for as long as `lasts` holds."""


class Controls(ABC):
    """How a person answers one decision."""

    selected: int | None = None
    ready: Sequence[int] = ()
    odds: Odds | None = None
    """Shown for as long as the decision is open."""
    banner: tuple[str, str] | None = None
    """Announced if it is not what was last announced, so that a new phase is never missed."""
    version = 0
    """Raised by any change that alters the preview without the mouse moving."""

    @abstractmethod
    def giving(self, order: Order) -> Callable[[], object]:
        """The action that hands in an order."""

    @property
    def secrecy(self) -> Secrecy:
        """Whether a hint could tell the other player at the screen a secret."""
        return "open"

    def prompt(self) -> str:
        """What to do next."""
        return ""

    def bar(self) -> list[Command]:
        """Commands for the turn as a whole."""
        return []

    def commands(self) -> list[Command]:
        """Commands for the selected unit."""
        return []

    def preview(self, pointer: Pointer) -> Preview:
        return Preview()

    def select(self, id: int) -> None:  # noqa: B027 (optional)
        """The player has picked a unit from the roster."""

    @property
    def can_cancel(self) -> bool:
        return False

    def cancel(self) -> bool:
        """Step back; False if there was nothing to step back from."""
        return False

    def draw_under(self, view: View) -> None:  # noqa: B027 (optional)
        """Before the figures."""

    def draw_over(self, view: View, pointing: bool) -> None:  # noqa: B027 (optional)
        """After the figures. `pointing`: a preview with odds is being shown."""

    def focus(self) -> Sequence[complex]:
        """What must be in view for the decision."""
        return ()


class _Army(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def faction(self) -> Faction: ...
    @property
    def koku(self) -> int: ...


class TableSetup(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def briefing(self) -> str: ...
    @property
    def ground(self) -> Ground: ...
    @property
    def armies(self) -> Sequence[_Army]: ...


class Presenter(Narrator[S]):
    liveries: tuple[Livery, Livery]
    side_names: tuple[str, str]
    die_sides: int
    rolls_low = False
    """Whether a low face is the lucky one."""
    scale = Scale()
    holding = 'a steady unit within 3" of it'
    threat_legend: str
    currency = "koku"
    shelf_height = 0.0
    card_height = 0.0
    """What a unit's card would like, if that is more than is usual."""

    def __init__(self, setup: TableSetup, rulebook: str) -> None:
        self.name, self.briefing, self.ground = setup.name, setup.briefing, setup.ground
        first, second = (army.faction for army in setup.armies)
        self.liveries = liveries(first, second)
        alike = first.name == second.name
        self.side_names = ("Attacker", "Defender") if alike else (first.name, second.name)
        self.armies = tuple(f"{army.name}, {army.koku} {self.currency}" for army in setup.armies)
        self.rules = summaries("table", rulebook)
        self._set_out: deque[tuple[S, Tableau]] = deque(maxlen=3)

    @abstractmethod
    def tableau(self, state: S) -> Tableau: ...

    def tableau_of_copy(self, state: S) -> Tableau:
        """For a state that never changes. What one event leaves is shown, and the next starts from it."""
        found = next((tableau for known, tableau in self._set_out if known is state), None)
        if found is None:
            self._set_out.append((state, found := self.tableau(state)))
        return found

    @abstractmethod
    def ghost(self, state: S, id: int, formation: Formation) -> Troop:
        """A unit as it would stand there."""

    @abstractmethod
    def act(self, event: Event, before: S, after: S) -> Act: ...

    @abstractmethod
    def controls(self, decision: Decision[Any], desk: Desk) -> Controls: ...

    @abstractmethod
    def status(self, state: S) -> Status: ...

    @abstractmethod
    def goals(self, state: S) -> list[tuple[str, str]]:
        """Each way to win, briefly, with a tip."""

    @abstractmethod
    def roster(self, state: S, side: int) -> list[RosterRow]: ...

    @abstractmethod
    def card(self, state: S, id: int) -> Card: ...

    def seat(self, humans: Sequence[int], standing: list[str]) -> None:
        """Told which sides people play, for its secrets, and where to keep each side's standing order."""
        return

    def standing_order(self, decision: Decision[Any]) -> Player | None:
        """Who answers this for a person, if they have said that they need not be asked."""
        return None

    def shelf(self, state: S, viewer: int, controls: Controls | None) -> Tracker | None:
        """What lies between the table and the bar."""
        return None

    def piece_of(self, state: S, id: int) -> int:
        """The troop in which a unit stands."""
        return id

    @abstractmethod
    def threats(self, state: S, side: int, only: int | None) -> Drawing:
        """What the enemy of `side` can reach and see."""

    def close_up(
        self,
        canvas: Canvas,
        area: FRect,
        state: S,
        events: Sequence[Event],
        moment: float,
        controls: Controls | None,
    ) -> bool:
        """Draw any scene that covers the table, and say if there was one. The last event is at `moment`."""
        return False
