from contextlib import suppress
from fractions import Fraction
from itertools import product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from baccarat_gui.core import PRESETS, BankerRule, Rules, Side
from baccarat_gui.core.bets import Bet, Line, line
from baccarat_gui.core.facts import FACTS
from baccarat_gui.core.validation import MAX_LINES, MAX_SIDE_BETS
from baccarat_gui.files.decoding import UnreadableFile
from baccarat_gui.files.table_file import parse_table, read_table, write_table
from tests.support import OWN_TABLE, PAIR_FACTS, SCORE_FACTS, random_bet

MINE = Rules(
    name='My "casino" 澳門',
    banker=BankerRule.SIX_PAYS_HALF,
    commission=Fraction("2.5"),
    tie_pays=7,
    cut_card=104,
    one_more_hand=False,
    felt="purple",
    side_bets=(("big", (Fraction("0.54"),)), ("suited_pair", (Fraction(25), Fraction(250)))),
)


@pytest.mark.parametrize("rules", [*PRESETS.values(), MINE, OWN_TABLE, Rules(name="Bare", side_bets=())])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_what_is_written_is_read_back_however_it_is_saved(tmp_path, rules, encoding):
    (path := tmp_path / "t.toml").write_bytes(write_table(rules).replace("\n", "\r\n").encode(encoding))
    assert read_table(path) == rules


def test_every_setting_is_written():
    assert 'commission_marked = false\ntie_pays = 8\ncurrency = "$"\nchips = []\n' in write_table(Rules())
    assert 'felt = "usual"\n' in write_table(Rules())


FROM_THE_FIRST_RELEASE = """name = "Classic"
decks = 8
cut_card = 14
banker = "commission"
commission = 5
tie_pays = 8
main_limits = [5, 5000]
side_limits = [1, 500]
both_sides = true
side_needs_main = false

[side_bets]
player_pair = 11
banker_pair = 11
"""


def test_a_file_from_the_first_release_is_read():
    assert parse_table(FROM_THE_FIRST_RELEASE) == Rules()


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
        ("main_limits = 5.00 - 1.250k", {"main_limits": (5_00, 1250_00)}),
        ("side_limits = [5,100]", {"side_limits": (5_00, 100_00)}),
        ("both_sides = False", {"both_sides": False}),
        ("Tie pays: 7 to 1", {"tie_pays": 7}),
        ("cut card = 208 cards", {"cut_card": 208}),
        ("One more hand: No", {"one_more_hand": False}),
        ("Felt = Burgundy.", {"felt": "burgundy"}),
        ("felt = “Usual”", {"felt": ""}),
        ('felt = ""', {"felt": ""}),
        ("Macau style = yes", {"macau_style": True}),
        ("[Side Bets]\nSmall = 3 to 2", {"side_bets": (("small", (Fraction("1.5"),)),)}),
        (
            "[side_bets]\nbig = 1\n[labels]\n[Side Bets]\nsmall = 2",
            {"side_bets": (("big", (1,)), ("small", (2,)))},
        ),
        ("[Labels]\ntie = 'A'\n[labels]\nbanker = 'B'", {"labels": (("tie", "A"), ("banker", "B"))}),
        ("Chips: [500, 1,500]", {"chips": (500_00, 1500_00)}),
        ("labels.tie = Draw", {"labels": (("tie", "Draw"),)}),
        ("name = C:\\new", {"name": "C:\\new"}),
        ("side_bets = {small = 1.5}", {"side_bets": (("small", (Fraction("1.5"),)),)}),
        ("[side_bets]\nbanker_six = [12 to 1, 20 to 1]", {"side_bets": (("banker_six", (12, 20)),)}),
    ],
)
def test_as_people_type(text, changes):
    assert parse_table(text) == Rules(**changes)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("decks = 8\ndeks = 6", "Line 2: deks: There is no such setting. Did you mean decks"),
        ("\n\ndecks = 13", "Line 3: decks: A shoe holds 1 to 12"),
        ("decks = 6.5", "not a whole number"),
        ("decks = 1e999999999", "not a number"),
        ("decks = true", "not a number"),
        ("decks = 6\nDecks = 8", "Line 2: decks: This is already set on line 1"),
        ("labels = 5\n\n[labels]", "Line 3: labels: This is already set on line 1"),
        ("chips = [\n1,\n]\ndecks: 6\ndecks: 8", "Line 5: decks: This is already set on line 4"),
        ("\nside_bets = { Big = 1, big = 2 }", "Line 2: big: This is already set on line 2"),
        ('name = """\n[Two\n"""\ndecks = 13', "Line 4: decks: A shoe holds"),
        (
            "[own_bets.x]\nlines = [{ sum = 1, pays = 2 }, sum = 2, pays = 3]",
            "Line 2: This should be a payout rule",
        ),
        ("decks = 1\ncut_card = 40", "Line 2: cut_card"),
        ("cut_card = 209", "Line 1: cut_card: Leave 14 to 208 cards"),
        ("decks = 6\nfelt = red", "Line 2: felt: Choose one of usual, green, .*, charcoal"),
        ("one_more_hand = 2", "Line 1: one_more_hand: '2' is not true or false"),
        ("[labels]\nfelt = blue", "Line 2: felt: Move this above"),
        ("[side_bets]\ndecks = 6", "Line 2: decks: Move this above"),
        ("[side_bets]\nbanker_six = 12", "Line 2: banker_six: This bet needs exactly 2 payouts"),
        ("[side_bets]\nbig = -1", "Line 2: big: A payout must be from"),
        ("main_limits = [5, 1,500]", "a minimum and a maximum"),
        (
            "main_limits = €1.000 - €50.000\ncurrency = €",
            "Line 1: main_limits: '€1.000' could be read in two ways",
        ),
        ("main_limits = [5,", "Line 1"),
        ("hello", "Line 1: This line should be a setting"),
        ("", "no table settings"),
    ],
)
def test_a_fault_is_named_with_its_line(text, message):
    with pytest.raises(UnreadableFile, match=message):
        parse_table(text)


