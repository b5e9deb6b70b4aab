import csv
import io
import json
import os
import random
from collections import Counter
from contextlib import suppress

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from baccarat_gui.cli.main import main
from baccarat_gui.core import format_cards, shuffled_shoe
from baccarat_gui.core.outcome import KnownFacts, Side
from baccarat_gui.files.decoding import UnreadableFile
from baccarat_gui.importer.answers import SETTINGS, Answers, RecordMark, RecordQuestion
from baccarat_gui.importer.formats import workbook_size
from baccarat_gui.importer.reader import read_record
from baccarat_gui.progress import Cancelled
from tests.importer.workbooks import workbook
from tests.support import DATA, cli_error, cli_json


def read(data, progress=lambda _: None, **answers):
    return read_record(data if isinstance(data, bytes) else data.encode(), Answers(**answers), progress)


def shoes(data, **options):
    return " ".join(shoe.letters for shoe in read(data, **options).shoes)


@pytest.mark.parametrize(
    ("name", "count", "tally", "warnings"),
    [
        ("live-table-cards.csv", 1, (133, 127, 24), 0),
        ("chinese-tracker.csv", 1, (427, 441, 89), 11),
        ("one-shoe-per-line.txt", 34, (330, 339, 72), 0),
    ],
)
def test_real_files(recorded, name, count, tally, warnings):
    found = cli_json("read", recorded / name)
    counted = Counter("".join(shoe["results"] for shoe in found["shoes"]))
    assert (len(found["shoes"]), tuple(counted[letter] for letter in "BPT")) == (count, tally)
    assert len(found["warnings"]) == warnings


