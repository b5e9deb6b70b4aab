"""Two ways to make the program's imports faster, so that the window opens sooner."""

import builtins
import gc
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module


@contextmanager
def garbage_collection_paused() -> Iterator[None]:
    """Pause the garbage collector while code is being loaded.

    Loading makes many objects but little garbage. So afterwards, all that exists is frozen, which means
    that the collector never searches it. A collection during a frame is then quicker too.
    """
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def load_qt() -> None:
    """Import Qt, and remove the import hook that PySide6 installs.

    That hook reads the source of every module that is imported later, for a feature that we do not use.
    """
    original_import = builtins.__import__
    import_module("PySide6.QtWidgets")
    builtins.__import__ = original_import
