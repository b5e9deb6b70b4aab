"""Vector drawings, in the table's logical units."""
