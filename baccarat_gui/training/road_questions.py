"""Questions on the roads, which are the scoreboards at a baccarat table. Each asks for the next mark.

A topic is "<road>:<key of the answer>". For a red or blue mark on a derived road (one that is worked out
from the big road), it ends with ":new" if the hand began a column of the big road, and ":same" if not.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from random import Random
from typing import NamedTuple

from baccarat_gui.core.hands import Result
from baccarat_gui.core.outcome import Side
from baccarat_gui.core.roads import (
    BEAD,
    BIG,
    DerivedRoad,
    Road,
    bead_cell,
    build_roads,
    results_of,
    road_name,
)
from baccarat_gui.i18n import tr
from baccarat_gui.training.questions import ExerciseQuestion

# Each road, by the name that begins its topics.
_ROADS: dict[str, Road] = {BEAD: BEAD, BIG: BIG, **{road.name.lower(): road for road in DerivedRoad}}

# The keys that answer a question on the bead plate or the big road.
_DOWN = "D"
_NEW_COLUMN = "C"
_RIGHT = "R"
_SLASH = "S"
# The keys that answer a question on a derived road.
_RED = "R"
_BLUE = "B"
_NO_MARK = "N"

# How the example boards are made.
_BOARD_COUNT = 160
_STREAKS_ON_A_BOARD = 12
_STREAK_LENGTHS = (1, 1, 1, 2, 2, 3, 4, 7)  # 7 is too long for a column, so it makes a tail
_CHANCE_OF_A_TIE_AFTER_A_STREAK = 0.15
_FEWEST_HANDS = 3
_MOST_HANDS = 30

_SWAP_SIDES = str.maketrans("BP", "PB")


class _NextMark(NamedTuple):
    """How the last hand is marked on one road."""

    key: str
    explanation: str
    topic_suffix: str = ""


def road_of(topic: str) -> Road:
    """Return the road that a topic is about."""
    return _ROADS[topic.partition(":")[0]]


def _what_is_compared(road: DerivedRoad) -> str:
    texts_by_columns_back = {
        1: tr("This road compares each column of the big road with the column before it."),
        2: tr("This road compares each column of the big road with the column two to its left."),
        3: tr("This road compares each column of the big road with the column three to its left."),
    }
    return texts_by_columns_back[road.value]


def how_to_read(road: Road) -> str:
    """Return a few sentences that explain a road to a beginner."""
    if isinstance(road, DerivedRoad):
        colours = tr(
            "Red does not mean Banker here. It means that the big road repeated its pattern, and "
            "blue means that it did not."
        )
        return f"{_what_is_compared(road)} {colours}"
    if road == BEAD:
        return tr("The bead plate shows every hand in order, with six in each column.")
    return tr(
        "Each winning streak has its own column. "
        "A red ring is a Banker win, a blue ring is a Player win, and a green slash is a tie."
    )


def _options_on(road: Road) -> dict[str, str]:
    """Return the text of each answer that is offered for a road, by its key."""
    if isinstance(road, DerivedRoad):
        return {_RED: tr("Red"), _BLUE: tr("Blue"), _NO_MARK: tr("No mark")}
    options = {_DOWN: tr("Down the column"), _NEW_COLUMN: tr("Top of a new column")}
    if road == BIG:
        options[_RIGHT] = tr("To the right, as a tail")
        options[_SLASH] = tr("A slash on the last ring")
    return options


def _mark_on_bead_plate(results: Sequence[Result]) -> _NextMark:
    _, row = bead_cell(len(results) - 1)
    key = _NEW_COLUMN if row == 0 else _DOWN
    return _NextMark(key, how_to_read(BEAD))


def _mark_on_big_road(results: Sequence[Result]) -> _NextMark:
    """Return the last hand's mark. A ring's depth is how many wins came before it in its streak."""
    if results[-1].winner is Side.TIE:
        return _NextMark(_SLASH, tr("A tie is a slash on the latest ring, and never ends a streak."))
    rings = build_roads(results).big
    if rings[-1].depth == 0:
        return _NextMark(_NEW_COLUMN, tr("The other side won, so a new column begins."))
    column, _ = rings[-1].cell
    previous_column, _ = rings[-2].cell
    if column == previous_column:
        return _NextMark(_DOWN, tr("The streak continues, so the ring goes in the free square below."))
    return _NextMark(
        _RIGHT,
        tr("The streak continues but cannot go further down, so it turns right and keeps going right."),
    )


def _mark_on_derived_road(results: Sequence[Result], road: DerivedRoad) -> _NextMark:
    if results[-1].winner is Side.TIE:
        return _NextMark(_NO_MARK, tr("Ties make no mark on this road."))
    roads = build_roads(results)
    if not roads.derived[road]:
        return _NextMark(_NO_MARK, tr("There is no column to compare with yet."))
    mark = roads.derived[road][-1]
    key = _RED if mark.red else _BLUE
    topic_suffix = ":new" if mark.depth == 0 else ":same"
    return _NextMark(key, roads.explain_mark(road, mark), topic_suffix)


def road_question(road_id: str, letters: str) -> ExerciseQuestion:
    """Ask how the last of these results, such as "BBPT", is marked. The others are already on the board."""
    road = _ROADS[road_id]
    results = tuple(results_of(letters))
    if isinstance(road, DerivedRoad):
        mark = _mark_on_derived_road(results, road)
    elif road == BEAD:
        mark = _mark_on_bead_plate(results)
    else:
        mark = _mark_on_big_road(results)

    prompt = tr(
        "The next result is {hand}. How is it marked on “{road}”?",
        hand=results[-1].winner.label,
        road=road_name(road),
    )
    return ExerciseQuestion(
        topic=f"{road_id}:{mark.key}{mark.topic_suffix}",
        prompt=prompt,
        options=_options_on(road),
        answer=mark.key,
        explanation=mark.explanation,
        results=results,
        record_name="roads",
    )


def _random_board(rng: Random) -> str:
    """Return the letters of some results, in streaks that are Banker's and Player's in turn."""
    letters = ""
    for streak in range(_STREAKS_ON_A_BOARD):
        winner = "B" if streak % 2 == 0 else "P"
        letters += winner * rng.choice(_STREAK_LENGTHS)
        if rng.random() < _CHANCE_OF_A_TIE_AFTER_A_STREAK:
            letters += "T"
    return letters[: rng.randint(_FEWEST_HANDS, _MOST_HANDS)]


@cache
def _boards_by_topic() -> dict[str, list[str]]:
    """Return a pool of boards, which is the same in every run, grouped by the topic that each one shows."""
    rng = Random(0)
    boards = defaultdict(list)
    for _ in range(_BOARD_COUNT):
        letters = _random_board(rng)
        for road_id in _ROADS:
            boards[road_question(road_id, letters).topic].append(letters)
    return boards


def road_topics() -> list[str]:
    return sorted(_boards_by_topic())


def road_question_on(topic: str, rng: Random) -> ExerciseQuestion:
    """Make a random question on a topic. Half of the time, Player and Banker change places on the board."""
    road_id = topic.partition(":")[0]
    letters = rng.choice(_boards_by_topic()[topic])
    if rng.random() < 0.5:
        letters = letters.translate(_SWAP_SIDES)
    return road_question(road_id, letters)


def describe_road_topic(topic: str) -> str:
    """Return a topic in words: its road, and the mark that it asks for."""
    road_id, key, *suffix = topic.split(":")
    road = _ROADS[road_id]
    parts = [road_name(road), _options_on(road)[key]]
    if suffix == ["new"]:
        parts.append(tr("Top of a new column"))
    return " · ".join(parts)