CLEAN = [
    ("bpTb", "BPTB"),
    ("B, P - T; b.", "BPTB"),
    ("BankerPlayerTie banker win", "BPTB"),
    ("Banker\n\nplayer\nTIE\n", "BPT"),
    ("BBP\nPPT", "BBP PPT"),
    ("B,P\nP,P", "BP PP"),
    ("B,P,T,B\nP,P,B,T", "BPTB PPBT"),
    ("Macau, March 3\nB,P,T,B\nP,P,B,T", "BPTB PPBT"),
    ("My baccarat trip\n\nBBP\nPPT", "BBP PPT"),
    ("Baccarat results\nB\nP\nT", "BPT"),
    ("Baccarat results\nB P T\nP P B", "BPT PPB"),
    ("Shoe 1\nBBP\nPT\n\nShoe 2\nPP", "BBPPT PP"),
    ("Trip\nShoe 1:\nB\nP\nShoe 2:\nT\nB", "BP TB"),
    ("# Shoe 1\nB P\n# Shoe 2\nT B", "BP TB"),
    ("[Shoe 1]\nB P\n[Shoe 2]\nT B", "BP TB"),
    ("Shoe 1: B P B\nShoe 2: P P T", "BPB PPT"),
    ("Shoe 1: BPB\nShoe 2: P", "BPB P"),
    ("Shoe 1,B,P,T\nShoe 2,P,P,B", "BPT PPB"),
    ("Shoe 1: B,B,P,T,B,P\nShoe 2: B,B", "BBPTBP BB"),
    ("B,P,B,P,B,P,P\nB,P", "BPBPBPP BP"),
    ("Table B\nBBP\nTable A\nPPT", "BBP PPT"),
    ("Monday\nBBP\n\nTuesday\nPPT", "BBP PPT"),
    ("2024-05-01 BBP\n2024-05-02 PPT", "BBP PPT"),
    ("Monday: B,P\nTuesday: P,T", "BP PT"),
    ("shoe,winner\n,B\n1,P\nn/a,T\n2,B", "BPT B"),
    ("Shoe 1: BPBP Shoe 2: PPBB", "BPBP PPBB"),
    ("Hand 1: Banker, Hand 2: Player, Hand 3: Tie", "BPT"),
    ("B:P:T:B", "BPTB"),
    ("1.P 2.P 3.B\n4.T 5.B", "PPBTB"),
    ("Banker (natural)\nPlayer 8-5\n• Tie", "BPT"),
    ("Shoe 1: BBPP (lost $50)\nShoe #2: PPBB", "BBPP PPBB"),
    ("Punto Banco\nKey: B, P, T\nTable 12B\nBet: Banker\nB\nP\nP\nT", "BPPT"),
    ("Shoe log\nBBP\nPPT", "BBP PPT"),
    ("shoe,1,2,3\n1,B,P,T\n2,P,P,B", "BPT PPB"),
    ("# Monday\nB\nP\n# Tuesday\nP\nP", "BP PP"),
    ("Wynn - BPPB\nShoe B - PPBT\n8:30pm BPPB\nMonday,B,P,T,B", "BPPB PPBT BPPB BPTB"),
    ("No.,Banker win\n1,P\n2,T\n3,P\n1,B", "PTP B"),
    ("".join(f"{n // 5},{n % 5},B\n" for n in range(10)), "BBBBB BBBBB"),
    ("Banker,Player,Tie\nB,,\n,P,\n,,T", "BPT"),
    ("hand,Banker,Player\n1,1,0\n2,0,1\n3,0,1", "BPP"),
    ('n,winner,note\n1,B,"nice" one\n2,P,"two\nlines"', "BP"),
    ('{"winner": ["B", "P"], "bet": ["P", "P"]}', "BP"),
    ('{"game": "punto banco", "favourite": "Banker", "log": ["P", "T"]}', "PT"),
    ('{"columns": ["bet", "winner"], "data": [["P", "B"], ["P", "P"]]}', "BP"),
    ('[{"shoe": 1, "result": "BPB"}, {"plays": ["T", "P"]}]', "BPB TP"),
    ('{"1": "B", "2": "P"}', "BP"),
    ("1. Banker\n2. Player\n3. Tie", "BPT"),
    ("Hand 1: B\nHand 2: P", "BP"),
    ("Shoe 1\n1 B\n2 P\nShoe 2\n1 T", "BP T"),
    ("第1靴\n庄闲和\n第2靴：莊、閒、和、莊", "BPT BPTB"),
    ("Ｂ，Ｐ，Ｔ　ｂ", "BPTB"),
    ("[B, P, T]", "BPT"),
    ("winner\nB\nP", "BP"),
    ("Shoe 0: B,B,P\nShoe 1: B,B", "BBP BB"),
    ("Shoe 1\nBANKER WIN\nPLAYER WIN\nTIE", "BPT"),
    ("natural,winner\nyes,B\nno,P\nno,B", "BPB"),
    ("Baccarat results\nShoe 1: B,P\nShoe 2: P,T", "BP PT"),
    ("My trip\n1,B\n2,P", "BP"),
    ("Casino,Wynn\n\nhand,Banker,Player\n1,1,0\n2,0,1", "BP"),
    ("note;result\n;B\n;P\nnice;B", "BPB"),
    ('[{"shoe": 1, "seq": "BBPT"}, {"shoe": 2, "seq": "PPBP"}]', "BBPT PPBP"),
    ("1,B\n2,P\n3,T", "BPT"),
    ("shoe,results\n1,BBP\n2,PPT", "BBP PPT"),
    ("Shoe 1,Shoe 2\nB,P\nB,T\nP,", "BBP PT"),
    ("My log\n\nhand;who;note\n1;Banker;a,b\n\n;;\n2;player win;\n3;T;x", "BPT"),
    ("sep=|\nshoe|x\n1|B\n1|P\n2|T", "BP T"),
    ("Shoe #\tbet\tWinner\n1\tP\tB\n\tP\tP\n2\tB\tT", "BP T"),
    ("hand,result\n1,B\n2,P\n3,P\n1,T", "BPP T"),
    ("hand winner\n1 B\n2 P", "BP"),
    ("| hand | winner |\n| 1 | B |\n| 2 | P |", "BP"),
    ("player,banker,side\n7,8,Banker\n9,1,Player", "BP"),
    ("局,结果\n1,庄赢\n2,闲家\n3,和局", "BPT"),
    ('["B", "player", "Tie"]', "BPT"),
    ('[["B", "P"], ["T", "B", "B"]]', "BP TBB"),
    ('["BBP", "PT"]', "BBP PT"),
    ('{"name": "trip", "results": ["B", "P"]}', "BP"),
    ('{"shoes": [{"results": "BBP"}, {"results": "T"}, {"results": ["P", "T"]}]}', "BBP T PT"),
    ('{"monday": "BBP", "tuesday": ["P", "T"]}', "BBP PT"),
    ('[{"shoe": 1, "hands": [{"w": "B"}, {"w": "P"}]}, {"shoe": 2, "hands": [{"w": "T"}]}]', "BP T"),
    ('{"shoe": 1, "result": {"winner": "B"}}\n{"shoe": 2, "result": {"winner": "P"}}', "B P"),
    ('{\n"winner": "B"\n}\n{\n"winner": "P"\n}', "BP"),
    ('{"winner": "tie"}', "T"),
    ('{"shoe": [1, 1, 2], "winner": ["B", "P", "T"]}', "BP T"),
    ('{"history": [["B", "P"], ["P", "P"]], "current": ["B", "B"]}', "BP PP BB"),
    ('{"monday": {"results": ["B", "P"]}, "tuesday": {"results": ["P", "P"]}}', "BP PP"),
    ('{"games": ["baccarat"]}\n{"winner": "B"}\n{"winner": "P"}', "BP"),
    ('{"winner": "B"}\n{"event": "shuffle"}\n{"winner": "P"}', "B P"),
    ("B\nP\nthe end", "BP"),
    ("BTP shuffle PPB", "BTP PPB"),
    ("BPTBE\nPPBBEND", "BPTB PPBB"),
    ("A: BPPB\nB: PPBP", "BPPB PPBP"),
    ("Table A,B,P,P\nTable B,P,P,B", "BPP PPB"),
    ("1-4: BPPB\n5-8: PPBT", "BPPBPPBT"),
    ("Shoe 1 hand 1: B\nShoe 1 hand 2: P\nShoe 2 hand 1: T", "BP T"),
    ("[2026-11-03 20:11:07] Hand 1: Banker wins\n[2026-11-03 20:12:01] Hand 2: Tie", "BT"),
    ("Player 8, Banker 5, Player wins\nPlayer 2, Banker 7, Banker wins", "PB"),
    ("Banker wins, 8 over 7\nPlayer - dealer change", "BP"),
    ("BPPB B=2 P=2\nPPBP B=1 P=3", "BPPB PPBP"),
    ("B = banker, P = player, T = tie\n\nBPPB\nPPBP", "BPPB PPBP"),
    ("B - Banker\nP - Player\nT - Tie\nB\nP\nP", "BPP"),
    ("Strategy: Banker\nShoe 1: BPPB", "BPPB"),
    ("Shoe 1 flat bet: BPPB\nShoe #B2: PPBP\nNext shoe: BBPP\nNext shoe: PPBB", "BPPB PPBP BBPP PPBB"),
    ("Shoe 1: BPPBBPPBBPPB\nShoe 1 cont: PPBPPPBPPPBT", "BPPBBPPBBPPBPPBPPPBPPPBT"),
    ("BPPBBPPBBPPBT / PPBPPPBPPPBB", "BPPBBPPBBPPBT PPBPPPBPPPBB"),
    ("Shoe 1: B:8 P:6 B:7", "BPB"),
    ("Hand 1\nResult: Banker\n\nHand 2\nResult: Tie\n\nHand 1\nResult: Player", "BT P"),
    ("闲 闲对\n庄\nTie nat 9", "PBT"),
    ("Player:,John Lee\n\nHand,Result\n1,B\n2,P", "BP"),
    ("Date,My bet,Results,Banker\n2026-11-03,Banker,PPBP,1\n2026-11-04,Player,BBTB,3", "PPBP BBTB"),
    ("Table A,Table B\nB,P\nB,T", "BB PT"),
    ("Shoe 1,Shoe 2\nB,P\n-,-\nB,T", "BB PT"),
    ("winner,new shoe?\nB,Y\nP,N\nT,Y", "BP T"),
    ("winner,notes\nB,\nP,\nT,new shoe\nB,\nP,last hand\nP,", "BP TBP P"),
    ("table,winner\n4,B\n'',P\n5,T", "BP T"),
    ('{"10": "T", "2": "P", "1": "B"}', "BPT"),
    ('{"name": "\\ud83d", "results": ["B", "P"]}', "BP"),
    ("Date,Bet side,1,2,3,4\n2026-11-03,B,P,P,B,P\n2026-11-04,P,B,B,T", "PPBP BBT"),
    ("Hand 1\nBet: Tie\nResult: Banker\nHand 2\nResult: Tie", "BT"),
    (json.dumps({"state": json.dumps({"shoes": [["B", "P"], ["P", "P"]]})}), "BP PP"),
    ("Shoe 1\nBanco Banco Punto\nPunto Banco", "BBPPB"),
    ("player,banker,advice,small_banker\n8,5,P,red\n5,6,B,blue", "PB"),
    ("Hand,B/P\n1,B\n2,P", "BP"),
    ("| hand | winner |\n|---|---|\n| 1 | B |\n| 2 | P |", "BP"),
    ("Game,Winner\nPunto Banco,B\nPunto Banco,P", "BP"),
    ("Table,Result\nB,P\nB,B\nD,T", "PB T"),
    ("9 K,2 3\n4 Q 3,K 7\nA 2 J,5 K\n6 10,4 4\n3 4,J 2 2", "PTBBP"),
]


