"""Where shoes begin, and which rows are hands."""

from datetime import datetime, timedelta

import pytest

from baccarat_gui.importer.answers import Answers, RecordQuestion
from baccarat_gui.importer.reader import read_record
from tests.importer.test_layouts import letters
from tests.importer.test_reader import read, shoes

ONE = letters(1)[:30]
TWO = letters(2)[:34]


def rows(form, results, start=1):
    return "".join(form.format(n=number, w=winner) + "\n" for number, winner in enumerate(results, start))


def timed(start, results):
    times = (datetime.fromisoformat(start) + timedelta(minutes=minute) for minute in range(len(results)))
    return "".join(f"{time},{winner}\n" for time, winner in zip(times, results, strict=True))


TWO_SHOES = {
    "a visit": "visit,shoe,winner\n" + rows("1,1,{w}", ONE) + rows("2,1,{w}", TWO),
    "a table, though the numbers carry on": "table,no,winner\n"
    + rows("A,{n},{w}", ONE)
    + rows("C,{n},{w}", TWO, 31),
    "a round that is a shoe": "round,winner\n" + rows("1,{w}", ONE) + rows("2,{w}", TWO),
    "the next day": "date,shoe,winner\n" + rows("2026-11-03,1,{w}", ONE) + rows("2026-11-04,1,{w}", TWO),
    "the next morning": "time,winner\n" + timed("2026-11-03 23:00", ONE) + timed("2026-11-04 09:00", TWO),
    "a day with no date": "day,winner\n" + rows("Monday,{w}", ONE) + rows("Tuesday,{w}", TWO),
    "a number that falls back": rows("{n}. {w}", ONE) + rows("{n}. {w}", TWO, 9),
    "the lower of two numbers": "no,hand,winner\n"
    + "".join(f"{row},{row % 30 if row < 30 else row - 30},{w}\n" for row, w in enumerate(ONE + TWO)),
    "a blank line": rows("{w}", ONE) + "\n" + rows("{w}", TWO),
    "a wider blank in a double-spaced file": rows("{w}\n", ONE) + "\n" + rows("{w}\n", TWO),
    "a blank row that was saved as its separators": rows("{w},", ONE) + ",\n" + rows("{w},", TWO),
    "an end mark": "winner,note\n" + rows("{w},", ONE) + ",end of shoe\n" + rows("{w},", TWO),
    "the header again": "winner,note\n" + rows("{w},", ONE) + "winner,note\n" + rows("{w},", TWO),
    "a label that is written once": f"casino,winner\nHill,{ONE[0]}\n"
    + rows(",{w}", ONE[1:])
    + f"Hill,{TWO[0]}\n"
    + rows(",{w}", TWO[1:]),
    "tables whose numbers carry on": "table,hand,winner\n"
    + "".join(
        rows("oak,{n},{w}", ONE[at : at + 2], at) + rows("elm,{n},{w}", TWO[at : at + 2], at)
        for at in range(0, 34, 2)
    ),
}
ONE_SHOE = {
    "times that run past midnight": "time,winner\n" + timed("2026-11-03 23:45", ONE),
    "numbers that run past midnight": "date,hand,winner\n"
    + rows("2026-11-03,{n},{w}", ONE[:15])
    + rows("2026-11-04,{n},{w}", ONE[15:], 16),
    "a third shoe that runs past midnight": "date,shoe,winner\n"
    + rows("2026-11-03,3,{w}", ONE[:15])
    + rows("2026-11-04,3,{w}", ONE[15:]),
    "a blank line near the top": rows("{w}", ONE[:3]) + "\n" + rows("{w}", ONE[3:]),
    "a blank line after every six": "\n".join(rows("{w}", ONE[at : at + 6]) for at in range(0, 30, 6)),
    "a misspelt casino": "casino,hand,winner\n"
    + rows("Harbour,{n},{w}", ONE).replace("Harbour,9", "Harbor,9"),
    "a blank line inside a numbered shoe": "shoe,hand,winner\n"
    + rows("1,{n},{w}", ONE).replace("1,16,", "\n1,16,"),
    "a change of dealer": "dealer,winner\n" + rows("Ann,{w}", ONE[:15]) + rows("Bo,{w}", ONE[15:]),
    "a label in other capitals": "casino,winner\n" + rows("Hill,{w}", ONE[:15]) + rows("hill,{w}", ONE[15:]),
    "identifiers in no order": "game id,winner\n"
    + "".join(f"{7919 * n * n % 99991},{w}\n" for n, w in enumerate(ONE, 9)),
}


@pytest.mark.parametrize("sign", TWO_SHOES)
def test_any_sign_begins_a_shoe(sign):
    assert shoes(TWO_SHOES[sign]) == f"{ONE} {TWO}"


@pytest.mark.parametrize("change", ONE_SHOE)
def test_what_is_no_sign_of_a_new_shoe(change):
    assert shoes(ONE_SHOE[change]) == ONE


