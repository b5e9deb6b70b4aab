"""The dialogs that show a shoe's fingerprint and, once the shoe is finished, its cards and its proof."""