@pytest.mark.parametrize(("text", "expected"), CLEAN)
def test_forms_that_people_use(text, expected):
    assert (shoes(text), read(text).warnings) == (expected, [])


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *(("庄闲和庄", each) for each in ("utf-8", "utf-8-sig", "utf-16", "utf-32")),
        ("局,结果\n1,庄\n2,闲\n3,和\n4,庄", "gbk"),
        ("局,結果\n1,莊\n2,閒\n3,和\n4,莊", "big5"),
        ("Café\r\nBPTB", "cp1252"),
        ("Banker,Player,Tie,Banker", "utf-16-le"),
        ("Banker,Player,Tie,Banker", "utf-16-be"),
        ("BPTB\r\n\x1a", "ascii"),
    ],
)
def test_encodings_that_are_detected(text, encoding):
    assert shoes(text.encode(encoding)) == "BPTB"


@pytest.mark.parametrize(
    ("words", "encoding"),
    [
        ("庄 闲 和", "gbk"),
        ("莊 閒 和", "big5"),
        ("バンカー プレイヤー タイ", "cp932"),
    ],
)
def test_an_encoding_that_is_missed_is_named_as_the_cause_and_can_be_chosen(tmp_path, words, encoding):
    record = "BPPBTBBPPPBB" * 3
    text = ",".join(words.split()["BPT".index(letter)] for letter in record)
    (path := tmp_path / "shoe.txt").write_bytes(text.encode(encoding))
    message = cli_error("read", path)
    assert "encoding may be the cause. Choose with --encoding" in message
    assert cli_json("read", path, "--encoding", encoding)["shoes"] == [{"results": record}]
    assert cli_json("simulate", "--system", "flat", "--record", path, "--encoding", encoding)["shoes"] == 1
    assert "no text encoding called “hex”" in cli_error("read", path, "--encoding", "hex")
    assert "cannot be read as text in the encoding ascii" in cli_error("read", path, "--encoding", "ascii")


