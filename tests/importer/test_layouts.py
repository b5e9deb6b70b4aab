import json
from datetime import date, datetime
from functools import cache
from itertools import zip_longest

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from baccarat_gui.core import Side, shuffled_shoe
from baccarat_gui.core.hands import WrittenTotals
from baccarat_gui.core.roads import build_roads, results_of
from baccarat_gui.files.decoding import UnreadableFile
from baccarat_gui.importer.answers import AnswerChoice, RecordMark, RecordQuestion
from tests.importer.test_reader import read, shoes
from tests.importer.workbooks import ods, shared_strings_workbook, workbook
from tests.support import DATA, cli_error, cli_json

TYPED = json.loads((DATA / "typed" / "expected.json").read_text("utf-8"))
CODES = {"0": Side.PLAYER, "1": Side.BANKER, "2": Side.TIE}


def deals(seed):
    shoe = shuffled_shoe(seed=seed)
    while not shoe.finished:
        dealt, shoe = shoe.deal()
        yield dealt


@cache
def letters(seed):
    return "".join(each.winner.letter for each in deals(seed))


def text_of(rows, joint=","):
    return "\n".join(joint.join(row) for row in rows)


def in_sixes(shoe):
    return [shoe[start : start + 6] for start in range(0, len(shoe), 6)]


@pytest.mark.parametrize("name", TYPED)
def test_files_as_people_keep_them(name):
    path, expected = DATA / "typed" / name, TYPED[name]
    if "refuse" in expected:
        assert expected["refuse"] in cli_error("read", path)
        return
    answers = expected.get("asks_for", [])
    if answers:
        assert all(each in cli_error("read", path) for each in answers)
    found = cli_json("read", path, *answers)
    assert [each["results"] for each in found["shoes"]] == expected["shoes"]
    assert found["hands"] == sum(map(len, expected["shoes"]))
    for warning, part in zip(found["warnings"], expected.get("warnings", []), strict=True):
        assert part in warning
    if "dates" in expected:
        assert [date[: len(expected["dates"][0])] for date in found["dates"]] == expected["dates"]


def test_each_question_says_how_to_answer_it_and_takes_the_answer():
    typed = DATA / "typed"
    assert "--layout wrapped or bead-plate" in cli_error("read", typed / "grid-bead-plate.csv")
    for name, start in (
        ("digit-codes.txt", "PBBTPP"),
        ("digit-codes.json", "BBPPPB"),
        ("coded-outcome-beside-bets.csv", "PTTBPP"),
    ):
        assert "--codes 0=?,1=?,2=?" in cli_error("read", typed / name)
        assert cli_json("read", typed / name, "--codes", "0=P,1=B,2=T")["shoes"][0]["results"].startswith(
            start
        )
    assert "not a code" in cli_error("read", typed / "digit-codes.txt", "--codes", "0=maybe")
    path = typed / "table-column.csv"
    assert len(cli_json("read", path, "--columns", "shoe=")["shoes"]) == 1
    backwards = [each["results"][::-1] for each in cli_json("read", path, "--order", "newest-first")["shoes"]]
    assert backwards[::-1] == TYPED["table-column.csv"]["shoes"]


@settings(max_examples=40)
@given(st.integers(0, 999), st.sampled_from([",", "\t", " ", ""]))
def test_a_wrapped_shoe_or_a_bead_plate_is_never_misread_in_silence(seed, joint):
    shoe = letters(seed)
    for layout, rows in (
        ("wrapped", in_sixes(shoe)),
        ("bead-plate", zip_longest(*in_sixes(shoe), fillvalue="")),
    ):
        text = text_of(rows, joint)
        assert shoes(text, layout=layout) == shoe
        try:
            reading = read(text)
            assert ([each.letters for each in reading.shoes], len(reading.warnings)) == ([shoe], 1)
        except RecordQuestion as question:
            assert AnswerChoice("layout", layout) in question.choices


@given(st.integers(0, 999), st.sampled_from([",", " ", "xlsx"]))
@example(599, ",")
@example(822, ",")
def test_a_big_road_is_read_along_its_tails(seed, joint):
    shoe = letters(seed).replace("T", "")
    cells = {ring.cell: ring.side.letter for ring in build_roads(results_of(shoe)).big}
    gap = " " if joint == " " else ""
    rows = [[cells.get((column, row), gap) for column in range(max(cells)[0] + 1)] for row in range(6)]
    data = workbook(rows) if joint == "xlsx" else text_of(rows, joint)
    try:
        reading = read(data)
    except RecordQuestion as question:
        assert shoe in {shoes(data, tails=choice.value) for choice in question.choices}
    else:
        assert ([each.letters for each in reading.shoes], reading.warnings) == ([shoe], [])


