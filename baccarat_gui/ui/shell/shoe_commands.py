"""Getting through a shoe: skipping ahead, repeating bets, and asking for a new one."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from baccarat_gui.game.flow import Flow
from baccarat_gui.i18n import tr
from baccarat_gui.ui.commands import title
from baccarat_gui.ui.table.game_presenter import GamePresenter
from baccarat_gui.ui.widgets.messages import ask, ask_number

_MORE_THAN_ANY_SHOE = 200
_MOST_REPEATS = 1000


def shoe_command_handlers(window: QWidget, presenter: GamePresenter) -> dict[str, Callable[[], object]]:
    def skip(hands: int) -> None:
        if presenter.attempt(lambda flow: flow.skip(hands)):
            presenter.sounded.emit("deal")

    def repeat(rounds: int) -> None:
        presenter.attempt(lambda flow: flow.repeat(rounds))

    def new_shoe() -> None:
        if presenter.game.source.finished or not presenter.flow.revealed_results:
            presenter.attempt(Flow.new_shoe)
        else:
            question = tr("End this shoe and shuffle a new one? The roads start again.")
            ask(window, question, title("new-shoe"), lambda: presenter.attempt(Flow.new_shoe))

    return {
        "skip": lambda: ask_number(
            window,
            title("skip"),
            tr("How many hands do you want to deal without betting?"),
            10,
            _MORE_THAN_ANY_SHOE,
            skip,
        ),
        "skip-to-end": lambda: skip(_MORE_THAN_ANY_SHOE),
        "repeat": lambda: ask_number(
            window,
            title("repeat"),
            tr("How many hands do you want to play with the same bets?"),
            10,
            _MOST_REPEATS,
            repeat,
        ),
        "new-shoe": new_shoe,
    }
