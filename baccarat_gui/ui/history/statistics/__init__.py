"""The Statistics tab of History, and its three sections."""
