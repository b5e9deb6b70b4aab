"""Telling how a sheet is laid out from its first rows, and reading it in that layout."""

import re
from collections.abc import Callable

from baccarat_gui.core.roads import ROWS
from baccarat_gui.files.result_words import winner_in
from baccarat_gui.i18n import tr
from baccarat_gui.importer.answers import (
    BEAD_PLATE,
    BIG_ROAD,
    HAND_A_ROW,
    SETTINGS,
    SHOE_A_COLUMN,
    SHOE_A_ROW,
    WRAPPED,
    Answers,
    NoResults,
    Question,
    choices_of,
    quoted,
)
from baccarat_gui.importer.dates import DateReader, holds_a_date
from baccarat_gui.importer.grids import Grid, grids_of, read_bead_plate, read_big_road, read_columns
from baccarat_gui.importer.hand_rows import BreakKind
from baccarat_gui.importer.hand_table import read_hand_table
from baccarat_gui.importer.limits import LONGEST_SHOE, LONGEST_USUAL_SHOE
from baccarat_gui.importer.reading import Reading
from baccarat_gui.importer.result_columns import has_a_hand_to_a_row
from baccarat_gui.importer.sheets import Sheet, at_line
from baccarat_gui.importer.tables import table_of
from baccarat_gui.importer.text_records import (
    ResultLine,
    has_a_result_to_a_line,
    is_one_named_shoe,
    read_shoe_rows,
    read_wrapped,
    result_lines,
    sections_of,
)
from baccarat_gui.importer.words import ask_about_unknown_words
from baccarat_gui.progress import Progress

_READERS: dict[str, Callable[[Sheet, Reading], None]] = {
    HAND_A_ROW: read_hand_table,
    SHOE_A_ROW: read_shoe_rows,
    SHOE_A_COLUMN: read_columns,
    WRAPPED: read_wrapped,
    BEAD_PLATE: read_bead_plate,
    BIG_ROAD: read_big_road,
}
_NAME_AND_FIGURE = re.compile(r"\W*([^\d,;:|\t]+?)\W+(\d[\d./-]*)")
_HEADING_OF_TOTALS = re.compile(
    r"\b(?:count|totals|percent\w*|shares?|frequency|probability)\b", re.IGNORECASE
)
# Nobody keeps this many shoes that are all this short.
_MANY_SHOES = 5
_SHORT_SHOE = 15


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


def _are_too_short(lengths: list[int]) -> bool:
    return len(lengths) >= _MANY_SHOES and max(lengths) <= _SHORT_SHOE


def _has_the_shape_of_wrapping(blocks: list[list[int]]) -> bool:
    """Return whether every line is as long as the longest, apart from the last of each block."""
    width = max(max(block) for block in blocks)
    return all(length == width for block in blocks for length in block[:-1])


def _is_unlikely_by_chance(block: list[int]) -> bool:
    """For lines with the shape of wrapping: return whether separate shoes would seldom be these lengths."""
    *full, last = block
    if not full or sum(block) > LONGEST_USUAL_SHOE:
        return False
    width = full[0]
    if width == ROWS:
        return last < width or len(full) > 1
    is_a_round_width = width % 5 == 0 or width % ROWS == 0
    return len(full) > 2 or (len(full) == 2 and last < width and is_a_round_width)


def _fit_as_columns(grids: list[Grid]) -> bool:
    lengths = [sum(map(len, column)) for grid in grids for column in grid.columns]
    return (
        all(grid.may_be_columns for grid in grids)
        and not _are_too_short(lengths)
        and max(lengths) <= LONGEST_SHOE
    )


