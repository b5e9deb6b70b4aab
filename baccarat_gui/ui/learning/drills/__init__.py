"""The drills, and the learner's progress in them."""
