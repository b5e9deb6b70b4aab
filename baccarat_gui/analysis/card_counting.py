"""Card counting for one bet: which tags to use, and what a count earns over many shoes.

A counter gives each card value a small number, its tag, and adds up the tags of the cards that have left
the shoe. That running count, divided by the decks that remain, is the true count. The counter bets only
when the true count has reached a trigger.

An array of shape (values,) has one item for each of `TAGGED_VALUES`: ace to nine, and then the ten-values.
"""

import math
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from baccarat_gui.analysis.bettors import payout_table
from baccarat_gui.analysis.classes import Ints
from baccarat_gui.analysis.dealer import ShuffledShoes, look_up
from baccarat_gui.analysis.estimates import Estimate
from baccarat_gui.analysis.odds import bet_odds, unseen_counts
from baccarat_gui.analysis.pickers import RunningCount, hundredths
from baccarat_gui.analysis.simulation import usual_workers
from baccarat_gui.core.cards import DECK
from baccarat_gui.core.money import DOLLAR
from baccarat_gui.core.rules import Rules
from baccarat_gui.core.shoe import cutting_card_is_out, deciding_position, deepest_cut
from baccarat_gui.progress import Progress, ignore_progress
from baccarat_gui.systems.picks import MAX_TRUE_COUNT, TAGGED_VALUES, CountPick

FloatArray = NDArray[np.float64]

# Shape (values,): how many cards of each value a deck has. It is 16 for the ten-values, and otherwise 4.
_CARDS_OF_VALUE = np.array([sum(1 for card in DECK if card.value == value) for value in TAGGED_VALUES])
# Effects are rounded to this many decimals, so that an effect of nothing is exactly 0.
_EFFECT_DECIMALS = 14
# Tags are tried at sizes from 1 to the largest, in steps of a quarter.
_LARGEST_TAG = 12
_STEPS_PER_TAG = 4
# Tags with this correlation are good enough, and larger ones would only be harder to count with.
_GOOD_CORRELATION = 0.98

# A "cut" is the number of cards behind the cutting card, which ends the shoe when it comes out.
_USUAL_CUTS = (14, 26, 39, 52, 78, 104, 156, 208, 260)
_SHOES_PER_BATCH = 20_000
# Rounds are tallied by whole true count. The lowest also takes all below it, and the highest all above it.
_LOWEST_TRUE_COUNT = -MAX_TRUE_COUNT - 1
_TRUE_COUNT_ROWS = MAX_TRUE_COUNT - _LOWEST_TRUE_COUNT + 1


def effects_of_removal(bet: str, rules: Rules) -> FloatArray:
    """Return what the bettor's edge gains when one card of each value leaves a fresh shoe.

    The shape is (values,). Perfect tags would be in proportion to these effects.
    """
    house_edges = []
    for value in TAGGED_VALUES:
        card = next(card for card in DECK if card.value == value)
        house_edges.append(bet_odds(rules.bet(bet), unseen_counts(rules.decks, [card])).edge)
    edges = np.array(house_edges)
    effects: FloatArray = np.average(edges, weights=_CARDS_OF_VALUE) - edges
    return effects.round(_EFFECT_DECIMALS)


def correlation(tags: Sequence[Fraction | int], effects: FloatArray) -> float:
    """Return how closely the tags follow the effects of removal, from -1 to a perfect 1."""
    tag_array = np.array(tags, float)  # Shape (values,).
    centred_tags = tag_array - np.average(tag_array, weights=_CARDS_OF_VALUE)
    squared_lengths = _deck_product(centred_tags, centred_tags) * _deck_product(effects, effects)
    if not squared_lengths:
        return 0
    return _deck_product(centred_tags, effects) / math.sqrt(squared_lengths)


def derived_count(bet: str, rules: Rules) -> CountPick | None:
    """Return a count for the bet: the smallest tags that follow its effects well, and a trigger.

    Return None if no card's value matters to the bet, as for a bet on pairs.
    """
    effects = effects_of_removal(bet, rules)
    if not effects.any():
        return None
    relative_effects = effects / abs(effects).max()
    steps = range(_STEPS_PER_TAG, _STEPS_PER_TAG * _LARGEST_TAG + 1)
    candidates = [_balanced_tags(relative_effects * step / _STEPS_PER_TAG) for step in steps]
    # All that are good enough score the same, and `max` returns the first of them, which is the smallest.
    tags = max(candidates, key=lambda candidate: min(correlation(candidate, effects), _GOOD_CORRELATION))
    trigger = _break_even_true_count(bet, rules, tags, effects)
    return CountPick(bet, tuple(Fraction(tag) for tag in tags), Fraction(trigger))


