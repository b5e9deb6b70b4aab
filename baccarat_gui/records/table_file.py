"""A table's rules as a TOML file, read as forgivingly as is safe."""

import json
import re
import tomllib
from collections.abc import Callable, Iterator
from dataclasses import replace
from difflib import get_close_matches
from fractions import Fraction
from pathlib import Path
from typing import Any

from baccarat_gui.core.money import DOLLAR, format_number
from baccarat_gui.core.rules import MAX_NAME_LENGTH, BankerRule, Rules
from baccarat_gui.core.side_bets import SIDE_BETS
from baccarat_gui.i18n import tr
from baccarat_gui.records.decoding import Unreadable, decode, read_bytes
from baccarat_gui.records.typed_values import read_number, read_pay, read_pays, read_switch, split_list, whole

MAX_TABLE_FILE_BYTES = 64 * 2**10
_SECTION = "side_bets"
_LONGEST_STATEMENT_LINES = 20
_TYPOGRAPHY = str.maketrans("“”„‘’＝\u00a0\u3000", '"""\'\'=  ')


def write_table(rules: Rules) -> str:
    def listed(numbers: tuple[Fraction, ...]) -> str:
        text = ", ".join(map(format_number, numbers))
        return f"[{text}]" if len(numbers) > 1 else text

    def dollars(limits: tuple[int, int]) -> str:
        return listed(tuple(Fraction(limit, DOLLAR) for limit in limits))

    lines = [
        f"name = {json.dumps(rules.name, ensure_ascii=False)}",
        f"decks = {rules.decks}",
        f"cut_card = {rules.cut_card}",
        f'banker = "{rules.banker}"',
        f"commission = {format_number(rules.commission)}",
        f"tie_pays = {rules.tie_pays}",
        f"main_limits = {dollars(rules.main_limits)}",
        f"side_limits = {dollars(rules.side_limits)}",
        f"both_sides = {json.dumps(rules.both_sides)}",
        f"side_needs_main = {json.dumps(rules.side_needs_main)}",
        "",
        f"[{_SECTION}]",
        *(f"{bet} = {listed(pays)}" for bet, pays in rules.side_bets),
    ]
    return "\n".join(lines) + "\n"


def read_table(path: Path) -> Rules:
    rules = parse_table(decode(read_bytes(path, MAX_TABLE_FILE_BYTES)))
    # The sign should not call a table Classic when it is not.
    renamed = replace(rules, name=path.stem[:MAX_NAME_LENGTH])
    return renamed if rules.name == Rules().name and rules != Rules() and not renamed.problems() else rules


def parse_table(text: str) -> Rules:
    fields: dict[str, Any] = {}
    side_bets: dict[str, tuple[Fraction, ...]] = {}
    lines: dict[str, int] = {}
    for line, key, value, is_side_bet in _entries(text):
        try:
            _check_key(key, is_side_bet)
            if key in lines and key != _SECTION:
                raise ValueError(tr("already set on line {line}", line=lines[key]))
            lines[key] = line
            if is_side_bet:
                side_bets[key] = read_pays(value, len(SIDE_BETS[key].usual_pays))
            elif key != _SECTION:
                fields[key] = _READERS[key](value)
        except ValueError as error:
            raise _at(line, f"{key[:40]}: {error}") from None
    if not lines:
        raise Unreadable(tr("The file holds no table settings"))
    if _SECTION in lines:
        fields[_SECTION] = tuple(side_bets.items())
    rules = Rules(**fields)
    for key, problem in rules.problems().items():
        raise _at(lines[key], f"{key}: {problem}")
    return rules


def _at(line: int, problem: str) -> Unreadable:
    return Unreadable(tr("Line {line}: {problem}", line=line, problem=problem))


