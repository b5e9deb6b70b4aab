"""Betting systems as data, and the plain interpreter that says what they mean."""
