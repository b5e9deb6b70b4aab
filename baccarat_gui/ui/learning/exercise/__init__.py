"""The page on which a drill or a dealer's shoe is worked through, and its review."""
