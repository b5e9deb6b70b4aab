#!/usr/bin/env python3
"""Play from a clone: `python3 run.py [options]`. Test: `python3 run.py test [pytest options]`.

On Windows, type `py` for `python3`. Both set up all that they need, and need only Python 3.11 to 3.15.
"""

from __future__ import annotations

import ctypes
import hashlib
import os
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent
# The Pythons that every pin has wheels for.
OLDEST_PYTHON, NEWEST_PYTHON = (3, 11), (3, 15)
PYTHONS = f"Python 3.{OLDEST_PYTHON[1]} to 3.{NEWEST_PYTHON[1]}"
# Unless an administrator lifts the limit, Windows takes no longer path.
WINDOWS_LONGEST_PATH = 259
# What the deepest file adds to its folder's path. The environment's is one of Qt's.
ENVIRONMENT_DEPTH, CHECKOUT_DEPTH = 180, 90
ON_EVERY_CORE = ("--numprocesses=logical", "--maxprocesses=8", "--dist=worksteal")


def fits_windows(folder: Path, depth: int) -> bool:
    return len(str(folder)) + depth <= WINDOWS_LONGEST_PATH


def environment_folder(root: Path, system: str) -> Path:
    beside = root / ".venv"
    if system != "win32" or fits_windows(beside, ENVIRONMENT_DEPTH):
        return beside
    local = Path(os.environ.get("LOCALAPPDATA") or Path.home())
    return local / f"Baccarat-venv-{hashlib.sha256(os.fsencode(root)).hexdigest()[:8]}"


VENV = environment_folder(ROOT, sys.platform)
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
    if find_spec("ensurepip") is None and not environment_is_ours():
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


def environment_is_ours() -> bool:
    """Whether the environment works, and has the same Python beneath it as this script."""

    def describe(python: str | Path, first: str) -> bytes:
        report = "import os, sys; print(ascii((os.path.realpath(sys.base_prefix), sys.version)))"
        return subprocess.check_output([python, "-I", "-c", f"{first}; {report}"], stderr=subprocess.DEVNULL)

    try:
        return describe(PYTHON, "import pip.__main__") == describe(sys.executable, "pass")
    except (OSError, subprocess.CalledProcessError):
        return False


def fingerprint(requirements: Path) -> str:
    made_by = [os.path.realpath(sys.base_prefix), sys.version, str(ROOT)]
    files = [file.read_bytes() for file in (requirements, VENV / "pyvenv.cfg") if file.exists()]
    return hashlib.sha256(b"\0".join([*map(os.fsencode, made_by), *files])).hexdigest()


def prepare_environment(requirements: Path) -> None:
    stamp = VENV / f"{requirements.stem}.stamp"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == fingerprint(requirements):
        return
    print(f"Setting up {VENV}. This takes a minute, once.", file=sys.stderr)
    if not environment_is_ours():
        # sys.executable may be in the very folder that is cleared.
        call(getattr(sys, "_base_executable", sys.executable), "-m", "venv", "--clear", VENV)
    pip_install("--requirement", requirements)
    pip_install("--no-deps", "--editable", ROOT)
    stamp.write_text(fingerprint(requirements))


def pip_install(*what: str | Path) -> None:
    """Wheels only: compiling takes long, and needs tools that few people have."""
    log = VENV / "pip.log"
    log.write_bytes(b"")
    options = ("--only-binary=:all:", "--disable-pip-version-check", "--no-input", f"--log={log}")
    pip = subprocess.run([PYTHON, "-m", "pip", "install", *options, *what], capture_output=True)
    if pip.returncode:
        with log.open("ab") as opened:
            opened.write(pip.stderr)
        sys.exit(f"run.py: {why_pip_failed(log.read_text('utf-8', 'replace'))} Details: {log}")
    log.unlink()


def why_pip_failed(log: str) -> str:
    """pip ends on the same words for a missing wheel and a dead network. Only its log tells them apart."""
    unreachable = "the packages could not be downloaded. Check the network and any proxy, then try again."
    unmet = re.search(r"No matching distribution found for ([\w.-]+)(?:==([\w.]+))?", log)
    if unmet:
        name, version = re.sub(r"[-_.]+", "[-_.]", unmet[1]), unmet[2]
        # A 404 is an answer, and is usual where there is a second index.
        if re.search(rf"Could not fetch URL \S*/{name}/: (?!404)|Retrying .*/{name}/", log, re.IGNORECASE):
            return unreachable
        skipped = rf"(Skipping link|Link requires a different Python).*/{name}-{re.escape(version or '')}[-.]"
        if re.search(skipped, log, re.IGNORECASE):
            return (
                f"{unmet[1]} {version} has no wheel for {this_python()}. "
                f"Try another 64-bit {PYTHONS}, or an installer: see docs/installers.md."
            )
        return f"the package index did not offer {unmet[1]}. Check the network and pip's settings."
    errors = re.findall(r"^(?:ERROR|error|[\w.]+Error): (.+)", log, re.MULTILINE)
    last = errors[-1].strip().rstrip(".") if errors else "it gave no reason"
    if re.search(r"Connection|HTTP error|timed out|incomplete.?(download|read)", last, re.IGNORECASE):
        return unreachable
    return f"pip failed: {last}."


def this_python() -> str:
    kind = "free-threaded " if sysconfig.get_config_var("Py_GIL_DISABLED") else ""
    bits = 64 if sys.maxsize > 2**32 else 32
    name = f"{platform.python_implementation()} {platform.python_version()}"
    return f"{kind}{bits}-bit {name} on {platform.platform()}"


def obstacle(version: tuple[int, int], system: str) -> str | None:
    """What rules this run out, known before anything is changed or fetched."""
    if not OLDEST_PYTHON <= version <= NEWEST_PYTHON:
        start = f"{'py -' if system == 'win32' else 'python'}3.{NEWEST_PYTHON[1]} run.py"
        return f"Baccarat needs {PYTHONS}, and this is {version[0]}.{version[1]}. Try: {start}"
    if system == "win32" and not (
        fits_windows(ROOT, CHECKOUT_DEPTH) and fits_windows(VENV, ENVIRONMENT_DEPTH)
    ):
        return r"this folder's path is too long for Windows. Move it somewhere short, such as C:\Baccarat."
    return None


def main(arguments: list[str]) -> int:
    reason = obstacle(sys.version_info[:2], sys.platform)
    if reason:
        sys.exit(f"run.py: {reason}")
    testing = arguments[:1] == ["test"]
    missing = missing_system_parts()
    if missing:
        install_system_parts(missing)
    prepare_environment(ROOT / "packaging" / ("requirements-dev.txt" if testing else "requirements.txt"))
    if testing:
        return subprocess.call([PYTHON, "-m", "pytest", *ON_EVERY_CORE, *arguments[1:]], cwd=ROOT)
    command = [str(PYTHON), "-m", "baccarat_gui", *arguments]
    if os.name == "posix":
        # Become the game, so that a signal sent to this process reaches it.
        os.execv(PYTHON, command)
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
