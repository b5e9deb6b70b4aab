"""Lets the terminal commands be run as `python -m baccarat_gui.cli`."""

import sys

from baccarat_gui.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
