"""Counts how many of a shoe's six-card sequences fall in each score case.

A round uses at most six cards. So every ordered way to draw six cards from the shoe is equally likely, and
a case's chance is the number of those sequences that give it, divided by the number of all of them.

There are far too many sequences to list, so they are grouped by the multiset of values that the round uses.
A multiset is a collection in which order does not matter and repeats do, such as {0, 0, 4, 9}. A round uses
four, five or six values, which makes 7,722 multisets. Then:

1. `orderings` finds how many orders of each multiset give each case. That is the same for every shoe.
2. `multiset_weights` finds how many sequences begin with any one order of each multiset. That depends on
   the shoe, but not on which order it is.
3. A case's count is the sum, over the multisets, of the first number times the second.

A shoe is given as `counts`, which is how many of each of the 52 cards of `DECK` it holds.
"""

from collections.abc import Sequence
from functools import cache
from itertools import combinations_with_replacement
from math import comb, perm
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from baccarat_gui.analysis.classes import VALUES, Ints
from baccarat_gui.core.cards import DECK
from baccarat_gui.core.cases import COLOURS, SCORE_CASE_COUNT, dealt_score_cases, score_cases
from baccarat_gui.core.hands import MAX_CARDS_IN_A_ROUND

Indices = NDArray[np.intp]

_ROUND_SIZES = (4, 5, 6)
# Multisets are numbered with the smaller ones first. These are the numbers at which each size begins.
_FIRST_OF_FIVE_CARDS = comb(len(VALUES) + 3, 4)
_FIRST_OF_SIX_CARDS = _FIRST_OF_FIVE_CARDS + comb(len(VALUES) + 4, 5)

# A multiset holds each value 0 to 6 times. Its code is those ten counts, as the digits of a base-7 number.
_BASE = MAX_CARDS_IN_A_ROUND + 1
# Shape (values,): what one card of each value adds to a code.
_CODE_OF_VALUE = _BASE ** np.arange(len(VALUES), dtype=np.int64)
_VALUES_IN_A_HALF = 5
# `orderings` works in this many parts, because the process would keep the memory needed to do all at once.
_CHUNKS = 32

# Shape (values, cards of DECK): 1 where the card has the value. Times `counts`, it counts each value.
_CARD_HAS_VALUE = np.array([[card.value == value for card in DECK] for value in VALUES], np.int64)
# A mask of shape (cards of DECK,) for red and one for black. The last of `COLOURS` is "mixed".
CARD_HAS_COLOUR = [np.array([card.colour == colour for card in DECK]) for colour in COLOURS[:-1]]


class Orderings(NamedTuple):
    """How many orders of each multiset give each score case, as a sparse table.

    The first three arrays have shape (entries,). There is an entry for each case and multiset that can go
    together, and the entries are sorted by case.
    """

    cases: Indices
    multisets: Indices
    orders: Ints
    first_entries: Indices  # Shape (cases that can be dealt,): where each case's entries begin.
    multiset_count: int


class _Halves(NamedTuple):
    """Every multiset split into a low half, its values 0 to 4, and a high half, its values 5 to 9.

    A half is five counts that add up to six or less, and there are only 462 such patterns. So the work of
    multiplying is done for each pattern, and not for each of the 7,722 multisets.
    """

    # Shape (5 values, 2 halves, patterns): flat indices into the `ways_to_draw` of `multiset_weights`.
    factor_indices: Indices
    low_patterns: Indices  # Shape (multisets,): the pattern of each multiset's low half.
    high_patterns: Indices  # Shape (multisets,): the pattern of its high half.


def score_counts(counts: Sequence[int], *, by_colour: bool) -> Ints:
    """Return how many sequences fall in each score case, with shape (colours, score cases).

    With `by_colour` there is a row for each of `COLOURS`: rounds that are all red, all black, and mixed.
    Otherwise there is one row, for all rounds.
    """
    cards = np.array(counts, np.int64)
    shoe_size = sum(counts)
    all_rounds = _sequences_by_case(cards, shoe_size)
    if not by_colour:
        return np.array([all_rounds])
    one_colour_rounds = [_sequences_by_case(cards * has_colour, shoe_size) for has_colour in CARD_HAS_COLOUR]
    mixed_rounds = all_rounds - sum(one_colour_rounds)
    return np.array([*one_colour_rounds, mixed_rounds])


def _sequences_by_case(counts: Ints, shoe_size: int) -> Ints:
    """Count the sequences whose round uses only cards among `counts`. The shape is (score cases,)."""
    table = orderings()
    # Every index in this module is in range, and "wrap" is the mode of `take` that checks least.
    sequences_by_entry = multiset_weights(counts, shoe_size).take(table.multisets, mode="wrap")
    sequences_by_entry *= table.orders
    sequences = np.zeros(SCORE_CASE_COUNT, np.int64)
    dealt_cases = table.cases[table.first_entries]
    # `reduceat` adds up each case's run of entries.
    sequences[dealt_cases] = np.add.reduceat(sequences_by_entry, table.first_entries)
    return sequences


