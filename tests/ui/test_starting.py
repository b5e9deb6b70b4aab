"""The `baccarat` command, from its options to its first window."""

import json
import os
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from baccarat_gui import __version__
from baccarat_gui.__main__ import main
from baccarat_gui.core import parse_cards
from baccarat_gui.game.shuffler import Shuffler
from baccarat_gui.storage import backups
from baccarat_gui.storage.backup_contents import contents_of
from baccarat_gui.storage.folder import GAME_FILE, LOG_FILE, FolderLock
from baccarat_gui.storage.store import Store
from baccarat_gui.ui.shell.recovery import open_store
from baccarat_gui.ui.shell.session import Session
from baccarat_gui.ui.table.felt import cloth
from tests.support import BANKER_WINS, ROOT, cli_json, document_texts, play
from tests.ui.driving import message_box, press

# The real command, with someone at the screen who notes the first thing to appear and then leaves.
WATCHED = """
import json, sys
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QMessageBox
from baccarat_gui.__main__ import main
from baccarat_gui.ui.shell import application
from baccarat_gui.ui.shell.window import MainWindow

seen = {"tables": 0, "messages": []}
make_application, start = application.make_application, MainWindow.start

def counted_start(window):
    seen["tables"] += 1
    seen["shoe"] = [str(card) for card in start(window).presenter.game.shoe.cards]
    FAULT

def look():
    for window in QApplication.topLevelWidgets():
        if window.isVisible() and (seen["tables"] or isinstance(window, QMessageBox)):
            if isinstance(window, QMessageBox):
                seen["messages"].append(window.text())
            window.close()

def watched_application():
    made = make_application()
    QTimer(made, timeout=look).start(20)
    return made

application.make_application, MainWindow.start = watched_application, counted_start
status = main(sys.argv[1:])
print(json.dumps(seen))
sys.exit(status)
"""


def launch(folder, *options, fault="pass"):
    """Exit status, what was seen, and standard error."""
    ended = subprocess.run(
        [sys.executable, "-c", WATCHED.replace("FAULT", fault), "--data-dir", str(folder), *options],
        cwd=ROOT,
        env={**os.environ, "QT_QPA_PLATFORM": "offscreen", "PYTHONUTF8": "1"},
        capture_output=True,
        encoding="utf-8",
        timeout=120,
    )
    assert ended.stdout, ended.stderr
    return ended.returncode, json.loads(ended.stdout), ended.stderr


@pytest.fixture
def saved(tmp_path):
    """A closed game of one round, which has a backup."""
    with closing(Store(tmp_path)) as store:
        play(store.open_game(Shuffler(1), first_cards=parse_cards(BANKER_WINS)), banker=100)
    return tmp_path / GAME_FILE


def test_a_second_copy_on_one_folder_leaves_without_a_table(tmp_path):
    first = FolderLock(tmp_path)
    status, seen, _ = launch(tmp_path)
    first.release()
    assert (status, seen) == (
        1,
        {
            "tables": 0,
            "messages": [
                "Baccarat is already open with this saved game. Switch to that window, or close it first."
            ],
        },
    )
    assert not (tmp_path / GAME_FILE).exists()
    status, seen, _ = launch(tmp_path)
    assert (status, seen["tables"], seen["messages"]) == (0, 1, [])


def open_and_answer(folder, answer):
    """The store that results, and what was asked."""
    asked = []

    def reply():
        box = message_box()
        asked.extend([box.text(), {button.text() for button in box.buttons()}])
        try:
            press(box, answer)
        finally:
            box.close()

    QTimer.singleShot(0, reply)
    return open_store(folder), *asked


@pytest.mark.parametrize(
    ("answer", "balance"), [("Restore the backup", 1095_00), ("Start a new game", 1000_00)]
)
def test_a_damaged_file_is_kept_aside_and_the_backup_is_offered(saved, answer, balance):
    saved.write_bytes(b"junk" * 500)
    store, text, answers = open_and_answer(saved.parent, answer)
    with closing(store):
        assert store.open_game(Shuffler()).seats[1].balance == balance
    assert str(saved.parent) in text and "The newest backup was made on" in text
    assert answers == {"Restore the backup", "Start a new game", "Quit"}
    assert [aside.read_bytes() for aside in saved.parent.glob("damaged-*.sqlite3")] == [b"junk" * 500]


