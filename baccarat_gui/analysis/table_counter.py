"""Counts the sequences that give each result of every bet on a table, quickly enough to do after each hand.

`sequences.py` counts each of thousands of cases. But a result, such as "Banker wins", is a fixed set of
cases, so its count is one fixed row of numbers times the weights of the shoe's multisets. Those rows are
made once for a table and kept. Each new shoe then costs only a few products.

Every result's count is the sum of some "terms". The terms of a shoe are listed in this order:

1. the count of each pair case;
2. each row for all rounds, times the weights of all the shoe's cards;
3. each row for red rounds, times the weights of the red cards alone, and then the same for black.

A bet on colours is first counted as if every round were of mixed colours. The red and black rows hold the
corrections for the rounds that are not.
"""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from math import perm
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from baccarat_gui.analysis.classes import Ints, results_by_case
from baccarat_gui.analysis.pair_sequences import pair_counts
from baccarat_gui.analysis.sequences import CARD_HAS_COLOUR, multiset_weights, orderings
from baccarat_gui.core.bets import Bet
from baccarat_gui.core.cases import PAIR_CASES
from baccarat_gui.core.hands import MAX_CARDS_IN_A_ROUND
from baccarat_gui.core.rules import Rules

# Shape (rows, multisets). The numbers are whole, but are held as floats because floats multiply faster.
_Rows = NDArray[np.float64]
# Floats hold every whole number below this exactly.
_EXACT_FLOAT_LIMIT = 2**53
# A weight that is too large for that is split into its lowest so many bits, and the rest.
_LOW_BITS = 26
# The groups of rows are numbered: the one for all rounds, and then one for each of `CARD_HAS_COLOUR`.
_ROW_GROUPS = range(1 + len(CARD_HAS_COLOUR))


class _RowKey(NamedTuple):
    """Identifies a row, so that bets can share it. A tie is both Tie's win and Player's push, for example."""

    group: int
    # An int8 array of shape (score cases,), as bytes so that it can be hashed. A case that is counted has
    # 1, a case that is taken away has -1, and the rest have 0.
    case_factors: bytes


class _BetTerms(NamedTuple):
    """Which terms add up to each result of one bet."""

    bet_id: str
    nets: list[Fraction]  # What a stake of 1 can gain, best first.
    # The indices of the terms for each net but the last. The last, the loss, is all the other sequences.
    terms_by_result: list[list[int]]


class _TablePlan(NamedTuple):
    """All that can be worked out about a table's bets without knowing the shoe."""

    bets: list[_BetTerms]
    rows: _Rows
    colour_rows: list[_Rows]  # The red rows and the black rows. They are empty if no bet is on colours.
    has_pair_bets: bool


def count_results(rules: Rules, counts: Sequence[int]) -> dict[str, list[tuple[Fraction, int]]]:
    """For each bet's id, list what a stake of 1 can gain, best first, with how many sequences give that.

    The shoe holds `counts` of the cards of `DECK`. A result that cannot happen is left out.
    """
    plan = _plan(rules)
    all_sequences = perm(sum(counts), MAX_CARDS_IN_A_ROUND)
    terms = _terms(plan, counts, all_sequences)
    results_by_bet = {}
    for bet in plan.bets:
        results = []
        losing_sequences = all_sequences
        for net, term_indices in zip(bet.nets, bet.terms_by_result, strict=False):
            sequences = 0
            for index in term_indices:
                sequences += terms[index]
            if sequences:
                results.append((net, sequences))
                losing_sequences -= sequences
        if losing_sequences:
            results.append((bet.nets[-1], losing_sequences))
        results_by_bet[bet.bet_id] = results
    return results_by_bet


def _terms(plan: _TablePlan, counts: Sequence[int], all_sequences: int) -> list[int]:
    """Return the value of every term for one shoe."""
    shoe_size = sum(counts)
    cards = np.array(counts, np.int64)  # Shape (cards of DECK,).
    terms = pair_counts(counts) if plan.has_pair_bets else [0] * len(PAIR_CASES)
    terms += _exact_product(plan.rows, multiset_weights(cards, shoe_size), all_sequences)
    for rows, has_colour in zip(plan.colour_rows, CARD_HAS_COLOUR, strict=True):
        if len(rows) > 0:
            terms += _exact_product(rows, multiset_weights(cards * has_colour, shoe_size), all_sequences)
    return terms


