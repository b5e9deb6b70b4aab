"""The licences of the game and of all that comes with it."""

import json
import re
import sys
import tomllib
from contextlib import suppress
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

from baccarat_gui import __version__

BUNDLED_FILE = "licences.json"
_DISTRIBUTION = "baccarat-gui"
_CHECKOUT = Path(__file__).resolve().parent.parent
_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
_LONGEST_NAME = 60
_TEXTS = Path(__file__).resolve().parent / "licence_texts"
# The font packages install it, but the game finds their files without it.
_NEVER_LOADED = "fontpkg"
_KNOWN_AS = {
    "fontpkg-cinzel": "Cinzel",
    "fontpkg-inter": "Inter",
    "numpy": "NumPy",
    "pyinstaller": "PyInstaller",
}


class Notice(NamedTuple):
    name: str
    version: str
    licence: str  # its short name; empty if only the text says
    text: str


def notices() -> list[Notice]:
    """The game's own first. An installer's build lists what it shipped; otherwise the packages are asked."""
    if bundle := getattr(sys, "_MEIPASS", None):
        return [Notice(*each) for each in json.loads(Path(bundle, BUNDLED_FILE).read_bytes())]
    others = {
        qt_notice(package.version) if is_qt(package) else package_notice(package)
        for package in _dependencies()
        if _normal(package.name) != _NEVER_LOADED
    }
    return [own_notice(), *sorted(others, key=lambda notice: notice.name.casefold())]


def is_qt(package: metadata.Distribution) -> bool:
    return _normal(package.name) in ("pyside6-essentials", "shiboken6")


def qt_notice(version: str) -> Notice:
    """Qt's wheels hold no copy of the licence that they are used under, so the game has its own."""
    series = ".".join(version.split(".")[:2])
    parts = [(_TEXTS / "Qt.txt").read_text(encoding="utf-8").strip().format(version=version, series=series)]
    for name in ("LGPL-3.0", "GPL-3.0"):
        parts.append(section(name, (_TEXTS / f"{name}.txt").read_text(encoding="utf-8")))
    return Notice("Qt / PySide6", version, "LGPL-3.0-only", "\n\n".join(parts))


def own_notice() -> Notice:
    if _in_checkout():
        return Notice("Baccarat", __version__, "MIT", (_CHECKOUT / "LICENSE").read_text(encoding="utf-8"))
    return package_notice(metadata.distribution(_DISTRIBUTION))._replace(name="Baccarat")


def package_notice(package: metadata.Distribution) -> Notice:
    texts: dict[str, str] = {}
    for file in sorted(package.files or (), key=lambda file: len(file.parts)):
        if _LICENCE_FILE.search(file.name) and file.suffix not in (".py", ".pyc", ".pyi"):
            with suppress(FileNotFoundError):
                text = Path(str(file.locate())).read_text(encoding="utf-8", errors="replace")
                texts.setdefault(text.strip(), str(file).rpartition("/licenses/")[2])
    parts = [text if len(texts) == 1 else section(name, text) for text, name in texts.items()]
    stated = [*package.metadata.get_all("License-Expression", []), *package.metadata.get_all("License", [])]
    # Some packages put a paragraph, or the whole text, in the field meant for its name.
    licence = next((each for each in stated if len(each) <= _LONGEST_NAME), "")
    name = _KNOWN_AS.get(_normal(package.name), package.name)
    return Notice(name, package.version, licence, "\n\n".join(parts))


def section(title: str, text: str) -> str:
    return f"--- {title} ---\n\n{text.strip()}"


def _normal(name: str) -> str:
    return re.sub(r"[-_.]+", "-", name).lower()


def _in_checkout() -> bool:
    return (_CHECKOUT / "packaging" / "build.py").is_file()


def _dependencies() -> list[metadata.Distribution]:
    if _in_checkout():
        project = tomllib.loads((_CHECKOUT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
        wanted: list[str] = project["dependencies"]
    else:
        wanted = metadata.requires(_DISTRIBUTION) or []
    found: dict[str, metadata.Distribution] = {}
    while wanted:
        requirement = wanted.pop()
        name = _normal(re.split(r"[^\w.-]", requirement)[0])
        if name not in found and not re.search(r"extra *==", requirement):
            # A requirement for another system is not installed.
            with suppress(metadata.PackageNotFoundError):
                found[name] = metadata.distribution(name)
                wanted += found[name].requires or []
    return list(found.values())
