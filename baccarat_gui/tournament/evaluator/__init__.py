"""The evaluator, which gives a bet's chance of advancing and finds the best bet. Start at `judge.py`.

It serves the Expert opponents, the coach and the review, and it sees only a `SeatView`.
"""
