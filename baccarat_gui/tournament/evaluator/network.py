"""The small neural networks that estimate a chance of advancing. `assets/coach/train.py` trains them.

Each of the last three hands has its own, because they are such different problems. One more serves the rest.
"""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from baccarat_gui.asset_folder import ASSETS
from baccarat_gui.tournament.positions import TableArray

NETWORKS_FILE = ASSETS / "coach" / "networks.npz"
_NETWORK_COUNT = 4


class Network(NamedTuple):
    """Two hidden layers and one output. A matrix of weights has the shape (outputs, inputs)."""

    table_weights: TableArray
    bet_weights: TableArray
    first_biases: TableArray
    second_weights: TableArray
    second_biases: TableArray
    output_weights: TableArray
    output_bias: TableArray

    def layers(self, table_features: TableArray, bet_features: TableArray) -> list[TableArray]:
        """Return what each layer puts out. The last is the estimate, from 0 to 1.

        The first axis of every array is the features or the units. The others only need to broadcast.
        """
        first = _weighted_sums(self.bet_weights, bet_features)
        first += _weighted_sums(self.table_weights, table_features, self.first_biases)
        np.maximum(first, 0, out=first)
        second = _weighted_sums(self.second_weights, first, self.second_biases)
        np.maximum(second, 0, out=second)
        log_odds = _weighted_sums(self.output_weights, second, self.output_bias)
        # This is the logistic function, in a form that cannot overflow.
        return [first, second, (1 + np.tanh(log_odds / 2)) / 2]


def _weighted_sums(weights: TableArray, inputs: TableArray, biases: TableArray | None = None) -> TableArray:
    sums = weights @ inputs.reshape(len(inputs), -1)
    if biases is not None:
        sums += biases[:, None]
    shaped: TableArray = sums.reshape(len(weights), *inputs.shape[1:])
    return shaped


def network_number(hands_left: int) -> int:
    """Return which of the networks judges a hand."""
    return min(hands_left, _NETWORK_COUNT) - 1


@cache
def trained_networks(path: Path = NETWORKS_FILE) -> tuple[Network, ...]:
    """Return the networks that come with the game."""
    with np.load(path) as arrays:
        return tuple(
            Network(*(arrays[f"{name}_{number}"] for name in Network._fields))
            for number in range(_NETWORK_COUNT)
        )


def save_networks(networks: Sequence[Network], path: Path) -> None:
    """Write networks in the form that `trained_networks` reads."""
    arrays = {
        f"{name}_{number}": array
        for number, network in enumerate(networks)
        for name, array in network._asdict().items()
    }
    np.savez(path, allow_pickle=False, **arrays)
