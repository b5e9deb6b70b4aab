"""Fields for numbers. They read what is typed with the game's one parser, and refuse the rest.

Qt's own spin boxes follow the computer's language and drop each character that they do not expect,
so they read 7.50 as 750. These keep text that cannot be read on the screen, and say what is wrong.
Meanwhile their value is the one that they had before the typing began.
"""

from fractions import Fraction

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtGui import QValidator
from PySide6.QtWidgets import QDoubleSpinBox, QSpinBox, QTabWidget, QWidget

from baccarat_gui.core.money import format_number
from baccarat_gui.files.typed_values import read_amount, whole
from baccarat_gui.i18n import tr


class NumberTyping(QObject):
    """Follows what is typed into one number field."""

    changed = Signal()

    def __init__(self, field: "WholeNumber | DecimalNumber") -> None:
        super().__init__(field)
        self._field = field
        self._edited = False  # since the program last set the value
        self._value_before: float = field.value()
        field.installEventFilter(self)
        field.lineEdit().textChanged.connect(self._note_typing)

    @property
    def problem(self) -> str:
        """Why the text in the field is refused. It is empty if the text is a number that will do."""
        if not self._edited:
            return ""
        try:
            self._read(self._field.text())
        except ValueError as error:
            return str(error)
        return ""

    def text_for(self, number: Fraction) -> str:
        """What the field shows for its value. Refused text stays, so that it can be corrected."""
        if self.problem:
            return self._bare(self._field.text())
        # A comma would get in the way of editing: Backspace would turn 25,000 into 25,00, which is 25.
        return format_number(number) if self._field.hasFocus() else _written(number)

    def value_of(self, text: str) -> float:
        try:
            return float(self._read(text))
        except ValueError:
            return self._value_before

    def start_afresh(self, value: float) -> None:
        """Forget what was typed, because the field is being given this value."""
        self._edited = False
        self._value_before = value
        self._mark()

    def _bare(self, text: str) -> str:
        return text.removeprefix(self._field.prefix()).removesuffix(self._field.suffix())

    def _read(self, text: str) -> Fraction:
        field, bare = self._field, self._bare(text)
        least, most = Fraction(str(field.minimum())), Fraction(str(field.maximum()))
        if text and text == field.specialValueText():
            return least
        number = read_amount(bare, field.prefix() or field.suffix()) if bare.strip() else Fraction(0)
        if isinstance(field, WholeNumber):
            whole(number, bare)
        elif (number * 100).denominator != 1:
            raise ValueError(tr("Use no more than two decimal places"))
        if not least <= number <= most:
            ends = {"least": _written(least), "most": _written(most)}
            raise ValueError(tr("Type a number from {least} to {most}", **ends))
        return number

    def _note_typing(self) -> None:
        self._edited = True
        if not self.problem:
            self._mark()
        self.changed.emit()

    def _mark(self) -> None:
        """Outline the field while its text is refused. That waits until the person leaves the field."""
        field, problem = self._field, self.problem
        if bool(field.property("refused")) != bool(problem):
            field.setProperty("refused", bool(problem))
            field.style().polish(field)
        field.setAccessibleDescription(problem)

    def eventFilter(self, field: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusIn and "," in self._field.text() and not self.problem:
            self._field.setValue(self._field.value())  # type: ignore[arg-type]
            self._field.selectAll()
        elif event.type() == QEvent.Type.FocusOut:
            self._value_before = self._field.value()
            self._mark()
        return False


def _written(number: Fraction) -> str:
    return f"{int(number):,}" if number.denominator == 1 else format_number(number)


class WholeNumber(QSpinBox):
    """A field for a whole number. It also takes 2k and 1.5m."""

    def __init__(self, least: int, most: int) -> None:
        super().__init__()
        self.typing = NumberTyping(self)
        self.setRange(least, most)

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        return QValidator.State.Acceptable, text, position

    def valueFromText(self, text: str) -> int:
        return int(self.typing.value_of(text))

    def textFromValue(self, value: int) -> str:
        return self.typing.text_for(Fraction(value))

    def setValue(self, value: int) -> None:
        self.typing.start_afresh(value)
        super().setValue(value)

    def stepBy(self, steps: int) -> None:
        self.setValue(self.value())
        super().stepBy(steps)


class DecimalNumber(QDoubleSpinBox):
    """A field for a number with up to two decimal places. It takes both 2.5 and 2,5."""

    def __init__(self, least: float, most: float) -> None:
        super().__init__()
        self.typing = NumberTyping(self)
        self.setRange(least, most)

    @property
    def exact(self) -> Fraction:
        return Fraction(round(self.value() * 100), 100)

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        return QValidator.State.Acceptable, text, position

    def valueFromText(self, text: str) -> float:
        return self.typing.value_of(text)

    def textFromValue(self, value: float) -> str:
        return self.typing.text_for(Fraction(round(value * 100), 100))

    def setValue(self, value: float) -> None:
        self.typing.start_afresh(value)
        super().setValue(value)

    def stepBy(self, steps: int) -> None:
        self.setValue(self.value())
        super().stepBy(steps)


def number_fields(parent: QWidget) -> list[WholeNumber | DecimalNumber]:
    fields: list[WholeNumber | DecimalNumber] = [
        *parent.findChildren(WholeNumber),
        *parent.findChildren(DecimalNumber),
    ]
    return [field for field in fields if field.window() is parent.window()]


def typing_problem(parent: QWidget, *, go_there: bool = False) -> str:
    """What is wrong with the first number in `parent` that is refused, or nothing.

    With `go_there`, that field is given the focus, and its tab is brought forward.
    """
    for field in number_fields(parent):
        if not (field.isEnabled() and field.typing.problem):
            continue
        if go_there:
            _show_tab_of(field, parent)
        if field.isVisibleTo(parent):
            if go_there:
                field.setFocus()
                field.selectAll()
            return tr(
                "Check “{field}”. {problem}.", field=field.accessibleName(), problem=field.typing.problem
            )
    return ""


def _show_tab_of(field: QWidget, parent: QWidget) -> None:
    for tabs in parent.findChildren(QTabWidget):
        for index in range(tabs.count()):
            if (page := tabs.widget(index)) and page.isAncestorOf(field):
                tabs.setCurrentIndex(index)
