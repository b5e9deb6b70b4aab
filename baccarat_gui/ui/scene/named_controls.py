"""Controls for a picture that is laid out afresh at every change."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from baccarat_gui.ui.scene.hotspot import Hotspot
from baccarat_gui.ui.scene.stage import Stage


class NamedControls(dict[str, Hotspot]):
    """A control that is asked for again by its name is kept, and so is the focus."""

    def __init__(self, stage: Stage, heir: QWidget) -> None:
        """`heir` takes the focus from a control that goes."""
        super().__init__()
        self._stage, self._heir = stage, heir
        self._presses: dict[str, Callable[[], object]] = {}

    @contextmanager
    def afresh(self) -> Iterator[None]:
        """Those that are not placed within it go."""
        self._presses = {}
        yield
        for name in self.keys() - self._presses.keys():
            if self[name].hasFocus():
                self._heir.setFocus()
            self[name].hide()
            self.pop(name).deleteLater()

    @property
    def in_order(self) -> list[Hotspot]:
        return [self[name] for name in self._presses]

    def place(self, name: str, area: QRectF, press: Callable[[], object]) -> Hotspot:
        if name not in self:
            self[name] = Hotspot(self._stage, name, area, lambda: self._presses.get(name, int)())
            self[name].restyled.connect(self._stage.restyle)
            self[name].show()
        self[name].move_to(area)
        self._presses[name] = press
        return self[name]