def test_a_big_road_with_no_tails_and_with_ties_marked_on_it():
    assert shoes("B,P,BT,P,B\nB,,B,,\n" + "B,,,,\n" * 6) == "BBBBBBBBPBTBPB"


@pytest.mark.parametrize("header", [[], [[*"12345678"]], [[f"Day {each}" for each in "ABCDEFGH"]]])
def test_shoes_in_columns_are_told_by_their_lengths(header):
    record = [letters(seed) for seed in range(8)]
    reading = read(text_of([*header, *zip_longest(*record, fillvalue="")]))
    assert ([each.letters for each in reading.shoes], len(reading.warnings)) == (record, 1)


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        ("".join(map(letters, range(3))), "more than a real shoe"),
        (letters(1).translate(str.maketrans("PT", "TP")), "Tie wins"),
        ("B" * 40, "Banker wins 100%"),
        (f"{letters(1)}\n{letters(1)}", "repeat an earlier one"),
        (
            text_of(
                [
                    ["player cards", "banker cards", "winner"],
                    *(
                        [" ".join(map(str, d.banker)), " ".join(map(str, d.player)), d.winner]
                        for d in deals(1)
                    ),
                ]
            ),
            "right columns are chosen for the cards",
        ),
    ],
    ids=lambda value: value[:20],
)
def test_an_implausible_reading_gets_a_warning(text, doubt):
    assert doubt in read(text).warnings[0]


def test_real_shoes_get_none():
    for seed in range(100):
        assert read("\n".join(letters(seed + each) for each in range(3))).warnings == []


@pytest.mark.parametrize("heading", ["visit", "which", "date"])
def test_a_column_that_changes_in_blocks_divides_the_shoes(heading):
    record = [letters(seed) for seed in range(4)]
    rows = (
        [f"2026-11-0{day}" if heading == "date" else ("oak", "elm", "ash", "yew")[day - 1], each]
        for day, shoe in enumerate(record, 1)
        for each in shoe
    )
    assert shoes(text_of([[heading, "winner"], *rows])) == " ".join(record)


@pytest.mark.parametrize("name", ["grid-big-road.csv", "six-to-a-line.csv"])
def test_a_blank_line_in_a_grid_changes_nothing(name):
    text = (DATA / "typed" / name).read_text().replace("\n", "\n\n", 1)
    assert shoes(text).split() == TYPED[name]["shoes"]


@pytest.mark.parametrize("player", "闲閒閑")
def test_a_lined_up_big_road_in_any_form_of_chinese(player):
    road = "BPBPB\nB  P\n   P".translate(str.maketrans("BP", f"莊{player}"))
    assert shoes(road) == "BBPBPPPB"


def test_numbered_rows_are_not_taken_for_shoes_in_silence():
    reading = read((DATA / "typed" / "grid-numbered-columns.csv").read_text().replace("Hand", "Spiel"))
    assert ([each.letters for each in reading.shoes], len(reading.warnings)) == (
        TYPED["grid-numbered-columns.csv"]["shoes"],
        1,
    )


