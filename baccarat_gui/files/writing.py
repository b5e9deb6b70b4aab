"""Writing a file whole or not at all."""

import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from baccarat_gui.i18n import tr


class Unwritable(OSError):
    """A file could not be written. The message names the file and the reason."""


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Give the `with` block a temporary path to write to, and move that file to `path` if the block succeeds.

    If anything fails, a file that was already at `path` is left as it was.
    """
    # The suffix is kept, because some writers choose the format by it.
    partial = path.with_name(f".partial-{uuid.uuid4().hex[:8]}{path.suffix[:8]}")
    try:
        yield partial
        partial.replace(path)
    except OSError as error:
        raise Unwritable(
            tr("{name} cannot be written: {reason}", name=path, reason=error.strerror or error)
        ) from error
    finally:
        with suppress(OSError):
            partial.unlink()


def write_text(path: Path, text: str, encoding: str = "utf-8") -> None:
    """Write a text file, whole or not at all, keeping the text's own line endings."""
    with replacing(path) as partial:
        partial.write_text(text, encoding=encoding, newline="")
