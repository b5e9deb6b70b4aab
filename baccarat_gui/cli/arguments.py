"""What both commands share: one-line errors and the table option."""

import argparse
import codecs
import io
import os
import re
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn

from baccarat_gui import __version__
from baccarat_gui.core.hands import Result
from baccarat_gui.core.roads import results_of
from baccarat_gui.core.rules import PRESETS, Rules
from baccarat_gui.storage.folder import typed_path

_PLAIN_SIGNS = {"−": "-", "–": "-", "·": "-", "“": '"', "”": '"', "…": "..."}


def _in_plain_signs(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return "".join(_PLAIN_SIGNS.get(each, "?") for each in error.object[error.start : error.end]), error.end


def suit_the_console() -> None:
    """An encoding that lacks the minus sign gets a hyphen, and one that lacks a name still gets the rest."""
    codecs.register_error("baccarat", _in_plain_signs)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="baccarat")
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Held until the flush, which is where a full disk is noticed.
        sys.stdout.reconfigure(write_through=False)


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {' '.join(message.split())}\n")

    def exit(self, status: int = 0, message: str | None = None) -> NoReturn:
        if not status and sys.stdout:
            # --help and --version end here, and argparse hides a failure to print them.
            with self.printing():
                pass
        super().exit(status, message)

    @contextmanager
    def printing(self) -> Iterator[None]:
        """Output that is closed or full ends the command with one line."""
        if sys.stdout is None:
            self.error("the output is closed")
        try:
            yield
            sys.stdout.flush()
        except OSError as error:
            # Keep the flush at exit from complaining too.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            # A broken pipe means that the reader, `head` say, has what it wanted.
            if not isinstance(error, BrokenPipeError):
                self.error(f"the output cannot be written: {error.strerror}")

    def add_version(self) -> None:
        self.add_argument("--version", action="version", version=f"Baccarat {__version__}")

    def add_data_dir(self) -> None:
        self.add_argument(
            "--data-dir",
            metavar="DIR",
            help="the folder that holds the saved game (a network or synced folder is not safe)",
        )

    def add_table(self, default: str | None = None) -> None:
        self.add_argument(
            "--table", metavar="T", default=default, help=f"a table file, or a preset: {', '.join(PRESETS)}"
        )


def counted(count: int, noun: str) -> str:
    """The count and its noun, for the terminal's text, which is always in English.

    >>> counted(1, "shoe"), counted(1200, "hand")
    ('1 shoe', '1,200 hands')
    """
    return f"1 {noun}" if count == 1 else f"{count:,} {noun}s"


def chosen_table(name: str) -> Rules:
    if name.lower() in PRESETS:
        return PRESETS[name.lower()]
    path = typed_path(name)
    if not name or not path.exists():
        raise ValueError(f"{name[:200]!r} is neither a file nor a preset ({', '.join(PRESETS)})")
    from baccarat_gui.files.table_file import read_table

    try:
        return read_table(path)
    except ValueError as error:
        raise ValueError(f"{path.name}: {error}") from None


def typed_results(text: str) -> list[Result]:
    letters = re.sub(r"[\s,-]", "", unicodedata.normalize("NFKC", text)).upper()
    if stray := re.search("[^BPT]", letters):
        raise ValueError(f"result {stray.start() + 1} is {stray[0]!r}: use B, P and T")
    return results_of(letters)