def _layouts_of_runs(head: Sheet, lines: list[ResultLine], answers: Answers) -> list[str]:
    """Return each layout that could be meant by unnamed lines of several results."""
    blocks = [[line.content.hands for line in block] for block in sections_of(lines, BreakKind.NOTE)]
    lengths = [length for block in blocks for length in block]
    grids = [grid for grid in grids_of(head, answers.codes) if grid.rows]
    tall_grids = [grid for grid in grids_of(head, answers.codes, across_blank_rows=True) if grid.rows]
    fills_a_grid = sum(len(cell) for grid in grids for row in grid.cells for cell in row) >= sum(lengths)
    is_wrapped = _has_the_shape_of_wrapping(blocks)
    fit_one_shoe = max(map(sum, blocks)) <= LONGEST_USUAL_SHOE
    bead_plate = [BEAD_PLATE] if fills_a_grid and all(grid.may_be_a_bead_plate for grid in grids) else []
    columns = [SHOE_A_COLUMN] if fills_a_grid and _fit_as_columns(tall_grids) else []
    big_road = [BIG_ROAD] if fills_a_grid and all(grid.may_be_a_big_road for grid in grids) else []

    if _are_too_short(lengths):
        is_a_long_list = lengths[-1] < lengths[0] or lengths[0] == ROWS
        wrapped = (
            [WRAPPED] if is_wrapped and (max(map(sum, blocks)) <= LONGEST_SHOE or is_a_long_list) else []
        )
        if big_road or not (wrapped or bead_plate or columns):
            return [SHOE_A_ROW, WRAPPED, *columns, *big_road]
        if not wrapped and not bead_plate and len(lengths) <= _SHORT_SHOE:
            return [SHOE_A_ROW, WRAPPED, *columns]
        return wrapped + bead_plate + columns

    several_blocks = sum(len(block) > 1 for block in blocks) > 1
    marked_blocks = len(sections_of(lines)) > 1
    if is_wrapped and fit_one_shoe and marked_blocks and several_blocks and not bead_plate:
        return [WRAPPED]
    may_be_wrapped = fit_one_shoe and (several_blocks or marked_blocks)
    may_be_wrapped |= is_wrapped and any(map(_is_unlikely_by_chance, blocks))
    has_holes = not head.is_unsplit and any(grid.rows_with_holes for grid in tall_grids)
    has_names = not head.is_unsplit and all(grid.has_named_columns for grid in tall_grids)
    return [
        SHOE_A_ROW,
        *([WRAPPED] if may_be_wrapped else []),
        *(bead_plate if fit_one_shoe else []),
        *(columns if has_holes or has_names else []),
        *(big_road if has_holes else []),
    ]


def _may_be_wrapped_under_names(lines: list[ResultLine]) -> bool:
    """Return whether each line that has no name may carry on the named line above it."""
    blocks: list[list[int]] = []
    for line in lines:
        if line.has_a_name or not blocks:
            blocks.append([])
        blocks[-1].append(line.content.hands)
    return _has_the_shape_of_wrapping(blocks) and max(map(sum, blocks)) <= LONGEST_USUAL_SHOE


def _possible_layouts(sheet: Sheet, reading: Reading) -> list[str]:
    answers = reading.how
    if sheet.keys or answers.columns.get("winner"):
        return [HAND_A_ROW]
    head = sheet.head()
    grids = [grid for grid in grids_of(head, answers.codes) if grid.rows]
    if grids and grids[0].has_shoes_as_columns:
        return [SHOE_A_COLUMN]
    if grids and all(grid.is_a_big_road for grid in grids):
        return [BIG_ROAD]
    _refuse_a_summary(head)
    if has_a_hand_to_a_row(table_of(sheet), answers):
        return [HAND_A_ROW]

    lines = result_lines(head, Reading(answers, DateReader(reading.dates.order)))
    if has_a_result_to_a_line(lines):
        # One shoe may be much longer than those in the columns beside it.
        begins_wide = all(line.content.hands > 1 for line in lines[:2])
        return (
            [SHOE_A_ROW, SHOE_A_COLUMN] if begins_wide and grids and _fit_as_columns(grids) else [SHOE_A_ROW]
        )
    # A name or a heading already says where each shoe begins, and so do hand numbers that carry on.
    sections = [section for section in sections_of(lines) if not is_one_named_shoe(section)]
    unnamed = [line for section in sections for line in section if not line.has_a_name]
    blocks = sections_of(unnamed, BreakKind.NOTE)
    if all(len(block) == 1 or block[1].carries_on_from(block[0]) for block in blocks):
        return [SHOE_A_ROW]
    if any(line.has_a_name for section in sections for line in section):
        return [SHOE_A_ROW, WRAPPED] if _may_be_wrapped_under_names(lines) else [SHOE_A_ROW]
    layouts = _layouts_of_runs(head, unnamed, answers)
    if len(layouts) == 1 and layouts != [SHOE_A_ROW]:
        text = tr(
            "The rows are too short to be shoes, so the layout was taken to be {layout}",
            layout=quoted(_title_of(layouts[0])),
        )
        reading.warn(text)
    return layouts


def read_sheet(sheet: Sheet, answers: Answers, dates: DateReader, progress: Progress) -> Reading:
    if not any(sheet.head().lines()):
        raise NoResults(tr("There is nothing to read: it is empty"))
    reading = Reading(answers._replace(part=sheet.name), dates, progress, sheet.place)
    layouts = [answers.layout] if answers.layout else _possible_layouts(sheet, reading)
    if len(layouts) > 1:
        text = tr(
            "This could be laid out in more than one way: {layouts}", layouts=quoted(*map(_title_of, layouts))
        )
        raise Question(text, choices_of("layout", *layouts))

    reading.how = reading.how._replace(layout=layouts[0])
    if sheet.text and layouts[0] in (SHOE_A_ROW, WRAPPED):
        reading.place = at_line
    _READERS[layouts[0]](sheet, reading)
    ask_about_unknown_words(reading)
    if not reading.shoes:
        raise NoResults(tr("No results were found in this layout"))
    return reading
