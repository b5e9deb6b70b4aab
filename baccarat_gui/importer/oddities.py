"""Warnings about shoes that have been read faithfully, but are unlike real ones."""

import math
from collections import Counter
from functools import cache
from itertools import product

from baccarat_gui.core.cards import DECK, total_of_values
from baccarat_gui.core.cases import dealt_score_cases, score_cases
from baccarat_gui.core.money import format_percent
from baccarat_gui.core.outcome import Side
from baccarat_gui.i18n import tr, tr_plural
from baccarat_gui.importer.limits import LONG_BLOCK, LONGEST_SHOE
from baccarat_gui.importer.reading import Reading

# A side's share of the wins is unusual when it is above the usual share by both of these.
_STANDARD_DEVIATIONS = 5
_SMALLEST_SURPLUS = 0.12
_FEWEST_HANDS_FOR_SHARES = 20


@cache
def _usual_shares() -> dict[Side, float]:
    """Return the share of hands that each side wins. An endless shoe is near enough for this."""
    # These count the ways to draw each third card (None is no card), and to start with each total.
    third_cards = Counter[int | None](card.value for card in DECK) + Counter({None: len(DECK)})
    starts = Counter(total_of_values(one.value, other.value) for one, other in product(DECK, DECK))
    ways = Counter[Side]()
    for case in dealt_score_cases():
        outcome = score_cases()[case]
        hands = (outcome.player, outcome.banker)
        ways[outcome.winner] += math.prod(
            starts[hand.two_card_total] * third_cards[hand.third] for hand in hands
        )
    return {side: count / ways.total() for side, count in ways.most_common()}


def _warn_of_unusual_shares(letters: str, reading: Reading) -> None:
    """Warn if a side wins far too often. Many records leave out the ties, so too few wins is not odd."""
    for side, usual in _usual_shares().items():
        share = letters.count(side.letter) / len(letters)
        deviation = math.sqrt(usual * (1 - usual) / len(letters))
        if share - usual > max(_SMALLEST_SURPLUS, _STANDARD_DEVIATIONS * deviation):
            text = tr(
                "{hand} wins {share} of these hands, although about {usual} is usual",
                hand=side.label,
                share=format_percent(share, 0),
                usual=format_percent(usual, 0),
            )
            reading.warn(text)


def warn_of_oddities(reading: Reading) -> None:
    """Warn of a shoe that is too long, a side that wins too often, and shoes that are written twice."""
    shoes = [shoe.letters for shoe in reading.shoes]
    longest = max(map(len, shoes))
    # A column that names the shoe is given more trust.
    longest_believable = 2 * LONGEST_SHOE if reading.answers.columns.get("shoe") else LONGEST_SHOE
    if longest > longest_believable:
        text = tr_plural(
            "One shoe has {count} hand, which is more than a real shoe holds. "
            "Nothing in the record says where the next shoe begins",
            "One shoe has {count} hands, which is more than a real shoe holds. "
            "Nothing in the record says where the next shoe begins",
            longest,
        )
        reading.warn(text)
    if reading.hand_count >= _FEWEST_HANDS_FOR_SHARES:
        _warn_of_unusual_shares("".join(shoes), reading)
    long_shoes = [letters for letters in shoes if len(letters) >= LONG_BLOCK]
    repeated_hands = sum(map(len, long_shoes)) - sum(map(len, set(long_shoes)))
    if repeated_hands > reading.hand_count / 5:
        reading.warn(
            tr_plural(
                "{count} of these hands is in a shoe that repeats an earlier one",
                "{count} of these hands are in shoes that repeat an earlier one",
                repeated_hands,
            )
        )
