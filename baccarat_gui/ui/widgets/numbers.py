"""Spin boxes that read what was typed. Qt's own drop each character that they do not expect: 7.50 is 750."""

import re
from fractions import Fraction

from PySide6.QtGui import QValidator
from PySide6.QtWidgets import QDoubleSpinBox, QSpinBox

_TIMES = {"": 1, "k": 1000, "m": 1_000_000}


def _bare(box: QSpinBox | QDoubleSpinBox, text: str) -> str:
    return "".join(text.removeprefix(box.prefix()).removesuffix(box.suffix()).split()).lower()


class WholeNumber(QSpinBox):
    """It takes 2k and 1.5m. A fraction is left standing while it is typed, and then only its whole counts."""

    def _read(self, text: str) -> Fraction | None:
        locale = self.locale()
        bare = _bare(self, text).replace(locale.groupSeparator(), "")
        if found := re.fullmatch(rf"(\d+)(?:[.,{locale.decimalPoint()}](\d*))?([km]?)", bare):
            return Fraction(f"{found[1]}.{found[2] or 0}") * _TIMES[found[3]]
        return None

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        if (value := self._read(text)) is None or value > self.maximum():
            return super().validate(text, position)
        whole = value.denominator == 1 and value >= self.minimum()
        return QValidator.State.Acceptable if whole else QValidator.State.Intermediate, text, position

    def valueFromText(self, text: str) -> int:
        value = self._read(text)
        return super().valueFromText(text) if value is None or value > self.maximum() else int(value)


class DecimalNumber(QDoubleSpinBox):
    """Before one or two last digits, a comma is as good as a point."""

    @property
    def exact(self) -> Fraction:
        return Fraction(round(self.value() * 100), 100)

    def _as_local(self, text: str) -> str:
        found = re.fullmatch(r"(\d*)[.,](\d{0,2})", bare := _bare(self, text))
        if found:
            bare = f"{found[1]}{self.locale().decimalPoint()}{found[2]}"
        elif re.fullmatch(r"\d+[.,]\d{3}", bare) and self.locale().groupSeparator() in bare:
            bare = re.sub("[.,]", "", bare)
        return f"{self.prefix()}{bare}{self.suffix()}"

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        if not re.search(r"[.,]", text):
            return super().validate(text, position)
        state, *_ = super().validate(self._as_local(text), position)
        return state, text, position

    def valueFromText(self, text: str) -> float:
        return super().valueFromText(self._as_local(text) if re.search(r"[.,]", text) else text)

    def textFromValue(self, value: float) -> str:
        return super().textFromValue(value).rstrip("0").removesuffix(self.locale().decimalPoint())
