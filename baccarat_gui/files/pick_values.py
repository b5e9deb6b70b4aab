"""Reads and writes the value of each kind of pick field in a system file."""

from typing import Any

from baccarat_gui.core.money import format_number
from baccarat_gui.core.outcome import SIDE_OF_LETTER
from baccarat_gui.core.validation import MAX_NAME_LENGTH
from baccarat_gui.files.settings_text import as_text, as_toml, one_of, slug
from baccarat_gui.files.system_text import read_letters, read_numbers, read_patterns
from baccarat_gui.files.typed_values import read_number, require_whole
from baccarat_gui.systems.pick_fields import (
    BetField,
    ChoiceField,
    DecimalField,
    HandField,
    LettersField,
    PatternsField,
    PickField,
    TagsField,
    WholeNumberField,
)
from baccarat_gui.systems.wording import format_numbers


def read_pick_value(field: PickField, written: object) -> object:
    """Read what a file gives for a field, or raise ValueError. The field's limits are checked later."""
    if isinstance(field, PatternsField) and isinstance(written, dict):
        written = ", ".join(f"{letters} = {answer}" for letters, answer in written.items())
    text = as_text(written)
    match field:
        case BetField() | HandField():
            return _read_bet(text)
        case ChoiceField():
            return _read_choice(field, text)
        case WholeNumberField():
            return require_whole(read_number(text), text)
        case DecimalField():
            return read_number(text.replace("−", "-"))
        case LettersField():
            return read_letters(text)
        case PatternsField():
            return read_patterns(text)
        case TagsField():
            return read_numbers(text)
    raise TypeError(f"read_pick_value has no case for {type(field).__name__}")


def write_pick_value(field: PickField, value: Any) -> str:
    """Return a field's value as TOML."""
    match field:
        case BetField() | HandField() | LettersField() | WholeNumberField():
            return as_toml(value)
        case ChoiceField():
            return as_toml(field.word_for(value))
        case DecimalField():
            return format_number(value)
        case PatternsField():
            pairs = ", ".join(f"{letters} = {as_toml(side or 'none')}" for letters, side in value)
            return "{ " + pairs + " }"
        case TagsField():
            return f"[{format_numbers(value)}]"
    raise TypeError(f"write_pick_value has no case for {type(field).__name__}")


def _read_bet(text: str) -> str:
    """Return a bet's id. P, B and T stand for Player, Banker and Tie."""
    word = slug(text)[:MAX_NAME_LENGTH]
    side = SIDE_OF_LETTER.get(word.upper())
    return side.value if side else word


def _read_choice(field: ChoiceField, text: str) -> object:
    word = slug(text)
    for ending in field.optional_endings:
        if word.endswith(f"_{ending}"):
            word = word.removesuffix(f"_{ending}")
            break
    return field.values_by_word[one_of(word, field.values_by_word)]
