"""The window that imports a record of shoes from a file or from pasted text."""
