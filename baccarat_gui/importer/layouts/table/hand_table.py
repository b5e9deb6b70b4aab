"""Reading a table that has one hand in each row.

    Shoe,Hand,Winner,Player cards,Banker cards
    1,1,Banker,K 6,9 Q
    1,2,Tie,4 3,7 J

`columns` works out what each column is for, `table_rows` reads the rows, and `shoes` divides the hands.
"""

from baccarat_gui.i18n import tr
from baccarat_gui.importer.answers import AnswerChoice, RecordQuestion, quoted
from baccarat_gui.importer.layouts.table.columns import ColumnRoles, columns_of
from baccarat_gui.importer.layouts.table.table_rows import TableRowReader
from baccarat_gui.importer.limits import MANY_SHOES, MAX_HANDS, check_hands
from baccarat_gui.importer.reading import Reading
from baccarat_gui.importer.sheets import Sheet
from baccarat_gui.importer.shoes.dividing import add_shoes
from baccarat_gui.importer.shoes.hand_rows import HandRow
from baccarat_gui.importer.shoes.unclear_rows import settle_unclear_rows
from baccarat_gui.importer.tables import table_of
from baccarat_gui.importer.words import noted_winner

_TOO_SHORT_FOR_A_SHOE = 2  # hands
_MOST_MISWRITTEN_ROWS = 3


def _refuse_too_many_hands(sheet: Sheet, columns: ColumnRoles) -> None:
    """Raise TooLarge early for a table past the limit.

    Counting rows is far quicker than reading their cards.
    """
    if "winner" in columns.roles:
        position = columns.roles["winner"].position
        check_hands(
            sum(1 for _, cells in sheet.rows() if position < len(cells) and noted_winner(cells[position]))
        )
    else:
        check_hands(sum(1 for _ in sheet.rows()) - 1)


def _check_the_dates(hands: list[HandRow], reading: Reading) -> None:
    """Warn of dates that cannot be read. Such a text still marks a day, unless it changes with most hands."""
    unread = [hand for hand in hands if isinstance(hand.when.day, str)]
    if not unread:
        return
    if not any(hand.when.timestamp for hand in hands):
        text = tr(
            "The dates are left out, because {text} cannot be read as a date",
            text=quoted(str(unread[0].when.day)),
        )
        reading.warn(text)
        if 2 * len({hand.when.day for hand in unread}) <= len(unread):
            return
    else:
        text = tr("{text} cannot be read as a date", text=quoted(str(unread[0].when.day)))
        reading.warn_at(unread[0].row, text)
    for hand in unread:
        hand.when = hand.when._replace(day=None)


def _ask_if_shoes_are_too_short(columns: ColumnRoles, reading: Reading) -> None:
    """Ask whether a column really divides shoes, if it gives many shoes of only a hand or two."""
    too_short = all(len(shoe.results) <= _TOO_SHORT_FOR_A_SHOE for shoe in reading.shoes)
    is_answered = reading.answers.mixing or not columns.divides_by_day
    if too_short and len(reading.shoes) >= MANY_SHOES and columns.dividers and not is_answered:
        label = columns.dividers[-1].label
        text = tr(
            "The column {name} changes with almost every hand. Does a new shoe begin each time?",
            name=quoted(label),
        )
        raise RecordQuestion(text, [AnswerChoice("shoe", label), AnswerChoice("shoe", "")])


def read_hand_table(sheet: Sheet, reading: Reading) -> None:
    """Add the shoes of a table to the reading, and note there which column was given each role."""
    table = table_of(sheet)
    columns = columns_of(table, reading.answers)
    labels = {role: column.label for role, column in columns.roles.items()}
    if columns.dividers:
        labels["shoe"] = columns.dividers[-1].label
    reading.answers = reading.answers._replace(columns=labels)
    if columns.has_a_row_for_each_bet:
        reading.answers = reading.answers._replace(repeats=reading.answers.repeats or "one-hand")
    if sheet.size > MAX_HANDS:
        _refuse_too_many_hands(sheet, columns)

    rows = TableRowReader(table, columns, reading)
    rows.read(sheet)
    hands = settle_unclear_rows(rows.hands, rows.unclear, reading)
    _check_the_dates(hands, reading)
    add_shoes(hands, reading, has_shoe_label=columns.has_shoe_column, divides_by_day=columns.divides_by_day)
    _ask_if_shoes_are_too_short(columns, reading)
    # A few rows may be miswritten, but more than a fifth suggests that the columns are wrong.
    if rows.rows_against_the_rules > max(_MOST_MISWRITTEN_ROWS, rows.rows_with_cards / 5):
        reading.warn(
            tr(
                "Many of the cards do not match their results. Check that the right columns are chosen for "
                "the cards"
            )
        )
