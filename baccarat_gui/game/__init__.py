"""Seats, chips, playing a round and the order in which it is revealed."""
