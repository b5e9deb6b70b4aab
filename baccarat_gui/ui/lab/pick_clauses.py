"""The "What to bet on" part of the lab's builder. It is made from the declarations in `systems/picks.py`."""

from collections.abc import Callable
from typing import Any, NamedTuple

from PySide6.QtWidgets import QWidget

from baccarat_gui.core.bet_wording import bet_name
from baccarat_gui.core.outcome import HANDS
from baccarat_gui.core.rules import Rules
from baccarat_gui.files.system_text import read_letters, read_numbers, read_patterns
from baccarat_gui.i18n import tr
from baccarat_gui.systems.library import COUNTING_SYSTEMS
from baccarat_gui.systems.pick_fields import (
    BetField,
    ChoiceField,
    DecimalField,
    HandField,
    LettersField,
    PatternAnswers,
    PatternsField,
    PickField,
    TagsField,
    WholeNumberField,
)
from baccarat_gui.systems.picks import Pick, all_picks
from baccarat_gui.systems.wording import format_numbers
from baccarat_gui.ui.lab.sentence import Clause, ClauseChooser, Sentence, text_box
from baccarat_gui.ui.widgets.controls import drop_down
from baccarat_gui.ui.widgets.number_fields import decimal_field, whole_number_field


class _Control(NamedTuple):
    """The widget for one field of a pick."""

    widget: QWidget
    read: Callable[[], object]  # returns the widget's value, or raises ValueError with a message


def pick_chooser(pick: Pick, rules: Rules) -> ClauseChooser[Pick]:
    """Offer a clause for every kind of pick. The one for `pick` is selected, and starts with its values."""
    clauses = {}
    for pick_type in all_picks():
        starting_pick = pick if type(pick) is pick_type else pick_type.with_defaults()
        clauses[pick_type.__name__] = _make_clause(starting_pick, rules)
    return ClauseChooser(tr("What to bet on"), clauses, selected=type(pick).__name__)


def _make_clause(pick: Pick, rules: Rules) -> Clause[Pick]:
    """Make a pick's sentence, with a control for each field that starts at the pick's value."""
    widgets_by_placeholder = {}
    readers_by_attribute = {}
    for field in pick.FIELDS:
        control = _make_control(field, getattr(pick, field.attribute), rules)
        widgets_by_placeholder[field.placeholder] = control.widget
        readers_by_attribute[field.attribute] = control.read

    def read_pick() -> Pick:
        return pick.from_values({attribute: read() for attribute, read in readers_by_attribute.items()})

    return Clause(tr(pick.TITLE), Sentence(tr(pick.SENTENCE), widgets_by_placeholder), read_pick)


def _make_control(field: PickField, value: Any, rules: Rules) -> _Control:
    """Make the control that suits a kind of field, showing `value`."""
    name = tr(field.label)
    match field:
        case BetField():
            bets = drop_down(_bet_names(rules, selected=value), value, name)
            return _Control(bets, bets.currentData)
        case HandField():
            sides = drop_down({side.value: side.label for side in HANDS}, value.value, name)
            return _Control(sides, sides.currentData)
        case ChoiceField():
            labels = {option.word: tr(option.label) for option in field.options}
            options = drop_down(labels, field.word_for(value), name)
            return _Control(options, lambda: field.values_by_word[options.currentData()])
        case WholeNumberField():
            whole_box = whole_number_field(field.minimum, field.maximum, value, accessible_name=name)
            return _Control(whole_box, whole_box.value)
        case DecimalField():
            decimal_box = decimal_field(field.minimum, field.maximum, float(value), step=1)
            decimal_box.setAccessibleName(name)
            return _Control(decimal_box, lambda: decimal_box.exact)
        case LettersField():
            return _text_control(value, name, read_letters)
        case PatternsField():
            return _text_control(_patterns_text(value), name, read_patterns)
        case TagsField():
            return _text_control(format_numbers(value, " "), name, read_numbers)
    raise TypeError(f"_make_control has no case for {type(field).__name__}")


def _text_control(text: str, name: str, read_text: Callable[[str], object]) -> _Control:
    box = text_box(text, name)
    return _Control(box, lambda: read_text(box.text()))


def _bet_names(rules: Rules, selected: str) -> dict[str, str]:
    """Return the names of the table's bets, of those with a published count, and of the selected bet."""
    counted_bets = [system.bets[0] for system in COUNTING_SYSTEMS.values()]
    return {bet: bet_name(bet, rules) for bet in (*rules.bets, *counted_bets, selected)}


def _patterns_text(answers: PatternAnswers) -> str:
    """Write patterns as a person would type them, such as "PP = B, BPP = -"."""
    items = []
    for letters, side in answers:
        answer = side.letter if side else "-"
        items.append(f"{letters} = {answer}")
    return ", ".join(items)
