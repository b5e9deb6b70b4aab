"""Where things stand on the table, how they move, and how the cloth, cards and chips are drawn."""
