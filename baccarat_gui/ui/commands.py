"""What the main window's menu offers. Each window's code is loaded when it is first opened."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from baccarat_gui.i18n import tr
from baccarat_gui.ui.actions import Command

if TYPE_CHECKING:
    from baccarat_gui.ui.window import MainWindow


def window_commands(main: "MainWindow") -> list[list[Command]]:
    def settings() -> QWidget:
        from baccarat_gui.ui.settings.dialog import SettingsDialog

        return SettingsDialog(main, main.store, main.croupier, main.prefer)

    def seats() -> QWidget:
        from baccarat_gui.ui.dialogs.seats import SeatsDialog

        return SeatsDialog(main, main.store, main.croupier)

    def roads() -> QWidget:
        from baccarat_gui.ui.roads.window import RoadsWindow

        return RoadsWindow(main, main.showing.croupier, main.choose_bead_style)

    def history() -> QWidget:
        from baccarat_gui.ui.history.window import HistoryWindow

        return HistoryWindow(main)

    def lab() -> QWidget:
        from baccarat_gui.ui.lab.window import LabWindow

        return LabWindow(main, main.store.database, main.croupier)

    def help_() -> QWidget:
        from baccarat_gui.ui.learning.help_window import HelpWindow

        return HelpWindow(main, main.croupier, main.commands)

    def drills() -> QWidget:
        from baccarat_gui.ui.learning.drill_window import DrillWindow

        return DrillWindow(main, main.store.database, main.croupier)

    def tour() -> None:
        from baccarat_gui.ui.learning.tour_page import TourPage

        main.prefer(tour_offered=True)
        main.practise(TourPage(main.croupier.preferences))

    def deal_a_shoe() -> None:
        from baccarat_gui.ui.learning.dealer_page import DealerPage

        main.practise(DealerPage(main.croupier.game.rules, main.croupier.preferences))

    def about() -> QWidget:
        from baccarat_gui.ui.dialogs.about import AboutDialog

        return AboutDialog(main)

    def opens(name: str, text: str, make: Callable[[], QWidget], key: str = "") -> Command:
        return Command(name, text, lambda: main.show_window(name, make), key)

    def toggles(name: str, text: str, preference: str, key: str) -> Command:
        return Command(
            name,
            text,
            lambda: main.prefer(**{preference: main.commands[name].isChecked()}),
            key,
            checkable=True,
        )

    def full_screen() -> None:
        main.setWindowState(main.windowState() ^ Qt.WindowState.WindowFullScreen)

    return [
        [
            opens("settings", tr("Settings…"), settings, "Ctrl+,"),
            opens("seats", tr("Seats…"), seats, "Ctrl+E"),
            toggles("odds", tr("Odds"), "show_odds", "O"),
            opens("roads", tr("Enlarge the roads"), roads, "E"),
            toggles("sound", tr("Mute"), "muted", "M"),
        ],
        [
            opens("history", tr("History and replay…"), history, "H"),
            Command("scorecard", tr("Keep a scorecard…"), main.open_scorecard),
            Command("import", tr("Import shoes…"), main.open_import, "Ctrl+I"),
            opens("lab", tr("Lab: trips and systems…"), lab, "L"),
        ],
        [
            opens("help", tr("Help"), help_, "F1"),
            Command("tour", tr("Take the tour"), tour),
            toggles("chart", tr("Third-card chart"), "show_chart", "G"),
            opens("drills", tr("Drills…"), drills),
            Command("deal-a-shoe", tr("Deal a shoe"), deal_a_shoe),
        ],
        [
            Command("full-screen", tr("Full screen"), full_screen, "F11"),
            opens("about", tr("About Baccarat"), about),
            Command("quit", tr("Quit"), main.close, "Ctrl+Q"),
        ],
    ]