def _check_key(key: str, is_side_bet: bool) -> None:
    known = list(SIDE_BETS) if is_side_bet else [*_READERS, _SECTION]
    if key in known:
        return
    if key in _READERS:
        raise ValueError(tr("this belongs above [side_bets]"))
    if key in SIDE_BETS:
        raise ValueError(tr("this belongs under [side_bets]"))
    close = get_close_matches(key[:40], known, 1)
    raise ValueError(tr("unknown key; did you mean {key}?", key=close[0]) if close else tr("unknown key"))


def _slug(text: str, joint: str) -> str:
    return re.sub(r"[\s_-]+", joint, text.strip(" \t\"'").lower())


def _entries(text: str) -> Iterator[tuple[int, str, str, bool]]:
    """Line, key, value as text, and whether it is under [side_bets]."""
    lines, index, in_section = text.split("\n"), 0, False
    while index < len(lines):
        number, line = index + 1, lines[index].translate(_TYPOGRAPHY).strip()
        index += 1
        if not line or line.startswith("#"):
            continue
        if header := re.fullmatch(r"\[([^\]]*)\]\s*(#.*)?", line):
            if _slug(header[1], "_") != _SECTION:
                raise _at(number, tr("the only section is [side_bets]"))
            in_section = True
            yield number, _SECTION, "", False
            continue
        statement, length = _statement(lines[index - 1 : index - 1 + _LONGEST_STATEMENT_LINES], number)
        index += length - 1
        for written, value in statement.items():
            key = _slug(written, "_")
            if key == _SECTION and not in_section:
                if not isinstance(value, dict) and value != []:
                    raise _at(number, tr("list the side bets under [side_bets], each with its pay"))
                yield number, key, "", False
                yield from (
                    (number, _slug(bet, "_"), _as_text(pays), True) for bet, pays in dict(value).items()
                )
            else:
                yield number, key, _as_text(value), in_section


def _statement(lines: list[str], number: int) -> tuple[dict[str, Any], int]:
    """One `key = value` and the lines that it takes: as TOML if it is that, else as bare text."""
    line = lines[0].translate(_TYPOGRAPHY).strip()
    spans = range(1, len(lines) + 1) if line.count("[") > line.count("]") else (1,)
    for length in spans:
        source = "\n".join(lines[:length])
        for attempt in (source, source.translate(_TYPOGRAPHY)):
            try:
                return tomllib.loads(attempt, parse_float=lambda text: text.replace("_", "")), length
            except (ValueError, RecursionError):
                continue
    parts = re.split(r"[=:]", line, maxsplit=1)
    if len(parts) < 2 or len(spans) > 1:
        raise _at(number, tr("expected a setting, such as decks = 8"))
    value = parts[1].strip()
    quoted = re.fullmatch(r"([\"'])(.*?)\1\s*(#.*)?", value)
    return {parts[0]: quoted[2] if quoted else value.split("#")[0].strip()}, 1


def _as_text(value: object) -> str:
    return ", ".join(map(str, value)) if isinstance(value, list) else str(value)


def _banker_rule(text: str) -> BankerRule:
    try:
        return BankerRule(_slug(text, "-"))
    except ValueError:
        raise ValueError(tr("choose one of {choices}", choices=", ".join(BankerRule))) from None


def _limits(text: str) -> tuple[int, ...]:
    items = split_list(re.sub(r"(?<=\d)\s*(-|–|to)\s*(?=[$\d])", ";", text.lower()))
    if len(items) != 2:
        raise ValueError(tr("give a minimum and a maximum, such as [5, 5000]"))
    return tuple(whole(read_number(item, r"\$"), item) * DOLLAR for item in items)


_READERS: dict[str, Callable[[str], object]] = {
    "name": lambda text: " ".join(text.split()),
    "decks": lambda text: whole(read_number(text, "decks?"), text),
    "cut_card": lambda text: whole(read_number(text, "cards?"), text),
    "banker": _banker_rule,
    "commission": lambda text: read_number(text, "%|percent"),
    "tie_pays": lambda text: whole(read_pay(text), text),
    "main_limits": _limits,
    "side_limits": _limits,
    "both_sides": read_switch,
    "side_needs_main": read_switch,
}
