"""The one registry of commands. Every key, menu entry, tooltip and line of key help is made from it."""

import sys
from collections.abc import Callable, Iterator
from enum import Enum
from itertools import groupby
from typing import NamedTuple

from PySide6.QtCore import QKeyCombination, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from baccarat_gui.i18n import tr, translatable

ON_A_MAC = sys.platform == "darwin"


class Group(Enum):
    """A heading in the key help, and a menu where its commands are `listed`."""

    BETS = translatable("Betting")
    SHOE = translatable("Shoe")
    GO = translatable("Go")
    VIEW = translatable("View")
    GAME = translatable("Game")
    WINDOW = translatable("Window")
    HELP = translatable("Help")
    MOVING = translatable("Getting around")
    TOURNAMENT = translatable("Tournament")
    DEALING = translatable("Dealing")
    HISTORY = translatable("History")
    SCORECARD = translatable("Scorecard")


class Command(NamedTuple):
    group: Group
    text: str
    keys: tuple[str, ...] = ()
    mac_keys: tuple[str, ...] = ()  # they come first on a Mac, where Qt reads Ctrl as Command
    listed: bool = False  # in its group's menu
    switches: str = ""  # the preference that it turns on and off
    explained: str = ""  # in the key help, where neighbours with the same words share a line


def _listed(group: Group, text: str, *keys: str, mac: str = "", switches: str = "") -> Command:
    return Command(group, text, keys, (mac,) if mac else (), listed=True, switches=switches)


def _key(group: Group, text: str, *keys: str, explained: str = "") -> Command:
    return Command(group, text, keys, explained=explained)


_CHIP = translatable("Choose a chip")
_ADD = translatable("Bet that chip on Player, Banker or Tie")
_TAKE = translatable("Take a chip back from Player, Banker or Tie")
_WINNER = translatable("Enter the winner")
_PAIR = translatable("Mark a Player or Banker pair")
_BACK = translatable("Record your usual bet on Player, Banker or Tie, or remove it")
_SEAT = translatable("Collect or pay that seat's bet on Player or Banker")
_SIDE = translatable("Collect or pay that seat's Tie or side bet")
_STEP = translatable("Bend a squeezed card, move the cutting card, or step through a road or a replay")

