"""The panel for practising card counting on a side bet, beside the real table.

A count gives each value of card a tag, such as +2 or -1. The running count is the sum of the tags of the
cards seen in this shoe. The true count is the running count divided by the decks left, and says when to bet.
"""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from baccarat_gui.core.bet_wording import bet_name
from baccarat_gui.core.money import MINUS
from baccarat_gui.core.rules import PRESETS
from baccarat_gui.core.shoe import Shoe
from baccarat_gui.i18n import tr
from baccarat_gui.systems.picks import CountPick
from baccarat_gui.training.counting import CountTrainer, counts_at
from baccarat_gui.ui.art.labels import paragraph
from baccarat_gui.ui.art.painting import rect_as_tuple
from baccarat_gui.ui.commands import bind_keys, is_key, key_name
from baccarat_gui.ui.scene.hotspot import Hotspot, option_button_sprite, text_button_sprite
from baccarat_gui.ui.scene.stage import Sprite
from baccarat_gui.ui.table.game_presenter import GamePresenter
from baccarat_gui.ui.table.panels.count_display import (
    DOT_SPACING,
    TAG_ROW_HEIGHT,
    DecisionDot,
    counts_text,
    decision_dots,
    tag_row,
    tags_in_words,
    verdict_text,
    with_sign,
)
from baccarat_gui.ui.table.panels.side_panel import ReadableLine, SidePanel
from baccarat_gui.ui.theme.colours import BRIGHT_GOLD, GAIN, IVORY, LOSS, MUTED
from baccarat_gui.ui.widgets.labels import announce

# Lengths are in layout units. These are where the trainer's sections begin, below the top of the contents.
_METHOD_OFFSET = 40
_QUESTION_OFFSET = 156
_SCORE_OFFSET = 228
_ROW_BUTTON_HEIGHT = 36
# These are for a table with nothing to count.
_EXAMPLE_HEIGHT = 146
_CHANGE_TABLE_HEIGHT = 44


def _question_text() -> str:
    return tr("What is the running count? ({key})", key=key_name("give-count"))


