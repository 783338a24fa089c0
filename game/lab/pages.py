"""The lab's findings as one web page, which needs no other file and can run nothing."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from game.content.folders import ASSETS
from game.content.playable import TABLES
from game.lab import wording
from game.lab.as_written import Survey, fair_share
from game.lab.balance import FAIR, Balance, Standing
from game.lab.charts import Scale, histogram, wash
from game.lab.findings import Course, Earnings, Rate
from game.modes.mode import Mode
from game.ui.markup import Markup, tag, web_page

_HOW_TO_READ = (
    "The dot is the share of games won, and the line its 95% interval (Wilson's). "
    "A verdict is only probable while the line crosses an edge of the shaded band, "
    "and unclear while it crosses both."
)
_LIMITS = (
    "These are games between computer players, who may use a piece better or worse than you would. "
    "Each interval stands alone, so about one in twenty misses the truth."
)


def page(mode: Mode, findings: Balance | Survey, terms: Mapping[str, str], cautions: Sequence[str]) -> str:
    """`terms` say how the games were played."""
    if isinstance(findings, Balance):
        title, sections = f"The balance of {mode.name}", _balance(mode, findings)
    else:
        title, sections = f"{mode.name}'s scenarios, as written", _survey(mode, findings)
    body = tag(
        "body",
        tag("h1", title),
        tag("dl", *(tag("div", tag("dt", term), tag("dd", words)) for term, words in terms.items())),
        *(tag("p.caution", caution) for caution in cautions),
        *sections,
        tag("footer", _LIMITS),
    )
    return web_page(title, (ASSETS / "lab" / "report.css").read_text(encoding="utf-8"), body)


def _balance(mode: Mode, balance: Balance) -> Iterator[Markup]:
    yield _win_rates(balance)
    if balance.has_kin:
        scale = Scale.of_shares(fair=FAIR)
        rows = (
            [tag("th", id.title()), *_rated(scale, r, r.verdict(FAIR))] for id, r in balance.factions.items()
        )
        yield _section(
            "By faction", "Each faction's armies together.", _table(_headings("Faction", scale), rows)
        )
    yield _pairings(balance)
    yield _seats(mode, balance)
    yield _section("How the games went", "", *_course(mode, balance.course))
    yield _pieces(mode, balance)


def _win_rates(balance: Balance) -> Markup:
    scale = Scale.of_shares(fair=FAIR)
    rows = ([_army(army), *_rated(scale, army.rate, army.verdict)] for army in balance.armies)
    note = f"Fair is {100 * FAIR[0]:.0f} to {FAIR[1]:.0%}, and a draw is half a win. {_HOW_TO_READ}"
    return _section("Against the field", note, _table(_headings("Army", scale), rows))


def _army(army: Standing) -> Markup:
    return tag("th", army.name, tag("span", f" {army.cost:,}" if army.cost else "", title="cost"))


def _pairings(balance: Balance) -> Markup:
    ranks = {army.id: rank for rank, army in enumerate(balance.armies)}
    enemies = sorted(balance.field, key=lambda id: ranks.get(id, len(ranks)))
    headings = [tag("th"), *(tag("th", tag("div", balance.field[id])) for id in enemies)]
    rows = ([tag("th", a.name), *(_pairing(a.against.get(id)) for id in enemies)] for a in balance.armies)
    most = max((rate.games for army in balance.armies for rate in army.against.values()), default=0)
    note = (
        f"The row's share of up to {most:,} games against the column: orange above a half, blue below. "
        "A figure is bold if its interval leaves out 50%. Point at one to see that."
    )
    return _section("Pairings", note, _table(headings, rows, "pairings"))


def _pairing(rate: Rate | None) -> Markup:
    if not rate or rate.share is None or not rate.interval:
        return tag("td.none")
    sure = not rate.interval[0] <= 0.5 <= rate.interval[1]
    words = f"{wording.in_full(rate)}: won {rate.wins} and drew {rate.draws} of {rate.games}"
    return tag("td", tag("b" if sure else "span", wording.share(rate)), style=wash(rate.share), title=words)


def _seats(mode: Mode, balance: Balance) -> Markup:
    scale, (first, second) = Scale.of_shares(), wording.seats(mode)
    overall = _table(
        _headings("", scale)[:-1], [[tag("th", first.capitalize()), *_rated(scale, balance.first_seat)]]
    )
    headings = [tag("th", "Army"), tag("th.n", f"Won as {first}"), tag("th.n", f"Won as {second}")]
    rows = (
        [tag("th", army.name), *(tag("td.n", wording.in_full(rate)) for rate in army.by_seat)]
        for army in balance.armies
    )
    verdict = tag("p", wording.seat_advantage(mode, balance.first_seat))
    return _section("Seat advantage", "", verdict, overall, _table(headings, rows, "narrow"))


def _course(mode: Mode, course: Course) -> Iterator[Markup]:
    yield tag("p", " ".join(wording.course(mode, course)))
    if course.rounds:
        words = f"Games by their length in {mode.round}s"
        endings = (
            [tag("td", ending.capitalize()), tag("td.n", f"{count / course.games:.0%}")]
            for ending, count in course.endings.items()
        )
        yield tag(
            "div.pair",
            tag("figure", tag("figcaption", words), histogram(course.rounds.games, words)),
            _table([tag("th", "How it was decided"), tag("th.n", "Games")], endings),
        )


def _pieces(mode: Mode, balance: Balance) -> Markup:
    pieces, on_table = balance.pieces, mode.ruleset.id in TABLES
    # After few games an interval can be vast, and would squash every dot if the scale held all of it.
    tops = (min(piece.interval[1], 2 * piece.earned) if piece.interval else piece.earned for piece in pieces)
    scale = Scale.up_to(max(tops, default=1), even=1)
    names = {army.id: army.name for army in balance.armies}
    numbers = "Earned", "95% interval", "Lost", *["Held"] * on_table, "Cost", "Games"
    headings = [tag("th", "Piece"), tag("th.chart", scale.axis()), *(tag("th.n", word) for word in numbers)]
    note = (
        "Earned is the cost of the enemy that it destroyed, for each 1 of its own cost, "
        "and Lost is how much of itself it lost. Fewer than all die, so most pieces earn under 1. "
    )
    if on_table:
        note += "Held is the objectives that one unit held in a game, counted at the end of each round. "
    note += "Leading, healing, screening and carrying earn nothing here, so compare like with like."
    rows = (_piece(piece, scale, names, on_table) for piece in pieces)
    return _section("What each piece earns for its cost", note, _table(headings, rows))


def _piece(piece: Earnings, scale: Scale, names: Mapping[str, str], on_table: bool) -> list[Markup]:
    armies = [names[id] for id in piece.armies]
    fielded = armies[0] if len(armies) == 1 else f"{len(armies)} armies"
    spread = f"{piece.interval[0]:.2f} to {piece.interval[1]:.2f}" if piece.interval else wording.UNKNOWN
    numbers = f"{piece.lost:.0%}", *[f"{piece.held:.2f}"] * on_table, f"{piece.cost:.0f}", f"{piece.games:,}"
    return [
        tag("th", piece.name, tag("span", f" {fielded}"), title=", ".join(armies)),
        tag("td.chart", scale.dot(piece.earned, piece.interval, f"{piece.earned:.2f} ({spread})")),
        tag("td.n", tag("b", f"{piece.earned:.2f}")),
        *(tag("td.n", words) for words in (spread, *numbers)),
    ]


def _survey(mode: Mode, survey: Survey) -> Iterator[Markup]:
    rows = []
    for scenario in survey.scenarios:
        seats = wording.seats(mode, len(scenario.sides))
        scale = Scale.of_shares(1 / len(seats), fair_share(len(seats)))
        called = ", which its briefing calls a challenge" * scenario.challenge
        rows.append([tag("th.group", scenario.name, tag("span", f" {scenario.id}{called}"), colspan=6)])
        for seat, side in zip(seats, scenario.sides, strict=True):
            rows.append(
                [tag("th", side.name, tag("span", f" {seat}")), *_rated(scale, side.rate, side.verdict)]
            )
    note = (
        "Fair is 35 to 65% for two sides, when a draw is half a win, and in proportion for more. "
        f"{_HOW_TO_READ}"
    )
    yield _section("Each side's share", note, _table(_headings("Side", Scale.of_shares()), rows))
    yield from (_section(each.name, "", *_course(mode, each.course)) for each in survey.scenarios)


def _section(title: str, note: str, *parts: Markup) -> Markup:
    return tag("section", tag("h2", title), *[tag("p.note", note)] * bool(note), *parts)


def _table(headings: Sequence[Markup], rows: Iterable[Sequence[Markup]], style: str = "") -> Markup:
    body = tag("tbody", *(tag("tr", *row) for row in rows))
    return tag("div.wide", tag(f"table.{style}", tag("thead", tag("tr", *headings)), body))


def _headings(what: str, scale: Scale) -> list[Markup]:
    numbers = (tag("th.n", word) for word in ("Won", "95% interval", "Games"))
    return [tag("th", what), tag("th.chart", scale.axis()), *numbers, tag("th", "Verdict")]


def _rated(scale: Scale, rate: Rate, *verdict: str) -> list[Markup]:
    return [
        tag("td.chart", scale.dot(rate.share, rate.interval, wording.in_full(rate))),
        tag("td.n", tag("b", wording.share(rate))),
        tag("td.n", wording.interval(rate)),
        tag("td.n", f"{rate.games:,}"),
        *(tag("td.verdict", word) for word in verdict),
    ]
