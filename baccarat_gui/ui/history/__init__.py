"""History, where a person reviews, replays, writes down and imports shoes.

A shoe is one shuffled set of cards, and also the run of hands that is dealt from it. Start at `page.py`.
"""
