"""Tournaments, one document each. They share nothing with the seats, the rounds or the cash."""

import time
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from baccarat_gui.core.cards import format_cards, stored_cards
from baccarat_gui.core.outcome import Side
from baccarat_gui.core.shoe import open_shoe
from baccarat_gui.game.betting import Refused
from baccarat_gui.game.seats import FIGURES
from baccarat_gui.i18n import tr, translatable
from baccarat_gui.storage.documents import Kind, Stored
from baccarat_gui.storage.store import Store
from baccarat_gui.tournament.event import FINAL, PERSON, STAGES, Finish, Sitting, Tournament, given_up_words
from baccarat_gui.tournament.format import RULES, SEATS, Bet, Format, Strength

_CHOICE = "choice"


class Past(NamedTuple):
    """How a tournament ended, for a list of results."""

    number: int
    started_at: int
    strength: Strength
    format: Format
    finish: Finish
    given_up: bool

    @property
    def stages_passed(self) -> int:
        """How many stages the person advanced from. A champion has passed them all."""
        places = 1 if self.finish.stage == FINAL else self.format.advance
        return self.finish.stage + 1 if self.finish.place <= places else self.finish.stage

    @property
    def words(self) -> str:
        """A stage that was played to its end keeps its place, even if the person then left."""
        if self.given_up and self.finish.place == SEATS:
            return given_up_words(self.finish.stage)
        if self.given_up and self.finish.stage < self.stages_passed < STAGES:
            return tr("{result}, then withdrew", result=self.finish.words)
        return self.finish.words


def best_result(past: Iterable[Past]) -> Past | None:
    """Of those in the usual format: a finish in another is not comparable."""
    comparable = (each for each in past if each.format == Format())
    return max(comparable, key=lambda each: each.finish.merit, default=None)


class _StoredFormat(Stored):
    hands: int
    chips: int
    least: int
    most: int
    secrets: int
    advance: int
    step: int


class _StoredTable(Stored):
    figures: list[str]
    button: int
    cards: str
    bets: list[tuple[str, int, bool]]  # the side, the stake, and whether it was secret
    hands: int  # how many have been shown


class _StoredTournament(Stored):
    number: int
    started_at: int
    format: _StoredFormat
    strength: str
    seed: int | None
    dice: int
    given_up: bool
    tables: list[_StoredTable]
    finish: tuple[int, int] | None  # the stage and the place


def _store_format(format: Format) -> _StoredFormat:
    return _StoredFormat(
        hands=format.hands,
        chips=format.chips,
        least=format.least,
        most=format.most,
        secrets=format.secrets,
        advance=format.advance,
        step=format.step,
    )


def _read_format(stored: _StoredFormat) -> Format:
    format = Format(
        hands=stored.hands,
        chips=stored.chips,
        least=stored.least,
        most=stored.most,
        secrets=stored.secrets,
        advance=stored.advance,
        step=stored.step,
    )
    if problem := format.problem():
        raise ValueError(problem)
    return format


def _store_table(sitting: Sitting) -> _StoredTable:
    return _StoredTable(
        figures=list(sitting.figures),
        button=sitting.button,
        cards=format_cards(sitting.first_shoe.cards),
        bets=[(bet.side, bet.stake, bet.secret) for bet in sitting.bets],
        hands=len(sitting.hands),
    )


def _replay_table(stored: _StoredTable, event: Tournament) -> Sitting:
    """Play the bets of the tournament's next table through the rules again."""
    if len({*stored.figures} & {PERSON, *FIGURES}) != SEATS or PERSON not in stored.figures:
        raise ValueError("the seats are impossible")
    shoe = open_shoe(stored_cards(stored.cards), RULES.cut_card)
    sitting = Sitting.at(event.new_table(len(event.sittings), stored.button), stored.figures, shoe)
    for side, stake, secret in stored.bets:
        sitting = sitting.with_bet(Bet(Side(side), stake, secret))
        if sitting.table.turn is None and len(sitting.hands) < stored.hands:
            sitting = sitting.settled()
    return sitting