def test_a_name_far_down_a_file_still_shows_its_encoding():
    text = "table,winner\n" + "oak,B\noak,P\n" * 20_000 + "永利皇宫,T"
    assert read(text.encode("gbk")).shoes[-1].title == "永利皇宫"


@pytest.mark.parametrize(
    ("text", "player", "banker"),
    [
        ("player cards,banker cards,winner\nK-4-9,2-5,B", "K 4 9", "2 5"),
        ('Player,Banker,Result\n"10,4,9","2,5",B', "T 4 9", "2 5"),
        ("playerHand;bankerHand;w\nQD 4♠ 9h;2C5C;B", "QD 4S 9H", "2C 5C"),
        ("p1,p2,p3,b1,b2,b3,w\n13,4,9,2,5,,B", "K 4 9", "2 5"),
        ("p1,p2,p3,b1,b2,b3,w\n0,4,9,2,5,0,B", "0 4 9", "2 5"),
        (
            '[{"player": {"cards": [{"rank": "K", "suit": "clubs"}, "4D", "9D"]},'
            ' "banker": {"cards": [2, 5]}, "w": "B"}]',
            "KC 4D 9D",
            "2 5",
        ),
    ],
)
def test_cards(text, player, banker):
    reading = read(text)
    (result,) = reading.shoes[0].results
    assert (format_cards(result.deal.player), format_cards(result.deal.banker), reading.warnings) == (
        player,
        banker,
        [],
    )


