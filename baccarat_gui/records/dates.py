"""Dates and times as people write them, in seconds by the local clock."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime, timedelta
from functools import lru_cache

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = rf"({'|'.join(_MONTHS)})[a-z]*\.?"
_YEAR_FIRST = re.compile(r"(?<!\d)(\d{4})(?:[-/.年]\s?|(?=\d{4}(?!\d)))(\d\d?)[-/.月]?\s?(\d\d?)(?!\d)")
_YEAR_LAST = re.compile(r"(?<![\d.])(\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d)(?!\d)")
_NAMED = re.compile(
    rf"(?:(\d\d?)(?:st|nd|rd|th)?[ -]{_MONTH}|{_MONTH} (\d\d?)(?:st|nd|rd|th)?),?[ -](\d{{4}}|\d\d\b(?!:))"
)
_TIME = re.compile(r"(\d\d?):(\d\d)(?::(\d\d))?\s?(am|pm)?")
_EPOCH = re.compile(r"(1\d{9})(?:\d{3})?(?:\.\d+)?")
_SERIAL, _SERIALS_BEGIN = re.compile(r"[345]\d{4}(?:\.\d+)?"), datetime(1899, 12, 30)  # a spreadsheet's
_YEARS = range(1971, 2100)


def comes_day_first(texts: Iterable[str]) -> bool | None:
    """None if no date among them tells 1 February from 2 January."""
    for found in filter(None, map(_YEAR_LAST.search, texts)):
        if found[2] == "." or max(int(found[1]), int(found[3])) > 12:
            return int(found[3]) <= 12
    return None


def is_ambiguous(text: str) -> bool:
    return when_in(text, True) != when_in(text, False) and comes_day_first([text]) is None


def _day_in(text: str, day_first: bool | None) -> tuple[int, int, int] | None:
    if found := _YEAR_FIRST.search(text):
        return int(found[1]), int(found[2]), int(found[3])
    if found := _NAMED.search(text):
        return int(found[5]), _MONTHS.index(found[2] or found[3]) + 1, int(found[1] or found[4])
    if found := _YEAR_LAST.search(text):
        day_first = comes_day_first([text]) if day_first is None else day_first
        one, other = int(found[1]), int(found[3])
        if day_first is not None or one == other:
            return int(found[4]), other if day_first else one, one if day_first else other
    return None


@lru_cache(maxsize=1024)
def when_in(text: str, day_first: bool | None = None) -> int | None:
    with suppress(ValueError, OverflowError, OSError):
        if text[4:5] == "-" and (exact := datetime.fromisoformat(text)).year in _YEARS:
            return int(exact.timestamp())
    if day := _day_in(text := text[:120].lower(), day_first):
        year = day[0] if day[0] >= 100 else _YEARS.start + (day[0] - _YEARS.start) % 100
        clock = _TIME.search(text)
        hour, minute, second = (int(each or 0) for each in clock.groups()[:3]) if clock else (0, 0, 0)
        hour = hour % 12 + 12 * (clock[4] == "pm") if clock and clock[4] else hour
        with suppress(ValueError):
            return int(datetime(year, *day[1:], hour, minute, second).timestamp()) if year in _YEARS else None
    return None


def when_in_a_date(text: str, day_first: bool | None) -> int | None:
    """Where a date is known to stand, a bare number is one too."""
    if epoch := _EPOCH.fullmatch(text):
        return int(epoch[1])
    if _SERIAL.fullmatch(text):
        return int((_SERIALS_BEGIN + timedelta(seconds=round(float(text) * 86400))).timestamp())
    return when_in(text, day_first)
