"""The sign, the buttons under it and the Shoe button. Each runs one of the window's commands."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from baccarat_gui.core.bet_wording import limits_text
from baccarat_gui.core.wording import decks_text
from baccarat_gui.i18n import tr
from baccarat_gui.ui.art.labels import Touch, ring, switch
from baccarat_gui.ui.commands import COMMANDS, title, with_key
from baccarat_gui.ui.scene.hotspot import Hotspot, dark_sprite
from baccarat_gui.ui.scene.stage import Sprite
from baccarat_gui.ui.table.felt.layout import SIGN, SWITCHES, toolbar_row
from baccarat_gui.ui.table.parts.part import AnyTableContext, Part
from baccarat_gui.ui.theme import BRIGHT_GOLD

MAIN_TABLE_TOOLBAR = ("sign", "lobby", "odds", "sound", "menu", "squeeze", "shoe-menu")


class Toolbar(Part):
    """Buttons for the commands that are used during play. The menu holds the rest."""

    def __init__(self, context: AnyTableContext, run: Callable[[str], object], names: Sequence[str]) -> None:
        """Add a button for each named command. The main table also has "sign", to make its sign a button."""
        super().__init__(context)
        self._is_main_table = "sign" in names
        if self._is_main_table:
            self.button("sign", partial(run, "play"))
        self._commands = [name for name in names if name != "sign"]
        self._icon_commands = [
            name for name in self._commands if name not in ("lobby", "shoe-menu", *SWITCHES)
        ]
        areas = self.layout.areas | toolbar_row(self._icon_commands)
        for name in self._commands:
            control = self.controls.place(name, areas[name], partial(run, name))
            control.describe(title(name), tip=with_key(name))
            control.setCheckable(bool(COMMANDS[name].switches))

    def refresh(self) -> None:
        for name in self._commands:
            if preference := COMMANDS[name].switches:
                self.controls[name].show_checked(getattr(self.presenter.preferences, preference))
        if self._is_main_table:
            self._refresh_main_table()

    def _refresh_main_table(self) -> None:
        self.controls.set_visible("squeeze", self.view.has_begun or self._squeeze_switch_is_in_use())
        self.controls.set_visible("shoe-menu", self.view.has_begun)
        self.controls["shoe-menu"].set_available(not self.view.squeezed)
        rules = self.view.table_rules
        terms = " · ".join((rules.title, limits_text(rules.hand_limits, rules), decks_text(rules.decks)))
        self.controls["sign"].describe(tr("Change table"), terms, tr("Change table"))

    def _squeeze_switch_is_in_use(self) -> bool:
        """It must not vanish from under the pointer or the focus when it is turned off."""
        control = self.controls["squeeze"]
        return control.isChecked() or control.hasFocus() or control.underMouse()

    def _button_sprite(self, name: str, control: Hotspot) -> Sprite:
        if name in self._icon_commands:
            is_muted = name == "sound" and control.isChecked()
            return dark_sprite(control, "muted" if is_muted else name, "")
        if name in SWITCHES:
            rect = control.rect_on_table
            art = switch(rect.width(), rect.height(), title(name), control.isChecked(), control.touch)
            return Sprite(art, *rect.center().toTuple())
        return dark_sprite(control, "", tr(COMMANDS[name].text))

    def still_sprites(self) -> Iterator[Sprite]:
        for name in self._commands:
            if not self.controls[name].isHidden():
                yield self._button_sprite(name, self.controls[name])
        if self._is_main_table and self.controls["sign"].touch is not Touch.IDLE:
            yield Sprite(ring(SIGN.width(), SIGN.height(), 10, BRIGHT_GOLD), *SIGN.center().toTuple())
