"""A war's log. All is told in the past tense."""

from collections.abc import Iterator

from game.art.campaign.liveries import clan_liveries
from game.content.rulebook import summaries
from game.engine.requests import Event, Roll
from game.rules.campaign import events
from game.rules.campaign.setup import Setup
from game.rules.campaign.state import War
from game.rules.campaign.wording import SPECIALS, party
from game.rules.events import GameEnded
from game.rules.words import listed
from game.ui.campaign import rolls
from game.ui.campaign.words import about_to_win, season_name, upshot
from game.ui.play.narrator import Narrator
from game.ui.play.sheets import Line
from game.ui.real_dice.asking import Asking

_GAITS: dict[events.Gait, tuple[str, str]] = {
    "march": ("marched to", "Marching"),
    "board": ("went aboard in", "Junks"),
    "land": ("landed in", "Junks"),
    "advance": ("advanced into", "Attacking"),
    "fall back": ("fell back to", "Taking the field"),
}
_CAUSES: dict[events.Cause, tuple[str, str]] = {
    "attack": ("", "Chits"),
    "skull": (" through the skull", "The dice"),
    "special": (" through the special", "Specials"),
    "field": (" in the field", "Taking the field"),
    "cornered": (", with nowhere to fall back", "Taking the field"),
    "sunk": (" with its junk", "Junks"),
    "pit": (" at the pit", "The invasion"),
}


class WarNarrator(Narrator[War]):
    def __init__(self, setup: Setup) -> None:
        self.name, self.briefing, self.rules = setup.name, setup.briefing, summaries("campaign")
        self.liveries = clan_liveries([clan.faction for clan in setup.sides])
        self.side_names = [clan.name for clan in setup.sides]
        self._told: list[tuple[Event, int | None]] = []
        """Each event, with the side that was on turn."""

    def on_turn(self, state: War) -> int | None:
        return state.turn if state.waiting else None

    def asking(self, roll: Roll, state: War) -> Asking:
        return rolls.asking(roll, state)

    def narrate(self, event: Event, before: War, after: War) -> list[Line]:
        self._told.append((event, self.on_turn(after)))
        line = self._line(event, after)
        return [*filter(None, [line]), *(self._news(after) if isinstance(event, events.TurnBegan) else ())]

    def forget_after(self, told: int) -> None:
        del self._told[told:]

    def _news(self, war: War) -> Iterator[Line]:
        """For a player who skipped the others' turns."""
        side, since = war.turn, list[Event]()
        for event, on_turn in reversed(self._told[:-1]):
            if on_turn != side:
                since.insert(0, event)
            elif isinstance(event, events.TurnBegan):
                break
        chits = [e.chit for e in since if isinstance(e, events.Removed) and e.chit.side == side]
        taken = dict.fromkeys(
            e.province for e in since if isinstance(e, events.Captured) and e.former == side
        )
        lost = [party(war, chits)] if chits else []
        lost += [war.province(id).name for id in taken if war.owners[id] != side]
        if lost:
            yield Line(side, f"Since its last turn it had lost {listed(lost)}.", "The war")
        if warning := about_to_win(war):
            yield Line(None, warning, "Victory")

    def _line(self, event: Event, war: War) -> Line | None:
        names, places = self.side_names, [province.name for province in war.board.provinces]
        match event:
            case events.SeasonBegan(season):
                return Line(None, f"Season {season}: {season_name(season)}.", "The war")
            case events.TurnBegan(side, income, besieged) if income:
                sieges = f" Under siege: {listed(places[id] for id in besieged)}." if besieged else ""
                return Line(
                    side,
                    f"{names[side]} collected {income} koku.{sieges}",
                    "Sieges" if sieges else "Provinces",
                )
            case events.Mustered(chit, cost):
                words = f"{war.kind(chit).name} {'mustered' if cost else 'rose'} in {places[chit.province]}."
                return Line(chit.side, words, "Mustering" if cost else "The invasion")
            case events.Promoted(chit, cost):
                return Line(
                    chit.side,
                    f"{names[chit.side]} promoted {war.kind(chit).name}.",
                    "Mustering" if cost else "Attacking",
                )
            case events.Marched(chits, routes, gait):
                verb, rule = ("sailed to", "Junks") if war.kind(chits[0]).ship else _GAITS[gait]
                return Line(chits[0].side, f"{party(war, chits)} {verb} {places[routes[0][-1]]}.", rule)
            case events.Captured(id, side, former):
                loser = "" if former is None else f" from {names[former]}"
                swing = war.province(id).income * bool(loser)
                return Line(side, f"{names[side]} took {places[id]}{loser}.", "Provinces", swing=swing)
            case events.Attacked():
                return _attack(event, war)
            case events.Flipped(chit, cause):
                how, rule = _CAUSES[cause]
                return Line(chit.side, f"{war.kind(chit).name} flipped to green{how}.", rule)
            case events.Removed(chit, cause):
                how, rule = _CAUSES[cause]
                return Line(chit.side, f"{names[chit.side]} lost {war.kind(chit).name}{how}.", rule)
            case events.SpecialActed(chit, special):
                return Line(chit.side, ": ".join(SPECIALS[special]), "Specials")
            case events.FieldTaken(field):
                words = f"{names[field.taker]} took the field at {places[field.province]}"
                return Line(field.taker, f"{words}, in {field.rules.title()}.", "Taking the field")
            case events.FieldSettled(field, winner):
                words = f"{names[winner]} won the field at {places[field.province]}."
                return Line(winner, words, "Taking the field", swing=2.5)
            case events.ClanOut(side):
                return Line(
                    side, f"{names[side]} lost its last town or castle, and was out.", "Victory", swing=9
                )
            case GameEnded(outcome):
                who = "A draw:" if outcome.winner is None else names[outcome.winner]
                return Line(outcome.winner, f"{who} {outcome.reason}.", "Victory")
        return None


def _attack(event: events.Attacked, war: War) -> Line:
    attacker, defender = (war.kind(chit).name for chit in (event.attacker, event.defender))
    verb = "struck back at" if event.back else "attacked"
    hits = [str(face) for face, verdict in enumerate(event.verdicts, 1) if verdict.hit]
    needed = f"It needed {listed(hits, 'or')}." if hits else "No face could hit."
    tip = f"The {event.die} die showed face {event.face}. {needed}"
    words = f"{attacker} {verb} {defender}: {upshot(event.verdict).lower()}."
    return Line(event.attacker.side, words, "The dice", tip=tip)
