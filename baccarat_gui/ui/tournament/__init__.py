"""Tournaments: their page of the lobby, their table, the puzzles and the review."""
