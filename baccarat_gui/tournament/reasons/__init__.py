"""The coach's reasons, which are derived from the position and from the evaluator's numbers.

`position.py` does the sums, `ideas.py` finds the ideas that are true of a bet, and `sentences.py` words them.
"""
