"""Counting cards for one bet: tags from the exact odds, and what a count earns over many shoes."""

import math
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from baccarat_gui.analysis.bettors import pays_of
from baccarat_gui.analysis.classes import Ints
from baccarat_gui.analysis.dealer import Shoes, looked_up
from baccarat_gui.analysis.estimates import Estimate
from baccarat_gui.analysis.odds import bet_odds, unseen_counts
from baccarat_gui.analysis.pickers import RunningCount, hundredths
from baccarat_gui.analysis.simulation import usual_workers
from baccarat_gui.core.cards import DECK
from baccarat_gui.core.money import DOLLAR
from baccarat_gui.core.rules import Rules
from baccarat_gui.core.shoe import cutting_card_is_out
from baccarat_gui.progress import Progress, unwatched
from baccarat_gui.systems.picks import TAGGED_VALUES, Count
from baccarat_gui.systems.system import MAX_TRUE_COUNT

FloatArray = NDArray[np.float64]
_CARDS_OF_VALUE = np.array([sum(card.value == value for card in DECK) for value in TAGGED_VALUES])
_LARGEST_TAG, _GOOD_ENOUGH = 12, 0.98
_USUAL_CUTS = (14, 26, 39, 52, 78, 104)
_SHOES_AT_ONCE = 20_000
_TRUE_COUNTS = 2 * MAX_TRUE_COUNT + 2  # the first is for all that are lower


def effects_of_removal(bet: str, rules: Rules) -> FloatArray:
    """How much the bettor's edge gains when one card of each of TAGGED_VALUES leaves a fresh shoe."""
    cards = (next(card for card in DECK if card.value == value) for value in TAGGED_VALUES)
    edges = np.array([bet_odds(rules.bet(bet), unseen_counts(rules.decks, [card])).edge for card in cards])
    effects: FloatArray = np.average(edges, weights=_CARDS_OF_VALUE) - edges
    return effects.round(14)


def _product(first: np.ndarray, second: np.ndarray) -> float:
    return float((_CARDS_OF_VALUE * first * second).sum())


def correlation(tags: Sequence[Fraction | int], effects: FloatArray) -> float:
    """How closely the tags follow the effects. 1 is perfectly."""
    centred = np.array(tags, float) - np.average(np.array(tags, float), weights=_CARDS_OF_VALUE)
    lengths = _product(centred, centred) * _product(effects, effects)
    return _product(centred, effects) / math.sqrt(lengths) if lengths else 0


def _balanced(exact: FloatArray) -> tuple[int, ...]:
    """Rounded so that a whole deck counts to nothing. Tens are left alone, as one step there is four."""
    tags = exact.round().astype(int)
    while way := int(np.sign(_CARDS_OF_VALUE @ tags)):
        tags[np.argmax(way * (tags - exact)[:-1])] -= way
    return tuple(tags.tolist())


def derived_count(bet: str, rules: Rules) -> Count | None:
    """The smallest tags that follow the effects well. None if no card's value matters, as for a pair."""
    effects = effects_of_removal(bet, rules)
    if not effects.any():
        return None
    tried = [_balanced(effects / abs(effects).max() * level / 4) for level in range(4, 4 * _LARGEST_TAG + 1)]
    tags = max(tried, key=lambda tags: min(correlation(tags, effects), _GOOD_ENOUGH))
    # To first order, the edge gained for each point of true count.
    whole, size = np.array(tags), rules.decks * len(DECK)
    slope = _product(whole, effects) / _product(whole, whole) * (size - 1) / len(DECK)
    trigger = math.ceil(bet_odds(rules.bet(bet), unseen_counts(rules.decks)).edge / slope)
    return Count(
        bet, tuple(map(Fraction, tags)), Fraction(min(max(trigger, -MAX_TRUE_COUNT), MAX_TRUE_COUNT))
    )


