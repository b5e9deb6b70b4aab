"""The panels that can be opened beside the felt."""
