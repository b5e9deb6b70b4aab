"""The parts from which a pick declares its values, and their keys in a system file.

A pick lists a field for each of its values. The class of the field says what kind of value it is, and knows
its limits. Three other modules work from these classes, and know nothing about any particular pick:

- `files/pick_values.py` reads and writes each kind in a system file.
- `ui/lab/pick_clauses.py` makes each kind's control in the lab's builder.
- `tests/systems/making.py` makes a random value of each kind.

A new pick that uses these kinds changes none of them. A new kind of field needs a case in all three.
"""

from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from types import MappingProxyType
from typing import Any, NamedTuple

from msgspec import Struct

from baccarat_gui.core.outcome import HANDS, Side
from baccarat_gui.i18n import tr

# Each pattern of latest winners, such as "BPP", with the side to bet on after it, or None for no bet.
PatternAnswers = tuple[tuple[str, Side | None], ...]

_HAND_LETTERS = frozenset(side.letter for side in HANDS)
_LETTERS_QUOTED = 20  # how much of a bad text a message repeats


class FileKeys(NamedTuple):
    """One set of keys with which a pick can be written under [pick] in a system file.

    `attributes` maps each key to the pick's attribute that holds its value. `implied` has the values that
    follow from using these keys at all: writing `oppose_streak` says that `follows` is False.
    """

    attributes: Mapping[str, str]
    implied: Mapping[str, object] = MappingProxyType({})


class PickField(Struct, frozen=True, kw_only=True):
    """One value of a pick."""

    attribute: str  # the pick's attribute that holds the value
    placeholder: str  # "count" puts its control where the pick's SENTENCE has {count}
    label: str  # what a screen reader calls the control; mark it with `translatable`
    default: Any  # what the builder starts with

    def problems(self, value: Any) -> Iterable[str]:
        """Give a message for each way in which the value breaks this field's limits."""
        return ()

    def convert(self, value: Any) -> Any:
        """Turn a value from a file or a control into what the pick holds, or raise ValueError."""
        return value


class BetField(PickField, frozen=True, kw_only=True):
    """The id of any bet, such as "banker". Whether the table has it is checked when a trip is set up."""


class HandField(PickField, frozen=True, kw_only=True):
    """One of the two hands of cards, Player or Banker, held as a `Side`. Tie is refused."""

    refusal: str  # the message for any other bet; mark it with `translatable`

    def convert(self, value: str) -> Side:
        if value not in HANDS:
            raise ValueError(tr(self.refusal))
        return Side(value)


class FieldOption(NamedTuple):
    """One of the values that a `ChoiceField` offers."""

    value: object
    word: str  # as a system file spells it
    label: str  # as the builder shows it; mark it with `translatable`


class ChoiceField(PickField, frozen=True, kw_only=True):
    """One of a few options."""

    options: tuple[FieldOption, ...]
    optional_endings: tuple[str, ...] = ()  # a file may add one to a word, as in "small road" for "small"

    @property
    def values_by_word(self) -> dict[str, object]:
        return {option.word: option.value for option in self.options}

    def word_for(self, value: object) -> str:
        return next(option.word for option in self.options if option.value == value)


class WholeNumberField(PickField, frozen=True, kw_only=True):
    """A whole number from `minimum` to `maximum`."""

    minimum: int
    maximum: int

    def problems(self, value: int) -> Iterator[str]:
        if not self.minimum <= value <= self.maximum:
            yield range_message(self.minimum, self.maximum)


class DecimalField(PickField, frozen=True, kw_only=True):
    """A number from `minimum` to `maximum` with up to two decimal places, held as a `Fraction`."""

    minimum: int
    maximum: int

    def problems(self, value: Fraction) -> Iterator[str]:
        if not self.minimum <= value <= self.maximum:
            yield range_message(self.minimum, self.maximum)
        yield from decimal_problems([value])


class LettersField(PickField, frozen=True, kw_only=True):
    """A text such as "PBPPBB", where P is Player and B is Banker."""

    max_length: int

    def problems(self, value: str) -> Iterator[str]:
        return _letter_problems(value, self.max_length)


class PatternsField(PickField, frozen=True, kw_only=True):
    """Patterns of winners, each with the bet that follows it, held as `PatternAnswers`."""

    max_patterns: int
    max_length: int  # of one pattern, in letters

    def problems(self, value: PatternAnswers) -> Iterator[str]:
        answer_by_pattern = dict(value)
        ever_bets = any(side is not None for side in answer_by_pattern.values())
        if not ever_bets or len(value) > self.max_patterns:
            yield tr(
                "Enter 1 to {most} patterns, at least one of which leads to a bet",
                most=f"{self.max_patterns:,}",
            )
        if len(answer_by_pattern) < len(value):
            yield tr("The same pattern is listed twice")
        for letters, _ in value:
            yield from _letter_problems(letters, self.max_length)


class TagsField(PickField, frozen=True, kw_only=True):
    """A card count's tags: a `Fraction` for each card from ace to ten, from `-limit` to `limit`."""

    TAG_COUNT = 10

    limit: int

    def problems(self, value: tuple[Fraction, ...]) -> Iterator[str]:
        if len(value) != self.TAG_COUNT:
            yield tr(
                "Enter ten count values, one for each card from ace to 10. You entered {count}.",
                count=len(value),
            )
        if any(abs(tag) > self.limit for tag in value):
            yield range_message(-self.limit, self.limit)
        yield from decimal_problems(value)


def range_message(minimum: int, maximum: int) -> str:
    """Return the message for a number that is out of range."""
    return tr("Enter a number from {least} to {most}", least=f"{minimum:,}", most=f"{maximum:,}")


def decimal_problems(numbers: Iterable[Fraction]) -> Iterator[str]:
    """Give one message if any number has more than two decimal places. The simulator works in hundredths."""
    if any((number * 100).denominator > 1 for number in numbers):
        yield tr("Use no more than two decimal places")


def _letter_problems(letters: str, max_length: int) -> Iterator[str]:
    if not 1 <= len(letters) <= max_length or not _HAND_LETTERS.issuperset(letters):
        yield tr(
            "“{text}” cannot be used. Write 1 to {most} letters, using P for Player and B for Banker.",
            text=letters[:_LETTERS_QUOTED],
            most=max_length,
        )
