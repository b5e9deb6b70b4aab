"""The exact odds of any bet, from a fresh shoe or from one that is partly dealt.

A round uses at most six cards, so every ordered sequence of six cards from the shoe is equally likely. The
odds of a bet are how many of those sequences give each of its results.

A shoe is given as `counts`, which is how many of each of the 52 cards of `DECK` it holds.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import product
from math import perm

import numpy as np

from baccarat_gui.analysis.classes import Ints, results_by_case
from baccarat_gui.analysis.pair_sequences import pair_counts
from baccarat_gui.analysis.sequences import score_counts
from baccarat_gui.analysis.table_counter import count_results
from baccarat_gui.core.bets import Bet
from baccarat_gui.core.cards import DECK, Card
from baccarat_gui.core.hands import MAX_CARDS_IN_A_ROUND
from baccarat_gui.core.money import net_cents
from baccarat_gui.core.rules import Rules
from baccarat_gui.i18n import tr


@dataclass(frozen=True, slots=True)
class BetOdds:
    """The exact odds of one bet on the next round of one shoe."""

    sequences: int  # How many six-card sequences the shoe has.
    # Each possible gain of a stake of 1, best first, with how many sequences give it. A loss is -1.
    returns: tuple[tuple[Fraction, int], ...]

    @property
    def edge(self) -> float:
        """The house's average gain, as a share of the stake. It is negative if the bettor has the edge."""
        total_net = sum(net * count for net, count in self.returns)
        return float(-total_net / self.sequences)

    @property
    def win_chance(self) -> float:
        """The chance, from 0 to 1, that the bet gains anything. A push is not a win."""
        winning_sequences = sum(count for net, count in self.returns if net > 0)
        return winning_sequences / self.sequences

    @property
    def variance(self) -> float:
        """The variance of what a stake of 1 gains."""
        mean_square = sum(net * net * count for net, count in self.returns) / self.sequences
        return float(mean_square) - self.edge**2

    def expected_cost(self, stake: int) -> float:
        """Return what a stake loses on average, both in cents, with wins rounded down as at the table."""
        total_net = sum(net_cents(stake, net) * count for net, count in self.returns)
        return -total_net / self.sequences


def unseen_counts(decks: int, seen: Iterable[Card] = ()) -> list[int]:
    """Return how many of each card of `DECK` remain in a shoe of so many decks once `seen` have left it."""
    times_seen = Counter(seen)
    for card, count in times_seen.items():
        if count > decks:
            raise ValueError(tr("This shoe holds only {count} of {card}", count=decks, card=card))
    return [decks - times_seen[card] for card in DECK]


@lru_cache(maxsize=64)
def fresh_odds(rules: Rules) -> dict[str, BetOdds]:
    """Return the odds of every bet of a table, by the bet's id, from a fresh shoe."""
    return {bet_id: fresh_bet_odds(bet, rules.decks) for bet_id, bet in rules.bets_by_id.items()}


@lru_cache(maxsize=256)
def fresh_bet_odds(bet: Bet, decks: int) -> BetOdds:
    """Return the odds of one bet, which need not be on any table, from a fresh shoe."""
    sequences_by_case = _fresh_case_counts(
        decks, by_pairs=bet.depends_on_pairs, by_colour=bet.depends_on_colour
    )
    return _odds_from_cases(bet, sequences_by_case)


def bet_odds(bet: Bet, counts: Sequence[int]) -> BetOdds:
    """Return the odds of one bet from a shoe that holds `counts`."""
    sequences_by_case = _case_counts(counts, by_pairs=bet.depends_on_pairs, by_colour=bet.depends_on_colour)
    return _odds_from_cases(bet, sequences_by_case)


def table_odds(rules: Rules, counts: Sequence[int]) -> dict[str, BetOdds]:
    """Return the odds of every bet of a table, by the bet's id, from a shoe that holds `counts`.

    After the first call for a table, this is much quicker than calling `bet_odds` for each bet.
    """
    sequences = perm(sum(counts), MAX_CARDS_IN_A_ROUND)
    if sequences == 0:
        raise ValueError(tr("The shoe needs at least six cards to deal a hand"))
    results_by_bet = count_results(rules, counts)
    return {bet_id: BetOdds(sequences, tuple(results)) for bet_id, results in results_by_bet.items()}


@lru_cache(maxsize=64)
def covariances(rules: Rules) -> dict[tuple[str, str], float]:
    """Return the covariance between stakes of 1 on any two bets, on the same round of a fresh shoe.

    The keys are pairs of bet ids. A bet on pairs and a bet on totals are taken to be unrelated, which they
    very nearly are.
    """
    all_bets = rules.bets_by_id.values()
    score_bets = [bet for bet in all_bets if not bet.depends_on_pairs]
    pair_bets = [bet for bet in all_bets if bet.depends_on_pairs]
    covariance_by_ids = dict.fromkeys(product(rules.bets, rules.bets), 0.0)
    for related_bets in (score_bets, pair_bets):
        if related_bets:
            covariance_by_ids.update(_covariances_among(related_bets, rules.decks))
    return covariance_by_ids


def _covariances_among(bets: Sequence[Bet], decks: int) -> dict[tuple[str, str], float]:
    """Return the covariances of some bets, of which either all or none are on pairs."""
    by_colour = any(bet.depends_on_colour for bet in bets)
    sequences_by_case = _fresh_case_counts(decks, by_pairs=bets[0].depends_on_pairs, by_colour=by_colour)
    gains_by_bet = []
    for bet in bets:
        nets, result_indices = results_by_case(bet)
        gain_by_case = np.array(nets, float)[result_indices]  # Shape (1 or 3 colours, cases).
        # A bet that ignores colours has a single row, which is repeated if another bet needs three.
        gains_by_bet.append(np.broadcast_to(gain_by_case, sequences_by_case.shape).ravel())
    # Shape (bets, bets). Each case is weighted by how many sequences give it.
    matrix = np.cov(gains_by_bet, aweights=sequences_by_case.ravel().astype(float), bias=True)
    ids = [bet.id for bet in bets]
    return dict(zip(product(ids, ids), np.ravel(matrix).tolist(), strict=True))


def _case_counts(counts: Sequence[int], *, by_pairs: bool, by_colour: bool) -> Ints:
    """Return how many sequences give each case, in the shape (colours, cases) of `results_by_case`."""
    if by_pairs:
        return np.array([pair_counts(counts)])
    return score_counts(counts, by_colour=by_colour)


@lru_cache(maxsize=8)
def _fresh_case_counts(decks: int, *, by_pairs: bool, by_colour: bool) -> Ints:
    return _case_counts(unseen_counts(decks), by_pairs=by_pairs, by_colour=by_colour)


def _odds_from_cases(bet: Bet, sequences_by_case: Ints) -> BetOdds:
    """Add up the sequences of the cases that give each result. The array has shape (colours, cases)."""
    nets, result_indices = results_by_case(bet)
    returns = []
    for result_index, net in enumerate(nets):
        sequences = int(sequences_by_case[result_indices == result_index].sum())
        if sequences:
            returns.append((net, sequences))
    all_sequences = sum(sequences for _, sequences in returns)
    return BetOdds(all_sequences, tuple(returns))
