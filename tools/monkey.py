"""Lets a seeded monkey loose on every screen in turn, and fails at a crash or a dead end."""

import argparse
import logging
import os
import sys
import traceback
from collections import Counter
from contextlib import contextmanager
from itertools import islice, product
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
sys.path.insert(0, str(Path(__file__).resolve().parent.parent))


class Complaints(logging.Handler):
    """The window covers for a computer player that fails, and only logs it."""

    def emit(self, record):
        raise AssertionError(record.getMessage())


@contextmanager
def new_hand(painter):
    from game.ui.launch import open_app
    from tests.support.hand import Hand

    with TemporaryDirectory() as home:
        os.environ["GUNBAI_HOME"] = home
        app = open_app((1280, 720), painter)
        app.settings.animation, app.settings.camera_follows, app.settings.music_volume = "instant", False, 0
        try:
            yield Hand(app)
        finally:
            app.close()
            app.window.destroy()


def run(events, stints, seed, only):
    # The computer players' process imports this script again, and has no use for a window.
    from game.ui.table.painter import Painter
    from tests.support.monkey import romp
    from tests.support.screens import CHAPTERS, tour

    painter, stops, taken, faults = Painter(patient=True), [], Counter(), 0
    for chapter in CHAPTERS:
        with new_hand(painter) as hand:
            stops += [(name, chapter, index) for index, name in enumerate(tour(hand, [chapter]))]
    share = -(-events // (len(stops) * stints))
    for (name, chapter, index), stint in product(stops, range(stints)):
        if only and name not in only:
            continue
        with new_hand(painter) as hand:
            next(islice(tour(hand, [chapter]), index, None))
            hand.app.settings.animation, hand.app.settings.camera_follows = "fast", True
            try:
                taken += romp(hand, Random(f"{seed + stint} {name}"), share)
            except Exception:
                faults += 1
                traceback.print_exc(file=sys.stdout)
        print(f"{taken.total():7} {name}", flush=True)
    print(", ".join(f"{layer} {count}" for layer, count in taken.most_common()))
    print(f"{taken.total()} events from {len(stops)} screens, and {faults} faults.")
    return faults


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=100_000, help="shared among the screens")
    parser.add_argument("--stints", type=int, default=1, help="how often it begins afresh at each screen")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", nargs="+", metavar="SCREEN", help="repeat these screens' share alone")
    given = parser.parse_args()
    logging.getLogger("game.ai").addHandler(Complaints())
    sys.exit(bool(run(given.events, given.stints, given.seed, given.only)))


if __name__ == "__main__":
    main()
