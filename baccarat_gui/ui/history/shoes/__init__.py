"""The "Shoes and hands" tab of History: its lists, its detail card and its buttons."""
