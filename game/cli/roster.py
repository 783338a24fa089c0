"""`gunbai roster`: an army as a page to print."""

from argparse import Namespace
from pathlib import Path

from game.cli.options import html_file
from game.cli.output import complain, say
from game.cli.parser import Parser
from game.content.building.shelf import shelved
from game.content.filing import files_in
from game.content.folders import armies_folder
from game.content.names import find, pick, slug
from game.content.playable import TABLES
from game.engine.errors import BadInput


def configure(parser: Parser) -> None:
    about = "a file, the name of one in your armies folder, or an id from `gunbai list armies`"
    parser.add_argument("army", metavar="ARMY", help=about)
    about = f"whose ready-made army is meant, if several have that id: {', '.join(TABLES)}"
    parser.add_argument("--rules", metavar="RULESET", help=about)
    about = "where to write it (default: your printouts folder)"
    parser.add_argument("--out", type=html_file, metavar="FILE.html", help=about)


def run(arguments: Namespace) -> None:
    army = shelved(_located(arguments.army, arguments.rules))
    from game.ui.builder.printout import write_printout

    path = write_printout(army.plan, army.quartermaster, arguments.out)
    for reason in army.review.reasons:
        complain(f"{army.path}: it cannot be fielded. {reason}")
    say(f"Wrote {path}")


def _located(name: str, ruleset: str | None) -> Path:
    rulesets = [pick(ruleset, {id: id for id in TABLES}, "ruleset", "--rules")] if ruleset else list(TABLES)
    shipped = {id: TABLES[id].armies.files() for id in rulesets}
    known = {} if ruleset else {path.stem: path for path in files_in(armies_folder(), ".toml")}
    having = [id for id, files in shipped.items() if slug(name) in files]
    if len(having) > 1 and slug(name) not in known:
        raise BadInput(
            name, f"{' and '.join(having)} each have an army of this id", f"Add --rules {having[0]}."
        )
    return find(name, {id: path for files in shipped.values() for id, path in files.items()} | known, "army")
