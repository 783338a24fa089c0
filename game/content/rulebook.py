"""The rulebook's text, by heading."""

import re
from functools import cache

from game.content.folders import ASSETS
from game.engine.files import read_text


@cache
def summaries(*books: str) -> dict[str, str]:
    """The first paragraph under each heading, as plain text."""
    found = {}
    for book in books:
        for section in re.split(r"^## ", read_text(ASSETS / "rulebook" / f"{book}.md"), flags=re.MULTILINE)[
            1:
        ]:
            heading, _, text = section.replace("\r", "").partition("\n")
            paragraph = text.strip().split("\n\n")[0]
            found[heading.strip()] = " ".join(re.sub(r"[*`]", "", paragraph).split())
    return found
