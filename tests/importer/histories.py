"""Known histories, written down in random layouts with the habits that real records have.

A habit never makes the file say something other than its history. So every shoe here begins with a sign
that a reader could see, and no hand number carries on by chance from one shoe into the next.
"""

import csv
import io
import json
import random
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import cache
from itertools import zip_longest

from baccarat_gui.core import Side, shuffled_shoe
from baccarat_gui.core.cards import total
from baccarat_gui.core.roads import build_roads, results_of
from tests.importer.workbooks import workbook

SPELLINGS = [
    ("B", "P", "T"),
    ("b", "p", "t"),
    ("Banker", "Player", "Tie"),
    ("BANKER", "PLAYER", "TIE"),
    ("庄", "闲", "和"),
    ("Banco", "Punto", "Empate"),
]
CASINOS = ["Harbour", "Hill", "Riverside"]
NOTES = ["dealer change", "went for coffee", "nice run", "table is full", "lost 50", "tired"]
CLEAR_DATES = ["%Y-%m-%d", "%Y/%m/%d", "%d %b %Y", "%d.%m.%Y"]
UNCLEAR_DATES = ["%d/%m/%Y", "%m/%d/%Y", "%y-%m-%d", "%d/%m/%y"]


@cache
def deals(seed):
    shoe, dealt = shuffled_shoe(seed=seed), []
    while not shoe.finished:
        deal, shoe = shoe.deal()
        dealt.append(deal)
    return dealt


@cache
def letter_of(deal):
    return deal.winner.letter


@dataclass
class Shoe:
    deals: list
    first_hand: int
    start: datetime
    casino: str
    number: int

    @property
    def letters(self):
        return "".join(map(letter_of, self.deals))

    @property
    def last_hand(self):
        return self.first_hand + len(self.deals) - 1


@dataclass
class Case:
    """A file, and the history that it holds. With no habits, it is a clean file."""

    layout: str = ""
    data: bytes = b""
    shoes: list = field(default_factory=list)
    habits: set = field(default_factory=set)
    has_dates: bool = False


