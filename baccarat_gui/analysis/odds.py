"""Exact odds: how many ordered six-card sequences off a shoe give each result of each bet."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import chain, product
from math import perm
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from baccarat_gui.analysis.classes import Ints, results_by_case
from baccarat_gui.analysis.sequences import (
    OF_COLOUR,
    multiset_weights,
    orderings,
    pair_counts,
    score_counts,
)
from baccarat_gui.core.bets import Bet
from baccarat_gui.core.cards import DECK, Card
from baccarat_gui.core.cases import PAIR_CASES
from baccarat_gui.core.hands import MOST_CARDS_IN_A_ROUND
from baccarat_gui.core.money import net_cents
from baccarat_gui.core.rules import Rules
from baccarat_gui.i18n import tr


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
    return {name: fresh_bet_odds(bet, rules.decks) for name, bet in rules.whole_bets.items()}


@lru_cache(maxsize=256)
def fresh_bet_odds(bet: Bet, decks: int) -> BetOdds:
    """Any bet, on a table or not."""
    return _from_cases(bet, _fresh_counts(decks, bet.goes_by_pairs, bet.goes_by_colour))


@lru_cache(maxsize=8)
def _fresh_counts(decks: int, by_pairs: bool, by_colour: bool) -> Ints:
    return _by_case(unseen_counts(decks), by_pairs, by_colour)


def bet_odds(bet: Bet, counts: Sequence[int]) -> BetOdds:
    """Any bet, off a shoe that holds `counts` of the cards of `DECK`."""
    return _from_cases(bet, _by_case(counts, bet.goes_by_pairs, bet.goes_by_colour))


def _by_case(counts: Sequence[int], by_pairs: bool, by_colour: bool) -> Ints:
    return np.array([pair_counts(counts)]) if by_pairs else score_counts(counts, by_colour)


def _from_cases(bet: Bet, counts: Ints) -> BetOdds:
    nets, results = results_by_case(bet)
    found = [int(counts[results == index].sum()) for index in range(len(nets))]
    return _odds(nets, found, sum(found))


def _odds(nets: Sequence[Fraction], found: Sequence[int], sequences: int) -> BetOdds:
    return BetOdds(sequences, tuple([each for each in zip(nets, found, strict=True) if each[1]]))


def table_odds(rules: Rules, counts: Sequence[int]) -> dict[str, BetOdds]:
    """Every bet of the table, off a shoe that holds `counts` of the cards of `DECK`."""
    size = sum(counts)
    if not (sequences := perm(size, MOST_CARDS_IN_A_ROUND)):
        raise ValueError(tr("The shoe needs at least six cards to deal a hand"))
    plan, cards, odds = _plan(rules), np.array(counts, np.int64), {}
    weights = multiset_weights(cards, size)
    parts = [
        _exact_product(rows, multiset_weights(cards * of_colour, size), sequences) if len(rows) else []
        for rows, of_colour in zip(plan.colour_rows, OF_COLOUR, strict=True)
    ]
    terms = [
        *(pair_counts(counts) if plan.has_pairs else [0] * len(PAIR_CASES)),
        *_exact_product(plan.rows, weights, sequences),
        *chain(*parts),
    ]
    for bet, nets, groups in plan.bets:
        found = [sum(map(terms.__getitem__, group)) for group in groups]
        odds[bet] = _odds(nets, [*found, sequences - sum(found)], sequences)
    return odds


def _exact_product(rows: NDArray[np.float64], weights: Ints, bound: int) -> list[int]:
    """Floats are quick, and exact below 2**53. A shoe of more than eight decks takes two halves."""

    def product_of(part: Ints) -> list[int]:
        # Row by row, because BLAS would wake its threads for the whole matrix, and stall on a busy machine.
        found: list[int] = (rows[:, None] @ part.astype(np.float64)).astype(np.int64).ravel().tolist()
        return found

    if bound < 2**53:
        return product_of(weights)
    return [(high << 26) + low for high, low in zip(*map(product_of, np.divmod(weights, 2**26)), strict=True)]


@lru_cache(maxsize=64)
def covariances(rules: Rules) -> dict[tuple[str, str], float]:
    """Between the nets of unit stakes on the same round, off a fresh shoe.

    A bet on pairs and a bet on totals are taken as unrelated, which they very nearly are.
    """
    found = dict.fromkeys(product(rules.bets, rules.bets), 0.0)
    for by_pairs in (False, True):
        if bets := {name: bet for name, bet in rules.whole_bets.items() if bet.goes_by_pairs == by_pairs}:
            counts = _fresh_counts(rules.decks, by_pairs, any(bet.goes_by_colour for bet in bets.values()))
            nets = [
                np.broadcast_to(np.array(each, float)[results], counts.shape).ravel()
                for each, results in map(results_by_case, bets.values())
            ]
            matrix = np.cov(nets, aweights=counts.ravel().astype(float), bias=True)
            found |= zip(product(bets, bets), np.ravel(matrix).tolist(), strict=True)
    return found


class _Plan(NamedTuple):
    """A table's bets reduced to sums of terms, with a group of them for each result but the loss.

    The terms are the pair cases, then `rows` times the shoe's weights, then each colour's rows times that
    colour's weights. A bet on colours is counted as if all rounds were mixed, and those rows correct it.
    """

    bets: list[tuple[str, list[Fraction], list[list[int]]]]
    rows: NDArray[np.float64]
    colour_rows: list[NDArray[np.float64]]
    has_pairs: bool


@lru_cache(maxsize=2)
def _plan(rules: Rules) -> _Plan:
    table, whole = orderings(), rules.whole_bets.values()
    # For all cards, then for each colour. Bets share rows: a tie is Tie's win, and the hands' push.
    wanted: list[dict[bytes, None]] = [{} for _ in range(1 + len(OF_COLOUR))]
    keys: dict[str, list[list[tuple[int, bytes]]]] = {}
    for bet in (each for each in whole if not each.goes_by_pairs):
        nets, results = results_by_case(bet)
        keys[bet.id] = []
        for index in range(len(nets) - 1):
            *coloured, mixed = (results == index).astype(np.int8)
            parts = enumerate([mixed, *(cases - mixed for cases in coloured)])
            keys[bet.id].append([(part, cases.tobytes()) for part, cases in parts if cases.any()])
            for part, key in keys[bet.id][-1]:
                wanted[part][key] = None
    every = ((part, key) for part, own in enumerate(wanted) for key in own)
    place = {key: index for index, key in enumerate(every, len(PAIR_CASES))}

    def groups(bet: Bet) -> list[list[int]]:
        if not bet.goes_by_pairs:
            return [[place[key] for key in group] for group in keys[bet.id]]
        nets, results = results_by_case(bet)
        return [np.flatnonzero(results[0] == index).tolist() for index in range(len(nets) - 1)]

    def row(key: bytes) -> NDArray[np.intp]:
        return np.bincount(
            table.multisets, table.orders * np.frombuffer(key, np.int8)[table.cases], table.size
        )

    rows, *colour_rows = (np.array(list(map(row, own)), np.float64) for own in wanted)
    bets = [(bet.id, results_by_case(bet)[0], groups(bet)) for bet in whole]
    return _Plan(bets, rows, colour_rows, any(bet.goes_by_pairs for bet in whole))
