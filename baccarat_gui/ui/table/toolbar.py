"""The round buttons under the sign, which stand for the window's actions."""

from collections.abc import Iterator

from PySide6.QtCore import QRectF
from PySide6.QtGui import QAction, QKeySequence

from baccarat_gui.ui.art.base import centred
from baccarat_gui.ui.table import layout
from baccarat_gui.ui.table.hotspot import Hotspot, dark_sprite
from baccarat_gui.ui.table.part import Part
from baccarat_gui.ui.table.stage import Sprite


class Toolbar(Part):
    def build(self) -> None:
        self._actions: list[tuple[str, QAction]] = []

    def add_action(self, icon: str, action: QAction) -> Hotspot:
        area = centred(38, 38).translated(
            layout.SIGN.left() + 19 + 44.5 * sum(name != "shoe" for name, _ in self._actions), layout.TOOLS_Y
        )
        return self._add(icon, action, area)

    def add_shoe_menu(self, action: QAction) -> Hotspot:
        return self._add("shoe", action, QRectF(1476, 612, 110, 36))

    def _add(self, icon: str, action: QAction, area: QRectF) -> Hotspot:
        self._actions.append((icon, action))
        action.changed.connect(self.refresh_table)
        return self.add(Hotspot(self.stage, icon, area, action.trigger))

    def refresh(self) -> None:
        for (_, action), control in zip(self._actions, self.controls, strict=True):
            name, key = (
                action.text().rstrip("…"),
                action.shortcut().toString(QKeySequence.SequenceFormat.NativeText),
            )
            control.describe(name, tip=f"{name} ({key})" if key else name)
            control.setCheckable(action.isCheckable())
            control.show_checked(action.isChecked())

    def still_sprites(self) -> Iterator[Sprite]:
        for (icon, action), control in zip(self._actions, self.controls, strict=True):
            if icon == "shoe":
                yield dark_sprite(control, "", action.text())
            else:
                yield dark_sprite(control, "muted" if icon == "sound" and action.isChecked() else icon, "")
