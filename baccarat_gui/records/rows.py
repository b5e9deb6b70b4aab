"""Tables with one hand to a row, from CSV, a worksheet or JSON objects."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from baccarat_gui.core.cards import ANY_TEN, Card
from baccarat_gui.core.hands import Deal, Result
from baccarat_gui.core.outcome import HANDS, Facts, Side
from baccarat_gui.i18n import tr
from baccarat_gui.records.columns import SAMPLE_ROWS, Columns, Row, is_shoe_heading
from baccarat_gui.records.plain_text import Place
from baccarat_gui.records.reading import MAX_HANDS, NoResults, Reading, check_hands, quoted
from baccarat_gui.records.vocabulary import BARE, NOTHING, cards_in, names_a_choice, winner_in

# Gives the rows that are not blank, from the start, each time that it is called.
Rows = Callable[[], Iterator[Row]]
_YES = {"1", "true", "yes", "y", "x", "t", "✓", "是", "有"}
_UNMARKED = {*NOTHING, "0", "false", "no"} - {"x"}
_ENOUGH_TO_EXPECT_A_PICTURE = 20


def at_row(number: int) -> str:
    return tr("Row {number}", number=number)


def sample_of(rows: Rows) -> list[Row]:
    return list(islice(rows(), SAMPLE_ROWS))


def read_rows(rows: Rows, total: int, columns: Columns, reading: Reading, place: Place = at_row) -> None:
    before = reading.hands
    if total > MAX_HANDS:
        _refuse_too_many(rows, columns.winners[0], reading)
    for winner in columns.winners:
        reader = _RowReader(columns, winner, sample_of(rows), reading, place)
        totals = _totals_below(sample_of(rows), winner)
        reading.next_shoe(columns.names[winner] if len(columns.winners) > 1 else "")
        for count, (number, cells) in enumerate(rows()):
            if count % 2048 == 0:
                reading.progress(number / total)
            if number in totals:
                reading.warn(place(number), tr("left out, because it is unlike the lines around it"))
            elif number >= columns.first_row:
                reader.read(number, cells)
    if reading.hands == before:
        raise NoResults(
            tr("The column {name} holds no results", name=quoted(columns.names[columns.winners[0]]))
        )
    reading.winner_column = (
        columns.names[columns.winners[0]] if columns.header and len(columns.winners) == 1 else ""
    )


def _totals_below(sample: list[Row], winner: int) -> set[int]:
    """The rows of a closing "Banker 33, Player 30, Tie 7": they count the hands above them."""
    hands = [(number, winner_in(cells[winner]), cells) for number, cells in sample if winner < len(cells)]
    counts = Counter(side for _, side, _ in hands if side)
    closing = [
        (number, side) for number, side, cells in hands[-4:] if side and str(counts[side] - 1) in cells
    ]
    sides = [side for _, side in closing]
    return (
        {number for number, _ in closing}
        if len(set(sides)) == len(sides) > 1 and counts.total() > 12
        else set()
    )


def _side_columns(cells: Sequence[str]) -> dict[int, Side]:
    sides = {index: side for index, cell in enumerate(cells) if (side := winner_in(cell))}
    return sides if len(set(sides.values())) == len(sides) >= 2 else {}


def folded(rows: Rows) -> Rows:
    """Give a scorecard with a column each for Banker, Player and Tie one winner column instead."""
    sample = sample_of(rows)
    position = next((index for index, (_, cells) in enumerate(sample[:10]) if _side_columns(cells)), None)
    if position is None:
        return rows
    start, header = sample[position]
    sides = _side_columns(header)

    def marked(cells: Sequence[str]) -> list[str]:
        return [
            side.value
            for index, side in sides.items()
            if index < len(cells) and cells[index].lower() not in _UNMARKED
        ]

    def fold() -> Iterator[Row]:
        for number, cells in rows():
            if number >= start:
                rest = [
                    cells[index] if index < len(cells) else ""
                    for index in range(len(header))
                    if index not in sides
                ]
                yield number, ["winner" if number == start else " ".join(marked(cells)), *rest]

    body = sample[position + 1 :]
    single = sum(len(marked(cells)) == 1 and len(cells) > 1 for _, cells in body)
    return fold if single > 0.8 * len(body) > 1 else rows


def _refuse_too_many(rows: Rows, winner: int, reading: Reading) -> None:
    """Counting is far quicker than reading every card first."""
    hands = 0
    for _, cells in rows():
        if winner < len(cells) and winner_in(cells[winner]):
            hands += 1
            if hands % 65536 == 0:
                reading.progress(0)
            check_hands(hands)


class _RowReader:
    def __init__(
        self, columns: Columns, winner: int, sample: list[Row], reading: Reading, place: Place
    ) -> None:
        self._columns, self._winner, self._reading, self._place = columns, winner, reading, place
        self._roles = roles = columns.roles
        self._hands_before = reading.hands
        self._backwards = False
        self._width = len(columns.names)
        self._shoe, self._shoes_seen, self._hand = "", set[str](), ""
        self._card_columns = [self._columns_of(side) for side in HANDS]
        self._pair_columns = [roles[f"{side} pair"] for side in HANDS if f"{side} pair" in roles]
        written = [
            cells[index] for number, cells in sample if number >= columns.first_row
            for indices in self._card_columns for index in indices if index < len(cells) and cells[index]
        ]  # fmt: skip
        # A record with no picture cards in it writes them all as 10.
        self._tens_are_points = len(written) > 2 * _ENOUGH_TO_EXPECT_A_PICTURE and not re.search(
            "[jqkJQK]|1[123]", " ".join(written)
        )
        # Columns called just Player and Banker may hold totals instead.
        self._may_be_totals = self._card_columns[0] == [roles.get("player")]

    def _columns_of(self, side: Side) -> list[int]:
        roles = self._roles
        if f"{side} 0" in roles and f"{side} 1" in roles:
            return [roles[role] for place in range(3) if (role := f"{side} {place}") in roles]
        return [roles[role] for role in (f"{side} cards", str(side)) if role in roles][:1]

    def _warn(self, number: int, problem: str) -> None:
        self._reading.warn(self._place(number), problem)

    def read(self, number: int, cells: Sequence[str]) -> None:
        if len(cells) < self._width:
            cells = [*cells, *[""] * (self._width - len(cells))]
        winner = winner_in(cells[self._winner])
        if winner is None:
            return self._not_a_hand(number, cells)
        if "kind" in self._roles and names_a_choice(kind := cells[self._roles["kind"]]):
            return self._warn(number, tr("left out, because {text} is not a result", text=quoted(kind)))
        self._follow_shoe(number, cells)
        dealt = self._cards(number, cells) if all(self._card_columns) else None
        marks = [cells[index].lower() for index in self._pair_columns]
        pairs = (marks[0] in _YES, marks[1] in _YES) if len(marks) == 2 and any(marks) else None
        result = Result.recorded(winner, dealt, pairs) if dealt or pairs else BARE[winner]
        if dealt and not dealt.follows_rules:
            self._warn(number, tr("the cards break the drawing rules; the recorded winner is kept"))
        elif dealt and Facts.SCORE not in result.outcome.known:
            self._warn(number, tr("the cards give another result; the recorded winner is kept"))
        return self._reading.add(result)

    def _not_a_hand(self, number: int, cells: Sequence[str]) -> None:
        header, cell = self._columns.header, cells[self._winner]
        if is_shoe_heading(cells):
            self._reading.next_shoe(" ".join(cells))
        elif header and cell and list(header[1]) == list(cells[: len(header[1])]):
            if "shoe" not in self._roles:
                self._reading.next_shoe()
        elif cell:
            self._warn(number, tr("left out, because {text} is not a result", text=quoted(cell)))
        elif len(self._columns.winners) == 1:
            self._follow_shoe(number, cells)
            self._warn(number, tr("left out, because it has no winner"))

    def _follow_shoe(self, number: int, cells: Sequence[str]) -> None:
        if "shoe" in self._roles:
            shoe = cells[self._roles["shoe"]].removesuffix(".0")
            if shoe != self._shoe and shoe.lower() not in NOTHING and not shoe.startswith("#N"):
                if shoe in self._shoes_seen:
                    self._warn(
                        number,
                        tr(
                            "shoe {text} appeared earlier too, and is read as another shoe", text=quoted(shoe)
                        ),
                    )
                elif self._shoe and shoe.isdigit() != self._shoe.isdigit():
                    self._warn(
                        number,
                        tr("the shoe changes from {old} to {new}", old=quoted(self._shoe), new=quoted(shoe)),
                    )
                # Rows before the first label belong to the first shoe.
                if self._shoe or self._reading.hands == self._hands_before:
                    self._reading.next_shoe(tr("Shoe {number}", number=shoe) if shoe.isdigit() else shoe)
                self._shoe = shoe
                self._shoes_seen.add(shoe)
        if "hand" in self._roles:
            hand = cells[self._roles["hand"]]
            if hand in ("0", "1") and self._hand not in ("", "0", "1", "2"):
                self._reading.next_shoe(self._shoe)
            elif (
                hand.isdecimal()
                and self._hand == str(int(hand[:9]) + 1)
                and hand != "1"
                and not self._backwards
            ):
                self._backwards = True
                self._warn(number, tr("the hand numbers count down, but the rows are read from the top"))
            self._hand = hand

    def _cards(self, number: int, cells: Sequence[str]) -> Deal | None:
        hands: list[tuple[Card, ...]] = []
        for indices in self._card_columns:
            parts = [cards_in(cells[index][:81], self._tens_are_points) for index in indices]
            hands.append(() if None in parts else tuple(card for part in parts for card in part or ()))
            if None in parts:
                self._warn(number, tr("the cards cannot be read; only the winner is kept"))
                return None
        player, banker = hands
        if 2 <= len(player) <= 3 and 2 <= len(banker) <= 3:
            return _without_padding(Deal(player, banker))
        if len(player) + len(banker) > (2 if self._may_be_totals else 0):
            self._warn(
                number,
                tr("the cards break the drawing rules: a hand has two or three; only the winner is kept"),
            )
        return None


def _without_padding(dealt: Deal) -> Deal:
    """In columns of points, a third card of 0 can mean that none was drawn. The rules tell which."""
    player, banker = (
        {hand, hand[:2]} if hand[-1].rank == ANY_TEN else {hand} for hand in (dealt.player, dealt.banker)
    )
    if len(player) == len(banker) == 1:
        return dealt
    readings = (Deal(one, other) for one in player for other in banker)
    return next((each for each in readings if each.follows_rules), dealt)
