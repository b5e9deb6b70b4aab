"""Telling how a sheet is laid out from its first rows, and reading it in that layout."""

import re
from collections.abc import Callable
from itertools import islice

from baccarat_gui.files.result_words import winner_in
from baccarat_gui.i18n import tr
from baccarat_gui.importer.answers import (
    BEAD_PLATE,
    BIG_ROAD,
    HAND_PER_ROW,
    SETTINGS,
    SHOE_PER_COLUMN,
    SHOE_PER_ROW,
    WRAPPED,
    Answers,
    NoResults,
    RecordQuestion,
    choices_of,
    quoted,
)
from baccarat_gui.importer.dates import DateReader, holds_a_date
from baccarat_gui.importer.layouts.grid_layouts import read_bead_plate, read_big_road, read_columns
from baccarat_gui.importer.layouts.grids import grids_of
from baccarat_gui.importer.layouts.line_layouts import layouts_of_lines
from baccarat_gui.importer.layouts.table.hand_table import read_hand_table
from baccarat_gui.importer.layouts.table.result_columns import has_one_hand_per_row
from baccarat_gui.importer.layouts.text.line_scanner import result_lines
from baccarat_gui.importer.layouts.text.shoe_table import shoe_table_of
from baccarat_gui.importer.layouts.text.text_records import read_shoe_rows, read_wrapped
from baccarat_gui.importer.limits import MAX_EXCERPT_LENGTH
from baccarat_gui.importer.reading import Reading
from baccarat_gui.importer.sheets import Sheet, at_line
from baccarat_gui.importer.tables import table_of
from baccarat_gui.importer.words import ask_about_unknown_words
from baccarat_gui.progress import Progress

_READERS: dict[str, Callable[[Sheet, Reading], None]] = {
    HAND_PER_ROW: read_hand_table,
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
_LINES_THAT_MAY_SAY_THE_ORDER = 5
_LINES_SEARCHED_FOR_TOTALS = 9
_MOST_OTHER_LINES_IN_A_SUMMARY = 3  # such as a title, a header and a grand total


def _title_of(layout: str) -> str:
    return tr(SETTINGS["layout"].values[layout])


def _refuse_a_summary(head: Sheet) -> None:
    """Raise NoResults if the sheet only has each side once, with a count or a share: "Banker, 33"."""
    lines = [line for _, line in head.lines()]
    sides = []
    figures = []
    for line in lines[:_LINES_SEARCHED_FOR_TOTALS]:
        found = _NAME_AND_FIGURE.match(line[:MAX_EXCERPT_LENGTH])
        if not found:
            continue
        name, figure = found.groups()
        side = winner_in(name)
        if side and not holds_a_date(figure):
            sides.append(side)
            figures.append(figure)
    is_most_of_the_sheet = len(sides) > 1 and len(lines) - len(sides) <= _MOST_OTHER_LINES_IN_A_SUMMARY
    has_each_side_once = len(set(sides)) == len(sides)
    if is_most_of_the_sheet and has_each_side_once:
        look_like_counts = len(set(figures)) > 2 and any(len(figure) > 1 for figure in figures)
        if look_like_counts or any(map(_HEADING_OF_TOTALS.search, lines)):
            raise NoResults(tr("This is a table of totals, not of hands"))


def _possible_layouts(sheet: Sheet, reading: Reading) -> list[str]:
    """Return each layout that the sheet's first rows could have. The surest signs are tried first."""
    answers = reading.answers
    if shoe_table_of(sheet, answers):
        return [SHOE_PER_ROW]
    if sheet.keys or answers.columns.get("winner"):
        return [HAND_PER_ROW]
    head = sheet.head()
    grids = [grid for grid in grids_of(head, answers.codes) if grid.rows]
    if grids and grids[0].has_shoes_as_columns:
        return [SHOE_PER_COLUMN]
    if grids and all(grid.is_a_big_road for grid in grids):
        return [BIG_ROAD]
    _refuse_a_summary(head)
    if has_one_hand_per_row(table_of(sheet), answers):
        return [HAND_PER_ROW]

    # This trial has a reading of its own, so that its warnings are not given twice.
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
    """Return the shoes in one sheet. Raise a question if it is unclear, or NoResults if it has no hands."""
    if not any(sheet.head().lines()):
        raise NoResults(tr("This is empty, so there is nothing to import"))
    reading = Reading(answers._replace(part=sheet.name), dates, progress, sheet.name_row)
    layouts = [answers.layout] if answers.layout else _possible_layouts(sheet, reading)
    if len(layouts) > 1:
        text = tr(
            "This could be laid out in more than one way: {layouts}", layouts=quoted(*map(_title_of, layouts))
        )
        raise RecordQuestion(text, choices_of("layout", *layouts))

    layout = layouts[0]
    reading.answers = reading.answers._replace(layout=layout)
    if sheet.text and layout in (SHOE_PER_ROW, WRAPPED):
        reading.name_row = at_line
    first_lines = islice(sheet.lines(), _LINES_THAT_MAY_SAY_THE_ORDER)
    reading.may_be_newest_first = any(
        _SAYS_NEWEST_FIRST.search(line[:MAX_EXCERPT_LENGTH]) for _, line in first_lines
    )
    read_layout = _READERS[layout]
    read_layout(sheet, reading)
    ask_about_unknown_words(reading)
    if reading.shoes:
        return reading
    if layout == HAND_PER_ROW:
        raise NoResults(tr("No row says who won"))
    raise NoResults(tr("No results were found with this layout. Try another layout"))
