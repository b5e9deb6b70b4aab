"""The Settings dialog, which starts in dialog.py, and the Players dialog.

In this package a "table" is a `Rules`: a named set of rules, bets and limits at which people can play.
"""
