"""The sign, the buttons under it and the shoe's, which stand for the window's commands."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from baccarat_gui.core.bet_wording import limits_text
from baccarat_gui.core.wording import decks_text
from baccarat_gui.i18n import tr
from baccarat_gui.ui.art.labels import Touch, ring, switch
from baccarat_gui.ui.commands import COMMANDS, title, with_key
from baccarat_gui.ui.scene.hotspot import Hotspot, dark_sprite
from baccarat_gui.ui.scene.stage import Sprite
from baccarat_gui.ui.table.layout import SIGN, STAND_INS, SWITCHES, TOOLS
from baccarat_gui.ui.table.part import Part
from baccarat_gui.ui.theme import BRIGHT_GOLD

_ICONS = {("sound", True): "muted", ("voice", False): "no-voice"}


class Toolbar(Part):
    def build(self) -> None:
        self.buttons: dict[str, Hotspot] = {}
        self._sign: Hotspot | None = None
        self.run: Callable[[str], object] = lambda _: None

    def offer(self, run: Callable[[str], object], names: Sequence[str] = ()) -> None:
        """Every button, and the sign too; or only these."""
        self.run = run
        self._sign = None if names else self.button("sign", partial(run, "play"))
        for name in names or ("lobby", *TOOLS, *SWITCHES, "shoe-menu"):
            self.buttons[name] = self.button(name, partial(run, name))
            self.buttons[name].describe(title(name), tip=with_key(name))
            self.buttons[name].setCheckable(name in SWITCHES or bool(COMMANDS[name].switches))

    def refresh(self) -> None:
        for name, control in self.buttons.items():
            if name == "company":
                control.show_checked(bool(self.game.company.seated))
            elif COMMANDS[name].switches:
                control.show_checked(getattr(self.presenter.preferences, COMMANDS[name].switches))
            control.set_available(not (self.flow.squeezed and name in ("company", "shoe-menu")))
        if self._sign:
            rules = self.game.table_rules
            terms = " · ".join((rules.title, limits_text(rules.hand_limits, rules), decks_text(rules.decks)))
            self._sign.describe(tr("Change table"), terms, tr("Change table"))

    def still_sprites(self) -> Iterator[Sprite]:
        for name, control in self.buttons.items():
            if STAND_INS.get(name, name) in TOOLS:
                yield dark_sprite(control, _ICONS.get((name, control.isChecked()), name), "")
            elif STAND_INS.get(name, name) in SWITCHES:
                rect = control.rect_on_table
                art = switch(rect.width(), rect.height(), title(name), control.isChecked(), control.touch)
                yield Sprite(art, *rect.center().toTuple())
            else:
                yield dark_sprite(control, "", tr(COMMANDS[name].text))
        if self._sign and self._sign.touch is not Touch.IDLE:
            yield Sprite(ring(SIGN.width(), SIGN.height(), 10, BRIGHT_GOLD), *SIGN.center().toTuple())
