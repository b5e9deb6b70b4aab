"""The trip planner's questions."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple

import msgspec
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from baccarat_gui.core.bet_wording import bet_name
from baccarat_gui.core.money import DOLLAR, currency_prefix
from baccarat_gui.core.outcome import Side
from baccarat_gui.core.validation import MAX_LIMIT
from baccarat_gui.game.seats import MAX_BANKROLL
from baccarat_gui.i18n import tr
from baccarat_gui.training.practice_trip import HANDS_AN_HOUR, Plan
from baccarat_gui.training.trip_plan import TripPlan
from baccarat_gui.ui.learning.emblems import small_emblem
from baccarat_gui.ui.widgets.kit import STRETCH, choice, column, decimal, holder, label, number, refill, row
from baccarat_gui.ui.widgets.numbers import DecimalNumber, WholeNumber, number_fields
from baccarat_gui.ui.widgets.pages import page_button
from baccarat_gui.ui.widgets.remembering import Field, put_back, values_of
from baccarat_gui.ui.widgets.segments import Segments
from baccarat_gui.ui.widgets.tiles import icon

# The answers that are one click away.
_USUAL_BANKROLLS = (20, 40, 60, 100)  # in minimum bets
_USUAL_BET_SIZES = (1, 2, 3, 5)  # in minimum bets
_USUAL_LOSS_LIMITS = (0.25, 0.5, 0.75, 1)  # as shares of the bankroll
_USUAL_HOURS = (1, 2, 3, 4)

_FEWEST_HOURS = 0.25
_MOST_HOURS = 48
_MOST_HANDS_AN_HOUR = 200
_LARGEST_BANKROLL = MAX_BANKROLL // DOLLAR


class _Money(NamedTuple):
    """A plan's amounts, in whole units of a currency."""

    bankroll: int
    loss_limit: int
    bet_size: int

    def within(self, least: int, most: int) -> "_Money":
        """With the nearest bet size that a table allows, and the other amounts in proportion."""
        bet_size = min(max(self.bet_size, least), most)
        bankroll = self.bankroll * bet_size // self.bet_size
        loss_limit = self.loss_limit * bet_size // self.bet_size
        return _Money(min(bankroll, _LARGEST_BANKROLL), min(loss_limit, _LARGEST_BANKROLL), bet_size)


class _Question(QWidget):
    """A picture, a name and a hint, with a field that takes any answer and buttons for the usual ones."""

    def __init__(self, name: str, heading: str, hint: str, field: WholeNumber | DecimalNumber) -> None:
        """`name` chooses the picture, and begins the buttons' object names."""
        super().__init__()
        self._field = field
        field.setAccessibleName(heading)
        field.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._answers = Segments[int](name, heading, field.setValue)
        self._answers.setStyleSheet("QPushButton { padding: 0; }")  # leaves room for long amounts
        words = row(label(heading, "strong"), label(hint, wrap=True), spacing=12)
        words.setStretch(1, 1)
        top = row(words, field)
        top.setStretch(0, 7)
        top.setStretch(1, 3)
        picture = icon(small_emblem(name), 104, 90)
        self.setLayout(row(picture, column(STRETCH, top, self._answers, STRETCH, spacing=6), spacing=4))

    def offer(self, texts: Mapping[int, str]) -> None:
        self._answers.show_options(texts, self._field.value())


