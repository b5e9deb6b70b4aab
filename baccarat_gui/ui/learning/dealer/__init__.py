"""The dealer school's table, its briefing and its auditions."""
