"""What a USB stick's file system, FAT or exFAT, cannot hold."""

import re
from collections import Counter
from pathlib import Path

_FORBIDDEN = re.compile(r'[<>:"\\|?*\x00-\x1f]|[. ]$')


def misfits(folder: Path) -> list[str]:
    paths = sorted(path.relative_to(folder) for path in folder.rglob("*"))
    spellings = Counter(str(path).lower() for path in paths)
    return [
        *(f"{path} is a symbolic link" for path in paths if (folder / path).is_symlink()),
        *(f"{path} has a name that FAT forbids" for path in paths if _FORBIDDEN.search(path.name)),
        *(
            f"{path} differs from another name only in case"
            for path in paths
            if spellings[str(path).lower()] > 1
        ),
    ]
