"""The collection in which a stage, or a part of one, keeps its hotspots and finds them by name."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from baccarat_gui.ui.scene.hotspot import Hotspot
from baccarat_gui.ui.scene.stage import Stage

AnyHotspot = TypeVar("AnyHotspot", bound=Hotspot)


class Hotspots:
    """Named hotspots on a stage. Looping over it gives the hotspots in the order of the Tab key.

    Make a control with `place`, or with `add` if it is a subclass of `Hotspot`. If the set of controls
    changes, `place` each one that is wanted and then call `keep_only`. A control that stays is the same
    widget as before, so it keeps the keyboard focus.

    The stage is restyled whenever a hotspot is pointed at, pressed or focused. When the focused hotspot
    is hidden or removed, the focus goes to `fallback_focus`, which is the stage unless another is given.
    """

    def __init__(self, stage: Stage, fallback_focus: QWidget | None = None) -> None:
        self._stage = stage
        self._fallback_focus = fallback_focus or stage
        self._by_name: dict[str, Hotspot] = {}

    def __getitem__(self, name: str) -> Hotspot:
        return self._by_name[name]

    def __contains__(self, name: str) -> bool:
        return name in self._by_name

    def __iter__(self) -> Iterator[Hotspot]:
        # The list is a copy, so that a loop may add or remove hotspots.
        return iter(list(self._by_name.values()))

    @property
    def names(self) -> list[str]:
        return list(self._by_name)

    def add(self, hotspot: AnyHotspot) -> AnyHotspot:
        """Hold and show a hotspot. It replaces any other of the same name."""
        self.remove(hotspot.objectName())
        self._by_name[hotspot.objectName()] = hotspot
        hotspot.restyled.connect(self._stage.restyle)
        hotspot.show()
        return hotspot

    def place(self, name: str, area: QRectF, press: Callable[[], object] | None = None) -> Hotspot:
        """Put the hotspot of this name over an area, making it first if there is none."""
        if name not in self._by_name:
            return self.add(Hotspot(self._stage, name, area, press))
        hotspot = self._by_name[name]
        hotspot.move_to(area)
        hotspot.on_press = press
        return hotspot

    def set_visible(self, name: str, visible: bool) -> None:
        """Show or hide a hotspot. One that appears lies on top of the others."""
        hotspot = self._by_name[name]
        if visible and hotspot.isHidden():
            hotspot.show()
            hotspot.raise_()
        elif not visible and not hotspot.isHidden():
            self._hide(hotspot)

    def remove(self, name: str) -> None:
        """Delete the hotspot of this name, if there is one."""
        hotspot = self._by_name.pop(name, None)
        if hotspot is None:
            return
        hotspot.blockSignals(True)
        # The widget lives until the event loop runs again, and must not be found by its name meanwhile.
        hotspot.setObjectName("")
        self._hide(hotspot)
        hotspot.deleteLater()

    def keep_only(self, names: Iterable[str]) -> None:
        """Remove every hotspot that is not named, and put the rest in the order of the names."""
        kept = {name: self._by_name[name] for name in names}
        for name in self._by_name.keys() - kept.keys():
            self.remove(name)
        self._by_name = kept

    def _hide(self, hotspot: Hotspot) -> None:
        if hotspot.hasFocus():
            self._fallback_focus.setFocus()
        hotspot.hide()
