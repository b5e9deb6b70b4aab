"""`ASSETS` is the folder of files that ship with the game, such as pictures, voice clips and translations."""

from pathlib import Path


def _find_assets_folder() -> Path:
    """Return the folder, which is inside the package once it is installed, and beside it in a checkout."""
    package_folder = Path(__file__).resolve().parent
    installed_folder = package_folder / "assets"
    if installed_folder.is_dir():
        return installed_folder
    return package_folder.parent / "assets"


ASSETS = _find_assets_folder()
