"""The widgets under an exercise's picture: the prompt, the ways to answer it, and a line of feedback."""

from collections import Counter
from collections.abc import Callable
from itertools import pairwise

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QLabel, QLayout, QLineEdit, QSizePolicy, QWidget

from baccarat_gui.core.money import payout_pieces
from baccarat_gui.core.rules import Rules
from baccarat_gui.files.typed_values import read_cents
from baccarat_gui.i18n import tr
from baccarat_gui.training.questions import ChipStacks, ExerciseQuestion, stacks_of
from baccarat_gui.ui.art.chips import chip
from baccarat_gui.ui.art.tiles import SizedDrawing, fitted_drawing, sized_drawing
from baccarat_gui.ui.commands import title_with_key
from baccarat_gui.ui.learning import pictures
from baccarat_gui.ui.theme.colours import BRIGHT_GOLD, LOSS
from baccarat_gui.ui.widgets.labels import announce, label, set_role
from baccarat_gui.ui.widgets.layouts import STRETCH, column, row, widget_with_layout
from baccarat_gui.ui.widgets.pages import page_button
from baccarat_gui.ui.widgets.tiles import ArtView, Tile
from baccarat_gui.ui.widgets.zoom import zoom_of

# Lengths are in units.
_ROW_HEIGHT = 64
_CHIP_WIDTH = 66
_DIGIT_WIDTH = 84
_OPTION_WIDTH = 262
_FIELD_WIDTH = 170
_FIELD_HEIGHT = 52
_FIELD_FONT_SIZE = 22
_MAX_EXPLANATION_WIDTH = 960

_MAX_OPTIONS = 10
_MAX_TYPED_CHARACTERS = 20


def _centred_label(role: str = "", *, wrap: bool = False) -> QLabel:
    text_label = label(role=role, wrap=wrap)
    text_label.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return text_label


class _AnswerRowTile(Tile):
    """A tile in the row of answers. It narrows if the row is short of room."""

    def __init__(
        self, drawing: SizedDrawing, press: Callable[[], object], layout: QLayout | None = None
    ) -> None:
        self.width_in_units = _CHIP_WIDTH
        # A subclass sets the object name, once it knows what the tile offers.
        super().__init__("", drawing, press, layout)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(self.width_in_units, _ROW_HEIGHT) * zoom_of(self)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange:  # the page has a new zoom
            self.updateGeometry()
        super().changeEvent(event)


class _OptionButton(_AnswerRowTile):
    """A button for one possible answer. It also shows the key that gives the same answer."""

    def __init__(self, answer: Callable[[str], object]) -> None:
        self._key = ""
        self._text_label = _centred_label()
        self._key_label = _centred_label("note")
        layout = column(STRETCH, self._text_label, self._key_label, STRETCH, spacing=0)
        super().__init__(sized_drawing(pictures.answer_button_background), lambda: answer(self._key), layout)

    def offer(self, key: str, text: str) -> None:
        """Make the button stand for an answer. A digit that is its own key is shown once, in larger print."""
        is_own_key = key == text
        key_hint = "" if is_own_key else key
        self._key = key
        self._text_label.setText(text)
        set_role(self._text_label, "headline" if is_own_key else "lead")
        self._key_label.setText(key_hint)
        self._key_label.setVisible(bool(key_hint))
        self.width_in_units = _DIGIT_WIDTH if text.isdecimal() else _OPTION_WIDTH
        self.updateGeometry()
        self.setObjectName(f"answer-{key}")
        self.describe(text, key_hint)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignore the second click of a double click, which would otherwise answer the next question too."""


class _ChipButton(_AnswerRowTile):
    """A button that adds one chip to the learner's amount."""

    def __init__(self, add_chip: Callable[[int], object]) -> None:
        self._cents = 0
        placeholder = fitted_drawing(chip(1))
        super().__init__(placeholder, lambda: add_chip(self._cents))

    def offer(self, cents: int, rules: Rules) -> None:
        """Make the button stand for a chip of this value."""
        self._cents = cents
        self.set_drawing(fitted_drawing(chip(cents)))
        self.setObjectName(f"chip-{cents}")
        self.describe(tr("{amount} chip", amount=rules.money(cents)))


