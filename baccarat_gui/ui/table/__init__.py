"""The felt table: what it shows and how it answers."""
