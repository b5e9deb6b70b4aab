"""The page before a practice shoe: what the dealer's job is, and the choices that set how hard it will be.

Commission is the casino's fee on a Banker win. A dealer either takes it from each payout, or pays in full,
marks what each seat owes, and collects it at the end of the shoe.
"""

from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from baccarat_gui.game.seats import MAX_SEATS
from baccarat_gui.i18n import tr, tr_plural
from baccarat_gui.training.bet_sizes import BetSizeLevel
from baccarat_gui.training.dealing import (
    SHORT_SHOE_HANDS,
    ShiftOptions,
    house_rules_instruction,
    may_run_out_early,
)
from baccarat_gui.training.drills import level_text
from baccarat_gui.ui.art.tiles import tile_background
from baccarat_gui.ui.commands import command_title, key_name
from baccarat_gui.ui.learning.dealer.briefing import MIN_BRIEFING_WIDTH, Briefing, school_header, start_button
from baccarat_gui.ui.learning.emblems import small_emblem
from baccarat_gui.ui.page.context import PageContext
from baccarat_gui.ui.widgets.labels import label
from baccarat_gui.ui.widgets.layouts import STRETCH, column, row
from baccarat_gui.ui.widgets.pages import ScrollingPage, WrappingColumns
from baccarat_gui.ui.widgets.segments import SegmentedButtons
from baccarat_gui.ui.widgets.tiles import TILE_PADDING, ArtView, icon_view

OptionValue = TypeVar("OptionValue")


class _ChoiceRow(QWidget, Generic[OptionValue]):
    """One choice on the page: an emblem, beside a heading and a row of options."""

    def __init__(self, name: str, heading: str, choose: Callable[[OptionValue], object]) -> None:
        """`name` is the name of the emblem, and is also the start of the buttons' object names."""
        super().__init__()
        self.options = SegmentedButtons(name, heading, choose)
        heading_and_options = column(STRETCH, label(heading, "lead"), self.options, STRETCH, spacing=6)
        self.setLayout(row(icon_view(small_emblem(name), 104, 90), heading_and_options))


class PracticeShoePage(ScrollingPage):
    """Explains how to deal a practice shoe, and lets the learner choose how hard it is."""

    def __init__(
        self, context: PageContext, start: Callable[[], object], go_back: Callable[[], object]
    ) -> None:
        super().__init__(command_title("deal-a-shoe"))
        self._context = context
        self.shift_options = ShiftOptions()  # the learner's choices
        self._briefing = Briefing("deal-a-shoe")

        self._bettors_row = _ChoiceRow("bettors", tr("Number of bettors"), self._choose_bettors)
        self._level_row = _ChoiceRow("level", tr("Bet size"), self._choose_level)
        self._length_row = _ChoiceRow("short", tr("Length of the shoe"), self._choose_length)
        self._commission_row = _ChoiceRow("marks", tr("When to collect commission"), self._choose_commission)
        choices_layout = column(margin=TILE_PADDING + 4)
        for choice_row in (self._bettors_row, self._level_row, self._length_row, self._commission_row):
            choices_layout.addWidget(choice_row, stretch=1)
        choices_layout.addWidget(start_button(start))
        choices_tile = ArtView(tile_background(), choices_layout)

        self.body.addLayout(school_header("deal-a-shoe", go_back))
        self.body.addWidget(
            WrappingColumns(self._briefing, choices_tile, min_column_width=MIN_BRIEFING_WIDTH), stretch=1
        )

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _choose_bettors(self, count: int) -> None:
        self.shift_options = self.shift_options._replace(bettors=count)
        self._refresh()

    def _choose_level(self, level: BetSizeLevel) -> None:
        self.shift_options = self.shift_options._replace(level=level)
        self._refresh()

    def _choose_length(self, is_short: bool) -> None:
        self.shift_options = self.shift_options._replace(short_shoe=is_short)
        self._refresh()

    def _choose_commission(self, marks_commission: bool) -> None:
        self.shift_options = self.shift_options._replace(marks_commission=marks_commission)
        self._refresh()

    def _refresh(self) -> None:
        self._show_choices()
        self._briefing.show_instructions(self._instructions())

    def _show_choices(self) -> None:
        rules = self._context.game.rules
        bettor_texts = {count: str(count) for count in range(1, MAX_SEATS + 1)}
        self._bettors_row.options.show_options(bettor_texts, self.shift_options.bettors)

        level_texts = {level: level_text(level, rules) for level in BetSizeLevel}
        self._level_row.options.show_options(level_texts, self.shift_options.level)

        if may_run_out_early(rules):
            short_shoe_text = tr("Up to {count} hands", count=SHORT_SHOE_HANDS)
        else:
            short_shoe_text = tr_plural("{count} hand", "{count} hands", SHORT_SHOE_HANDS)
        length_texts = {True: short_shoe_text, False: tr("A whole shoe")}
        self._length_row.options.show_options(length_texts, self.shift_options.short_shoe)

        commission_texts = {True: tr("At the end of the shoe"), False: tr("From each win")}
        self._commission_row.options.show_options(commission_texts, self.shift_options.marks_commission)
        self._commission_row.setVisible(bool(rules.commission_taken))

    def _instructions(self) -> list[str]:
        rules = self._context.game.rules
        instructions = [
            tr(
                "Burn (discard) as many cards as the first card shows. In each hand, call the totals,"
                " who draws and who wins."
            ),
            tr("Take the losing bets, and then pay the winning bets. Go seat by seat from your right."),
            tr(
                "Click a bet, or press its seat's number. For a Tie or side bet at seat 1, press {key}.",
                key=key_name("side-1"),
            ),
            house_rules_instruction(rules),
        ]
        if rules.commission_taken and self.shift_options.marks_commission:
            instructions.append(
                tr("Mark the commission that each seat owes, and collect it after the last hand.")
            )
        return instructions
