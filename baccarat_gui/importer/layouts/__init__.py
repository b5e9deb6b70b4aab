"""The second step of reading: the layout of a sheet is chosen, and its hands are read in that layout."""
