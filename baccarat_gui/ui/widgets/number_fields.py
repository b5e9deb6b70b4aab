"""Fields for numbers, which read what is typed with the game's own parser.

Qt's spin boxes follow the computer's language and drop each character that they do not expect, so they
can read 7.50 as 750. These fields accept every key instead. Text that cannot be read stays on the screen,
and the field says what is wrong with it. Meanwhile its value is the one that it had before the typing began.

Make a field with `whole_number_field` or `decimal_field`. Before using the values of a form, call
`typing_problem` to check that they can all be read.
"""

from fractions import Fraction
from typing import TypeVar

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtGui import QValidator
from PySide6.QtWidgets import QAbstractSpinBox, QDoubleSpinBox, QSpinBox, QTabWidget, QWidget

from baccarat_gui.core.money import format_number
from baccarat_gui.files.typed_values import read_amount, require_whole
from baccarat_gui.i18n import tr
from baccarat_gui.ui.widgets.field_mouse import ignore_wheel_until_focused, select_on_click

SpinBoxT = TypeVar("SpinBoxT", bound=QAbstractSpinBox)


class NumberTyping(QObject):
    """Reads and checks the text of one number field. Each field has one, as its `typing` attribute.

    This is the part that `WholeNumberSpinBox` and `DecimalSpinBox` share, since Qt gives them different
    bases.
    """

    changed = Signal()  # The text has changed, whether or not it can be read.

    def __init__(self, field: "WholeNumberSpinBox | DecimalSpinBox") -> None:
        super().__init__(field)
        self._field = field
        self._text_has_changed = False  # since the program last set the value
        self._value_before_typing: float = field.value()
        field.installEventFilter(self)
        field.lineEdit().textChanged.connect(self._on_text_changed)

    @property
    def problem(self) -> str:
        """The reason why the field's text is refused, or an empty string if the text is acceptable."""
        if not self._text_has_changed:
            return ""
        try:
            self._read_number(self._field.text())
        except ValueError as error:
            return str(error)
        return ""

    def text_for(self, number: Fraction) -> str:
        """Return the text to show for a value. Refused text stays instead, so that it can be corrected."""
        if self.problem:
            return self._without_prefix_and_suffix(self._field.text())
        if self._field.hasFocus():
            # A comma would get in the way of editing: Backspace would turn 25,000 into 25,00, which is 25.
            return format_number(number)
        return _with_thousands_commas(number)

    def value_of(self, text: str) -> float:
        """Return the number in a text or, if the text is refused, the value from before the typing."""
        try:
            return float(self._read_number(text))
        except ValueError:
            return self._value_before_typing

    def forget_typing(self, new_value: float) -> None:
        """Forget what was typed, because the program is giving the field a new value."""
        self._text_has_changed = False
        self._value_before_typing = new_value
        self._update_outline()

    def eventFilter(self, field: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusIn:
            self._remove_thousands_commas()
        elif event.type() == QEvent.Type.FocusOut:
            self._value_before_typing = self._field.value()
            self._update_outline()
        return False

    def _remove_thousands_commas(self) -> None:
        if "," in self._field.text() and not self.problem:
            # Setting the value makes Qt ask for its text again, which has no commas while it has the focus.
            self._field.setValue(self._field.value())  # type: ignore[arg-type]
            self._field.selectAll()

    def _on_text_changed(self) -> None:
        self._text_has_changed = True
        # The outline goes as soon as the text is corrected. It appears only when the person leaves the
        # field, because a number that is half typed is often out of range.
        if not self.problem:
            self._update_outline()
        self.changed.emit()

    def _update_outline(self) -> None:
        """Outline the field if its text is refused, and give the reason to a screen reader."""
        field = self._field
        problem = self.problem
        is_refused = bool(problem)
        if bool(field.property("refused")) != is_refused:
            field.setProperty("refused", is_refused)  # which assets/style.qss looks for
            field.style().polish(field)
        field.setAccessibleDescription(problem)

    def _without_prefix_and_suffix(self, text: str) -> str:
        return text.removeprefix(self._field.prefix()).removesuffix(self._field.suffix())

    def _read_number(self, text: str) -> Fraction:
        """Return the number in the field's text, or raise ValueError with the reason for refusing it."""
        field = self._field
        # Going through a string keeps a limit such as 0.1 exact.
        minimum = Fraction(str(field.minimum()))
        maximum = Fraction(str(field.maximum()))
        # Qt can show a word, such as "None", in place of the minimum.
        if text and text == field.specialValueText():
            return minimum

        typed = self._without_prefix_and_suffix(text)
        unit_sign = field.prefix() or field.suffix()
        number = read_amount(typed, unit_sign) if typed.strip() else Fraction(0)
        if isinstance(field, WholeNumberSpinBox):
            require_whole(number, typed)  # raises ValueError for a fraction
        elif (number * 100).denominator != 1:
            raise ValueError(tr("Use no more than two decimal places"))
        if not minimum <= number <= maximum:
            raise ValueError(
                tr(
                    "Type a number from {least} to {most}",
                    least=_with_thousands_commas(minimum),
                    most=_with_thousands_commas(maximum),
                )
            )
        return number


def _with_thousands_commas(number: Fraction) -> str:
    """Write a whole number as "25,000". A number with decimal places gets no commas."""
    if number.denominator == 1:
        return f"{int(number):,}"
    return format_number(number)


def _nearest_hundredth(value: float) -> Fraction:
    return Fraction(round(value * 100), 100)


class WholeNumberSpinBox(QSpinBox):
    """A field for a whole number. It also understands short forms, such as 2k and 1.5m."""

    def __init__(self, minimum: int, maximum: int) -> None:
        super().__init__()
        self.typing = NumberTyping(self)
        self.setRange(minimum, maximum)

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        """Accept every key. `NumberTyping` judges the text as a whole."""
        return QValidator.State.Acceptable, text, position

    def valueFromText(self, text: str) -> int:
        return int(self.typing.value_of(text))

    def textFromValue(self, value: int) -> str:
        return self.typing.text_for(Fraction(value))

    def setValue(self, value: int) -> None:
        self.typing.forget_typing(value)
        super().setValue(value)

    def stepBy(self, steps: int) -> None:
        """Discard any refused text before an arrow key or the wheel changes the value."""
        self.setValue(self.value())
        super().stepBy(steps)


class DecimalSpinBox(QDoubleSpinBox):
    """A field for a number with up to two decimal places. It understands both 2.5 and 2,5."""

    def __init__(self, minimum: float, maximum: float) -> None:
        super().__init__()
        self.typing = NumberTyping(self)
        self.setRange(minimum, maximum)

    @property
    def exact(self) -> Fraction:
        """The value as a fraction, without the rounding error of a float."""
        return _nearest_hundredth(self.value())

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        """Accept every key. `NumberTyping` judges the text as a whole."""
        return QValidator.State.Acceptable, text, position

    def valueFromText(self, text: str) -> float:
        return self.typing.value_of(text)

    def textFromValue(self, value: float) -> str:
        return self.typing.text_for(_nearest_hundredth(value))

    def setValue(self, value: float) -> None:
        self.typing.forget_typing(value)
        super().setValue(value)

    def stepBy(self, steps: int) -> None:
        """Discard any refused text before an arrow key or the wheel changes the value."""
        self.setValue(self.value())
        super().stepBy(steps)


def number_fields(parent: QWidget) -> list[WholeNumberSpinBox | DecimalSpinBox]:
    """Return the number fields inside a widget, leaving out those in any dialog that it has opened."""
    fields: list[WholeNumberSpinBox | DecimalSpinBox] = [
        *parent.findChildren(WholeNumberSpinBox),
        *parent.findChildren(DecimalSpinBox),
    ]
    return [field for field in fields if field.window() is parent.window()]


def typing_problem(parent: QWidget, *, focus_field: bool = False) -> str:
    """Return a sentence about the first refused number inside `parent`, or "" if there is none.

    Fields that are disabled or hidden are passed over. With `focus_field`, the tab that holds the field is
    brought forward first, and the field is given the focus.
    """
    for field in number_fields(parent):
        if not field.isEnabled() or not field.typing.problem:
            continue
        if focus_field:
            _show_tab_of(field, parent)
        if not field.isVisibleTo(parent):
            continue
        if focus_field:
            field.setFocus()
            field.selectAll()
        return tr("Check “{field}”. {problem}.", field=field.accessibleName(), problem=field.typing.problem)
    return ""


def _show_tab_of(field: QWidget, parent: QWidget) -> None:
    """Bring forward every tab inside `parent` that holds the field."""
    for tabs in parent.findChildren(QTabWidget):
        for index in range(tabs.count()):
            page = tabs.widget(index)
            if page is not None and page.isAncestorOf(field):
                tabs.setCurrentIndex(index)


def whole_number_field(
    minimum: int, maximum: int, value: int = 0, prefix: str = "", accessible_name: str = ""
) -> WholeNumberSpinBox:
    """Return a field for a whole number from `minimum` to `maximum`.

    `prefix` is shown before the number, like "$". `accessible_name` is what a screen reader calls the field.
    """
    field = WholeNumberSpinBox(minimum, maximum)
    field.setPrefix(prefix)
    field.setAccessibleName(accessible_name)
    field.setValue(value)
    return prepare_spin_box(field)


def decimal_field(
    minimum: float, maximum: float, value: float, step: float, suffix: str = ""
) -> DecimalSpinBox:
    """Return a field for a number from `minimum` to `maximum`, with up to two decimal places.

    The arrow keys change it by `step`. `suffix` is shown after the number, like "%".
    """
    field = DecimalSpinBox(minimum, maximum)
    field.setSingleStep(step)
    field.setSuffix(suffix)
    field.setValue(value)
    return prepare_spin_box(field)


def prepare_spin_box(spin_box: SpinBoxT) -> SpinBoxT:
    """Give a spin box the padding and the mouse behaviour of the game's number fields, and return it."""
    # A style sheet's padding does not reach the text of a spin box.
    spin_box.lineEdit().setTextMargins(6, 0, 0, 0)
    ignore_wheel_until_focused(spin_box)
    select_on_click(spin_box)
    return spin_box