def multiset_weights(counts: Ints, shoe_size: int) -> Ints:
    """Return how many sequences begin with one given order of each multiset. The shape is (multisets,).

    The multiset's own cards are drawn from `counts`, of shape (cards of DECK,), which may be only part of
    the shoe. The rest of the six cards can be any of the shoe's `shoe_size`. The largest shoe, of twelve
    decks, has 5.8e16 sequences, which int64 holds.
    """
    halves = _halves()
    cards_of_value = _CARD_HAS_VALUE @ counts  # Shape (values,).
    # Shape (values, 7): the ordered ways to draw 0 to 6 cards of a value, which are 1, n, n(n - 1) and so on.
    ways_to_draw = np.ones((len(VALUES), _BASE), np.int64)
    cards_left = cards_of_value[:, None] - np.arange(MAX_CARDS_IN_A_ROUND)
    np.cumprod(cards_left, axis=1, out=ways_to_draw[:, 1:])
    # Shape (2 halves, patterns): the ways to draw each pattern from the low values, and from the high ones.
    ways_by_half = ways_to_draw.take(halves.factor_indices, mode="wrap").prod(axis=0)
    weights: Ints = ways_by_half[0].take(halves.low_patterns, mode="wrap")
    weights *= ways_by_half[1].take(halves.high_patterns, mode="wrap")
    # A round of four cards is followed by any two cards, and a round of five by any one.
    weights[:_FIRST_OF_FIVE_CARDS] *= perm(shoe_size - 4, 2)
    weights[_FIRST_OF_FIVE_CARDS:_FIRST_OF_SIX_CARDS] *= shoe_size - 5
    return weights


@cache
def orderings() -> Orderings:
    """List every order of values that a round can have, and count them by case and multiset."""
    codes = _multiset_codes()
    multiset_count = len(codes)
    multisets_by_code = np.argsort(codes)
    sorted_codes = codes[multisets_by_code]
    dealt_cases = np.array(dealt_score_cases())  # Shape (cases,).
    player_codes, banker_codes, third_card_codes = _codes_by_case()

    key_chunks = []
    order_chunks = []
    for chunk in np.array_split(np.arange(len(dealt_cases)), _CHUNKS):
        # Shape (cases in the chunk, 10, 10): each of Player's ten beginnings with each of Banker's.
        round_codes = (
            player_codes[chunk, :, None] + banker_codes[chunk, None, :] + third_card_codes[chunk, None, None]
        )
        multisets = multisets_by_code[np.searchsorted(sorted_codes, round_codes)]
        # A key packs a case and a multiset into one number, so that `unique` can count and sort the pairs.
        keys = dealt_cases[chunk, None, None] * multiset_count + multisets
        distinct_keys, orders = np.unique(keys, return_counts=True)
        key_chunks.append(distinct_keys)
        order_chunks.append(orders)

    entry_cases, entry_multisets = np.divmod(np.concatenate(key_chunks), multiset_count)
    return Orderings(
        cases=entry_cases,
        multisets=entry_multisets,
        orders=np.concatenate(order_chunks),
        first_entries=np.searchsorted(entry_cases, dealt_cases),
        multiset_count=multiset_count,
    )


def _codes_by_case() -> tuple[Ints, Ints, Ints]:
    """Return the codes of Player's first two cards, Banker's first two, and the third cards, in each case.

    The first two arrays have shape (cases that can be dealt, 10), because ten ordered pairs of values make
    any two-card total. The third has shape (cases that can be dealt,).
    """
    first_values = np.arange(len(VALUES))
    totals = first_values[:, None]
    second_values = (totals - first_values) % 10
    # Shape (totals, first values).
    two_card_codes = _CODE_OF_VALUE[first_values] + _CODE_OF_VALUE[second_values]

    player_totals = []
    banker_totals = []
    third_card_codes = []
    for case in dealt_score_cases():
        outcome = score_cases()[case]
        player_totals.append(outcome.player.two_card_total)
        banker_totals.append(outcome.banker.two_card_total)
        hands = (outcome.player, outcome.banker)
        third_card_codes.append(sum(_BASE**hand.third for hand in hands if hand.third is not None))
    return two_card_codes[player_totals], two_card_codes[banker_totals], np.array(third_card_codes)


@cache
def _multiset_codes() -> Ints:
    """Return the code of every multiset, with shape (multisets,). A multiset's number is its index here."""
    codes_by_size = []
    for size in _ROUND_SIZES:
        values = np.array(list(combinations_with_replacement(VALUES, size)))  # Shape (multisets, size).
        codes_by_size.append(np.sort(_CODE_OF_VALUE[values].sum(axis=1)))
    return np.concatenate(codes_by_size)


@cache
def _halves() -> _Halves:
    """Split every multiset's code in two, and find the distinct patterns among the halves."""
    high_codes, low_codes = np.divmod(_multiset_codes(), _BASE**_VALUES_IN_A_HALF)
    pattern_codes, patterns = np.unique(np.concatenate([low_codes, high_codes]), return_inverse=True)
    # Shape (5 values, patterns): each pattern's digits, which are how many cards it has of each value.
    cards_drawn = pattern_codes // _CODE_OF_VALUE[:_VALUES_IN_A_HALF, None] % _BASE
    # Shape (values, 1): the flat index at which each value's row of `ways_to_draw` begins.
    row_starts = _BASE * np.arange(len(VALUES))[:, None]
    low_indices = row_starts[:_VALUES_IN_A_HALF] + cards_drawn
    high_indices = row_starts[_VALUES_IN_A_HALF:] + cards_drawn
    return _Halves(
        factor_indices=np.stack([low_indices, high_indices], axis=1),
        low_patterns=patterns[: len(low_codes)],
        high_patterns=patterns[len(low_codes) :],
    )
