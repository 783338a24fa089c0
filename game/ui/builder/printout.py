"""An army's roster as one web page that needs no other file, to print in black on white."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from game.art.emblems import crest_disc
from game.content.building.plans import Plan
from game.content.filing import file_stem
from game.content.folders import ASSETS, printouts_folder
from game.content.playable import TABLES
from game.content.tabletop.armies import Line
from game.content.tabletop.quartermaster import Quartermaster
from game.engine.files import write_atomically
from game.modes.registry import MODES
from game.rules.words import plural
from game.ui.builder.sheets import SHEETS
from game.ui.catalogue.entries import Entry, Rule
from game.ui.catalogue.plates import livery_of
from game.ui.markup import Markup, embedded, tag, web_page

_CREST_RADIUS, _BOXES_A_GROUP = 110, 5


def write_printout(plan: Plan, quartermaster: Quartermaster, path: Path | None = None) -> Path:
    """By default among the user's printouts, in place of the last of the same army."""
    stem = file_stem(plan.name or quartermaster.faction.name)
    path = path or printouts_folder().absolute() / f"{stem}-{plan.ruleset}.html"
    write_atomically(path, _Printout(plan, quartermaster).page().encode())
    return path


class _Printout:
    def __init__(self, plan: Plan, quartermaster: Quartermaster) -> None:
        self.plan, self.quartermaster, self.roster = plan, quartermaster, quartermaster.roster
        self.sheets, self.currency = SHEETS[plan.ruleset], TABLES[plan.ruleset].currency
        self.review = quartermaster.review(plan.lines, plan.points, plan.name)
        units = iter(self.review.army.units)
        self.lines = [
            (line, [next(units) for _ in range(line.copies)])
            for line, reading in zip(plan.lines, self.review.readings, strict=True)
            if reading.unit
        ]
        """Each with the units that it fields, named as they will be in play."""

    def page(self) -> str:
        army, style = self.review.army, (ASSETS / "printout.css").read_text(encoding="utf-8")
        faults = [tag("p", reason) for reason in self.review.reasons]
        entries = [self.sheets.unit(self.quartermaster.read(line), self.roster) for line, _ in self.lines]
        cards = [self._card(*each, entry) for each, entry in zip(self.lines, entries, strict=True)]
        body = tag(
            "body",
            self._heading(),
            *[tag("div.faults", tag("b", "This army cannot be fielded."), *faults)] * bool(faults),
            self._summary(),
            *_rules(self.sheets.army_rules(army)),
            tag("div.cards", *cards, tag("footer", *_legend(entries))),
        )
        return web_page(army.name, style, body)

    def _heading(self) -> Markup:
        army, limit = self.review.army, self.plan.points
        models = plural(sum(unit.models for unit in army.units), "model")
        about = f"{army.faction.name} \u00b7 Gunbai {MODES[self.plan.ruleset].name} \u00b7 {models}"
        of = f" of {limit:,}" if limit else ""
        crest = embedded(crest_disc(livery_of(army.faction), _CREST_RADIUS).image)
        cost = tag("div.total", tag("b", f"{army.koku:,}"), f"{of} {self.currency}")
        return tag("header", crest, tag("div.title", tag("h1", army.name), tag("p", about)), cost)

    def _summary(self) -> Markup:
        titles = tag("th", "Name"), tag("th", "Piece"), tag("th.n", "Models"), tag("th", "With")
        rows = [tag("tr", *titles, tag("th.n", self.currency.title()))]
        for line, units in self.lines:
            kit = ", ".join(thing.name for thing in self.sheets.carried(units[0], self.roster))
            kit = kit if self.quartermaster.allows(line) else "Not legal"
            cost = self.quartermaster.cost(line) // line.copies
            for unit in units:
                cells = (
                    tag("td", tag("b", unit.name)),
                    tag("td", unit.profile.name),
                    tag("td.n", unit.models),
                )
                rows.append(tag("tr", *cells, tag("td.kit", kit), tag("td.n", cost)))
        return tag("table.summary", *rows)

    def _card(self, line: Line, units: Sequence[Any], entry: Entry) -> Markup:
        first = units[0]
        role = self.sheets.piece(first, self.roster).role
        facts = [first.profile.name] * (first.name != first.profile.name) + [role]
        facts += [f"{files} wide"] if (files := self.sheets.frontage(first)) else []
        cost = f"{self.quartermaster.cost(line) // line.copies} {self.currency}{' each' * (line.copies > 1)}"
        names, values = (tag("th", s.name) for s in entry.stats), (tag("td", s.value) for s in entry.stats)
        return tag(
            "section",
            tag("h2", tag("span", cost), entry.name, f" \u00d7{line.copies}" * (line.copies > 1)),
            tag("p.role", " \u00b7 ".join(facts)),
            tag("table.stats", tag("tr", *names), tag("tr", *values)),
            *_rules(entry.rules),
            tag("div.tally", *(row for unit in units for row in self._tally(unit, len(units) > 1))),
        )

    def _tally(self, unit: Any, named: bool) -> Iterator[Markup]:
        """A box for each wound of a model that can take several, and otherwise for each model."""
        if (wounds := self.sheets.wounds(unit)) == 1 and unit.models > 1:
            yield _boxes(unit.name if named else "Models", unit.models)
        else:
            models = TABLES[self.plan.ruleset].quarries(unit)
            yield from (_boxes(name if named or len(models) > 1 else "Wounds", wounds) for name in models)


def _boxes(label: str, count: int) -> Markup:
    groups = (min(_BOXES_A_GROUP, count - first) for first in range(0, count, _BOXES_A_GROUP))
    return tag("p", tag("span.label", label), *(tag("span.boxes", *[tag("i")] * n) for n in groups))


def _rules(rules: Iterable[Rule]) -> list[Markup]:
    return [tag("p.rule", tag("b", rule.name), " ", rule.text) for rule in rules]


def _legend(entries: Sequence[Entry]) -> Iterator[Markup]:
    """The stats that mean the same for every piece, and are not spelt out on its card."""
    meanings: dict[str, set[str]] = {}
    for entry in entries:
        for stat in entry.stats:
            if all(rule.name != f"{stat.name} {stat.value}" for rule in entry.rules):
                meanings.setdefault(stat.name, set()).add(stat.tip.rpartition("\n")[2])
    yield tag("p", tag("b", "Profiles"), " are shown without what their equipment and rules add.")
    yield from (
        tag("p", tag("b", name), f" {min(tips)}") for name, tips in meanings.items() if len(tips) == 1
    )
