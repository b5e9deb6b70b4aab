"""The scorecard, on which a person writes down the hands of a shoe at a real table."""