def test_two_zeros_are_not_known_to_be_a_pair():
    (result,) = read("p1,p2,p3,b1,b2,b3,w\n0,0,,4,4,,B").shoes[0].results
    assert result.outcome.known == KnownFacts.WINNER | KnownFacts.SCORE


@pytest.mark.parametrize(
    ("text", "expected", "warning"),
    [
        ("p cards,b cards,winner\n9-K,2-3,B", "B", "Row 2: the cards give a different result"),
        ("p cards,b cards,winner\n9-K-2,2-3,B", "B", "Row 2: the cards break the drawing rules"),
        ("p cards,b cards,winner\nwho,2-3,B", "B", "Row 2: the cards cannot be read"),
        ("p cards,b cards\n9-K-2,2-3", "B", "Row 2: the cards break the drawing rules, but their totals"),
        ("p cards,b cards\n2-2-2-2,2-3", "P", "Row 2: the cards break the drawing rules, but their totals"),
        ("hand,winner\n1,\n2,B\n3,P", "BP", "Row 2: this row was left out"),
        ("hand,winner\n1,B\n2,void\n3,P", "BP", "Row 3: “void” was left out"),
        ("hand,winner\n1,B\n2,P\n6,P\n8,T", "BPPT", "Row 4: this shoe's hand numbers skip 3–5, 7"),
        ("hand,winner\n31,B\n23,P\n33,P\n34,T", "BPPT", "Row 3: hand number 23 was read as 32"),
        ("BBP\nBPXTB\nPP", "BBP BPTB PP", "Line 2: “X” was left out"),
        ("B,B,P\nB,P,T,Remark\nP,P", "BBP BPT PP", "Line 2: “Remark” was left out"),
        ("BBP\nBP7TB\nPP", "BBP BPTB PP", "Line 2: “7” was left out"),
        ("BPPB won 50 on Banker", "BPPB", "Line 1: “won 50 on Banker” was left out"),
        ("Results: BPPB\nBets: PPPB", "BPPB", "Line 2: “Bets: PPPB” was left out"),
        ("B/P/T\nB\nP\nP", "BPP", "Line 1: “B/P/T” was left out"),
        ("hand,winner\n4,B\n3,P\n2,P", "PPB", "The newest hand comes first"),
        ("time,winner\n21:07,B\n21:06,P\n21:05,P", "PPB", "The newest hand comes first"),
        ('{"shoe1": "BPT", "shoe2": "PPXB"}', "BPT PPB", "Item 2: “X” was left out"),
        (
            '{"type": "bet", "side": "P"}\n{"type": "result", "side": "B"}',
            "B",
            "Line 1: “bet P” was left out",
        ),
        ("B\nBanker is hot\nP", "BP", "Line 2: “Banker is hot” was left out"),
        ("Player: John Lee\nB\nP", "BP", "Line 1: “Player: John Lee” was left out"),
        ("Shoe 1: BPPB\nLongest streak: BBBB\nShoe 2: PP", "BPPB PP", "Line 2: “Longest streak: BBBB”"),
        ("BPPB - mostly banker", "BPPB", "Line 1: “mostly banker” was left out"),
        ("BPB(BPBxPPB)PP", "BPBBPBPPBPP", "Line 1: “x” was left out"),
        ("shoe,hand,winner\n1,1,B\n1,2,P\n1 Total,,B", "BP", "Row 4: “1 Total B” was left out"),
        ("hand,winner,status\n1,B,cancelled\n1,P,settled", "P", "Row 2: “1 B cancelled” was left out"),
        ('[{"winner": "B"}, {"winner": null}, {"winner": "P"}]', "BP", "Item 2: this row was left out"),
        ("B\noops\nP", "BP", "Line 2: “oops” was left out"),
        ('["B", 7, "P"]', "BP", "Item 2: “7” was left out"),
        (
            '[{"type": "bet", "side": "P"}, {"type": "hand", "winner": "B"}]',
            "B",
            "Item 1: “bet P” was left out",
        ),
        ('{"results": ["B", "P"], "picks": ["P", "P", "P"]}', "BP", "“picks” was not read: its name says"),
        ('{"results": ["B", "B", "P"], "last2": ["B", "P"]}', "BBP", "“last#” was not read: it repeats"),
    ],
)
def test_nothing_is_dropped_in_silence(text, expected, warning):
    (found,) = read(text).warnings
    assert (shoes(text), found[: len(warning)]) == (expected, warning)


