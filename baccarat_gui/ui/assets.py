"""Finding the files that ship with the game."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
# Inside the package once installed; beside it in a checkout.
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"
