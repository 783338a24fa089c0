"""The example files in the manual."""

import re
from pathlib import Path

DOCS = Path(__file__).parents[2] / "docs"


def examples(ruleset):
    found = re.findall(r"```toml\n# (\S+)\n(.*?)```", (DOCS / "scenarios.md").read_text("utf-8"), re.S)
    return {name: text for name, text in found if f'ruleset = "{ruleset}"' in text}