def test_without_a_backup_none_is_offered_and_quitting_changes_nothing(tmp_path):
    (tmp_path / GAME_FILE).write_bytes(b"junk" * 500)
    store, _, answers = open_and_answer(tmp_path, "Quit")
    assert (store, answers) == (None, {"Start a new game", "Quit"})
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {GAME_FILE: b"junk" * 500}


def test_a_newer_file_is_refused_untouched(saved):
    with closing(sqlite3.connect(saved)) as connection:
        connection.execute("PRAGMA user_version = 999")

    def files():
        return {path: path.read_bytes() for path in saved.parent.rglob("*.sqlite3*")}

    before = files()
    status, seen, _ = launch(saved.parent)
    assert (status, seen["tables"], files()) == (1, 0, before)
    (message,) = seen["messages"]
    assert "newer version" in message


def test_an_unexpected_error_is_logged_and_the_dialog_names_the_log(tmp_path):
    _, seen, _ = launch(tmp_path, fault="raise RuntimeError('a spanner in the works')")
    (message,) = seen["messages"]
    assert str(tmp_path / LOG_FILE) in message
    log = (tmp_path / LOG_FILE).read_text(encoding="utf-8")
    assert "Traceback" in log and "RuntimeError: a spanner in the works" in log


def test_an_error_that_cannot_be_logged_goes_to_standard_error(tmp_path):
    (tmp_path / LOG_FILE).mkdir()
    _, seen, err = launch(tmp_path, fault="raise RuntimeError('a spanner in the works')")
    assert len(seen["messages"]) == 1
    assert "RuntimeError: a spanner in the works" in err and "Logging error" not in err


def test_the_window_opens_in_our_style_with_the_collector_running(tmp_path):
    look = "import gc; app_ = QApplication.instance(); app_.setStyleSheet('')"
    note = "QTimer.singleShot(0, lambda: seen.update(ready=[gc.isenabled(), app_.style().name()]))"
    _, seen, _ = launch(tmp_path, fault=f"{look}; {note}")
    assert seen["ready"] == [True, "fusion"]


def test_the_bare_felt_is_painted_first_and_the_table_takes_it_over(store, qtbot, monkeypatch):
    painted = []
    monkeypatch.setattr(cloth, "draw_limits_sign", lambda *_: painted.append(session.window.is_started))
    session = Session(store, store.open_game(Shuffler(1)))
    session.open(felt_first=True)
    assert not session.window.is_started
    qtbot.waitUntil(
        lambda: session.window.is_started and bool(session.window.table.shown_sprites), timeout=30_000
    )
    assert painted == [False] and session.window.focusWidget() is session.window.table
    session.window.close()


def test_a_window_closed_on_the_bare_felt_stays_closed(store, qtbot):
    session = Session(store, store.open_game(Shuffler(1)))
    session.open(felt_first=True)
    session.window.close()
    session.window.bare_felt.painted.emit()
    QApplication.processEvents()
    assert not (session.window.is_started or session.window.isVisible())


def test_a_seed_gives_the_same_shoe_again(tmp_path):
    first, again, other = (
        launch(tmp_path / str(index), "--seed", seed)[1]["shoe"] for index, seed in enumerate("778")
    )
    assert first == again != other


def answer_to(capsys, *options):
    with pytest.raises(SystemExit) as stop:
        main(options)
    return stop.value.code, *capsys.readouterr()


def test_version_and_help(capsys):
    assert answer_to(capsys, "--version") == (0, f"Baccarat {__version__}\n", "")
    status, out, err = answer_to(capsys, "--help")
    assert (status, err) == (0, "")
    for option in ("--data-dir", "--table", "--seed", "--cards", "--self-test", "--version"):
        assert option in out


@pytest.mark.parametrize(
    ("option", "value"), [("--cards", "ZZ"), ("--table", "nowhere"), ("--seed", "lucky")]
)
def test_a_bad_option_is_named_in_one_line(capsys, tmp_path, option, value):
    status, out, err = answer_to(capsys, "--data-dir", str(tmp_path), option, value)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert value in err
    assert not list(tmp_path.iterdir())


def test_more_of_a_card_than_the_shoe_holds_is_refused(tmp_path):
    status, seen, err = launch(tmp_path, "--cards", "4S " * 9)
    assert (status, seen["tables"], err) == (2, 0, "baccarat: This shoe holds only 8 of 4S\n")


