"""The pieces of the table that a person uses or reads, such as the chip rack and the seats' plates."""