class Earnings(NamedTuple):
    """Of one unit on every round at or above a true count."""

    rounds_bet: float  # as a share
    edge: Estimate  # the bettor's
    per_shoe: Estimate  # in units
    deviation: float  # of one shoe's result

    @property
    def shoes_to_show(self) -> float:
        """After so many shoes the expected profit equals one standard deviation."""
        return (self.deviation / self.per_shoe.value) ** 2 if self.per_shoe.value > 0 else math.inf


@dataclass(frozen=True)
class CountStudy:
    shoes: int
    cuts: tuple[int, ...]  # cards behind the cutting card, fewest first
    nets: FloatArray  # each result that a unit stake can have
    rounds: Ints  # by cut, true count and result

    def _earnings(self, cut: int, counts: slice) -> Earnings:
        dealt = self.rounds[self.cuts.index(cut)]
        bet = dealt[counts].sum(axis=0)
        count, net, spread = int(bet.sum()), float(bet @ self.nets), math.sqrt(bet @ self.nets**2)
        edge = Estimate.around(net / count, spread / count) if count else Estimate(0)
        per_shoe = Estimate.around(net / self.shoes, spread / self.shoes)
        return Earnings(count / int(dealt.sum()), edge, per_shoe, spread / math.sqrt(self.shoes))

    def earnings(self, true_count: int, cut: int) -> Earnings:
        return self._earnings(cut, slice(true_count + MAX_TRUE_COUNT + 1, None))


def study_count(
    bet: str,
    tags: Sequence[Fraction],
    rules: Rules,
    shoes: int,
    seed: int = 0,
    progress: Progress = unwatched,
) -> CountStudy:
    """One deal of each shoe serves every trigger, and every cut: a deeper one only leaves rounds out."""
    size = rules.decks * len(DECK)
    cuts = tuple(sorted({rules.cut_card, *(cut for cut in _USUAL_CUTS if cut <= size // 2)}))
    pays = pays_of((bet,), rules, False)
    nets, result_of_class = np.unique(pays.per_dollar / (pays.parts * DOLLAR), return_inverse=True)
    # A round is dealt unless the cutting card was out before the round ahead of it began.
    cuts_passed = np.array(
        [sum(cutting_card_is_out(at, size, cut) for cut in cuts) for at in range(size + 1)]
    )
    shape = (len(cuts), _TRUE_COUNTS, len(nets))

    def work(first: int) -> Ints:
        progress(first / shoes)
        count = min(_SHOES_AT_ONCE, shoes - first)
        dealer = Shoes(replace(rules, cut_card=cuts[0]), count, (seed, first), rules.bet(bet).needs, True)
        running, seen = RunningCount(list(map(hundredths, tags)), count), RunningCount([1] * len(tags), count)
        ahead = began = np.zeros(count, np.int64)
        cells = []
        while len(began):
            dealt = dealer.deal()
            running.begin_shoes(dealt)
            seen.begin_shoes(dealt)
            true_counts = np.floor(running.state[0] * len(DECK) / (100 * (size - seen.state[0])))
            rows = true_counts.clip(-MAX_TRUE_COUNT - 1, MAX_TRUE_COUNT).astype(np.int64) + MAX_TRUE_COUNT + 1
            results = looked_up(result_of_class, dealt.classes_for(rules.bet(bet)))
            cells.append(((cuts_passed[ahead] * shape[1] + rows) * shape[2] + results).astype(np.int32))
            running.see(dealt)
            seen.see(dealt)
            ahead, began = began, dealer.positions.copy()
            if len(dealer.finished):
                going_on = np.delete(np.arange(len(began)), dealer.finished)
                for each in (dealer, running, seen):
                    each.keep(going_on)
                ahead, began = ahead[going_on], began[going_on]
        return np.bincount(np.concatenate(cells), minlength=math.prod(shape)).reshape(shape)

    with ThreadPoolExecutor(usual_workers()) as pool:
        by_cuts_passed = sum(pool.map(work, range(0, shoes, _SHOES_AT_ONCE)), np.zeros(shape, np.int64))
    return CountStudy(shoes, cuts, nets, by_cuts_passed.cumsum(axis=0)[::-1])