def _store_tournament(event: Tournament) -> _StoredTournament:
    finish = event.finish
    return _StoredTournament(
        number=event.number,
        started_at=event.started_at,
        format=_store_format(event.format),
        strength=event.strength,
        seed=event.seed,
        dice=event.dice,
        given_up=event.given_up,
        tables=[_store_table(sitting) for sitting in event.sittings],
        finish=(finish.stage, finish.place) if finish else None,
    )


def _replay_tournament(stored: _StoredTournament) -> Tournament:
    """A tournament whose bets break the rules cannot be read."""
    event = Tournament(
        number=stored.number,
        started_at=stored.started_at,
        format=_read_format(stored.format),
        strength=Strength(stored.strength),
        seed=stored.seed,
        dice=stored.dice,
        given_up=stored.given_up,
    )
    try:
        for table in stored.tables:
            event = replace(event, sittings=(*event.sittings, _replay_table(table, event)))
    except (Refused, AssertionError) as error:
        raise ValueError(f"a bet breaks the rules: {error}") from error
    if event.finish != stored.finish:
        raise ValueError("the bets do not lead to the finish")
    return event


def _read_result(stored: _StoredTournament) -> Past | None:
    """None if the tournament is still being played."""
    if stored.finish is None:
        return None
    stage, place = stored.finish
    if not (0 <= stage < STAGES and 1 <= place <= SEATS):
        raise ValueError("the finish is impossible")
    return Past(
        number=stored.number,
        started_at=stored.started_at,
        strength=Strength(stored.strength),
        format=_read_format(stored.format),
        finish=Finish(stage, place),
        given_up=stored.given_up,
    )


def _store_choice(choice: tuple[Format, Strength]) -> tuple[_StoredFormat, str]:
    format, strength = choice
    return _store_format(format), strength


def _read_choice(stored: tuple[_StoredFormat, str]) -> tuple[Format, Strength]:
    format, strength = stored
    return _read_format(format), Strength(strength)


_TITLE = translatable("One of your tournaments")
_TOURNAMENT = Kind("tournament", _TITLE, _StoredTournament, _store_tournament, _replay_tournament)
# The same documents, read without replaying their bets.
_RESULT = Kind("tournament", _TITLE, _StoredTournament, from_stored=_read_result)
_NEXT_TOURNAMENT = Kind(
    "tournament choice",
    translatable("Your choice of tournament format"),
    tuple[_StoredFormat, str],
    _store_choice,
    _read_choice,
)


class Tournaments:
    """A person's tournaments, numbered from 1, and what they have chosen for the next."""

    def __init__(self, store: Store) -> None:
        self._tournaments = store.documents(_TOURNAMENT)
        self._results = store.documents(_RESULT)
        self._choices = store.documents(_NEXT_TOURNAMENT)

    def save(self, event: Tournament) -> None:
        self._tournaments.save(_name(event.number), event)

    def load(self, number: int) -> Tournament | None:
        """None if there is no such tournament, or if it cannot be read."""
        return self._tournaments.get(_name(number))

    @property
    def last_number(self) -> int:
        return self._tournaments.last_number()

    def latest(self) -> Tournament | None:
        return self.load(self.last_number)

    def past(self) -> list[Past]:
        """Those that have ended, newest first."""
        return [result for result in reversed(self._results.all().values()) if result]

    @property
    def choice(self) -> tuple[Format, Strength]:
        """What the next tournament will be."""
        return self._choices.get(_CHOICE) or (Format(), Strength.CASUAL)

    def choose(self, format: Format, strength: Strength) -> None:
        self._choices.save(_CHOICE, (format, strength))

    def begin(self, seed: int | None) -> Tournament:
        event = Tournament.new(self.last_number + 1, int(time.time()), *self.choice, seed)
        self.save(event)
        return event


def _name(number: int) -> str:
    return f"{number:08}"
