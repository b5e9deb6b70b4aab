"""The Play page, which is the lobby's first page: your table, the cashier and the list of tables."""
