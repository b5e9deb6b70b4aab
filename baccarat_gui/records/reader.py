"""Reading a person's record of shoes, whatever form it has."""

import re
import unicodedata
from itertools import islice
from pathlib import Path

from baccarat_gui.i18n import tr
from baccarat_gui.progress import Progress, unwatched
from baccarat_gui.records.decoding import Unreadable, check_size, decode, read_bytes
from baccarat_gui.records.delimited import read_text
from baccarat_gui.records.json_records import NotJson, read_json
from baccarat_gui.records.reading import MAX_HANDS, MAX_RECORD_BYTES, NoResults, Reading, check_hands
from baccarat_gui.records.workbook import read_workbook

_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200c\u200d\u200e\u200f\u2060"))
_JSON_START = re.compile(r"(?:\s++|(?:#|//)[^\n]*+)*+(\{|\[\s*+[\[{\"\]]|\[)")
# Enough to refuse the commonest oversized files without reading them first.
_ONE_HAND_LINE = re.compile(r'(?im)^(?:\{[^\n]{0,200}?"winner": ?")?(?:banker|player|tie|[bpt])(?:"|$)')


def read_file(path: Path, column: str | None = None, progress: Progress = unwatched) -> Reading:
    return read_record(read_bytes(path, MAX_RECORD_BYTES), column, progress)


def read_record(data: bytes, column: str | None = None, progress: Progress = unwatched) -> Reading:
    """The content decides the format, not the file's name."""
    check_size(len(data), MAX_RECORD_BYTES)
    reading = Reading(column, progress)
    if data.startswith(b"PK\x03\x04"):
        read_workbook(data, reading)
        return reading
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise Unreadable(tr("This is an old or password-protected workbook. Save it as xlsx or CSV"))
    text = re.sub(r"(?m)^```\w*$", "", decode(data))
    if not text.strip():
        raise NoResults(tr("The file is empty"))
    if text.count("\n") > MAX_HANDS:
        check_hands(sum(1 for _ in islice(_ONE_HAND_LINE.finditer(text), MAX_HANDS + 1)))
    if start := _JSON_START.match(text):
        try:
            read_json(text, reading)
        except NotJson:
            # A bare bracket may open "[B, P, T]" or "[Shoe 1]" instead.
            if start[1] != "[":
                raise
            reading = Reading(column, progress)
        else:
            return reading
    read_text(text if text.isascii() else unicodedata.normalize("NFKC", text).translate(_INVISIBLE), reading)
    return reading
