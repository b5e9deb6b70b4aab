"""CPU per frame. Needs an X screen of 3840 x 2160; see docs/performance.md."""

import math
import sys
import time

from PySide6.QtCore import QPointF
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
    centre = squeeze.card_centre(window.presenter.playback.current_moment.moving_cards[0][1])
    yield cost(lambda: squeeze.take_hold(QPointF(centre.real + 100, centre.imag + 145)))
    for step in range(60):
        point = QPointF(
            centre.real + 100 - 3 * step + 20 * math.sin(step / 6), centre.imag + 145 - 4.4 * step
        )
        yield cost(lambda point=point: squeeze.drag_to(point))
    yield cost(squeeze.let_go)


def measure(name, size, seats=1, company=0, bets=("banker", "tie", "player_pair"), **setting):
    with open_window(size, company=company, **setting) as window:
        presenter, game = window.presenter, window.presenter.game
        presenter.attempt(lambda flow: flow.skip_hands(60))
        for number in range(1, seats):
            presenter.between_rounds(lambda game, number=number: game.seats.add(f"Seat {number + 1}", 10**9))
        for number, seat in enumerate(game.seats):
            for bet in bets:
                presenter.flow.add_chip(seat, bet, (35 + 10 * number) * 100)
        presenter.finish()
        # The benchmark is the clock.
        presenter.clock.is_manual = True
        QApplication.processEvents()
        frames, long_shots = [], 0
        for _ in range(ROUNDS):
            frames.append(cost(lambda: window.table.send(Proceed())))
            while presenter.playback.is_running or presenter.is_moving:
                if presenter.is_moving:
                    frames.append(cost(lambda: presenter.clock.advance(FRAME)))
                else:
                    frames += squeeze_frames(window)
            long_shots += presenter.reward_in(presenter.playback.known_moment).level is RewardLevel.LONG_SHOT
        median, p99 = percentile(frames, 0.5), percentile(frames, 0.99)
        print(
            f"{name:12}{window.width()} x {window.height()}  {len(frames):5} frames  median {median:.2f} ms  "
            f"p99 {p99:.2f} ms  worst / p99 {max(frames) / p99:.1f}  long shots {long_shots}"
        )


if __name__ == "__main__":
    app = make_application()
    for size in [each for each in SIZES if each in sys.argv] or SIZES:
        for name in [each for each in CASES if each in sys.argv] or CASES:
            measure(name, SIZES[size], **CASES[name])
