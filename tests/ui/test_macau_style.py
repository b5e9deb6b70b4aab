from dataclasses import replace

import pytest
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QApplication

from baccarat_gui.core import PRESETS
from baccarat_gui.core.bets import Bet, line
from baccarat_gui.core.hands import Result
from baccarat_gui.core.outcome import Side
from baccarat_gui.core.roads import BEAD, results_of
from baccarat_gui.game.preferences import Preferences
from baccarat_gui.ui.language import ENGLISH, SIMPLIFIED, TRADITIONAL, use_language
from baccarat_gui.ui.roads.view import RoadsView
from baccarat_gui.ui.table.felt import lettering, printed_names
from baccarat_gui.ui.table.felt.printed_names import printed_bet_name, printed_hand_name, printed_title
from baccarat_gui.ui.theme.colours import BRIGHT_GOLD, FELTS, GOLD, IVORY
from tests.support import BANKER_SIX, BANKER_WINS, dealt

MACAU = PRESETS["macau"]
LUCKY = Result.of(dealt(BANKER_SIX))
ORDINARY = Result.of(dealt(BANKER_WINS))


@pytest.fixture(autouse=True)
def with_a_chinese_font_and_then_back_to_english(monkeypatch):
    monkeypatch.setattr(printed_names, "can_draw_chinese", lambda: True)
    yield
    use_language(ENGLISH)


@pytest.mark.parametrize(
    ("language", "title", "banker", "lucky_six"),
    [
        (ENGLISH, "Macau 澳門", "莊 BANKER", ("Lucky 6", "幸運六")),
        (TRADITIONAL, "澳門 Macau", "莊 BANKER", ("幸運六", "Lucky 6")),
        (SIMPLIFIED, "澳门 Macau", "庄 BANKER", ("幸运六", "Lucky 6")),
    ],
)
def test_names_are_printed_in_chinese_and_english(language, title, banker, lucky_six):
    use_language(language)
    assert printed_title(MACAU).text == title
    assert printed_bet_name("banker", MACAU).heading == banker
    assert printed_bet_name("banker_six", MACAU) == lucky_six


def test_a_persons_own_names_are_printed_alone():
    own_bet = Bet("eight", "Small", Side.TIE, (line(3, winner_total=8),))
    rules = replace(MACAU, name="Tie", own_bets=(own_bet,), labels=(("banker", "Big"),))
    assert printed_title(rules).text == "Tie"
    assert printed_bet_name("eight", rules).text == "Small"
    assert printed_bet_name("banker", rules).text == "Big"
    assert printed_hand_name(Side.BANKER, rules).heading == "莊 BANKER"


@pytest.mark.parametrize(("table", "chinese"), [("macau", {"莊 BANKER", "閒對"}), ("classic", set())])
def test_only_a_felt_in_macaus_style_has_chinese_on_it(sit, monkeypatch, table, chinese):
    written = set()
    monkeypatch.setattr(lettering, "write_along_arc", lambda _, arcs, text, **style: written.add(text))
    sit(rules=PRESETS[table]).window.grab()
    assert "Player Pair" in written
    assert chinese <= written
    assert all(text.isascii() for text in written) == (not chinese)


def test_without_a_chinese_font_the_felt_is_in_english_alone(monkeypatch):
    monkeypatch.setattr(printed_names, "can_draw_chinese", lambda: False)
    assert (printed_title(MACAU).text, printed_bet_name("banker_six", MACAU).text) == ("Macau", "Lucky 6")


def luminance(colour):
    """As the Web Content Accessibility Guidelines define it."""
    channels = QColor(colour).getRgbF()[:3]
    red, green, blue = (
        each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in channels
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(ink, cloth):
    return (luminance(ink) + 0.05) / (luminance(cloth) + 0.05)


@pytest.mark.parametrize("cloth", FELTS)
def test_lettering_is_as_clear_on_every_cloth_as_on_the_green(cloth):
    assert contrast(IVORY, FELTS[cloth].lit) >= 4.5
    for ink in (GOLD, BRIGHT_GOLD):
        assert contrast(ink, FELTS[cloth].lit) >= contrast(ink, FELTS["green"].lit)


def roads_of(results, rules):
    view = RoadsView(Preferences())
    view.show_results(results, rules=rules)
    return view


def counts(view):
    return {line.name: line.count_text for line in view.content.tally}


@pytest.mark.parametrize(
    ("results", "count"),
    [
        ([], "0"),
        ([ORDINARY], "0"),
        ([LUCKY, ORDINARY, LUCKY], "2"),
        (results_of("PT"), "0"),
        (results_of("BP"), "–"),
        ([ORDINARY, *results_of("B")], "–"),
        ([LUCKY, *results_of("B")], "1+"),
    ],
)
def test_the_count_of_lucky_sixes_claims_only_what_is_known(results, count):
    assert counts(roads_of(results, MACAU))["Lucky 6"] == count


def test_a_lucky_six_is_marked_and_read_out_only_in_macaus_style():
    def shown_at(rules):
        view = roads_of([LUCKY, ORDINARY], rules)
        plate = view.scrollers[BEAD]
        letters = [mark.art.args[2] for mark in plate.marks]
        return letters, view.content.detail(plate.board, plate.marks[0]), plate.accessibleDescription()

    letters, detail, description = shown_at(MACAU)
    assert letters == ["6", "B"]
    assert detail == "Lucky 6. Small Lucky 6 pays 22 to 1."
    assert "Lucky 6: 1" in description
    letters, detail, description = shown_at(replace(MACAU, macau_style=False))
    assert letters == ["B", "B"]
    assert "Lucky" not in detail + description


def test_the_board_counts_a_lucky_six_only_once_it_is_revealed(sit):
    table = sit(BANKER_SIX, rules=MACAU, speed="normal")
    roads = table.table.roads

    def is_revealed():
        revealed = len(table.view.revealed_results)
        assert counts(roads)["Lucky 6"] == str(revealed)
        return revealed

    table.keys("F")
    assert not is_revealed()
    table.run_until(is_revealed)
    QApplication.processEvents()
    banners = [sprite.art for sprite in roads.shown_sprites if sprite.art.draw.__name__ == "tally_banner"]
    assert [banner.args[2].count_text for banner in banners] == ["1"]
