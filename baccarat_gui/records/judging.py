"""Whether a reading looks like baccarat."""

import math
import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import product

from baccarat_gui.core.cards import DECK, total_of_values
from baccarat_gui.core.cases import dealt_score_cases, score_cases
from baccarat_gui.core.money import format_percent
from baccarat_gui.core.outcome import Side
from baccarat_gui.i18n import tr
from baccarat_gui.records.dates import when_in
from baccarat_gui.records.reading import LONGEST_SHOE, NoResults, Reading
from baccarat_gui.records.sheets import Sheet
from baccarat_gui.records.vocabulary import winner_in

TELLING_HANDS = 12  # two shoes of fewer may agree by chance
_DEVIATIONS, _LEAST_GAP, _FEWEST_FOR_SHARES = 5, 0.12, 20
_FIGURE = re.compile(r"\W*([^\d,;:|\t]+?)\W+(\d[\d./-]*)")
_TOTALS = re.compile(r"\b(?:count|totals|percent\w*|shares?|frequency|probability)\b", re.IGNORECASE)
_MANY_SHOES, _SHORT, _SHORT_IF_DIVIDED = 5, 15, 2


def _doubts_of_lengths(reading: Reading) -> Iterator[str]:
    """A file that says where its shoes begin is given more rope."""
    longest = max(len(shoe.results) for shoe in reading.shoes)
    if longest > LONGEST_SHOE * (1 + reading.divided):
        yield tr("A shoe of {count} hands is more than any real one holds", count=f"{longest:,}")
    if len(reading.shoes) >= _MANY_SHOES and longest <= (_SHORT_IF_DIVIDED if reading.divided else _SHORT):
        yield tr(
            "These {count} shoes have at most {most} hands each",
            count=f"{len(reading.shoes):,}",
            most=longest,
        )


def has_plausible_lengths(reading: Reading) -> bool:
    return not any(_doubts_of_lengths(reading))


def refuse_a_summary(head: Sheet) -> None:
    """Each result once, and after it a count or a share."""
    lines = [line for _, line in head.lines()]
    found = [each for each in map(_FIGURE.match, lines[:9]) if each and winner_in(each[1])]
    figures = [each[2] for each in found if not when_in(each[2])]
    if len({winner_in(each[1]) for each in found}) == len(figures) > max(len(lines) - 4, 1):
        headed = any(_TOTALS.search(line) for line in lines)
        if headed or (len(figures) > 2 and any(len(each) > 1 for each in figures) and len(set(figures)) > 2):
            raise NoResults(tr("This is a table of totals, not of hands"))


@cache
def _usual_shares() -> dict[Side, float]:
    """Off an endless shoe, which is near enough."""
    thirds = Counter[int | None](card.value for card in DECK) + Counter({None: len(DECK)})
    starts = Counter(total_of_values(one.value, other.value) for one, other in product(DECK, DECK))
    ways = Counter[Side]()
    for outcome in map(score_cases().__getitem__, dealt_score_cases()):
        hands = outcome.player, outcome.banker
        ways[outcome.winner] += math.prod(starts[hand.start] * thirds[hand.third] for hand in hands)
    return {side: count / ways.total() for side, count in ways.most_common()}


def _doubts_of_shares(letters: str) -> Iterator[str]:
    """Many records leave out the ties, so only a surplus counts."""
    for side, usual in _usual_shares().items():
        share = letters.count(side.letter) / len(letters)
        if share - usual > max(_LEAST_GAP, _DEVIATIONS * math.sqrt(usual * (1 - usual) / len(letters))):
            shares = {"share": format_percent(share, 0), "usual": format_percent(usual, 0)}
            yield tr(
                "{hand} has {share} of these hands, where about {usual} is usual", hand=side.label, **shares
            )


def doubts(reading: Reading) -> Iterator[str]:
    yield from _doubts_of_lengths(reading)
    shoes = [shoe.letters for shoe in reading.shoes]
    if reading.hands >= _FEWEST_FOR_SHARES:
        yield from _doubts_of_shares("".join(shoes))
    if reading.against_the_rules > max(3, reading.with_cards / 5):
        yield tr("Many of the cards do not fit their results, so the wrong columns may have been read")
    telling = [letters for letters in shoes if len(letters) >= TELLING_HANDS]
    if (twice := sum(map(len, telling)) - sum(map(len, set(telling)))) > reading.hands / 5:
        yield tr("{count} of these hands are in shoes that repeat an earlier one", count=f"{twice:,}")
