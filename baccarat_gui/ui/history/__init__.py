"""Reviewing, replaying, entering and importing shoes."""
