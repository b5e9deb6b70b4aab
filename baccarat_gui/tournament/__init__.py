"""Tournaments: their rules, the rivals and the coach. Amounts are whole tournament chips."""
