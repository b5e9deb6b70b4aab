"""`baccarat-cli roads` draws a shoe's roads in letters.

The roads are the scoreboards beside a baccarat table. The big road shows each streak of wins as a column.
Three derived roads show, in red and blue marks, whether the big road is repeating its own pattern.
"""

import argparse
import json
from collections.abc import Sequence

from baccarat_gui.cli.arguments import CommandLineParser, typed_results
from baccarat_gui.core.hands import Result
from baccarat_gui.core.outcome import Side
from baccarat_gui.core.roads import ROWS, Cell, Mark, ask_the_road, build_roads

_EMPTY_CELL = "."


def add_arguments(parser: CommandLineParser) -> None:
    parser.add_argument(
        "results",
        nargs="+",
        metavar="BBPT",
        help="one shoe's results, as B for Banker, P for Player and T for Tie",
    )


def run(options: argparse.Namespace) -> None:
    """Print each road, and the marks that the derived roads would gain if Banker or Player won next."""
    results = typed_results("".join(options.results))
    roads = build_roads(results)
    # A ring with no side stands for ties that came before the first win. It is not drawn.
    big_road_letters = {ring.cell: ring.side.letter for ring in roads.big if ring.side}
    rows_by_road = {"big": _as_rows(big_road_letters)}
    for road, marks in roads.derived.items():
        rows_by_road[road.name.lower()] = _as_rows({mark.cell: _letter_of(mark) for mark in marks})
    next_marks = {side.value: _marks_if_side_wins(results, side) for side in (Side.BANKER, Side.PLAYER)}

    if options.json:
        ties = [ring.ties for ring in roads.big if ring.side]
        print(json.dumps({**rows_by_road, "ask": next_marks, "ties_on_each_ring": ties}))
    else:
        _print_text(rows_by_road, next_marks)


def _as_rows(letters: dict[Cell, str]) -> list[str]:
    """Return a road's rows of text, from the top. Every row is "" if the road has no marks."""
    width = max((column + 1 for column, _ in letters), default=0)
    rows = []
    for row in range(ROWS):
        rows.append("".join(letters.get((column, row), _EMPTY_CELL) for column in range(width)))
    return rows


def _letter_of(mark: Mark) -> str:
    """Return "r" for a red mark and "u" for a blue one, since "b" would be taken for Banker."""
    return "r" if mark.red else "u"


def _marks_if_side_wins(results: Sequence[Result], side: Side) -> dict[str, str | None]:
    """Return the letter that each derived road would gain, by the road's name. It is None for no mark."""
    _, mark_by_road = ask_the_road(results, side)
    return {road.name.lower(): _letter_of(mark) if mark else None for road, mark in mark_by_road.items()}


def _print_text(rows_by_road: dict[str, list[str]], next_marks: dict[str, dict[str, str | None]]) -> None:
    for road_name, rows in rows_by_road.items():
        print(road_name)
        for row in rows:
            if row:
                print(row)
        print()
    for side_name, letter_by_road in next_marks.items():
        marks = ", ".join(f"{road_name} {letter or '-'}" for road_name, letter in letter_by_road.items())
        print(f"If {side_name} wins next: {marks}")
    print(
        "r is a red mark and u is a blue one. The roads show past results and cannot predict the next hand."
    )
