"""The terminal commands of `baccarat-cli`. Their text is always in English, and nothing here imports Qt."""
