"""The properties that a Tiled project gives to every object or tile of a class, and leaves out of the map."""

from contextlib import suppress
from pathlib import Path

from game.content.filing import files_in
from game.content.maps.json_format import parse_json
from game.content.maps.nodes import Allowance, Node, parse_xml
from game.content.names import existing, slug
from game.engine.errors import BadInput
from game.engine.files import read_text

_FOLDERS_UP = 3


def class_defaults(map_path: Path, allowance: Allowance) -> dict[str, dict[str, str]]:
    """By class, from the nearest project. One that cannot be read may have nothing to do with the map."""
    folders = map_path.absolute().parents[:_FOLDERS_UP]
    for project in (found for folder in folders for found in files_in(folder, ".tiled-project")):
        with suppress(BadInput):
            root = parse_json(project, read_text(project), "project", allowance)
            kinds = [*_before_tiled_1_9(root, allowance), *root.all("objecttype")]
            return {slug(kind.get("name")): _defaults(kind) for kind in kinds}
        break
    return {}


def _before_tiled_1_9(project: Node, allowance: Allowance) -> list[Node]:
    if not (path := existing(project.get("objectTypesFile"), project.path.parent)):
        return []
    text = read_text(path)
    if text.lstrip().startswith("["):
        return list(parse_json(path, f'{{"propertyTypes": {text}}}', "project", allowance).all("objecttype"))
    return list(parse_xml(path, text, allowance).all("objecttype"))


def _defaults(kind: Node) -> dict[str, str]:
    rows = list(kind.all("property"))
    for row in rows:
        row.attributes.setdefault("value", row.get("default"))
    kind.children.append(Node("properties", {}, kind.path, kind.place, rows))
    return kind.properties
