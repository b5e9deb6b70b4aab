"""--self-test: prove that an installed copy can play, save, draw and load all of its parts."""

import sys
import tempfile
import time
import traceback
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtGui import QFontInfo
from PySide6.QtWidgets import QAbstractButton

from baccarat_gui.core.cards import parse_cards
from baccarat_gui.game.shuffler import Shuffler
from baccarat_gui.game.speech import NO_MORE_BETS
from baccarat_gui.i18n import tr
from baccarat_gui.storage.store import Store
from baccarat_gui.ui.language import ENGLISH, SIMPLIFIED, TRADITIONAL, use_language
from baccarat_gui.ui.shell.application import make_application
from baccarat_gui.ui.shell.places import PAGES, PARTS_OF_PAGES, PRACTICE_TABLES, WINDOWS
from baccarat_gui.ui.shell.window import MainWindow
from baccarat_gui.ui.table.panels.registry import PANELS
from baccarat_gui.ui.theme import SANS, SERIF, font

_PATIENCE_SECONDS = 60
_CARDS = "KS 2D 7H QC 6H"  # Banker wins, 8 over 7
_BALANCE_AFTER = 1095_00


def _require(holds: object, failure: str) -> None:
    if not holds:
        raise RuntimeError(failure)


def _wait_for(done: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while True:
        loop = QEventLoop()
        QTimer.singleShot(20, loop.quit)
        loop.exec()
        if done():
            return
        _require(time.monotonic() < deadline, f"gave up waiting for {what}")


def _play(window: MainWindow, screenshot: Path) -> None:
    _wait_for(window.windowHandle().isExposed, "the window")
    for family in (SERIF, SANS):
        _require(
            QFontInfo(font(family, 20, 700)).family().startswith(family), f"the font {family} is missing"
        )
    _require(not window.windowIcon().pixmap(32).isNull(), "the icon cannot be drawn")
    window.preferences.change(speed="fast")
    for name in ("chip-10000", "banker", "deal"):
        control = window.findChild(QAbstractButton, name)
        assert control is not None
        control.click()
    _wait_for(lambda: not window.presenter.moving, "the round")
    saved = window.store.archive.seats()[0].balance
    _require(
        saved == window.presenter.game.seats[window.presenter.seat].balance == _BALANCE_AFTER,
        f"the balance is {saved} cents",
    )
    _require(window.grab().save(str(screenshot), "PNG"), f"cannot write {screenshot}")


def _load_sound() -> None:
    import miniaudio
    from numpy.random import default_rng

    from baccarat_gui.ui.sound.effects import EFFECTS, SAMPLE_RATE, make_effect
    from baccarat_gui.ui.sound.mixer import Mixer, read_phrases

    _require(miniaudio.get_enabled_backends(), "the sound library has no backends")
    for effect in EFFECTS:
        mixer = Mixer()
        mixer.add(make_effect(effect, default_rng()))
        _require(any(mixer.read(SAMPLE_RATE)), f"the {effect} sound is silent")
    _require(read_phrases([NO_MORE_BETS]).any(), "the dealer's voice is silent")


def _load_translations() -> None:
    try:
        for language, banker in ((SIMPLIFIED, "庄"), (TRADITIONAL, "莊")):
            loaded = use_language(language) and tr("Banker") == banker
            _require(loaded, f"the {language} translation is missing")
    finally:
        use_language(ENGLISH)


def _load_everything(window: MainWindow) -> None:
    import python_calamine
    from PySide6.QtPrintSupport import QPrinter

    from baccarat_gui.importer.reader import read_record
    from baccarat_gui.ui.history.page import HistoryPage
    from baccarat_gui.ui.lab.page import LabPage

    _require(python_calamine.CalamineWorkbook, "the workbook reader is missing")
    for encoding in ("gbk", "big5"):  # These also show that chardet's models were shipped.
        _require(
            read_record("局,結果\n1,莊\n2,閒\n3,和\n".encode(encoding)).hands == 3,
            f"{encoding} cannot be read",
        )
    _require(QPrinter().pageLayout().isValid(), "printing cannot be set up")
    _load_sound()
    for name in PANELS:
        window.commands[name].trigger()
        _require(name in window.table.panels, f"the {name} panel did not open")
    for name in PRACTICE_TABLES:
        window.run(name)
        _require(window.practice, f"{name} did not start")
        window.practise()
    for name in (*PAGES, *PARTS_OF_PAGES):
        window.run(name)
        assert window.lobby is not None
        _wait_for(window.lobby.page.isVisible, f"the {name} page")
        if isinstance(lab := window.lobby.page, LabPage):
            _wait_for(lambda lab=lab: lab.compare.findings, "the lab's comparison")  # type: ignore[misc]
    window.run("history")
    history = window.lobby and window.lobby.page
    assert isinstance(history, HistoryPage)
    history.tools.replay()
    _require(window.practice, "the replay did not start")
    window.practise()
    for name in (*WINDOWS, "roads"):
        window.run(name)
        _require(name in window.windows, f"the {name} window did not open")
        _wait_for(window.windows[name].isVisible, f"the {name} window")
        window.windows[name].close()


def run_self_test(screenshot: Path) -> int:
    app = make_application()
    app.setQuitOnLastWindowClosed(False)
    errors: list[BaseException] = []
    sys.excepthook = lambda _kind, error, _trace: errors.append(error)
    with tempfile.TemporaryDirectory(prefix="baccarat-") as folder:
        try:
            store = Store(Path(folder))
            window = MainWindow(store, store.open_game(Shuffler(0), first=parse_cards(_CARDS))).start()
            try:
                _play(window, screenshot)
                _load_everything(window)
                _load_translations()
            finally:
                window.close()
                store.close()
        except Exception as error:
            errors.append(error)
    for each in errors:
        traceback.print_exception(each)
    print(
        f"Self-test failed: {errors[0]}" if errors else "Self-test passed.",
        file=sys.stderr if errors else None,
    )
    return 1 if errors else 0
