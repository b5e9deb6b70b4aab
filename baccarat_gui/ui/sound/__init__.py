"""The sound of the table, made from noise and sine waves as it is needed."""
