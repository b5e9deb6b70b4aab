"""How a run of the game is to begin. `cli` reads these options, and `ui` follows them."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from baccarat_gui.core.cards import Card
from baccarat_gui.core.rules import Rules


class LaunchOptions(NamedTuple):
    """What the command line asked for. A field that is left at its default leaves the saved game as it is."""

    folder: Path  # the data folder, which holds the saved game
    table: Rules | None = None
    seed: int | None = None  # for shuffles that can be repeated
    first_cards: Sequence[Card] = ()  # to put on top of a new shoe
    computer_player_count: int | None = None
    self_test_screenshot: Path | None = None  # runs the self-test in place of the game
