"""The colours of the thumbs that hold a card while it is squeezed."""

# Across a thumb, from the edge that faces the other thumb to the outer edge.
THUMB_SHADES = {0: "#b5744f", 0.14: "#dba079", 0.42: "#f2c6a2", 0.72: "#e2ab84", 1: "#a86845"}
THUMB_OUTLINE = "#7d4a2f"
THUMB_CREASE = "#9a5c3c"
THUMB_FLUSH = "#d9705c"  # at the tip, where it presses
# Along a nail, from its free edge to its root.
NAIL_SHADES = {0: "#fdf1e4", 0.13: "#fbe9da", 0.2: "#eeb3a2", 0.75: "#f0bfae", 1: "#f9dfd0"}