@pytest.mark.parametrize(
    ("text", "layouts"),
    [
        ("BP\nPBB\nTB\nPP\nBBPB\nPB", ["rows", "wrapped"]),
        ("B,P,B,P,B,P\nB,P", ["rows", "wrapped"]),
        (text_of(letters(1)[start : start + 30] for start in (0, 30, 60)), ["rows", "wrapped"]),
        (f"Monday\n{letters(1)[:30]}\n{letters(2)[:34]}\nTuesday\n{letters(3)}", ["rows", "wrapped"]),
        (text_of(zip_longest(letters(1), letters(2)[:5], fillvalue="")), ["rows", "columns"]),
    ],
    ids=lambda value: value[:20],
)
def test_lines_that_fit_two_layouts_are_asked_about(text, layouts):
    with pytest.raises(RecordQuestion) as asked:
        read(text)
    assert [choice.value for choice in asked.value.choices] == layouts


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("2026-11-23 21:05", "2026-11-23 21:05"),
        ("2026/11/23", "2026-11-23 00:00"),
        ("2026年11月23日", "2026-11-23 00:00"),
        ("23/11/2026 9:05 PM", "2026-11-23 21:05"),
        ("2026/11/23 上午 12:05", "2026-11-23 00:05"),
        ("2026. 11. 23. 오후 9:05", "2026-11-23 21:05"),
        ("23/11/2026 9:05 p.m.", "2026-11-23 21:05"),
        ("11/23/26 12:05 am", "2026-11-23 00:05"),
        ("23/11/98", "1998-11-23 00:00"),
        ("46329.5", "2026-11-03 12:00"),
        ("03.11.2026", "2026-11-03 00:00"),
        ("3 Nov 2026", "2026-11-03 00:00"),
        ("November 3rd 2026", "2026-11-03 00:00"),
        (str(int(datetime(2026, 11, 23, 21, 5).timestamp()) * 1000), "2026-11-23 21:05"),
    ],
)
def test_dates(written, meant):
    (shoe,) = read(f"date,winner\n{written},B\n{written},P").shoes
    assert [shoe.started_at, *shoe.times] == [datetime.fromisoformat(meant).timestamp()] * 3


def test_a_number_is_no_date_unless_its_column_says_so():
    assert read("shoe,id,winner\n46329,1793000000,B").shoes[0].started_at is None


def days(data, **answers):
    return [
        shoe.started_at and str(date.fromtimestamp(shoe.started_at)) for shoe in read(data, **answers).shoes
    ]


@pytest.mark.parametrize(
    ("written", "order", "meant"),
    [
        ("03/11/2026", "month-first", "2026-03-11"),
        ("26-11-03", "year-first", "2026-11-03"),
        ("26-11-03", "day-first", "2003-11-26"),
        ("23/11/26", "day-first", "2026-11-23"),
    ],
)
@pytest.mark.parametrize(
    "form", ["date,time,winner\n{},21:05,B", "{}: BPB", '{{"date": "{}", "results": "BPB"}}']
)
def test_an_unclear_date_is_left_out_until_it_is_explained(form, written, order, meant):
    text = form.format(written)
    assert (days(text), written in read(text).warnings[0]) == ([None], True)
    assert (days(text, dates=order), read(text, dates=order).warnings) == ([meant], [])


@pytest.mark.parametrize(
    "text",
    [
        "BPPB\nPlayed 2026-11-03\n\nPPBP\nPlayed 2026-11-05",
        "Export date,Game date,Winner\n2026-12-01,2026-11-03,B\n2026-12-01,2026-11-05,P",
        "# Exported 2026-12-01\n2026-11-03\nBPPB\n2026-11-05\nPPBP",
        "Year,Month,Day,Winner\n2026,11,3,B\n2026,11,5,P",
    ],
)
def test_each_shoe_gets_the_date_on_which_it_was_played(text):
    assert days(text) == ["2026-11-03", "2026-11-05"]


def test_one_order_of_dates_holds_for_the_whole_file():
    first, second = ([["date", "winner"], [day, "B"]] for day in ("03/11/2026", "11/25/2026"))
    assert days(workbook(first, second)) == ["2026-03-11", "2026-11-25"]
    far_down = "date,winner\n" + "03/11/2026,B\n" * 700 + "25/11/2026,P"
    assert days(far_down) == ["2026-11-03", "2026-11-25"]
    assert days("26-11-03 BP\n26-11-10 PP\n26-11-17 PB") == ["2026-11-03", "2026-11-10", "2026-11-17"]
    with pytest.raises(RecordQuestion, match="No one order"):
        read("25/11/2026 BP\n11/26/2026 PP")


def test_the_order_of_dates_is_asked_for_when_it_decides_where_a_shoe_ends():
    text = "date,time,winner\n03/11/2026,23:59,B\n04/11/2026,00:01,P"
    with pytest.raises(RecordQuestion, match="more than one way"):
        read(text)
    assert (shoes(text, dates="day-first"), shoes(text, dates="month-first")) == ("BP", "B P")


@pytest.mark.parametrize(
    "text",
    [
        "Wynn 2026-11-03\nB\nP\nP",
        "Wynn 2026-11-03: BPP",
        "shoe,shoe name,shoe date,winner\n7,Wynn,2026-11-03,B",
        '{"shoes": [{"name": "Wynn", "date": "2026-11-03", "hands": [{"winner": "B"}]}]}',
        '[{"name": "Wynn", "date": "2026-11-03", "results": "BPP"}]',
    ],
)
def test_a_shoe_keeps_its_name_and_date(text):
    (shoe,) = read(text).shoes
    assert (shoe.title[:4], datetime.fromtimestamp(shoe.started_at)) == ("Wynn", datetime(2026, 11, 3))


