import re
import sys
from pathlib import Path

import numpy
import pytest
from installers import notices
from installers.commands import BuildError
from PySide6 import QtCore
from PySide6.QtWidgets import QListWidget, QPlainTextEdit, QWidget
from pytestqt.qtbot import QtBot

from baccarat_gui import licences
from baccarat_gui.ui.shell.about import AboutDialog


def test_from_source_the_game_comes_first_then_what_it_needs() -> None:
    own, *others = licences.notices()
    found = {notice.name: notice for notice in others}
    assert own.name == "Baccarat" and "Permission is hereby granted" in own.text
    assert "SIL OPEN FONT LICENSE" in found["Cinzel"].text
    assert "LGPL" in found["Qt / PySide6"].licence
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in found["Qt / PySide6"].text
    assert [notice.name for notice in others if len(notice.text) < 500] == []
    assert "cffi" in found and "pytest" not in found


def test_only_the_owners_of_shipped_files_are_listed() -> None:
    gathered = notices.gather([("numpy", numpy.__file__, "PYMODULE")], [])
    assert {notice.name for notice in gathered} - {"NSIS"} == {"Baccarat", "NumPy", "Python"}


def test_a_file_of_unknown_origin_fails_the_build(tmp_path: Path) -> None:
    with pytest.raises(BuildError, match="no licence is known"):
        notices.gather([], [("libstray.so", str(tmp_path / "libstray.so"), "BINARY")])


def test_the_code_built_into_qt_has_its_notices_and_their_terms() -> None:
    gathered = notices.gather([], [("QtCore", QtCore.__file__, "EXTENSION")])
    text = next(notice.text for notice in gathered if notice.name == "Qt / PySide6")
    assert "--- MD4C ---" in text and "Martin Mitáš" in text
    parts = dict(re.findall(r"^(\S.*) \[(.+)\]\n    \S", text, re.MULTILINE))
    assert {"TinyCBOR", "XSVG", "Wayland Protocol", "Cocoa Platform Plugin"} <= set(parts)
    # The GPL that is shipped is a later version than 2.
    sections = {"Apache-2.0": "Apache-2.0", "FTL": "FreeType", "GPL-2.0-or-later": "GPL-3.0"}
    given = set(re.findall(r"^Terms of (.+):$", text, re.MULTILINE))
    given |= {licence for licence, title in sections.items() if f"--- {title} ---" in text}
    for part, licence in parts.items():
        assert any(set(choice.split(" AND ")) <= given for choice in licence.split(" OR ")), part


def test_a_bundles_about_box_shows_the_lgpl(
    qtbot: QtBot, monkeypatch: pytest.MonkeyPatch, tmp_path: Path
) -> None:
    notices.write(notices.gather([], [("QtCore", QtCore.__file__, "EXTENSION")]), tmp_path)
    monkeypatch.setattr(sys, "_MEIPASS", str(tmp_path), raising=False)
    parent = QWidget()
    qtbot.addWidget(parent)
    about = AboutDialog(parent)
    parts, text = about.findChild(QListWidget), about.findChild(QPlainTextEdit)
    assert parts is not None and text is not None
    assert text.toPlainText().startswith("MIT License")
    parts.setCurrentItem(parts.findItems("Qt / PySide6", QtCore.Qt.MatchFlag.MatchExactly)[0])
    for title in ("GNU LESSER GENERAL PUBLIC LICENSE", "GNU GENERAL PUBLIC LICENSE"):
        assert title in text.toPlainText()
        assert title in (tmp_path / "LICENCES.txt").read_text(encoding="utf-8")
