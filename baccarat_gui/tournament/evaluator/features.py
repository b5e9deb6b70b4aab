"""Describes a position to the network, as numbers from about -1 to 1 that mean the same in any format.

The network is asked about one result at a time: "If I make this bet and this result comes, how often do I
advance?" The trained network depends on every number here and on their order, so a change means training
it again.
"""

import math

import numpy as np

from baccarat_gui.tournament.evaluator.rivals import SLOT_TO_BEAT, Rivals, after_the_opposite_result
from baccarat_gui.tournament.format import MAX_SEATS, OpponentStrength
from baccarat_gui.tournament.positions import (
    BANKER,
    TIE,
    BetArrays,
    Positions,
    TableArray,
    largest_stakes,
    payout_table,
    result_chances,
)

_MOST_RESULTS = 4
# A middling lead is this share of the largest bet, for one hand.
_MIDDLING_LEAD = 0.15
_HANDS_OF_FULL_DETAIL = 3


def table_features(rivals: Rivals, strength: OpponentStrength) -> TableArray:
    """Describe all that the viewer's bet cannot change. The shape is (features, results, tables, 1)."""
    positions = rivals.positions
    shape = (*rivals.expected.shape[:-1], 1)
    result_numbers = np.arange(shape[0])[:, None, None]
    features = [
        *(result_numbers == number for number in range(_MOST_RESULTS)),
        *(strength is each for each in OpponentStrength),
        *_format_features(positions),
        *_turn_features(positions),
    ]
    about_the_table = np.array([np.broadcast_to(feature, shape) for feature in features], dtype=np.float32)
    about_the_opponents = [rivals.lined_up(feature) for feature in _opponent_features(rivals)]
    return np.concatenate([about_the_table, *about_the_opponents], dtype=np.float32)


def _format_features(positions: Positions) -> list[TableArray | float]:
    format = positions.format
    hands_left = positions.hands_left
    chance_of_banker_exception = result_chances(format)[TIE + 1 :].sum()
    return [
        1 / hands_left,
        math.log(hands_left) / 3,
        min(hands_left / format.hands, 1),
        positions.places / 3,
        positions.seats_in / MAX_SEATS,
        10 * (1 - payout_table(format)[BANKER, BANKER]),
        10 * chance_of_banker_exception,
        (format.tie_pays - 8) / 2,
        format.tie_beside,
        np.log(largest_stakes(format, positions.own_stack) / format.min_bet) / 5,
    ]


def _turns(positions: Positions, hands_ahead: int) -> TableArray:
    """Return when each seat will bet so many hands from now, counting from 0, if nobody goes out."""
    turns: TableArray = (np.arange(positions.stacks.shape[1]) - hands_ahead) % positions.seats_in
    return turns


def _turn_features(positions: Positions) -> list[TableArray]:
    """Describe how late the viewer bets on this hand, on the next, and on the last two."""
    features = []
    for hands_ahead in (0, 1, positions.hands_left - 2, positions.hands_left - 1):
        own_turn = _turns(positions, hands_ahead)[:, positions.viewer, None]
        last_turn = positions.seats_in - 1
        features += [own_turn / last_turn, own_turn == last_turn]
    return features


def _opponent_features(rivals: Rivals) -> list[TableArray]:
    positions = rivals.positions
    is_in = rivals.expected >= positions.format.min_bet
    is_unknown = is_in & ~positions.stakes.any(axis=0)

    def bets_after_viewer(hands_ahead: int) -> TableArray:
        turns = _turns(positions, hands_ahead)
        later: TableArray = is_in & (turns > turns[:, positions.viewer, None])
        return later

    return [
        is_in,
        is_unknown & ~bets_after_viewer(0),
        bets_after_viewer(0),
        bets_after_viewer(1),
        bets_after_viewer(positions.hands_left - 1),
        is_in * np.sqrt(np.minimum(positions.secrets_left, positions.hands_left)),
    ]


