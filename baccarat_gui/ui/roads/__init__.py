"""The five roads on screen."""
