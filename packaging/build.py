#!/usr/bin/env python3
"""Build the installers for one system into dist/. See docs/installers.md."""

import argparse
import importlib
import sys
from pathlib import Path


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("system", choices=("linux", "windows", "macos"))
    system = parser.parse_args().system
    if sys.version_info < (3, 11):  # noqa: UP036 - an older Python can start this file
        sys.exit("build.py: Python 3.11 or newer is needed.")
    # For the game's version, and for run.py's way of installing system packages.
    sys.path.append(str(Path(__file__).resolve().parent.parent))
    from installers.commands import BuildError

    try:
        made = importlib.import_module(f"installers.{system}").build()
    except BuildError as error:
        sys.exit(f"build.py: {error}")
    for file in made:
        print(f"{file}: {file.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