MIXED = "".join(f"oak,{one}\nelm,{two}\n" for one, two in zip(ONE[:3], TWO, strict=False))
DOUBTS = {
    "tables with no hand numbers": (
        "table,winner\n" + MIXED,
        [f"{ONE[:3]} {TWO[:3]}", " ".join(line[-1] for line in MIXED.split())],
    ),
    "a blank line before a few hands": (rows("{w}", ONE) + "\nB\nB\nP", [f"{ONE} BBP", f"{ONE}BBP"]),
    "a blank line where the numbers carry on": (
        rows("{n},{w}", ONE) + "\n" + rows("{n},{w}", TWO, 31),
        [f"{ONE} {TWO}", ONE + TWO],
    ),
    "a word that may be a heading": (
        "Harbour\n" + rows("{w}", ONE) + "Hill side\n" + rows("{w}", TWO),
        [f"{ONE} {TWO}", ONE + TWO],
    ),
    "the same label on two long lines": (f"Shoe 1: {ONE}\nShoe 1: {TWO}", [f"{ONE} {TWO}", ONE + TWO]),
    "a column that is not known": (
        "where,winner\n" + rows("oak,{w}", ONE) + rows("elm,{w}", TWO),
        [f"{ONE} {TWO}", ONE + TWO],
    ),
    "two numbers the wrong way round": ("hand,winner\n4,B\n5,B\n7,P\n6,T\n8,B\n9,P", ["BBP TBP", "BBPTBP"]),
    "a tie with no number": ("hand,winner\n1,B\n2,P\n3,P\n,T\n1,B\n2,B", ["BPP TBB", "BPPT BB"]),
    "a clock that goes back": ("time,winner\n19:49,B\n19:50,P\n19:05,T\n19:06,B", ["BP TB", "BPTB"]),
    "a blank line where the numbers count a whole day": (
        rows("{n},{w}", letters(1)) + "\n" + rows("{n},{w}", TWO, len(letters(1)) + 1) + rows("{n},{w}", ONE),
        [f"{letters(1)} {TWO} {ONE}", f"{letters(1)}{TWO} {ONE}"],
    ),
    "figures that are not the true counts": (rows("{w}", ONE) + "Banker 50\nPlayer 25", [f"{ONE}BP", ONE]),
    "a long pause": ("time,winner\n10:00,B\n10:01,P\n21:00,T\n21:01,B", ["BP TB", "BPTB"]),
    "a visit that changes inside a numbered shoe": (
        "visit,shoe,hand,winner\n1,1,1,B\n1,1,2,P\n2,1,3,P\n2,1,4,B\n2,2,1,T\n2,2,2,B",
        ["BP PB TB", "BPPB TB"],
    ),
    "a title that says newest first": ("Results, newest first\nB\nP\nP", ["BPP", "PPB"]),
    "six lines under a heading": ("Shoe 1\nB,P\nB,P\nB,P\nB,P\nB,P\nB,T", ["BPBPBPBPBPBT", "BBBBBBPPPPPT"]),
    "a row written twice": ("hand,winner\n1,B\n2,P\n2,P\n3,T", ["BPT", "BPPT"]),
    "another bet, or a mistyped number": ("hand,bet,winner\n1,B,B\n2,B,P\n2,P,P\n4,B,T", ["BPT", "BPPT"]),
    "a sentence": ("B\nP\nBanker nice one\nP", ["BPBP", "BPP"]),
    "a result in the wrong column": (
        "hand,winner,note\n1,B,\n2,,P\n3,T,\n4,B,ok\n5,B,ok\n6,P,ok",
        ["BPTBBP", "BTBBP"],
    ),
    "streaks in a table": ("side,run\nB,2\nP,1\nB,3\nP,1", ["BBPBBBP", "BPBP"]),
    "streaks in a line": ("B2 P1 B3 P1", ["BBPBBBP", "BPBP"]),
    "days that run backwards": ("date,winner\n2026-11-04,B\n2026-11-04,P\n2026-11-03,T", ["BP T", "T PB"]),
    "numbers against times": ("no,time,winner\n1,21:07,B\n2,21:06,P\n3,21:05,T", ["BPT", "TPB"]),
    "cards that fit either side": ("9 K,2 3\n8 K,9 Q", ["PB", "BP"]),
    "two lists of hands": ('{"results": "BBP", "other": "PPT"}', ["BBP", "PPT", "BBP PPT"]),
}


@pytest.mark.parametrize("doubt", DOUBTS)
def test_real_doubt_is_a_question_and_each_answer_gives_its_reading(doubt):
    text, readings = DOUBTS[doubt]
    with pytest.raises(RecordQuestion) as asked:
        read(text)
    answered = (read_record(text.encode(), Answers().with_choice(choice)) for choice in asked.value.choices)
    assert [" ".join(shoe.letters for shoe in reading.shoes) for reading in answered] == readings


@pytest.mark.parametrize(
    "text",
    [
        "hand,bet,winner\n1,tie,B\n1,player,B\n2,banker,P",
        "hand,player cards,banker cards\n1,2 3,9 K\n1,2 3,9 K\n2,8 K,7 K",
        "hand,time,winner\n1,21:05:17,B\n1,21:05:17,B\n2,21:06:02,P",
    ],
)
def test_a_row_that_the_file_proves_to_be_a_repeat_is_counted_once_and_listed(text):
    (warning,) = read(text).warnings
    assert (shoes(text), warning[:23]) == ("BP", "Row 3: this row repeats")


def test_a_number_typed_twice_is_two_hands_when_the_next_one_is_skipped():
    text = "hand,winner\n1,B\n2,P\n2,P\n4,T"
    assert (shoes(text), read(text).warnings) == ("BPPT", [])
