"""Stored rounds as CSV or JSON, in forms that the importer reads back."""

import json
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from datetime import datetime
from pathlib import Path
from typing import TextIO

from baccarat_gui.core.cards import format_cards
from baccarat_gui.core.money import DOLLARS, format_money
from baccarat_gui.core.outcome import HANDS
from baccarat_gui.files.spreadsheet_text import dollars, write_csv
from baccarat_gui.files.writing import replacing
from baccarat_gui.game.scorecard import OwnBet
from baccarat_gui.storage.history import StoredRound, StoredSeat

_COLUMNS = (
    "shoe",
    "hand",
    "winner",
    "player_cards",
    "banker_cards",
    "player_pair",
    "banker_pair",
    "time",
    "table",
)


_MORE_COLUMNS = ("shoe_name", "shoe_kind", "shoe_date", "player_total", "banker_total", "banker_card_count")
_BET_COLUMNS = (
    "time",
    "date",
    "shoe",
    "shoe_name",
    "shoe_kind",
    "hand",
    "table",
    "seat",
    "bet",
    "currency",
    "stake",
    "net",
    "settled",
    "winner",
)
Labels = Mapping[int, tuple[str, str, int]]  # each shoe's name, kind and date


def _time(seconds: int) -> str:
    return datetime.fromtimestamp(seconds).isoformat(" ")


def _more(stored: StoredRound, labels: Labels) -> tuple[object, ...]:
    (name, kind, started_at), result = labels[stored.shoe], stored.result
    count = len(result.deal.banker) if result.deal else result.written.banker_cards
    return name, kind, _time(started_at), *map(result.total, HANDS), count


def _as_json(stored: StoredRound, seats: Container[int], labels: Labels | None) -> dict[str, object]:
    dealt, currency = stored.result.deal, stored.currency
    bets = [
        {"seat": wager.seat, "bet": wager.bet, "stake_cents": wager.stake, "net_cents": wager.net}
        for wager in stored.wagers
        if wager.seat in seats
    ]
    fields: dict[str, object] = {
        "shoe": stored.shoe,
        "hand": stored.hand,
        "player": [str(card) for card in dealt.player] if dealt else [],
        "banker": [str(card) for card in dealt.banker] if dealt else [],
        "winner": stored.result.winner.value,
        # Scripts add these up, so only dollars go here.
        "bets": bets if currency == DOLLARS else [],
    }
    if currency != DOLLARS:
        fields["other_bets"] = [bet | {"currency": currency} for bet in bets]
    if labels is not None:
        player_pair, banker_pair = stored.result.pairs or (None, None)
        fields |= {"player_pair": player_pair, "banker_pair": banker_pair, "time": _time(stored.played_at)}
        fields["table"] = stored.rules and stored.rules.name
        fields |= zip(_MORE_COLUMNS, _more(stored, labels), strict=True)
    return fields


def write_json(
    file: TextIO,
    seats: Sequence[StoredSeat],
    rounds: Iterable[StoredRound],
    company: Sequence[tuple[str, int, str]] = (),
    labels: Labels | None = None,
) -> None:
    """Round by round, so that a long history needs little memory. With `labels` it is an export."""
    listed = [
        {
            "seat": seat.id,
            "name": seat.name,
            "balance_cents": seat.balance,
            "has_left": seat.has_left,
            "other_balances_cents": dict(seat.other_balances),
        }
        for seat in seats
    ]
    others = [dict(zip(("name", "balance_cents", "currency"), each, strict=True)) for each in company]
    # An exported file holds only the people's history.
    beside = "" if labels is not None else f'"company": {json.dumps(others)}, '
    file.write(f'{{"seats": {json.dumps(listed)}, {beside}"rounds": [')
    ids = {seat.id for seat in seats}
    for index, stored in enumerate(rounds):
        file.write(f"{',' if index else ''}\n{json.dumps(_as_json(stored, ids, labels))}")
    file.write("]}\n")


def _csv_rows(
    seats: Sequence[StoredSeat], rounds: Iterable[StoredRound], labels: Labels
) -> Iterator[Sequence[object]]:
    # Each currency has its own columns, so that no sum of one can mix two.
    accounts = [(seat, currency) for seat in seats for currency in (DOLLARS, *dict(seat.other_balances))]
    yield [
        *_COLUMNS,
        *(
            f"seat_{seat.id}_{what}" + f"_{currency}" * (currency != DOLLARS)
            for seat, currency in accounts
            for what in ("name", "bets", "stake", "net")
        ),
        *_MORE_COLUMNS,
    ]
    for stored in rounds:
        result, dealt = stored.result, stored.result.deal
        cards = [format_cards(dealt.player), format_cards(dealt.banker)] if dealt else ["", ""]
        pairs = ["yes" if paired else "no" for paired in result.pairs] if result.pairs else ["", ""]
        row: list[object] = [
            stored.shoe,
            stored.hand,
            result.winner.value,
            *cards,
            *pairs,
            _time(stored.played_at),
        ]
        row.append(stored.rules.name if stored.rules else "")
        for seat, currency in accounts:
            own = [wager for wager in stored.wagers if wager.seat == seat.id and stored.currency == currency]
            bets = "; ".join(f"{wager.bet} {format_money(wager.stake, currency)}" for wager in own)
            totals = (dollars(sum(wager.stake for wager in own)), dollars(sum(wager.net for wager in own)))
            row += (seat.name, bets, *totals) if own else ("",) * 4
        yield [*row, *_more(stored, labels)]


def export_rounds(
    path: Path, seats: Sequence[StoredSeat], rounds: Iterable[StoredRound], labels: Labels
) -> None:
    if path.suffix.lower() != ".json":
        return write_csv(path, _csv_rows(seats, rounds, labels))
    with replacing(path) as partial, partial.open("w", encoding="utf-8") as file:
        return write_json(file, seats, rounds, labels=labels)


def _bet_rows(
    seats: Sequence[StoredSeat], rounds: Iterable[StoredRound], labels: Labels
) -> Iterator[Sequence[object]]:
    names = {seat.id: seat.name for seat in seats}
    yield _BET_COLUMNS
    for stored in rounds:
        time = _time(stored.played_at)
        where = time, time[:10], stored.shoe, *labels[stored.shoe][:2], stored.hand
        bets = [("", each) for each in stored.own_bets]
        bets += [
            (names[each.seat], OwnBet(each.bet, each.stake, each.net, stored.rules))
            for each in stored.wagers
            if each.seat in names and stored.rules
        ]
        for seat, (bet, stake, net, rules) in bets:
            settled = "won" if net > 0 else "lost" if net else "pushed"
            yield (
                *where,
                rules.name,
                seat,
                bet,
                rules.currency,
                dollars(stake),
                dollars(net),
                settled,
                stored.result.winner.value,
            )


def export_bets(
    path: Path, seats: Sequence[StoredSeat], rounds: Iterable[StoredRound], labels: Labels
) -> None:
    write_csv(path, _bet_rows(seats, rounds, labels))
