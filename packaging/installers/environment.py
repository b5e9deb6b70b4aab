"""The Python that runs PyInstaller, holding the pinned packages and nothing else."""

import hashlib
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from installers.commands import Word, emptied, run
from installers.product import PACKAGING

LOCKS = (PACKAGING / "requirements.txt", PACKAGING / "requirements-build.txt")
PIP_INSTALL: tuple[Word, ...] = (
    *("-m", "pip", "install", "--no-deps", "--no-compile", "--disable-pip-version-check"),
    *(f"--requirement={lock}" for lock in LOCKS),
)


def keep_current(folder: Path, sources: Sequence[Path], make: Callable[[], object]) -> None:
    """Fill `folder` afresh unless it was finished from these same files, by this Python, in this place."""
    identity = [os.fsencode(folder), sys.version.encode(), *(source.read_bytes() for source in sources)]
    stamp, wanted = folder / "stamp", hashlib.sha256(b"\0".join(identity)).hexdigest()
    if not stamp.is_file() or stamp.read_text() != wanted:
        print(f"Setting up {folder}", file=sys.stderr)
        emptied(folder)
        make()
        stamp.write_text(wanted)


def make_venv(folder: Path) -> Path:
    run(sys.executable, "-m", "venv", folder)
    return _python_of(folder)


def wheels_for(platform: str, site_packages: Path) -> list[str]:
    """pip's options to install for a system other than this one."""
    return [f"--platform={platform}", "--only-binary=:all:", f"--target={site_packages}"]


def native_python(work: Path, oldest_platform: str | None = None) -> Path:
    folder = work / "venv"
    site_packages = folder / f"lib/python3.{sys.version_info.minor}/site-packages"
    options = [*wheels_for(oldest_platform, site_packages), "--upgrade"] if oldest_platform else []
    keep_current(folder, LOCKS, lambda: run(make_venv(folder), *PIP_INSTALL, *options, quiet=True))
    return _python_of(folder)


def _python_of(venv: Path) -> Path:
    return venv / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
