"""The computer players, as two documents. They have no row among the seats, the wagers or the cash."""

import json
import sqlite3
from collections.abc import Mapping
from typing import Any

from baccarat_gui.game.betting import Wager
from baccarat_gui.game.company import MOST_COMPANIONS, Companion, Company, CompanyRound, Remark, Visit
from baccarat_gui.game.ways import WAYS

_NOW, _LAST_ROUND = "now", "last round"


def _form(company: Company) -> dict[str, object]:
    everyone = [
        vars(each) | {"visits": [visit._asdict() for visit in each.visits]} for each in company.everyone
    ]
    return vars(company) | {"everyone": everyone}


def _company(form: Mapping[str, Any]) -> Company:
    everyone = tuple(
        Companion(**each | {"visits": tuple(Visit(**visit) for visit in each["visits"])})
        for each in form["everyone"]
    )
    company = Company(**{**form, "everyone": everyone, "said": tuple(map(Remark._make, form["said"]))})
    if (
        sorted(each.figure for each in everyone) != sorted(WAYS)
        or not 0 <= company.seated <= company.wanted <= MOST_COMPANIONS
        or any(visit.step >= len(each.way.ladder.steps) for each in everyone for visit in each.visits)
    ):
        raise ValueError("the company is impossible")
    return company


def _write(db: sqlite3.Connection, name: str, form: object) -> None:
    db.execute("INSERT OR REPLACE INTO documents VALUES ('company', ?, ?)", (name, json.dumps(form)))


def _read(db: sqlite3.Connection, name: str) -> Any:
    row = db.execute("SELECT json FROM documents WHERE kind = 'company' AND name = ?", (name,)).fetchone()
    return row and json.loads(row[0])


def save_company(db: sqlite3.Connection, company: Company) -> None:
    _write(db, _NOW, _form(company))


def save_company_round(db: sqlite3.Connection, round_id: int | None, played: CompanyRound) -> None:
    """With what is needed to show that round again."""
    wagers = [(each.seat, each.bet, each.stake, each.net) for each in played.wagers]
    _write(db, _LAST_ROUND, {"round": round_id, "before": _form(played.before), "wagers": wagers})
    save_company(db, played.after)


def load_company(db: sqlite3.Connection) -> Company:
    """After every stored round. A game that never had any has yet to be asked."""
    form = _read(db, _NOW)
    return _company(form) if form else Company(asked=False)


def load_company_round(db: sqlite3.Connection, round_id: int) -> CompanyRound | None:
    form = _read(db, _LAST_ROUND)
    if not form or form["round"] != round_id:
        return None
    return CompanyRound(
        _company(form["before"]), tuple(Wager(*each) for each in form["wagers"]), load_company(db)
    )
