"""Every page, practice table and other window. Each one's code is loaded when it is first wanted."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PySide6.QtWidgets import QWidget

    from baccarat_gui.ui.page.context import Context
    from baccarat_gui.ui.page.page import Page
    from baccarat_gui.ui.page.practice import PracticePage


def _play(context: Context) -> Page:
    from baccarat_gui.ui.lobby.page import PlayPage

    return PlayPage(context)


def _tournaments(context: Context) -> Page:
    from baccarat_gui.ui.tournament.page import TournamentsPage

    return TournamentsPage(context)


def _tournament(context: Context) -> PracticePage | None:
    from baccarat_gui.ui.tournament.playing import open_tournament

    return open_tournament(context)


def _puzzles(context: Context) -> PracticePage:
    from baccarat_gui.ui.tournament.puzzle import PuzzlePage

    return PuzzlePage(context)


def _learn(context: Context) -> Page:
    from baccarat_gui.ui.learning.page import LearnPage

    return LearnPage(context)


def _lab(context: Context) -> Page:
    from baccarat_gui.ui.lab.page import LabPage

    return LabPage(context)


def _history(context: Context) -> Page:
    from baccarat_gui.ui.history.page import HistoryPage

    return HistoryPage(context)


def _tour(context: Context) -> PracticePage:
    from baccarat_gui.ui.learning.tour.page import TourPage

    context.preferences.change(tour_offered=True)
    return TourPage(context)


def _night(context: Context) -> PracticePage | None:
    from baccarat_gui.ui.learning.trip.practice import open_practice_trip

    return open_practice_trip(context)


def _settings(parent: QWidget, context: Context, *, building: bool = False) -> QWidget:
    from baccarat_gui.ui.settings.dialog import SettingsDialog

    return SettingsDialog(parent, context, building=building)


def _seats(parent: QWidget, context: Context) -> QWidget:
    from baccarat_gui.ui.settings.seats import SeatsDialog

    return SeatsDialog(parent, context)


def _import(parent: QWidget, context: Context) -> QWidget:
    from baccarat_gui.ui.history.importing import ImportDialog

    return ImportDialog(parent, context)


def _help(_: QWidget, context: Context) -> QWidget:
    from baccarat_gui.ui.learning.help.window import HelpWindow

    return HelpWindow(context)


def _card(parent: QWidget, context: Context) -> QWidget:
    from baccarat_gui.ui.learning.help.cheat_sheet import CardDialog

    return CardDialog(parent, context)


def _restore(parent: QWidget, context: Context) -> QWidget:
    from baccarat_gui.ui.shell.restore_dialog import RestoreDialog

    return RestoreDialog(parent, context)


def _about(parent: QWidget, _: Context) -> QWidget:
    from baccarat_gui.ui.shell.about import AboutDialog

    return AboutDialog(parent)


# By the name of the command that opens each. The lobby shows its pages in this order.
PAGES: dict[str, Callable[[Context], Page]] = {
    "play": _play,
    "tournaments": _tournaments,
    "learn": _learn,
    "lab": _lab,
    "history": _history,
}
PARTS_OF_PAGES = {
    **dict.fromkeys(("roads-drill", "night-out", "evening"), "learn"),
    **dict.fromkeys(("dealer-school", "drills", "progress", "deal-a-shoe", "audition"), "learn"),
    **dict.fromkeys(("scorecard", "records"), "history"),
    "review": "tournaments",
}
# One of these gives None if what it would go on with cannot be read.
PRACTICE_TABLES: dict[str, Callable[[Context], PracticePage | None]] = {
    "tour": _tour,
    "night": _night,
    "tournament": _tournament,
    "puzzles": _puzzles,
}
WINDOWS: dict[str, Callable[[QWidget, Context], QWidget]] = {
    "settings": _settings,
    "build-table": partial(_settings, building=True),
    "seats": _seats,
    "import": _import,
    "help": _help,
    "card": _card,
    "restore": _restore,
    "about": _about,
}
