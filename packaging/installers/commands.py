"""Running other programs, and failing in one clear line."""

import shlex
import shutil
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path

Word = str | Path


class BuildError(Exception):
    pass


def run(*command: Word, env: Mapping[str, str] | None = None, quiet: bool = False) -> str:
    """Return what the command prints, showing it as it comes unless `quiet`."""
    words = [str(word) for word in command]
    lines = []
    try:
        # Pipes, because Python under Wine cannot start on an inherited file or terminal.
        with subprocess.Popen(
            words,
            env=env,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        ) as process:
            for line in process.stdout or ():
                lines.append(line)
                if not quiet:
                    sys.stderr.write(line)
    except OSError as error:
        raise BuildError(f"cannot run {words[0]}: {error.strerror}") from None
    if process.returncode:
        said = "\n" + "".join(lines[-20:]) if quiet else ""
        raise BuildError(f"this failed with status {process.returncode}: {shlex.join(words)}{said}")
    return "".join(lines)


def need_debian_packages(programs: Mapping[str, str], *, qt: bool = False) -> None:
    """Install the package of each name that is not on the PATH, and with `qt` the libraries that Qt loads."""
    from run import install_system_parts, missing_system_parts

    missing = {name: package for name, package in missing_system_parts().items() if qt or ".so" not in name}
    missing |= {name: package for name, package in programs.items() if not shutil.which(name)}
    if missing:
        install_system_parts(missing)


def emptied(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder


def check_size(file: Path, most_megabytes: int) -> None:
    size = file.stat().st_size
    if size > most_megabytes * 1_000_000:
        raise BuildError(f"{file.name} is {size / 1e6:.1f} MB, over its limit of {most_megabytes} MB")
