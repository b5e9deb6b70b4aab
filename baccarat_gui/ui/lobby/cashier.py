"""The cashier's dialog, where the active player cashes out their balance and buys in for a new amount."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QDialog, QWidget

from baccarat_gui.core.money import DOLLAR, currency_prefix
from baccarat_gui.game.betting import ActionRefused
from baccarat_gui.game.game import Game
from baccarat_gui.game.seats import MAX_BANKROLL
from baccarat_gui.i18n import tr
from baccarat_gui.ui.art.tiles import sized_drawing, tile_background
from baccarat_gui.ui.lobby.pictures import bankroll_chips
from baccarat_gui.ui.page.context import PageContext
from baccarat_gui.ui.saving import try_saving
from baccarat_gui.ui.widgets.labels import label, show_or_hide_note
from baccarat_gui.ui.widgets.layouts import column, fit_to_screen, form_layout
from baccarat_gui.ui.widgets.messages import ok_and_cancel_buttons
from baccarat_gui.ui.widgets.number_fields import whole_number_field
from baccarat_gui.ui.widgets.options import OptionButtons
from baccarat_gui.ui.widgets.tiles import ArtView

# The amounts on the dialog's buttons, and the one that it starts with, as multiples of the minimum bet.
_OFFERED_BUY_INS = (20, 60, 200, 1000, 4000)
_USUAL_BUY_IN = 200


def _buy_in_explanation(game: Game, seat_id: int) -> str:
    """Return the note that says what buying in will do to a player's money."""
    if game.pending_round:
        return tr(
            "The current hand is finished first. Then your balance will be replaced by the amount above."
        )
    seat = game.seats[seat_id]
    has_bet_before = seat_id in game.last_stakes
    if not seat.balance and not has_bet_before:
        return tr(
            "You have no {currency} yet. Each currency has its own balance, so your other money "
            "stays as it is.",
            currency=game.rules.currency,
        )
    money = game.rules.money
    # Some tables note the commission on winning Banker bets, and collect it later.
    if seat.commission_owed:
        return tr(
            "You pay the {owed} commission that you owe from your {chips}. The other {balance} "
            "will be replaced by the amount above.",
            owed=money(seat.commission_owed),
            chips=money(seat.chips),
            balance=money(seat.balance),
        )
    return tr("Your balance of {balance} will be replaced by the amount above.", balance=money(seat.balance))


class CashierDialog(QDialog):
    """A dialog that asks how much to buy in for, and shows that amount as chips.

    The amount can be typed, or picked from a row of buttons. Buying in returns to the table.
    """

    def __init__(self, parent: QWidget, context: PageContext) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Cashier"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._context = context
        self._rules = context.game.rules

        offered_cents = [self._minimum_bets_in_cents(count) for count in _OFFERED_BUY_INS]
        self.offers = OptionButtons({cents: self._rules.money(cents) for cents in offered_cents})
        # The field accepts less than the minimum bet, so that the dialog can name the minimum.
        self.amount = whole_number_field(
            minimum=1,
            maximum=MAX_BANKROLL // DOLLAR,
            value=self._minimum_bets_in_cents(_USUAL_BUY_IN) // DOLLAR,
            prefix=currency_prefix(self._rules.currency),
        )
        self.note = label(wrap=True)
        self._chips_view = ArtView(None, min_size=(200, 100))
        cloth = context.preferences.current.felt_at(context.game.rules)
        felt = ArtView(tile_background(cloth), column(self._chips_view, margin=14))
        layout = column(
            label(tr("Cashier"), "title"),
            felt,
            self.offers,
            form_layout((tr("Buy-in"), self.amount)),
            self.note,
            ok_and_cancel_buttons(self, self._buy_in, tr("Buy in")),
            margin=18,
            spacing=12,
        )
        self.setLayout(layout)

        self.offers.changed.connect(self._use_selected_offer)
        self.amount.valueChanged.connect(self._show_amount)
        self.amount.typing.changed.connect(self._show_amount)
        self._show_amount()
        self.amount.setFocus()
        self.amount.selectAll()
        fit_to_screen(self, width=660, height=400)

    def _minimum_bets_in_cents(self, count: int) -> int:
        """Return the value of `count` minimum bets at this table, up to the largest buy-in."""
        minimum_bet, _ = self._rules.hand_limits
        return min(minimum_bet * count, MAX_BANKROLL)

    @property
    def _typed_cents(self) -> int:
        """The amount in the field, or 0 while its text cannot be read."""
        if self.amount.typing.problem:
            return 0
        return self.amount.value() * DOLLAR

    def _use_selected_offer(self) -> None:
        self.amount.setValue(self.offers.chosen // DOLLAR)
        self._show_amount()

    def _show_amount(self) -> None:
        """Make the buttons and the chips match the field, and put the explanation back over any error."""
        with QSignalBlocker(self.offers):
            self.offers.choose_if_offered(self._typed_cents)
        show_or_hide_note(
            self.note, _buy_in_explanation(self._context.game, self._context.presenter.seat), "note"
        )
        self._chips_view.set_drawing(sized_drawing(bankroll_chips, self._typed_cents, self._rules.rack))

    def _buy_in(self) -> None:
        """Buy in for the amount in the field. If that cannot be done, stay open and say why."""
        cents = self._typed_cents
        smallest_buy_in = self._minimum_bets_in_cents(1)
        if cents < smallest_buy_in:
            show_or_hide_note(
                self.note, tr("The minimum here is {amount}", amount=self._rules.money(smallest_buy_in))
            )
            return
        presenter = self._context.presenter

        def store_buy_in() -> None:
            presenter.between_rounds(lambda game: game.buy_in(presenter.seat, cents))

        try_saving(
            store_buy_in,
            report=partial(show_or_hide_note, self.note),
            then=self._return_to_table,
            refusals=(ActionRefused,),
        )

    def _return_to_table(self) -> None:
        self.accept()
        self._context.presenter.sounded.emit("chips")
        self._context.history_changed.emit()
        self._context.run("table")
