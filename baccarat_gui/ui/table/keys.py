"""The table's keys. The registry in `ui.commands` says which key each command has."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from baccarat_gui.core.money import MAX_CHIP_VALUES
from baccarat_gui.core.outcome import Side
from baccarat_gui.ui.commands import bind_keys, is_key
from baccarat_gui.ui.table.intents import (
    CONSOLE_BUTTON_ACTIONS,
    ChooseChip,
    Intent,
    Mode,
    PressSpot,
    Proceed,
    StepSeat,
    TakeBack,
)
from baccarat_gui.ui.table.parts.part import TablePart

# What each betting command asks for, by the command's name in the registry.
_BETTING_COMMANDS: dict[str, Intent] = {
    **CONSOLE_BUTTON_ACTIONS,
    **{f"chip-{place + 1}": ChooseChip(place) for place in range(MAX_CHIP_VALUES)},
    **{f"add-{side}": PressSpot(side.value) for side in Side},
    **{f"take-{side}": TakeBack(side.value) for side in Side},
    "next-seat": StepSeat(1),
    "previous-seat": StepSeat(-1),
}


def bind_betting_keys(table: QWidget, send: Mode) -> None:
    """Give an ordinary table its shortcuts for choosing chips, betting and changing seats."""
    for command, intent in _BETTING_COMMANDS.items():
        bind_keys(command, table, partial(send, intent))


def handle_key(event: QKeyEvent, send: Mode, parts: Iterable[TablePart]) -> bool:
    """Act on the key of the main button, or on one that a part wants. Return whether the key was used."""
    if is_key(event, "deal"):
        send(Proceed())
        return True
    return any(part.press_key(event) for part in parts)
