import json
from pathlib import Path

import pytest
from installers import contents
from installers.product import COMMAND

from baccarat_gui import fonts
from baccarat_gui.ui.shell.application import APP_ID


@pytest.mark.parametrize(
    ("platform", "name", "kept"),
    [
        ("linux", "PySide6/Qt/plugins/platforms/libqwayland.so", True),
        ("linux", "PySide6/Qt/plugins/platforms/libqvnc.so", False),
        ("linux", "PySide6/Qt/plugins/platforminputcontexts/libibusplatforminputcontextplugin.so", True),
        ("linux", "PySide6/Qt/lib/libQt6DBus.so.6", True),
        ("linux", "PySide6/Qt/lib/libQt6Quick.so.6", False),
        ("linux", "PySide6/Qt/lib/libicudata.so.73", True),
        ("linux", "PySide6/Qt/translations/qtbase_zh_TW.qm", True),
        ("linux", "PySide6/Qt/translations/qtbase_de.qm", False),
        ("linux", "libxcb-cursor.so.0", True),
        ("linux", "libstdc++.so.6", False),
        ("win32", "PySide6\\plugins\\imageformats\\qsvg.dll", True),
        ("win32", "PySide6\\Qt6Widgets.dll", True),
        ("win32", "PySide6\\Qt6OpenGLWidgets.dll", False),
        ("win32", "PySide6\\opengl32sw.dll", False),
        ("win32", "api-ms-win-crt-math-l1-1-0.dll", False),
        ("win32", "icuuc.dll", False),
        ("win32", "VCRUNTIME140.dll", True),
        ("darwin", "PySide6/Qt/plugins/platforms/libqcocoa.dylib", True),
        ("darwin", "PySide6/Qt/lib/QtDBus.framework/Versions/A/QtDBus", True),
        ("darwin", "PySide6/Qt/lib/QtQml.framework/Versions/A/Resources/Info.plist", False),
    ],
)
def test_trimming(platform: str, name: str, kept: bool) -> None:
    assert bool(contents.trimmed([(name, "source", "BINARY")], platform)) == kept


def test_links_into_a_framework_stay_and_links_to_nothing_go() -> None:
    binaries = [("lib/QtCore.framework/Versions/A/QtCore", "source", "BINARY")]
    good = [
        ("QtCore", "lib/QtCore.framework/Versions/A/QtCore", "SYMLINK"),
        ("lib/QtCore.framework/QtCore", "Versions/Current/QtCore", "SYMLINK"),
        ("lib/QtCore.framework/Versions/Current", "A", "SYMLINK"),
    ]
    broken = [("QtQml", "lib/QtQml.framework/Versions/A/QtQml", "SYMLINK")]
    assert contents.without_broken_links(good + broken, binaries) == good


def test_lazily_imported_modules_are_named() -> None:
    assert {"baccarat_gui.ui.shell.about", "baccarat_gui.cli", "PySide6.QtSvg"} <= {
        *contents.hidden_imports()
    }


def test_the_art_and_the_themes_fonts_are_shipped_but_not_their_sources() -> None:
    names = {name.replace("\\", "/") for name, _, _ in contents.data_files()}
    assert {"baccarat_gui/assets/courts/KS.svg", "baccarat_gui/assets/style.qss"} <= names
    for package in fonts.FONT_PACKAGES:
        (font,) = fonts.non_italic_fonts(package)
        assert {f"{package}/metadata.json", f"{package}/files/{font.name}"} <= names
    assert not [name for name in names if name.endswith((".py", ".pyc", ".po"))]


@pytest.mark.parametrize("language", ["zh_CN", "zh_TW"])
def test_the_compiled_translations_are_shipped(language: str) -> None:
    names = {name.replace("\\", "/") for name, _, _ in contents.data_files()}
    assert f"baccarat_gui/assets/translations/baccarat_{language}.mo" in names


def test_the_desktop_entry_has_the_name_that_the_window_reports() -> None:
    assert COMMAND == APP_ID


def test_a_font_is_found_whatever_its_package_calls_the_file(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    (package := tmp_path / "fontpkg_later").mkdir()
    (package / "__init__.py").touch()
    files = [{"path": "files/Slanted.ttf", "style": "italic"}, {"path": "new/Renamed.otf", "style": "normal"}]
    (package / "metadata.json").write_text(json.dumps({"files": files}))
    monkeypatch.syspath_prepend(tmp_path)
    assert fonts.non_italic_fonts("fontpkg_later") == [package / "new" / "Renamed.otf"]
