"""Turning the source into a folder that runs without Python."""

import os
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from installers.commands import Word, emptied, run
from installers.product import DIST, PACKAGING, ROOT


def freeze(
    python: Sequence[Word],
    work: Path,
    env: Mapping[str, str] = os.environ,
    spell: Callable[[Path], str] = str,
) -> Path:
    """Return the folder that PyInstaller filled. `spell` writes a path as that Python needs it."""
    frozen = emptied(work / "frozen")
    DIST.mkdir(exist_ok=True)
    # The builder's own packages must not leak in; a fixed seed keeps the order of modules.
    env = {name: value for name, value in env.items() if not name.startswith("PYTHON")}
    env |= {"PYTHONHASHSEED": "0", "PYTHONNOUSERSITE": "1", "PYTHONUTF8": "1"}
    draw = (PACKAGING / "installers/icons.py", ROOT / "assets/icon.svg", emptied(work / "icons"))
    run(*python, "-P", *map(spell, draw), env=env)
    run(
        *python,
        *("-P", "-m", "PyInstaller", "--noconfirm", "--log-level=WARN"),
        f"--distpath={spell(frozen)}",
        f"--workpath={spell(emptied(work / 'pyinstaller'))}",
        spell(PACKAGING / "baccarat.spec"),
        env=env,
    )
    return frozen
