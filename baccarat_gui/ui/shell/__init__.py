"""The outermost part of the interface: starting and ending the program, the main window and its menus."""