class Writer:
    def __init__(self, seed):
        self.dice = random.Random(seed)
        self.case = Case()
        self.is_clean = self.dice.random() < 0.3
        self.words = dict(zip("BPT", self.dice.choice(SPELLINGS), strict=True))
        self.date_form = self.dice.choice(UNCLEAR_DATES if self.habit("unclear dates") else CLEAR_DATES)
        self.shoes = self.case.shoes = self.history()

    def habit(self, name, chance=0.25):
        has_it = not self.is_clean and self.dice.random() < chance
        if has_it:
            self.case.habits.add(name)
        return has_it

    def history(self):
        dice = self.dice
        starts_late = self.habit("late starts")
        numbers_restart = self.habit("shoe numbers that recur", 0.4)
        plays_late = self.habit("past midnight")
        day = datetime(2026, dice.randint(1, 9), dice.randint(1, 28))
        shoes = []
        for seed in dice.sample(range(300), dice.choice([1, 2, 2, 3, 4, 6, 9])):
            before = shoes[-1] if shoes else None
            is_new_visit = before is None or dice.random() < 0.5
            if is_new_visit:
                day += timedelta(days=dice.choice([1, 2, 3, 7]) + plays_late)
                start = day + timedelta(
                    hours=23 if plays_late else dice.randint(8, 11), minutes=dice.randint(1, 50)
                )
            else:
                start = before.start + timedelta(minutes=len(before.deals) + 5)
            first_hand = dice.randint(1, 13) if starts_late else 1
            length = dice.randint(14, 50) if dice.random() < 0.4 else 99
            casino = dice.choice(CASINOS) if is_new_visit else before.casino
            number = 1 if before is None or (is_new_visit and numbers_restart) else before.number + 1
            shoes.append(Shoe(deals(seed)[first_hand - 1 :][:length], first_hand, start, casino, number))
        return shoes

    def word(self, letter):
        return self.words[letter]

    def date(self, moment):
        return moment.strftime(self.date_form)

    def finish(self, layout, text):
        self.case.layout = layout
        if isinstance(text, str):
            line_end = self.dice.choice(["\n", "\r\n"])
            text = text.replace("\n", line_end).encode(
                self.dice.choice(["utf-8", "utf-8", "utf-8-sig", "utf-16"])
            )
        self.case.data = text
        return self.case

    def as_cells(self, layout, rows):
        form = self.dice.choice([",", ",", ";", "\t", "xlsx"])
        if form == "xlsx":
            return self.finish(layout, workbook(rows))
        if self.dice.random() < 0.5:
            width = max(map(len, rows))
            rows = [[*row, *[""] * (width - len(row))] for row in rows]
        text = io.StringIO()
        csv.writer(text, delimiter=form, lineterminator="\n").writerows(rows)
        return self.finish(layout, text.getvalue())

    # A hand a row

    def choose_columns(self):
        dice = self.dice
        columns = [name for name in ("Casino", "Date", "Shoe", "Hand") if dice.random() < 0.55]
        if "Date" in columns and dice.random() < 0.5:
            columns.insert(columns.index("Date") + 1, "Time")
        results = dice.choice(
            [["Winner"]] * 4 + [["Player cards", "Banker cards"], ["Player total", "Banker total"]]
        )
        columns += results if results == ["Winner"] or dice.random() < 0.4 else [*results, "Winner"]
        if self.habit("columns of bets", 0.35):
            columns += dice.sample(["Bet", "Stake", "W/L"], dice.randint(1, 3))
        if self.habit("a column of notes"):
            columns.append("Notes")
        if self.habit("columns in any order", 0.15):
            dice.shuffle(columns)
        return columns

    def hand_fields(self, shoe, index):
        dice, deal = self.dice, shoe.deals[index]
        moment = shoe.start + timedelta(minutes=index)
        bet = dice.choice("BP")
        return {
            "Casino": shoe.casino,
            "Date": self.date(moment),
            "Time": moment.strftime("%H:%M"),
            "Shoe": shoe.number,
            "Hand": shoe.first_hand + index,
            "Winner": self.word(letter_of(deal)),
            "Player cards": " ".join(map(str, deal.player)),
            "Banker cards": " ".join(map(str, deal.banker)),
            "Player total": total(deal.player),
            "Banker total": total(deal.banker),
            "Bet": self.word(bet),
            "Stake": dice.choice([10, 25, 25, 50]),
            "W/L": "W" if letter_of(deal) == bet else "L",
            "Notes": dice.choice(NOTES) if dice.random() < 0.05 else "",
        }

    def columns_show_the_change(self, columns, before, shoe):
        last_day = (before.start + timedelta(minutes=len(before.deals) - 1)).date()
        is_another_visit = shoe.start - before.start > timedelta(hours=6) and shoe.start.date() != last_day
        return (
            "Hand" in columns
            or ("Shoe" in columns and shoe.number != before.number)
            or ("Casino" in columns and shoe.casino != before.casino)
            or ("Date" in columns and is_another_visit)
        )

    def needs_a_mark(self, columns):
        pairs = zip(self.shoes, self.shoes[1:], strict=False)
        return not all(self.columns_show_the_change(columns, before, shoe) for before, shoe in pairs)

    def hand_rows(self, columns):
        """Return a list of rows for each shoe."""
        dice = self.dice
        if not ({"Time", "Hand"} & set(columns)):
            # With only a date, nothing would show that a shoe ran on past midnight.
            for shoe in self.shoes:
                shoe.start -= timedelta(hours=20 if "past midnight" in self.case.habits else 0)
        blocks = [[self.hand_fields(shoe, index) for index in range(len(shoe.deals))] for shoe in self.shoes]
        if "Hand" in columns and self.habit("a mistyped hand number", 0.15):
            block = dice.choice(blocks)
            index = dice.randrange(2, len(block) - 2)
            block[index]["Hand"] = dice.choice([block[index - 1]["Hand"], block[index]["Hand"] + 30, 1])
        elif {"Hand", "Bet"} <= set(columns) and self.habit("a row for each bet", 0.3):
            for block in blocks:
                for index in sorted(dice.sample(range(len(block)), 3), reverse=True):
                    block.insert(index + 1, block[index] | {"Bet": self.word("T")})
        if self.habit("labels written once", 0.15):
            for row in (row for block in blocks for row in block[1:]):
                row.update(Casino="", Shoe="")
        self.case.has_dates = "Date" in columns
        return [[[row[name] for name in columns] for row in block] for block in blocks]

    def table(self):
        dice = self.dice
        columns = self.choose_columns()
        blocks = self.hand_rows(columns)
        has_order = "Hand" in columns or "Time" in columns
        if has_order and "labels written once" not in self.case.habits and self.habit("newest first", 0.1):
            blocks = [block[::-1] for block in blocks[::-1]]
        mark = None
        if self.needs_a_mark(columns) or dice.random() < 0.2:
            mark = dice.choice(["blank", "blank", "end", "heading", "header"])
        if "Hand" in columns and self.habit("a stray blank line"):
            block = dice.choice(blocks)
            block.insert(dice.randrange(1, len(block)), [])
        if self.habit("a remark on its own row", 0.1):
            block = dice.choice(blocks)
            block.insert(dice.randrange(1, len(block)), [dice.choice(NOTES)])

        rows = [["My baccarat log"], []] if self.habit("a title") else []
        rows.append(columns)
        for number, block in enumerate(blocks, 1):
            between = (
                {"blank": [[]], "end": [["END"]], "header": [columns]}.get(mark, []) if number > 1 else []
            )
            rows += [[f"Shoe {number}"]] if mark == "heading" else between
            rows += block
        if self.habit("totals at the foot", 0.15):
            letters = "".join(shoe.letters for shoe in self.shoes)
            rows += [[], *([side.label, letters.count(side.letter)] for side in Side)]
        return self.as_cells("table", rows)

    def feed(self):
        """Several tables' hands as they come in, each table with its hand numbers."""
        self.shoes[:] = self.shoes[:4]
        waiting = [
            [(place, index) for index in range(len(shoe.deals))] for place, shoe in enumerate(self.shoes)
        ]
        order = [queue.pop(0) for queue in waiting]
        while waiting := [queue for queue in waiting if queue]:
            order.append(self.dice.choice(waiting).pop(0))
        has_numbers = not self.habit("mixed tables with no hand numbers", 0.2)
        rows = [["Table", "Hand", "Winner"]]
        for place, index in order:
            shoe = self.shoes[place]
            rows.append([f"T{place + 1}", shoe.first_hand + index, self.word(shoe.letters[index])])
        return self.as_cells("feed", rows if has_numbers else [row[::2] for row in rows])

    def json_hands(self):
        columns = self.choose_columns()
        columns += ["Hand"] * self.needs_a_mark(columns)
        hands = [dict(zip(columns, row, strict=True)) for block in self.hand_rows(columns) for row in block]
        if self.dice.random() < 0.4:
            return self.finish("JSON Lines", "\n".join(map(json.dumps, hands)))
        return self.finish(
            "JSON hands", json.dumps(self.dice.choice([hands, {"version": 2, "hands": hands}]))
        )

    def json_shoes(self):
        dice = self.dice
        form = dice.choice([str, list, lambda letters: [{"winner": self.word(each)} for each in letters]])
        shoes = [
            {"shoe": shoe.number, "date": self.date(shoe.start), "results": form(shoe.letters)}
            for shoe in self.shoes
        ]
        self.case.has_dates = True
        document = {"shoes": shoes}
        if self.habit("a copy of the last shoe"):
            document["current"] = list(self.shoes[-1].letters)
        if self.habit("a list of bets"):
            document["bets"] = dice.choices("BP", k=30)
        if self.habit("a list of flags"):
            document["hits"] = dice.choices([0, 1], k=30)
        return self.finish("JSON shoes", json.dumps(document, indent=dice.choice([None, 2])))

    # Plain text

    def heading_form(self):
        form = self.dice.choice(
            ["Shoe {number}", "Shoe {number}", "{date}", "{casino} {date}", "{date} shoe {number}"]
        )
        self.case.has_dates = "date" in form
        return lambda shoe: form.format(number=shoe.number, date=self.date(shoe.start), casino=shoe.casino)

    def with_title(self, lines):
        return "\n".join(["Baccarat results", "", *lines] if self.habit("a title") else lines)

    def shoe_lines(self):
        dice = self.dice
        joint = dice.choice(["", " ", ",", ", ", "-", "\t"])
        style = dice.choice(["bare", "label", "heading"])
        heading = self.heading_form() if style != "bare" else None
        ending = dice.choice(["E", "END"]) if self.habit("end marks") else ""
        has_remarks = self.habit("remarks", 0.2)
        has_blank_lines = self.habit("blank lines")
        lines = []
        for shoe in self.shoes:
            line = joint.join(map(self.word, shoe.letters)) + (f"{joint or ' '}{ending}" if ending else "")
            if has_remarks and dice.random() < 0.5:
                line += dice.choice([" ({})", "  {}", " # {}"]).format(dice.choice(NOTES))
            lines += [""] * (has_blank_lines and dice.random() < 0.5)
            lines += [heading(shoe)] if style == "heading" else []
            lines.append(f"{heading(shoe)}: {line}" if style == "label" else line)
        lengths = [len(shoe.deals) for shoe in self.shoes]
        if style == "bare" and len(lengths) > 2 and len(set(lengths[:-1])) == 1:
            self.case.habits.add("shoes of one length, like wrapped lines")
        return self.finish("a shoe a line", self.with_title(lines))

    def result_lines(self):
        dice = self.dice
        form = dice.choice(["{word}", "{word}", "{hand}. {word}", "Hand {hand}: {word}", "{hand} {word}"])
        mark = dice.choice(["blank", "end", "heading"] + ["none"] * ("hand" in form))
        heading = self.heading_form() if mark == "heading" else None
        has_remarks = self.habit("a remark on its own row", 0.2)
        lines = []
        for shoe in self.shoes:
            block = [
                form.format(word=self.word(letter), hand=hand)
                for hand, letter in enumerate(shoe.letters, shoe.first_hand)
            ]
            if has_remarks:
                block.insert(dice.randrange(1, len(block)), dice.choice(NOTES))
            if "hand" in form and self.habit("a stray blank line", 0.1):
                block.insert(dice.randrange(1, len(block)), "")
            lines += (
                ([heading(shoe)] if heading else []) + block + {"blank": [""], "end": ["END"]}.get(mark, [])
            )
        return self.finish("a result a line", self.with_title(lines))

    def wrapped(self):
        dice = self.dice
        width = dice.choice([5, 6, 10, 12])
        joint = dice.choice(["", " ", ","])
        mark = dice.choice(["blank", "heading"])
        heading = self.heading_form() if mark == "heading" else None
        lines = []
        for shoe in self.shoes:
            # Two or three lines of a short shoe look just like two or three short shoes.
            if len(shoe.deals) <= 3 * width:
                shoe.deals = deals(dice.randrange(300, 400))
            lines += [heading(shoe)] if heading else [""]
            for start in range(0, len(shoe.deals), width):
                lines.append(joint.join(map(self.word, shoe.letters[start : start + width])))
        if all(5 * width < len(shoe.deals) <= 6 * width for shoe in self.shoes):
            self.case.habits.add("six lines, like a bead plate")
        if not (heading and heading(self.shoes[0]).startswith("Shoe")):
            self.case.habits.add("a grid that nothing names")
        return self.finish("wrapped", self.with_title(lines))

    # Grids

    def shoe_columns(self):
        if len(self.shoes) == 1:
            return self.shoe_lines()
        rows = [
            list(row)
            for row in zip_longest(*(map(self.word, shoe.letters) for shoe in self.shoes), fillvalue="")
        ]
        if self.habit("a grid that nothing names"):
            return self.as_cells("columns", rows)
        rows.insert(0, [f"Shoe {shoe.number}" for shoe in self.shoes])
        if self.dice.random() < 0.5:
            rows = [[number or "Hand", *row] for number, row in enumerate(rows)]
        return self.as_cells("columns", rows)

    def bead_plate(self):
        self.case.habits.add("a grid that nothing names")
        rows = []
        for shoe in self.shoes:
            columns = [shoe.letters[start : start + 6] for start in range(0, len(shoe.letters), 6)]
            rows += [[self.words.get(each, "") for each in row] for row in zip_longest(*columns)] + [[]]
        return self.as_cells("bead plate", rows)

    def big_road(self):
        self.case.habits.add("a grid that nothing names")
        del self.shoes[1:]
        self.shoes[0].deals = [
            deal for deal in deals(self.dice.randrange(300)) if deal.winner is not Side.TIE
        ]
        marks = {
            ring.cell: self.word(ring.side.letter)
            for ring in build_roads(results_of(self.shoes[0].letters)).big
        }
        rows = [[marks.get((column, row), "") for column in range(max(marks)[0] + 1)] for row in range(6)]
        return self.as_cells("big road", rows)


LAYOUTS = {
    Writer.table: 40,
    Writer.feed: 4,
    Writer.json_hands: 8,
    Writer.json_shoes: 6,
    Writer.shoe_lines: 14,
    Writer.result_lines: 12,
    Writer.wrapped: 7,
    Writer.shoe_columns: 4,
    Writer.bead_plate: 3,
    Writer.big_road: 2,
}


def random_case(seed):
    writer = Writer(seed)
    (layout,) = writer.dice.choices(list(LAYOUTS), list(LAYOUTS.values()))
    return layout(writer)
