"""Trains the evaluator's networks from nothing, by letting them play.

Usage: python -m assets.coach.train [ROUNDS [FILE]]. Each round plays some tables and then learns from them.
Train again after any change to the evaluator's features or to how the opponents bet.
"""

import math
import sys
from copy import deepcopy
from itertools import chain
from multiprocessing.pool import MapResult, Pool
from pathlib import Path

import numpy as np
from numpy.random import Generator, default_rng

from assets.coach.random_tables import random_bets, random_tables
from assets.coach.self_play import Lessons, SelfPlay
from baccarat_gui.tournament.evaluator.features import bet_features, table_features
from baccarat_gui.tournament.evaluator.network import (
    NETWORK_COUNT,
    NETWORKS_FILE,
    Network,
    network_number,
    save_networks,
)
from baccarat_gui.tournament.evaluator.rivals import Rivals
from baccarat_gui.tournament.format import OpponentStrength
from baccarat_gui.tournament.positions import TableArray

_SEED = 1
_ROUNDS = 760
_ROUNDS_BETWEEN_SAVES = 20
_FIRST_LAYER = 80
_SECOND_LAYER = 32
# The stages that one round plays. Against weaker opponents only one seat learns, so there are more tables.
_STAGES_IN_A_ROUND = (
    (OpponentStrength.SOLID, 384),
    (OpponentStrength.CASUAL, 256),
    *[(OpponentStrength.EXPERT, 96)] * 6,
)
_LESSONS_REMEMBERED = 3_000_000  # By each network.
_BATCH_SIZE = 512
_BATCHES_IN_A_ROUND = 150
# Each of these pairs holds a value for the start of the training and one for its end.
_LEARNING_RATES = (2e-3, 5e-5)
_SHARES_OF_LESSONS_USED = (
    0.15,
    0.55,
)  # Only the latest are used, because the earliest came from poor networks.
_WEIGHT_DECAY = 0.02
# How much of each running average is kept at every batch.
_GRADIENT_MEMORY = 0.9
_SQUARED_GRADIENT_MEMORY = 0.995
_WEIGHT_MEMORY = 0.995


class Learner:
    """One network, with the lessons that it remembers. It learns by the method known as AdamW."""

    def __init__(self, table_inputs: int, bet_inputs: int, rng: Generator) -> None:
        def weights(outputs: int, inputs: int) -> TableArray:
            return (rng.normal(size=(outputs, inputs)) / math.sqrt(inputs)).astype(np.float32)

        self._network = Network(
            table_weights=weights(_FIRST_LAYER, table_inputs) / 4,
            bet_weights=weights(_FIRST_LAYER, bet_inputs),
            first_biases=np.zeros(_FIRST_LAYER, np.float32),
            second_weights=weights(_SECOND_LAYER, _FIRST_LAYER),
            second_biases=np.zeros(_SECOND_LAYER, np.float32),
            output_weights=weights(1, _SECOND_LAYER) / 4,
            output_bias=np.full(
                1, math.log(1 / 2), np.float32
            ),  # These are the odds of a fair share, 1 to 2.
        )
        # The running average of the network is steadier than the network, so it is what plays and is saved.
        self.averaged_network = Network(*(array.copy() for array in self._network))
        self._mean_gradients = [np.zeros_like(array) for array in self._network]
        self._mean_squares = [np.zeros_like(array) for array in self._network]
        self._table_inputs = table_inputs
        # Each row holds a lesson's features, followed by its target.
        self._memory = np.zeros((_LESSONS_REMEMBERED, table_inputs + bet_inputs + 1), np.float32)
        self.lessons_seen = 0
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
        learning_rate = float(np.interp(progress, (0, 1), _LEARNING_RATES))
        lessons_used = int(self.lessons_seen * np.interp(progress, (0, 1), _SHARES_OF_LESSONS_USED))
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


def _input_sizes(rng: Generator) -> tuple[int, int]:
    """Return how many features describe a table, and how many describe a bet."""
    positions = random_tables(1, rng).positions(np.array([0]), turn=0)
    rivals = Rivals.of(positions)
    about_bet = bet_features(rivals, random_bets(positions, rng), rivals.expected[..., :1])
    return len(table_features(rivals, OpponentStrength.EXPERT)), len(about_bet)


def _play(
    strength: OpponentStrength, table_count: int, networks: list[Network], rng: Generator
) -> list[Lessons]:
    return SelfPlay(random_tables(table_count, rng), strength, networks, rng).lessons()


def train(rounds: int, path: Path) -> None:
    """Train new networks, and save them now and then. The next round is played while one is being learnt."""
    rng = default_rng(_SEED)
    table_inputs, bet_inputs = _input_sizes(rng)
    learners = [Learner(table_inputs, bet_inputs, rng) for _ in range(NETWORK_COUNT)]
    networks = [learner.averaged_network for learner in learners]

    with Pool() as pool:

        def start_a_round() -> MapResult[list[Lessons]]:
            unchanging_networks = deepcopy(networks)
            jobs = [(*stage, unchanging_networks, *rng.spawn(1)) for stage in _STAGES_IN_A_ROUND]
            return pool.starmap_async(_play, jobs, chunksize=1)

        round_in_play = start_a_round()
        for round_number in range(1, rounds + 1):
            next_round = start_a_round()
            for lessons in chain.from_iterable(round_in_play.get()):
                learners[network_number(lessons.hands_left)].remember(lessons)
            round_in_play = next_round

            progress = round_number / rounds
            errors = [
                np.mean([learner.learn_a_batch(progress) for _ in range(_BATCHES_IN_A_ROUND)])
                for learner in learners
            ]
            if round_number % _ROUNDS_BETWEEN_SAVES == 0 or round_number == rounds:
                save_networks(networks, path)
                seen = [learner.lessons_seen for learner in learners]
                print(f"Round {round_number}: lessons {seen}, errors {np.sqrt(errors).round(3)}", flush=True)


if __name__ == "__main__":
    train(
        rounds=int(sys.argv[1]) if len(sys.argv) > 1 else _ROUNDS,
        path=Path(sys.argv[2]) if len(sys.argv) > 2 else NETWORKS_FILE,
    )
