# What PyInstaller puts in the folder. tools/build.py runs it.

import json
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, copy_metadata

root = Path(SPECPATH).parents[1]
fonts = "fontpkg_marcellus", "fontpkg_atkinson_hyperlegible"
# Commands are imported by name, and workers import what they unpickle, so every module is named.
modules = [
    ".".join(path.relative_to(root).with_suffix("").parts).removesuffix(".__init__")
    for path in (root / "game").rglob("*.py")
]
unused = [
    *("_bz2", "_curses", "_hashlib", "_lzma", "_ssl", "_uuid", "readline", "sqlite3", "tkinter"),
    *("pkg_resources", "setuptools", "pygame.midi", "pygame.pypm", "pygame.examples", "pygame.tests"),
]

found = Analysis(
    [str(root / "tools/building/launcher.py")],
    pathex=[str(root)],
    hiddenimports=modules,
    excludes=unused,
    datas=[
        (str(root / "assets"), "assets"),
        (str(root / "maps"), "maps"),
        *copy_metadata("gunbai"),
        *(file for font in fonts for file in collect_data_files(font)),
    ],
    # The LGPL asks that these can be replaced, so they are left as plain files.
    module_collection_mode={"pygame": "py", "pytmx": "py"},
)


def wanted(name, kind):
    if sys.platform == "linux":
        # Wheels find their libraries without PyInstaller's links, which FAT cannot hold. Every Linux has
        # the others, and an older copy would break the drivers and browsers that the game loads or starts.
        if kind == "SYMLINK" or name.startswith(("libstdc++.", "libgcc_s.", "libz.")):
            return False
    return Path(name).name not in ("freesansbold.ttf", "direct_url.json", "RECORD")


binaries, datas = ([each for each in toc if wanted(each[0], each[2])] for toc in (found.binaries, found.datas))
program = EXE(PYZ(found.pure), found.scripts, exclude_binaries=True, name="gunbai", upx=False)
COLLECT(program, binaries, datas, name="gunbai", upx=False)

sources = {source for _, source, kind in [*found.pure, *binaries, *datas] if kind != "SYMLINK" and source != "-"}
Path(DISTPATH, "sources.json").write_text(json.dumps(sorted(sources)), encoding="utf-8")
