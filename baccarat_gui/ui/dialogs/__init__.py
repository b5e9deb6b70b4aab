"""Dialogs, and the pieces that they share."""
