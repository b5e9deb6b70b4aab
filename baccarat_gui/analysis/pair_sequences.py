"""Counts how many of a shoe's six-card sequences fall in each pair case.

A hand is a pair if its first two cards have the same rank, and a suited pair if they also have the same
suit. Here, a pair that is not suited is called plain. Two pairs match if they have the same rank.

Only the first four cards matter, so the counts come from formulas. Each "ways" below is a number of ordered
draws: of two cards if it is about one hand, and of four if it is about both. The overlapping totals, such
as "both hands are pairs", are found first, and the separate cases are then found by subtraction.
"""

from collections.abc import Sequence
from math import perm

from baccarat_gui.core.cards import RANKS


def pair_counts(counts: Sequence[int]) -> list[int]:
    """Return the number of sequences in each of the 13 `PAIR_CASES` (see `core/cases.py`).

    `counts` says how many of each of the 52 cards the shoe holds, in the order of `DECK` in `core/cards.py`.
    """
    shoe_size = sum(counts)
    # `DECK` lists one suit after another, so every thirteenth card has the same rank.
    suits_by_rank = [counts[rank :: len(RANKS)] for rank in range(len(RANKS))]
    rank_sizes = [sum(suit_sizes) for suit_sizes in suits_by_rank]
    one_pair, both_pairs = _ways_to_pair(rank_sizes)

    one_suited = 0  # A given hand is a suited pair.
    suited_and_pair = 0  # A given hand is a suited pair, and the other is any pair.
    both_match = 0  # The hands are pairs that match.
    suited_and_match = 0  # A given hand is a suited pair, and the other is any pair that matches it.
    both_suited_match = 0  # The hands are suited pairs that match.
    same_rank_products = 0  # The ways for a suited pair of each rank, squared and added up.
    for rank_size, suit_sizes in zip(rank_sizes, suits_by_rank, strict=True):
        suited_in_rank, both_suited_in_rank = _ways_to_pair(suit_sizes)
        # The ways for the other hand to be a pair of this rank, once two of its cards have gone.
        pairs_left_in_rank = (rank_size - 2) * (rank_size - 3)
        pairs_in_other_ranks = one_pair - rank_size * (rank_size - 1)
        one_suited += suited_in_rank
        suited_and_pair += suited_in_rank * (pairs_in_other_ranks + pairs_left_in_rank)
        both_match += perm(rank_size, 4)
        suited_and_match += suited_in_rank * pairs_left_in_rank
        both_suited_match += both_suited_in_rank
        same_rank_products += suited_in_rank * suited_in_rank
    # Pairs of different ranks share no cards, so their ways multiply. Products within a rank are taken out.
    both_suited_apart = one_suited * one_suited - same_rank_products

    # Below, "one suited" means that a given hand is a suited pair and the other is a plain pair.
    # The hands are pairs that match.
    match_one_suited = suited_and_match - both_suited_match
    match_both_plain = both_match - 2 * match_one_suited - both_suited_match
    # The hands are pairs of different ranks.
    apart_one_suited = suited_and_pair - suited_and_match - both_suited_apart
    apart_both_plain = both_pairs - both_match - 2 * apart_one_suited - both_suited_apart
    # A given hand is a pair, and the other is not.
    any_other_hand = perm(shoe_size - 2, 2)
    only_suited = one_suited * any_other_hand - suited_and_pair
    only_plain = one_pair * any_other_hand - both_pairs - only_suited

    # These are in the order of `PAIR_CASES`. Each comment gives Player's hand, and then Banker's.
    ways_with_a_pair = [
        only_plain,  # none, plain
        only_suited,  # none, suited
        only_plain,  # plain, none
        apart_both_plain,  # plain, plain
        apart_one_suited,  # plain, suited
        only_suited,  # suited, none
        apart_one_suited,  # suited, plain
        both_suited_apart,  # suited, suited
        match_both_plain,  # plain, plain, matching
        match_one_suited,  # plain, suited, matching
        match_one_suited,  # suited, plain, matching
        both_suited_match,  # suited, suited, matching
    ]
    ways_without_a_pair = perm(shoe_size, 4) - sum(ways_with_a_pair)
    any_last_two_cards = perm(shoe_size - 4, 2)
    return [ways * any_last_two_cards for ways in (ways_without_a_pair, *ways_with_a_pair)]


def _ways_to_pair(group_sizes: Sequence[int]) -> tuple[int, int]:
    """Return the ways for one hand to take both its cards from one group, and the ways for both hands to."""
    one_hand = 0
    impossible = 0
    for size in group_sizes:
        pairs_in_group = size * (size - 1)
        one_hand += pairs_in_group
        # Once a pair has left a group of n, there are n(n - 1) - (n - 2)(n - 3) = 4n - 6 fewer ways to pair.
        impossible += pairs_in_group * (4 * size - 6)
    return one_hand, one_hand * one_hand - impossible
