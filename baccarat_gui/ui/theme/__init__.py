"""How the game looks: its colours, its typefaces and the style of its widgets.

The code's colours are all in `colours.py` and `art_colours.py`. The style sheets are in `assets/`.
"""
