import re
from collections import Counter

import pytest
from PySide6.QtGui import QAction, QShortcut

from baccarat_gui.ui import commands
from baccarat_gui.ui.commands import COMMANDS, CommandGroup
from tests.support import ROOT
from tests.ui.driving import open_windows


def test_no_two_commands_share_a_key_in_one_place():
    keys = Counter(
        (
            key,
            each.group
            if each.group
            in (CommandGroup.SCORECARD, CommandGroup.TOURNAMENT, CommandGroup.DEALING, CommandGroup.HISTORY)
            else None,
        )
        for each in COMMANDS.values()
        for key in each.keys + each.mac_keys
    )
    assert [key for key, count in keys.items() if count > 1] == []


def test_no_key_is_named_outside_the_registry():
    named = re.compile(r'QKeySequence\("|"[^"\n]*\b(Ctrl\+\w|Shift\+\w|F1\d?\b|[Pp]ress Space)')
    found = [
        path.name for path in (ROOT / "baccarat_gui").rglob("*.py") if named.search(path.read_text("utf-8"))
    ]
    assert found == ["commands.py"]


def test_changing_a_key_in_the_registry_changes_it_everywhere(sit, monkeypatch):
    monkeypatch.setitem(COMMANDS, "odds", COMMANDS["odds"]._replace(keys=("Ctrl+Y",)))
    table = sit()
    table.keys("O Ctrl+Y")
    assert list(table.table.panels) == ["odds"]
    written = "⌘Y" if commands.ON_A_MAC else "Ctrl+Y"
    assert f"Odds ({written})" in table.control("odds").toolTip()
    table.keys("F10")
    (menu,) = (each for each in open_windows() if each is not table.window)
    (entry,) = (each for each in menu.actions() if each.text() == "Odds")
    assert (entry.shortcut().toString(), entry.isShortcutVisibleInContextMenu()) == ("Ctrl+Y", True)
    menu.close()
    window = table.open("help")
    window.show_topic("Keys")
    assert f"{written}\nOdds" in window.page.toPlainText()


def test_a_mac_gets_a_menu_bar_and_its_standard_keys(sit, monkeypatch):
    monkeypatch.setattr(commands, "ON_A_MAC", True)
    table = sit()
    entries = {
        entry.text(): entry for menu in table.window.menu_bar.actions() for entry in menu.menu().actions()
    }
    assert len(entries) == sum(each.in_menu for each in COMMANDS.values())
    assert {
        text: entry.menuRole() for text, entry in entries.items() if entry.menuRole() != QAction.NoRole
    } == {
        "About Baccarat": QAction.AboutRole,
        "Settings…": QAction.PreferencesRole,
        "Quit": QAction.QuitRole,
    }
    keys = [entries[text].shortcut().toString() for text in ("Help", "Full screen", "Close", "Minimise")]
    assert keys == ["Ctrl+?", "Meta+Ctrl+F", "Ctrl+W", "Ctrl+M"]
    window = table.open("help")
    table.activate(window)
    table.window.run("close")
    assert (window.isVisible(), table.window.isVisible()) == (False, True)


@pytest.mark.parametrize("on_a_mac", [False, True])
def test_no_key_of_the_scorecard_is_also_one_of_the_windows(sit, monkeypatch, on_a_mac):
    """Qt would then run neither."""
    monkeypatch.setattr(commands, "ON_A_MAC", on_a_mac)
    table = sit()
    keys = [key for each in table.open("scorecard").scorecard.findChildren(QShortcut) for key in each.keys()]  # noqa: SIM118
    keys += [key for action in table.window.commands.values() for key in action.shortcuts()]
    assert [key for key, count in Counter(key.toString() for key in keys).items() if count > 1] == []


def test_a_mac_can_insert_and_delete_a_hand_with_the_keys_that_it_has(sit, monkeypatch):
    monkeypatch.setattr(commands, "ON_A_MAC", True)
    table = sit()
    card = table.open("scorecard").scorecard
    table.keys("B P")
    for key, expected in (("Shift+I", "BBP"), ("Ctrl+Backspace", "BP")):
        card.hands.select(1)
        table.keys(key)
        assert "".join(entry.winner.letter for entry in card.card.hands) == expected
