"""Reading and writing people's table files and records of shoes."""
