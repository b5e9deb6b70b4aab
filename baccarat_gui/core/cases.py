"""Every kind of round that a bet can tell apart, and which of them each line pays.

A set of cases is an integer, with a bit for each. The odds, the simulator and the drills all start here.
"""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from functools import cache, reduce
from itertools import product
from operator import or_

from baccarat_gui.core.bets import LOSE, Bet, Line
from baccarat_gui.core.cards import total_of_values
from baccarat_gui.core.drawing import banker_draws, is_natural, player_draws
from baccarat_gui.core.facts import FACTS, Value
from baccarat_gui.core.outcome import Facts, Outcome, Pair, Score

COLOURS = tuple(map(str, FACTS["colour"].values))
_THIRDS = (None, *range(10))
_HANDS = [
    Score(total_of_values(start, third or 0), 2 if third is None else 3, third=third)
    for start in range(10)
    for third in _THIRDS
]
SCORE_CASE_COUNT = len(_HANDS) ** 2
_PAIRED = (Pair.RANK, Pair.SUITED)
PAIR_CASES = [
    Outcome.of(Score(pair=player), Score(pair=banker), Facts.PAIRS, pairs_match=match)
    for pairs, match in ((Pair, False), (_PAIRED, True))
    for player, banker in product(pairs, pairs)
]


@cache
def score_cases() -> list[Outcome]:
    """By each hand's first total and third card, with those that break the rules: a record may hold one."""
    return [Outcome.of(player, banker) for player in _HANDS for banker in _HANDS]


def _hand_case(start: int, third: int | None) -> int:
    return start * len(_THIRDS) + _THIRDS.index(third)


def score_case(outcome: Outcome) -> int:
    player, banker = outcome.player, outcome.banker
    return _hand_case(player.start, player.third) * len(_HANDS) + _hand_case(banker.start, banker.third)


def pair_case(outcome: Outcome) -> int:
    player, banker = outcome.player.pair, outcome.banker.pair
    if outcome.pairs_match:
        return len(Pair) ** 2 + _PAIRED.index(player) * len(_PAIRED) + _PAIRED.index(banker)
    return player * len(Pair) + banker


@cache
def dealt_score_cases() -> list[int]:
    """Those that the drawing rules can bring about."""

    def thirds(draws: bool) -> tuple[int | None, ...]:
        return _THIRDS[1:] if draws else (None,)

    found = []
    for player, banker in product(range(10), repeat=2):
        playing = not (is_natural(player) or is_natural(banker))
        for fifth in thirds(playing and player_draws(player)):
            for sixth in thirds(playing and banker_draws(banker, fifth)):
                found.append(_hand_case(player, fifth) * len(_HANDS) + _hand_case(banker, sixth))
    return sorted(found)


def _cases(by_pairs: bool) -> list[Outcome]:
    return PAIR_CASES if by_pairs else score_cases()


@cache
def _where(fact: str) -> dict[Value, int]:
    values, cases = FACTS[fact].values, reversed(_cases(FACTS[fact].of_first_cards))
    codes = {value: code for code, value in enumerate(values)}
    read = bytes(codes.get(each, len(codes)) for each in map(FACTS[fact].read, cases))  # type: ignore[arg-type]
    # Each value's cases, spelt as a binary number.
    return {
        value: int(read.translate((b"0" * code + b"1").ljust(256, b"0")), 2) for value, code in codes.items()
    }


def _holding(line: Line, among: int, colour: str) -> int:
    for fact, values in line.when:
        if fact == "colour":
            among *= colour in values
        else:
            among &= reduce(or_, (_where(fact)[value] for value in values))
    return among


def line_cases(bet: Bet, colour: str = "mixed") -> list[int]:
    """For each line, the cases in which it is the first to hold, and last those in which none does."""
    left, found = (1 << (len(PAIR_CASES) if bet.goes_by_pairs else SCORE_CASE_COUNT)) - 1, []
    for line in bet.lines:
        found.append(holds := _holding(line, left, colour))
        left &= ~holds
    return [*found, left]


def cases_by_pay(bet: Bet, colour: str = "mixed") -> dict[Fraction, int]:
    """Best first, ending with the loss."""
    pays = [*(line.pays for line in bet.lines), LOSE]
    found = dict.fromkeys(sorted(pays, reverse=True), 0)
    for pay, cases in zip(pays, line_cases(bet, colour), strict=True):
        found[pay] |= cases
    return found


@cache
def _possible(by_pairs: bool) -> int:
    return sum(1 << case for case in (range(len(PAIR_CASES)) if by_pairs else dealt_score_cases()))


def dealt_cases_of(line: Line, by_pairs: bool) -> int:
    """Where one line holds, whatever comes before it, with the colours side by side."""
    return sum(
        _holding(line, _possible(by_pairs), colour) << place * SCORE_CASE_COUNT
        for place, colour in enumerate(COLOURS)
    )


def idle_lines(bet: Bet) -> list[int]:
    """The lines that can never pay, because they are impossible or earlier ones cover them."""
    by_colour = zip(*(line_cases(bet, colour)[:-1] for colour in COLOURS), strict=True)
    return [
        index
        for index, cases in enumerate(by_colour)
        if not reduce(or_, cases) & _possible(bet.goes_by_pairs)
    ]


def possible_outcomes(bet: Bet) -> Iterator[Outcome]:
    """One of each kind that can be dealt and that this bet might tell apart."""
    if bet.goes_by_pairs:
        return iter(PAIR_CASES)
    dealt = [score_cases()[case] for case in dealt_score_cases()]
    return (
        (replace(each, colour=colour) for colour in COLOURS for each in dealt)
        if bet.goes_by_colour
        else iter(dealt)
    )
