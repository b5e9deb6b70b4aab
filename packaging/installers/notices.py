"""Tracing every shipped file to its owner's licence. This runs inside PyInstaller's Python."""

import json
import os
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from functools import cache
from importlib import metadata
from pathlib import Path

from installers.commands import BuildError
from installers.contents import Entry
from installers.product import LICENCES_FILE, PACKAGING

from baccarat_gui.licences import (
    BUNDLED_FILE,
    LicenceNotice,
    is_qt,
    own_notice,
    package_notice,
    qt_notice,
    section,
)

# Texts that no wheel carries, and that Windows and macOS have no copy of.
_TEXTS = PACKAGING / "licences"
_MICROSOFT = re.compile(r"(vcruntime|msvcp|concrt)140", re.IGNORECASE)


def gather(others: Iterable[Entry], binaries: Iterable[Entry]) -> list[LicenceNotice]:
    libraries = [Path(source) for _, source, kind in binaries if kind != "SYMLINK"]
    files = {_key(source) for _, source, _ in others if source} | set(map(_key, libraries))
    found = {_python_notice()}
    for package in metadata.distributions():
        owned = {_key(str(file.locate())) for file in package.files or ()}
        if owned & files:
            found.add(_wheel_notice(package))
            libraries = [library for library in libraries if _key(library) not in owned]
    found |= set(map(library_notice, libraries))
    if any(Path(file).name.startswith("libicu") for file in files):
        found.add(LicenceNotice("ICU", "", "Unicode-3.0", _read(_TEXTS / "ICU.txt")))
    if sys.platform == "win32":
        found.add(LicenceNotice("NSIS", "", "Zlib", _read(_TEXTS / "NSIS.txt")))
    for notice in found:
        if not notice.text:
            raise BuildError(f"{notice.name} is shipped, but has no licence text")
    # The many small system libraries go last.
    return [
        own_notice(),
        *sorted(found, key=lambda each: (each.name.startswith("lib"), each.name.casefold())),
    ]


def write(notices: list[LicenceNotice], folder: Path) -> list[Entry]:
    """One file for the About box, and one for people."""
    rule = "=" * 78
    pages = (f"{rule}\n{' '.join(filter(None, each[:3]))}\n{rule}\n\n{each.text}\n" for each in notices)
    (folder / BUNDLED_FILE).write_text(json.dumps(notices), encoding="utf-8")
    (folder / LICENCES_FILE).write_text("\n".join(pages), encoding="utf-8")
    return [(name, str(folder / name), "DATA") for name in (BUNDLED_FILE, LICENCES_FILE)]


def library_notice(library: Path) -> LicenceNotice:
    """For a library that came from no wheel."""
    if notice := _conda_notice(library) or _debian_notice(library):
        return notice
    # Python's licence for Windows has the terms of Microsoft's runtime.
    if library.resolve().is_relative_to(Path(sys.base_prefix).resolve()) or _MICROSOFT.match(library.name):
        return _python_notice()
    raise BuildError(f"no licence is known for {library}; build with a Python from python.org or Debian")


def _key(path: str | Path) -> str:
    return os.path.normcase(os.path.normpath(path))


def _read(file: Path) -> str:
    return file.read_text(encoding="utf-8", errors="replace").strip()


def _sections(files: Iterable[Path]) -> list[str]:
    return [section(file.stem, _read(file)) for file in files]


def _wheel_notice(package: metadata.Distribution) -> LicenceNotice:
    if is_qt(package):
        return _qt_notice(package.version)
    notice = package_notice(package)
    if crates := _rust_crates(package):
        parts = [notice.text, section("Rust libraries built in", crates)]
        parts += _sections(_TEXTS / name for name in ("Apache-2.0.txt", "qt/zlib.txt"))
        return notice._replace(text="\n\n".join(parts))
    return notice


def _rust_crates(package: metadata.Distribution) -> str:
    lines = []
    for file in package.files or ():
        if file.parent.name == "sboms" and file.suffix == ".json":
            for part in json.loads(file.read_text(encoding="utf-8")).get("components", ()):
                if part.get("purl", "").startswith("pkg:cargo/"):
                    terms = ", ".join(each.get("expression", "") for each in part.get("licenses", ()))
                    lines.append(
                        f"{part['name']} {part['version']}: {terms}. {part.get('author', '')}".strip()
                    )
    return "\n".join(lines)


def _qt_notice(version: str) -> LicenceNotice:
    """With the licences of the code that is built into Qt."""
    notice = qt_notice(version)
    built_in = _sections([*sorted((_TEXTS / "qt").iterdir()), _TEXTS / "Apache-2.0.txt"])
    return notice._replace(text="\n\n".join([notice.text, *built_in]))


@cache
def _python_notice() -> LicenceNotice:
    prefix, library = Path(sys.base_prefix), Path(sysconfig.get_path("stdlib"))
    places = (prefix / "LICENSE.txt", prefix / "LICENSE_PYTHON.txt", library / "LICENSE.txt")
    file = next((place for place in places if place.is_file()), None)
    if file is None:
        raise BuildError(f"the Python in {prefix} has no licence file")
    text = "\n\n".join([_read(file), *_sections(sorted((_TEXTS / "python").iterdir()))])
    return LicenceNotice("Python", platform.python_version(), "PSF-2.0", text)


def _conda_notice(library: Path) -> LicenceNotice | None:
    prefix = Path(sys.base_prefix)
    for record in prefix.glob("conda-meta/*.json"):
        package = json.loads(record.read_bytes())
        if _key(library) in {_key(prefix / name) for name in package["files"]}:
            if package["name"] in ("python", "libpython"):
                return _python_notice()
            files = sorted(Path(package["extracted_package_dir"], "info/licenses").rglob("*"))
            texts = [_read(f) for f in files if f.is_file() and f.suffix.lower() not in (".rtf", ".docx")]
            if package["license"] == "blessing":
                texts = ["SQLite is in the public domain."]
            return LicenceNotice(package["name"], package["version"], package["license"], "\n\n".join(texts))
    return None


def _debian_notice(library: Path) -> LicenceNotice | None:
    if not shutil.which("dpkg-query"):
        return None
    # dpkg knows a file under /lib or under /usr/lib, though one is a link to the other.
    real = str(library.resolve())
    search = ["dpkg-query", "--search", real, real.removeprefix("/usr")]
    owner = subprocess.run(search, capture_output=True, text=True).stdout.partition(": ")[0]
    if not owner:
        return None
    name = owner.partition(":")[0]
    if name.startswith("libpython"):
        return _python_notice()
    version = subprocess.check_output(["dpkg-query", "--show", "--showformat=${Version}", owner], text=True)
    return LicenceNotice(name, version, "", _read(Path("/usr/share/doc", name, "copyright")))