def bet_features(rivals: Rivals, bets: BetArrays, own_stacks: TableArray) -> TableArray:
    """Describe where each bet leaves the viewer. The shape is (features, results, tables, bets).

    `own_stacks` is the viewer's chips after each result of each bet.
    """
    own_features = [
        np.broadcast_to(each, own_stacks.shape) for each in _own_features(rivals, bets, own_stacks)
    ]
    return np.concatenate([*_lead_features(rivals, own_stacks), np.array(own_features, dtype=np.float32)])


def _lead_features(rivals: Rivals, own_stacks: TableArray) -> list[TableArray]:
    """Describe the viewer's lead over the opponent in each slot, on several scales."""
    positions = rivals.positions
    format = positions.format
    # Single precision is twice as fast, and the network needs no more.
    own = own_stacks.astype(np.float32)
    theirs = rivals.stacks_lined_up(rivals.expected).astype(np.float32)
    lead = own - theirs

    # The later bettors weigh both results, so the lead after the opposite result affects what they do.
    theirs_otherwise = rivals.stacks_lined_up(after_the_opposite_result(rivals.expected))
    lead_otherwise = after_the_opposite_result(own) - theirs_otherwise.astype(np.float32)

    reach = rivals.stacks_lined_up(rivals.reach)

    # The swings of several hands add up as the square root of their number.
    swing = math.sqrt(positions.hands_left)
    typical_stack = np.maximum((positions.own_stack + theirs[SLOT_TO_BEAT]) / 2, format.min_bet)
    large_lead = (swing * largest_stakes(format, typical_stack)).astype(np.float32)
    detail = _weight_of_detail(positions)
    return [
        detail * np.sign(lead),
        _softened(lead, swing * format.min_bet),
        _softened(lead, large_lead * _MIDDLING_LEAD),
        _softened(lead, large_lead),
        lead / (own + theirs + format.min_bet),
        detail * np.sign(own - reach.astype(np.float32)),
        detail * np.sign(lead_otherwise),
        detail * _softened(lead_otherwise, large_lead * _MIDDLING_LEAD),
    ]


def _own_features(rivals: Rivals, bets: BetArrays, own_stacks: TableArray) -> list[TableArray]:
    """Describe the viewer's own chips and secret bets, and how far off the cutoff is."""
    positions = rivals.positions
    format = positions.format
    hands_after = positions.hands_left - 1
    largest_now = largest_stakes(format, positions.own_stack)
    largest_next = largest_stakes(format, own_stacks)
    detail = _weight_of_detail(positions)
    gain = math.sqrt(detail) * _softened(own_stacks - positions.own_stack, largest_now)
    secrets_left = positions.secrets_left[:, positions.viewer, None] - bets.secret

    to_beat = rivals.stacks_lined_up(rivals.expected)[SLOT_TO_BEAT]
    gap = to_beat - own_stacks
    doublings_needed = np.log2((to_beat + format.min_bet) / (own_stacks + format.min_bet))
    # This is the most that the viewer can have after betting the minimum until a Tie on the last hand.
    kept = np.maximum(own_stacks - format.min_bet * max(hands_after - 1, 0) / 2, 0)
    after_a_last_tie = kept + format.tie_pays * largest_stakes(format, kept)
    return [
        own_stacks < format.min_bet,
        np.log(1 + own_stacks / format.min_bet) / 5,
        largest_next / (own_stacks + 1),
        gain,
        after_the_opposite_result(gain),
        detail * np.sign(gap[TIE]),
        detail * bets.secret,
        np.sqrt(np.minimum(secrets_left, hands_after)),
        np.clip(doublings_needed / 3, -2, 2),
        _softened(hands_after * largest_next - gap, largest_now),
        _softened(after_a_last_tie - to_beat, to_beat / 5 + format.min_bet),
    ]


def _weight_of_detail(positions: Positions) -> float:
    """Return a weight for the features that matter only near the end, so that they add no noise before."""
    return min(_HANDS_OF_FULL_DETAIL / positions.hands_left, 1) ** 2


def _softened(amount: TableArray, scale: TableArray | float) -> TableArray:
    """Squeeze an amount into the range from -1 to 1, so that an amount equal to `scale` gives a half."""
    softened: TableArray = amount / (np.abs(amount) + scale)
    return softened
