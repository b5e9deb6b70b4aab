"""The lab: comparing betting systems and counting cards."""
