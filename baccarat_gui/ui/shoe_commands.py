"""Getting through a shoe: skipping ahead, repeating bets, and asking for a new one."""

from PySide6.QtWidgets import QWidget

from baccarat_gui.i18n import tr
from baccarat_gui.ui.actions import Command
from baccarat_gui.ui.dialogs.messages import ask, ask_number
from baccarat_gui.ui.table.croupier import Croupier

_MORE_THAN_ANY_SHOE = 200
_MOST_REPEATS = 1000


def shoe_commands(window: QWidget, croupier: Croupier) -> list[Command]:
    def skip() -> None:
        ask_number(
            window, tr("Skip ahead"), tr("Free hands to deal at once"), 10, _MORE_THAN_ANY_SHOE, croupier.skip
        )

    def repeat() -> None:
        ask_number(
            window,
            tr("Repeat bets"),
            tr("Rounds to play with the same bets"),
            10,
            _MOST_REPEATS,
            croupier.repeat,
        )

    def new_shoe() -> None:
        if croupier.game.shoe.finished or not croupier.revealed_results:
            return croupier.new_shoe()
        return ask(
            window,
            tr("End this shoe and shuffle a new one? The roads start again."),
            tr("New shoe"),
            croupier.new_shoe,
        )

    return [
        Command("skip", tr("Skip ahead…"), skip, "K"),
        Command(
            "skip-to-end",
            tr("Skip to the end of the shoe"),
            lambda: croupier.skip(_MORE_THAN_ANY_SHOE),
            "Shift+K",
        ),
        Command("repeat", tr("Repeat bets…"), repeat, "Shift+R"),
        Command("new-shoe", tr("New shoe"), new_shoe, "Ctrl+N"),
    ]
