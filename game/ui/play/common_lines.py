"""The log's lines for the events that all table rulesets share. All is told in the past tense."""

from collections import Counter
from collections.abc import Sequence

from game.engine.requests import Event
from game.rules.events import BrokeThrough, Deployed, Downed, GameEnded, LeftOut, RoundEnded
from game.rules.giants import D3, HOURS, Bowled, Corpse, PickedUp, Threw, Toppled, Trampled
from game.table.bowling import Model
from game.ui.giants.figures import Named
from game.ui.play.sheets import Die, Line, Row, Tray


def common_line(event: Event, state: Named, names: Sequence[str]) -> Line | None:
    name, tray = state.name, None
    match event:
        case RoundEnded(_, _, points) if any(points):
            scored = " and ".join(f"{side} scored {n}" for side, n in zip(names, points, strict=True) if n)
            return Line(None, f"{scored} for holding ground.", "Victory")
        case GameEnded(outcome):
            words = "A draw:" if outcome.winner is None else names[outcome.winner]
            return Line(outcome.winner, f"{words} {outcome.reason}.", "Victory")
        case LeftOut(unit):
            return Line(state.units[unit].side, f"There was no room to deploy {name(unit)}.", "Deployment")
        case Deployed(unit):
            words, rule = "took the field", "Deployment"
        case BrokeThrough(unit):
            words, rule = "broke through", "Victory"
        case Downed(unit, places):
            words, rule = f"had {len(places)} downed, to be rolled for when the dust clears", "Dust"
        case Bowled(unit, _, downed):
            words, rule = f"bowled over {_victims(state, downed)}", "Bowling"
        case Trampled(unit, downed) if downed:
            words, rule = f"trampled {_victims(state, downed)}", "Bowling"
        case PickedUp(unit):
            words, rule = "picked up a body", "Throwing"
        case Threw(unit, _, _, die, downed) if die:
            words, rule = f"downed {_victims(state, downed)} with the body", "Throwing"
            tray = _one_die(
                state,
                unit,
                "A direct hit",
                f"{len(downed)} down",
                Die(die, sides=D3),
                "A d3: the nearest so many are downed.",
            )
        case Toppled(Corpse(unit, _, _, int(hour)), downed):
            words, rule = f"toppled onto {_victims(state, downed)}", "Toppling"
            note = "A d12: the hour that it falls towards, with 12 at the top."
            tray = _one_die(state, unit, "It topples", f"{hour} o'clock", Die(hour, sides=len(HOURS)), note)
        case _:
            return None
    return Line(state.units[unit].side, f"{name(unit)} {words}.", rule, tray)


def _victims(state: Named, downed: Sequence[Model]) -> str:
    counts = Counter(id for id, _ in downed)
    *first, last = [f"{count} of {state.name(id)}" for id, count in counts.items()] or ["nobody"]
    return f"{', '.join(first)} and {last}" if first else last


def _one_die(state: Named, id: int, title: str, result: str, die: Die, note: str) -> Tray:
    return Tray(title, result, (Row(state.units[id].side, state.name(id), (die,)),), note)
