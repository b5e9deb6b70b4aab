"""All of Qt: the window, the table and the dialogs."""
