"""Rules text, made from the very data that the rules carry out."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby

from msgspec.structs import replace

from game.rules.skirmish import phrases, traits
from game.rules.skirmish.profiles import FOR_GOOD, Ability, Power, Profile
from game.rules.skirmish.readiness import deed_of
from game.rules.skirmish.vocabulary import Cancel, Gives, Mist, Rank

Abilities = Mapping[str, Ability]
_UNTIL = {"this round": "until the round ends", "this round and the next": "until the next round ends"}
_SHORT = 6
"""The most words after which "and" needs no comma."""
_TESTS = {"cast": "POW", "kiho": "DIS", "shoot": "AT"}


def _listed(parts: Sequence[str]) -> str:
    if len(parts) < 2:
        return "".join(parts)
    long = any(" and " in part or "," in part for part in parts) or len(parts[-2].split()) > _SHORT
    return f"{', '.join(parts[:-1])}{',' * long} and {parts[-1]}"


def _predicate(parts: Iterable[str]) -> str:
    """Things had are run together, as in "has +1 INI and Brutal"."""
    clauses = []
    for had, run in groupby(parts, key=lambda part: part.startswith("has ")):
        bare = [part.removeprefix("has ") for part in run]
        clauses += [f"has {_listed(bare)}"] if had else bare
    return _listed(clauses)


def _sentence(*parts: str) -> str:
    text = ", ".join(filter(None, parts))
    return f"{text[0].upper()}{text[1:]}."


def _circumstance(gives: Gives) -> str:
    against = [f"against {phrases.SORTS[gives.against].many}"] if gives.against else []
    return ", ".join([*(phrases.CONDITIONS[when] for when in gives.when), *against])


def _lasting(gives: Iterable[Gives], grants: Iterable[Rank], known: Abilities) -> dict[str, list[str]]:
    """What holds in each circumstance, with what always holds first."""
    found: dict[str, list[str]] = {"": []}
    for each in gives:
        found.setdefault(_circumstance(each), []).append(phrases.of_quantity(each.what, each.by))
    found[""] += [f"has {traits.title(known[rank.ability], rank.x)}" for rank in grants]
    return {when: parts for when, parts in found.items() if parts}


def _sentences(subject: str, lasting: Mapping[str, list[str]]) -> Iterator[str]:
    for at, (when, parts) in enumerate(lasting.items()):
        yield _sentence(when, f"{'it' if at else subject} {_predicate(parts)}")


def of_ability(ability: Ability, known: Abilities, x: int | None = None) -> str:
    """With no `x`, the letter stands for it."""
    gives = [replace(each, by=x) if each.by == "x" and x is not None else each for each in ability.gives]
    return " ".join(_sentences("it", _lasting(gives, ability.grants, known)))


def of_profile(profile: Profile) -> str:
    """What its calling gives it, beyond its abilities and feats."""
    return " ".join(_sentences("it", _lasting(profile.gives, (), {})))


def _sorted(power: Power, noun: str, where: str = "") -> str:
    """Such as "enemy within 20 cm who is a mage"."""
    phrase = phrases.SORTS[power.only].one.format(noun) if power.only else noun
    head, who, rest = phrase.partition(" who ")
    return f"{head}{where}{who}{rest}"


def _subject(power: Power) -> str:
    within = f" within {power.range:g} cm" if power.range else ""
    of_user = within and f"{within} of {_user(power)}"
    if power.target == "point":
        around = f" within {power.radius:g} cm of a point up to {power.range:g} cm away"
        return f"each {_sorted(power, 'model', around)}"
    if power.target in ("friends", "enemies", "everyone"):
        noun = {"friends": "friend", "enemies": "enemy"}.get(power.target, "model")
        return f"each {_sorted(power, noun, of_user if power.upon or power.trigger else within)}"
    if power.target in ("friend", "enemy"):
        named = f"one {_sorted(power, power.target, within)}"
    elif power.target == "self":
        named = _user(power)
    else:
        named = f"its {_sorted(power, 'target')}" if power.target == "victim" else f"that {_culprit(power)}"
        named += of_user and f", if{of_user},"
    return f"{named}, with everyone within {power.radius:g} cm of it," if power.radius else named


def _culprit(power: Power) -> str:
    return "model" if power.upon == "hitting" else "enemy"


def _user(power: Power) -> str:
    """Where another model has just been named, "it" could be either."""
    if power.kind == "feat":
        return "the archer" if power.upon == "hitting" else "this model" if power.upon else "it"
    if power.kind in ("item", "option"):
        return "the bearer" if power.upon else "its bearer"
    return {"spell": "the mage", "kiho": "the monk"}.get(power.kind, "the leader")


def _span(power: Power) -> str:
    if power.rounds == FOR_GOOD:
        return "for the rest of the game"
    if power.kind == "terrain":
        return "in the first round" if power.rounds == 1 else f"in the first {power.rounds} rounds"
    return {1: "this round", 2: "this round and the next"}.get(power.rounds, f"for {power.rounds} rounds")


def _occasion(power: Power) -> str:
    it, its = ("it", "its") if power.kind == "feat" else ("its bearer", "its bearer's")
    moment = phrases.MOMENTS[power.upon].format(it=it, its=its) if power.upon else ""
    moment = phrases.TRIGGERS[power.trigger][0] if power.trigger else moment
    if power.only and power.target == "culprit":
        culprit = _sorted(power, noun := _culprit(power))
        article = "an" if culprit[0] in "aeiou" else "a"
        moment = re.sub(rf"\b(an enemy|a {noun}|the enemy)\b", f"{article} {culprit}", moment, count=1)
    return moment and f"when {moment}"


def _brief(lasting: Mapping[str, list[str]]) -> bool:
    """Whether a span that follows it could only be read as covering all of it."""
    parts = lasting.get("", [])
    one_clause = len(parts) == 1 or all(part.startswith("has ") for part in parts)
    plain = not re.search("round|, (and|as|if|with) ", _predicate(parts))
    return list(lasting) == [""] and len(parts) < 4 and one_clause and plain


def _to_models(power: Power, lasting: Mapping[str, list[str]]) -> Iterator[str]:
    done, occasion = list(filter(None, map(phrases.of_deed, power.deeds))), _occasion(power)
    subject, span = _subject(power), _span(power)
    if _brief(lasting) and not done:
        yield _sentence(occasion, f"{subject} {_predicate(lasting[''])} {span}")
        return
    if done:
        yield _sentence(occasion, f"{subject} {_listed(done)}")
        occasion, subject = "", "each of them" if subject.startswith("each ") else "it"
    for at, (when, parts) in enumerate(lasting.items()):
        if at:
            yield _sentence(when, f"it also {_predicate(parts)}")
        elif occasion:
            yield _sentence(occasion, f"{subject} {_predicate(parts)} {when}".strip())
        else:
            yield _sentence(_UNTIL.get(span, span), f"{subject} {_predicate(parts)} {when}".strip())
    if lasting and occasion:
        yield _sentence(f"this lasts {_UNTIL.get(span, span)}")


def _effect(power: Power, lasting: Mapping[str, list[str]]) -> Iterator[str]:
    yield from (done := list(_to_models(power, lasting)))
    if Mist() in power.deeds:
        alone = power.target == "point" and not done
        blocks = f", up to {power.range:g} cm away, blocks sight" if alone else " blocks sight there"
        yield _sentence(f"a cloud {2 * power.radius:g} cm across{blocks} {_span(power)}")
    if power.trigger and Cancel() in power.deeds:
        result = phrases.TRIGGERS[power.trigger][1]
        near = f" within {power.range:g} cm" if power.range and power.target == "culprit" else ""
        occasion = _occasion(power).replace("an enemy", f"an enemy{near}")
        yield result if done else _sentence(occasion, result[0].lower() + result[1:-1])


def of_power(power: Power, known: Abilities) -> str:
    lasting, told = _lasting(power.gives, power.grants, known), list[str]()
    if power.bow:
        ranges = _listed([f"{cm:g}" for cm in power.bow.ranges])
        told.append(f"A bow with ranges of {ranges} cm, and ST {power.bow.st}.")
    if power.worn:
        told += _sentences("it" if power.kind == "feat" else "its bearer", lasting)
    told += _effect(power, {} if power.worn else lasting)
    if power.needs:
        told.append(f"The warband needs a model with {power.needs.replace('_', ' ').title()}.")
    return " ".join(told)


def terms(power: Power) -> str:
    """What sort of power it is, and what using it takes: "Fire spell, POW 6, 2 mana"."""
    card = power.kind in ("terrain", "action", "reaction")
    parts = [f"{power.element or ''} {power.kind}{' card' * card}".strip().capitalize()]
    if power.difficulty:
        parts.append(f"{'tactics' if card else _TESTS[deed_of(power)]} test against {power.difficulty}")
    parts += [f"{power.mana} mana"] * bool(power.mana)
    parts += [f"{_times(power.frequency)} a round"] * (power.frequency > 1)
    if power.limit and (power.deeds or power.rounds):
        parts.append(f"{_times(power.limit)} a game")
    if (power.deeds or power.rounds) and not power.upon and deed_of(power) == "shoot":
        parts.append("in place of a shot")
    return ", ".join(parts)


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")
