"""Finding the files of the game's typefaces, which are installed as Python packages."""

import json
from importlib.util import find_spec
from pathlib import Path

FONT_PACKAGES = ("fontpkg_cinzel", "fontpkg_inter")
LIST_OF_FILES = "metadata.json"


def package_folder(package: str) -> Path:
    """Return the folder of an installed package, without importing it."""
    spec = find_spec(package)
    assert spec is not None and spec.origin is not None
    return Path(spec.origin).parent


def non_italic_fonts(package: str) -> list[Path]:
    """Return a package's font files, without its italics.

    The names come from the package's own list, because they can change between its versions.
    """
    folder = package_folder(package)
    files = json.loads((folder / LIST_OF_FILES).read_bytes())["files"]
    return [folder / file["path"] for file in files if file["style"] == "normal"]
