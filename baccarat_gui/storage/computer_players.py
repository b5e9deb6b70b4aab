"""The computer players, as two documents: how they stand, and their part in the latest hand.

They have no rows in `seats`, `wagers` or `cash`, so nothing that adds up people's money can count theirs.
"""

from typing import NamedTuple

from baccarat_gui.game.betting import Wager
from baccarat_gui.game.betting_styles import BETTING_STYLES
from baccarat_gui.game.computer_players import (
    MAX_COMPUTER_PLAYERS,
    ComputerPlayer,
    ComputerPlayers,
    ComputerRound,
    Remark,
    Visit,
)
from baccarat_gui.i18n import translatable
from baccarat_gui.storage.database import Database
from baccarat_gui.storage.documents import DocumentKind, Documents, StoredType

_CURRENT_NAME = "now"
_LAST_ROUND_NAME = "last round"


class _StoredVisit(StoredType):
    """One computer player's money and betting since one buy-in. Amounts are in cents."""

    currency: str
    bought_in: int
    balance: int
    goal: int
    bets: int
    won: int
    step: int
    run: int
    over: bool


class _StoredPlayer(StoredType):
    figure: str  # its court card, such as "KD"
    visits: list[_StoredVisit]  # of those in one currency, the latest is last
    left_ahead: int
    went_broke: int


class _StoredComputerPlayers(StoredType):
    """All twelve computer players, whether or not they are at the table."""

    wanted: int
    usual: int
    asked: bool
    seated: int
    everyone: list[_StoredPlayer]
    currency: str
    rounds: int
    said: list[tuple[int, str, int]]  # the seat, its line and the round


class _StoredLastRound(StoredType):
    round: int
    before: _StoredComputerPlayers
    wagers: list[tuple[int, str, int, int]]  # the seat, the bet, the stake and the net


class _LastRound(NamedTuple):
    """What is needed to show the computer players' part in the latest hand again."""

    round_id: int
    before: ComputerPlayers
    wagers: tuple[Wager, ...]


def _store_visit(visit: Visit) -> _StoredVisit:
    return _StoredVisit(
        currency=visit.currency,
        bought_in=visit.bought_in,
        balance=visit.balance,
        goal=visit.goal_balance,
        bets=visit.hands_bet,
        won=visit.hands_won,
        step=visit.ladder_step,
        run=visit.streak,
        over=visit.is_over,
    )


def _read_visit(stored: _StoredVisit) -> Visit:
    return Visit(
        currency=stored.currency,
        bought_in=stored.bought_in,
        balance=stored.balance,
        goal_balance=stored.goal,
        hands_bet=stored.bets,
        hands_won=stored.won,
        ladder_step=stored.step,
        streak=stored.run,
        is_over=stored.over,
    )


def _store_player(player: ComputerPlayer) -> _StoredPlayer:
    return _StoredPlayer(
        figure=player.figure,
        visits=[_store_visit(visit) for visit in player.visits],
        left_ahead=player.times_left_ahead,
        went_broke=player.times_gone_broke,
    )


def _read_player(stored: _StoredPlayer) -> ComputerPlayer:
    player = ComputerPlayer(
        figure=stored.figure,
        visits=tuple(_read_visit(visit) for visit in stored.visits),
        times_left_ahead=stored.left_ahead,
        times_gone_broke=stored.went_broke,
    )
    if any(not 0 <= visit.ladder_step < len(player.style.ladder.steps) for visit in player.visits):
        raise ValueError("a computer player is on a step that its progression does not have")
    return player


def _store_computer_players(computer_players: ComputerPlayers) -> _StoredComputerPlayers:
    return _StoredComputerPlayers(
        wanted=computer_players.wanted_count,
        usual=computer_players.usual_count,
        asked=computer_players.offer_was_answered,
        seated=computer_players.seated_count,
        everyone=[_store_player(player) for player in computer_players.everyone],
        currency=computer_players.currency,
        rounds=computer_players.rounds_played,
        said=[(remark.seat, remark.line, remark.round_number) for remark in computer_players.recent_remarks],
    )


def _read_computer_players(stored: _StoredComputerPlayers) -> ComputerPlayers:
    """Raise ValueError if the stored players are impossible."""
    if sorted(player.figure for player in stored.everyone) != sorted(BETTING_STYLES):
        raise ValueError("the computer players are not the twelve court cards")
    if not 0 <= stored.seated <= stored.wanted <= MAX_COMPUTER_PLAYERS:
        raise ValueError("the number of computer players is impossible")
    return ComputerPlayers(
        wanted_count=stored.wanted,
        usual_count=stored.usual,
        offer_was_answered=stored.asked,
        seated_count=stored.seated,
        everyone=tuple(_read_player(player) for player in stored.everyone),
        currency=stored.currency,
        rounds_played=stored.rounds,
        recent_remarks=tuple(
            Remark(seat=seat, line=line, round_number=number) for seat, line, number in stored.said
        ),
    )


def _store_last_round(last: _LastRound) -> _StoredLastRound:
    wagers = [(wager.seat, wager.bet, wager.stake, wager.net) for wager in last.wagers]
    return _StoredLastRound(round=last.round_id, before=_store_computer_players(last.before), wagers=wagers)


def _read_last_round(stored: _StoredLastRound) -> _LastRound:
    wagers = tuple(Wager(seat=seat, bet=bet, stake=stake, net=net) for seat, bet, stake, net in stored.wagers)
    return _LastRound(stored.round, _read_computer_players(stored.before), wagers)


_TITLE = translatable("The record of the computer players")
_CURRENT_KIND = DocumentKind(
    "company", _TITLE, _StoredComputerPlayers, _store_computer_players, _read_computer_players
)
_LAST_ROUND_KIND = DocumentKind("company", _TITLE, _StoredLastRound, _store_last_round, _read_last_round)


def save_computer_players(database: Database, computer_players: ComputerPlayers) -> None:
    """Store the computer players, as part of the caller's transaction."""
    Documents(database, _CURRENT_KIND).write(_CURRENT_NAME, computer_players)


def save_computer_round(database: Database, round_id: int, played: ComputerRound) -> None:
    """Store the computer players' part in a hand, as part of the transaction that stores the hand."""
    last = _LastRound(round_id, played.before, played.wagers)
    Documents(database, _LAST_ROUND_KIND).write(_LAST_ROUND_NAME, last)
    save_computer_players(database, played.after)


def load_computer_players(database: Database) -> ComputerPlayers:
    """Return the computer players as they are after every stored hand.

    If none are stored, none are seated, and the person has yet to be asked about them.
    """
    return Documents(database, _CURRENT_KIND).get(_CURRENT_NAME) or ComputerPlayers(offer_was_answered=False)


def load_computer_round(database: Database, round_id: int) -> ComputerRound | None:
    """Return the computer players' part in a hand. It is known only for the latest hand that they played."""
    last = Documents(database, _LAST_ROUND_KIND).get(_LAST_ROUND_NAME)
    after = Documents(database, _CURRENT_KIND).get(_CURRENT_NAME)
    if last is None or after is None or last.round_id != round_id:
        return None
    return ComputerRound(last.before, last.wagers, after)
