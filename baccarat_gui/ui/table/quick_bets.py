"""Player, Tie and Banker as three buttons, while the large roads cover the spots."""

from collections.abc import Iterator

from baccarat_gui.core.outcome import Side
from baccarat_gui.ui.art.labels import bet_button
from baccarat_gui.ui.scene.stage import Sprite
from baccarat_gui.ui.table.intents import PressSpot, TakeBack
from baccarat_gui.ui.table.part import Part

_SIDES = (Side.PLAYER, Side.TIE, Side.BANKER)


class QuickBets(Part):
    def build(self) -> None:
        for side in _SIDES:
            control = self.button(f"quick-{side}", self.sending(PressSpot(side.value)))
            control.right_clicked.connect(self.sending(TakeBack(side.value)))

    def _stake(self, side: Side) -> str:
        cents = self.game.stakes(self.presenter.seat).get(side)
        return self.game.table_rules.money(cents) if cents else ""

    def refresh(self) -> None:
        for side, control in zip(_SIDES, self.controls, strict=True):
            self.show_control(control, self.layout.large_roads)
            control.describe(side.label, self._stake(side))

    def still_sprites(self) -> Iterator[Sprite]:
        for side, control in zip(_SIDES if self.layout.large_roads else (), self.controls, strict=False):
            rect = control.rect_on_table
            art = bet_button(rect.width(), rect.height(), side, self._stake(side), control.touch)
            yield Sprite(art, *rect.center().toTuple())
