"""The computer players, as two documents. They have no row among the seats, the wagers or the cash."""

from typing import NamedTuple

from baccarat_gui.game.betting import Wager
from baccarat_gui.game.betting_styles import WAYS
from baccarat_gui.game.computer_players import (
    MOST_COMPANIONS,
    Companion,
    Company,
    CompanyRound,
    Remark,
    Visit,
)
from baccarat_gui.i18n import translatable
from baccarat_gui.storage.database import Database
from baccarat_gui.storage.documents import Documents, Kind, Stored

_NOW = "now"
_LAST_ROUND = "last round"


class _StoredVisit(Stored):
    currency: str
    bought_in: int
    balance: int
    goal: int
    bets: int
    won: int
    step: int
    run: int
    over: bool


class _StoredPlayer(Stored):
    figure: str
    visits: list[_StoredVisit]
    left_ahead: int
    went_broke: int


class _StoredCompany(Stored):
    wanted: int
    usual: int
    asked: bool
    seated: int
    everyone: list[_StoredPlayer]
    currency: str
    rounds: int
    said: list[tuple[int, str, int]]  # the seat, its line and the round


class _StoredLastRound(Stored):
    round: int
    before: _StoredCompany
    wagers: list[tuple[int, str, int, int]]  # the seat, the bet, the stake and the net


class _LastRound(NamedTuple):
    """What is needed to show the computer players' part in the latest round again."""

    round_id: int
    before: Company
    wagers: tuple[Wager, ...]


def _store_visit(visit: Visit) -> _StoredVisit:
    return _StoredVisit(
        currency=visit.currency,
        bought_in=visit.bought_in,
        balance=visit.balance,
        goal=visit.goal,
        bets=visit.bets,
        won=visit.won,
        step=visit.step,
        run=visit.run,
        over=visit.over,
    )


def _read_visit(stored: _StoredVisit) -> Visit:
    return Visit(
        currency=stored.currency,
        bought_in=stored.bought_in,
        balance=stored.balance,
        goal=stored.goal,
        bets=stored.bets,
        won=stored.won,
        step=stored.step,
        run=stored.run,
        over=stored.over,
    )


def _store_player(player: Companion) -> _StoredPlayer:
    return _StoredPlayer(
        figure=player.figure,
        visits=[_store_visit(visit) for visit in player.visits],
        left_ahead=player.left_ahead,
        went_broke=player.went_broke,
    )


def _read_player(stored: _StoredPlayer) -> Companion:
    player = Companion(
        figure=stored.figure,
        visits=tuple(_read_visit(visit) for visit in stored.visits),
        left_ahead=stored.left_ahead,
        went_broke=stored.went_broke,
    )
    if any(not 0 <= visit.step < len(player.way.ladder.steps) for visit in player.visits):
        raise ValueError("a computer player is on a step that its progression does not have")
    return player


def _store_company(company: Company) -> _StoredCompany:
    return _StoredCompany(
        wanted=company.wanted,
        usual=company.usual,
        asked=company.asked,
        seated=company.seated,
        everyone=[_store_player(player) for player in company.everyone],
        currency=company.currency,
        rounds=company.rounds,
        said=[(remark.seat, remark.line, remark.round) for remark in company.said],
    )


def _read_company(stored: _StoredCompany) -> Company:
    if sorted(player.figure for player in stored.everyone) != sorted(WAYS):
        raise ValueError("the computer players are not the twelve court cards")
    if not 0 <= stored.seated <= stored.wanted <= MOST_COMPANIONS:
        raise ValueError("the number of computer players is impossible")
    return Company(
        wanted=stored.wanted,
        usual=stored.usual,
        asked=stored.asked,
        seated=stored.seated,
        everyone=tuple(_read_player(player) for player in stored.everyone),
        currency=stored.currency,
        rounds=stored.rounds,
        said=tuple(Remark(seat=seat, line=line, round=number) for seat, line, number in stored.said),
    )


def _store_last_round(last: _LastRound) -> _StoredLastRound:
    wagers = [(wager.seat, wager.bet, wager.stake, wager.net) for wager in last.wagers]
    return _StoredLastRound(round=last.round_id, before=_store_company(last.before), wagers=wagers)


def _read_last_round(stored: _StoredLastRound) -> _LastRound:
    wagers = tuple(Wager(seat=seat, bet=bet, stake=stake, net=net) for seat, bet, stake, net in stored.wagers)
    return _LastRound(stored.round, _read_company(stored.before), wagers)


_TITLE = translatable("The record of the computer players")
_COMPANY_NOW = Kind("company", _TITLE, _StoredCompany, _store_company, _read_company)
_COMPANY_LAST_ROUND = Kind("company", _TITLE, _StoredLastRound, _store_last_round, _read_last_round)


def save_company(database: Database, company: Company) -> None:
    """Call it inside a transaction."""
    Documents(database, _COMPANY_NOW).write(_NOW, company)


def save_company_round(database: Database, round_id: int, played: CompanyRound) -> None:
    """Call it inside the round's transaction."""
    last = _LastRound(round_id, played.before, played.wagers)
    Documents(database, _COMPANY_LAST_ROUND).write(_LAST_ROUND, last)
    save_company(database, played.after)


def load_company(database: Database) -> Company:
    """The computer players after every stored round. A game that has none is offered them."""
    return Documents(database, _COMPANY_NOW).get(_NOW) or Company(asked=False)


def load_company_round(database: Database, round_id: int) -> CompanyRound | None:
    last = Documents(database, _COMPANY_LAST_ROUND).get(_LAST_ROUND)
    after = Documents(database, _COMPANY_NOW).get(_NOW)
    if last is None or after is None or last.round_id != round_id:
        return None
    return CompanyRound(last.before, last.wagers, after)