class AnswerPanel(QWidget):
    """A prompt, a row in which the learner replies, and a line of feedback.

    There are three such rows, and one is shown at a time:

    - The option row has a button for each possible answer.
    - The amount row takes an amount of money, which is typed or is built by clicking chips.
    - The explanation row has a few words to read, and perhaps a button that continues.
    """

    answered = Signal(object)  # an option's key, an amount in cents, or None to continue
    amount_changed = Signal()
    chip_added = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._question: ExerciseQuestion | None = None
        # How many chips of each value the learner has put down. Typing an amount empties it.
        self._clicked_chips: Counter[int] = Counter()
        self._prompt_label = _centred_label("headline", wrap=True)
        self.prompt = ArtView(None, row(self._prompt_label))
        self.feedback = _centred_label("good")

        self._option_buttons = [_OptionButton(self.answered.emit) for _ in range(_MAX_OPTIONS)]
        self._option_row = widget_with_layout(row(STRETCH, *self._option_buttons, STRETCH))

        self._chip_buttons: list[_ChipButton] = []
        self._chip_layout = row(spacing=0)
        self.amount = QLineEdit(maxLength=_MAX_TYPED_CHARACTERS, alignment=Qt.AlignmentFlag.AlignCenter)
        self.amount.setAccessibleName(tr("Amount"))
        self.amount.textEdited.connect(self._forget_clicked_chips)
        clear_button = page_button("clear", tr("Clear"), self._clear_amount)
        answer_button = page_button("give", tr("Answer"), self.submit_amount, main=True)
        self._amount_row = widget_with_layout(
            row(STRETCH, self._chip_layout, self.amount, clear_button, answer_button, STRETCH)
        )

        self.explanation = _centred_label("lead", wrap=True)
        self._continue_button = page_button("go-on", "", lambda: self.answered.emit(None), main=True)
        self._explanation_row = widget_with_layout(
            row(STRETCH, self.explanation, self._continue_button, STRETCH, spacing=20)
        )

        # This keeps the panel at one height, so that the picture above it stays still.
        height_keeper = ArtView(None, min_size=(0, _ROW_HEIGHT))
        height_keeper.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self._reply_rows = (self._option_row, self._amount_row, self._explanation_row)
        reply_layout = row(height_keeper, *self._reply_rows, spacing=0)
        self.setLayout(column(self.prompt, reply_layout, self.feedback, spacing=5))
        self._show_only(self._explanation_row)

    def resizeEvent(self, event: QResizeEvent) -> None:
        zoom = zoom_of(self)
        self.amount.setFixedSize(QSize(_FIELD_WIDTH, _FIELD_HEIGHT) * zoom)
        self.amount.setStyleSheet(f"font-size: {round(_FIELD_FONT_SIZE * zoom)}px")
        self._fit_explanation()

    def _fit_explanation(self) -> None:
        """Keep the explanation on as few lines as possible. Qt would wrap it into a tall block."""
        self.explanation.ensurePolished()
        zoom = zoom_of(self)
        one_line_width = self.explanation.fontMetrics().horizontalAdvance(self.explanation.text()) + 8
        width_beside_button = self.width() - self._continue_button.sizeHint().width() - 30 * zoom
        width = min(one_line_width, width_beside_button, _MAX_EXPLANATION_WIDTH * zoom)
        self.explanation.setFixedWidth(max(0, round(width)))

    def _show_only(self, wanted_row: QWidget) -> None:
        for reply_row in self._reply_rows:
            if reply_row is not wanted_row:
                reply_row.hide()
        wanted_row.show()

    def show_prompt(self, text: str, detail: str, *, is_correction: bool = False) -> None:
        """Show the prompt, in red if it corrects a mistake. Only a screen reader is given `detail`."""
        text_colour = LOSS if is_correction else BRIGHT_GOLD
        self._prompt_label.setText(text)
        self._prompt_label.setStyleSheet(f"color: {text_colour}")
        self.prompt.describe(text, detail)
        self.amount.setAccessibleDescription(f"{text} {detail}")

    def show_feedback(self, text: str, role: str = "good") -> None:
        """Set the bottom line. `role` is its style, which is "good" or "error"."""
        self.feedback.setText(text)
        set_role(self.feedback, role)

    def show_explanation(self, text: str, button_text: str = "") -> None:
        """Show something to read. If there is a `button_text`, show a button that continues as well."""
        self.explanation.setText(text)
        self._continue_button.setText(title_with_key("press", button_text))
        self._continue_button.setVisible(bool(button_text))
        self._fit_explanation()
        self._show_only(self._explanation_row)

    def ask(self, question: ExerciseQuestion) -> None:
        """Show the row in which this question is answered, with nothing entered yet."""
        self._question = question
        self._clicked_chips.clear()
        self.amount.clear()
        if question.options:
            self._offer_options(question)
            self._show_only(self._option_row)
        else:
            self.amount.setPlaceholderText(question.rules.currency)
            self._offer_chips(question)
            self._show_only(self._amount_row)

    def _offer_options(self, question: ExerciseQuestion) -> None:
        for button, (key, text) in zip(self._option_buttons, question.options.items(), strict=False):
            button.offer(key, text)
        for index, button in enumerate(self._option_buttons):
            button.setVisible(index < len(question.options))

    def _offer_chips(self, question: ExerciseQuestion) -> None:
        """Show a button for each value of chip, largest first, if the answer may be built from chips."""
        chip_values = []
        if question.can_answer_with_chips:
            chip_values = sorted(payout_pieces(question.rules.rack), reverse=True)
        while len(self._chip_buttons) < len(chip_values):
            new_button = _ChipButton(self._add_chip)
            self._chip_buttons.append(new_button)
            self._chip_layout.addWidget(new_button)
        for button, cents in zip(self._chip_buttons, chip_values, strict=False):
            button.offer(cents, question.rules)
        for index, button in enumerate(self._chip_buttons):
            button.setVisible(index < len(chip_values))
        # Qt would put the new buttons last in the tab order.
        for first, second in pairwise((self.prompt, *self._chip_buttons, self.amount)):
            QWidget.setTabOrder(first, second)

    # The amount

    def _entered_cents(self) -> int | None:
        """Return the amount in the field, or None if the field does not hold an amount of zero or more."""
        if self._question is None:
            return None
        try:
            cents = read_cents(self.amount.text(), self._question.rules.currency)
        except ValueError:
            return None
        return cents if cents >= 0 else None

    def entered_stacks(self) -> ChipStacks:
        """Return the amount as chips: those that were clicked, or else the fewest that make it up."""
        if self._question is None:
            return ()
        if self._clicked_chips:
            return tuple(sorted(self._clicked_chips.items(), reverse=True))
        return stacks_of(self._entered_cents() or 0, self._question.rules)

    def _forget_clicked_chips(self) -> None:
        self._clicked_chips.clear()
        self._report_new_amount()

    def _report_new_amount(self) -> None:
        """Remove any complaint about the previous amount, and emit `amount_changed`."""
        if self.feedback.property("role") == "error":
            self.show_feedback("")
        self.amount_changed.emit()

    def _clear_amount(self) -> None:
        self.amount.clear()
        self._forget_clicked_chips()

    def _add_chip(self, cents: int) -> None:
        if self._question is None:
            return
        # An amount that was typed turns into chips, and the new chip joins them.
        self._clicked_chips = Counter(dict(self.entered_stacks()))
        self._clicked_chips[cents] += 1
        previous_cents = self._entered_cents() or 0
        self.amount.setText(self._question.rules.money(previous_cents + cents))
        announce(self, self.amount.text())
        self.chip_added.emit()
        self._report_new_amount()

    def submit_amount(self) -> None:
        """Give the amount in the field as the answer. If the field holds no amount, ask for one."""
        cents = self._entered_cents()
        if cents is None:
            self.show_feedback(tr("Type an amount such as 33.25"), "error")
            announce(self, self.feedback.text())
        else:
            self.answered.emit(cents)
