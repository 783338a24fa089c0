"""Where the built program starts."""

import multiprocessing
import sys

if __name__ == "__main__":
    # A worker is this same program started again, and is turned aside here before it can open a window.
    multiprocessing.freeze_support()

    from game.cli.main import main

    sys.exit(main())
