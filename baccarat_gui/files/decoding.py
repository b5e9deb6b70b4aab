"""Reading a person's file, and turning its bytes into text."""

import re
from pathlib import Path

from baccarat_gui.i18n import tr, translatable

# The encodings that are detected, by Python's names for them, with what the import window calls them.
ENCODINGS = {
    "utf-8": translatable("Unicode (UTF-8)"),
    "utf-16-le": translatable("Unicode (UTF-16)"),
    "gb18030": translatable("Simplified Chinese (GBK)"),
    "big5hkscs": translatable("Traditional Chinese (Big5)"),
    "cp932": translatable("Japanese (Shift JIS)"),
    "cp949": translatable("Korean"),
    "cp874": translatable("Thai"),
    "cp1251": translatable("Cyrillic"),
    "cp1252": translatable("Western European"),
}
_ALSO_DETECTED = ("ascii", "utf-8-sig", "utf-16", "utf-16-be", "utf-32")
# Long stretches of ASCII say nothing about the encoding, and would drown one Chinese name in a table file.
_LONG_ASCII = re.compile(rb"([\x01-\x7f]{3})[\x01-\x7f]+([\x01-\x7f]{3})")
_ENOUGH_STRETCHES = 30_000  # to fill the 200,000 bytes that chardet looks at
_END_OF_FILE = "\x1a"  # as DOS wrote it


class Unreadable(ValueError):
    """A file that cannot be used. The text names the cause."""


class NotText(Unreadable):
    """The bytes are not text, or at least not in the encoding that was tried."""


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise Unreadable(
            tr("{name} cannot be read: {reason}", name=path.name or path, reason=error.strerror)
        ) from error
    check_size(len(data), limit)
    return data


def check_size(size: int, limit: int) -> None:
    if size > limit:
        shown = f"{limit // 2**20} MB" if limit >= 2**20 else f"{limit // 2**10} KB"
        raise Unreadable(tr("The file is larger than the limit of {limit}", limit=shown))


def detect_encoding(data: bytes) -> str:
    import chardet  # Imported here, because it would slow the start of the game.

    sample = _LONG_ASCII.sub(rb"\1 \2", data.rstrip(_END_OF_FILE.encode()), count=_ENOUGH_STRETCHES)
    found = chardet.detect(sample, include_encodings=(*ENCODINGS, *_ALSO_DETECTED), compat_names=False)
    if found["encoding"] is None:
        raise NotText(tr("This is not a text file"))
    return found["encoding"]


def decode(data: bytes, encoding: str = "") -> str:
    """Return the text, with every line ending as a line feed. With no encoding, it is detected."""
    encoding = encoding or detect_encoding(data)
    try:
        text = data.decode(encoding)
    except LookupError:
        raise Unreadable(tr("There is no text encoding called “{name}”", name=encoding[:40])) from None
    except ValueError:
        raise NotText(tr("The file cannot be read as text in the encoding {name}", name=encoding)) from None
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\ufeff", "").rstrip(_END_OF_FILE)
