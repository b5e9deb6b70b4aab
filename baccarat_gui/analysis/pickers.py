"""Each kind of pick, across thousands of trips. A choice is a place in its bets, from 1, or 0 to wait."""

from collections.abc import Sequence
from fractions import Fraction

import numpy as np

from baccarat_gui.analysis.classes import WINNERS_ONLY, Ints
from baccarat_gui.analysis.dealer import NO_CARD, DealtRound, looked_up
from baccarat_gui.core.cards import DECK
from baccarat_gui.core.cases import score_cases
from baccarat_gui.core.outcome import HANDS, SIDE_OF_LETTER, Side
from baccarat_gui.systems.picks import (
    TAGGED_VALUES,
    Count,
    Echo,
    Patterns,
    Pick,
    Road,
    Streak,
    Switch,
    Template,
)

LOSS, PUSH, WIN = range(3)
_WINNERS = [*(each.winner for each in (*score_cases(), *WINNERS_ONLY)), Side.TIE]
_DECIDED = np.array([winner in HANDS for winner in _WINNERS], np.int64)
_BANKER_WON = np.array([winner is Side.BANKER for winner in _WINNERS], np.int64)


class Picker:
    """`state` has a column for each trip. A new shoe clears it."""

    def __init__(self, rows: int, trips: int) -> None:
        self.state = np.zeros((rows, trips), np.int64)

    def begin_shoes(self, dealt: DealtRound) -> None:
        self.state[:, dealt.new_shoes] = 0

    def choices(self) -> Ints:
        raise NotImplementedError

    def after(self, dealt: DealtRound, results: Ints) -> None:
        """`results` are those of its bets: LOSS, PUSH or WIN."""
        raise NotImplementedError

    def keep(self, trips: Ints) -> None:
        self.state = self.state.take(trips, axis=1)


