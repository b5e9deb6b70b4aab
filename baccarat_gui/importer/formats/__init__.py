"""The first step of reading: the bytes of a text, a workbook or a JSON file become sheets of rows."""
