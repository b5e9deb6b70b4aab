"""The part of the migration to format 4 that rewrites documents which older releases stored in other shapes.

This module works on stored JSON alone. It must never use the game's own classes, because they change and
a released migration does not. A damaged document is left exactly as it is, for the game to report.
"""

import json
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Literal

import msgspec

from baccarat_gui.storage.errors import MALFORMED

_Json = dict[str, Any]

_CENTS_IN_A_DOLLAR = 100
_OLD_LAB_COUNTING_TAB = 2
_NEW_LAB_COUNTING_TAB = 1
_OLD_HISTORY_TABS_WITHIN_STATISTICS = (2, 3)
_HISTORY_STATISTICS_TAB = 1


class _Format1System(msgspec.Struct, forbid_unknown_fields=True):
    """A betting system as the first release stored it."""

    name: str
    backing: Literal["fixed", "follow", "oppose"]
    bet: str
    ladder: list[tuple[int, int, int]]  # the units, and the next step (from 0) after a win and after a loss
    stop_win: int  # in cents, or 0 for none
    stop_loss: int
    streak: int = 1
    staking: Literal["ladder"] = "ladder"


def convert_documents(connection: sqlite3.Connection) -> None:
    """Bring the betting systems, the players' records and the lobby's pages to their shapes in format 4."""
    currency = _currency_of_table(connection)
    _rewrite(connection, "system", _system_as_file)
    _rewrite(connection, "records", _records_without_rarest_hand)
    _move_trip_plan_from_lab_to_learn(connection, currency)
    _rewrite(connection, "page", lambda state: _converted_lab_page(state, currency), only_name="lab")
    _rewrite(connection, "page", _converted_history_page, only_name="history")


def _rewrite(
    connection: sqlite3.Connection, kind: str, convert: Callable[[Any], object], only_name: str | None = None
) -> None:
    """Replace each document of a kind with what `convert` returns for it, unless that is the same."""
    # Names and texts are read as bytes, because damaged ones may not be UTF-8.
    documents = connection.execute(
        """SELECT CAST(name AS BLOB), CAST(json AS BLOB) FROM documents
        WHERE kind = ? AND name = coalesce(?, name)""",
        (kind, only_name),
    ).fetchall()
    for name, text in documents:
        with suppress(*MALFORMED):
            old = json.loads(text)
            new = convert(old)
            if new != old:
                _write(connection, kind, name, new)


def _write(connection: sqlite3.Connection, kind: str, name: bytes, document: object) -> None:
    connection.execute(
        "INSERT OR REPLACE INTO documents VALUES (?, CAST(? AS TEXT), ?)",
        (kind, name, json.dumps(document, sort_keys=True)),
    )


def _currency_of_table(connection: sqlite3.Connection) -> str:
    """Return the currency of the table in play. Amounts that were stored without one are in it."""
    row = connection.execute("SELECT currency FROM game JOIN rules ON rules.id = game.rules").fetchone()
    return "$" if row is None else str(row[0])


def _system_as_file(document: _Json) -> _Json:
    """Convert a system of format 1 to the text of a system file.

    The first release allowed steps that nothing leads to, and names that a file would tidy or refuse. So
    the name is stored beside the file, and the file is marked to be read without a new system's checks.
    """
    if "file" in document:
        return document
    system = msgspec.convert(document, _Format1System, strict=False)

    lines = ["[pick]"]
    if system.backing == "fixed":
        lines.append(f"bet = {json.dumps(system.bet, ensure_ascii=False)}")
    else:
        lines.append(f"{system.backing}_streak = {system.streak}")

    # A file numbers its steps from 1.
    steps = [[units, after_win + 1, after_loss + 1] for units, after_win, after_loss in system.ladder]
    lines += ["", "[staking]", 'plan = "ladder"', f"steps = {steps}"]

    if system.stop_win or system.stop_loss:
        lines += ["", "[stops]"]
    if system.stop_win:
        lines.append(f"win = {_whole_dollars(system.stop_win)}")
    if system.stop_loss:
        lines.append(f"loss = {_whole_dollars(system.stop_loss)}")
    return {"file": "\n".join(lines) + "\n", "name": system.name, "checked": False}


def _whole_dollars(cents: int) -> int:
    dollars, odd_cents = divmod(cents, _CENTS_IN_A_DOLLAR)
    if odd_cents:
        raise ValueError("the first release stored only whole dollars")
    return dollars


def _records_without_rarest_hand(document: list[Any]) -> list[Any]:
    """Drop the record for the rarest hand, which the game does not show. The hand stays in the history."""
    until_shoe, records = document
    return [until_shoe, {name: record for name, record in records.items() if name != "rarest"}]


def _page_state(connection: sqlite3.Connection, page: str) -> _Json | None:
    """Return what was last chosen on a page. It is empty if nothing was, and None if it is damaged."""
    row = connection.execute(
        "SELECT CAST(json AS BLOB) FROM documents WHERE kind = 'page' AND name = ?", (page,)
    ).fetchone()
    if row is None:
        return {}
    try:
        return msgspec.convert(json.loads(row[0]), _Json)
    except MALFORMED:
        return None


def _move_trip_plan_from_lab_to_learn(connection: sqlite3.Connection, currency: str) -> None:
    """Before version 1.2, the trip planner's fields were part of the lab's page."""
    lab = _page_state(connection, "lab")
    learn = _page_state(connection, "learn")
    if lab is None or learn is None:
        return
    if "trip-hours" not in lab or "trip" in learn:
        return

    plan = {"bet": lab.get("trip-bet"), "hours": lab.get("trip-hours"), "pace": lab.get("trip-pace")}
    amounts_in_one_currency = {currency: [lab.get("trip-stake"), lab.get("trip-bankroll")]}
    with suppress(msgspec.ValidationError):
        plan["amounts"] = _with_loss_limits(lab.get("trip-amounts", amounts_in_one_currency))
    _write(connection, "page", b"learn", learn | {"trip": plan})


def _with_loss_limits(lab_amounts: object) -> dict[str, list[int]]:
    """The lab had no loss limit, so in each currency the limit is the whole bankroll."""
    amounts = {}
    for currency, (bet_size, bankroll) in msgspec.convert(lab_amounts, dict[str, tuple[int, int]]).items():
        loss_limit = bankroll
        amounts[currency] = [bankroll, loss_limit, bet_size]
    return amounts


def _converted_lab_page(old_state: _Json, currency: str) -> _Json:
    """Before version 1.2, the lab had three tabs, and stored one pair of amounts with no currency."""
    state = old_state.copy()
    if state.get("tab") == _OLD_LAB_COUNTING_TAB:
        state["open-tab"] = _NEW_LAB_COUNTING_TAB
    if "amounts" not in state and "unit" in state and "bankroll" in state:
        state["amounts"] = {currency: [state["unit"], state["bankroll"]]}
    return state


def _converted_history_page(state: _Json) -> _Json:
    """Before version 1.2, History had two more tabs, whose figures are part of Statistics."""
    if state.get("tab") in _OLD_HISTORY_TABS_WITHIN_STATISTICS:
        return state | {"tab": _HISTORY_STATISTICS_TAB}
    return state
