"""baccarat-cli: a thin door to the game's own code, for scripts."""

from collections.abc import Sequence

from baccarat_gui.cli import history, last_hand, odds, read, roads, simulate
from baccarat_gui.cli.arguments import Parser, suit_the_console
from baccarat_gui.storage.errors import StorageError

_COMMANDS = {
    "history": (history, "list every saved hand and each player's balance"),
    "odds": (odds, "show the exact odds of every bet"),
    "roads": (roads, "draw the roads of a shoe"),
    "read": (read, "show what importing a file would give"),
    "simulate": (simulate, "test a betting system over many casino trips"),
    "last-hand": (last_hand, "find the best bet for the last hand of a tournament stage"),
}


def main(arguments: Sequence[str] | None = None) -> int:
    suit_the_console()
    parser = Parser(
        prog="baccarat-cli",
        description="Use Baccarat's history, odds, roads and simulations from a terminal or a script.",
    )
    parser.add_version()
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, (module, summary) in _COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        command.add_argument("--json", action="store_true", help="print JSON instead of text")
        command.set_defaults(run=module.run)
        module.add_arguments(command)
    options = parser.parse_args(arguments)
    with parser.printing():
        try:
            options.run(options)
        except (ValueError, StorageError) as error:
            parser.error(str(error))
    return 0
