"""Rules text, made from the very data that the rules carry out."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby

from game.rules.skirmish import phrases, traits
from game.rules.skirmish.profiles import FOR_GOOD, Ability, Power, Profile
from game.rules.skirmish.readiness import deed_of
from game.rules.skirmish.vocabulary import Cancel, Gives, Mist, Rank

Abilities = Mapping[str, Ability]
_UNTIL = {"this round": "until the round ends", "this round and the next": "until the next round ends"}
_TESTS = {"cast": "POW", "kiho": "DIS", "shoot": "AT"}


def _listed(parts: Sequence[str]) -> str:
    if len(parts) < 2:
        return "".join(parts)
    long = any(" and " in part or "," in part for part in parts)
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


def of_ability(ability: Ability, known: Abilities) -> str:
    return " ".join(_sentences("it", _lasting(ability.gives, ability.grants, known)))


def of_profile(profile: Profile) -> str:
    """What its calling gives it, beyond its abilities and feats."""
    return " ".join(_sentences("it", _lasting(profile.gives, (), {})))


def _subject(power: Power) -> str:
    def one(noun: str) -> str:
        return phrases.SORTS[power.only].one.format(noun) if power.only else noun

    within = f" within {power.range:g} cm" if power.range else ""
    if power.target == "point":
        return f"each {one('model')} within {power.radius:g} cm of a point up to {power.range:g} cm away"
    if power.target in ("friends", "enemies", "everyone"):
        noun = {"friends": "friend", "enemies": "enemy"}.get(power.target, "model")
        return f"each {one(noun)}{within}"
    if power.target in ("friend", "enemy"):
        named = f"one {one(power.target)}{within}"
    elif power.target == "self":
        named = "it" if power.upon else _user(power)
    else:
        noun = "target" if power.target == "victim" else "model" if power.upon == "hitting" else "enemy"
        named = f"its {one(noun)}" if noun == "target" else f"that {noun}"
        named += f", if{within} of {_user(power)}," if within else ""
    return f"{named}, with everyone within {power.radius:g} cm of it," if power.radius else named


def _user(power: Power) -> str:
    users = {"spell": "the mage", "kiho": "the monk", "feat": "it", "item": "its bearer", "option": "it"}
    return users.get(power.kind, "the leader")


def _span(power: Power) -> str:
    if power.rounds == FOR_GOOD:
        return "for the rest of the game"
    if power.kind == "terrain":
        return "in the first round" if power.rounds == 1 else f"in the first {power.rounds} rounds"
    return {1: "this round", 2: "this round and the next"}.get(power.rounds, f"for {power.rounds} rounds")


def _occasion(power: Power) -> str:
    moment = phrases.MOMENTS[power.upon] if power.upon else ""
    moment = phrases.TRIGGERS[power.trigger][0] if power.trigger else moment
    if power.only and power.target == "culprit":
        noun = "model" if power.upon == "hitting" else "enemy"
        culprit = phrases.SORTS[power.only].one.format(noun)
        article = "an" if culprit[0] in "aeiou" else "a"
        moment = re.sub(rf"\b(an enemy|a {noun}|the enemy)\b", f"{article} {culprit}", moment, count=1)
    return moment and f"when {moment}"


def _effect(power: Power, lasting: dict[str, list[str]]) -> Iterator[str]:
    done, span = list(filter(None, map(phrases.of_deed, power.deeds))), _span(power) if power.rounds else ""
    inline = len(lasting) == 1 and sum(map(len, lasting.values())) < 4
    if always := lasting.pop("", None):
        done.append(f"{_predicate(always)} {span * inline}".strip())
    elif lasting and not done:
        when = next(iter(lasting))
        done.append(f"{_predicate(lasting.pop(when))} {when}")
        inline = False
    if done:
        yield _sentence(_occasion(power), f"{_subject(power)} {_listed(done)}")
    yield from _sentences("it", lasting)
    if span and (power.gives or power.grants) and not (always and inline):
        yield _sentence(f"this lasts {_UNTIL.get(span, span)}")
    if Mist() in power.deeds:
        alone = power.target == "point" and not done
        blocks = f", up to {power.range:g} cm away, blocks sight" if alone else " blocks sight there"
        yield _sentence(f"a cloud {2 * power.radius:g} cm across{blocks} {span}")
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
        told += _sentences(_user(power), lasting)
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
