"""The coach's reasons, which are derived from the position and from the evaluator's numbers.

`ideas.py` lists what can be said of a bet. `search.py` finds what is true of one, with the sums in
`position.py`, and `sentences.py` puts that into words.
"""
