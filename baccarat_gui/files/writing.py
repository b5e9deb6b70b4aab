"""Writing a file whole or not at all."""

import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from baccarat_gui.i18n import tr


class Unwritable(OSError):
    """Its text names the file, and why it could not be written."""


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Write to the path given. It takes the place of `path` only if all goes well."""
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
    with replacing(path) as partial:
        partial.write_text(text, encoding=encoding, newline="")