@pytest.mark.parametrize(
    ("answer", "balance"), [("Use the newest backup instead", 1095_00), ("Continue with this game", 1000_00)]
)
def test_a_game_that_has_slipped_back_asks_once(tmp_path, answer, balance):
    with closing(Store(tmp_path)) as store:
        game = store.open_game(Shuffler(1), first_cards=parse_cards(BANKER_WINS))
        without_its_log = (tmp_path / GAME_FILE).read_bytes()
        play(game, banker=100)
    (tmp_path / GAME_FILE).write_bytes(without_its_log)
    store, text, _ = open_and_answer(tmp_path, answer)
    store.close()
    assert "its latest hands are missing" in text
    with closing(Store(tmp_path)) as store:
        assert store.open_game(Shuffler()).seats[1].balance == balance


def test_a_backup_that_was_copied_in_by_hand_stays_unless_the_person_says_otherwise(saved):
    (earlier,) = backups.list_backups(saved)
    with closing(Store(saved.parent)) as store:
        play(store.open_game(Shuffler(1)), player=50)
    shutil.copyfile(earlier, saved)
    QTimer.singleShot(0, lambda: message_box().defaultButton().click())
    with closing(open_store(saved.parent)) as store:
        assert len(store.open_game(Shuffler()).results) == 1
    kept = backups.list_backups(saved)[0]
    assert (backups.kind_of(kept), contents_of(kept).hands_dealt) == ("replaced", 2)


LOGGED_OFF = """
import os, sys
from PySide6.QtCore import QMetaObject, QTimer
from PySide6.QtWidgets import QApplication
from baccarat_gui.__main__ import main
from baccarat_gui.ui.shell.window import MainWindow

start = MainWindow.start

def log_off():
    # As Qt does on Windows, where the process is then ended without a return from exec().
    QMetaObject.invokeMethod(QApplication.instance(), "aboutToQuit")
    os._exit(7)

def play_then_log_off(window):
    start(window).presenter.attempt(lambda flow: flow.skip_hands(5))
    window.run("tournaments")
    QTimer.singleShot(0, log_off)
    return window

MainWindow.start = play_then_log_off
main(sys.argv[1:])
"""


def test_after_a_windows_log_off_the_file_alone_is_whole_and_is_backed_up(tmp_path):
    command = [sys.executable, "-c", LOGGED_OFF, "--data-dir", tmp_path / "game"]
    assert subprocess.run(command, cwd=ROOT, timeout=120).returncode == 7
    assert contents_of(backups.list_backups(tmp_path / "game" / GAME_FILE)[0]).hands_dealt == 5
    shutil.copy(tmp_path / "game" / GAME_FILE, tmp_path)
    assert len(cli_json("history", "--data-dir", tmp_path)["rounds"]) == 5
    with closing(Store(tmp_path)) as store:
        assert json.loads(document_texts(store, "page")["lobby"]) == {"place": "tournaments"}


def test_trouble_with_a_backup_or_a_synced_folder_shows_in_the_window(sit, qtbot, tmp_path):
    (tmp_path / "Dropbox").mkdir()
    (tmp_path / "Dropbox" / "backups").touch()
    banner = sit(folder="Dropbox").window.banner
    qtbot.waitUntil(lambda: len(banner.warnings) == 2, timeout=30_000)
    assert all(words in "".join(banner.warnings) for words in ("can damage", "No backup could be made"))


TERMINATED = """
import os, signal, sys, threading
from baccarat_gui.__main__ import main
from baccarat_gui.ui.shell.window import MainWindow

start = MainWindow.start

def play_then_rest(window):
    start(window).presenter.attempt(lambda flow: flow.skip_hands(5))
    threading.Timer(1, os.kill, (os.getpid(), signal.SIGTERM)).start()
    return window

MainWindow.start = play_then_rest
main(sys.argv[1:])
"""


@pytest.mark.skipif(os.name != "posix", reason="Windows has no SIGTERM to catch")
def test_after_sigterm_the_file_alone_is_whole(tmp_path):
    command = [sys.executable, "-c", TERMINATED, "--data-dir", tmp_path / "game"]
    assert subprocess.run(command, cwd=ROOT, timeout=120).returncode == -signal.SIGTERM
    shutil.copy(tmp_path / "game" / GAME_FILE, tmp_path)
    assert len(cli_json("history", "--data-dir", tmp_path)["rounds"]) == 5
