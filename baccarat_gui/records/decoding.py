"""Turning a person's file into text, whatever saved it."""

import codecs
from pathlib import Path

from baccarat_gui.i18n import tr

_MARKS = (
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# What a record or a table's name is likely to hold: Chinese in both scripts, wide forms, and other words.
_TELLTALES = (
    *"庄莊闲閒閑和局靴赢贏胜勝结結果牌百家乐樂对對点點桌赌賭场場澳门門娱娛我的港元币幣幸运運龙龍",
    *"ＢＰＴｂｐｔ，、；－：",
    *("バンカー", "プレイヤー", "뱅커", "플레이어", "เกอร์", "เพลเยอร์", "анк", "грок"),
)
_SAMPLE_BYTES = 200_000


class Unreadable(ValueError):
    """A file that cannot be used. The text names the cause."""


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


def decode(data: bytes) -> str:
    """With every line ending as a line feed."""
    try:
        text = data.decode(_encoding(data))
    except UnicodeDecodeError:
        raise Unreadable(tr("This is not text in a known encoding. Save it as UTF-8")) from None
    if "\0" in text:
        raise Unreadable(tr("This is not a text file"))
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\ufeff", "").rstrip("\x1a")


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    sample = data[:_SAMPLE_BYTES]
    if b"\0" in sample:
        return "utf-16-le" if sample[1::2].count(0) >= sample[::2].count(0) else "utf-16-be"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError as error:
        # Judge from the first line that is not plain ASCII.
        start = max(data.rfind(b"\n", 0, error.start) + 1, error.start - _SAMPLE_BYTES // 2)
        return _legacy_encoding(data[start : start + _SAMPLE_BYTES])
    return "utf-8"


def _legacy_encoding(sample: bytes) -> str:
    """Most byte pairs are valid in both GBK and Big5, so the reading that makes sense wins."""

    def sense(encoding: str) -> int:
        text = sample.decode(encoding, "replace")
        return sum(map(text.count, _TELLTALES)) - 2 * text[:-1].count("\ufffd")

    best = max(("gb18030", "cp950", "utf-16-le", "utf-16-be", "cp932", "cp949", "cp874", "cp1251"), key=sense)
    return best if sense(best) > 0 else "cp1252"
