"""Betting systems as data, and the plain code that plays them one hand at a time.

A system has a pick (`picks.py`), which says what to bet on, and a staking plan (`staking.py`), which says
how much. `trip.py` plays a system. The fast simulator in `analysis` must give the same results.
"""
