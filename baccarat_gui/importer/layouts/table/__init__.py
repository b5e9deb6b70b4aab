"""The layout with one hand in each row of a table."""
