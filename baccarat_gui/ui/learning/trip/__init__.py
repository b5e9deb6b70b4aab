"""The trip planner, the practice trip and its review."""
