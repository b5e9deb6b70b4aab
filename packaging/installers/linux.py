"""The .deb and the portable .tar.gz."""

import os
import platform
import shutil
import sys
import tarfile
from ctypes.util import find_library
from pathlib import Path

from installers import deb, libraries
from installers.commands import BuildError, check_size, need_debian_packages
from installers.environment import native_python
from installers.freeze import freeze
from installers.product import BUILD, COMMAND, DIST, LICENCES_FILE, PROGRAMS, RUNTIME_FOLDER, VERSION

_MOST_MEGABYTES = 55


def build() -> list[Path]:
    if sys.platform != "linux" or not shutil.which("dpkg-deb"):
        raise BuildError("the Linux installers are built on Debian, Ubuntu or a relative")
    need_debian_packages({"objdump": "binutils", "patchelf": "patchelf"} | _missing_libpython(), qt=True)
    os.umask(0o022)
    work = BUILD / "linux"
    bundle = freeze([native_python(work)], work) / COMMAND
    libraries.tidy_python(bundle / RUNTIME_FOLDER)
    (bundle / LICENCES_FILE).symlink_to(Path(RUNTIME_FOLDER, LICENCES_FILE))
    _set_modes(bundle)
    package = deb.build(bundle, work)
    check_size(package, _MOST_MEGABYTES)
    return [package, _portable(bundle)]


def _missing_libpython() -> dict[str, str]:
    """PyInstaller needs Python as a shared library, which Debian packages apart."""
    name = f"python3.{sys.version_info.minor}"
    missing = sys.base_prefix == "/usr" and not find_library(name)
    return {f"lib{name}.so": f"lib{name}"} if missing else {}


def _set_modes(bundle: Path) -> None:
    for file in bundle.rglob("*"):
        if not file.is_symlink():
            is_program = file.parent == bundle and file.name in PROGRAMS
            file.chmod(0o755 if is_program or file.is_dir() else 0o644)


def _portable(bundle: Path) -> Path:
    def unowned(member: tarfile.TarInfo) -> tarfile.TarInfo:
        member.uid, member.gid, member.uname, member.gname = 0, 0, "", ""
        return member

    archive = DIST / f"{COMMAND}-{VERSION}-linux-{platform.machine()}.tar.gz"
    with tarfile.open(archive, "w:gz", compresslevel=6) as tar:
        tar.add(bundle, f"{COMMAND}-{VERSION}", filter=unowned)
    return archive
