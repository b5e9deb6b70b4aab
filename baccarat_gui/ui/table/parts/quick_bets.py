"""Player, Tie and Banker as three buttons, while the large roads cover the spots."""

from collections.abc import Iterator

from baccarat_gui.core.outcome import Side
from baccarat_gui.i18n import tr
from baccarat_gui.ui.art.labels import bet_button, caption
from baccarat_gui.ui.scene.stage import Sprite
from baccarat_gui.ui.table.intents import PressSpot, TakeBack
from baccarat_gui.ui.table.parts.part import GamePart, GameTableContext
from baccarat_gui.ui.theme import IVORY

_SIDES = (Side.PLAYER, Side.TIE, Side.BANKER)


class QuickBets(GamePart):
    def __init__(self, context: GameTableContext) -> None:
        super().__init__(context)
        for side in _SIDES:
            control = self.button(f"quick-{side}", self.sending(PressSpot(side.value)))
            control.right_clicked.connect(self.sending(TakeBack(side.value)))

    def _stake(self, side: Side) -> str:
        cents = self.view.stakes(self.presenter.seat).get(side)
        return self.view.table_rules.money(cents) if cents else ""

    def refresh(self) -> None:
        for side in _SIDES:
            self.controls.set_visible(f"quick-{side}", self.layout.large_roads)
            self.controls[f"quick-{side}"].describe(side.label, self._stake(side))

    def still_sprites(self) -> Iterator[Sprite]:
        if not self.layout.large_roads:
            return
        for side in _SIDES:
            control = self.controls[f"quick-{side}"]
            rect = control.rect_on_table
            art = bet_button(rect.width(), rect.height(), side, self._stake(side), control.touch)
            yield Sprite(art, *rect.center().toTuple())
        stakes = self.view.stakes(self.presenter.seat)
        on_side_bets = sum(cents for bet, cents in stakes.items() if bet not in _SIDES)
        if on_side_bets:
            words = tr("Side bets: {amount}", amount=self.view.table_rules.money(on_side_bets))
            last_button = self.controls["quick-banker"].rect_on_table
            yield Sprite(caption(words, 15, IVORY, 170), last_button.right() + 92, last_button.center().y())
