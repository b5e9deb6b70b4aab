"""The widgets under an exercise's scene: the prompt, the ways to answer it, and a line of feedback."""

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
from baccarat_gui.training.questions import Question, Stacks, stacks_of
from baccarat_gui.ui.art.chips import chip
from baccarat_gui.ui.art.tiles import Drawing, fitted, sized
from baccarat_gui.ui.commands import with_key
from baccarat_gui.ui.learning import pictures
from baccarat_gui.ui.theme import BRIGHT_GOLD, LOSS
from baccarat_gui.ui.widgets.kit import STRETCH, announce, column, holder, label, row, set_role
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
_FIELD_PRINT = 22
_WIDEST_EXPLANATION = 960
_MOST_OPTIONS = 10


def _centred(text: QLabel) -> QLabel:
    text.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return text


class _RowTile(Tile):
    """A tile in the row of answers. It narrows if the row is short of room."""

    def __init__(self, drawing: Drawing, press: Callable[[], object], layout: QLayout | None = None) -> None:
        self.width_in_units = _CHIP_WIDTH
        super().__init__("", drawing, press, layout)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(self.width_in_units, _ROW_HEIGHT) * zoom_of(self)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange:  # the page has a new zoom
            self.updateGeometry()
        super().changeEvent(event)


class _OptionButton(_RowTile):
    """One possible answer, with the key that gives it."""

    def __init__(self, answer: Callable[[str], object]) -> None:
        self._key = ""
        self._text = _centred(label())
        self._hint = _centred(label(role="note"))
        layout = column(STRETCH, self._text, self._hint, STRETCH, spacing=0)
        super().__init__(sized(pictures.button_face), lambda: answer(self._key), layout)

    def offer(self, key: str, text: str) -> None:
        hint = "" if key == text else key
        self._key = key
        self._text.setText(text)
        set_role(self._text, "headline" if key == text else "lead")
        self._hint.setText(hint)
        self._hint.setVisible(bool(hint))
        self.width_in_units = _DIGIT_WIDTH if text.isdecimal() else _OPTION_WIDTH
        self.updateGeometry()
        self.setObjectName(f"answer-{key}")
        self.describe(text, hint)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The first click has answered. The second must not answer the next question too."""


class _ChipButton(_RowTile):
    """A chip that can be added to the amount."""

    def __init__(self, add: Callable[[int], object]) -> None:
        self._cents = 0
        super().__init__(fitted(chip(1)), lambda: add(self._cents))

    def offer(self, cents: int, rules: Rules) -> None:
        self._cents = cents
        self.set_drawing(fitted(chip(cents)))
        self.setObjectName(f"chip-{cents}")
        self.describe(tr("{amount} chip", amount=rules.money(cents)))


class AnswerPanel(QWidget):
    """Shows one of three rows under its prompt: options, an amount to enter, or a few words to read."""

    answered = Signal(object)  # an option's key, an amount in cents, or None to continue
    amount_changed = Signal()
    chip_added = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._question: Question | None = None
        self._clicked_chips: Counter[int] = Counter()  # emptied when an amount is typed
        self._prompt_text = _centred(label(role="headline", wrap=True))
        self.prompt = ArtView(None, row(self._prompt_text))
        self.feedback = _centred(label(role="good"))

        self._options = [_OptionButton(self.answered.emit) for _ in range(_MOST_OPTIONS)]
        self._option_row = holder(row(STRETCH, *self._options, STRETCH))

        self._chips: list[_ChipButton] = []
        self._chip_row = row(spacing=0)
        self.amount = QLineEdit(maxLength=20, alignment=Qt.AlignmentFlag.AlignCenter)
        self.amount.setAccessibleName(tr("Amount"))
        self.amount.textEdited.connect(self._forget_clicked_chips)
        self._clear = page_button("clear", tr("Clear"), self._clear_amount)
        self._give = page_button("give", tr("Answer"), self.give_amount, main=True)
        self._amount_row = holder(row(STRETCH, self._chip_row, self.amount, self._clear, self._give, STRETCH))

        self.explanation = _centred(label(role="lead", wrap=True))
        self._continue = page_button("go-on", "", lambda: self.answered.emit(None), main=True)
        self._words_row = holder(row(STRETCH, self.explanation, self._continue, STRETCH, spacing=20))

        # This keeps the panel at one height, so that the scene above it stays still.
        strut = ArtView(None, least=(0, _ROW_HEIGHT))
        strut.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self._rows = (self._option_row, self._amount_row, self._words_row)
        self.setLayout(column(self.prompt, row(strut, *self._rows, spacing=0), self.feedback, spacing=5))
        self._show_row(self._words_row)

    def resizeEvent(self, event: QResizeEvent) -> None:
        zoom = zoom_of(self)
        self.amount.setFixedSize(QSize(_FIELD_WIDTH, _FIELD_HEIGHT) * zoom)
        self.amount.setStyleSheet(f"font-size: {round(_FIELD_PRINT * zoom)}px")
        self._fit_explanation()

    def _fit_explanation(self) -> None:
        """Keep it on as few lines as possible. Qt would wrap it into a tall block."""
        self.explanation.ensurePolished()
        zoom = zoom_of(self)
        one_line = self.explanation.fontMetrics().horizontalAdvance(self.explanation.text()) + 8
        room = self.width() - self._continue.sizeHint().width() - 30 * zoom
        self.explanation.setFixedWidth(max(0, round(min(one_line, room, _WIDEST_EXPLANATION * zoom))))

    def _show_row(self, shown: QWidget) -> None:
        for each in self._rows:
            if each is not shown:
                each.hide()
        shown.show()

    def show_prompt(self, text: str, detail: str, *, is_correction: bool = False) -> None:
        """`detail` tells a screen reader what the scene shows."""
        self._prompt_text.setText(text)
        self._prompt_text.setStyleSheet(f"color: {LOSS if is_correction else BRIGHT_GOLD}")
        self.prompt.describe(text, detail)
        self.amount.setAccessibleDescription(f"{text} {detail}")

    def show_feedback(self, text: str, role: str = "good") -> None:
        self.feedback.setText(text)
        set_role(self.feedback, role)

    def show_words(self, words: str, button_text: str = "") -> None:
        """Show something to read, and perhaps a button that continues."""
        self.explanation.setText(words)
        self._continue.setText(with_key("press", button_text))
        self._continue.setVisible(bool(button_text))
        self._fit_explanation()
        self._show_row(self._words_row)

    def ask(self, question: Question) -> None:
        self._question = question
        self._clicked_chips.clear()
        self.amount.clear()
        if question.options:
            self._offer_options(question)
            self._show_row(self._option_row)
        else:
            self.amount.setPlaceholderText(question.rules.currency)
            self._offer_chips(question)
            self._show_row(self._amount_row)

    def _offer_options(self, question: Question) -> None:
        for button, (key, text) in zip(self._options, question.options.items(), strict=False):
            button.offer(key, text)
        for index, button in enumerate(self._options):
            button.setVisible(index < len(question.options))

    def _offer_chips(self, question: Question) -> None:
        pieces = sorted(payout_pieces(question.rules.rack), reverse=True) if question.builds else []
        while len(self._chips) < len(pieces):
            self._chips.append(_ChipButton(self._add_chip))
            self._chip_row.addWidget(self._chips[-1])
        for button, cents in zip(self._chips, pieces, strict=False):
            button.offer(cents, question.rules)
        for index, button in enumerate(self._chips):
            button.setVisible(index < len(pieces))
        for first, second in pairwise((self.prompt, *self._chips, self.amount)):
            QWidget.setTabOrder(first, second)

    # The amount

    def _typed_cents(self) -> int | None:
        """None if the field does not hold an amount."""
        if self._question is None:
            return None
        try:
            cents = read_cents(self.amount.text(), self._question.rules.currency)
        except ValueError:
            return None
        return cents if cents >= 0 else None

    def stacks(self) -> Stacks:
        """The amount as chips: those that were clicked, or else the fewest that make it up."""
        if self._clicked_chips or self._question is None:
            return tuple(sorted(self._clicked_chips.items(), reverse=True))
        return stacks_of(self._typed_cents() or 0, self._question.rules)

    def _forget_clicked_chips(self) -> None:
        self._clicked_chips.clear()
        self._note_new_amount()

    def _note_new_amount(self) -> None:
        if self.feedback.property("role") == "error":
            self.show_feedback("")
        self.amount_changed.emit()

    def _clear_amount(self) -> None:
        self.amount.clear()
        self._forget_clicked_chips()

    def _add_chip(self, cents: int) -> None:
        if self._question is None:
            return
        self._clicked_chips = Counter(dict(self.stacks()))
        self._clicked_chips[cents] += 1
        self.amount.setText(self._question.rules.money((self._typed_cents() or 0) + cents))
        announce(self, self.amount.text())
        self.chip_added.emit()
        self._note_new_amount()

    def give_amount(self) -> None:
        cents = self._typed_cents()
        if cents is None:
            self.show_feedback(tr("Type an amount such as 33.25"), "error")
            announce(self, self.feedback.text())
        else:
            self.answered.emit(cents)
