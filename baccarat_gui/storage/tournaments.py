"""Tournaments, one document each. They share nothing with the seats, the rounds or the cash."""

import json
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import asdict, replace
from typing import Any, NamedTuple

from baccarat_gui.core.cards import format_cards, stored_cards
from baccarat_gui.core.outcome import Side
from baccarat_gui.core.shoe import open_shoe
from baccarat_gui.game.betting import Refused
from baccarat_gui.game.seats import FIGURES
from baccarat_gui.storage.errors import MALFORMED
from baccarat_gui.storage.store import Store
from baccarat_gui.tournament.event import PERSON, Finish, Sitting, Tournament
from baccarat_gui.tournament.format import RULES, SEATS, Bet, Format, Strength

_UNREADABLE = (*MALFORMED, AssertionError, Refused)
_CHOICE = "choice"


class Past(NamedTuple):
    number: int
    started_at: int
    strength: Strength
    format: Format
    finish: Finish
    given_up: bool


def best_finish(past: Iterable[Past]) -> Finish | None:
    """Of those in the usual format: a finish in another is not comparable."""
    finishes = (each.finish for each in past if each.format == Format())
    return max(finishes, key=lambda finish: finish.merit, default=None)


def _form(event: Tournament) -> dict[str, object]:
    tables = [
        {
            "figures": each.figures,
            "button": each.button,
            "cards": format_cards(each.first_shoe.cards),
            "bets": each.bets,
            "hands": len(each.hands),
        }
        for each in event.sittings
    ]
    plain = {name: value for name, value in vars(event).items() if name != "sittings"}
    return plain | {"format": asdict(event.format), "tables": tables, "finish": event.finish}


def _format(form: Mapping[str, int]) -> Format:
    if problem := (format := Format(**form)).problem():
        raise ValueError(problem)
    return format


def _replayed(form: Mapping[str, Any]) -> Tournament:
    """Every bet goes through the rules again, so a document that breaks them is refused."""
    event = Tournament(
        form["number"],
        form["started_at"],
        _format(form["format"]),
        Strength(form["strength"]),
        form["seed"],
        form["dice"],
        (),
        form["given_up"],
    )
    for stage, table in enumerate(form["tables"]):
        if len({*table["figures"]} & {PERSON, *FIGURES}) != SEATS:
            raise ValueError("the seats are impossible")
        shoe = open_shoe(stored_cards(table["cards"]), RULES.cut_card)
        sitting = Sitting.at(event.new_table(stage, table["button"]), table["figures"], shoe)
        for side, stake, secret in table["bets"]:
            sitting = sitting.with_bet(Bet(Side(side), stake, secret))
            if sitting.table.turn is None and len(sitting.hands) < table["hands"]:
                sitting = sitting.settled()
        event = replace(event, sittings=(*event.sittings, sitting))
    if event.finish != (form["finish"] and tuple(form["finish"])):
        raise ValueError("the bets do not lead to the finish")
    return event


class Tournaments:
    def __init__(self, store: Store) -> None:
        self._documents, self._choices = store.documents("tournament"), store.documents("tournament choice")

    def save(self, event: Tournament) -> None:
        self._documents.save({_name(event.number): json.dumps(_form(event))})

    def load(self, number: int) -> Tournament | None:
        """One that cannot be read is passed over, and left as it is."""
        with suppress(*_UNREADABLE):
            return _replayed(json.loads(self._documents.one(_name(number))))
        return None

    @property
    def last_number(self) -> int:
        return int(self._documents.last_name() or 0)

    def latest(self) -> Tournament | None:
        return self.load(self.last_number)

    def past(self) -> Iterator[Past]:
        """Those that have ended, newest first."""
        for _, text in sorted(self._documents.load().items(), reverse=True):
            with suppress(*_UNREADABLE):
                if (form := json.loads(text))["finish"]:
                    yield Past(
                        form["number"],
                        form["started_at"],
                        Strength(form["strength"]),
                        _format(form["format"]),
                        Finish(*form["finish"]),
                        form["given_up"],
                    )

    @property
    def choice(self) -> tuple[Format, Strength]:
        """What the next tournament will be."""
        with suppress(*_UNREADABLE):
            format, strength = json.loads(self._choices.one(_CHOICE))
            return _format(format), Strength(strength)
        return Format(), Strength.CASUAL

    def choose(self, format: Format, strength: Strength) -> None:
        self._choices.save({_CHOICE: json.dumps([asdict(format), strength])})

    def begin(self, seed: int | None) -> Tournament:
        event = Tournament.new(self.last_number + 1, int(time.time()), *self.choice, seed)
        self.save(event)
        return event


def _name(number: int) -> str:
    return f"{number:08}"
