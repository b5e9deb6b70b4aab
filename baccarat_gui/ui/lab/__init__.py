"""The lab: rehearsing a trip and testing betting systems."""
