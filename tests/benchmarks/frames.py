"""CPU per frame. Needs an X screen of 3840 x 2160; see docs/performance.md."""

import math
import sys
import time
from collections import Counter

from PySide6.QtWidgets import QApplication

from baccarat_gui.game.reward import RewardLevel
from baccarat_gui.ui.shell.application import make_application
from baccarat_gui.ui.table.intents import Proceed
from tests.benchmarks.harness import FULL_TABLE, open_window, percentile

ROUNDS = 15
FRAME = 1 / 60
SIZES = {"1080p": (1920, 1080), "4K": (3840, 2160)}
CASES = {
    "one seat": {},
    "seven seats": {"seats": 7, "rules": FULL_TABLE, "bets": FULL_TABLE.bets},
    "company": {
        "company": 6,
        "seed": 13,  # its measured rounds pay four long shots
        "squeeze": True,
        "dollars": 500,  # the biggest bet on Banker, so that computer players squeeze only for Player
        "rules": FULL_TABLE,
        "bets": ("banker", "banker_six", "player_7_over_6", "banker_three_card_7"),
    },
}


def cost(work):
    start = time.thread_time()
    work()
    QApplication.processEvents()
    return (time.thread_time() - start) * 1000


def squeeze_frames(window):
    squeeze = window.table.parts.squeeze
    _, index = window.presenter.playback.current_moment.moving_cards[0]
    grip = 116 + 169j
    yield cost(lambda: squeeze.take_hold(squeeze.point_on_card(index, grip)))
    for step in range(60):
        point = squeeze.point_on_card(
            index, grip + complex(-3.5 * step + 23 * math.sin(step / 6), -5.1 * step)
        )
        yield cost(lambda point=point: squeeze.drag_to(point))
    yield cost(squeeze.let_go)


def measure(name, size, seats=1, company=0, dollars=35, bets=("banker", "tie", "player_pair"), **setting):
    with open_window(size, company=company, **setting) as window:
        presenter, game = window.presenter, window.presenter.game
        presenter.attempt(lambda flow: flow.skip_hands(60))
        for number in range(1, seats):
            presenter.between_rounds(lambda game, number=number: game.seats.add(f"Seat {number + 1}", 10**9))
        for number, seat in enumerate(game.seats):
            for bet in bets:
                presenter.flow.add_chip(seat, bet, (dollars + 10 * number) * 100)
        presenter.finish()
        # The benchmark is the clock.
        presenter.clock.is_manual = True
        QApplication.processEvents()
        frames, long_shots, squeezes = [], 0, Counter()
        for _ in range(ROUNDS):
            frames.append(cost(lambda: window.table.send(Proceed())))
            while presenter.playback.is_running or presenter.is_moving:
                if presenter.is_moving:
                    frames.append(cost(lambda: presenter.clock.advance(FRAME)))
                else:
                    frames += squeeze_frames(window)
            squeezes.update(holder.is_person for holder in presenter.playback.known_moment.holders)
            long_shots += presenter.reward_in(presenter.playback.known_moment).level is RewardLevel.LONG_SHOT
        median, p99 = percentile(frames, 0.5), percentile(frames, 0.99)
        print(
            f"{name:12}{window.width()} x {window.height()}  {len(frames):5} frames  median {median:.2f} ms  "
            f"p99 {p99:.2f} ms  worst / p99 {max(frames) / p99:.1f}  long shots {long_shots}  "
            f"hands squeezed by the person {squeezes[True]}, by computer players {squeezes[False]}"
        )


if __name__ == "__main__":
    app = make_application()
    for size in [each for each in SIZES if each in sys.argv] or SIZES:
        for name in [each for each in CASES if each in sys.argv] or CASES:
            measure(name, SIZES[size], **CASES[name])