@pytest.mark.parametrize(
    ("text", "word", "meaning", "expected"),
    [
        ("Shoe 1\nB\nB?\nShoe 2\nP", "b?", "B", "BB P"),
        ("B\nP\n\nBnaker\nP", "bnaker", "B", "BPBP"),
        ("hand,result\n1,B\n2,Player pair\n3,T\n4,B", "player pair", "P", "BPTB"),
        ("hand,winner\n1,B\n2,Push\n3,P\n4,Push", "push", "T", "BTPT"),
        ("B,J,J,B,T,J", "j", "P", "BPPBTP"),
        ("BPPEBBP", "e", "T", "BPPTBBP"),
        ("BPTDBP", "d", "", "BPTBP"),
        ("B,P,T,X,P,P,X", "x", "end", "BPT PP"),
    ],
)
def test_a_word_that_may_be_a_result_is_asked_about_and_no_meaning_is_suggested(
    tmp_path, text, word, meaning, expected
):
    (path := tmp_path / "record.txt").write_text(text)
    assert f"{word}=?" in cli_error("read", path)
    found = cli_json("read", path, "--codes", f"{word}={meaning}")
    assert (" ".join(shoe["results"] for shoe in found["shoes"]), found["warnings"]) == (expected, [])


def test_the_command_line_counts_the_hands_and_names_the_lists_that_it_did_not_read(capfd):
    assert main(["read", str(DATA / "typed" / "flags-beside-the-hands.json")]) == 0
    assert capfd.readouterr().out.splitlines()[1:] == [
        "Read 24 hands in 1 shoe.",
        "Sheets and lists not read: “accuracy.trend”, “accuracy.chop”",
    ]


def test_a_workbook_library_that_panics_shows_only_our_message(capfd):
    with pytest.raises(SystemExit):
        main(["read", str(DATA / "typed" / "impossible-date-in-a-note.xlsx")])
    (message,) = capfd.readouterr().err.splitlines()
    assert "out of range" in message


def test_a_hidden_sheet_is_read_only_if_it_is_chosen():
    data = (DATA / "typed" / "hidden-sheet.xlsx").read_bytes()
    assert shoes(data, part="old") not in (shoes(data), "")
    assert shoes(data, part="*") == shoes(data)


def test_a_question_about_one_sheet_is_asked_though_another_can_be_read():
    with pytest.raises(RecordQuestion, match="More than one column") as asked:
        read(workbook([["winner"], ["B"]], [["left", "right"], ["B", "P"], ["P", "T"]]))
    assert asked.value.part == "Sheet2"


def test_a_column_that_is_named_for_one_list_does_not_hide_another():
    text = '{"mon": [{"a": "B", "b": "P"}, {"a": "T", "b": "P"}], "tue": [{"winner": "P"}, {"winner": "P"}]}'
    assert shoes(text, columns={"winner": "a"}) == "BT PP"


def test_a_result_under_a_key_that_is_seldom_used_is_asked_about():
    usual = [{"winner": "B"}, {"winner": "P"}]
    text = json.dumps([{"hands": usual}, {"hands": [{"winner": "B"}, {"result": "P"}, {"winner": "T"}]}])
    with pytest.raises(RecordQuestion, match="might be a hand"):
        read(text)
    assert shoes(text, unclear_rows="read") == "BP BPT"


def test_totals_under_the_hands_are_not_hands():
    reading = read("winner,note\n" + "B,\nP,\nB,\n" * 6 + "\nBanker,12\nPlayer,6")
    assert (reading.hand_count, len(reading.warnings)) == (18, 2)
    reading = read("B\nP\nB\n" * 4 + "T\nBanker 8\nPlayer 4\nTie 1")
    assert (reading.hand_count, len(reading.warnings)) == (13, 3)


