from itertools import product
from random import Random

import pytest

from baccarat_gui.analysis.streaks import streak_statistics
from baccarat_gui.core import Side

CHANCES = {"B": 0.458597, "P": 0.446247, "T": 0.095156}


def test_what_is_seen():
    found = streak_statistics(["BBTBPB", "B" * 9 + "PP"])
    assert ([each.seen for each in found.streaks], found.longest) == ([2, 1, 1, 0, 0, 0, 0, 1], 9)
    assert (found.shoes, found.hands, found.shares[Side.TIE].seen) == (2, 17, 1)
    assert streak_statistics([]).hands == 0


def test_the_expected_streaks_are_the_average_over_every_short_shoe():
    banker, average = CHANCES["B"] / (1 - CHANCES["T"]), [0] * 8
    for shoe in map("".join, product("BP", repeat=9)):
        chance = banker ** shoe.count("B") * (1 - banker) ** shoe.count("P")
        average = [
            total + chance * each.seen
            for total, each in zip(average, streak_statistics([shoe]).streaks, strict=True)
        ]
    assert [each.expected for each in streak_statistics(["B" * 9]).streaks] == pytest.approx(
        average, rel=1e-4
    )


def test_about_one_figure_in_twenty_is_unusual_by_chance_and_a_pattern_stands_out():
    rng, figures = Random(0), []
    for _ in range(300):
        found = streak_statistics(
            "".join(rng.choices([*CHANCES], [*CHANCES.values()], k=80)) for _ in range(30)
        )
        figures += [*found.shares.values(), *found.streaks]
    assert 0.025 < sum(each.is_unusual for each in figures) / len(figures) < 0.06
    assert streak_statistics(["BP" * 40]).streaks[0].is_unusual
