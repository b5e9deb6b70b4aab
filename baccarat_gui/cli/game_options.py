"""The options of the `baccarat` command, which opens the game's window."""

from collections.abc import Sequence

from baccarat_gui.cli.arguments import CommandLineParser, chosen_table, prepare_console
from baccarat_gui.core.cards import parse_cards
from baccarat_gui.game.computer_players import MAX_COMPUTER_PLAYERS
from baccarat_gui.game.launch_options import LaunchOptions
from baccarat_gui.storage.folder import data_folder, typed_path


def read_game_options(arguments: Sequence[str] | None) -> LaunchOptions:
    """Read the options. For a bad one, or for --help, print a message and exit."""
    prepare_console()
    parser = _make_parser()
    options = parser.parse_args(arguments)
    try:
        table = chosen_table(options.table) if options.table is not None else None
        first_cards = parse_cards(options.cards or "")
        folder = data_folder(options.data_dir)
        screenshot = typed_path(options.self_test) if options.self_test else None
    except ValueError as error:
        parser.error(str(error))
    return LaunchOptions(folder, table, options.seed, first_cards, options.company, screenshot)


def _make_parser() -> CommandLineParser:
    parser = CommandLineParser(prog="baccarat", description="Baccarat on the felt. Play money only.")
    parser.add_data_dir()
    parser.add_table()
    parser.add_argument("--seed", type=int, metavar="N", help="make newly shuffled shoes reproducible")
    parser.add_argument("--cards", help='start a new shoe that deals these first: "4S 2D 3H AS 5H"')
    parser.add_argument(
        "--company",
        type=int,
        choices=range(MAX_COMPUTER_PLAYERS + 1),
        metavar="N",
        help=f"sit with N computer players, 0 to {MAX_COMPUTER_PLAYERS}; it is remembered",
    )
    parser.add_argument(
        "--self-test",
        metavar="OUT.png",
        help="play a round in a temporary folder, save a screenshot and exit",
    )
    parser.add_version()
    return parser