def test_a_huge_file_is_refused(tmp_path):
    (path := tmp_path / "t.toml").write_text("#" * 600_000)
    with pytest.raises(UnreadableFile, match="512 KB"):
        read_table(path)


@given(st.integers(0, 250), st.integers(0, 8), st.text("[]{}=,.\"'#\n 019e-%$:to", max_size=8))
def test_a_mangled_file_gives_possible_rules_or_a_message(at, cut, junk):
    text = write_table(MINE)
    with suppress(UnreadableFile):
        assert not parse_table(text[:at] + junk + text[at + cut :]).problems()


EXAMPLE = """currency = "HK$"
chips = [100, 500, 1000, 5000, 10000, 100000]
commission_marked = true

[side_bets]
banker_three_card_7 = 40

[own_bets.seven_over_six]
name = "Seven over Six"
spot = "player"            # or "tie", "banker": the side of the felt
lines = [
  { player_total = 7, banker_total = 6, cards = 6, pays = 100 },
  { player_total = 7, banker_total = 6, cards = 5, pays = 40 },
  { player_total = 7, banker_total = 6, cards = 4, pays = 30 },
]

[labels]                   # any bet's print, as this casino has it
banker_three_card_7 = "Fortune 7"

[limits]
seven_over_six = [5, 100]
"""


def test_the_example():
    rules = parse_table(EXAMPLE)
    lines = tuple(
        line(pays, player_total=7, banker_total=6, cards=n) for n, pays in ((6, 100), (5, 40), (4, 30))
    )
    assert rules.own_bets == (Bet("seven_over_six", "Seven over Six", Side.PLAYER, lines),)
    assert (rules.currency, rules.commission_marked) == ("HK$", True)
    assert rules.rack == (100_00, 500_00, 1000_00, 5000_00, 10_000_00, 100_000_00)
    assert rules.bet("banker_three_card_7").title == "Fortune 7"
    assert (rules.limits("seven_over_six"), rules.limits("tie")) == ((5_00, 100_00), rules.side_limits)


@pytest.mark.parametrize(
    ("strict", "typed"),
    [
        ('"', ""),
        ('"Seven over Six"', "“Seven over Six”"),
        ('"player"', '"ｐｌａｙｅｒ"'),
        ('"player"', "Player."),
        ("currency", "```toml\ncurrency"),
        ("pays = 100", "Pays = 100 to 1"),
        ("player_total = 7,", "Player Total: 7;"),
        (" },\n", " }\n"),
        ("[own_bets.seven_over_six]", "[Own Bets.Seven over Six]"),
        ("[5, 100]", "HK$5 - HK$100"),
        ("[100, 500, 1000, 5000, 10000, 100000]", "100k, 10,000, 5k, HK$1,000, 500, 100"),
    ],
)
def test_the_example_as_people_type_it(strict, typed):
    assert strict in EXAMPLE
    assert parse_table(EXAMPLE.replace(strict, typed)) == parse_table(EXAMPLE)


