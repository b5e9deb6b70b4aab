"""The licences of the game and of the packages that come with it, for the About box and the installers."""

import json
import re
import sys
import tomllib
from contextlib import suppress
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

from baccarat_gui import __version__

BUNDLED_FILE = "licences.json"  # the notices that an installer's build writes
_DISTRIBUTION = "baccarat-gui"
_CHECKOUT = Path(__file__).resolve().parent.parent  # the repository, if the game is run from one
_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
_CODE_SUFFIXES = (".py", ".pyc", ".pyi")
_MAX_LICENCE_NAME_LENGTH = 60
_TEXTS = Path(__file__).resolve().parent / "licence_texts"
# The font packages install this package, but the game finds their files without it.
_NEVER_LOADED = "fontpkg"
_DISPLAY_NAMES = {
    "fontpkg-cinzel": "Cinzel",
    "fontpkg-inter": "Inter",
    "numpy": "NumPy",
    "pyinstaller": "PyInstaller",
}


class LicenceNotice(NamedTuple):
    """The licence of one piece of software."""

    name: str
    version: str
    licence: str  # its short name, such as "MIT"; empty if only the text says
    text: str


def notices() -> list[LicenceNotice]:
    """Return every notice, with the game's own first.

    An installer's build lists what it shipped. Otherwise the notices come from the installed packages.
    """
    bundle_folder = getattr(sys, "_MEIPASS", None)  # PyInstaller sets this
    if bundle_folder:
        rows = json.loads(Path(bundle_folder, BUNDLED_FILE).read_bytes())
        return [LicenceNotice(*row) for row in rows]
    others = set()  # Qt's two packages give the same notice.
    for package in _installed_dependencies():
        if is_qt(package):
            others.add(qt_notice(package.version))
        elif _standard_name(package.name) != _NEVER_LOADED:
            others.add(package_notice(package))
    return [own_notice(), *sorted(others, key=lambda notice: notice.name.casefold())]


def is_qt(package: metadata.Distribution) -> bool:
    """Return whether a package is one of the two that bring Qt."""
    return _standard_name(package.name) in ("pyside6-essentials", "shiboken6")


def qt_notice(version: str) -> LicenceNotice:
    """Return Qt's notice. Its wheels hold no copy of the licence that is used, so the game has its own."""
    series = ".".join(version.split(".")[:2])  # 6.11 for 6.11.1
    introduction = (_TEXTS / "Qt.txt").read_text(encoding="utf-8").strip()
    parts = [introduction.format(version=version, series=series)]
    for name in ("LGPL-3.0", "GPL-3.0"):
        parts.append(section(name, (_TEXTS / f"{name}.txt").read_text(encoding="utf-8")))
    return LicenceNotice("Qt / PySide6", version, "LGPL-3.0-only", "\n\n".join(parts))


def own_notice() -> LicenceNotice:
    """Return the notice of the game itself."""
    if _in_checkout():
        return LicenceNotice(
            "Baccarat", __version__, "MIT", (_CHECKOUT / "LICENSE").read_text(encoding="utf-8")
        )
    return package_notice(metadata.distribution(_DISTRIBUTION))._replace(name="Baccarat")


def package_notice(package: metadata.Distribution) -> LicenceNotice:
    """Make a notice from an installed package's metadata and licence files."""
    name = _DISPLAY_NAMES.get(_standard_name(package.name), package.name)
    return LicenceNotice(name, package.version, _licence_name(package), _licence_text(package))


def _licence_name(package: metadata.Distribution) -> str:
    for field in ("License-Expression", "License"):
        for stated in package.metadata.get_all(field, []):
            # Some packages put a paragraph, or the whole text, in the field meant for its name.
            if len(stated) <= _MAX_LICENCE_NAME_LENGTH:
                return str(stated)
    return ""


def _licence_text(package: metadata.Distribution) -> str:
    """Join a package's licence files, those nearest its top folder first. A repeated text is given once."""
    title_of_text: dict[str, str] = {}
    for file in sorted(package.files or (), key=lambda file: len(file.parts)):
        if _LICENCE_FILE.search(file.name) and file.suffix not in _CODE_SUFFIXES:
            with suppress(FileNotFoundError):
                text = Path(str(file.locate())).read_text(encoding="utf-8", errors="replace")
                _, _, title = str(file).rpartition("/licenses/")
                title_of_text.setdefault(text.strip(), title)
    if len(title_of_text) == 1:
        return next(iter(title_of_text))
    return "\n\n".join(section(title, text) for text, title in title_of_text.items())


def section(title: str, text: str) -> str:
    """Put a heading above one of the texts in a notice."""
    return f"--- {title} ---\n\n{text.strip()}"


def _standard_name(name: str) -> str:
    """Spell a package's name as PyPI does, so that PySide6_Essentials matches pyside6-essentials."""
    return re.sub(r"[-_.]+", "-", name).lower()


def _in_checkout() -> bool:
    return (_CHECKOUT / "packaging" / "build.py").is_file()


def _direct_requirements() -> list[str]:
    """Return the game's own requirements, such as "numpy>=2"."""
    if _in_checkout():
        project = tomllib.loads((_CHECKOUT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
        return list(project["dependencies"])
    return metadata.requires(_DISTRIBUTION) or []


def _installed_dependencies() -> list[metadata.Distribution]:
    """Return the installed packages that the game needs, directly or through another package."""
    requirements = _direct_requirements()
    packages: dict[str, metadata.Distribution] = {}
    while requirements:
        requirement = requirements.pop()
        # The name ends where the version or a condition starts.
        name = _standard_name(re.split(r"[^\w.-]", requirement)[0])
        is_optional = re.search(r"extra *==", requirement)
        if name in packages or is_optional:
            continue
        # A requirement for another system is not installed.
        with suppress(metadata.PackageNotFoundError):
            packages[name] = metadata.distribution(name)
            requirements += packages[name].requires or []
    return list(packages.values())
