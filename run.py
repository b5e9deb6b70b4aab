#!/usr/bin/env python3
"""Play from a clone: `python3 run.py [options]`. Test: `python3 run.py test [pytest options]`.

Both set up all that they need, and need only Python 3.11 or newer.
"""

from __future__ import annotations

import ctypes
import hashlib
import os
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
# What Qt's wheels expect Linux to have, and the Debian package that holds each.
QT_LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libX11-xcb.so.1": "libx11-xcb1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libwayland-client.so.0": "libwayland-client0",
    "libwayland-cursor.so.0": "libwayland-cursor0",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-shm.so.0": "libxcb-shm0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libxkbcommon.so.0": "libxkbcommon0",
}


def call(*command: str | Path) -> None:
    # Set-up talks on standard error, so that the game's own output stays clean.
    if subprocess.call(command, stdout=sys.stderr) != 0:
        sys.exit(f"run.py: this failed: {' '.join(map(str, command))}")


def can_load(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def missing_system_parts() -> dict[str, str]:
    """What is missing, and its Debian package."""
    if sys.platform != "linux":
        return {}
    missing = {library: package for library, package in QT_LIBRARIES.items() if not can_load(library)}
    if not PYTHON.exists() and find_spec("ensurepip") is None:
        missing["Python's venv module"] = f"python3.{sys.version_info.minor}-venv"
    return missing


def install_system_parts(missing: dict[str, str]) -> None:
    if not shutil.which("apt-get"):
        sys.exit(
            f"run.py: install these with your system's package manager, then try again: {', '.join(missing)}"
        )
    install = ["apt-get", "install", "--yes", "--no-install-recommends", *missing.values()]
    sudo = [] if os.geteuid() == 0 else ["sudo"]
    if sudo:
        print(f"The game needs some system packages:\n    sudo {' '.join(install)}", file=sys.stderr)
        if not (sys.stdin.isatty() and shutil.which("sudo") and agrees("Install them now? [y/N] ")):
            sys.exit("run.py: install them, then try again.")
    # One broken source fails the update, and need not stop the install.
    subprocess.call([*sudo, "apt-get", "update"], stdout=sys.stderr)
    call(*sudo, "env", "DEBIAN_FRONTEND=noninteractive", *install)


def agrees(question: str) -> bool:
    try:
        return input(question).strip().lower() in ("y", "yes")
    except EOFError:
        return False


def prepare_environment(requirements: Path) -> None:
    stamp = VENV / f"{requirements.stem}.stamp"
    wanted = hashlib.sha256(requirements.read_bytes() + os.fsencode(ROOT)).hexdigest()
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print("Setting up. This takes a minute, once.", file=sys.stderr)
    if (
        not PYTHON.exists()
        or subprocess.run([PYTHON, "-m", "pip", "--version"], capture_output=True).returncode
    ):
        call(sys.executable, "-m", "venv", "--clear", VENV)
    install = (PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
    call(*install, "--requirement", requirements)
    call(*install, "--no-deps", "--editable", ROOT)
    stamp.write_text(wanted)


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - an older Python can start this file
        sys.exit("run.py: Baccarat needs Python 3.11 or newer.")
    testing = arguments[:1] == ["test"]
    missing = missing_system_parts()
    if missing:
        install_system_parts(missing)
    prepare_environment(ROOT / "packaging" / ("requirements-dev.txt" if testing else "requirements.txt"))
    if testing:
        return subprocess.call([PYTHON, "-m", "pytest", *arguments[1:]], cwd=ROOT)
    command = [str(PYTHON), "-m", "baccarat_gui", *arguments]
    if os.name == "posix":
        # Become the game, so that a signal sent to this process reaches it.
        os.execv(PYTHON, command)
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
