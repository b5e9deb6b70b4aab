"""The saved game: SQLite, its migrations and its backups."""
