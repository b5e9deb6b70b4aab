from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from baccarat_gui.core import Rules
from baccarat_gui.core.roads import DerivedRoad
from baccarat_gui.files.system_file import parse_system, read_system, write_system
from baccarat_gui.files.system_text import read_numbers, read_patterns
from baccarat_gui.systems.library import LIBRARY
from baccarat_gui.systems.picks import RoadPick, StreakPick
from baccarat_gui.systems.staking import Progression
from baccarat_gui.systems.system import System
from tests.support import cli_error
from tests.systems.making import random_system

CLEAN = """name = "Oppose three"

[pick]
oppose_streak = 3

[staking]
plan = "ladder"
steps = [[1, 1, 2], [2, 1, 3], [4, 1, 1]]

[stops]
win = 100
loss = 1250
"""
MEANT = System("Oppose three", StreakPick(3, follows=False), Progression((1, 2, 4)).ladder, 100_00, 1250_00)


def test_every_system_comes_back_from_its_file():
    rng = Random(1)
    for system in (*LIBRARY.values(), *(random_system(rng, Rules()) for _ in range(300))):
        assert parse_system(write_system(system)) == replace(system, shipped=False)


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode(),
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.replace('"ladder"', "“Ladder”").encode(),
        CLEAN.replace('"ladder"', "ladder").replace("[pick]", "[Pick]").encode(),
        CLEAN.replace("1250", "$1,250").replace("= 3", '= "3"').encode(),
        CLEAN.replace("[[", "[\n  [").replace("], ", "],  # a step\n  ").replace("]]", "],\n]").encode(),
        CLEAN.replace('plan = "ladder"\n', "").encode(),
    ],
)
def test_a_file_as_people_save_or_type_it(saved, tmp_path):
    (tmp_path / "mine.toml").write_bytes(saved)
    assert read_system(tmp_path / "mine.toml") == MEANT


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("[2, 1, 3]", "[2, 1, 1]", "No other step leads to step 3"),
        ("[2, 1, 3]", "[2, 1, 4]", "Step 2 leads to a step that does not exist"),
        ("[2, 1, 3]", "[2, 1]", "Write each step as"),
        ("[[1, 1, 2], [2, 1, 3], [4, 1, 1]]", "[1, 2, 4]", "Write each step as"),
        ("[[1, 1, 2], [2, 1, 3], [4, 1, 1]]", "[[0, 1, 1]]", "never bet"),
        ("[[1, 1, 2], [2, 1, 3], [4, 1, 1]]", str([[1, 1, 1]] * 101), "1 to 100 bet sizes"),
        ("oppose_streak = 3", "oppose_streak = 0", "from 1 to 30"),
        ("oppose_streak = 3", "oppose_streak = 2.5", "whole"),
        ("oppose_streak = 3", "opose_streak = 3", "oppose_streak"),
        ("oppose_streak = 3", 'oppose_streak = 3\nbet = "banker"', "in only one way"),
        ("oppose_streak = 3", 'road = "small"', "needs colour"),
        ("oppose_streak = 3", 'template = "PBX"', "P for Player and B for Banker"),
        ("oppose_streak = 3", 'bet = "tie"\nswitch_after = 2', "only between player and banker"),
        ("oppose_streak = 3", 'bet = "tie"\ntags = [1, 2]\ntrue_count = 2', "ten count values"),
        ("oppose_streak = 3", "", "what to bet on"),
        ("oppose_streak = 3", 'bet = "dragon"', "no bet 'dragon'"),
        ('"ladder"', '"martingale"', "cannot be used with the plan"),
        (CLEAN[CLEAN.index("plan") : CLEAN.index("[stops]")], "list = [1, 2, 4]\n", "needs plan"),
        ("[stops]\n", "", "Move this under [stops]"),
        ("1250", "3", "less than the table's minimum"),
        ("1250", "1250\n" + "# padding\n" * 7000, "64 KB"),
    ],
    ids=lambda text: text[:24],
)
def test_a_bad_file_gets_one_clear_line(old, new, message, tmp_path):
    (tmp_path / "bad.toml").write_text(CLEAN.replace(old, new))
    assert message in cli_error("simulate", "--system", tmp_path / "bad.toml")


@pytest.mark.parametrize(
    "text", ["1 2 4 8", "1,2,4,8", "1-2-4-8", " [1, 2, 4, 8] ", "１，２，４，８", "1;2;4;8."]
)
def test_a_list_as_people_type_it(text):
    assert read_numbers(text) == (1, 2, 4, 8)


def test_patterns_are_answered_in_any_word_for_a_result():
    assert read_patterns("PP = Banco, 庄庄 > 闲, B:\twait") == (
        ("PP", "banker"),
        ("BB", "player"),
        ("B", None),
    )
    with pytest.raises(ValueError, match="“left” is not"):
        read_patterns("PP = left")


def test_color_is_colour():
    assert parse_system('[pick]\nroad = "Small Road"\ncolor = "red"', "x").pick == RoadPick(
        DerivedRoad.SMALL, red=True
    )


def test_signs_and_thousands_in_a_list():
    assert read_numbers("0 -1 −1.5 +2 1,000") == (0, -1, Fraction(-3, 2), 2, 1000)
    with pytest.raises(ValueError, match="Put a space"):
        read_numbers("500,1,000")
