"""The layouts that are read line by line, such as one shoe in each line."""
