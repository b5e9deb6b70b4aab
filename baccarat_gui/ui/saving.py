"""The one way for the interface to make a change that has to be stored."""

from collections.abc import Callable

from baccarat_gui.storage.errors import StorageError


def try_saving(
    write: Callable[[], object],
    *,
    report: Callable[[str], object] | None,
    then: Callable[[], object] | None = None,
    refusals: tuple[type[Exception], ...] = (),
) -> bool:
    """Call `write`, which stores a change, and return whether it worked.

    If it worked, `then` is called. That is the place to show the change and to tell other pages about it.

    If the saved game cannot be written, for example because the disk is full, `report` is given a sentence
    for the person and `then` is not called. Pass `partial(show_message, page)` to show the sentence in a
    message box. Pass None only for something that the person did not ask to save and will not miss.

    `refusals` are the exceptions with which `write` turns down a change that is not allowed. They are
    reported in the same way. Any other exception is a bug, and is not caught.
    """
    expected: tuple[type[Exception], ...] = (StorageError, *refusals)
    try:
        write()
    except expected as error:
        if report is not None:
            report(str(error))
        return False
    if then is not None:
        then()
    return True
