from contextlib import suppress
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from baccarat_gui.core import PRESETS, BankerRule, Rules
from baccarat_gui.records.decoding import Unreadable
from baccarat_gui.records.table_file import parse_table, read_table, write_table

MINE = Rules(
    name='My "casino" 澳門',
    banker=BankerRule.SIX_PAYS_HALF,
    commission=Fraction("2.5"),
    side_bets=(("big", (Fraction("0.54"),)), ("suited_pair", (Fraction(25), Fraction(250)))),
)


@pytest.mark.parametrize("rules", [*PRESETS.values(), MINE, Rules(name="Bare", side_bets=())])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "gbk", "big5"])
def test_what_is_written_is_read_back_however_it_is_saved(tmp_path, rules, encoding):
    (path := tmp_path / "t.toml").write_bytes(write_table(rules).replace("\n", "\r\n").encode(encoding))
    assert read_table(path) == rules


@pytest.mark.parametrize(
    ("text", "changes"),
    [
        ("Commission = 4%", {"commission": 4}),
        ('commission = "2,5 %"', {"commission": Fraction("2.5")}),
        ("TIE_PAYS = 9 to 1  # generous", {"tie_pays": 9}),
        ('tie-pays = "9:1"', {"tie_pays": 9}),
        ("tie pays = 9 for 1", {"tie_pays": 8}),
        ("banker = Six Pays Half", {"banker": BankerRule.SIX_PAYS_HALF}),
        ("name = “Ann's #1”", {"name": "Ann's #1"}),
        ("main_limits = [$25, $10,000]", {"main_limits": (25_00, 10_000_00)}),
        ("main_limits = 25 - 10,000", {"main_limits": (25_00, 10_000_00)}),
        ("main_limits = [\n  25,\n  100,\n]\ndecks = 6", {"main_limits": (25_00, 100_00), "decks": 6}),
        ("side_limits = [5,100]", {"side_limits": (5_00, 100_00)}),
        ("both_sides = False", {"both_sides": False}),
        ("[Side Bets]\nSmall = 3 to 2", {"side_bets": (("small", (Fraction("1.5"),)),)}),
        ("side_bets = {small = 1.5}", {"side_bets": (("small", (Fraction("1.5"),)),)}),
        ("[side_bets]\nbanker_six = [12 to 1, 20 to 1]", {"side_bets": (("banker_six", (12, 20)),)}),
    ],
)
def test_as_people_type(text, changes):
    assert parse_table(text) == Rules(**changes)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("decks = 8\ndeks = 6", "Line 2: deks: unknown key; did you mean decks"),
        ("\n\ndecks = 13", "Line 3: decks: A shoe holds 1 to 12"),
        ("decks = 6.5", "not a whole number"),
        ("decks = 1e999999999", "not a number"),
        ("decks = true", "not a number"),
        ("decks = 6\nDecks = 8", "Line 2: decks: already set on line 1"),
        ("decks = 1\ncut_card = 40", "Line 2: cut_card"),
        ("[side_bets]\ndecks = 6", "Line 2: decks: this belongs above"),
        ("[side_bets]\nbanker_six = 12", "Line 2: banker_six: The number of pays"),
        ("[side_bets]\nbig = -1", "Line 2: big: A pay is from"),
        ("main_limits = [5, 1,500]", "a minimum and a maximum"),
        ("main_limits = [5,", "Line 1"),
        ("hello", "Line 1: expected a setting"),
        ("", "no table settings"),
    ],
)
def test_a_fault_is_named_with_its_line(text, message):
    with pytest.raises(Unreadable, match=message):
        parse_table(text)


def test_a_huge_file_is_refused(tmp_path):
    (path := tmp_path / "t.toml").write_text("#" * 70_000)
    with pytest.raises(Unreadable, match="64 KB"):
        read_table(path)


@given(st.integers(0, 250), st.integers(0, 8), st.text("[]{}=,.\"'#\n 019e-%$:to", max_size=8))
def test_a_mangled_file_gives_possible_rules_or_a_message(at, cut, junk):
    text = write_table(MINE)
    with suppress(Unreadable):
        assert not parse_table(text[:at] + junk + text[at + cut :]).problems()
