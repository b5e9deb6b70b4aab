import pytest
from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtWidgets import QApplication

from baccarat_gui.asset_folder import ASSETS
from baccarat_gui.core import parse_cards
from baccarat_gui.game.shuffler import Shuffler
from baccarat_gui.i18n import tr
from baccarat_gui.ui import language
from baccarat_gui.ui.language import ENGLISH, SIMPLIFIED, TRADITIONAL, best_language, use_language
from baccarat_gui.ui.shell.session import Session
from baccarat_gui.ui.table.intents import PressSpot
from baccarat_gui.ui.widgets.controls import select_in_drop_down
from tests.ui.driving import Driver, press


@pytest.fixture(autouse=True)
def back_to_english():
    yield
    use_language(ENGLISH)


@pytest.fixture
def session(store):
    opened = Session(store, store.open_game(Shuffler(1), None, parse_cards("KS 2D 7H QC 6H")))
    opened.open()
    opened.window.preferences.change(speed="instant", muted=True)
    yield opened
    opened.window.close()
    opened.window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def choose_language(session, code):
    dialog = Driver(session.window).open("settings")
    select_in_drop_down(dialog.preferences.language, code)
    press(dialog, tr("OK"))
    QApplication.processEvents()


@pytest.mark.parametrize(
    ("wanted", "spoken"),
    [
        *(([name], SIMPLIFIED) for name in ("zh", "zh_CN", "zh-SG", "zh-Hans-HK")),
        *(([name], TRADITIONAL) for name in ("zh_HK", "zh_MO", "zh-TW", "zh-Hant", "zh-Hant-CN", "yue-HK")),
        (["pt-MO", "zh-MO"], TRADITIONAL),
        (["en-HK", "zh-HK"], ENGLISH),
        (["fr-FR"], ENGLISH),
        (["C"], ENGLISH),
        ([], ENGLISH),
    ],
)
def test_the_systems_language_picks_a_script(wanted, spoken):
    assert best_language(wanted) == spoken


def test_an_unknown_preference_means_the_systems_language():
    assert language.language_for("tlh") == language.language_for(language.SYSTEM_LANGUAGE)


def test_qts_own_words_follow():
    use_language(SIMPLIFIED)
    assert QCoreApplication.translate("QPlatformTheme", "Cancel") == "取消"
    use_language(ENGLISH)
    assert QCoreApplication.translate("QPlatformTheme", "Cancel") == "Cancel"


def test_a_missing_translation_is_reported_and_leaves_english(monkeypatch, tmp_path):
    monkeypatch.setattr(language, "ASSETS", tmp_path)
    assert not use_language(SIMPLIFIED)
    assert tr("Banker") == "Banker"


@pytest.mark.parametrize("bytes_kept", [0, 10, 1000])
def test_a_damaged_translation_is_reported_and_leaves_english(monkeypatch, tmp_path, bytes_kept):
    name = "translations/baccarat_zh_CN.mo"
    (tmp_path / "translations").mkdir()
    (tmp_path / name).write_bytes((ASSETS / name).read_bytes()[:bytes_kept])
    assert use_language(TRADITIONAL)
    monkeypatch.setattr(language, "ASSETS", tmp_path)
    assert not use_language(SIMPLIFIED)
    assert tr("Banker") == "Banker"


@pytest.mark.parametrize(("code", "banker"), [(ENGLISH, "Banker"), (SIMPLIFIED, "庄"), (TRADITIONAL, "莊")])
def test_each_language_loads(code, banker):
    assert use_language(code)
    assert tr("Banker") == banker


def test_switching_keeps_the_game_and_the_chips_that_are_down(session, store):
    game = session.window.presenter.game
    session.window.table.send(PressSpot("banker"))
    stakes = dict(game.stakes(1))
    assert stakes
    for code, title in (
        (SIMPLIFIED, "百家乐 Baccarat"),
        (TRADITIONAL, "百家樂 Baccarat"),
        (ENGLISH, "Baccarat"),
    ):
        choose_language(session, code)
        assert session.window.isVisible()
        assert session.window.windowTitle() == title
        assert store.preferences.language == code
        assert session.window.presenter.game is game
        assert game.stakes(1) == stakes


def test_switching_mid_round_pays_once(session):
    session.window.preferences.change(speed="relaxed")
    driver = Driver(session.window)
    for name in ("chip-10000", "banker", "deal"):
        driver.control(name).click()
    assert driver.game.pending_round
    choose_language(session, TRADITIONAL)
    session.window.presenter.finish()
    assert session.window.presenter.game.seats[1].balance == 1095_00
    assert len(session.window.presenter.game.results) == 1


def test_switching_during_a_squeeze_leaves_the_cards_to_be_turned(session):
    session.window.preferences.change(squeeze=True)
    for name in ("chip-10000", "banker", "deal"):
        Driver(session.window).control(name).click()
    choose_language(session, TRADITIONAL)
    presenter = session.window.presenter
    assert (presenter.playback.waits_for_squeeze, presenter.game.results) == (True, ())
    assert presenter.game.seats[1].balance == 1000_00
    presenter.finish()
    assert presenter.game.seats[1].balance == 1095_00


def test_other_settings_keep_the_window(session):
    window = session.window
    choose_language(session, language.SYSTEM_LANGUAGE)
    assert session.window is window


def test_a_change_of_language_that_cannot_be_saved_says_so_in_the_new_window(session, store):
    store.database.rows("PRAGMA query_only = 1")
    choose_language(session, SIMPLIFIED)
    assert session.window.windowTitle() == "百家乐 Baccarat"
    assert session.window.banner.isVisible() and "read-only" in session.window.banner.warnings[0]
