"""A desktop baccarat game. The public API is `baccarat_gui.core`; every other module is private."""

__version__ = "1.2.0"