class PlanForm(QWidget):
    """Four questions, and two more behind "More options".

    The amounts that a person enters are remembered for each currency. A table that would refuse their
    bet size shows its nearest limit instead, and the other amounts in proportion. Those are not remembered.
    """

    changed = Signal()

    def __init__(self, usual: Plan) -> None:
        super().__init__()
        self._usual = usual
        self._entered: dict[str, _Money] = {}  # by currency
        self._limit_share = 1.0  # of the bankroll
        self._hours_were_entered = False
        self._filling = False

        self.bankroll = number(1, _LARGEST_BANKROLL, 1)
        self.bet_size = number(1, MAX_LIMIT // DOLLAR, 1)
        self.hours = decimal(_FEWEST_HOURS, _MOST_HOURS, usual.hours, step=0.5)
        self.loss_limit = number(1, _LARGEST_BANKROLL, 1)
        self.bet = choice({}, name=tr("Bet on"))
        self.pace = number(1, _MOST_HANDS_AN_HOUR, HANDS_AN_HOUR, name=tr("Hands an hour"))
        self._bankrolls = _Question("bankroll", tr("Bankroll"), tr("The money that you bring"), self.bankroll)
        self._bet_sizes = _Question("stake", tr("Bet size"), tr("What you bet on each hand"), self.bet_size)
        self._lengths = _Question("hours", tr("Hours"), tr("How long you plan to play"), self.hours)
        self._loss_limits = _Question(
            "loss_limit", tr("Loss limit"), tr("You leave if you lose this much"), self.loss_limit
        )
        self._fill()

        self._more_button = page_button("more-options", tr("More options"), self._show_more_options)
        self.bet.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        options = row(label(tr("Bet on")), self.bet, label(tr("Hands an hour")), self.pace, spacing=12)
        options.setStretch(1, 1)
        self._more_options = holder(options)
        self._more_options.hide()
        layout = column(spacing=10)
        for question in (self._bankrolls, self._bet_sizes, self._lengths, self._loss_limits):
            layout.addWidget(question, 1)
        layout.addLayout(row(self._more_button, STRETCH))
        layout.addWidget(self._more_options)
        self.setLayout(layout)

        self.bankroll.valueChanged.connect(self._bankroll_entered)
        self.loss_limit.valueChanged.connect(self._loss_limit_entered)
        self.bet_size.valueChanged.connect(self._remember_amounts)
        self.hours.valueChanged.connect(self._hours_entered)
        self.bet.currentIndexChanged.connect(self._refresh)
        for field in number_fields(self):
            field.valueChanged.connect(self._refresh)
            field.typing.changed.connect(self._refresh)

    @property
    def plan(self) -> TripPlan:
        """What the fields hold. A field whose text cannot be read gives its last good number."""
        return TripPlan(
            rules=self._usual.rules,
            bankroll=self.bankroll.value() * DOLLAR,
            loss_limit=self.loss_limit.value() * DOLLAR,
            bet_size=self.bet_size.value() * DOLLAR,
            hours=self.hours.value(),
            hands_an_hour=self.pace.value(),
            bet=self.bet.currentData(),
        )

    def follow(self, usual: Plan) -> None:
        """Move to this plan's table. The plan supplies any answers that the person has not entered."""
        if usual != self._usual:
            self._usual = usual
            self._fill()

    def _fill(self) -> None:
        usual = self._usual
        rules = usual.rules
        refill(self.bet, {bet: bet_name(bet, rules) for bet in rules.bets}, Side.BANKER.value)
        offered = _Money(usual.bankroll // DOLLAR, usual.loss_limit // DOLLAR, usual.stake // DOLLAR)
        money = self._entered.get(rules.currency, offered).within(*self._bet_limits())
        self._filling = True
        for field, amount in zip((self.bankroll, self.loss_limit, self.bet_size), money, strict=True):
            field.setPrefix(currency_prefix(rules.currency))
            field.setValue(amount)
        if not self._hours_were_entered:
            self.hours.setValue(usual.hours)
        self._filling = False
        self._note_limit_share()
        self._refresh()

    def _bet_limits(self) -> tuple[int, int]:
        least, most = self._usual.rules.limits(self.bet.currentData())
        return least // DOLLAR, most // DOLLAR

    def _share_of_bankroll(self, share: float) -> int:
        return max(1, round(self.bankroll.value() * share))

    def _note_limit_share(self) -> None:
        self._limit_share = min(self.loss_limit.value() / self.bankroll.value(), 1)

    def _bankroll_entered(self) -> None:
        """The loss limit stays the same share of the bankroll."""
        if self._filling:
            return
        self._filling = True
        self.loss_limit.setValue(self._share_of_bankroll(self._limit_share))
        self._filling = False
        self._remember_amounts()

    def _loss_limit_entered(self) -> None:
        if not self._filling:
            self._note_limit_share()
            self._remember_amounts()

    def _hours_entered(self) -> None:
        if not self._filling:
            self._hours_were_entered = True

    def _remember_amounts(self) -> None:
        if not self._filling:
            money = _Money(self.bankroll.value(), self.loss_limit.value(), self.bet_size.value())
            self._entered[self._usual.rules.currency] = money

    def _refresh(self) -> None:
        if self._filling:
            return
        rules = self._usual.rules
        table_minimum = rules.limits(Side.BANKER)[0] // DOLLAR
        least, most = self._bet_limits()
        offers = {
            self._bankrolls: [min(table_minimum * count, _LARGEST_BANKROLL) for count in _USUAL_BANKROLLS],
            self._bet_sizes: [min(least * count, most) for count in _USUAL_BET_SIZES],
            self._loss_limits: [self._share_of_bankroll(share) for share in _USUAL_LOSS_LIMITS],
        }
        for question, amounts in offers.items():
            question.offer({amount: rules.money(amount * DOLLAR) for amount in amounts})
        self._lengths.offer({hours: str(hours) for hours in _USUAL_HOURS})
        self.changed.emit()

    def _show_more_options(self) -> None:
        self._more_options.show()
        if self._more_button.hasFocus():
            self.bet.setFocus()
        self._more_button.hide()

    def _plain_fields(self) -> dict[str, Field]:
        return {"bet": self.bet, "hours": self.hours, "pace": self.pace}

    def state(self) -> dict[str, Any]:
        """What the person has entered, as JSON values."""
        state = values_of(self._plain_fields())
        if not self._hours_were_entered:
            del state["hours"]
        state["amounts"] = {currency: list(money) for currency, money in self._entered.items()}
        return state

    def restore(self, state: Mapping[str, Any]) -> None:
        """Take up what `state` gave. Anything else in it is passed over."""
        with suppress(msgspec.ValidationError):
            stored = msgspec.convert(state.get("amounts"), dict[str, _Money])
            self._entered = {currency: money for currency, money in stored.items() if min(money) > 0}
        put_back(self._plain_fields(), state)
        self._hours_were_entered = "hours" in state
        self._fill()
        if self.bet.currentData() != Side.BANKER or self.pace.value() != HANDS_AN_HOUR:
            self._show_more_options()
