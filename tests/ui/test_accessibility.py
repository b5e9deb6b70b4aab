"""Names for a screen reader, and WCAG AA contrast."""

import re
from itertools import product
from string import Template

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QColor, QImage, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QTabBar, QWidget

from baccarat_gui.asset_folder import ASSETS
from baccarat_gui.core import PRESETS
from baccarat_gui.ui.table.felt import cloth, layout, lettering
from baccarat_gui.ui.theme import colours
from tests.support import BANKER_WINS

NORMAL_TEXT, LARGE_TEXT = 4.5, 3
# Large is 24 pixels, or 18.7 in bold, in the smallest window that the table is designed for.
SMALLEST_SCALE = layout.READABLE_SCALE
GROUNDS = (colours.NIGHT, colours.PANEL, colours.FIELD)


def is_named(widget):
    if isinstance(widget, QTabBar):
        return all(widget.tabText(index) for index in range(widget.count()))
    if isinstance(widget, QComboBox):
        # Without a name of its own, it gives its current choice as one.
        return bool(widget.accessibleName())
    return bool(QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name).strip())


def focusable(window):
    """A control that hands its focus on, as a spin box's editor does, is not one."""
    return [
        each
        for each in window.findChildren(QWidget)
        if each.focusPolicy() & Qt.FocusPolicy.TabFocus
        and each.isVisible()
        and not each.focusProxy()
        and each.window() is window
    ]


def path_to(widget):
    return f"{path_to(widget.parent())} > {type(widget).__name__}" if widget.parent() else "window"


def test_every_control_in_every_window_has_a_name_and_is_reached_by_tab(sit):
    driver = sit(rules=PRESETS["bonus"])
    driver.keys("B Space")
    nameless, unreached, visited = set(), set(), set()
    for window in driver.every_surface():
        controls = focusable(window)
        visited.add(type(driver.page if window is driver.window and driver.page else window).__name__)
        nameless |= {path_to(each) for each in controls if not is_named(each)}
        driver.activate(window)
        reached = set()
        for _ in range(2 * len(controls)):
            QTest.keyClick(window.windowHandle(), Qt.Key_Tab)
            reached.add(QApplication.focusWidget())
        # The arrow keys move within a group of options.
        wanted = (each for each in controls if each.isEnabled() and not getattr(each, "group", int)())
        unreached |= {path_to(each) for each in wanted if each not in reached}
    assert not nameless, "\n".join(sorted(nameless))
    assert not unreached, "\n".join(sorted(unreached))
    assert visited >= {
        "MainWindow",
        "SettingsDialog",
        "PlayPage",
        "LearnPage",
        "HistoryPage",
        "LabPage",
        "QDialog",
    }


def luminance(shade):
    linear = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in QColor(shade).getRgbF()[:3]
    )
    return sum(weight * part for weight, part in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


def contrast(one, other):
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def too_faint(pairs):
    return {pair: round(contrast(*pair), 2) for pair in pairs if contrast(*pair) < NORMAL_TEXT}


def test_contrast_is_measured_as_wcag_does():
    assert contrast("black", "white") == pytest.approx(21)
    assert too_faint([("#767676", "white"), ("#777777", "white")]) == {("#777777", "white"): 4.48}


def test_the_palette_can_be_read():
    light = [colours.IVORY, colours.GOLD, colours.BRIGHT_GOLD, colours.MUTED, colours.GAIN, colours.LOSS]
    assert not too_faint(
        [
            *product([*light, *colours.SIDE_TEXT.values(), *colours.SEAT_COLOURS], GROUNDS),
            *product(
                [colours.INK], [colours.GOLD, colours.BRIGHT_GOLD, colours.PAPER, *colours.SEAT_COLOURS]
            ),
            *product(["white"], colours.SIDE_FILL.values()),
        ]
    )


def style_rules():
    """The properties of each selector."""
    sheet = Template((ASSETS / "style.qss").read_text(encoding="utf-8")).safe_substitute(vars(colours))
    rules = {}
    for selectors, body in re.findall(r"([^{}]+)\{([^}]*)\}", re.sub(r"(?s)/\*.*?\*/", "", sheet)):
        for selector in selectors.split(","):
            rules.setdefault(selector.strip(), {}).update(re.findall(r"([\w-]+):\s*([^;]+);", body))
    return rules


def test_the_style_sheet_can_be_read():
    rules, pairs = style_rules(), set()
    # WCAG exempts what is disabled, and these parts carry no text.
    exempt = re.compile(r":disabled|::indicator|::separator|QSlider|QProgressBar|QScrollBar")
    for selector in (each for each in rules if not exempt.search(each)):
        style = {}
        for general in sorted(rules, key=len):
            if selector.startswith(general):
                style |= rules[general]
        grounds = re.findall(r"#\w{6}", style.get("background", "")) or GROUNDS
        pairs |= set(product([style.get("color", colours.IVORY)], grounds))
        if "selection-color" in style:
            pairs.add((style["selection-color"], style["selection-background-color"]))
    assert {(colours.MUTED, colours.PANEL), (colours.INK, colours.GOLD), ("white", "#15834a")} <= pairs
    assert not too_faint(pairs)


def over(shade, ground):
    share = shade.alphaF()
    parts = zip(shade.getRgbF()[:3], ground.getRgbF()[:3], strict=True)
    return QColor.fromRgbF(*(share * top + (1 - share) * under for top, under in parts))


@pytest.mark.parametrize("table", ["classic", "bonus"])
@pytest.mark.parametrize("colour", colours.FELTS)
def test_the_print_can_be_read_on_each_felt(monkeypatch, colour, table):
    """The real felt is drawn without its letters, and each is compared with the cloth where it would be."""
    letters = []

    def note(painter, text, x, y, face, shade, **_):
        letters.append((text, painter.transform().map(x, y), face, QColor(shade)))

    monkeypatch.setattr(lettering, "draw_text", note)
    image = QImage(1600, 900, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        art = cloth.felt(layout.layout_for(1600, 900), PRESETS[table], colour, "crimson")
        art.draw(painter, *art.args)
    assert "BANKER" in "".join(text for text, *_ in letters)
    faint = []
    for text, (x, y), face, shade in letters:
        patch = image.copy(int(x) - 2, int(y) - 2, 5, 5)
        ground = patch.scaled(1, 1, mode=Qt.TransformationMode.SmoothTransformation).pixelColor(0, 0)
        large = face.pixelSize() * SMALLEST_SCALE >= (18.7 if face.bold() else 24)
        if (ratio := contrast(over(shade, ground), ground)) < (LARGE_TEXT if large else NORMAL_TEXT):
            faint.append((text, round(ratio, 2)))
    assert not faint


def test_a_call_is_not_read_out_again_with_its_result(sit, monkeypatch):
    table, heard = sit(BANKER_WINS, speed="normal"), []
    monkeypatch.setattr("baccarat_gui.ui.table.parts.calls.announce", lambda _, text: heard.append(text))
    table.keys("B Space")
    table.run_until(lambda: not table.presenter.playback.is_running)
    assert heard[-1] == "Your result: +$23.75. Balance: $1,023.75."
    assert sum("You win $23.75" in each for each in heard) == 1


def test_an_amount_that_a_screen_reader_sets_counts_as_typed(sit):
    table = sit()
    table.keys("7")
    QApplication.focusWidget().setText("40")  # as AT-SPI's editable text does
    table.keys("B")
    assert table.game.stakes(1) == {"banker": 40_00}
