"""`python -m game` is the same as `gunbai`."""

import sys

from game.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
