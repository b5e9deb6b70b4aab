import pytest
from hypothesis import given
from hypothesis import strategies as st

from baccarat_gui.core import Side
from baccarat_gui.core.hands import Result
from baccarat_gui.core.roads import DerivedRoad, ask_the_road, build_roads, results_of
from tests.support import cli_error, cli_json, reference

shoes = st.lists(st.tuples(st.sampled_from("BPT"), st.integers(1, 9)), max_size=25).map(
    lambda runs: "".join(letter * length for letter, length in runs)
)


@pytest.mark.parametrize("board", reference("roads.json")["boards"], ids=lambda board: board["shoe"][:12])
def test_reference_boards(board):
    found = cli_json("roads", board["shoe"])
    for road in ("big", "big_eye", "small", "cockroach"):
        assert [row.rstrip(".") for row in found[road]] == [row.rstrip(".") for row in board[road]]
    assert (found["ask"], found["ties_on_each_ring"]) == (board["ask"], board["ties_on_each_ring"])


def cells(letters):
    roads = build_roads(results_of(letters))
    big = [(ring.cell, ring.side) for ring in roads.big if ring.side]
    return [big, *([(mark.cell, mark.red) for mark in marks] for marks in roads.derived.values())]


@given(shoes, st.sampled_from("BPT"))
def test_no_two_marks_share_a_cell_and_a_new_hand_moves_none(shoe, hand):
    for before, after in zip(cells(shoe), cells(shoe + hand), strict=True):
        assert after[: len(before)] == before
        assert len({cell for cell, _ in after}) == len(after)


@given(shoes)
def test_the_two_answers_are_opposite_or_both_absent(shoe):
    banker, player = (ask_the_road(results_of(shoe), side)[1] for side in (Side.BANKER, Side.PLAYER))
    for road in DerivedRoad:
        assert banker[road] is player[road] is None or banker[road].red != player[road].red


def test_opening_ties_and_their_pairs_pass_to_the_first_ring():
    tie = Result.recorded(Side.TIE, pairs=(True, False))
    (bare,) = build_roads([tie]).big
    (ring,) = build_roads([tie, *results_of("BT")]).big
    assert (bare.cell, bare.side, bare.ties) == ((0, 0), None, 1)
    assert (ring.side, ring.ties, ring.player_pair, ring.banker_pair) == (Side.BANKER, 2, True, False)


def test_a_mark_is_explained_by_the_columns_that_decided_it():
    roads = build_roads(results_of("BBPPPB"))
    _, past, new_column = roads.derived[DerivedRoad.BIG_EYE]
    assert [ring.cell for ring in roads.compared_rings(DerivedRoad.BIG_EYE, past)] == [(0, 0), (0, 1), (1, 2)]
    assert roads.explain_mark(DerivedRoad.BIG_EYE, past).startswith(
        "This mark is blue because the streak reached 3"
    )
    assert "different lengths, 2 and 3" in roads.explain_mark(DerivedRoad.BIG_EYE, new_column)


def test_the_command_names_a_stray_letter():
    assert "result 3 is 'X'" in cli_error("roads", "BPX")
