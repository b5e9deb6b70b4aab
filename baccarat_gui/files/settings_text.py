"""Settings from TOML or, if it is not quite that, from text as people type it. Each keeps its line."""

import json
import re
import tomllib
import unicodedata
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from typing import Any, NamedTuple

from baccarat_gui.files.decoding import Unreadable
from baccarat_gui.i18n import tr

KeyPath = tuple[str | int, ...]
_TYPOGRAPHY = str.maketrans("“”„‘’＝\u00a0\u3000", '"""\'\'=  ')
_QUOTED_OR_COMMENT = re.compile(r"""(?<!\\)"(?:\\.|[^"\\])*"|'[^']*'|#.*""")
_HEADER = re.compile(r"(\[\[?)([^\[\]]*)\]\]?\s*(#.*)?")
_DEEPEST = 8


class Settings(NamedTuple):
    """Keys are in lower case, joined by underscores. A number with a fraction is still text."""

    tree: dict[str, Any]
    lines: dict[KeyPath, int]

    def error(self, path: KeyPath, problem: str) -> Unreadable:
        """Names the line of the value at `path`, or of the nearest thing that holds it."""
        line = next(
            (self.lines[path[:end]] for end in range(len(path), 0, -1) if path[:end] in self.lines), 1
        )
        key = next(str(part) for part in reversed(path) if isinstance(part, str))
        return _at(line, f"{key[:40]}: {problem}")

    @contextmanager
    def at(self, *path: str | int) -> Iterator[None]:
        """A `ValueError` raised meanwhile is put down to the value at `path`."""
        try:
            yield
        except Unreadable:
            raise
        except ValueError as error:
            raise self.error(path, str(error)) from None


class _SetTwice(Unreadable):
    pass


def slug(text: str, joint: str = "_") -> str:
    return re.sub(r"[\s_-]+", joint, unicodedata.normalize("NFKC", text).strip(" \t\"'").lower())


def known(key: str, keys: Collection[str]) -> str:
    """The key as `keys` spells it."""
    if (key := "colour" if key == "color" else key) in keys:
        return key
    close = get_close_matches(key[:40], keys, 1)
    raise ValueError(
        tr("There is no such setting. Did you mean {key}?", key=close[0])
        if close
        else tr("There is no such setting. Check its spelling, or remove it.")
    )


def one_of(text: str, choices: Collection[str]) -> str:
    if (text := text.removesuffix(".")) not in choices:
        raise ValueError(tr("Choose one of {choices}", choices=", ".join(choices)))
    return text


def one_line(text: str) -> str:
    return " ".join(text.split())


def as_text(value: object) -> str:
    if isinstance(value, dict):
        raise ValueError(tr("This needs a single value, not a section"))
    return ", ".join(map(str, value)) if isinstance(value, list) else str(value)


def as_toml(value: object) -> str:
    """Of a text, a whole number, a switch or a list of them, which JSON writes as TOML does."""
    return json.dumps(value, ensure_ascii=False)


def read_settings(text: str, example: str) -> Settings:
    """`example` is a setting, to show to someone whose line is none."""
    strict, typed = _toml(text), Settings({}, {})
    try:
        # Valid TOML is scanned too, for its line numbers.
        _scan(text.split("\n"), typed, example)
    except Unreadable as error:
        if strict is None or isinstance(error, _SetTwice):
            raise
    return typed if strict is None else Settings(_slugged(strict), typed.lines)


def _at(line: int, problem: str, kind: type[Unreadable] = Unreadable) -> Unreadable:
    return kind(tr("Line {line}: {problem}", line=line, problem=problem))


def _toml(text: str) -> dict[str, Any] | None:
    try:
        return tomllib.loads(text, parse_float=lambda number: number.replace("_", ""))
    except (ValueError, RecursionError):
        return None


def _slugged(value: Any, depth: int = 0) -> Any:
    if depth > _DEEPEST:
        return "…"
    if isinstance(value, dict):
        return {slug(key): _slugged(each, depth + 1) for key, each in value.items()}
    return [_slugged(each, depth + 1) for each in value] if isinstance(value, list) else value


