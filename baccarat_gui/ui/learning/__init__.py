"""The tour, the help, the drills and dealing a shoe."""
