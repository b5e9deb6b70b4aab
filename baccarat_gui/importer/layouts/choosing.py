"""Telling how a sheet is laid out from its first rows, and reading it in that layout."""

import re
from collections.abc import Callable
from itertools import islice

from baccarat_gui.files.result_words import winner_in
from baccarat_gui.i18n import tr
from baccarat_gui.importer.answers import (
    BEAD_PLATE,
    BIG_ROAD,
    HAND_A_ROW,
    SETTINGS,
    SHOE_PER_COLUMN,
    SHOE_PER_ROW,
    WRAPPED,
    Answers,
    NoResults,
    Question,
    choices_of,
    quoted,
)
from baccarat_gui.importer.dates import DateReader, holds_a_date
from baccarat_gui.importer.layouts.grids import grids_of, read_bead_plate, read_big_road, read_columns
from baccarat_gui.importer.layouts.line_layouts import layouts_of_lines
from baccarat_gui.importer.layouts.table.hand_table import read_hand_table
from baccarat_gui.importer.layouts.table.result_columns import has_one_hand_per_row
from baccarat_gui.importer.layouts.text.line_scanner import result_lines
from baccarat_gui.importer.layouts.text.shoe_table import shoe_table_of
from baccarat_gui.importer.layouts.text.text_records import read_shoe_rows, read_wrapped
from baccarat_gui.importer.reading import Reading
from baccarat_gui.importer.sheets import Sheet, at_line
from baccarat_gui.importer.tables import table_of
from baccarat_gui.importer.words import ask_about_unknown_words
from baccarat_gui.progress import Progress

_READERS: dict[str, Callable[[Sheet, Reading], None]] = {
    HAND_A_ROW: read_hand_table,
    SHOE_PER_ROW: read_shoe_rows,
    SHOE_PER_COLUMN: read_columns,
    WRAPPED: read_wrapped,
    BEAD_PLATE: read_bead_plate,
    BIG_ROAD: read_big_road,
}
_NAME_AND_FIGURE = re.compile(r"\W*([^\d,;:|\t]+?)\W+(\d[\d./-]*)")
_HEADING_OF_TOTALS = re.compile(
    r"\b(?:count|totals|percent\w*|shares?|frequency|probability)\b", re.IGNORECASE
)
_SAYS_NEWEST_FIRST = re.compile(r"(?:newest|latest|most recent) (?:\w+ )?first|\d ?\w+ ago\b", re.IGNORECASE)


def _title_of(layout: str) -> str:
    return tr(SETTINGS["layout"].values[layout])


def _refuse_a_summary(head: Sheet) -> None:
    """A summary has each result once, and after it a count or a share."""
    lines = [line for _, line in head.lines()]
    matches = (_NAME_AND_FIGURE.match(line[:200]) for line in lines[:9])
    found = [each for each in matches if each and winner_in(each[1]) and not holds_a_date(each[2])]
    figures = [each[2] for each in found]
    is_most_of_the_sheet = len(found) > max(len(lines) - 4, 1)
    if is_most_of_the_sheet and len({winner_in(each[1]) for each in found}) == len(found):
        look_like_counts = len(set(figures)) > 2 and any(len(figure) > 1 for figure in figures)
        if look_like_counts or any(map(_HEADING_OF_TOTALS.search, lines)):
            raise NoResults(tr("This is a table of totals, not of hands"))


def _possible_layouts(sheet: Sheet, reading: Reading) -> list[str]:
    answers = reading.how
    if shoe_table_of(sheet, answers):
        return [SHOE_PER_ROW]
    if sheet.keys or answers.columns.get("winner"):
        return [HAND_A_ROW]
    head = sheet.head()
    grids = [grid for grid in grids_of(head, answers.codes) if grid.rows]
    if grids and grids[0].has_shoes_as_columns:
        return [SHOE_PER_COLUMN]
    if grids and all(grid.is_a_big_road for grid in grids):
        return [BIG_ROAD]
    _refuse_a_summary(head)
    if has_one_hand_per_row(table_of(sheet), answers):
        return [HAND_A_ROW]

    lines = result_lines(head, Reading(answers, DateReader(reading.dates.order)))
    layouts = layouts_of_lines(head, lines, answers.codes)
    if len(layouts) == 1 and layouts != [SHOE_PER_ROW]:
        text = tr(
            "The rows are too short to be shoes, so the layout was taken to be {layout}",
            layout=quoted(_title_of(layouts[0])),
        )
        reading.warn(text)
    return layouts


def read_sheet(sheet: Sheet, answers: Answers, dates: DateReader, progress: Progress) -> Reading:
    if not any(sheet.head().lines()):
        raise NoResults(tr("This is empty, so there is nothing to import"))
    reading = Reading(answers._replace(part=sheet.name), dates, progress, sheet.name_row)
    layouts = [answers.layout] if answers.layout else _possible_layouts(sheet, reading)
    if len(layouts) > 1:
        text = tr(
            "This could be laid out in more than one way: {layouts}", layouts=quoted(*map(_title_of, layouts))
        )
        raise Question(text, choices_of("layout", *layouts))

    reading.how = reading.how._replace(layout=layouts[0])
    if sheet.text and layouts[0] in (SHOE_PER_ROW, WRAPPED):
        reading.name_row = at_line
    reading.may_be_newest_first = any(
        _SAYS_NEWEST_FIRST.search(line[:200]) for _, line in islice(sheet.lines(), 5)
    )
    _READERS[layouts[0]](sheet, reading)
    ask_about_unknown_words(reading)
    if not reading.shoes:
        is_a_table = layouts == [HAND_A_ROW]
        raise NoResults(
            tr("No row says who won")
            if is_a_table
            else tr("No results were found with this layout. Try another layout")
        )
    return reading
