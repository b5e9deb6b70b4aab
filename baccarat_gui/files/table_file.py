"""Writing a table's rules as a TOML file, and reading such a file as forgivingly as is safe.

docs/tables.md describes the keys. Amounts are whole units in the file, and cents in `Rules`.
"""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from fractions import Fraction
from pathlib import Path
from typing import Any

from baccarat_gui.core.bets import PUSH, Bet, Line
from baccarat_gui.core.catalogue import CATALOGUE
from baccarat_gui.core.facts import FACTS, Value
from baccarat_gui.core.main_bets import MAIN_BETS
from baccarat_gui.core.money import DOLLAR, DOLLARS, format_number
from baccarat_gui.core.outcome import Side
from baccarat_gui.core.rules import Limits, Rules
from baccarat_gui.core.validation import FELT_NAMES, MAX_NAME_LENGTH, table_problems
from baccarat_gui.files.decoding import UnreadableFile, decode, read_bytes
from baccarat_gui.files.payout_keys import READER_OF_PAYOUT_KEY
from baccarat_gui.files.settings_text import (
    FileSettings,
    KeyPath,
    as_text,
    as_toml,
    known_key,
    one_line,
    one_of,
    read_settings,
    slug,
)
from baccarat_gui.files.typed_values import (
    read_number,
    read_payout,
    read_payouts,
    read_switch,
    read_whole_amount,
    require_whole,
    split_list,
)
from baccarat_gui.i18n import tr

MAX_TABLE_FILE_BYTES = 512 * 2**10  # twelve bets of thirty lines that ask everything take about 300 KB
# The sections that have one entry for each bet, with the field of `Rules` that each one fills.
_FIELD_OF_SECTION = {
    "side_bets": "side_bets",
    "own_bets": "own_bets",
    "labels": "labels",
    "limits": "bet_limits",
}
# What a file calls the felt of a table that has no colour of its own. In `Rules`, that felt is empty.
_USUAL_FELT = "usual"
# The dash or the "to" between two amounts, as in "5 - 5,000" and "1k to HK$20k".
_BETWEEN_LIMITS = re.compile(r"(?<=[\dkm])\s*(-|–|to)\s*(?=\D{0,5}\d)")
_RANGE_OF_VALUES = re.compile(r"(?P<first>\d\d?)\s*(?:-|–|to)\s*(?P<last>\d\d?)")


def write_table(rules: Rules) -> str:
    """Return the text of a table file. Every setting is written, whether or not it has its default value."""
    lines = [
        f"name = {as_toml(rules.name)}",
        f"decks = {rules.decks}",
        f"cut_card = {rules.cut_card}",
        f"one_more_hand = {as_toml(rules.one_more_hand)}",
        f"banker = {as_toml(rules.banker)}",
        f"commission = {format_number(rules.commission)}",
        f"commission_marked = {as_toml(rules.commission_marked)}",
        f"tie_pays = {rules.tie_pays}",
        f"currency = {as_toml(rules.currency)}",
        f"chips = {_write_amounts(rules.chips)}",
        f"main_limits = {_write_amounts(rules.main_limits)}",
        f"side_limits = {_write_amounts(rules.side_limits)}",
        f"both_sides = {as_toml(rules.both_sides)}",
        f"side_needs_main = {as_toml(rules.side_needs_main)}",
        f"felt = {as_toml(rules.felt or _USUAL_FELT)}",
        f"macau_style = {as_toml(rules.macau_style)}",
    ]
    lines += ["", "[side_bets]"]
    for bet, payouts in rules.side_bets:
        lines.append(f"{bet} = {_write_one_or_list(map(format_number, payouts))}")
    for own_bet in rules.own_bets:
        lines += ["", *_write_own_bet(own_bet)]
    lines += ["", "[labels]"]
    for bet, label in rules.labels:
        lines.append(f"{_write_key(bet)} = {as_toml(label)}")
    lines += ["", "[limits]"]
    for bet, limits in rules.bet_limits:
        lines.append(f"{_write_key(bet)} = {_write_amounts(limits)}")
    return "\n".join(lines) + "\n"


def _write_own_bet(bet: Bet) -> list[str]:
    return [
        f"[own_bets.{_write_key(bet.id)}]",
        f"name = {as_toml(bet.name)}",
        f"spot = {as_toml(bet.spot)}",
        "lines = [",
        *map(_write_pay_line, bet.lines),
        "]",
    ]


def _write_pay_line(line: Line) -> str:
    pairs = [f"{fact} = {_write_one_or_list(map(as_toml, values))}" for fact, values in line.when]
    pairs.append(f"pays = {format_number(line.pays)}")
    return "  { " + ", ".join(pairs) + " },"


