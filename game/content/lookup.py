"""Looking things up in the rulebook: the search, and the index."""

import difflib
import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from game.content.rulebook import SHARED, Grid, Section, all_sections, passages, plain

_SPELLINGS = {"honor": "honour", "armor": "armour", "defense": "defence", "dishonor": "dishonour"}
_ENDING = re.compile(r"(?<=\w{4})(ing|ed|es|e|y|ies)$|(?<=\w{3})(?<!s)s$")
_IDLE_WORDS = {"a", "an", "the", "of", "to", "in", "is", "do", "does", "i", "how", "what", "can", "my", "and"}
_NAMING = {"Ground", "Goal", "Stat", "Item", "Spell", "Trait", "Ability", "House rule", "Mob", "Model"}
_NAMING |= {"Chit", "Province", "Name"}
"""The titles of columns whose cells belong in the index."""
_IN_HEADING, _IN_INDEX, _AS_A_PHRASE, _TOGETHER, _OWN_RULESET, _MOST_COUNTED = 60, 30, 25, 20, 20, 8
_BEFORE_A_MATCH = 28


class Entry(NamedTuple):
    """Some words, and the passage of a section that they lead to. None is its heading."""

    words: str
    section: Section
    passage: int | None


@lru_cache(4096)
def folded(words: str) -> str:
    """Without case or accents, and letter for letter, so that a match in it is a match in `words`."""
    if words.isascii():
        return words.lower()
    return "".join(unicodedata.normalize("NFKD", letter)[0].casefold()[0] for letter in words)


class Query(NamedTuple):
    """Each stem matches any word that begins with it."""

    stems: tuple[str, ...] = ()
    phrase: str = ""

    def matches(self, words: str) -> list[tuple[int, int]]:
        """Where each matching word starts and ends."""
        return (
            [found.span() for found in _starting(*self.stems).finditer(folded(words))] if self.stems else []
        )


@lru_cache(64)
def _starting(*stems: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(map(re.escape, stems))})\w*")


def query(typed: str) -> Query:
    """A word that is nowhere in the book is taken for the nearest that is."""
    words = re.findall(r"\w+", folded(unicodedata.normalize("NFC", typed)))
    stems = []
    for word in [each for each in words if each not in _IDLE_WORDS] or words:
        stem = _ENDING.sub("", _SPELLINGS.get(word, word))
        if not any(known.startswith(stem) for known in _vocabulary()):
            alike = [known for known in _vocabulary() if known[0] == word[0]]
            stem = _ENDING.sub("", next(iter(difflib.get_close_matches(word, alike, 1, 0.75)), stem))
        stems.append(stem)
    return Query(tuple(dict.fromkeys(stems)), " ".join(words))


@cache
def lines_of(section: Section) -> tuple[str, ...]:
    return tuple(" \u00b7 ".join(filter(None, map(plain, cells))) for cells in section.passages)


@cache
def _whole(section: Section) -> str:
    return "\n".join(map(folded, (section.heading, *lines_of(section))))


@cache
def _words(section: Section) -> frozenset[str]:
    return frozenset(re.findall(r"\w+", _whole(section)))


@cache
def _vocabulary() -> list[str]:
    return sorted(frozenset[str]().union(*map(_words, all_sections())))


def prepare(section: Section) -> None:
    """Do ahead of time what the first search would have to."""
    _words(section)
    terms_of(section)


def search(wanted: Query, ruleset: str) -> list[Entry]:
    """The sections that have every word, best first, each with a snippet. `ruleset` is favoured."""
    patterns = [_starting(stem) for stem in wanted.stems]
    having = (each for each in all_sections() if patterns and all(p.search(_whole(each)) for p in patterns))
    scored = [_scored(section, wanted, patterns, ruleset) for section in having]
    return [entry for _, entry in sorted(scored, key=lambda each: -each[0])]


def _scored(
    section: Section, wanted: Query, patterns: list[re.Pattern[str]], ruleset: str
) -> tuple[float, Entry]:
    def share(words: str) -> float:
        text = folded(words)
        return len([pattern for pattern in patterns if pattern.search(text)]) / len(patterns)

    def naming(words: str) -> float:
        """A name counts for more, the less of it is left unmatched."""
        return share(words) * (1 + sum(end - start for start, end in wanted.matches(words)) / len(words)) / 2

    def phrased(words: str) -> bool:
        return " " in wanted.phrase and wanted.phrase in folded(words)

    lines, named = lines_of(section), dict[int | None, float]()
    for words, _, passage in terms_of(section):
        named[passage] = max(named.get(passage, 0), naming(words))
    heading = named.pop(None)
    score = (
        _IN_HEADING * heading
        + _IN_INDEX * max(named.values(), default=0)
        + _AS_A_PHRASE * phrased(_whole(section))
    )
    score += min(_MOST_COUNTED, *(len(pattern.findall(_whole(section))) for pattern in patterns))
    score += _OWN_RULESET * (section.book == ruleset or (section.book == SHARED and ruleset != "campaign"))
    score += _TOGETHER * (max(map(share, lines)) == 1)
    if share(section.heading) == 1:
        return score, Entry(lines[0], section, None)
    best = max(range(len(lines)), key=lambda n: share(lines[n]) + phrased(lines[n]) + named.get(n, 0) / 2)
    return score, Entry(_snippet(lines[best], wanted), section, best)


def _snippet(line: str, wanted: Query) -> str:
    first = next((start for start, _ in wanted.matches(line)), 0)
    start = line.rfind(" ", 0, max(0, first - _BEFORE_A_MATCH)) + 1
    return "…" * bool(start) + line[start:]


@cache
def terms_of(section: Section) -> tuple[Entry, ...]:
    """Its heading, what it puts in bold, and what its tables name."""
    terms = {section.heading: None} | {
        words[0].upper() + words[1:]: passage
        for words, passage in _terms(section)
        if folded(words) != folded(section.heading)
    }
    return tuple(Entry(words, section, passage) for words, passage in terms.items())


def _terms(section: Section) -> Iterator[tuple[str, int]]:
    number = 0
    for block in section.blocks:
        for cells in passages(block):
            yield from ((span.words.rstrip("."), number) for cell in cells for span in cell if span.bold)
            if isinstance(block, Grid) and cells is not block.titles:
                names = (
                    plain(c) for title, c in zip(block.titles, cells, strict=True) if plain(title) in _NAMING
                )
                yield from ((name, number) for each in names for name in each.split(", "))
            number += 1


@cache
def index() -> list[Entry]:
    """In the order of the alphabet, with "The round" under R."""
    entries = [entry for section in all_sections() for entry in terms_of(section)]
    turned = (each._replace(words=re.sub(r"^(The|A) (.)(.*)", _article_last, each.words)) for each in entries)
    return sorted(turned, key=lambda entry: folded(entry.words))


def _article_last(found: re.Match[str]) -> str:
    return f"{found[2].upper()}{found[3]}, {found[1].lower()}"
