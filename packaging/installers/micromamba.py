"""micromamba, which fetches a Python for Windows onto Linux. Run as a module, this prints its path."""

import hashlib
import shutil
import urllib.request
from pathlib import Path

from installers.commands import BuildError, Word, run
from installers.product import BUILD

_RELEASE = "https://github.com/mamba-org/micromamba-releases/releases/download/2.9.0-0/micromamba-linux-64"
_SHA256 = "366cd9cd8be14df1ab8ed50352a82111082a36686b2d389fdb79a92c3fafb3e3"


def find(folder: Path = BUILD / "tools") -> Path:
    """The system's if there is one; otherwise its makers' release, kept in `folder`."""
    if installed := shutil.which("micromamba"):
        return Path(installed)
    program = folder / "micromamba"
    if not program.exists():
        advice = "install micromamba, then try again"
        try:
            with urllib.request.urlopen(_RELEASE, timeout=60) as response:
                data = response.read()
        except OSError as error:
            raise BuildError(f"cannot fetch {_RELEASE} ({error}); {advice}") from None
        if hashlib.sha256(data).hexdigest() != _SHA256:
            raise BuildError(f"{_RELEASE} does not have the expected checksum; {advice}")
        folder.mkdir(parents=True, exist_ok=True)
        program.write_bytes(data)
        program.chmod(0o755)
    return program


def create_for_windows(program: Path, prefix: Path, *packages: Word) -> None:
    run(
        *(program, "create", "--yes", "--quiet", "--platform=win-64"),
        *("--override-channels", "--channel=conda-forge", f"--prefix={prefix}"),
        # The packages' licences are read from this cache, so it lives as long as the environment.
        f"--root-prefix={prefix.parent / 'mamba'}",
        *packages,
        quiet=True,
    )


if __name__ == "__main__":
    print(find())
