"""The order in which Tab visits the table's controls."""

from itertools import pairwise

from PySide6.QtWidgets import QWidget

from baccarat_gui.ui.scene.hotspot import Hotspot


class TabOrder:
    """Chains controls after a widget. They come and go, so the chain is made again when they change."""

    def __init__(self, start: QWidget) -> None:
        self._start = start
        self._controls: list[Hotspot] = []

    def update(self, controls: list[Hotspot]) -> None:
        """Have Tab go from the starting widget through these controls."""
        if controls == self._controls:
            return
        self._controls = controls
        for first, second in pairwise([self._start, *controls]):
            QWidget.setTabOrder(first, second)
