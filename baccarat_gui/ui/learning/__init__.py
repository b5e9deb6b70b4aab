"""The lobby's Learn section: the tour, the trip planner, the drills, the dealer school and the help.

Start at `page.py`, which leads from one page of Learn to another.
"""
