"""Estimates the chance of advancing with each of many bets.

Arithmetic first sets the least and the most that each chance can be. The network only says where between
the two it lies. So whatever is certain comes out exactly, and no estimate is impossible.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from baccarat_gui.tournament.evaluator.features import bet_features, table_features
from baccarat_gui.tournament.evaluator.network import Network, network_number
from baccarat_gui.tournament.evaluator.rivals import Rivals
from baccarat_gui.tournament.format import OpponentStrength
from baccarat_gui.tournament.positions import (
    BetArrays,
    Positions,
    TableArray,
    gains,
    result_chances,
    shares_of_a_place,
)

# The network is never quite sure, so that only a certainty is given as 0 or 1.
_LEAST_DOUBT = 1e-4


class ChanceEstimates(NamedTuple):
    """The chances of some bets. The first three arrays have the shape (results, tables, bets)."""

    least: TableArray
    most: TableArray
    by_result: TableArray
    overall: TableArray  # (tables, bets)
    bet_features: TableArray  # What the network was told of the bets.


class Estimator:
    """Judges bets for the viewer of some positions, against opponents of one strength."""

    def __init__(self, positions: Positions, strength: OpponentStrength, networks: Sequence[Network]) -> None:
        self.positions = positions
        self.rivals = Rivals.of(positions)
        self.table_features = table_features(self.rivals, strength)
        self._network = networks[network_number(positions.hands_left)]

    def estimate(self, bets: BetArrays) -> ChanceEstimates:
        """Return the chances of advancing with each bet, for a seat that plays as an Expert afterwards."""
        format = self.positions.format
        own_stacks = self.positions.own_stack + gains(format, bets.stakes)
        # The viewer does worst if every unknown bet wins all that it can, and best if every one loses.
        least = self._share_if_rivals_have(self.rivals.highest, own_stacks, if_play_goes_on=0)
        most = self._share_if_rivals_have(self.rivals.lowest, own_stacks, if_play_goes_on=1)

        features = bet_features(self.rivals, bets, own_stacks)
        (fraction,) = self._network.layers(self.table_features, features)[-1]
        by_result = least + (most - least) * np.clip(fraction, _LEAST_DOUBT, 1 - _LEAST_DOUBT)
        overall = np.tensordot(result_chances(format), by_result, axes=1)
        return ChanceEstimates(least, most, by_result, overall, features)

    def _share_if_rivals_have(
        self, stacks: TableArray, own_stacks: TableArray, if_play_goes_on: float
    ) -> TableArray:
        """Return the viewer's share of a place, wherever these stacks would end the stage for the viewer."""
        positions = self.positions
        minimum = positions.format.min_bet
        rival_stacks = positions.without_viewer(stacks)
        rivals_left = np.count_nonzero(rival_stacks >= minimum, axis=-1, keepdims=True)
        is_over = (positions.hands_left == 1) | (own_stacks < minimum) | (rivals_left < positions.places)

        # A seat that went out on an earlier hand is behind even one that ends this hand with nothing, so it
        # is given a stack of -1.
        was_in = positions.without_viewer(positions.stacks) > 0
        each_rival = np.split(np.where(was_in, rival_stacks, -1), rival_stacks.shape[-1], axis=-1)
        return np.where(is_over, shares_of_a_place(positions.places, own_stacks, each_rival), if_play_goes_on)
