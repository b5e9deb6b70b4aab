"""How many ordered six-card sequences off a shoe fall in each case.

A round's values, as a multiset, can be drawn in any one order in the same number of ways. So each case
is a fixed sum over multisets of four, five or six values, and only the multisets' weights follow the shoe.
"""

from collections.abc import Sequence
from functools import cache
from itertools import combinations_with_replacement
from math import perm
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from baccarat_gui.analysis.classes import VALUES, Ints
from baccarat_gui.core.cards import DECK, RANKS
from baccarat_gui.core.cases import COLOURS, SCORE_CASE_COUNT, dealt_score_cases, score_cases
from baccarat_gui.core.hands import MOST_CARDS_IN_A_ROUND

_SIX = MOST_CARDS_IN_A_ROUND
_SIZES = (4, 5, 6)
# Counts of up to six, written as the digits of a base-7 number, name a multiset.
_DIGITS = 7 ** np.arange(10, dtype=np.int64)
_HALF = 7**5
_VALUE_OF_CARD = np.array([[card.value == value for card in DECK] for value in VALUES], np.int64)
OF_COLOUR = [np.array([card.colour == colour for card in DECK]) for colour in COLOURS[:2]]


class Orderings(NamedTuple):
    """How many orders of a multiset fall in a case, for each pair that has any, sorted by case."""

    cases: NDArray[np.intp]
    multisets: NDArray[np.intp]
    orders: Ints
    starts: NDArray[np.intp]  # where each case's run begins
    size: int  # the number of multisets


@cache
def _names() -> Ints:
    """Every multiset, the smaller ones first."""
    by_size = (np.array(list(combinations_with_replacement(VALUES, size))) for size in _SIZES)
    return np.concatenate([np.sort(_DIGITS[each].sum(axis=1)) for each in by_size])


@cache
def orderings() -> Orderings:
    names, cases = _names(), np.array(dealt_score_cases())
    hands = [(score_cases()[case].player, score_cases()[case].banker) for case in dealt_score_cases()]
    # The ten ways to make each two-card total.
    first = np.arange(10)
    two_cards = _DIGITS[first] + _DIGITS[(first[:, None] - first) % 10]
    player, banker = (two_cards[[pair[side].start for pair in hands]] for side in (0, 1))
    thirds = np.array([sum(7**hand.third for hand in pair if hand.third is not None) for pair in hands])
    order = np.argsort(names)
    ordered, counted = names[order], []
    # A few cases at a time, because the process would keep the memory that all of them need at once.
    for part in np.array_split(np.arange(len(cases)), 32):
        drawn = player[part, :, None] + banker[part, None, :] + thirds[part, None, None]
        keys = order[np.searchsorted(ordered, drawn)] + cases[part, None, None] * len(names)
        counted.append(np.unique(keys, return_counts=True))
    unique, orders = (np.concatenate(each) for each in zip(*counted, strict=True))
    of_case, multisets = np.divmod(unique, len(names))
    return Orderings(of_case, multisets, orders, np.searchsorted(of_case, cases), len(names))


@cache
def _halves() -> tuple[NDArray[np.intp], NDArray[np.intp], NDArray[np.intp], list[int]]:
    """Each multiset as its five low and five high values, of which there are only 462 kinds."""
    high, low = np.divmod(_names(), _HALF)
    kinds, which = np.unique(np.concatenate([low, high]), return_inverse=True)
    held = kinds // _DIGITS[:5, None] % 7
    places = np.stack(
        [held + (_SIX + 1) * np.arange(5 * half, 5 * half + 5)[:, None] for half in (0, 1)], axis=1
    )
    ends = np.cumsum([sum(1 for _ in combinations_with_replacement(VALUES, size)) for size in _SIZES])
    return places, which[: len(low)], which[len(low) :], ends.tolist()


def multiset_weights(counts: Ints, shoe_size: int) -> Ints:
    """For each multiset, the sequences that begin with one given order of it, drawn from `counts` of `DECK`.

    Twelve decks give 5.8e16 sequences, which int64 holds.
    """
    places, low, high, (fours, fives, _) = _halves()
    ways = np.ones((len(VALUES), _SIX + 1), np.int64)
    np.cumprod((_VALUE_OF_CARD @ counts)[:, None] - np.arange(_SIX), axis=1, out=ways[:, 1:])
    halves = ways.take(places, mode="wrap").prod(axis=0)
    weights: Ints = halves[0].take(low, mode="wrap")
    weights *= halves[1].take(high, mode="wrap")
    weights[:fours] *= perm(shoe_size - 4, 2)
    weights[fours:fives] *= shoe_size - 5
    return weights


def _by_case(counts: Ints, shoe_size: int) -> Ints:
    table, found = orderings(), np.zeros(SCORE_CASE_COUNT, np.int64)
    terms = multiset_weights(counts, shoe_size).take(table.multisets, mode="wrap")
    terms *= table.orders
    found[table.cases[table.starts]] = np.add.reduceat(terms, table.starts)
    return found


def score_counts(counts: Sequence[int], by_colour: bool) -> Ints:
    """A row of score cases; or one for each of `COLOURS`."""
    cards, size = np.array(counts, np.int64), sum(counts)
    coloured = [_by_case(cards * of_colour, size) for of_colour in OF_COLOUR] if by_colour else []
    return np.array([*coloured, _by_case(cards, size) - sum(coloured)])


def _one_and_both(groups: Sequence[int]) -> tuple[int, int]:
    """Ways for one hand to be a pair from a group, and for both to be."""
    one = overlap = 0
    for n in groups:
        one += (pairs := n * (n - 1))
        overlap += pairs * (4 * n - 6)  # a pair leaves its group 4n - 6 fewer ways to pair again
    return one, one * one - overlap


def pair_counts(counts: Sequence[int]) -> list[int]:
    """Sequences in each of `PAIR_CASES`, by inclusion and exclusion over the first four cards."""
    size, ranks = sum(counts), [counts[rank :: len(RANKS)] for rank in range(len(RANKS))]
    sizes, within = list(map(sum, ranks)), list(map(_one_and_both, ranks))
    paired, both_paired = _one_and_both(sizes)
    suited = suited_and_paired = one_rank = suited_and_match = both_suited_match = squares = 0
    for held, (one, both) in zip(sizes, within, strict=True):
        suited += one
        squares += one * one
        suited_and_paired += one * (paired - 4 * held + 6)
        one_rank += perm(held, 4)
        suited_and_match += one * (held - 2) * (held - 3)
        both_suited_match += both
    both_suited = suited * suited - squares + both_suited_match

    def both_hands(any_: int, one_suited: int, two_suited: int) -> list[int]:
        mixed = one_suited - two_suited
        return [any_ - 2 * mixed - two_suited, mixed, mixed, two_suited]

    matching = both_hands(one_rank, suited_and_match, both_suited_match)
    apart = both_hands(
        both_paired - one_rank, suited_and_paired - suited_and_match, both_suited - both_suited_match
    )
    other_hand = perm(size - 2, 2)
    suited_none = suited * other_hand - suited_and_paired
    rank_none = paired * other_hand - both_paired - suited_none
    cells = [rank_none, suited_none, rank_none, *apart[:2], suited_none, *apart[2:], *matching]
    rest = perm(size - 4, 2)
    return [cell * rest for cell in (perm(size, 4) - sum(cells), *cells)]
