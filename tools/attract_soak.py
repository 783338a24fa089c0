"""Run the demo's attract loop at full speed, and print the window's memory after each game. Linux only."""

import argparse
import os
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

_FRAME = 0.25
_MOST_GROWTH = 0.05


def megabytes() -> float:
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


def soak(games: int) -> list[float]:
    """Frames are drawn with no guard round them, so a fault ends the run."""
    # The painters' own processes import this script again, and have no use for a window.
    import pygame

    from game.ui.app import App
    from game.ui.booth.booth import Booth
    from game.ui.settings import Settings
    from game.ui.table.painter import Painter

    used: list[float] = []
    with closing(
        App(pygame.Surface((1920, 1080), depth=32), Settings(animation="instant"), Painter())
    ) as app:
        Booth(app).open()
        while len(used) < games:
            app.frame(_FRAME)
            if app.dialogs:
                sys.exit(f"The loop stopped at a message: {app.dialogs[-1].words}")
            if app.scene.bout.over:
                used.append(megabytes())
                print(f"{len(used):3} {used[-1]:5.0f} MB  {app.scene.bout.presenter.name}", flush=True)
            # A frame is not worth drawing again until there is something new in it.
            pygame.time.wait(20 if app.thinker.busy else 0)
    return used


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=50)
    games = parser.parse_args().games
    with TemporaryDirectory() as home:
        os.environ["GUNBAI_HOME"] = home
        used = soak(games)
    third = max(1, games // 3)
    before, last = max(used[:-third], default=used[0]), max(used[-third:])
    print(f"The most was {before:.0f} MB before the last {third} games, and {last:.0f} MB in them.")
    sys.exit(last > before * (1 + _MOST_GROWTH))


if __name__ == "__main__":
    main()
