"""What `baccarat` and `baccarat-cli` share: one-line errors, safe printing, and their common options."""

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

# An error message repeats at most this many characters of a name that was typed.
MAX_QUOTED_NAME = 200
_ERROR_STATUS = 2
_ENCODING_ERROR_HANDLER = "baccarat"
_ASCII_SIGNS = {"−": "-", "–": "-", "·": "-", "“": '"', "”": '"', "…": "..."}


def prepare_console() -> None:
    """Set up the output streams so that a character which the console lacks does not stop the program.

    A sign such as the minus is printed in its ASCII form, and any other such character as "?".
    """
    codecs.register_error(_ENCODING_ERROR_HANDLER, _replace_with_ascii)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=_ENCODING_ERROR_HANDLER)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Output is held until `CommandLineParser.printing` flushes it, which is where a full disk is noticed.
        sys.stdout.reconfigure(write_through=False)


def _replace_with_ascii(error: UnicodeError) -> tuple[str, int]:
    """Return what to print for characters that cannot be encoded, and the position to continue from."""
    assert isinstance(error, UnicodeEncodeError)
    unprintable = error.object[error.start : error.end]
    replacement = "".join(_ASCII_SIGNS.get(character, "?") for character in unprintable)
    return replacement, error.end


class CommandLineParser(argparse.ArgumentParser):
    """An argument parser that reports any error in a single line, without the usage text."""

    def error(self, message: str) -> NoReturn:
        one_line = " ".join(message.split())
        self.exit(_ERROR_STATUS, f"{self.prog}: {one_line}\n")

    def exit(self, status: int = 0, message: str | None = None) -> NoReturn:
        if status == 0 and sys.stdout:
            # --help and --version end here, and argparse hides a failure to print them. The empty block
            # flushes the output and reports that failure.
            with self.printing():
                pass
        super().exit(status, message)

    @contextmanager
    def printing(self) -> Iterator[None]:
        """Flush what the block prints. If the output is closed or full, end the command with an error."""
        if sys.stdout is None:
            self.error("the output is closed")
        try:
            yield
            sys.stdout.flush()
        except OSError as error:
            # Python flushes again at exit. Sending the output nowhere keeps that from complaining too.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            # A broken pipe is no error. It means that a reader such as `head` has all that it wanted.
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
        """Add --table. Pass its value to `chosen_table` to get the rules."""
        self.add_argument(
            "--table", metavar="T", default=default, help=f"a table file, or a preset: {', '.join(PRESETS)}"
        )


def counted(count: int, noun: str) -> str:
    """Return the count and its noun, for the terminal's text, which is always in English.

    >>> counted(1, "shoe"), counted(1200, "hand")
    ('1 shoe', '1,200 hands')
    """
    return f"1 {noun}" if count == 1 else f"{count:,} {noun}s"


def chosen_table(name: str) -> Rules:
    """Return the rules of the preset or table file that --table names. Raise `ValueError` if it is bad."""
    if name.lower() in PRESETS:
        return PRESETS[name.lower()]
    path = typed_path(name)
    if not name or not path.exists():
        raise ValueError(f"{name[:MAX_QUOTED_NAME]!r} is neither a file nor a preset ({', '.join(PRESETS)})")
    # The game starts through this module, and usually has no need of the file reader.
    from baccarat_gui.files.table_file import read_table

    try:
        return read_table(path)
    except ValueError as error:
        raise ValueError(f"{path.name}: {error}") from None


def typed_results(text: str) -> list[Result]:
    """Read winners that were typed as B, P and T. Case, spaces, commas and hyphens are ignored."""
    # This turns the full-width letters of a Chinese or Japanese keyboard into ordinary ones.
    normalised = unicodedata.normalize("NFKC", text)
    letters = re.sub(r"[\s,-]", "", normalised).upper()
    stray = re.search("[^BPT]", letters)
    if stray:
        raise ValueError(f"result {stray.start() + 1} is {stray.group()!r}: use B, P and T")
    return results_of(letters)
