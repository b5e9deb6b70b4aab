"""Table and system files, typed values, and the reading and writing of any file."""
