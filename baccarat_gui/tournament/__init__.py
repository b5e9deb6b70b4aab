"""Tournaments: their rules, the opponents and the coach.

Six players bet on the same cards, and those with the most chips advance to the next stage. Every amount in
this package is in whole tournament chips, which only keep score.
"""