def test_totals_are_kept_and_decide_where_there_is_no_winner():
    (shoe,) = read("Player,Banker\n5,7\n8,2\n4,4").shoes
    assert (shoe.letters, shoe.results[0].written) == ("BPT", WrittenTotals(5, 7))
    reading = read("player total,banker total,winner\n5,7,P")
    assert (reading.shoes[0].results[0].written, "totals give a different" in reading.warnings[0]) == (
        WrittenTotals(),
        True,
    )


def test_unknown_words_are_asked_about_and_may_mean_no_hand():
    text = "n,result\n" + "".join(
        f"{n},{word}\n" for n, word in enumerate(["Rot", "Blau", "Rot", "nichts", "Blau"], 1)
    )
    with pytest.raises(RecordQuestion, match="“blau”, “nichts”, “rot”"):
        read(text)
    reading = read(text, codes={"rot": Side.BANKER, "blau": Side.PLAYER, "nichts": RecordMark.NO_HAND})
    assert (reading.shoes[0].letters, reading.warnings) == ("BPBP", [])
    assert shoes("Shoe 1: 0110\nShoe 2: 2 1 0", codes=CODES) == "PBBP TBP"


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("バンカー プレイヤー", "cp932"),
        ("뱅커 플레이어", "cp949"),
        ("Банкир Игрок", "cp1251"),
        ("แบงค์เกอร์ เพลเยอร์", "cp874"),
        ("Banqueiro, Jogador", "cp1252"),
    ],
)
def test_other_languages_as_their_windows_saves_them(text, encoding):
    assert shoes(text.encode(encoding)) == "BP"


def test_json_with_two_lists_of_hands_asks_which():
    text = json.dumps({"games": list(letters(1)), "history": list(letters(2))})
    with pytest.raises(RecordQuestion, match="“games”, “history”"):
        read(text)
    assert shoes(text, part="history") == letters(2)


def test_an_old_workbook():
    (shoe,) = read((DATA / "old-workbook.xls").read_bytes()).shoes
    assert (shoe.letters, datetime.fromtimestamp(shoe.started_at)) == ("BPT", datetime(2026, 11, 3, 21, 5))


def test_a_formatted_cell_does_not_make_an_old_workbook_large():
    assert shoes((DATA / "coloured-last-row.xls").read_bytes()) == "BPT"
    with pytest.raises(UnreadableFile, match="cells"):
        read((DATA / "far-cell.xls").read_bytes())


FILLED = '<table:table-cell office:value-type="string"{}><text:p>B</text:p></table:table-cell>'


def test_the_empty_rows_that_end_an_ods_sheet_cost_nothing():
    empty = '<table:table-row table:number-rows-repeated="1048000">'
    empty += '<table:table-cell table:number-columns-repeated="1024"/></table:table-row>'
    assert shoes(ods(f"<table:table-row>{FILLED.format('')}</table:table-row>{empty}")) == "B"


@pytest.mark.parametrize(
    ("make", "limit"),
    [
        (lambda: "," * 49_000_000, "line is longer"),
        (lambda: ",\n" * 20_000_000, "3,000,000 lines"),
        (lambda: "[" + "[]," * 16_000_000, "lists and objects"),
        (lambda: "[" + "1," * 20_000_000 + "1]", "values"),
        (
            lambda: json.dumps(
                {f"{chr(0x4E00 + n)}": {f"{chr(0x4E00 + m)}": ["B"] for m in range(40)} for n in range(40)}
            ),
            "different lists",
        ),
        (lambda: workbook('<row r="1000000"><c r="AD1000000"><v>1</v></c></row>'), "cells"),
        (lambda: shared_strings_workbook("x" * 30_000, 4000), "unpacks"),
        (
            lambda: ods(
                '<table:table-row table:number-rows-repeated="999999">'
                + FILLED.format(' table:number-columns-repeated="999"')
                + "</table:table-row>"
            ),
            "cells",
        ),
    ],
)
def test_what_would_take_too_much_memory_is_refused(make, limit):
    with pytest.raises(UnreadableFile, match=limit):
        read(make())