COMMANDS = {
    **{f"chip-{number}": _key(Group.BETS, _CHIP, str(number)) for number in range(1, 7)},
    "type-amount": _key(Group.BETS, translatable("Type an amount"), "7", "="),
    **{f"add-{side}": _key(Group.BETS, _ADD, side[0].upper()) for side in ("player", "banker", "tie")},
    **{
        f"take-{side}": _key(Group.BETS, _TAKE, f"Shift+{side[0].upper()}")
        for side in ("player", "banker", "tie")
    },
    "deal": _key(
        Group.BETS,
        translatable("Deal"),
        "Space",
        explained=translatable(
            "Deal. With no chips down, repeat your last bets and deal. During a deal, skip to the result."
        ),
    ),
    "free": _key(Group.BETS, translatable("Free hand"), "F"),
    "rebet": _key(Group.BETS, translatable("Rebet"), "R"),
    "double": _key(Group.BETS, translatable("Double"), "D"),
    "clear": _key(Group.BETS, translatable("Clear"), "C"),
    "undo": _key(Group.BETS, translatable("Undo"), "Ctrl+Z"),
    "next-seat": _key(Group.BETS, translatable("Next player"), "S"),
    "previous-seat": _key(Group.BETS, translatable("Previous player"), "Shift+S"),
    "shoe-menu": _key(Group.SHOE, translatable("Shoe…")),
    "skip": _listed(Group.SHOE, translatable("Skip ahead…"), "K"),
    "skip-to-end": _listed(Group.SHOE, translatable("Skip to the end of the shoe"), "Shift+K"),
    "repeat": _listed(Group.SHOE, translatable("Repeat bets…"), "Shift+R"),
    "new-shoe": _listed(Group.SHOE, translatable("New shoe"), "Ctrl+N"),
    "lobby": _listed(Group.GO, translatable("Lobby"), "Ctrl+L")._replace(
        explained=translatable("Go to the lobby, or back to the table")
    ),
    "table": _key(Group.GO, translatable("Back to the table")),
    "play": _listed(Group.GO, translatable("Play")),
    "tournaments": _listed(Group.GO, translatable("Tournaments")),
    "tournament": _key(Group.GO, translatable("Tournament")),
    "puzzles": _listed(Group.GO, translatable("Last-hand puzzles")),
    "review": _key(Group.GO, translatable("Review this stage")),
    "learn": _listed(Group.GO, translatable("Learn")),
    "history": _listed(Group.GO, translatable("History"), "H"),
    "lab": _listed(Group.GO, translatable("Lab"), "L"),
    "scorecard": _listed(Group.GO, translatable("Keep a scorecard…")),
    "records": _listed(Group.GO, translatable("Statistics")),
    "import": _listed(Group.GO, translatable("Import shoes…"), "Ctrl+I"),
    "tour": _listed(Group.GO, translatable("Take the tour")),
    "roads-drill": _key(Group.GO, translatable("Reading the roads")),
    "night-out": _listed(Group.GO, translatable("Trip planner")),
    "night": _key(Group.GO, translatable("Continue your practice trip")),
    "evening": _key(Group.GO, translatable("How your trip went")),
    "dealer-school": _listed(Group.GO, translatable("Dealer school")),
    "drills": _key(Group.GO, translatable("Drills")),
    "deal-a-shoe": _key(Group.GO, translatable("Deal a shoe")),
    "audition": _key(Group.GO, translatable("Audition")),
    "progress": _key(Group.GO, translatable("Progress")),
    "odds": _listed(Group.VIEW, translatable("Odds"), "O", switches="show_odds"),
    "chart": _listed(Group.VIEW, translatable("Third-card chart"), "G", switches="show_chart"),
    "count": _listed(Group.VIEW, translatable("Count a side bet"), "W", switches="show_count"),
    "give-count": _key(Group.VIEW, translatable("Give the count"), "A"),
    "large-roads": _listed(Group.VIEW, translatable("Enlarge the roads"), "E", switches="large_roads"),
    "roads": _listed(Group.VIEW, translatable("Show the roads in their own window"), "Shift+E"),
    "sound": _listed(Group.VIEW, translatable("Mute"), "M", switches="muted"),
    "voice": _listed(Group.VIEW, translatable("Dealer's voice (English only)"), "V", switches="voice"),
    "full-screen": _listed(Group.VIEW, translatable("Full screen"), "F11", mac="Meta+Ctrl+F"),
    "squeeze": _listed(Group.GAME, translatable("Squeeze"), "Q", switches="squeeze"),
    "other-card": _key(
        Group.GAME, translatable("Other card"), "Z", explained=translatable("Squeeze the other card")
    ),
    "sideways": _key(
        Group.GAME, translatable("Sideways"), "X", explained=translatable("Turn the squeezed card sideways")
    ),
    "company": _listed(Group.GAME, translatable("Computer players"), "Y")._replace(
        explained=translatable("Turn the computer players on or off")
    ),
    "seats": _listed(Group.GAME, translatable("Players…"), "Ctrl+E"),
    "settings": _listed(Group.GAME, translatable("Settings…"), "Ctrl+,"),
    "restore": _listed(Group.GAME, translatable("Restore a backup…")),
    "build-table": _key(Group.GAME, translatable("Build a table…")),
    "menu": _key(Group.GAME, translatable("Menu"), "F10"),
    "quit": _listed(Group.GAME, translatable("Quit"), "Ctrl+Q"),
    "minimise": _listed(Group.WINDOW, translatable("Minimise"), mac="Ctrl+M"),
    "close": _listed(Group.WINDOW, translatable("Close"), mac="Ctrl+W"),
    "help": _listed(Group.HELP, translatable("Help"), "F1", mac="Ctrl+?"),
    "card": _key(Group.HELP, translatable("Cheat sheet")),
    "about": _listed(Group.HELP, translatable("About Baccarat")),
    "next-control": _key(Group.MOVING, translatable("Move to the next button or field"), "Tab"),
    "press": _key(Group.MOVING, translatable("Press the selected button"), "Return", "Enter"),
    "back": _key(Group.MOVING, translatable("Go back. At the table, leave the selected button."), "Esc"),
    **{way.lower(): _key(Group.MOVING, _STEP, way) for way in ("Left", "Up", "Right", "Down")},
    "paste": _key(Group.MOVING, translatable("Paste results to import"), "Ctrl+V", "Shift+Ins"),
    "least": _key(Group.TOURNAMENT, translatable("Minimum"), "C"),
    "all-in": _key(Group.TOURNAMENT, translatable("All in"), "A"),
    "secret": _key(Group.TOURNAMENT, translatable("Secret bet"), "S"),
    "coach": Command(Group.TOURNAMENT, translatable("Coach"), ("I",), switches="coach"),
    "take-advice": _key(Group.TOURNAMENT, translatable("Use the coach's bet"), "U"),
    "show-best": _key(Group.TOURNAMENT, translatable("Show the best bet")),
    **{f"seat-{seat}": _key(Group.DEALING, _SEAT, str(seat)) for seat in range(1, 8)},
    **{f"side-{seat}": _key(Group.DEALING, _SIDE, f"Ctrl+{seat}") for seat in range(1, 8)},
    "tick": _key(Group.HISTORY, translatable("Select a shoe"), "Space"),
    "rename": _key(Group.HISTORY, translatable("Rename shoe…"), "F2"),
    **{
        f"score-{side}": _key(Group.SCORECARD, _WINNER, side[0].upper())
        for side in ("player", "banker", "tie")
    },
    "score-player-pair": _key(Group.SCORECARD, _PAIR, "1"),
    "score-banker-pair": _key(Group.SCORECARD, _PAIR, "2"),
    "score-six": _key(Group.SCORECARD, translatable("Banker 6"), "6"),
    "score-seven": _key(Group.SCORECARD, translatable("Three-card 7"), "7"),
    **{
        f"score-back-{side}": _key(Group.SCORECARD, _BACK, f"Shift+{side[0].upper()}")
        for side in ("player", "banker", "tie")
    },
    # A Mac's keyboard has no Insert key, and usually no forward Delete.
    "score-insert": Command(Group.SCORECARD, translatable("Insert a hand"), ("Ins",), ("Shift+I",)),
    "score-delete": Command(Group.SCORECARD, translatable("Delete the hand"), ("Del",), ("Ctrl+Backspace",)),
    "score-next": _key(Group.SCORECARD, translatable("Next shoe"), "N"),
    "score-undo": _key(Group.SCORECARD, translatable("Undo"), "Ctrl+Z", "Backspace"),
    "score-redo": _key(Group.SCORECARD, translatable("Redo"), "Ctrl+Shift+Z", "Ctrl+Y"),
}
# A Mac would give signs that few people know, and Qt's Traditional Chinese leaves them in English.
_KEY_WORDS = {"Space": translatable("Space"), "Return": translatable("Enter")}
_ARROWS = {"Left": "←", "Up": "↑", "Right": "→", "Down": "↓"}


