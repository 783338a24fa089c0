"""How each event of a war is shown: chits slide, strike, flip and fall."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec.structs import replace

from game.art.palette import PALE_GOLD, PAPER
from game.engine.requests import Event
from game.rules.campaign import events
from game.rules.campaign.state import Chit, War
from game.rules.campaign.wording import SPECIALS
from game.rules.events import GameEnded
from game.ui.campaign.chart import Chart
from game.ui.campaign.tokens import Token, Tokens, set_out
from game.ui.campaign.words import about_to_win, season_name, upshot
from game.ui.table.animation import during, eased
from game.ui.widgets import BAD, GOOD

ROLLING, LANDED = 0.22, 0.6
"""In an attack: the six faces are shown, then the die rolls, and then the blow falls."""
Pose = Callable[[Tokens, Chart, float], None]


class Callout(NamedTuple):
    """Words that rise from a province, from the moment `at` of an act."""

    words: str
    province: int
    colour: str = PAPER
    at: float = 0.0


@dataclass
class Act:
    """`pose` moves the tokens, which it is given as they will lie afterwards."""

    seconds: float = 0.0
    pose: Pose | None = None
    sounds: list[tuple[float, str]] = field(default_factory=list)
    banner: tuple[str, str] | None = None
    callouts: list[Callout] = field(default_factory=list)
    told_at: float = 0.0
    """When its line is written in the log."""


def act_for(event: Event, before: War, after: War) -> Act:
    sides = after.setup.sides
    match event:
        case events.SeasonBegan():
            return Act(sounds=[(0, "taiko")])
        case events.TurnBegan(side, income):
            words = f"{season_name(after.round)}, season {after.round} of {after.setup.rounds}."
            words += f" It collects {income} koku." * bool(income)
            banner = sides[side].name, f"{words} {about_to_win(after)}".strip()
            return Act(0.7, sounds=[(0, "drum")], banner=banner)
        case events.Mustered(chit):
            return Act(0.3, _dropping(chit), [(0.8, "click")])
        case events.Promoted(chit, cost):
            said = [] if cost else [Callout("Promoted", chit.province, GOOD)]
            return Act(0.35 if cost else 0.5, _flipping(chit, before), [(0, "card")], callouts=said)
        case events.Flipped(chit):
            return Act(0.5, _flipping(chit, before), [(0, "card")])
        case events.Removed(chit):
            return Act(0.5, _falling(chit, before), [(0, "fall")])
        case events.Marched(chits, routes):
            kind = after.kind(chits[0])
            sound = "oars" if kind.ship else "hooves" if kind.moves > 1 else "march"
            return Act(0.25 + 0.25 * (max(map(len, routes)) - 1), _marching(event, before), [(0, sound)])
        case events.Captured(province) if after.province(province).stronghold:
            taken = Callout(f"{after.province(province).name} is taken", province, PALE_GOLD)
            return Act(0.7, sounds=[(0, "gong")], callouts=[taken])
        case events.Attacked():
            return _attack(event, after)
        case events.SpecialActed(_, special, province):
            return Act(
                0.6, sounds=[(0, "spell")], callouts=[Callout(SPECIALS[special].name, province, PALE_GOLD)]
            )
        case events.FieldTaken(fight):
            words = f"The fight for {after.province(fight.province).name} goes to the table."
            return Act(
                1.5, sounds=[(0, "drum")], banner=(f"{sides[fight.taker].name} takes the field", words)
            )
        case events.FieldSettled(fight, winner):
            return Act(
                1.2, banner=(f"{sides[winner].name} has the field", after.province(fight.province).name)
            )
        case events.ClanOut(side):
            return Act(1.6, sounds=[(0, "gong")], banner=(f"{sides[side].name} has fallen", ""))
        case GameEnded():
            return Act(0.8)
    return Act()


def _closing_up(tokens: Tokens, was: Tokens, share: float) -> None:
    """Each slides straight from where it lay."""
    for id, token in tokens.items():
        if (old := was.get(id)) and old.at != token.at:
            size = token.size if share > 0.5 else old.size
            tokens[id] = token._replace(at=old.at + (token.at - old.at) * eased(share), size=size)


def _on_top(tokens: Tokens, token: Token) -> None:
    tokens.pop(token.chit.id, None)
    tokens[token.chit.id] = token


def _dropping(chit: Chit) -> Pose:
    def pose(tokens: Tokens, chart: Chart, moment: float) -> None:
        token, left = tokens[chit.id], 1 - eased(moment)
        _on_top(tokens, token._replace(at=token.at - 0.8j * token.size * left, opacity=1 - left**2))

    return pose


def _flipping(chit: Chit, before: War) -> Pose:
    def pose(tokens: Tokens, chart: Chart, moment: float) -> None:
        token, angle = tokens[chit.id], math.pi * eased(moment)
        side_up = before.chits.get(chit.id, chit) if moment < 0.5 else chit
        at = token.at - 0.45j * token.size * math.sin(angle)
        _on_top(tokens, token._replace(chit=side_up, at=at, width=abs(math.cos(angle))))

    return pose


def _falling(chit: Chit, before: War) -> Pose:
    def pose(tokens: Tokens, chart: Chart, moment: float) -> None:
        was = set_out(before, chart)
        _closing_up(tokens, was, during(moment, 0.5, 1))
        if token := was.get(chit.id):
            _on_top(tokens, token._replace(at=token.at + 0.7j * token.size * moment**2, opacity=1 - moment))

    return pose


def _marching(event: events.Marched, before: War) -> Pose:
    """Each keeps its place in the stack while the stack follows the road."""

    def pose(tokens: Tokens, chart: Chart, moment: float) -> None:
        was, ends, share = set_out(before, chart), tokens.copy(), eased(moment)
        _closing_up(tokens, was, moment)
        for chit, route in zip(event.chits, event.routes, strict=True):
            for id in chit.id, *(cargo.id for cargo in before.cargo(chit.id)):
                leaving, arriving = was[id].at - chart.hub(route[0]), ends[id].at - chart.hub(route[-1])
                at = chart.along(route, share) + leaving + (arriving - leaving) * share
                _on_top(tokens, tokens[id]._replace(chit=was[id].chit, at=at))

    return pose


def _attack(event: events.Attacked, war: War) -> Act:
    def pose(tokens: Tokens, chart: Chart, moment: float) -> None:
        attacker, defender = tokens[event.attacker.id], tokens[event.defender.id]
        way = defender.at - attacker.at
        reach = 0.15 * eased(during(moment, 0, ROLLING)) * (1 - during(moment, 0.85, 1))
        reach += (0.55 if event.verdict.hit else 0.2) * math.sin(math.pi * during(moment, LANDED, 0.9))
        awake = war.chits[attacker.chit.id] if event.back else _unspent(attacker.chit)
        _on_top(tokens, attacker._replace(chit=awake, at=attacker.at + way * reach))

    verdict, die = event.verdict, event.die
    sound = (
        "spell"
        if die == "magic"
        else "skittles"
        if die == "siege"
        else "volley"
        if verdict.by == "bow"
        else "melee"
    )
    colour = BAD if verdict.backfires else GOOD if verdict.hit else PAPER
    return Act(
        1.3,
        pose,
        [(ROLLING, "dice"), *[(0.72, sound)] * (verdict.hit or verdict.backfires)],
        callouts=[Callout(upshot(verdict), event.defender.province, colour, LANDED)],
        told_at=LANDED,
    )


def _unspent(chit: Chit) -> Chit:
    """So that it is not dimmed until it has struck."""
    return replace(chit, ready=True)
