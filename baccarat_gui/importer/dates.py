"""Dates and times as people write them. One order of day, month and year holds for a whole file."""

import re
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from functools import lru_cache
from typing import Any, NamedTuple

from baccarat_gui.importer.answers import SETTINGS

ORDERS = tuple(SETTINGS["dates"].values)
DAY_FIRST, MONTH_FIRST, YEAR_FIRST = ORDERS

SECONDS_PER_MINUTE = 60
SECONDS_PER_HOUR = 60 * SECONDS_PER_MINUTE
SECONDS_PER_DAY = 24 * SECONDS_PER_HOUR
HALF_A_DAY = SECONDS_PER_DAY // 2

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = rf"({'|'.join(_MONTHS)})[a-z]*\.?"
_DAY = r"(\d\d?)(?:st|nd|rd|th)?"
_FULL_YEAR_FIRST = re.compile(
    r"(?<!\d)(\d{4})(?:[-/.年년]\s?|(?=\d{4}(?!\d)))(\d\d?)[-/.月월]?\s?(\d\d?)(?!\d)[日일]?"
)
_NAMED_MONTH = re.compile(
    rf"(?:{_DAY}[ -]{_MONTH}|{_MONTH} {_DAY}),?[ -](\d{{4}}|\d\d\b(?!:))", re.IGNORECASE
)
_THREE_NUMBERS = re.compile(r"(?<![\d.])(\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d)(?!\d)")
_MORNING = r"上午|早上|凌晨|午前|오전"
_AFTERNOON = r"中午|下午|晚上|午後|오후"
_CLOCK = re.compile(
    rf"(?:(?P<morning>{_MORNING})|(?P<afternoon>{_AFTERNOON}))?\s?(?:(?<=\d)T)?"
    r"(?P<hour>\d\d?):(?P<minute>\d\d)(?::(?P<second>\d\d)(?:\.\d+)?)?"
    rf"\s?(?:(?P<am>a\.?\s?m\b\.?|{_MORNING})|(?P<pm>p\.?\s?m\b\.?|{_AFTERNOON}))?",
    re.IGNORECASE,
)
_DATE_OR_TIME = (_FULL_YEAR_FIRST, _NAMED_MONTH, _THREE_NUMBERS, _CLOCK)

# Programs write a moment as seconds or milliseconds since 1970, and spreadsheets as days since 1899.
_UNIX_TIME = re.compile(r"(1\d{9})(?:\d{3})?(?:\.\d+)?")
_SPREADSHEET_DAYS = re.compile(r"[345]\d{4}(?:\.\d+)?")
_SPREADSHEET_START = datetime(1899, 12, 30)
_MADE_ON = re.compile(
    r"export|generat|creat|print|download|sav(?:ed|e date)|updat|modif|report|导出|匯出", re.I
)
_YEARS = range(1971, 2100)  # A number outside these is not taken for a year.
_LONGEST_TEXT = 120  # characters that are searched for a date
_DATES_THAT_SHOW_THE_YEAR = 3


class WrittenTime(NamedTuple):
    """As much as a text says about when something happened, by the local clock."""

    day: date | str | None = None  # a string names a day that has no full date, such as "Monday"
    clock: int | None = None  # seconds since midnight
    timestamp: int | None = None  # seconds since 1970, if the text has a full date


NO_DATE = WrittenTime()


def _real_date(year: int, month: int, day: int) -> date | None:
    """Return the date, or None if there is no such day. A year of two digits gets its century."""
    if year < 100:
        year = _YEARS.start + (year - _YEARS.start) % 100
    with suppress(ValueError):
        return date(year, month, day) if year in _YEARS else None
    return None


def _days_by_order(text: str) -> dict[str, date | None]:
    """Return the day that a text names under each order of day, month and year that could apply."""
    if found := _FULL_YEAR_FIRST.search(text):  # 2026-11-03
        year, month, day = map(int, found.groups())
        return dict.fromkeys(ORDERS, _real_date(year, month, day))
    if found := _NAMED_MONTH.search(text):  # 3 Nov 2026, or Nov 3, 2026
        day_before, month_after, month_before, day_after, written_year = found.groups()
        month = _MONTHS.index((month_after or month_before).lower()) + 1
        return dict.fromkeys(ORDERS, _real_date(int(written_year), month, int(day_before or day_after)))
    if found := _THREE_NUMBERS.search(text):  # 03/11/26
        first, separator, second, third = found.groups()
        days = {DAY_FIRST: _real_date(year=int(third), month=int(second), day=int(first))}
        if separator != "." or not days[DAY_FIRST]:  # Where dates have points, the month is not put first.
            days[MONTH_FIRST] = _real_date(year=int(third), month=int(first), day=int(second))
        if len(first) == len(third) == 2:
            days[YEAR_FIRST] = _real_date(year=int(first), month=int(second), day=int(third))
        return days
    return {}


def _time_of_day(text: str) -> time | None:
    """Return the first time in a text, such as "21:05" or "9:05 pm", or None."""
    found = _CLOCK.search(text)
    if not found:
        return None
    hour = int(found["hour"])
    if found["afternoon"] or found["pm"]:
        hour = hour % 12 + 12
    elif found["morning"] or found["am"]:
        hour = hour % 12
    with suppress(ValueError):
        return time(hour, int(found["minute"]), int(found["second"] or 0))
    return None


