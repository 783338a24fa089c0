"""Chits, provinces and rolls in a few words."""

from collections.abc import Sequence

from game.art.palette import MUTED, PALE_GOLD, PAPER
from game.rules.campaign import mustering
from game.rules.campaign.conquest import conquers, contenders
from game.rules.campaign.icons import Icon, Verdict
from game.rules.campaign.setup import Kind
from game.rules.campaign.state import Chit, War
from game.rules.campaign.wording import notes
from game.rules.words import plural
from game.ui.play.words import Words
from game.ui.widgets import BAD

_SEASONS = "Spring", "Summer", "Autumn", "Winter"


def season_name(season: int) -> str:
    return _SEASONS[(season - 1) % len(_SEASONS)]


def upshot(verdict: Verdict) -> str:
    if verdict.backfires:
        return "Both hit" if verdict.hit else "Skull"
    if verdict.stopped_by:
        return f"Saved by {verdict.stopped_by}"
    return "Special" if verdict.special else "Hit" if verdict.hit else "Miss"


def icons(printed: Sequence[Icon]) -> str:
    return ", ".join(printed) or "no icons"


def about_kind(kind: Kind) -> str:
    sides = f"Green: {icons(kind.green)}.\nVeteran: {icons(kind.veteran)}."
    return " ".join((f"{sides}\nIt moves {kind.moves}.", *notes(kind)))


def about_chit(war: War, chit: Chit) -> Words:
    kind = war.kind(chit)
    heading = f"{war.setup.sides[chit.side].name}: {kind.name}, {'veteran' if chit.veteran else 'green'}"
    fate = f"A hit flips it to {icons(kind.green)}." if chit.veteran else "A hit removes it."
    facts = f"{icons(war.icons(chit)).capitalize()}. {fate}", f"It moves {kind.moves}.", *notes(kind)
    words: Words = [(heading, PALE_GOLD), (" ".join(facts), PAPER)]
    return words + [("Poisoned: it cannot act on its next turn.", BAD)] * chit.stunned


def about_province(war: War, id: int) -> Words:
    place, owner = war.province(id), war.owners[id]
    if place.sea:
        return [
            (place.name, PALE_GOLD),
            ("A sea, for junks. Every attack on them rolls the naval die.", PAPER),
        ]
    held = "Nobody holds it" if owner is None else f"{war.setup.sides[owner].name} holds it"
    facts = {
        f"{held}. It yields {place.income} koku a season.": True,
        "Two chits a turn can be mustered or promoted here.": place.stronghold,
        "Its terrain stops some stars.": place.has_terrain and id not in war.breached,
        "Its ward stops specials, except the siege die's.": place.kind == "castle" and id not in war.breached,
        "It is breached for this turn.": id in war.breached,
    }
    words: Words = [
        (f"{place.name}: {place.kind}", PALE_GOLD),
        (" ".join(f for f in facts if facts[f]), PAPER),
    ]
    if mustering.besieged(war, id):
        around = plural(mustering.besiegers(war, id), "enemy chit")
        words.append((f"Besieged: {around} next to it, and {len(war.stack(id))} inside.", BAD))
    if place.pit and war.setup.rules.invasion:
        words.append(("Two Shadowlands chits come out of its pit each season.", MUTED))
    return words


def about_to_win(war: War) -> str:
    """Empty unless a rival of the clan on turn is."""
    rivals = [
        war.setup.sides[side].name for side in contenders(war) if side != war.turn and conquers(war, side)
    ]
    return f"{rivals[0]} will win as its turn begins, unless it loses a town or castle." if rivals else ""
