import pytest

from baccarat_gui.storage.errors import StorageError
from baccarat_gui.ui.saving import try_saving


def failing_with(error):
    def write():
        raise error

    return write


def test_a_change_is_stored_before_it_is_shown():
    steps = []
    assert try_saving(lambda: steps.append("stored"), report=steps.append, then=lambda: steps.append("shown"))
    assert steps == ["stored", "shown"]


@pytest.mark.parametrize("error", [StorageError("The disk is full."), ValueError("That name is taken.")])
def test_a_failed_or_refused_change_is_reported_and_not_shown(error):
    steps = []
    assert not try_saving(
        failing_with(error), report=steps.append, then=lambda: steps.append("shown"), refusals=(ValueError,)
    )
    assert steps == [str(error)]


def test_a_bug_is_not_mistaken_for_a_failed_save():
    with pytest.raises(ValueError, match="a bug"):
        try_saving(failing_with(ValueError("a bug")), report=None)
