"""baccarat-cli roads"""

import argparse
import json

from baccarat_gui.cli.arguments import Parser, typed_results
from baccarat_gui.core.outcome import Side
from baccarat_gui.core.roads import ROWS, Cell, Mark, ask_the_road, build_roads


def add_arguments(parser: Parser) -> None:
    parser.add_argument(
        "results",
        nargs="+",
        metavar="BBPT",
        help="one shoe's results, as B for Banker, P for Player and T for Tie",
    )


def _rows(marks: dict[Cell, str]) -> list[str]:
    width = max((column + 1 for column, _ in marks), default=0)
    return ["".join(marks.get((column, row), ".") for column in range(width)) for row in range(ROWS)]


def _letter(mark: Mark) -> str:
    return "r" if mark.red else "u"


def run(options: argparse.Namespace) -> None:
    results = typed_results("".join(options.results))
    roads = build_roads(results)
    boards = {"big": _rows({ring.cell: ring.side.letter for ring in roads.big if ring.side})}
    for road, marks in roads.derived.items():
        boards[road.name.lower()] = _rows({mark.cell: _letter(mark) for mark in marks})
    ask = {
        side.value: {
            road.name.lower(): mark and _letter(mark) for road, mark in ask_the_road(results, side)[1].items()
        }
        for side in (Side.BANKER, Side.PLAYER)
    }
    if options.json:
        ties = [ring.ties for ring in roads.big if ring.side]
        print(json.dumps({**boards, "ask": ask, "ties_on_each_ring": ties}))
        return
    for name, rows in boards.items():
        print(name, *filter(None, rows), "", sep="\n")
    for side, gained in ask.items():
        print(f"If {side} wins next:", ", ".join(f"{road} {mark or '-'}" for road, mark in gained.items()))
    print(
        "r is a red mark and u is a blue one. The roads show past results and cannot predict the next hand."
    )
