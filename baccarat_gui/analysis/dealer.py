"""Dealing one round to thousands of trips at a time, each from a shoe of its own."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from baccarat_gui.analysis.classes import (
    NO_PAIR_ROUND,
    NO_ROUND,
    VALUES,
    Ints,
    round_class,
    score_class_table,
    two_card_totals,
)
from baccarat_gui.core.bets import Bet
from baccarat_gui.core.cards import DECK, SUITS, Card
from baccarat_gui.core.cases import COLOURS, PAIR_CASES, pair_case, score_cases
from baccarat_gui.core.hands import MOST_CARDS_IN_A_ROUND, Result
from baccarat_gui.core.outcome import Facts, Pair
from baccarat_gui.core.rules import Rules
from baccarat_gui.core.shoe import cards_burned, cutting_card_is_out, open_shoe
from baccarat_gui.systems.trip import TripShoe

_SHUFFLED_AT_ONCE = 512  # enough that threads seldom wait on each other, few enough to stay in cache
_VALUE_BITS, _SUIT_BITS = 0x0F, 0x30
NO_CARD = _VALUE_BITS
# Six cards read as one little-endian number are three 16-bit pairs of values. One multiplication
# leaves first + second + 19 * third in the top 16 bits, which holds both two-card sums (0 to 18)
# and the fifth and sixth values, each without carrying into another.
_SIX_VALUES = np.uint64(0x0F0F_0F0F_0F0F)
_FIRST_SUIT_BITS = 0x1010_1010_1010
_GATHER = np.uint64(2**48 + 2**32 + 19 * 2**16)


# By the cards that a round used: the bytes that make the others NO_CARD.
_UNUSED = np.array([int(_SIX_VALUES) >> 8 * used << 8 * used for used in range(MOST_CARDS_IN_A_ROUND + 1)])
_NO_TRIPS = np.zeros(0, np.int64)


def looked_up(table: Ints, indices: Ints) -> Ints:
    # Every index is in range, and "wrap" is the mode that checks least.
    return table.take(indices, mode="wrap")


def _code(card: Card) -> int:
    """A byte: which of the ten-values it is, its suit, then its value."""
    return max(0, "TJQK".find(card.rank)) << 6 | SUITS.index(card.suit) << 4 | card.value


_CARD_OF_CODE = {_code(card): card for card in DECK}


_PAIR_CASE = np.zeros((2, len(Pair), len(Pair)), np.int64)
for _case, _outcome in enumerate(PAIR_CASES):
    _PAIR_CASE[int(_outcome.pairs_match), _outcome.player.pair, _outcome.banker.pair] = _case


class DealtRound(NamedTuple):
    """One round of every trip."""

    classes: Ints
    pairs: Ints | None
    colours: Ints | None  # as places in COLOURS
    values: Ints | None  # of its cards, a byte each
    new_shoes: Ints  # the trips whose shoe begins with this round
    shown: Ints  # the value shown at the burn of each of those

    def classes_for(self, bet: Bet) -> Ints:
        """Indexes into the bet's results, which have a block for each colour if it goes by colour."""
        classes = self.pairs if bet.goes_by_pairs and self.pairs is not None else self.classes
        if bet.goes_by_colour and self.colours is not None:
            return classes + self.colours * (NO_ROUND + 1)
        return classes


class Dealer(Protocol):
    def deal(self) -> DealtRound: ...
    def keep(self, trips: Ints) -> None: ...


