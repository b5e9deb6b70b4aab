"""The ways that a sheet can be laid out, and the choice among them."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from baccarat_gui.i18n import tr, translatable
from baccarat_gui.progress import Progress, unwatched
from baccarat_gui.records import grids
from baccarat_gui.records.codes import ask_about, decoded, note_unknown_words, words_in
from baccarat_gui.records.columns import has_a_hand_to_a_row
from baccarat_gui.records.hand_rows import read_hand_rows
from baccarat_gui.records.judging import doubts, has_plausible_lengths, refuse_a_summary
from baccarat_gui.records.reading import EMPTY, Answers, NoResults, Question, Reading, quoted
from baccarat_gui.records.sheets import Sheet
from baccarat_gui.records.shoe_rows import read_shoe_rows
from baccarat_gui.records.tables import table_of


class Layout(NamedTuple):
    title: str
    read: Callable[[Sheet, Reading], None]
    is_marked: Callable[[Sheet], bool] = lambda _: False  # by a heading or a shape that no other has
    is_possible: Callable[[Sheet], bool] = lambda _: False


HAND_A_ROW, ROWS, WRAPPED = "hands", "rows", "wrapped"
LAYOUTS = {
    HAND_A_ROW: Layout(translatable("A hand a row"), read_hand_rows),
    ROWS: Layout(translatable("A shoe a row"), read_shoe_rows),
    "columns": Layout(
        translatable("A shoe a column"), grids.read_columns, grids.has_shoes_as_columns, grids.may_be_columns
    ),
    WRAPPED: Layout(
        translatable("One shoe over several lines"), grids.read_wrapped, is_possible=grids.may_be_wrapped
    ),
    "bead-plate": Layout(
        translatable("Bead plate"), grids.read_bead_plate, is_possible=grids.may_be_a_bead_plate
    ),
    "big-road": Layout(translatable("Big road"), grids.read_big_road, grids.is_a_big_road),
}
_WORTH_A_DOUBT = 40  # hands


def _read_as(name: str, sheet: Sheet, answers: Answers, progress: Progress = unwatched) -> Reading:
    reading = Reading(answers._replace(layout=name), progress)
    LAYOUTS[name].read(sheet if name == HAND_A_ROW else decoded(sheet, answers.codes), reading)
    if not reading.hands:
        raise NoResults(tr("No results were found in this layout"))
    return reading


def _marked(sheet: Sheet, head: Sheet, answers: Answers) -> str | None:
    """The layout that the sheet itself names, by its headings or by the shape of its head."""
    if sheet.keys or answers.columns.get("winner"):
        return HAND_A_ROW
    for name, layout in LAYOUTS.items():
        if layout.is_marked(head):
            return name
    refuse_a_summary(head)
    return HAND_A_ROW if has_a_hand_to_a_row(table_of(sheet), answers) else None


def _rivals(head: Sheet, usual: Reading) -> list[str]:
    """The other layouts that make the same hands into different shoes, of plausible lengths."""
    found: dict[tuple[str, ...], str] = {}
    for name in (name for name, layout in LAYOUTS.items() if layout.is_possible(head)):
        with suppress(NoResults):
            if has_plausible_lengths(tried := _read_as(name, head, Answers())) and tried.hands == usual.hands:
                found.setdefault(tuple(shoe.letters for shoe in tried.shoes), name)
    return list(found.values())


def _doubt_of_rows(head: Sheet, usual: Reading, rivals: list[str]) -> str:
    *full, last = (len(shoe.results) for shoe in usual.shoes)
    if grids.has_holes(head):
        return tr("Each row was read as a shoe, but the rows have gaps, as a big road's do")
    if WRAPPED in rivals and len({*full}) == 1 and last < full[0] and usual.hands > _WORTH_A_DOUBT:
        return tr("Each line was read as a shoe, but they may be one shoe over several lines")
    return ""


def _judged(head: Sheet, answers: Answers) -> tuple[str, str]:
    """A layout and any doubt of it. A row is a shoe, unless that is implausible and something else is not."""
    try:
        usual = _read_as(ROWS, head, Answers())
    except NoResults:
        ask_about(words_in(head), begun=bool(answers.codes))
        raise
    rivals = [] if usual.divided else _rivals(head, usual)
    if not rivals or len(usual.shoes) == 1 or has_plausible_lengths(usual):
        return ROWS, _doubt_of_rows(head, usual, rivals)
    titles = quoted(*(tr(LAYOUTS[name].title) for name in rivals))
    if len(rivals) > 1:
        raise Question(
            tr("This could be laid out in more than one way: {layouts}", layouts=titles), "layout", rivals
        )
    return rivals[0], tr(
        "The rows are too short to be shoes, so the layout was taken to be {layout}", layout=titles
    )


def read_sheet(sheet: Sheet, answers: Answers, progress: Progress) -> Reading:
    head = sheet.head()
    if not any(head.lines()):
        raise NoResults(tr(EMPTY))
    in_letters = decoded(head, answers.codes)
    known = answers.layout or _marked(sheet, in_letters, answers)
    name, guess = (known, "") if known else _judged(in_letters, answers)
    reading = _read_as(name, sheet, answers._replace(part=sheet.name), progress)
    if reading.how.newest_first:
        reading.reverse()
    if name != HAND_A_ROW:
        note_unknown_words(head, reading)
    reading.doubt(*filter(None, (guess, *doubts(reading))))
    return reading
