"""Teaches one network from the lessons that it remembers, by the method known as AdamW."""

import math
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from assets.coach.self_play import Lessons
from baccarat_gui.tournament.evaluator.network import Network
from baccarat_gui.tournament.positions import TableArray

_LESSONS_REMEMBERED = 3_000_000
_BATCH_SIZE = 512
_WEIGHT_DECAY = 0.02
# How much of each running average is kept at every batch.
_GRADIENT_MEMORY = 0.9
_SQUARED_GRADIENT_MEMORY = 0.995
_WEIGHT_MEMORY = 0.995


class LearningSchedule(NamedTuple):
    """How a network learns. Each pair holds a value for the start of its training and one for the end."""

    learning_rates: tuple[float, float]
    # The share of all the lessons so far that is used. The earliest are left out.
    shares_of_lessons: tuple[float, float]


def new_network(table_inputs: int, bet_inputs: int, layers: tuple[int, int], rng: Generator) -> Network:
    """Return a network with random weights, whose hidden layers have these numbers of units."""

    def weights(outputs: int, inputs: int) -> TableArray:
        return (rng.normal(size=(outputs, inputs)) / math.sqrt(inputs)).astype(np.float32)

    first, second = layers
    return Network(
        table_weights=weights(first, table_inputs) / 4,
        bet_weights=weights(first, bet_inputs),
        first_biases=np.zeros(first, np.float32),
        second_weights=weights(second, first),
        second_biases=np.zeros(second, np.float32),
        output_weights=weights(1, second) / 4,
        # These are the odds of a usual fair share, 1 to 2.
        output_bias=np.full(1, math.log(1 / 2), np.float32),
    )


def widened(network: Network, layers: tuple[int, int], rng: Generator) -> Network:
    """Return a network with more units, which gives the same estimates until it is trained."""
    wider = new_network(network.table_weights.shape[1], network.bet_weights.shape[1], layers, rng)
    # The new units feed neither the old units nor the output.
    wider.second_weights[: len(network.second_biases)] = 0
    wider.output_weights[:] = 0
    for new, old in zip(wider, network, strict=True):
        new[tuple(slice(length) for length in old.shape)] = old
    return wider


class Learner:
    """One network, with the lessons that it remembers."""

    def __init__(self, network: Network, schedule: LearningSchedule, rng: Generator) -> None:
        self._network = network
        # The running average of the network is steadier than the network, so it is what plays and is saved.
        self.averaged_network = Network(*(array.copy() for array in network))
        self._mean_gradients = [np.zeros_like(array) for array in network]
        self._mean_squares = [np.zeros_like(array) for array in network]
        self._table_inputs = network.table_weights.shape[1]
        # Each row holds a lesson's features, followed by its target.
        row_length = self._table_inputs + network.bet_weights.shape[1] + 1
        self._memory = np.zeros((_LESSONS_REMEMBERED, row_length), np.float32)
        self.lessons_seen = 0
        self._schedule = schedule
        self._rng = rng

    def remember(self, lessons: Lessons) -> None:
        """Keep these lessons in place of the oldest."""
        rows = np.column_stack([lessons.table_features, lessons.bet_features, lessons.targets])
        self._memory[(self.lessons_seen + np.arange(len(rows))) % _LESSONS_REMEMBERED] = rows
        self.lessons_seen += len(rows)

    def learn_a_batch(self, progress: float) -> float:
        """Learn from a random batch of lessons, and return the mean squared error on it.

        `progress` is how much of the training has been done, from 0 to 1.
        """
        learning_rate = float(np.interp(progress, (0, 1), self._schedule.learning_rates))
        lessons_used = int(self.lessons_seen * np.interp(progress, (0, 1), self._schedule.shares_of_lessons))
        ages = self._rng.integers(min(lessons_used, _LESSONS_REMEMBERED), size=_BATCH_SIZE)
        batch = self._memory[(self.lessons_seen - 1 - ages) % _LESSONS_REMEMBERED].T
        gradients, errors = self._gradients(
            batch[: self._table_inputs], batch[self._table_inputs : -1], batch[-1]
        )
        for index, gradient in enumerate(gradients):
            weights = self._network[index]
            mean = self._mean_gradients[index]
            square = self._mean_squares[index]
            average = self.averaged_network[index]
            mean += (1 - _GRADIENT_MEMORY) * (gradient - mean)
            square += (1 - _SQUARED_GRADIENT_MEMORY) * (gradient**2 + 1e-14 - square)
            weights -= learning_rate * (mean / np.sqrt(square) + _WEIGHT_DECAY * weights)
            average += (1 - _WEIGHT_MEMORY) * (weights - average)
        return float(np.mean(errors**2))

    def _gradients(
        self, about_table: TableArray, about_bet: TableArray, targets: TableArray
    ) -> tuple[Network, TableArray]:
        """Return the gradient of the cross-entropy for each array of the network, and the errors."""
        network = self._network
        first, second, estimates = network.layers(about_table, about_bet)
        errors = estimates - targets
        at_output = errors / _BATCH_SIZE
        at_second = network.output_weights.T * at_output * (second > 0)
        at_first = (network.second_weights.T @ at_second) * (first > 0)
        gradients = Network(
            table_weights=at_first @ about_table.T,
            bet_weights=at_first @ about_bet.T,
            first_biases=at_first.sum(axis=1),
            second_weights=at_second @ first.T,
            second_biases=at_second.sum(axis=1),
            output_weights=at_output @ second.T,
            output_bias=at_output.sum(axis=1),
        )
        # A unit that is never used has a gradient of 0, whose average would fade into very slow numbers.
        return Network(*(gradient + np.float32(1e-12) for gradient in gradients)), errors
