"""Changing a scorecard, with undo and redo. Every change is saved before it is made."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from baccarat_gui.game.scorecard import Card
from baccarat_gui.storage.archive import Archive


@dataclass
class _OpenCard:
    """One shoe's card as it stands. An empty card is not stored, and so has no id."""

    card: Card
    shoe_id: int | None = None


class _State(NamedTuple):
    """Which card was open, and what it held."""

    open_card: _OpenCard
    card: Card


class _Change(NamedTuple):
    words: str
    before: _State
    after: _State


class ScorecardEditor:
    """Undo takes back only the changes that were made through this editor, so it cannot erase older hands.

    A change that cannot be saved raises `StorageError`, and changes nothing.
    """

    def __init__(self, archive: Archive, shoe_id: int | None) -> None:
        self._archive = archive
        self._open = _OpenCard(archive.scorecard(shoe_id), shoe_id)
        self._done: list[_Change] = []
        self._undone: list[_Change] = []

    @property
    def card(self) -> Card:
        return self._open.card

    @property
    def shoe_id(self) -> int | None:
        return self._open.shoe_id

    @property
    def change_to_undo(self) -> str:
        """The words for the change that `undo` would take back. They are empty if there is none."""
        return self._done[-1].words if self._done else ""

    @property
    def change_to_redo(self) -> str:
        return self._undone[-1].words if self._undone else ""

    def change(self, card: Card, words: str) -> None:
        """Replace the open card. `words` say what was done."""
        self._do(_State(self._open, card), words)

    def start_another(self, empty_card: Card, words: str) -> None:
        self._do(_State(_OpenCard(empty_card), empty_card), words)

    def retitle(self, title: str) -> None:
        """This is not a change that can be undone here, because a text field has its own undo."""
        self._save(self._open, replace(self.card, title=title))

    def undo(self) -> None:
        self._go_to(self._done[-1].before)
        self._undone.append(self._done.pop())

    def redo(self) -> None:
        self._go_to(self._undone[-1].after)
        self._done.append(self._undone.pop())

    def _do(self, after: _State, words: str) -> None:
        before = _State(self._open, self.card)
        self._go_to(after)
        self._done.append(_Change(words, before, after))
        self._undone.clear()

    def _go_to(self, state: _State) -> None:
        self._save(state.open_card, replace(state.card, title=state.open_card.card.title))
        self._open = state.open_card

    def _save(self, open_card: _OpenCard, card: Card) -> None:
        if card != open_card.card:
            open_card.shoe_id = self._archive.save_scorecard(open_card.shoe_id, card)
            open_card.card = card