@pytest.mark.parametrize(
    ("text", "changes"),
    [
        ('name = """\nTwo\ndecks = 2"""', {"name": "Two decks = 2"}),
        ('name = "“Ann” [1"', {"name": "“Ann” [1"}),
        ("main_limits = [1_000, 20_000]", {"main_limits": (1000_00, 20_000_00)}),
        ("chips = [5,100,500]", {"chips": (5_00, 100_00, 500_00)}),
        ('labels.tie = "Égalité"', {"labels": (("tie", "Égalité"),)}),
        (
            '[[own_bets.x.lines]]\nwinner = "tie"\npays = 1_0.5',
            {"own_bets": (Bet("x", "X", Side.TIE, (line("10.5", winner="tie"),)),)},
        ),
    ],
)
def test_valid_toml_means_what_toml_says(text, changes):
    assert parse_table(text) == Rules(**changes)


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("cards = 5", "crads = 5", "Line 13: crads: There is no such setting. Did you mean cards"),
        ("cards = 5", "cards = 7", "Line 13: cards: Choose one of 4, 5, 6"),
        ("cards = 4", "cards = 5", "Line 14: .*earlier rules already cover"),
        ("cards = 4", "winner = 'tie'", "Line 14: .*no hand meets all"),
        ("cards = 5", "pairs = 1", "Line 13: .*cannot use both"),
        (", pays = 40", "", "Line 13: .*needs a payout"),
        ("pays = 30", "pays = -1", "Line 14: .*A payout must be from 0"),
        ('spot = "player"', 'spot = "left"', "Line 10: spot"),
        ("own_bets.seven_over_six", "own_bets.banker", "Line 8: .*id that no other bet has"),
        ('_7 = "Fortune', '_8 = "Fortune', "Line 18: .*no banker_three_card_8 bet"),
        ("[5, 100]", "[100, 5]", "Line 21: .*minimum cannot be more"),
        ('"HK$"', '"dollars"', "Line 1: currency"),
        ("[100, 500,", "[500, 100,", "Line 2: chips"),
    ],
)
@pytest.mark.parametrize("ending", ["", "tie = 5 to 50"], ids=["strict", "typed"])
def test_a_mistake_in_the_example_is_named_with_its_line(right, wrong, message, ending):
    with pytest.raises(UnreadableFile, match=message):
        parse_table(EXAMPLE.replace(right, wrong) + ending)


@pytest.mark.parametrize("fact", [*SCORE_FACTS, *PAIR_FACTS])
def test_any_own_bet_is_read_back(fact):
    rules = Rules(own_bets=(random_bet(fact, Random(fact)),))
    assert parse_table(write_table(rules)) == rules


@pytest.mark.parametrize("bet", ["chips", "name", "幸運", "7", "big"])
def test_an_own_bet_may_have_any_free_id(bet):
    own = Bet(bet, "Mine", Side.TIE, (line(8, winner="tie"),))
    rules = Rules(own_bets=(own,), labels=((bet, "Print"),), bet_limits=((bet, (1_00, 9_00)),))
    assert parse_table(write_table(rules)) == rules


def test_the_largest_table_is_read_back(tmp_path):
    every = {fact: FACTS[fact].values for fact in SCORE_FACTS}
    starts = list(product(range(6), repeat=2))[:MAX_LINES]
    lines = tuple(Line.of("9999.99", every | {"player_start": p, "banker_start": b}) for p, b in starts)
    ids = [f"{n:莊>40}" for n in range(MAX_SIDE_BETS)]
    rules = Rules(
        name="Largest",
        side_bets=(),
        own_bets=tuple(Bet(bet, bet, Side.BANKER, lines) for bet in ids),
        labels=tuple((bet, bet) for bet in ids),
        bet_limits=tuple((bet, (10**10, 10**10)) for bet in ids),
    )
    (path := tmp_path / "t.toml").write_text(write_table(rules), encoding="utf-8", newline="\r\n")
    assert read_table(path) == rules


@pytest.mark.parametrize("encoding", ["gbk", "big5"])
def test_a_chinese_name_in_a_long_english_file_is_not_garbled(tmp_path, encoding):
    (path := tmp_path / "t.toml").write_bytes(write_table(Rules(name="新葡京")).encode(encoding))
    assert read_table(path).name == "新葡京"


@pytest.mark.parametrize("encoding", ["gbk", "big5"])
def test_a_chinese_currency_in_an_old_encoding(tmp_path, encoding):
    (path := tmp_path / "t.toml").write_bytes('currency = "港元"'.encode(encoding))
    assert read_table(path).currency == "港元"


@given(st.integers(0, len(EXAMPLE)), st.integers(0, 8), st.text("[]{}=,.\"'#\n 019e-%$:to", max_size=8))
def test_a_mangled_own_bet_gives_possible_rules_or_a_message(at, cut, junk):
    with suppress(UnreadableFile):
        assert not parse_table(EXAMPLE[:at] + junk + EXAMPLE[at + cut :]).problems()
