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
_MAX_STRETCHES_SHORTENED = 30_000  # enough to fill the 200,000 bytes that chardet looks at
_END_OF_FILE = "\x1a"  # as DOS wrote it
_BYTE_ORDER_MARK = "\ufeff"
_KILOBYTE = 2**10
_MEGABYTE = 2**20


class UnreadableFile(ValueError):
    """A file that cannot be used. The text names the cause."""


class NotText(UnreadableFile):
    """The bytes are not text, or at least not in the encoding that was tried."""


def read_bytes(path: Path, limit: int) -> bytes:
    """Read a file of at most `limit` bytes. A larger one is refused without reading all of it."""
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise UnreadableFile(
            tr("{name} cannot be read: {reason}", name=path.name or path, reason=error.strerror)
        ) from error
    check_size(len(data), limit)
    return data


def check_size(size: int, limit: int) -> None:
    """Raise `UnreadableFile` if a file's size is over the limit. Both are in bytes."""
    if size > limit:
        shown = f"{limit // _MEGABYTE} MB" if limit >= _MEGABYTE else f"{limit // _KILOBYTE} KB"
        raise UnreadableFile(tr("The file is larger than the limit of {limit}", limit=shown))


def detect_encoding(data: bytes) -> str:
    """Return Python's name for the likeliest encoding of the bytes, or raise `NotText`."""
    import chardet  # Imported here, because it would slow the start of the game.

    content = data.rstrip(_END_OF_FILE.encode())
    # Keep only the two ends of each long stretch of ASCII.
    sample = _LONG_ASCII.sub(rb"\1 \2", content, count=_MAX_STRETCHES_SHORTENED)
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
        raise UnreadableFile(tr("There is no text encoding called “{name}”", name=encoding[:40])) from None
    except ValueError:
        raise NotText(tr("The file cannot be read as text in the encoding {name}", name=encoding)) from None
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    return text.replace(_BYTE_ORDER_MARK, "").rstrip(_END_OF_FILE)
