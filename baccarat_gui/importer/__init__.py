"""Reading other people's records of shoes."""
