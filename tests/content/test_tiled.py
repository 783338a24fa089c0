"""Maps read the same after the real Tiled has saved them again. GUNBAI_THOROUGH tries every shipped map."""

import json
import os
import re
import shutil
import subprocess
from functools import cache
from pathlib import Path

import pytest

from game.content.campaign.boards import read_board
from game.content.folders import MAPS
from game.content.maps import read_map
from tests.support.examples import THOROUGH

pytestmark = pytest.mark.skipif(
    not (shutil.which("tiled") or os.environ.get("GUNBAI_CI")), reason="Tiled is not installed"
)
EVERY = sorted(path.relative_to(MAPS).as_posix() for path in MAPS.rglob("*.tmx"))
NAMES = EVERY if THOROUGH else ["template.tmx", "demons-pass.tmx", "campaign/template.tmx"]
FORMATS = {
    "xml": "",
    "csv": ' encoding="csv"',
    "base64": ' encoding="base64"',
    "gzip": ' encoding="base64" compression="gzip"',
    "zlib": ' encoding="base64" compression="zlib"',
    "zstd": ' encoding="base64" compression="zstd"',
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return shutil.copytree(MAPS, tmp_path_factory.mktemp("tiled") / "maps")


def export(source, target, *flags):
    kind = "tmx" if target.suffix == ".tmx" else "json"
    home = dict.fromkeys(("HOME", "XDG_RUNTIME_DIR"), str(source.parent))
    environment = {"PATH": os.environ["PATH"], "QT_QPA_PLATFORM": "offscreen", "LANG": "C.UTF-8", **home}
    command = ["tiled", *flags, "--export-map", kind, source, target]
    subprocess.run(command, env=environment, check=True, capture_output=True)
    return target


def saved_again(path, packing, suffix, *flags):
    """Tiled has no flag for the layer format, but saves every layer as it found the last: an empty one."""
    text = path.read_text("utf-8")
    size = re.search(r' width="\d+" height="\d+"', text)[0]
    source = path.with_name("source.tmx")
    source.write_text(
        text.replace("</map>", f"<layer{size}><data{FORMATS[packing]}/></layer></map>"), "utf-8"
    )
    target = export(source, path.with_name(f"{path.stem}-{packing}{suffix}"), *flags)
    if suffix == ".tmx":
        assert set(re.findall("<data([^>]*)>", target.read_text("utf-8"))) == {FORMATS[packing]}
    else:
        layers = [layer for layer in json.loads(target.read_bytes())["layers"] if "data" in layer]
        found = {layer.get("compression") or layer.get("encoding", "csv") for layer in layers}
        assert found == {packing}
    return target


@cache
def read(path):
    """All but the name, which may be the file's."""
    layout = read_board(path) if path.parent.name == "campaign" else read_map(path)
    return [getattr(layout, field) for field in layout.__struct_fields__ if field != "name"]


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize(
    ("packing", "suffix"),
    [
        (packing, suffix)
        for packing in FORMATS
        for suffix in (".tmx", ".tmj")
        if (packing, suffix) != ("xml", ".tmj")
    ],
)
def test_our_maps_in_every_layer_format(folder, name, packing, suffix, refusal):
    again = saved_again(folder / name, packing, suffix)
    if packing == "zstd":
        assert "Map Properties, set Tile Layer Format to CSV" in refusal(read, again)
    else:
        assert read(again) == read(MAPS / name)


@pytest.mark.parametrize("suffix", [".tmx", ".tmj"])
@pytest.mark.parametrize(
    "flags", [(), ("--embed-tilesets", "--detach-templates", "--minimize")], ids=["", "inline"]
)
def test_tiled_agrees_with_our_reading_of_templates_groups_and_chunks(tmp_path, suffix, flags):
    folder = shutil.copytree(Path(__file__).parent / "awkward", tmp_path / "awkward")
    assert read(export(folder / "awkward.tmx", folder / f"again{suffix}", *flags)) == read(
        folder / "awkward.tmx"
    )