class CountPanel(SidePanel):
    """Shows how to count one side bet, asks for the count, and marks each decision to bet or not.

    At a table with no bet that can be counted, it shows examples and leads to the tables that have one.
    """

    def __init__(self, parent: QWidget, presenter: GamePresenter, command: str) -> None:
        self.trainer: CountTrainer | None = None
        self._table = parent
        self._graded_shoe: Shoe | None = None  # as it was before the hand that was graded last
        self._message = ""  # the reply to the latest answer, or the count that was asked for
        # Each refresh empties these three, and the methods whose names begin with `_add` fill them.
        self._laid_out_sprites: list[Sprite] = []
        self._lines: list[ReadableLine] = []
        self._button_names: list[str] = []
        super().__init__(parent, presenter, command)
        self.field = QLineEdit(self, maxLength=6, alignment=Qt.AlignmentFlag.AlignCenter)
        self.field.setAccessibleName(tr("Running count"))
        self.field.hide()
        bind_keys("give-count", self, self._focus_field)
        presenter.showing_began.connect(self._grade_decision)
        presenter.shoe_began.connect(self._begin_shoe)

    # Following the game

    def _begin_shoe(self) -> None:
        self._message = ""
        if self.trainer:
            self.trainer.begin_shoe()

    def _grade_decision(self) -> None:
        """As a hand begins, mark whether the person was right to make or skip the counted bet."""
        view = self.presenter.view
        shoe = view.shoe
        if not (self.trainer and shoe and view.is_dealing) or shoe is self._graded_shoe:
            return
        self._graded_shoe = shoe
        self._message = ""
        made_bet = self.trainer.count.bet in view.stakes(self.presenter.seat)
        self.trainer.grade(shoe, view.table_rules, made_bet)

    # Asking for the count

    def _focus_field(self) -> None:
        if self.field.isVisible():
            self.field.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.field.hasFocus() and is_key(event, "press"):
            self._check_answer()
        else:
            super().keyPressEvent(event)

    def _check_answer(self) -> None:
        try:
            answer = int(self.field.text().replace(MINUS, "-").replace(" ", ""))
        except ValueError:
            self._show_message(tr("Type a whole number, such as -3"))
            return
        shoe = self.presenter.view.shoe
        assert shoe and self.trainer
        running_count = self.trainer.mark_answer(shoe, answer)
        mark = "✓" if answer == running_count else "✗"
        self._show_message(f"{mark} {counts_text(self.trainer.count, shoe)}")

    def _reveal_count(self) -> None:
        if self.trainer:
            shoe = self.presenter.view.shoe
            assert shoe is not None
            self._show_message(counts_text(self.trainer.count, shoe))

    def _show_message(self, text: str) -> None:
        self._message = text
        announce(self, text)
        self.refresh()

    def _show_field(self, area: QRectF) -> None:
        self.field.setGeometry(self.to_widget().mapRect(area).toRect())
        self.field.raise_()
        if self.field.isHidden():
            self.field.clear()
            self.field.show()
            announce(self, _question_text())

    def _hide_field(self) -> None:
        if self.field.hasFocus():
            self._table.setFocus()
        if not self.field.isHidden():
            self.field.clear()
            self.field.hide()
            announce(self, "")

    # Laying out

    def refresh(self) -> None:
        if self.content_area.isEmpty():
            return
        view = self.presenter.view
        counts = counts_at(view.table_rules) if view.shoe else []
        self._choose_trainer(counts)
        self._laid_out_sprites = []
        self._lines = []
        self._button_names = []
        field_area = None
        if self.trainer:
            top = self.content_area.top()
            self._add_count_choices(counts, self.trainer.count)
            self._add_method(self.trainer.count, top + _METHOD_OFFSET)
            field_area = self._add_question_or_message(self.trainer, top + _QUESTION_OFFSET)
            self._add_score(self.trainer, top + _SCORE_OFFSET)
        else:
            self._add_examples_from_other_tables()
        self.describe(self._lines, self._button_names)
        if field_area:
            self._show_field(field_area)
        else:
            self._hide_field()

    def _choose_trainer(self, counts: list[CountPick]) -> None:
        """Train the count that the person chose, or else the first. A change of count starts afresh."""
        wanted_count = counts[0] if counts else None
        for count in counts:
            if count.bet == self.presenter.preferences.counted_bet:
                wanted_count = count
                break
        present_count = self.trainer.count if self.trainer else None
        if wanted_count != present_count:
            self.trainer = CountTrainer(wanted_count, Random()) if wanted_count else None
            self._message = ""

    def _add_count_choices(self, counts: list[CountPick], selected_count: CountPick) -> None:
        """Add a row with a button for each bet that can be counted here."""
        left, top, width, _ = rect_as_tuple(self.content_area)
        gap = 4
        spacing = (width + gap) / len(counts)
        for index, count in enumerate(counts):
            area = QRectF(left + index * spacing, top, spacing - gap, 32)
            text = bet_name(count.bet, self.presenter.view.table_rules)
            select = partial(self.presenter.preference_model.change, counted_bet=count.bet)
            button = self._add_button(f"count-{count.bet}", area, text, select)
            button.setCheckable(True)
            button.show_checked(count == selected_count)

    def _add_method(self, count: CountPick, top: float) -> None:
        """Add a count's tags, and the rule for when to bet."""
        left, _, width, _ = rect_as_tuple(self.content_area)
        self._laid_out_sprites.append(Sprite(tag_row(count.tags, width), left, top))
        self._lines.append(ReadableLine(QRectF(left, top, width, TAG_ROW_HEIGHT), tags_in_words(count.tags)))
        rule = tr(
            "Add up these values for the running count. "
            "Divide it by the decks left for the true count. Bet when that is {least} or more.",
            least=with_sign(count.true_count),
        )
        self._add_text(rule, top + 54, height=58, text_colour=MUTED, font_size=14)

    def _add_question_or_message(self, trainer: CountTrainer, top: float) -> QRectF | None:
        """Add the question, or else the message, or else a button that reveals the count.

        With the question, return the area of the field for its answer.
        """
        view = self.presenter.view
        left, _, width, _ = rect_as_tuple(self.content_area)
        if trainer.is_asking and not view.is_dealing and not view.shoe_is_finished:
            self._add_text(self._message or _question_text(), top, height=24, text_colour=BRIGHT_GOLD)
            # The field and the Answer button share a row.
            half_width = width / 2 - 2
            button_area = QRectF(left + width / 2 + 2, top + 26, half_width, _ROW_BUTTON_HEIGHT)
            self._add_button("give-count", button_area, tr("Answer"), self._check_answer)
            return QRectF(left, top + 26, half_width, _ROW_BUTTON_HEIGHT)
        if self._message:
            self._add_text(self._message, top, height=62, text_colour=BRIGHT_GOLD)
        else:
            button_area = QRectF(left, top + 10, width, _ROW_BUTTON_HEIGHT)
            self._add_button("peek", button_area, tr("Show the count"), self._reveal_count)
        return None

    def _add_score(self, trainer: CountTrainer, top: float) -> None:
        """Add the verdict on the last decision, the totals and, if they fit, this shoe's dots."""
        if not trainer.decisions:
            text = tr("After each hand, you will see whether you were right to make or skip this side bet.")
            self._add_text(text, top, height=60, text_colour=IVORY)
            return
        last_decision = trainer.decisions[-1]
        verdict_colour = GAIN if last_decision.is_correct else LOSS
        self._add_text(verdict_text(last_decision), top, height=62, text_colour=verdict_colour, font_size=14)

        right_decisions = [decision for decision in trainer.decisions if decision.is_correct]
        score = tr(
            "Correct decisions: {right} of {count}. Correct counts: {answered} of {asked}.",
            right=len(right_decisions),
            count=len(trainer.decisions),
            answered=trainer.answer_tally[True],
            asked=trainer.answer_tally.total(),
        )
        self._add_text(score, top + 64, height=40, text_colour=IVORY, font_size=14)

        dots_top = top + 110
        dots_height = self.content_area.bottom() - dots_top
        if dots_height >= DOT_SPACING:
            dots = tuple(
                DecisionDot(decision.made_bet, decision.is_correct)
                for decision in trainer.decisions_this_shoe
            )
            drawing = decision_dots(dots, self.content_area.width(), dots_height)
            self._laid_out_sprites.append(Sprite(drawing, self.content_area.left(), dots_top, uncached=True))

    def _add_examples_from_other_tables(self) -> None:
        """Name the tables with a bet to count, and show as many of the first one's counts as fit."""
        left, top, width, _ = rect_as_tuple(self.content_area)
        bottom = self.content_area.bottom()
        tables = [rules for rules in PRESETS.values() if counts_at(rules)]
        introduction = tr(
            "Counting cards does not help with Player or Banker bets, but it can beat a few side bets. "
            "This table has none of them. Try {tables}.",
            tables=tr(", ").join(rules.title for rules in tables),
        )
        self._add_text(introduction, top, height=112, text_colour=IVORY, font_size=16)
        top += 120

        example_table = tables[0]
        height_for_examples = bottom - top - _CHANGE_TABLE_HEIGHT - 12
        example_count = max(1, int(height_for_examples / _EXAMPLE_HEIGHT))
        for count in counts_at(example_table)[:example_count]:
            self._add_text(bet_name(count.bet, example_table), top, height=24, text_colour=BRIGHT_GOLD)
            self._add_method(count, top + 28)
            top += _EXAMPLE_HEIGHT

        button_top = min(top + 4, bottom - _CHANGE_TABLE_HEIGHT)
        button_area = QRectF(left, button_top, width, _CHANGE_TABLE_HEIGHT)
        open_tables_page = partial(self.command_wanted.emit, "play")
        self._add_button("change-table", button_area, tr("Change table"), open_tables_page)

    def _add_text(
        self, text: str, top: float, *, height: float, text_colour: str, font_size: int = 15
    ) -> None:
        """Add a paragraph across the panel, and its line for a screen reader."""
        left = self.content_area.left()
        width = self.content_area.width()
        drawing = paragraph(text, width, height, font_size, text_colour)
        self._laid_out_sprites.append(Sprite(drawing, left, top, uncached=True))
        self._lines.append(ReadableLine(QRectF(left, top, width, height), text))

    def _add_button(self, name: str, area: QRectF, text: str, press: Callable[[], object]) -> Hotspot:
        self._button_names.append(name)
        button = self.controls.place(name, area, press)
        button.describe(text)
        return button

    def content_sprites(self) -> Iterator[Sprite]:
        yield from self._laid_out_sprites
        for name in self._button_names:
            button = self.controls[name]
            yield option_button_sprite(button) if button.isCheckable() else text_button_sprite(button)
