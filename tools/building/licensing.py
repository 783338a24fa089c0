"""Traces every file in a build to its owner, and copies that owner's licence."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

_TEXTS = Path(__file__).with_name("licences")
_LICENCE = re.compile(r"licen[cs]e|copying|notice|^lgpl|^ofl", re.IGNORECASE)
_IN_A_WHEEL = re.compile(r"(?:lib)?(.+?)(?:-2)?(?:-[0-9a-f]{8})+\.")
_SHARED_TEXTS = {
    **dict.fromkeys(("ogg", "vorbis", "vorbisenc", "vorbisfile"), "ogg-vorbis"),
    **dict.fromkeys(("sharpyuv", "webpdemux"), "webp"),
    **dict.fromkeys(("brotlicommon", "brotlidec"), "brotli"),
    "asound": "alsa",
    "png16": "png",
}
# The licence files of numpy and shapely cover these.
_WITH_THEIR_WHEEL = "gfortran", "quadmath", "scipy_openblas64_", "geos", "geos_c"
# For code that is compiled into a package, and for the LGPL 3, which is a rider to the GPL.
_FURTHER = {"pygame-ce": ("sdl_gfx", "zlib"), "pymunk": ("munk2d",), "pytmx": ("gpl-3",)}


class Part(NamedTuple):
    """One with no `texts` is not accounted for."""

    name: str
    texts: tuple[Path, ...]


def _licences_in(files: Iterable[Path]) -> tuple[Path, ...]:
    return tuple(
        sorted(
            f for f in files if _LICENCE.search(f.name) and f.suffix not in (".py", ".pyc") and f.is_file()
        )
    )


def _files_of(package: metadata.Distribution) -> set[Path]:
    return {Path(str(file.locate())).resolve() for file in package.files or ()}


def _package(package: metadata.Distribution) -> Part:
    own = _licences_in(_files_of(package))
    further = (_TEXTS / f"{name}.txt" for name in _FURTHER.get(package.name.lower(), ()))
    return Part(f"{package.name} {package.version}", (*own, *further) if own else ())


def _library_of_a_wheel(file: Path) -> list[Part]:
    name = found[1].lower() if (found := _IN_A_WHEEL.match(file.name)) else file.name
    text = _TEXTS / f"{_SHARED_TEXTS.get(name, name)}.txt"
    return [] if name in _WITH_THEIR_WHEEL else [Part(text.stem, (text,) if text.is_file() else ())]


def _library_of_the_system(file: Path) -> Part:
    owner = ""
    if shutil.which("dpkg"):
        owner = subprocess.run(("dpkg", "-S", f"*/{file.name}"), capture_output=True, text=True).stdout
    text = Path("/usr/share/doc", owner.partition(":")[0], "copyright")
    return Part(file.name, (text,) if text.is_file() else ())


def _is_pythons(file: Path) -> bool:
    standard = (
        file.is_relative_to(Path(sysconfig.get_path("stdlib")).resolve())
        and "site-packages" not in file.parts
    )
    return (
        standard or file.name.lower().startswith(("libpython", "python3")) or file.name == "base_library.zip"
    )


def _python() -> Part:
    places = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    return Part(f"Python {sys.version.split()[0]}", _licences_in(place / "LICENSE.txt" for place in places))


def parts_of(sources: Iterable[Path], project: Path) -> list[Part]:
    """`sources` are the files that went into the build."""
    left, parts = {source.resolve() for source in sources}, {_python()}
    for package in metadata.distributions():
        used = left & _files_of(package)
        left -= used
        # PyInstaller's loader is the program itself.
        if (used or package.name == "pyinstaller") and package.name != "gunbai":
            parts.add(_package(package))
            libraries = (
                file for file in used if file.parent.suffix in (".libs", ".dylibs") or file.suffix == ".dll"
            )
            parts.update(part for file in libraries for part in _library_of_a_wheel(file))
    ours = [project / folder for folder in ("game", "assets", "maps")]
    strangers = (file for file in left if not (_is_pythons(file) or any(map(file.is_relative_to, ours))))
    parts.update(map(_library_of_the_system, strangers))
    return [
        Part("Gunbai", _licences_in(project.iterdir())),
        *sorted(parts, key=lambda part: part.name.lower()),
    ]


def write_licences(parts: Iterable[Part], folder: Path) -> None:
    """A file for each part, and an index."""
    folder.mkdir()
    index = ["What this build contains, and the file here that holds each part's licence.\n"]
    for name, texts in parts:
        file = folder / f"{name.replace(' ', '-')}.txt"
        index.append(f"{name:<44}{file.name if texts else 'NO LICENCE TEXT WAS FOUND'}")
        if texts:
            headed = (
                f"===== {text.parent.name}/{text.name} =====\n\n".encode() + text.read_bytes()
                for text in texts
            )
            file.write_bytes(b"\n\n".join(headed))
    (folder / "INDEX.txt").write_text("\n".join(index) + "\n", encoding="utf-8")