@cache
def _tables() -> tuple[NDArray[np.int16], Ints]:
    """The class of each gathered index, and the cards that each class uses."""
    sums = np.arange(19)
    totals = two_card_totals()[sums // 2, sums - sums // 2]
    player, banker, fifth, sixth = np.ix_(sums, sums, sums[:10], sums[:10])
    classes = np.zeros(2**16, np.int16)
    classes[player + 19 * fifth + 256 * (banker + 19 * sixth)] = score_class_table()[
        totals[player], totals[banker], fifth, sixth
    ]
    return classes, np.array([outcome.player.cards + outcome.banker.cards for outcome in score_cases()])


def shuffled(bits: np.random.BitGenerator, deck: NDArray[np.uint32], count: int) -> NDArray[np.uint8]:
    """Sort random keys that carry a card in their low byte. Tied keys would bias that, and are redrawn."""
    keys = bits.random_raw(count * len(deck) // 2).view(np.uint32).reshape(count, -1)
    keys &= 0xFFFF_FF00
    keys |= deck
    keys.sort(axis=1)
    cards, flat = keys.astype(np.uint8), keys.ravel()
    differences = flat[1:] ^ flat[:-1]
    if differences.min() < 256:
        tied = list({int(place) // len(deck) for place in np.flatnonzero(differences < 256)})
        cards[tied] = shuffled(bits, deck, len(tied))
    return cards


class Shoes:
    """Real shoes, with the burn, the cutting card and the last hand."""

    def __init__(
        self,
        rules: Rules,
        trips: int,
        seed: Sequence[int],
        needs: Facts,
        counted: bool,
        watched: int | None = None,
    ) -> None:
        self._rules, self._needs, self._counted, self._watched = rules, needs, counted, watched
        self._bits = np.random.SFC64(seed)
        self._deck = np.array([_code(card) for card in DECK * rules.decks], np.uint32)
        self._size = len(self._deck)
        self._last_hand_from = next(
            position
            for position in range(self._size)
            if cutting_card_is_out(position, self._size, rules.cut_card)
        )
        self._starts = np.array([1 + cards_burned(value) for value in VALUES])
        # A spare row, because the run at the last shoe's last round reaches past its end.
        self._cards = np.zeros((trips + 1, self._size), np.uint8)
        # Every run of eight cards as one item, so that a round is fetched in one step. They are raw
        # bytes until fetched, because NumPy is slow to index unaligned integers.
        self._runs = np.ndarray(self._cards.size - 7, "V8", self._cards, strides=(1,))
        self._offsets = np.arange(trips) * self._size
        self.positions = np.zeros(trips, np.int64)
        self._watched_shoes: list[list[Card]] = []
        self.finished = np.arange(trips)  # the trips that need a new shoe

    def _shuffle(self, trips: Ints) -> Ints:
        """Gives the values shown at the burn."""
        rows = self._offsets[trips] // self._size
        for start in range(0, len(rows), _SHUFFLED_AT_ONCE):
            some = rows[start : start + _SHUFFLED_AT_ONCE]
            self._cards[some] = shuffled(self._bits, self._deck, len(some))
        shown: Ints = (self._cards[rows, 0] & _VALUE_BITS).astype(np.int64)
        self.positions[trips] = self._starts[shown]
        if self._watched is not None and self._watched in rows:
            self._watched_shoes.append([_CARD_OF_CODE[code] for code in self._cards[self._watched].tolist()])
        return shown

    def deal(self) -> DealtRound:
        new_shoes = self.finished
        shown = self._shuffle(new_shoes)
        table, used = _tables()
        self.finished = np.flatnonzero(self.positions >= self._last_hand_from)
        runs = self._runs[self._offsets + self.positions].view("<u8")
        pairs = _pair_classes(runs) if Facts.PAIRS in self._needs else None
        # Hearts and diamonds are the suits whose two bits differ.
        reds = (runs ^ runs >> np.uint64(1)).view(np.int64) if Facts.COLOURS in self._needs else None
        runs &= _SIX_VALUES
        values = runs.astype(np.int64) if self._counted else None
        runs *= _GATHER
        runs >>= np.uint64(48)
        classes = table.take(runs.view(np.int64), mode="wrap").astype(np.int64)
        lengths = used.take(classes, mode="wrap")
        self.positions += lengths
        if values is not None:
            values |= looked_up(_UNUSED, lengths)
        return DealtRound(
            classes, pairs, None if reds is None else _colours(reds, lengths), values, new_shoes, shown
        )

    def keep(self, trips: Ints) -> None:
        finished = np.zeros(len(self._offsets), bool)
        finished[self.finished] = True
        self._offsets, self.positions = self._offsets[trips], self.positions[trips]
        self.finished = np.flatnonzero(finished[trips])

    def watched_shoes(self) -> Iterator[TripShoe]:
        """The watched trip's cards, dealt again by the core."""
        return (TripShoe.dealt(open_shoe(cards, self._rules.cut_card)) for cards in self._watched_shoes)


def _pair_classes(runs: NDArray[np.uint64]) -> Ints:
    differences = (runs ^ runs >> np.uint64(16)).view(np.int64)
    player, banker = (
        (each & ~_SUIT_BITS == 0).astype(np.int64) + (each == 0)
        for each in (differences & 0xFF, differences >> 8 & 0xFF)
    )
    match = (player * banker > 0) & ((runs ^ runs >> np.uint64(8)).view(np.int64) & 0xFF & ~_SUIT_BITS == 0)
    classes: Ints = _PAIR_CASE[match.astype(np.int64), player, banker]
    return classes


def _colours(reds: Ints, lengths: Ints) -> Ints:
    dealt = _FIRST_SUIT_BITS >> 8 * (6 - lengths)
    reds &= dealt
    return np.select(
        [reds == dealt, reds == 0], [COLOURS.index("red"), COLOURS.index("black")], COLOURS.index("mixed")
    )


_PACKED = np.dtype([("class", "<i2"), ("pairs", "u1"), ("colour", "u1"), ("values", "<i8")])
PACKED_ROUND_BYTES = _PACKED.itemsize


class RecordedShoes:
    """Stored shoes, one to a trip. One that is over deals NO_ROUND."""

    def __init__(self, shoes: Sequence[bytes]) -> None:
        """Each shoe is as `packed` gives it."""
        ending = np.array([(NO_ROUND, NO_PAIR_ROUND, 0, _UNUSED[0])], _PACKED).tobytes()
        self._rounds = np.frombuffer(ending.join([*shoes, b""]), _PACKED)
        lengths = np.array([len(shoe) // len(ending) for shoe in shoes])
        self._ends = np.cumsum(lengths + 1) - 1
        self._positions = self._ends - lengths

    def deal(self) -> DealtRound:
        rounds = self._rounds[self._positions]
        classes, pairs, colours, values = (rounds[name].astype(np.int64) for name in _PACKED.names or ())
        self._positions = np.minimum(self._positions + 1, self._ends)
        return DealtRound(classes, pairs, colours, values, _NO_TRIPS, _NO_TRIPS)

    def keep(self, trips: Ints) -> None:
        self._positions, self._ends = self._positions[trips], self._ends[trips]


def _packed_round(result: Result) -> tuple[int, int, int, int]:
    outcome, cards = result.outcome, result.deal.player + result.deal.banker if result.deal else ()
    values = int.from_bytes(bytes(card.value for card in cards), "little") | int(_UNUSED[len(cards)])
    return round_class(outcome), pair_case(outcome), COLOURS.index(outcome.colour), values


def packed(results: Sequence[Result]) -> bytes:
    return np.array(list(map(_packed_round, results)), _PACKED).tobytes()
