"""Buttons for betting on Player, Tie and Banker while the large roads (the scoreboards) cover the spots."""

from collections.abc import Iterator

from baccarat_gui.core.outcome import Side
from baccarat_gui.i18n import tr
from baccarat_gui.ui.art.buttons import bet_button
from baccarat_gui.ui.art.labels import caption
from baccarat_gui.ui.scene.stage import Sprite
from baccarat_gui.ui.table.intents import PressSpot, TakeBack
from baccarat_gui.ui.table.parts.part import GameTableContext, GameTablePart
from baccarat_gui.ui.theme.colours import IVORY

# From left to right.
_BUTTON_NAMES = {Side.PLAYER: "quick-player", Side.TIE: "quick-tie", Side.BANKER: "quick-banker"}


class QuickBetButtons(GameTablePart):
    """Three buttons that are clicked like the spots that they stand for, and the total of any side bets."""

    def __init__(self, context: GameTableContext) -> None:
        super().__init__(context)
        for side, name in _BUTTON_NAMES.items():
            button = self.add_button(name, self.sender_for(PressSpot(side.value)))
            button.right_clicked.connect(self.sender_for(TakeBack(side.value)))

    def _stake_text(self, side: Side) -> str:
        """Return what the active seat has bet on a side, or "" if it has no bet there."""
        cents = self.view.stakes(self.presenter.seat).get(side)
        return self.view.table_rules.money(cents) if cents else ""

    def refresh(self) -> None:
        for side, name in _BUTTON_NAMES.items():
            self.controls.set_visible(name, self.layout.large_roads)
            self.controls[name].describe(side.label, self._stake_text(side))

    def still_sprites(self) -> Iterator[Sprite]:
        if not self.layout.large_roads:
            return
        for side, name in _BUTTON_NAMES.items():
            button = self.controls[name]
            rect = button.rect_on_stage
            drawing = bet_button(
                rect.width(), rect.height(), side, self._stake_text(side), button.control_state
            )
            yield Sprite(drawing, *rect.center().toTuple())

        stakes = self.view.stakes(self.presenter.seat)
        side_bet_cents = sum(cents for bet, cents in stakes.items() if bet not in _BUTTON_NAMES)
        if side_bet_cents:
            text = tr("Side bets: {amount}", amount=self.view.table_rules.money(side_bet_cents))
            last_button = self.controls[_BUTTON_NAMES[Side.BANKER]].rect_on_stage
            yield Sprite(caption(text, 15, IVORY, 170), last_button.right() + 92, last_button.center().y())
