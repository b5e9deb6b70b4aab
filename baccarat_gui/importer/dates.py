"""Dates and times as people write them. One order of day, month and year holds for a whole file."""

import re
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from functools import lru_cache
from typing import Any, NamedTuple

from baccarat_gui.importer.answers import SETTINGS

ORDERS = tuple(SETTINGS["dates"].values)
DAY_FIRST, MONTH_FIRST, YEAR_FIRST = ORDERS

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

_UNIX_TIME = re.compile(r"(1\d{9})(?:\d{3})?(?:\.\d+)?")
_SPREADSHEET_DAYS = re.compile(r"[345]\d{4}(?:\.\d+)?")
_SPREADSHEET_START = datetime(1899, 12, 30)
_MADE_ON = re.compile(
    r"export|generat|creat|print|download|sav(?:ed|e date)|updat|modif|report|导出|匯出", re.I
)
_YEARS = range(1971, 2100)
_LONGEST_TEXT = 120
_DATES_THAT_SHOW_THE_YEAR = 3


class WrittenTime(NamedTuple):
    """As much as a text says about when something happened, by the local clock."""

    day: date | str | None = None  # a string names a day that has no full date, such as "Monday"
    clock: int | None = None  # seconds since midnight
    timestamp: int | None = None


NO_DATE = WrittenTime()


def _real_date(year: int, month: int, day: int) -> date | None:
    if year < 100:
        year = _YEARS.start + (year - _YEARS.start) % 100
    with suppress(ValueError):
        return date(year, month, day) if year in _YEARS else None
    return None


def _days_by_order(text: str) -> dict[str, date | None]:
    if found := _FULL_YEAR_FIRST.search(text):
        return dict.fromkeys(ORDERS, _real_date(int(found[1]), int(found[2]), int(found[3])))
    if found := _NAMED_MONTH.search(text):
        month = _MONTHS.index((found[2] or found[3]).lower()) + 1
        return dict.fromkeys(ORDERS, _real_date(int(found[5]), month, int(found[1] or found[4])))
    if found := _THREE_NUMBERS.search(text):
        first, second, third = int(found[1]), int(found[3]), int(found[4])
        days = {DAY_FIRST: _real_date(third, second, first)}
        if found[2] != "." or not days[DAY_FIRST]:  # Where dates have points, the month is not put first.
            days[MONTH_FIRST] = _real_date(third, first, second)
        if len(found[1]) == len(found[4]) == 2:
            days[YEAR_FIRST] = _real_date(first, second, third)
        return days
    return {}


def _time_of_day(text: str) -> time | None:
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
    """A spreadsheet gives a plain date as midnight, so midnight says nothing about the time."""
    if clock is None:
        return None
    return (clock.hour * 3600 + clock.minute * 60 + clock.second) or None


@lru_cache(maxsize=100_000)
def _shared(value: Any) -> Any:
    """Return one copy of each day and each time of day, which saves memory over a million hands."""
    return value


def _written_time_of(moment: datetime) -> WrittenTime:
    return WrittenTime(
        _shared(moment.date()), _shared(_seconds_since_midnight(moment.time())), int(moment.timestamp())
    )


def _exact_moment(text: str, in_a_date_column: bool) -> datetime | None:
    """Read the forms that programs write. A bare number is a date only where a date is known to stand."""
    with suppress(ValueError, OverflowError, OSError):
        if text[4:5] == "-" and (moment := datetime.fromisoformat(text)).year in _YEARS:
            return moment.astimezone() if moment.tzinfo else moment
    if in_a_date_column and (found := _UNIX_TIME.fullmatch(text)):
        return datetime.fromtimestamp(int(found[1]))
    if in_a_date_column and _SPREADSHEET_DAYS.fullmatch(text):
        return _SPREADSHEET_START + timedelta(seconds=round(float(text) * 86400))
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
    return bool(_times_by_order(text[:_LONGEST_TEXT], False))


def is_about_making_the_file(text: str) -> bool:
    """Return whether a name or a title is about when the file was made, and not when it was played."""
    return bool(_MADE_ON.search(text))


def is_unix_time(text: str) -> bool:
    return bool(_UNIX_TIME.fullmatch(text))


def without_dates(text: str) -> str:
    """Return the text with spaces in place of its dates and times."""
    for pattern in _DATE_OR_TIME if holds_a_date(text) else (_CLOCK,):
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
        text = text[:_LONGEST_TEXT]
        readings = _times_by_order(text, in_a_date_column)
        if readings:
            self._learn_from(text, readings)
        if self.order in readings:
            return readings[self.order]
        name_of_the_day = _CLOCK.sub("", text).strip().lower() if in_a_date_column else ""
        return WrittenTime(name_of_the_day or None, _seconds_since_midnight(_time_of_day(text)))

    def _learn_from(self, text: str, readings: dict[str, WrittenTime]) -> None:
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
        """The orders that fit every date. In 26-11-03, 26-11-10 and 26-11-17, the year is what stays."""
        fitting = [order for order in ORDERS if order in self._fitting]
        in_one_year = [order for order in fitting if self._count_years(order) == 1]
        if in_one_year and len(self._ambiguous) >= _DATES_THAT_SHOW_THE_YEAR:
            return [order for order in fitting if self._count_years(order) < _DATES_THAT_SHOW_THE_YEAR]
        return fitting

    def _count_years(self, order: str) -> int:
        days = (readings[order].day for readings in self._ambiguous.values())
        return len({day.year for day in days if isinstance(day, date)})
