"""The roads on screen. A road is a scoreboard that shows the results of a shoe as marks on a grid.

There are five. The bead plate has a bead for every hand, in order. The big road has a ring for every Player
or Banker win, and starts a new column when the winner changes. The three derived roads (big eye boy, the
small road and cockroach pig) have red and blue marks that say whether the big road is repeating itself.
`core/roads.py` works the marks out, and `view.py` is the widget that shows them.
"""
