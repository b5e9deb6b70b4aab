"""What both commands share: one-line errors and the table option."""

import argparse
import os
import re
import unicodedata
from pathlib import Path
from typing import NoReturn

from baccarat_gui import __version__
from baccarat_gui.core.hands import Result
from baccarat_gui.core.roads import results_of
from baccarat_gui.core.rules import PRESETS, Rules


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {' '.join(message.split())}\n")

    def add_version(self) -> None:
        self.add_argument("--version", action="version", version=f"Baccarat {__version__}")

    def add_data_dir(self) -> None:
        self.add_argument("--data-dir", metavar="DIR", help="keep the game in DIR, not the usual folder")

    def add_table(self, default: str | None = None) -> None:
        self.add_argument(
            "--table", metavar="T", default=default, help=f"a table file, or a preset: {', '.join(PRESETS)}"
        )


def chosen_table(name: str) -> Rules:
    if name.lower() in PRESETS:
        return PRESETS[name.lower()]
    path = Path(name).expanduser()
    if not name or not os.path.exists(path):  # noqa: PTH110 - Path.exists raises on an overlong name
        raise ValueError(f"{name[:200]!r} is neither a file nor a preset ({', '.join(PRESETS)})")
    from baccarat_gui.records.table_file import read_table

    try:
        return read_table(path)
    except ValueError as error:
        raise ValueError(f"{path.name}: {error}") from None


def typed_results(text: str) -> list[Result]:
    letters = re.sub(r"[\s,-]", "", unicodedata.normalize("NFKC", text)).upper()
    if stray := re.search("[^BPT]", letters):
        raise ValueError(f"result {stray.start() + 1} is {stray[0]!r}: use B, P and T")
    return results_of(letters)