def test_two_possible_winners_are_both_named_and_one_can_be_chosen(tmp_path):
    (path := tmp_path / "two.csv").write_text("n,Left side,right\n1,B,P\n2,P,T\n")
    assert "“Left side”, “right”. Choose with --column" in cli_error("read", path)
    assert cli_json("read", path, "--column", "RIGHT")["shoes"] == [{"results": "PT"}]
    assert cli_json("read", path, "--column", "2")["shoes"] == [{"results": "BP"}]
    assert "No single column" in cli_error("read", path, "--column", "middle")
    assert "--columns shoe=n or" in cli_error("read", path, "--columns", "shoe=middle")
    assert "go with --layout hands" in cli_error("read", path, "--column", "2", "--layout", "rows")
    assert "no sheets or lists" in cli_error("read", path, "--list", "Monday")
    with pytest.raises(RecordQuestion, match="may be bets"):
        read("bet,result\nB,lose\nP,win")


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("", "empty, so there is nothing to import"),
        ("Dear Ann,\nthe weather is fine.", "No results"),
        ("name,age\nAnn,4\nBob,5", "No results"),
        ("Player,Banker\n35,37\n38,32", "Most lines"),
        ("Banker 33\nPlayer 30\nTie 7", "table of totals"),
        ("Result,Count\nBanker,1\nPlayer,1\nTie,0", "table of totals"),
        ("hand,side,result\n1,B,win\n2,P,loss", "may be bets"),
        ('{"a": [1, 2]}', "No results"),
        ('[{"winner": "B"},\n{"winner": ', "Line 2: this is not valid JSON"),
        ('{"winner": "B"}\n{"winner": "P"}\n{"winn', "Line 3: this is not valid JSON"),
        ("Side,Profit\nBanker,25\nPlayer,-25", "may be bets"),
        ("Pick,Won\nB,yes\nP,no", "may be bets"),
        ("1,Banker,25,W\n2,Player,25,L", "may be bets"),
        ('{"bets": ["B", "P", "P"]}', "may be hidden or hold bets"),
        ('{"labels": ["Player", "Banker", "Tie"], "results": [0, 1, 1, 2, 0]}', "numbers"),
        ('n,winner,note\n1,B,"open\n2,P,x', "quotation mark"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\0\xff\xd8", "text"),
        (b"PK\x03\x04junk", "damaged"),
        (b"\xd0\xcf\x11\xe0", "damaged"),
        ("[" * 33 + '"B"' + "]" * 33, "32 levels"),
        ("[[]," * 100_000, "32 levels"),
        ("B" * 1_000_001, "1,000,000 hands"),
        (b" " * (50 * 2**20 + 1), "50 MB"),
        (
            workbook(
                '<row r="1"><c r="A1"><v>1</v></c></row><row r="999999"><c r="XFD999999"><v>1</v></c></row>'
            ),
            "cells",
        ),
    ],
    ids=lambda value: repr(value[:20]) if isinstance(value, str) else "bytes",  # a zip holds the time
)
def test_what_is_no_record_says_why(data, message):
    with pytest.raises(UnreadableFile, match=message):
        read(data)


def test_a_workbook_with_a_title_and_another_sheet(monkeypatch):
    data = workbook([["Notes"]], [["My trip"], [], ["Shoe", "Winner"], [1, "Banker"], [1, "tie"], [2, "闲"]])
    assert (shoes(data), len(read(data).warnings)) == ("BT P", 1)
    monkeypatch.setattr(workbook_size, "MAX_UNPACKED_MEGABYTES", 0)
    with pytest.raises(UnreadableFile, match="unpacks"):
        read(data)


def test_the_limit_on_shoes_is_over_all_sheets(monkeypatch):
    monkeypatch.setattr("baccarat_gui.importer.limits.MAX_SHOES", 3)
    with pytest.raises(UnreadableFile, match="3 shoes"):
        read(workbook([["BBP"], ["PPT"]], [["BPP"], ["TBB"]]))


