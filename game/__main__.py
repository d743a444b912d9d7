"""`python -m game`, and the script of a standalone build."""

import multiprocessing
import sys

if __name__ == "__main__":
    # A frozen build starts its workers through this script, so this comes before the game.
    multiprocessing.freeze_support()
    from game.cli import main

    sys.exit(main())