class _Switching(Picker):
    def __init__(self, pick: Switch, trips: int) -> None:
        super().__init__(1, trips)
        memories, first = range(2 * pick.after), HANDS.index(pick.first)
        self._choices = np.array([1 + (first + each // pick.after) % 2 for each in memories])
        moves = [(pick.memory_after(each, False), each, pick.memory_after(each, True)) for each in memories]
        self._moves = np.ravel(moves)

    def begin_shoes(self, dealt: DealtRound) -> None:
        """Its count carries across shoes."""

    def choices(self) -> Ints:
        return looked_up(self._choices, self.state[0])

    def after(self, dealt: DealtRound, results: Ints) -> None:
        self.state[0] = looked_up(self._moves, 3 * self.state[0] + results)


class _OfDecisions(Picker):
    """It keeps a count of the decisions, and the latest as bits: 1 is Banker, and the last is lowest."""

    def __init__(self, trips: int) -> None:
        super().__init__(2, trips)

    def after(self, dealt: DealtRound, results: Ints) -> None:
        (count, bits), decided = self.state, looked_up(_DECIDED, dealt.classes)
        count += decided
        bits += bits * decided + looked_up(_BANKER_WON, dealt.classes)


class _Echoing(_OfDecisions):
    def __init__(self, pick: Echo, trips: int) -> None:
        super().__init__(trips)
        self._pick = pick

    def choices(self) -> Ints:
        (count, bits), back = self.state, self._pick.back
        return _choices(bits >> back - 1 & 1, self._pick.same, count >= back)


class _Streaking(_OfDecisions):
    def __init__(self, pick: Streak, trips: int) -> None:
        super().__init__(trips)
        self._pick = pick

    def choices(self) -> Ints:
        (count, bits), length = self.state, self._pick.length
        alike = (bits ^ bits >> 1) & 2 ** (length - 1) - 1 == 0
        return _choices(bits & 1, self._pick.follows, alike & (count >= length))


class _Templated(_OfDecisions):
    def __init__(self, pick: Template, trips: int) -> None:
        super().__init__(trips)
        self._choices = np.array([1 + HANDS.index(SIDE_OF_LETTER[letter]) for letter in pick.letters])

    def choices(self) -> Ints:
        return looked_up(self._choices, self.state[0] % len(self._choices))


class _Patterned(_OfDecisions):
    """Its table is indexed by the latest decisions' bits, under a 1 that marks how many there are."""

    def __init__(self, pick: Patterns, trips: int) -> None:
        super().__init__(trips)
        self._longest = max(len(letters) for letters, _ in pick.answers)
        self._choices = np.zeros(2 << self._longest, np.int64)
        for letters, side in sorted(pick.answers, key=lambda each: len(each[0])):
            ending = int("".join(str(HANDS.index(SIDE_OF_LETTER[letter])) for letter in letters), 2)
            stride = 1 << len(letters)
            self._choices[stride + ending :: stride] = 1 + pick.bets.index(side) if side else 0

    def choices(self) -> Ints:
        count, bits = self.state
        mark = 1 << np.minimum(count, self._longest)
        return looked_up(self._choices, bits & mark - 1 | mark)


class _RoadReading(Picker):
    """It keeps the last winner, and then the lengths of the big road's latest columns, newest first."""

    def __init__(self, pick: Road, trips: int) -> None:
        super().__init__(2 + pick.road, trips)
        self._red = pick.red

    def choices(self) -> Ints:
        last, streak, compared = self.state[0], self.state[1], self.state[-1]
        return _choices(last ^ (streak == compared), self._red, compared > 0)

    def after(self, dealt: DealtRound, results: Ints) -> None:
        last, columns = self.state[0], self.state[1:]
        decided = looked_up(_DECIDED, dealt.classes)
        changed = (looked_up(_BANKER_WON, dealt.classes) ^ last) & decided
        last ^= changed
        for older in range(len(columns) - 1, 0, -1):
            columns[older] += (columns[older - 1] - columns[older]) * changed
        columns[0] += decided - columns[0] * changed


class RunningCount(Picker):
    """The sum of a weight for each card seen."""

    def __init__(self, weights: Sequence[int], trips: int) -> None:
        """`weights` are for TAGGED_VALUES."""
        super().__init__(1, trips)
        self._weights = np.zeros(NO_CARD + 1, np.int64)
        self._weights[list(TAGGED_VALUES)] = weights
        # By two cards at once, a byte each.
        self._of_two = np.add.outer(self._weights, np.resize(self._weights, 256)).ravel()

    def begin_shoes(self, dealt: DealtRound) -> None:
        self.state[0, dealt.new_shoes] = self._weights[dealt.shown]

    def see(self, dealt: DealtRound) -> None:
        assert dealt.values is not None
        for shift in (0, 16, 32):
            self.state[0] += looked_up(self._of_two, dealt.values >> shift & 0xFFFF)


def hundredths(number: Fraction) -> int:
    return int(number * 100)


class _Counting(RunningCount):
    """Running x 52 >= trigger x unseen, rearranged so that one sum over the cards seen decides it."""

    def __init__(self, pick: Count, decks: int, trips: int) -> None:
        super().__init__([hundredths(tag * len(DECK) + pick.true_count) for tag in pick.tags], trips)
        self._needed = hundredths(pick.true_count * decks * len(DECK))

    def choices(self) -> Ints:
        return np.array(self.state[0] >= self._needed, np.int64)

    def after(self, dealt: DealtRound, results: Ints) -> None:
        self.see(dealt)


def _choices(banker: Ints, same: bool, ready: np.ndarray) -> Ints:
    choices: Ints = (1 + banker if same else 2 - banker) * ready
    return choices


def picker_for(pick: Pick, decks: int, trips: int) -> Picker | None:
    """None for a bet that is placed on every round."""
    match pick:
        case Switch():
            return _Switching(pick, trips)
        case Echo():
            return _Echoing(pick, trips)
        case Streak():
            return _Streaking(pick, trips)
        case Template():
            return _Templated(pick, trips)
        case Patterns():
            return _Patterned(pick, trips)
        case Road():
            return _RoadReading(pick, trips)
        case Count():
            return _Counting(pick, decks, trips)
    return None