def _bare(line: str) -> str:
    return _QUOTED_OR_COMMENT.sub("", line.translate(_TYPOGRAPHY))


def _statements(lines: list[str]) -> Iterator[tuple[int, list[str]]]:
    """Each one's first line number and its lines. It runs on while a bracket is open."""
    index = 0
    while index < len(lines):
        start, depth = index, 0
        while index < len(lines) and (index == start or depth > 0):
            depth += sum((each in "[{") - (each in "]}") for each in _bare(lines[index]))
            index += 1
        if depth > 0:
            raise _at(start + 1, tr("A bracket is opened here and never closed"))
        # A table copied from a forum may bring its code fence along.
        if not re.fullmatch(r"(#.*|```\w*)?", lines[start].translate(_TYPOGRAPHY).strip()):
            yield start + 1, lines[start:index]


def _scan(lines: list[str], found: Settings, example: str) -> None:
    section: KeyPath = ()
    table = found.tree
    for number, statement in _statements(lines):
        if header := _HEADER.fullmatch(statement[0].translate(_TYPOGRAPHY).strip()):
            *parents, last = map(slug, header[2].split(".")[:_DEEPEST])
            section, table = (), found.tree
            for key in parents:
                section, table = (*section, key), _set(found, table, (*section, key), {}, number)
            section = (*section, last)
            if header[1] == "[":
                table = _set(found, table, section, {}, number)
            else:
                rows = _set(found, table, section, [], number)
                rows.append(table := {})
                found.lines[section := (*section, len(rows) - 1)] = number
            continue
        for key, value in _slugged(_statement(statement, number, example)).items():
            _set(found, table, (*section, key), value, number)
            opened = (
                number + step for step, line in enumerate(statement) for _ in range(_bare(line).count("{"))
            )
            if isinstance(value, list):
                found.lines.update({(*section, key, index): line for index, line in enumerate(opened)})


def _set(found: Settings, table: dict[str, Any], path: KeyPath, value: Any, number: int) -> Any:
    """Store a value, and give what then stands there. Sections may be added to."""
    key = str(path[-1])
    if key not in table:
        table[key], found.lines[path] = value, number
    elif isinstance(value, dict) and isinstance(table[key], dict):
        for inner, each in value.items():
            _set(found, table[key], (*path, inner), each, number)
    elif not (value == [] and isinstance(table[key], list)):
        first = found.lines.get(path, number)
        problem = tr("This is already set on line {line}", line=first)
        raise _at(number, f"{key[:40]}: {problem}", _SetTwice)
    return table[key]


def _statement(lines: list[str], number: int, example: str) -> dict[str, Any]:
    """One `key = value`: as TOML if it is that, else as bare text."""
    source = "\n".join(lines)
    if parsed := _toml(source) or _toml(source := source.translate(_TYPOGRAPHY)):
        return parsed
    parts = re.split(r"[=:]", source, maxsplit=1)
    if len(parts) < 2:
        raise _at(number, tr("This line should be a setting, such as {example}", example=example))
    if quoted := re.fullmatch(r"([\"'])(.*?)\1\s*(#.*)?", parts[1].strip()):
        return {parts[0]: quoted[2]}
    value = " ".join(line.split("#")[0].strip() for line in parts[1].split("\n")).strip()
    if value.startswith("[") and "{" in value:
        return {parts[0]: [_pairs(inside, number) for inside in re.findall(r"\{([^{}]*)\}", value)]}
    return {parts[0]: value}


def _pairs(text: str, number: int) -> dict[str, str]:
    """What stands between braces. A value runs to the next key."""
    stray, *parts = re.split(r"(?:^|[,;])\s*[\"']?([A-Za-z][\w -]{0,40}?)[\"']?\s*[=:]", text)
    keys = list(map(slug, parts[::2]))
    if stray.strip() or len(set(keys)) < len(keys):
        raise _at(
            number,
            tr("This should be a payout rule, such as {example}", example='{ winner = "tie", pays = 8 }'),
        )
    return {key: value.strip(" ,;\"'") for key, value in zip(keys, parts[1::2], strict=True)}
