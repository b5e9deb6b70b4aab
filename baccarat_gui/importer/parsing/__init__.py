"""What one cell or one line of text says. Every step of reading uses these modules."""