def test_reading_reports_progress_and_can_be_cancelled():
    def stop_halfway(share):
        if share > 0.5:
            raise Cancelled

    for text in ("B\n" * 20_000, "n,winner\n" + "1,B\n" * 20_000):
        with pytest.raises(Cancelled):
            read(text, progress=stop_halfway)


records = st.lists(st.text("BPT", min_size=2, max_size=12), min_size=1, max_size=4)
spellings = st.sampled_from(
    [("B", "P", "T"), ("b", "p", "t"), ("Banker", "PLAYER", "tie"), ("莊", "閒", "和")]
)
encodings = st.sampled_from(["utf-8", "utf-8-sig", "utf-16"])


@given(
    records,
    spellings,
    st.sampled_from(["", " ", ",", ", ", "-", "\t"]),
    st.sampled_from(["", "Shoe {}\n", "Shoe {}: "]),
    encodings,
)
def test_any_spelling_of_plain_text(record, words, joint, heading, encoding):
    lengths = [len(shoe) for shoe in record]
    assume(
        heading or len(set(lengths[:-1])) != 1 or (len(record) == 2 and lengths[0] != 6)
    )  # Lines of one length may be a shoe that was wrapped.
    lines = (
        heading.format(n) + joint.join(words["BPT".index(each)] for each in shoe)
        for n, shoe in enumerate(record)
    )
    assert shoes("\r\n".join(lines).encode(encoding)) == " ".join(record)


@given(
    st.integers(0, 999),
    spellings,
    st.sampled_from([*",;\t|", "xlsx", "json", "jsonl"]),
    st.permutations(range(4)),
    st.booleans(),
)
def test_any_layout_of_a_table(seed, words, form, order, titled):
    shoe, deals, rows = shuffled_shoe(seed=seed), [], [["shoe", "who", "player cards", "banker cards"]]
    for hand in range(8):
        dealt, shoe = shoe.deal()
        deals.append(dealt)
        cards = (",".join(map(str, each)) for each in (dealt.player, dealt.banker))
        rows.append([hand // 5, words["BPT".index(dealt.winner.letter)], *cards])
    rows = [[row[index] for index in order] for row in rows]
    objects = [dict(zip(rows[0], row, strict=True)) for row in rows[1:]]
    rows = [["My trip"], [], *rows] if titled else rows
    if len(form) == 1:
        csv.writer(text := io.StringIO(), delimiter=form).writerows(rows)
        data = text.getvalue()
    else:
        data = {
            "xlsx": workbook(rows),
            "json": json.dumps(objects, indent=1),
            "jsonl": "\n".join(map(json.dumps, objects)),
        }[form]
    reading = read(data)
    assert ([[each.deal for each in shoe.results] for shoe in reading.shoes], reading.warnings) == (
        [deals[:5], deals[5:]],
        [],
    )


ANSWERS = [{}] * 24 + [{name: value} for name, setting in SETTINGS.items() for value in setting.values]
ANSWERS += [
    {"columns": {"winner": "2"}},
    {"columns": {"shoe": "1"}, "order": "newest-first"},
    {"codes": {"1": Side.BANKER, "b": RecordMark.NO_HAND}},
]


@pytest.mark.parametrize("cases", [1000, pytest.param(10_000, marks=pytest.mark.slow)], ids=["some", "many"])
def test_fuzzed_files_give_results_or_a_message(cases):
    rng = random.Random(cases)
    seeds = [text.encode() for text, _ in CLEAN] + [
        b"p1,p2,p3,b1,b2,b3,w\n0,4,9,2,5,0,B",
        workbook([["w"], ["B"]]),
    ]
    for _ in range(int(os.environ.get("BACCARAT_FUZZ_CASES", cases))):
        data = bytearray(rng.choice(seeds))
        for _ in range(rng.randint(1, 4)):
            donor, at = rng.choice([*seeds, rng.randbytes(6)]), rng.randrange(len(data) + 1)
            start = rng.randrange(len(donor))
            data[at : at + rng.randint(0, 3)] = donor[start : start + rng.randint(0, 9)]
        with suppress(UnreadableFile):
            reading = read(bytes(data), **rng.choice(ANSWERS))
            assert reading.shoes, data
            assert all(shoe.results for shoe in reading.shoes)
