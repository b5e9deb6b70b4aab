"""Exact odds: how many ordered six-card sequences off a shoe give each result of each bet."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache
from itertools import combinations_with_replacement, product
from math import perm

import numpy as np
from numpy.typing import NDArray

from baccarat_gui.analysis.classes import (
    PAIR_CLASSES,
    SCORE_CLASSES,
    VALUES,
    goes_by_pairs,
    score_class_table,
    two_card_totals,
)
from baccarat_gui.core.cards import DECK, RANKS, Card
from baccarat_gui.core.hands import MOST_CARDS_IN_A_ROUND
from baccarat_gui.core.money import net_cents
from baccarat_gui.core.rules import Rules
from baccarat_gui.core.settlement import pay
from baccarat_gui.i18n import tr

_SIX = MOST_CARDS_IN_A_ROUND
_RANK_VALUES = [card.value for card in DECK[: len(RANKS)]]


@dataclass(frozen=True, slots=True)
class BetOdds:
    sequences: int
    returns: tuple[tuple[Fraction, int], ...]  # each possible net result of a unit stake, best first

    @property
    def edge(self) -> float:
        """The house's expected gain per unit placed. Negative if the bettor has the edge."""
        return float(-sum(net * count for net, count in self.returns) / self.sequences)

    @property
    def win_chance(self) -> float:
        return sum(count for net, count in self.returns if net > 0) / self.sequences

    @property
    def variance(self) -> float:
        return float(sum(net * net * count for net, count in self.returns) / self.sequences) - self.edge**2

    def expected_cost(self, stake: int) -> float:
        """In cents, with wins rounded down as they are at the table."""
        return -sum(net_cents(stake, net) * count for net, count in self.returns) / self.sequences


def unseen_counts(decks: int, seen: Iterable[Card] = ()) -> list[int]:
    """How many of each card of `DECK` remain."""
    gone = Counter(seen)
    for card, count in gone.items():
        if count > decks:
            raise ValueError(tr("This shoe holds only {count} of {card}", count=decks, card=card))
    return [decks - gone[card] for card in DECK]


@lru_cache(maxsize=64)
def fresh_odds(rules: Rules) -> dict[str, BetOdds]:
    return table_odds(rules, unseen_counts(rules.decks))


def table_odds(rules: Rules, counts: Sequence[int]) -> dict[str, BetOdds]:
    """Every bet of the table, off a shoe that holds `counts` of the cards of `DECK`."""
    sequences = perm(sum(counts), _SIX)
    if not sequences:
        raise ValueError(tr("A round needs six cards left in the shoe"))
    by_rank = _by_rank(counts)
    plan = _plan(rules)
    # Twelve decks give 5.8e16 sequences, which int64 holds. Pays are applied in Python's integers.
    by_score = iter((plan.orderings @ _multiset_weights(by_rank)).tolist())
    by_pairs = _pair_counts(counts, by_rank)
    odds = {}
    for bet, nets, pair_groups in plan.bets:
        if pair_groups:
            found = [sum(by_pairs[index] for index in group) for group in pair_groups]
        else:
            found = [next(by_score) for _ in nets[:-1]]
            found.append(sequences - sum(found))
        odds[bet] = BetOdds(sequences, tuple(each for each in zip(nets, found, strict=True) if each[1]))
    return odds


@lru_cache(maxsize=64)
def covariances(rules: Rules) -> dict[tuple[str, str], float]:
    """Between the nets of unit stakes on the same round, off a fresh shoe.

    A bet on pairs and a bet on totals are taken as unrelated, which they very nearly are.
    """
    counts = unseen_counts(rules.decks)
    by_rank = _by_rank(counts)
    found = dict.fromkeys(product(rules.bets, rules.bets), 0.0)
    for pairs, classes, weights in (
        (False, SCORE_CLASSES, np.einsum("cm,m->c", _orderings(), _multiset_weights(by_rank))),
        (True, PAIR_CLASSES, _pair_counts(counts, by_rank)),
    ):
        bets = [bet for bet in rules.bets if goes_by_pairs(bet, rules) == pairs]
        if bets:
            nets = [[float(pay(bet, outcome, rules)) for outcome in classes] for bet in bets]
            matrix = np.cov(nets, aweights=np.array(weights, float), bias=True)
            found |= zip(product(bets, bets), np.ravel(matrix).tolist(), strict=True)
    return found


