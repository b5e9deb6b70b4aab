"""The terminal commands. Nothing here imports Qt."""
