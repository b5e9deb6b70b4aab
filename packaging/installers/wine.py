"""A Windows Python on Linux. `python -m installers.wine PREFIX` makes a clean prefix to test in."""

import os
import re
import shutil
import sys
from pathlib import Path

from installers import micromamba
from installers.commands import BuildError, emptied, need_debian_packages, run
from installers.environment import LOCKS, SHIPPED_PYTHON, keep_current, make_venv, pip_install, wheels_for
from installers.freeze import freeze
from installers.product import BUILD, PACKAGING

_HOME = BUILD / "windows" / "wine"
_PYTHON, _SHIMS, _PREFIX = _HOME / "python", _HOME / "shims", _HOME / "prefix"
_PINS = PACKAGING / "requirements-windows.txt"
_ICU = "78.3"
_LINKER = "x86_64-w64-mingw32-ld"


def freeze_under_wine(work: Path) -> Path:
    tools = {"wine": "wine", "makensis": "nsis", _LINKER: "binutils-mingw-w64-x86-64"}
    need_debian_packages(tools)
    keep_current(_HOME, [*LOCKS, _PINS, Path(__file__)], _set_up)
    env = _environment(_PREFIX) | {"WINEPATH": windows_path(_PYTHON / "Library/bin")}
    return freeze(["wine", _PYTHON / "python.exe"], work, env, windows_path)


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def make_prefix(prefix: Path) -> None:
    """An empty Windows 10, with the parts of it that Wine 8 lacks. None of these is shipped."""
    env = _environment(prefix)
    try:
        run("wine", "wineboot", "--init", env=env, quiet=True)
    except BuildError:
        # Wine 8's first start now and then fails to load its own kernel32.dll.
        run("wineserver", "--wait", env=env, quiet=True)
        run("wine", "wineboot", "--init", "--update", env=env, quiet=True)
    run("wine", "winecfg", "-v", "win10", env=env, quiet=True)
    run("wineserver", "--wait", env=env, quiet=True)
    for shim in _SHIMS.glob("*.dll"):
        target = prefix / "drive_c/windows/system32" / shim.name
        # It may be a link to Wine's own copy.
        target.unlink(missing_ok=True)
        shutil.copyfile(shim, target)


def _environment(prefix: Path) -> dict[str, str]:
    headless = {name: value for name, value in os.environ.items() if not name.endswith("DISPLAY")}
    return headless | {
        "LC_ALL": "C.UTF-8",
        "WINEPREFIX": str(prefix),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree,mshtml=;winemenubuilder.exe=;winedbg.exe=;ucrtbase=n,b",
    }


def _set_up() -> None:
    mamba = micromamba.find(BUILD / "tools")
    micromamba.create_for_windows(mamba, _PYTHON, f"--file={_PINS}")
    # lib/ holds only pip and its kin, and would hide Lib/ from Wine.
    shutil.rmtree(_PYTHON / "lib")
    run(
        *(make_venv(_HOME / "pip"), *pip_install()),
        *wheels_for("win_amd64", _PYTHON / "Lib/site-packages"),
        f"--python-version=3.{SHIPPED_PYTHON[1]}",
        quiet=True,
    )
    micromamba.create_for_windows(mamba, _HOME / "icu", "--no-deps", f"icu={_ICU}")
    _make_shims()
    make_prefix(_PREFIX)


def _make_shims() -> None:
    major = _ICU.partition(".")[0]
    emptied(_SHIMS)
    shutil.copy(_PYTHON / "ucrtbase.dll", _SHIMS)
    for name in ("icuuc", "icudt"):
        shutil.copy(_HOME / f"icu/Library/bin/{name}{major}.dll", _SHIMS)
    core = _PYTHON / "Lib/site-packages/PySide6/Qt6Core.dll"
    imports = run("x86_64-w64-mingw32-objdump", "--private-headers", core, quiet=True)
    names = sorted(set(re.findall(r"\bucnv_\w+", imports, re.IGNORECASE)))
    _forwarder("icuuc", {name: f"icuuc{major}.{name}_{major}" for name in names})
    # Rust's random numbers, for python-calamine. The other name is RtlGenRandom's.
    _forwarder("bcryptprimitives", {"ProcessPrng": "advapi32.SystemFunction036"})


def _forwarder(name: str, functions: dict[str, str]) -> None:
    """A DLL with no code, whose functions are all another's."""
    exports, empty = _SHIMS / f"{name}.def", _SHIMS / "empty.o"
    lines = (f"{function} = {target}\n" for function, target in functions.items())
    exports.write_text(f"LIBRARY {name}.dll\nEXPORTS\n{''.join(lines)}")
    run("x86_64-w64-mingw32-as", "-o", empty, os.devnull)
    run(_LINKER, "--shared", "-e", "0", "-o", _SHIMS / f"{name}.dll", empty, exports)


if __name__ == "__main__":
    make_prefix(Path(sys.argv[1]).resolve())
