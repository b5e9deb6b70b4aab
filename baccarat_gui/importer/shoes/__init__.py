"""The third step of reading: hands are divided into shoes, and totals and repeated rows are left out."""
