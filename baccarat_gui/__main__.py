"""The `baccarat` command, which reads its options and opens the game's window."""

import sys
from collections.abc import Sequence

from baccarat_gui.ui.shell.loading import garbage_collection_paused, load_qt


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the game, or its self-test, and return the exit status. None means the command line's arguments."""
    with garbage_collection_paused():
        from baccarat_gui.cli.game_options import read_game_options

        options = read_game_options(arguments)
        # Qt is loaded only now, so that --help and bad options need no display.
        load_qt()
        from baccarat_gui.ui.shell.launch import run_game

    if options.self_test_screenshot:
        from baccarat_gui.ui.shell.self_test import run_self_test

        return run_self_test(options.self_test_screenshot)
    return run_game(options)


if __name__ == "__main__":
    sys.exit(main())
