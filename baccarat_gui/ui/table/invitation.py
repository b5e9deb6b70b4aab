"""Offers, one at a time, in a corner where they block nothing."""

from collections.abc import Callable, Iterator

from baccarat_gui.i18n import tr
from baccarat_gui.ui.scene.hotspot import Hotspot, dark_sprite
from baccarat_gui.ui.scene.stage import Sprite
from baccarat_gui.ui.table.part import Part

Answer = Callable[[], object]


class Invitation(Part):
    def build(self) -> None:
        self._offers: list[tuple[Callable[[], bool], Hotspot, Hotspot]] = []

    def offer(
        self, name: str, text: str, is_open: Callable[[], bool], accept: Answer, decline: Answer
    ) -> None:
        yes, no = self.button(name, accept), self.button(f"no-{name}", decline)
        yes.describe(text)
        no.describe(tr("No, thanks"), text, tr("No, thanks"))
        self._offers.append((is_open, yes, no))
        self.refresh()

    def refresh(self) -> None:
        taken = self.game.needs_rebuy(self.presenter.seat)
        for is_open, *controls in self._offers:
            shown = not taken and is_open()
            taken |= shown
            for control in controls:
                self.show_control(control, shown)

    def still_sprites(self) -> Iterator[Sprite]:
        for _, yes, no in self._offers:
            if not yes.isHidden():
                yield dark_sprite(yes, "", yes.accessibleName())
                yield dark_sprite(no, "clear", "")
