"""The help window and the cheat sheet."""
