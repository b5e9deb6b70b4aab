"""The dealer's table in the dealer school, and the pages that lead to a practice shoe or an audition."""