def _keys(command: str) -> tuple[str, ...]:
    return (COMMANDS[command].mac_keys if ON_A_MAC else ()) + COMMANDS[command].keys


def key_sequences(command: str) -> list[QKeySequence]:
    return [QKeySequence(key) for key in _keys(command)]


def key_name(command: str) -> str:
    """Its first key as this system writes it, or nothing."""
    key = next(iter(_keys(command)), "")
    if key in _KEY_WORDS:
        return tr(_KEY_WORDS[key])
    return _ARROWS.get(key) or QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)


def title(command: str) -> str:
    """Its name on a button."""
    return tr(COMMANDS[command].text).rstrip("…")


def with_key(command: str, text: str = "") -> str:
    """For a tooltip or a button: the command's name, or `text`, and then its key."""
    text, key = text or title(command), key_name(command)
    return f"{text} ({key})" if key else text


def is_key(event: QKeyEvent, command: str) -> bool:
    """For the keys that a focused control may take first, and so cannot be shortcuts."""
    return any(event.key() == sequence[0].key() for sequence in key_sequences(command))  # type: ignore[index]


def is_chord(event: QKeyEvent, command: str) -> bool:
    """As `is_key`, but with the same modifiers held."""
    held = event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
    return QKeySequence(QKeyCombination(held, Qt.Key(event.key()))) in key_sequences(command)


def bind(command: str, widget: QWidget, run: Callable[[], object]) -> None:
    """The command's keys work while `widget` is showing in the active window. A held key acts once."""
    shortcut = QShortcut(widget)
    shortcut.setKeys(key_sequences(command))
    shortcut.setAutoRepeat(False)
    shortcut.activated.connect(run)


def key_help() -> Iterator[tuple[str, list[tuple[str, str]]]]:
    """Each group's heading, and its lines of keys and their meaning."""

    def meaning(command: str) -> str:
        return tr(COMMANDS[command].explained) if COMMANDS[command].explained else title(command)

    for group in Group:
        keyed = [name for name, command in COMMANDS.items() if command.group is group and _keys(name)]
        if keyed:
            yield (
                tr(group.value),
                [(", ".join(map(key_name, same)), text) for text, same in groupby(keyed, meaning)],
            )