def _exact_product(rows: _Rows, weights: Ints, largest_possible: int) -> list[int]:
    """Return each row times `weights`, of shape (multisets,), without any rounding.

    Up to eight decks, every sum fits a float exactly. For a larger shoe, the weights are taken in two parts.
    """
    if largest_possible < _EXACT_FLOAT_LIMIT:
        return _float_product(rows, weights)
    high_weights, low_weights = np.divmod(weights, 2**_LOW_BITS)
    high_products = _float_product(rows, high_weights)
    low_products = _float_product(rows, low_weights)
    return [(high << _LOW_BITS) + low for high, low in zip(high_products, low_products, strict=True)]


def _float_product(rows: _Rows, weights: Ints) -> list[int]:
    # The extra axis makes NumPy multiply row by row. Given the whole matrix, its BLAS library would wake
    # its threads, and stall on a busy machine.
    products = rows[:, None] @ weights.astype(np.float64)  # Shape (rows, 1).
    whole_products: list[int] = products.astype(np.int64).ravel().tolist()
    return whole_products


@lru_cache(maxsize=2)
def _plan(rules: Rules) -> _TablePlan:
    """Make each row that the table's bets need once, and note which terms add up to each result."""
    bets = rules.bets_by_id.values()
    keys_by_bet = {bet.id: _row_keys_by_result(bet) for bet in bets if not bet.depends_on_pairs}

    distinct_keys: dict[_RowKey, None] = {}  # This is used as a set that keeps its order.
    for keys_by_result in keys_by_bet.values():
        for keys in keys_by_result:
            distinct_keys.update(dict.fromkeys(keys))
    ordered_keys = sorted(distinct_keys, key=lambda key: key.group)
    term_of_key = {key: index for index, key in enumerate(ordered_keys, start=len(PAIR_CASES))}

    planned_bets = []
    for bet in bets:
        if bet.depends_on_pairs:
            terms_by_result = _pair_cases_by_result(bet)
        else:
            terms_by_result = [[term_of_key[key] for key in keys] for keys in keys_by_bet[bet.id]]
        nets, _ = results_by_case(bet)
        planned_bets.append(_BetTerms(bet.id, nets, terms_by_result))

    rows_by_group = []
    for group in _ROW_GROUPS:
        rows = [_row(key) for key in ordered_keys if key.group == group]
        rows_by_group.append(np.array(rows, np.float64))
    return _TablePlan(
        bets=planned_bets,
        rows=rows_by_group[0],
        colour_rows=rows_by_group[1:],
        has_pair_bets=any(bet.depends_on_pairs for bet in bets),
    )


def _row_keys_by_result(bet: Bet) -> list[list[_RowKey]]:
    """Return the rows that add up to each result, except the loss, of a bet that is not on pairs."""
    nets, result_indices = results_by_case(bet)
    keys_by_result = []
    for result_index in range(len(nets) - 1):
        # Shape (colours, score cases): 1 where the case gives this result. The last row is for mixed colours.
        gives_result = (result_indices == result_index).astype(np.int8)
        when_mixed = gives_result[-1]
        corrections = [when_one_colour - when_mixed for when_one_colour in gives_result[:-1]]
        keys = []
        for group, case_factors in enumerate([when_mixed, *corrections]):
            if case_factors.any():
                keys.append(_RowKey(group, case_factors.tobytes()))
        keys_by_result.append(keys)
    return keys_by_result


def _pair_cases_by_result(bet: Bet) -> list[list[int]]:
    """Return the pair cases that give each result, except the loss, of a bet on pairs."""
    nets, result_indices = results_by_case(bet)
    result_of_case = result_indices[0]  # Shape (pair cases,).
    return [np.flatnonzero(result_of_case == index).tolist() for index in range(len(nets) - 1)]


def _row(key: _RowKey) -> NDArray[np.intp]:
    """Return how many orders of each multiset fall in the key's cases. The shape is (multisets,)."""
    table = orderings()
    case_factors = np.frombuffer(key.case_factors, np.int8)
    orders_by_entry = table.orders * case_factors[table.cases]
    return np.bincount(table.multisets, weights=orders_by_entry, minlength=table.multiset_count)
