"""Lessons, drills and their grading, without any Qt. Every right answer comes from `core`.

- `exercise` runs a drill or a dealer's shift one step at a time. Start there.
- `drills` and `dealing` say what each of those asks, and `performance` sums up the answers.
- `tour` is the guided tour, and `practice_trip` is a casino visit with money of its own.
"""
