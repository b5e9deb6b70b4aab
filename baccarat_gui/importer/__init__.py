"""Reading other people's records of shoes: texts, CSV files, workbooks and JSON.

Start at `reader`. The steps of reading are the folders `formats`, `layouts` and `shoes`, in that order.
"""