def _by_rank(counts: Sequence[int]) -> list[int]:
    return [sum(counts[rank :: len(RANKS)]) for rank in range(len(RANKS))]


@dataclass(frozen=True)
class _Plan:
    """A table's bets reduced to one matrix product: a row for each result but a bet's worst."""

    bets: list[tuple[str, list[Fraction], list[list[int]]]]
    orderings: NDArray[np.int64]


@lru_cache(maxsize=4)
def _plan(rules: Rules) -> _Plan:
    bets, rows = [], []
    for bet in rules.bets:
        by_pairs = goes_by_pairs(bet, rules)
        groups = defaultdict(list)
        for index, outcome in enumerate(PAIR_CLASSES if by_pairs else SCORE_CLASSES):
            groups[pay(bet, outcome, rules)].append(index)
        nets = sorted(groups, reverse=True)
        bets.append((bet, nets, [groups[net] for net in nets] if by_pairs else []))
        if not by_pairs:
            rows += [_orderings()[groups[net]].sum(axis=0, dtype=np.int64) for net in nets[:-1]]
    return _Plan(bets, np.array(rows))


@cache
def _multisets() -> NDArray[np.intp]:
    """The 5,005 ways to have six card values, each as how many of every value it holds."""
    sixes = np.array(list(combinations_with_replacement(VALUES, _SIX)))
    return np.array([(sixes == value).sum(axis=1) for value in VALUES])


@cache
def _orderings() -> NDArray[np.uint16]:
    """For each score class and multiset, how many orders of the multiset fall in the class."""
    # Counts of up to six, written as the digits of a base-7 number, name a multiset.
    digit = 7 ** np.arange(10)
    names = digit @ _multisets()
    order = np.argsort(names)
    table = np.zeros((len(SCORE_CLASSES), len(names)), np.uint16)
    second, third, fourth, fifth, sixth = np.ix_(*[VALUES] * 5)
    rest = digit[second] + digit[third] + digit[fourth] + digit[fifth] + digit[sixth]
    totals = two_card_totals()
    for first in VALUES:
        classes = score_class_table()[totals[first, third], totals[second, fourth], fifth, sixth]
        multisets = order[np.searchsorted(names[order], rest + digit[first])]
        np.add.at(table, (classes.ravel(), multisets.ravel()), np.uint16(1))
    return table


def _multiset_weights(by_rank: Sequence[int]) -> NDArray[np.int64]:
    """For each multiset, the ways to draw one given order of it."""
    by_value = [0] * len(VALUES)
    for value, count in zip(_RANK_VALUES, by_rank, strict=True):
        by_value[value] += count
    ways = np.array([[perm(count, drawn) for drawn in range(_SIX + 1)] for count in by_value], np.int64)
    weights: NDArray[np.int64] = ways[0].take(_multisets()[0])
    for value in VALUES[1:]:
        weights *= ways[value].take(_multisets()[value])
    return weights


def _pair_counts(counts: Sequence[int], by_rank: Sequence[int]) -> list[int]:
    """Sequences in each of `PAIR_CLASSES`, by inclusion and exclusion over the first four cards."""

    def one_and_both(groups: Sequence[int]) -> tuple[int, int]:
        """Ways for one hand to be a pair from a group, and for both to be."""
        one = sum(n * (n - 1) for n in groups)
        return one, one * one + sum(perm(n, 4) - (n * (n - 1)) ** 2 for n in groups)

    size = sum(counts)
    paired, both_paired = one_and_both(by_rank)
    suited, both_suited = one_and_both(counts)
    # A suited pair leaves its rank with 4r - 6 fewer ways to pair the other hand.
    suited_and_paired = sum(
        n * (n - 1) * (paired - 4 * by_rank[i % len(RANKS)] + 6) for i, n in enumerate(counts)
    )
    other_hand = perm(size - 2, 2)
    suited_rank = suited_and_paired - both_suited
    rank_rank = both_paired - 2 * suited_rank - both_suited
    suited_none = suited * other_hand - suited_and_paired
    rank_none = (paired - suited) * other_hand - rank_rank - suited_rank
    cells = [
        0,
        rank_none,
        suited_none,
        rank_none,
        rank_rank,
        suited_rank,
        suited_none,
        suited_rank,
        both_suited,
    ]
    cells[0] = perm(size, 4) - sum(cells)
    return [cell * perm(size - 4, 2) for cell in cells]
