"""What a page is given, in place of the window."""

from PySide6.QtCore import QObject, Signal

from baccarat_gui.game.game import Game
from baccarat_gui.storage.store import Store
from baccarat_gui.ui.preference_model import PreferenceModel
from baccarat_gui.ui.table.presenter import Presenter


class Context(QObject):
    """The saved game and the real table, and signals by which a page asks things of the window."""

    command_wanted = Signal(str)  # by its name in the registry
    practice_wanted = Signal(object)  # a PracticePage, to take the real table's place
    shoe_wanted = Signal(object)  # its id, for History to show once that is open
    study_wanted = Signal(object)  # shoes' ids, for the lab likewise
    restore_wanted = Signal(object)  # the path of a backup, to take the place of the saved game
    history_changed = Signal()
    tables_changed = Signal()
    lessons_changed = Signal()

    def __init__(self, store: Store, game: Game) -> None:
        super().__init__()
        self.store, self.game = store, game
        self.preferences = PreferenceModel(store)
        self.presenter = Presenter(game, self.preferences)
        self.presenter.round_ended.connect(self.history_changed)

    @property
    def seed(self) -> int | None:
        """A game that was started with one has the same tournaments and evenings every time."""
        shuffler = self.game.source.shuffler
        return shuffler.seed if shuffler else None

    def run(self, command: str) -> None:
        self.command_wanted.emit(command)
