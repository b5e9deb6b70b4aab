"""What goes into a bundle, and what is left out."""

import posixpath
import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path, PurePosixPath

from installers.libraries import BUNDLED_LIBRARY
from installers.product import ROOT

from baccarat_gui.fonts import FONT_PACKAGES, LIST_OF_FILES, non_italic_fonts, package_folder

# PyInstaller's form: the name in the bundle, the source (for a link, its target), and the kind.
Entry = tuple[str, str, str]

_PACKAGE = ROOT / "baccarat_gui"
_QT_MODULES = {"QtCore", "QtGui", "QtWidgets", "QtSvg"}
# Loaded by plugins. D-Bus carries the screen-reader bridge, input methods and file dialogs.
_QT_SUPPORT = {"QtDBus", "QtXcbQpa", "QtWaylandClient", "QtWlShellIntegration"}
_QT_PLUGIN = re.compile(
    r"platforms/(lib)?q(xcb|wayland|windows|cocoa|offscreen)\."
    r"|imageformats/(lib)?qsvg\."
    r"|iconengines/"
    r"|platforminputcontexts/lib(compose|ibus)"
    r"|platformthemes/libqxdgdesktopportal"
    r"|printsupport/libcups"
    r"|wayland-decoration-client/"
    r"|wayland-shell-integration/libxdg-shell"
)
_QT_TRANSLATIONS = {"qtbase_zh_CN.qm", "qtbase_zh_TW.qm"}
# Windows 10 has its own C runtime and ICU, and the game draws without OpenGL.
_WINDOWS_HAS = re.compile(r"api-ms-win-|ucrtbase|icu|bcryptprimitives|opengl32sw", re.IGNORECASE)


@cache
def qt_modules() -> frozenset[str]:
    sources = "".join(file.read_text(encoding="utf-8") for file in _PACKAGE.rglob("*.py"))
    return frozenset(_QT_MODULES.union(re.findall(r"PySide6(?:\.| import )(Qt\w+)", sources)))


def hidden_imports() -> list[str]:
    own = (".".join(file.relative_to(ROOT).with_suffix("").parts) for file in _PACKAGE.rglob("*.py"))
    return [
        *sorted(name.removesuffix(".__init__") for name in own),
        *(f"PySide6.{module}" for module in sorted(qt_modules())),
        *FONT_PACKAGES,
        *("numpy", "miniaudio", "_cffi_backend", "python_calamine", "tomllib"),
    ]


def excluded_imports() -> list[str]:
    return [
        *(f"PySide6.{name}" for name in ("QtNetwork", "QtTest", "QtUiTools") if name not in qt_modules()),
        # The game never goes online, so it ships no OpenSSL; hashlib has its own SHA-2.
        *("ssl", "_ssl", "_hashlib"),
        *("tkinter", "curses", "readline", "setuptools", "cffi", "pycparser"),
    ]


def data_files() -> list[Entry]:
    files = {
        f"baccarat_gui/{file.relative_to(ROOT).as_posix()}": file
        for file in sorted((ROOT / "assets").rglob("*"))
        if file.is_file() and file.suffix not in (".py", ".pyc", ".po")
    }
    for package in FONT_PACKAGES:
        folder = package_folder(package)
        for file in (folder / LIST_OF_FILES, *non_italic_fonts(package)):
            files[f"{package}/{file.relative_to(folder).as_posix()}"] = file
    return [(str(Path(name)), str(file), "DATA") for name, file in files.items()]


def trimmed(entries: Iterable[Entry], platform: str) -> list[Entry]:
    return [entry for entry in entries if _wanted(entry, platform)]


def _wanted(entry: Entry, platform: str) -> bool:
    path = PurePosixPath(_slashed(entry[0]))
    if path.parts[0] == "PySide6":
        if "plugins" in path.parts:
            return bool(_QT_PLUGIN.match(f"{path.parent.name}/{path.name}"))
        if "translations" in path.parts:
            return path.name in _QT_TRANSLATIONS
    if library := re.search(r"(?:^|/)(?:lib)?Qt6?([A-Z]\w+)\.(?:so|dll|framework)", str(path)):
        return f"Qt{library[1]}" in qt_modules() | _QT_SUPPORT
    if platform == "win32":
        return not (path.suffix.lower() == ".dll" and _WINDOWS_HAS.match(path.name))
    if platform == "linux" and entry[2] == "BINARY" and len(path.parts) == 1:
        return bool(BUNDLED_LIBRARY.match(path.name))
    return True


def without_broken_links(datas: list[Entry], binaries: list[Entry]) -> list[Entry]:
    """Drop the links to what was trimmed. A framework's links lead through other links and to folders."""
    links = {name: target for name, target, kind in datas if kind == "SYMLINK"}
    files = [PurePosixPath(name) for name, _, kind in datas + binaries if kind != "SYMLINK"]
    present = {str(place) for file in files for place in (file, *file.parents)}

    def followed(name: str) -> str:
        place = ""
        for part in name.split("/"):
            place = posixpath.normpath(posixpath.join(place, part))
            if place in links:
                place = followed(posixpath.join(posixpath.dirname(place), links[place]))
        return place

    return [entry for entry in datas if entry[2] != "SYMLINK" or followed(entry[0]) in present]


def _slashed(name: str) -> str:
    return name.replace("\\", "/")