def _seconds_since_midnight(clock: time | None) -> int | None:
    """Return the seconds, or None for midnight itself, which is what a spreadsheet gives a plain date."""
    if clock is None:
        return None
    seconds = clock.hour * SECONDS_PER_HOUR + clock.minute * SECONDS_PER_MINUTE + clock.second
    return seconds or None


@lru_cache(maxsize=100_000)
def _shared(value: Any) -> Any:
    """Return one copy of each day and each time of day, which saves memory over a million hands."""
    return value


def _written_time_of(moment: datetime) -> WrittenTime:
    day = _shared(moment.date())
    clock = _shared(_seconds_since_midnight(moment.time()))
    return WrittenTime(day, clock, int(moment.timestamp()))


def _exact_moment(text: str, in_a_date_column: bool) -> datetime | None:
    """Read the forms that programs write. A bare number is a date only where a date is known to stand."""
    with suppress(ValueError, OverflowError, OSError):
        if text[4:5] == "-":  # as in 2026-11-03T21:05:00Z
            moment = datetime.fromisoformat(text)
            if moment.year in _YEARS:
                return moment.astimezone() if moment.tzinfo else moment
    if in_a_date_column and (found := _UNIX_TIME.fullmatch(text)):
        return datetime.fromtimestamp(int(found[1]))
    if in_a_date_column and _SPREADSHEET_DAYS.fullmatch(text):
        return _SPREADSHEET_START + timedelta(seconds=round(float(text) * SECONDS_PER_DAY))
    return None


@lru_cache(maxsize=1024)
def _times_by_order(text: str, in_a_date_column: bool) -> dict[str, WrittenTime]:
    """Return the date in a text under each order in which it is a real date."""
    if moment := _exact_moment(text, in_a_date_column):
        return dict.fromkeys(ORDERS, _written_time_of(moment))
    clock = _time_of_day(text) or time()
    return {
        order: _written_time_of(datetime.combine(day, clock))
        for order, day in _days_by_order(text).items()
        if day
    }


def holds_a_date(text: str) -> bool:
    """Return whether a text has a full date in it, under any order of day, month and year."""
    return bool(_times_by_order(text[:_LONGEST_TEXT], in_a_date_column=False))


def is_about_making_the_file(text: str) -> bool:
    """Return whether a name or a title is about when the file was made, and not when it was played."""
    return bool(_MADE_ON.search(text))


def is_unix_time(text: str) -> bool:
    """Return whether a text is a recent moment in seconds or milliseconds since 1970."""
    return bool(_UNIX_TIME.fullmatch(text))


def without_dates(text: str) -> str:
    """Return the text with spaces in place of its dates and times."""
    patterns = _DATE_OR_TIME if holds_a_date(text) else (_CLOCK,)
    for pattern in patterns:
        text = pattern.sub(lambda found: " " * len(found[0]), text)
    return text


class DateReader:
    """Reads a file's dates in one order, and learns which orders fit every date that it has seen."""

    def __init__(self, order: str) -> None:
        self.order = order
        self._ambiguous: dict[
            str, dict[str, WrittenTime]
        ] = {}  # each day that depends on the order, as written
        self._fitting = set(ORDERS)
        self._seen_days: set[tuple[object, ...]] = set()

    def read(self, text: str, *, in_a_date_column: bool = False) -> WrittenTime:
        """Return what a text says about its day and time.

        In a column of dates, a bare number may be a date, and a text that is no date still names a day.
        """
        text = text[:_LONGEST_TEXT]
        readings = _times_by_order(text, in_a_date_column=in_a_date_column)
        if readings:
            self._learn_from(text, readings)
        if self.order in readings:
            return readings[self.order]
        name_of_the_day = _CLOCK.sub("", text).strip().lower() if in_a_date_column else ""
        return WrittenTime(name_of_the_day or None, _seconds_since_midnight(_time_of_day(text)))

    def _learn_from(self, text: str, readings: dict[str, WrittenTime]) -> None:
        """Rule out the orders under which a text is no date, and remember it if the others disagree."""
        days = tuple([(order, when.day) for order, when in readings.items()])
        if days in self._seen_days:
            return
        self._seen_days.add(days)
        self._fitting &= readings.keys()
        if len({when.day for when in readings.values()}) > 1:
            self._ambiguous[text] = readings

    def date_that_differs(self, orders: list[str]) -> str:
        """Return a date that these orders read differently, or nothing if they always agree."""
        for text, readings in self._ambiguous.items():
            if len({readings[order].day for order in orders}) > 1:
                return text
        return ""

    @property
    def fitting_orders(self) -> list[str]:
        """The orders that fit every date so far.

        If one order puts several dates in the same year, an order that scatters them over many years is ruled
        out. So 26-11-03, 26-11-10 and 26-11-17 have the year first.
        """
        fitting = [order for order in ORDERS if order in self._fitting]
        in_one_year = [order for order in fitting if self._count_years(order) == 1]
        if in_one_year and len(self._ambiguous) >= _DATES_THAT_SHOW_THE_YEAR:
            return [order for order in fitting if self._count_years(order) < _DATES_THAT_SHOW_THE_YEAR]
        return fitting

    def _count_years(self, order: str) -> int:
        """Return how many different years the ambiguous dates have under this order."""
        days = (readings[order].day for readings in self._ambiguous.values())
        return len({day.year for day in days if isinstance(day, date)})
