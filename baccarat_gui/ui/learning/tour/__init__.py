"""The guided tour, and the callouts with which any lesson points at the real table."""
