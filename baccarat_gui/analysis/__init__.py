"""Exact odds, betting systems and the simulator."""
