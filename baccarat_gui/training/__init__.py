"""Lessons, drills and grading. Every right answer comes from the core."""