def _deck_product(first: np.ndarray, second: np.ndarray) -> float:
    """Multiply two arrays of shape (values,), and add the products up over the 52 cards of a deck."""
    return float((_CARDS_OF_VALUE * first * second).sum())


def _balanced_tags(exact_tags: FloatArray) -> tuple[int, ...]:
    """Round tags of shape (values,) to whole numbers, in such a way that a full deck counts to 0."""
    tags = exact_tags.round().astype(int)
    while True:
        deck_total = _CARDS_OF_VALUE @ tags
        if deck_total == 0:
            return tuple(tags.tolist())
        direction = 1 if deck_total > 0 else -1
        # Move back the tag that was rounded furthest in that direction. The last tag, for the ten-values, is
        # left alone, because one step there is worth four steps of another.
        overshoot = direction * (tags - exact_tags)
        tags[np.argmax(overshoot[:-1])] -= direction


def _break_even_true_count(bet: str, rules: Rules, tags: Sequence[int], effects: FloatArray) -> int:
    """Estimate the lowest whole true count at which the house's edge has gone, within a system's limits."""
    tag_array = np.array(tags)  # Shape (values,).
    shoe_size = rules.decks * len(DECK)
    # To first order, each point of true count adds the same amount to the bettor's edge.
    edge_per_tag = _deck_product(tag_array, effects) / _deck_product(tag_array, tag_array)
    edge_per_true_count = edge_per_tag * (shoe_size - 1) / len(DECK)
    house_edge = bet_odds(rules.bet(bet), unseen_counts(rules.decks)).edge
    trigger = math.ceil(house_edge / edge_per_true_count)
    return min(max(trigger, -MAX_TRUE_COUNT), MAX_TRUE_COUNT)


class Earnings(NamedTuple):
    """What a counter earns by betting one unit on every round at or above a true count."""

    rounds_bet: float  # The share of all rounds that are bet on.
    edge: Estimate  # The bettor's average gain, as a share of the stake.
    per_shoe: Estimate  # The average gain in one shoe, in units.
    deviation: float  # The standard deviation of one shoe's result, in units.

    @property
    def shoes_to_show(self) -> float:
        """The number of shoes after which the expected profit equals one standard deviation."""
        if self.per_shoe.value > 0:
            return (self.deviation / self.per_shoe.value) ** 2
        return math.inf


@dataclass(frozen=True)
class CountStudy:
    """A tally of the rounds of many simulated shoes, which gives the earnings for any trigger and cut."""

    shoes: int
    cuts: tuple[int, ...]  # The numbers of cards behind the cutting card that were studied, fewest first.
    nets: FloatArray  # Shape (results,): each gain that a stake of 1 can have.
    rounds: Ints  # Shape (cuts, true counts, results): how many rounds were dealt.

    def earnings(self, true_count: int, cut: int) -> Earnings:
        """Return the earnings of betting at or above `true_count`, with one of the `cuts`."""
        rounds_dealt = self.rounds[self.cuts.index(cut)]  # Shape (true counts, results).
        bets_by_result = rounds_dealt[true_count - _LOWEST_TRUE_COUNT :].sum(axis=0)  # Shape (results,).
        bet_count = int(bets_by_result.sum())
        total_net = float(bets_by_result @ self.nets)
        # A bet's mean is tiny beside its swings, so the sum of squares serves as the variance of the total.
        total_deviation = math.sqrt(bets_by_result @ self.nets**2)
        edge = Estimate(0)
        if bet_count:
            edge = Estimate.around(total_net / bet_count, total_deviation / bet_count)
        return Earnings(
            rounds_bet=bet_count / int(rounds_dealt.sum()),
            edge=edge,
            per_shoe=Estimate.around(total_net / self.shoes, total_deviation / self.shoes),
            deviation=total_deviation / math.sqrt(self.shoes),
        )


def study_count(
    bet: str,
    tags: Sequence[Fraction],
    rules: Rules,
    shoes: int,
    seed: int = 0,
    progress: Progress = ignore_progress,
) -> CountStudy:
    """Deal so many shoes, and tally the bet's results by the true count before each round.

    Each shoe is dealt once, with the cutting card at its latest. That serves every other cut too, because
    an earlier cutting card only leaves some rounds out.
    """
    deepest = deepest_cut(rules.decks)
    usual_cuts = [cut for cut in _USUAL_CUTS if cut < deepest]
    cuts = tuple(sorted({rules.cut_card, *usual_cuts, deepest}))
    tallier = _RoundTallier(bet, tags, rules, cuts)

    def tally_batch(first_shoe: int) -> Ints:
        progress(first_shoe / shoes)
        return tallier.tally(min(_SHOES_PER_BATCH, shoes - first_shoe), seed=(seed, first_shoe))

    rounds_by_cuts_passed = np.zeros(tallier.shape, np.int64)
    with ThreadPoolExecutor(usual_workers()) as pool:
        for batch in pool.map(tally_batch, range(0, shoes, _SHOES_PER_BATCH)):
            rounds_by_cuts_passed += batch
    # The largest cut deals only the rounds that passed no cut, the next largest adds those that passed
    # one, and so on. Reversing that running total puts it in the order of `cuts`.
    rounds_by_cut = rounds_by_cuts_passed.cumsum(axis=0)[::-1]
    return CountStudy(shoes=shoes, cuts=cuts, nets=tallier.nets, rounds=rounds_by_cut)


