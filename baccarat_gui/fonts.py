"""The typefaces, which come as Python packages."""

import json
from importlib.util import find_spec
from pathlib import Path

FONT_PACKAGES = ("fontpkg_cinzel", "fontpkg_inter")
LIST_OF_FILES = "metadata.json"


def package_folder(package: str) -> Path:
    spec = find_spec(package)
    assert spec is not None and spec.origin is not None
    return Path(spec.origin).parent


def upright_fonts(package: str) -> list[Path]:
    """A package's font files, without its italics. It lists them itself, because their names can change."""
    folder = package_folder(package)
    listed = json.loads((folder / LIST_OF_FILES).read_bytes())["files"]
    return [folder / file["path"] for file in listed if file["style"] == "normal"]
