"""Loading the program quickly."""

import builtins
import gc
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module


@contextmanager
def loading() -> Iterator[None]:
    """It makes little garbage, so the collector need not search what it makes, now or during a frame."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def load_qt() -> None:
    """Without PySide6's import hook, which reads each later module's source for a feature unused here."""
    plain_import = builtins.__import__
    import_module("PySide6.QtWidgets")
    builtins.__import__ = plain_import
