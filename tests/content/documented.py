"""The example files in the manual."""

import re
from pathlib import Path

DOCS = Path(__file__).parents[2] / "docs"


def examples(ruleset):
    pages = "".join((DOCS / page).read_text("utf-8") for page in ("powers.md", "scenarios.md"))
    found = re.findall(r"```toml\n# (\S+)\n(.*?)```", pages, re.S)
    return {name: text for name, text in found if f'ruleset = "{ruleset}"' in text}


def install_clan(folder):
    for name, text in re.findall(r"```toml\n# (\S+)\n(.*?)```", (DOCS / "clans.md").read_text("utf-8"), re.S):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    return folder
