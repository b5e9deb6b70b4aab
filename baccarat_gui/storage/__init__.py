"""The saved game: its SQLite file, the file's migrations and its backups.

`store.Store` is the way in. The tables and the kinds of document are described in docs/saving.md. In their
names, a "round" is one hand of baccarat and a "seat" is a player.
"""
