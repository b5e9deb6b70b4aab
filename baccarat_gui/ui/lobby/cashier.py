"""Cashing out the active seat, and buying it in afresh."""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QDialog, QWidget

from baccarat_gui.core.money import DOLLAR, currency_prefix
from baccarat_gui.game.betting import Refused
from baccarat_gui.game.seats import MAX_BANKROLL
from baccarat_gui.i18n import tr
from baccarat_gui.storage.errors import StorageError
from baccarat_gui.ui.art.tiles import ground, sized
from baccarat_gui.ui.lobby.pictures import bankroll_chips
from baccarat_gui.ui.page.context import Context
from baccarat_gui.ui.widgets.kit import column, fit_to_screen, form, label, number, say
from baccarat_gui.ui.widgets.messages import ok_and_cancel
from baccarat_gui.ui.widgets.options import Options
from baccarat_gui.ui.widgets.tiles import ArtView

# In minimum bets.
_BUY_INS = (20, 60, 200, 1000, 4000)
_USUAL_BUY_IN = 200


def _terms(context: Context) -> str:
    game, seat = context.game, context.presenter.seat
    if game.pending:
        return tr(
            "The current hand is finished first. Then your balance will be replaced by the amount above."
        )
    if not game.seats[seat].balance and seat not in game.last_stakes:
        return tr(
            "You have no {currency} yet. Each currency has its own balance, so your other money "
            "stays as it is.",
            currency=game.rules.currency,
        )
    money, held = game.rules.money, game.seats[seat]
    if held.owed:
        return tr(
            "You pay the {owed} commission that you owe from your {chips}. The other {balance} "
            "will be replaced by the amount above.",
            owed=money(held.owed),
            chips=money(held.chips),
            balance=money(held.balance),
        )
    return tr("Your balance of {balance} will be replaced by the amount above.", balance=money(held.balance))


class CashierDialog(QDialog):
    def __init__(self, parent: QWidget, context: Context) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Cashier"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._context, self._rules = context, context.game.rules
        offers = {bets: min(self._rules.hand_limits[0] * bets, MAX_BANKROLL) for bets in _BUY_INS}
        self._least = min(self._rules.hand_limits[0], MAX_BANKROLL)
        self.offers = Options({cents: self._rules.money(cents) for cents in offers.values()})
        # It takes less than the least, which is then named and not silently put right.
        self.amount = number(
            1, MAX_BANKROLL // DOLLAR, offers[_USUAL_BUY_IN] // DOLLAR, currency_prefix(self._rules.currency)
        )
        self.note = label(wrap=True)
        self._chips = ArtView(None, least=(200, 100))
        felt = ArtView(ground(context.preferences.now.felt), column(self._chips, margin=14))
        layout = column(
            label(tr("Cashier"), "title"),
            felt,
            self.offers,
            form((tr("Buy-in"), self.amount)),
            self.note,
            ok_and_cancel(self, self._buy_in, tr("Buy in")),
            margin=18,
            spacing=12,
        )
        self.setLayout(layout)
        self.offers.changed.connect(self._take_the_offer)
        self.amount.valueChanged.connect(self._follow_the_amount)
        self.amount.typing.changed.connect(self._follow_the_amount)
        self._follow_the_amount()
        self.amount.setFocus()
        self.amount.selectAll()
        fit_to_screen(self, 660, 400)

    @property
    def _cents(self) -> int:
        """Nothing, while what is typed cannot be read."""
        return 0 if self.amount.typing.problem else self.amount.value() * DOLLAR

    def _take_the_offer(self) -> None:
        self.amount.setValue(self.offers.chosen // DOLLAR)
        self._follow_the_amount()

    def _follow_the_amount(self) -> None:
        with QSignalBlocker(self.offers):
            self.offers.choose_if_offered(self._cents)
        say(self.note, _terms(self._context), "note")
        self._chips.set_drawing(sized(bankroll_chips, self._cents, self._rules.rack))

    def _buy_in(self) -> None:
        presenter, cents = self._context.presenter, self._cents
        if cents < self._least:
            return say(self.note, tr("The minimum here is {amount}", amount=self._rules.money(self._least)))
        try:
            presenter.between_rounds(lambda game: game.buy_in(presenter.seat, cents))
        except (Refused, StorageError) as error:
            return say(self.note, str(error))
        self.accept()
        presenter.sounded.emit("chips")
        self._context.history_changed.emit()
        return self._context.run("table")