class _RoundTallier:
    """Deals batches of shoes for a study. It never changes once it is made, so threads can share it."""

    def __init__(self, bet_id: str, tags: Sequence[Fraction], rules: Rules, cuts: Sequence[int]) -> None:
        self._bet = rules.bet(bet_id)
        self._tag_hundredths = [hundredths(tag) for tag in tags]
        self._rules = replace(rules, cut_card=cuts[0])
        self._shoe_size = rules.decks * len(DECK)

        payouts = payout_table((bet_id,), rules, may_wait=False)
        net_by_class = payouts.per_dollar / (payouts.parts * DOLLAR)
        # `nets` has shape (results,). `_result_of_class` has shape (classes,), and holds indices into `nets`.
        self.nets, self._result_of_class = np.unique(net_by_class, return_inverse=True)

        cuts_passed = []
        for position in range(self._shoe_size + 1):
            cuts_passed.append(sum(1 for cut in cuts if cutting_card_is_out(position, self._shoe_size, cut)))
        # Shape (positions in the shoe,): for how many of the cuts the cutting card is out by then.
        self._cuts_passed = np.array(cuts_passed)
        self.shape = (len(cuts), _TRUE_COUNT_ROWS, len(self.nets))

    def tally(self, shoe_count: int, seed: Sequence[int]) -> Ints:
        """Deal some shoes side by side, and count their rounds by cuts passed, true count and result.

        The result has the shape `self.shape`. The arrays in the loop have shape (shoes still being dealt,).
        """
        shoes = ShuffledShoes(self._rules, shoe_count, seed, self._bet.needs, counted=True)
        running_count = RunningCount(self._tag_hundredths, shoe_count)
        # With a tag of 1 for every value, a running count is the number of cards seen.
        cards_seen = RunningCount([1] * len(self._tag_hundredths), shoe_count)
        # The positions in each shoe at which this round and the one before it began.
        round_start = np.zeros(shoe_count, np.int64)
        previous_start = round_start
        cells = []
        while len(round_start) > 0:
            dealt = shoes.deal()
            running_count.begin_shoes(dealt)
            cards_seen.begin_shoes(dealt)
            # With any one cut, a round is dealt unless the round before it was the shoe's last.
            decided_at = deciding_position(
                previous_start, round_start, one_more_hand=self._rules.one_more_hand
            )
            cuts_passed = self._cuts_passed[decided_at]
            true_count_rows = self._true_count_rows(running_count.state[0], cards_seen.state[0])
            results = look_up(self._result_of_class, dealt.classes_for(self._bet))
            # A cell is a round's three indices, as one index into the flattened tally.
            cell = (cuts_passed * _TRUE_COUNT_ROWS + true_count_rows) * len(self.nets) + results
            cells.append(cell.astype(np.int32))

            running_count.add_cards(dealt)
            cards_seen.add_cards(dealt)
            previous_start = round_start
            round_start = shoes.positions.copy()
            if len(shoes.finished) > 0:
                unfinished = np.delete(np.arange(len(round_start)), shoes.finished)
                shoes.keep_trips(unfinished)
                running_count.keep_trips(unfinished)
                cards_seen.keep_trips(unfinished)
                previous_start = previous_start[unfinished]
                round_start = round_start[unfinished]
        return np.bincount(np.concatenate(cells), minlength=math.prod(self.shape)).reshape(self.shape)

    def _true_count_rows(self, running_hundredths: Ints, cards_seen: Ints) -> Ints:
        """Return the row of the tally for each shoe's true count. All three arrays have shape (shoes,)."""
        cards_unseen = self._shoe_size - cards_seen
        true_counts = np.floor(running_hundredths * len(DECK) / (100 * cards_unseen))
        rows: Ints = (
            true_counts.clip(_LOWEST_TRUE_COUNT, MAX_TRUE_COUNT).astype(np.int64) - _LOWEST_TRUE_COUNT
        )
        return rows
