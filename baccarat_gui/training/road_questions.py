"""Questions on the next mark of each road."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from random import Random

from baccarat_gui.core.hands import Result
from baccarat_gui.core.outcome import Side
from baccarat_gui.core.roads import BEAD, BIG, Derived, Road, bead_cell, build_roads, results_of, road_name
from baccarat_gui.i18n import tr
from baccarat_gui.training.questions import Question

# By the name that begins the topic of a stored answer.
_ROADS: dict[str, Road] = {BEAD: BEAD, BIG: BIG, **{road.name.lower(): road for road in Derived}}
_SWAPPED = str.maketrans("BP", "PB")
_Asked = tuple[dict[str, str], str, str]  # the options, the case (which begins with the answer) and why


def road_of(topic: str) -> Road:
    return _ROADS[topic.partition(":")[0]]


def _looks_back(road: Derived) -> str:
    return (
        tr("This road compares each column of the big road with the column before it."),
        tr("This road compares each column of the big road with the column two to its left."),
        tr("This road compares each column of the big road with the column three to its left."),
    )[road - 1]


def how_to_read(road: Road) -> str:
    if isinstance(road, Derived):
        colours = tr(
            "Red does not mean Banker here. It means that the big road repeated its pattern, and "
            "blue means that it did not."
        )
        return f"{_looks_back(road)} {colours}"
    if road == BEAD:
        return tr("The bead plate shows every hand in order, with six in each column.")
    return tr(
        "Each winning streak has its own column. "
        "A red ring is a Banker win, a blue ring is a Player win, and a green slash is a tie."
    )


def _places() -> dict[str, str]:
    return {"D": tr("Down the column"), "C": tr("Top of a new column")}


def _on_the_bead_plate(results: Sequence[Result]) -> _Asked:
    return _places(), "D" if bead_cell(len(results) - 1)[1] else "C", how_to_read(BEAD)


def _on_the_big_road(results: Sequence[Result]) -> _Asked:
    options = _places() | {"R": tr("To the right, as a tail"), "S": tr("A slash on the last ring")}
    rings = build_roads(results).big
    if results[-1].winner is Side.TIE:
        return options, "S", tr("A tie is a slash on the latest ring, and never ends a streak.")
    if not rings[-1].depth:
        return options, "C", tr("The other side won, so a new column begins.")
    if rings[-1].cell[0] == rings[-2].cell[0]:
        return options, "D", tr("The streak continues, so the ring goes in the free square below.")
    return (
        options,
        "R",
        tr("The streak continues but cannot go further down, so it turns right and keeps going right."),
    )


def _on_a_derived_road(results: Sequence[Result], road: Derived) -> _Asked:
    options, roads = {"R": tr("Red"), "B": tr("Blue"), "N": tr("No mark")}, build_roads(results)
    if results[-1].winner is Side.TIE:
        return options, "N", tr("Ties make no mark on this road.")
    if not roads.derived[road]:
        return options, "N", tr("There is no column to compare with yet.")
    mark = roads.derived[road][-1]
    return options, f"{'R' if mark.red else 'B'}:{'same' if mark.depth else 'new'}", roads.why(road, mark)


def road_question(name: str, letters: str) -> Question:
    """The last letter is the hand that is asked about; the rest are on the board."""
    road, results = _ROADS[name], tuple(results_of(letters))
    if isinstance(road, Derived):
        options, case, why = _on_a_derived_road(results, road)
    else:
        options, case, why = (_on_the_bead_plate if road == BEAD else _on_the_big_road)(results)
    values = {"hand": results[-1].winner.label, "road": road_name(road)}
    prompt = tr("The next result is {hand}. How is it marked on “{road}”?", **values)
    return Question(f"{name}:{case}", prompt, options, case[0], why, results=results, record="roads")


@cache
def _examples() -> dict[str, list[tuple[str, str]]]:
    """A fixed pool of boards, by the case that each shows."""
    rng, found = Random(0), defaultdict(list)
    for _ in range(160):
        runs = (
            "BP"[index % 2] * rng.choice((1, 1, 1, 2, 2, 3, 4, 7)) + "T" * (rng.random() < 0.15)
            for index in range(12)
        )
        letters = "".join(runs)[: rng.randint(3, 30)]
        for name in _ROADS:
            found[road_question(name, letters).topic].append((name, letters))
    return found


def road_case(topic: str) -> str:
    """A topic in words: its road and the mark that it asks for."""
    parts = [road_name(road_of(topic)), road_question(*_examples()[topic][0]).answer_text]
    if topic.endswith(":new"):
        parts.append(_places()["C"])
    return " · ".join(parts)


def road_topics() -> list[str]:
    return sorted(_examples())


def road_question_on(topic: str, rng: Random) -> Question:
    name, letters = rng.choice(_examples()[topic])
    return road_question(name, letters.translate(_SWAPPED) if rng.random() < 0.5 else letters)