def _write_key(bet: str) -> str:
    """Write a bet's id as a key. TOML needs quotes round a key that is not ASCII."""
    return bet if bet.isascii() else as_toml(bet)


def _write_one_or_list(values: Iterable[str]) -> str:
    texts = list(values)
    if len(texts) == 1:
        return texts[0]
    return "[" + ", ".join(texts) + "]"


def _write_amounts(amounts: Iterable[int]) -> str:
    return as_toml([cents // DOLLAR for cents in amounts])


def read_table(path: Path) -> Rules:
    """Read a table file, or raise `UnreadableFile` with the cause."""
    rules = parse_table(decode(read_bytes(path, MAX_TABLE_FILE_BYTES)))
    classic = Rules()
    if rules.name != classic.name or rules == classic:
        return rules
    # The table's sign should not say Classic when the rules are different, so use the file's name.
    named_after_file = replace(rules, name=path.stem[:MAX_NAME_LENGTH])
    return rules if named_after_file.problems() else named_after_file


def parse_table(text: str) -> Rules:
    """Read a table file's text, or raise `UnreadableFile` with the line and cause of its first problem."""
    settings = read_settings(text, example="decks = 8")
    if not settings.tree:
        raise UnreadableFile(tr("There are no table settings in this file"))
    rules = _TableReader(settings).read_rules()
    problem = next(table_problems(rules), None)
    if problem is not None:
        raise settings.error(problem.path, problem.text)
    return rules


class _TableReader:
    """Turns a file's settings into `Rules`. Whether a table may have those rules is checked afterwards."""

    def __init__(self, settings: FileSettings) -> None:
        self._settings = settings
        # Amounts may be written with the table's currency, even on a line above the one that sets it.
        self._currency = one_line(str(settings.tree.get("currency", DOLLARS)))
        # The keys that are outside any section. Each fills the field of `Rules` with the same name.
        self._reader_of_key: dict[str, Callable[[str], object]] = {
            "name": one_line,
            "decks": lambda text: require_whole(read_number(text, unit="decks?"), text),
            "cut_card": lambda text: require_whole(read_number(text, unit="cards?"), text),
            **READER_OF_PAYOUT_KEY,
            "main_limits": self._read_limits,
            "side_limits": self._read_limits,
            "both_sides": read_switch,
            "side_needs_main": read_switch,
            "currency": one_line,
            "chips": self._read_chips,
            "commission_marked": read_switch,
            "one_more_hand": read_switch,
            "felt": _read_felt,
            "macau_style": read_switch,
        }

    def read_rules(self) -> Rules:
        """Read every setting. One that the file leaves out keeps its default."""
        fields: dict[str, Any] = {}
        for key, value in self._settings.tree.items():
            with self._settings.at(key):
                if key in CATALOGUE:
                    raise ValueError(tr("Move this under [{section}]", section="side_bets"))
                known_key(key, [*self._reader_of_key, *_FIELD_OF_SECTION])
                if key in _FIELD_OF_SECTION:
                    fields[_FIELD_OF_SECTION[key]] = self._read_section(key, value)
                else:
                    read = self._reader_of_key[key]
                    fields[key] = read(as_text(value))
        return Rules(**fields)

    def _read_section(self, section: str, entries: object) -> tuple[object, ...]:
        if entries == []:  # as in `side_bets = []`
            return ()
        if not isinstance(entries, dict):
            raise ValueError(tr("List these under [{section}], with one bet on each line", section=section))
        items = []
        for bet, value in entries.items():
            with self._settings.at(section, bet):
                items.append(self._read_entry(section, bet, value))
        return tuple(items)

    def _read_entry(self, section: str, bet: str, value: object) -> object:
        """Read what a section says about one bet, in the form that its field of `Rules` holds."""
        if section == "own_bets":
            return self._read_own_bet(bet, value)
        if self._belongs_above(section, bet):
            raise ValueError(tr("Move this above [{section}]", section=section))
        text = as_text(value)
        if section == "side_bets":
            entry = CATALOGUE[known_key(bet, CATALOGUE)]
            return bet, read_payouts(text, count=len(entry.usual_payouts))
        if section == "limits":
            return bet, self._read_limits(text)
        return bet, one_line(text)

    def _belongs_above(self, section: str, key: str) -> bool:
        """Return whether a key in a section is really a setting such as `decks`, written too far down."""
        if key not in self._reader_of_key:
            return False
        if section == "side_bets":
            return True
        # "banker" is both a setting and a bet, and a person's own bet can have any id.
        own_bets = self._settings.tree.get("own_bets")
        is_own_bet = isinstance(own_bets, dict) and key in own_bets
        return key not in MAIN_BETS and not is_own_bet

    def _read_own_bet(self, bet: str, given: object) -> Bet:
        """Read the section `[own_bets.<bet>]`, which describes a bet that the person invented."""
        if not isinstance(given, dict) or "lines" not in given:
            raise ValueError(
                tr(
                    "Write your own bet as a section, [own_bets.{bet}], with its name, spot and lines",
                    bet=bet[:MAX_NAME_LENGTH],
                )
            )
        path = ("own_bets", bet)
        for key in given:
            with self._settings.at(*path, key):
                known_key(key, ("name", "spot", "lines"))
        with self._settings.at(*path, "spot"):
            spot_text = slug(as_text(given.get("spot", "tie")))
            spot = Side(one_of(spot_text, list(Side)))
        lines = self._read_pay_lines((*path, "lines"), given["lines"])
        name_from_id = bet.replace("_", " ").title()
        name = one_line(as_text(given.get("name", name_from_id)))
        return Bet(bet, name, spot, lines)

    def _read_pay_lines(self, path: KeyPath, rows: object) -> tuple[Line, ...]:
        if not isinstance(rows, list) or not all(isinstance(row, dict) for row in rows):
            example = '[{ winner = "tie", pays = 8 }]'
            problem = tr("This should be a payout rule, such as {example}", example=example)
            raise self._settings.error(path, problem)
        return tuple(self._read_pay_line((*path, index), row) for index, row in enumerate(rows))

    def _read_pay_line(self, path: KeyPath, row: dict[str, object]) -> Line:
        """Read one payout rule, such as `{ winner = "tie", pays = 8 }`."""
        conditions = {}
        payout = None
        for written_key, value in row.items():
            with self._settings.at(*path, written_key):
                key = known_key(written_key, [*FACTS, "pays"])
                if key == "pays":
                    payout = _read_payout_or_push(as_text(value))
                else:
                    conditions[key] = _read_fact_values(key, as_text(value))
        if payout is None:
            raise self._settings.error(path, tr("Each rule needs a payout, such as pays = 40"))
        return Line.of(payout, conditions)

    def _read_limits(self, text: str) -> Limits:
        amounts = split_list(_BETWEEN_LIMITS.sub(";", text.lower()))
        if len(amounts) != 2:
            raise ValueError(tr("Enter a minimum and a maximum, such as [5, 5000]"))
        minimum, maximum = amounts
        return read_whole_amount(minimum, self._currency), read_whole_amount(maximum, self._currency)

    def _read_chips(self, text: str) -> tuple[int, ...]:
        """Read chip values in either order. A list that could be split in two ways is refused."""
        has_comma_between_digits = re.search(r"\d,\d", text)
        has_clear_separator = re.search(r", |;", text)
        if has_comma_between_digits and not has_clear_separator:
            raise ValueError(tr("Put a space after each comma between chips, as in [100, 500, 1000]"))
        if re.search(r"\d\s+\d", text):
            raise ValueError(tr("Put a comma between chips, as in [100, 500, 1000]"))
        chips = [read_whole_amount(amount, self._currency) for amount in split_list(text)]
        if chips == sorted(chips, reverse=True):
            chips.reverse()
        return tuple(chips)


def _read_felt(text: str) -> str:
    felt = one_of(slug(text) or _USUAL_FELT, (_USUAL_FELT, *FELT_NAMES))
    return "" if felt == _USUAL_FELT else felt


def _read_payout_or_push(text: str) -> Fraction:
    return PUSH if slug(text) == "push" else read_payout(text)


def _read_fact_values(fact: str, text: str) -> list[Value]:
    """Read the values that a condition accepts, such as "tie", "6, 7 or 8", "4-9" or "yes"."""
    value_of_word = {str(value).lower(): value for value in FACTS[fact].values}
    is_yes_or_no = "true" in value_of_word
    parts = re.split(r"[,;]| or ", text.lower().strip("[] "))
    items = [part.strip(" \"'") for part in parts if part.strip()]
    if not items:
        # An empty item is refused below, with a message that says what is allowed.
        items = [""]
    values = []
    for item in items:
        words = [str(read_switch(item)).lower()] if is_yes_or_no else _expand_range(item)
        for word in words:
            values.append(value_of_word[one_of(word, value_of_word)])
    return values


def _expand_range(item: str) -> list[str]:
    """Turn "4-6" into "4", "5" and "6". Anything else, even a range that runs backwards, stays as it is."""
    found = _RANGE_OF_VALUES.fullmatch(item)
    if not found:
        return [item]
    numbers = range(int(found["first"]), int(found["last"]) + 1)
    return [str(number) for number in numbers] if numbers else [item]
