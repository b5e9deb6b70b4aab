"""The vector drawings of the game. `base.py` explains `Art`, which most of them are made as.

Lengths are in layout units, which a stage or a page scales to pixels. A function marked `@art` returns an
`Art` to be painted later. A function that is called with a painter draws at once.
"""
