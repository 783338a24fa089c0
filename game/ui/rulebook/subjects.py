"""Which section of the rulebook a tip, a refusal or a question is about."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import partial

from game.content.lookup import Entry, terms_of
from game.content.rulebook import SHARED, cited
from game.ui.canvas import Hotspot
from game.ui.rulebook.cues import CUES, Cues
from game.ui.topic import Topic


def _cued(topic: Topic, kind: Callable[[Cues], Mapping[str, str]], fits: Callable[[str], object]) -> str:
    pairs = (pair for id in (topic.ruleset, SHARED) for pair in kind(CUES[id]).items())
    return next((heading for heading, pattern in pairs if fits(pattern)), "")


def _names_in(title: str) -> Iterator[str]:
    """Fear in "Fear/5", Dread in "Dread (Shadowlands)", Lasso in "Under Lasso, until round 3 ends"."""
    line = title.partition("\n")[0]
    for words in line, line.removeprefix("Under "):
        yield from (
            words[: end.start()] for end in reversed(list(re.finditer(r"[/:,]| \(| on | at |$", words)))
        )


def headed(topic: Topic, heading: str, title: str = "") -> Entry | None:
    """At the row or the word in bold that `title` names, if there is one."""
    if not (section := cited(topic.ruleset, heading)):
        return None
    terms = {term.words.removesuffix("/X"): term.passage for term in terms_of(section)}
    return Entry(heading, section, next((terms[name] for name in _names_in(title) if name in terms), None))


def of_question(topic: Topic) -> Entry | None:
    return headed(
        topic, _cued(topic, lambda cues: cues.questions, lambda kinds: topic.asked in kinds.split("|"))
    )


def _begins(title: str, cue: str) -> bool:
    """A cue does not end in the middle of a word: "Cast" is not how "Castle Guard" begins."""
    return bool(re.match(rf"(?:{cue})(?:(?<![a-z])|(?![a-z]))", title))


def _of_title(topic: Topic, title: str) -> Entry | None:
    named = next((topic.names[name] for name in _names_in(title) if name in topic.names), "")
    return headed(topic, named or _cued(topic, lambda cues: cues.titles, partial(_begins, title)), title)


def recognised(topic: Topic, words: str, label: str = "") -> Entry | None:
    """By how the words or the label begin. In a game, also by a turn of phrase."""
    entry = _of_title(topic, words) or _of_title(topic, label)
    if entry or topic.rules is None:
        return entry
    return headed(topic, _cued(topic, lambda cues: cues.phrases, lambda cue: re.search(cue, words)))


def of_words(topic: Topic, words: str) -> Entry | None:
    """Words at the cursor that name no rule are about the order that is being given."""
    return recognised(topic, words) or of_question(topic) if words else None


def of_spot(topic: Topic, spot: Hotspot) -> Entry | None:
    if spot.rule or not spot.tip:
        return headed(topic, spot.rule)
    return recognised(topic, spot.tip, spot.label) or of_question(topic)
