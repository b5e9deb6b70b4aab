"""The lab, a page on which a person compares betting systems and studies card counting.

Start at `page.py`. Its two tabs are `compare.py` and `counting.py`. The simulations themselves are in the
`analysis` package, and what a betting system is and does is in `systems`.
"""
