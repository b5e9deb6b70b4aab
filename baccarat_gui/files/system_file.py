"""Reads and writes a betting system as a TOML file, whose keys docs/systems.md describes.

Reading forgives loose typing wherever the meaning is clear. Otherwise it raises `UnreadableFile`, with a
message that names the line. The keys under [pick] come from the picks' own declarations in
`systems/picks.py`.
"""

import re
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import cache, partial
from pathlib import Path
from typing import Any

from baccarat_gui.core.money import DOLLAR, DOLLARS, format_number
from baccarat_gui.core.validation import MAX_NAME_LENGTH
from baccarat_gui.files.decoding import UnreadableFile, decode, read_bytes
from baccarat_gui.files.pick_values import read_pick_value, write_pick_value
from baccarat_gui.files.settings_text import (
    FileSettings,
    as_text,
    as_toml,
    known_key,
    one_line,
    one_of,
    read_settings,
    slug,
)
from baccarat_gui.files.system_text import read_whole_numbers
from baccarat_gui.files.typed_values import read_number, read_whole_amount
from baccarat_gui.i18n import tr
from baccarat_gui.systems.pick_fields import FileKeys
from baccarat_gui.systems.picks import Pick, all_picks
from baccarat_gui.systems.staking import (
    PLANS,
    Labouchere,
    Ladder,
    LadderStep,
    NamedPlan,
    Oscar,
    PercentPlan,
    StakingPlan,
)
from baccarat_gui.systems.system import System

MAX_SYSTEM_FILE_BYTES = 64 * 2**10

# For each key of one section, the function that reads its value or raises ValueError.
_KeyReaders = Mapping[str, Callable[[object], object]]

# The plans that take a key of their own under [staking], and that key.
_KEY_OF_PLAN = {"ladder": "steps", "labouchere": "list", "percent": "percent"}
# One step of a ladder, in square or round brackets. The group is the text inside them.
_BRACKETED_STEP = re.compile(r"[\[(]([^\[\]()]*)[\])]")


def write_system(system: System) -> str:
    """Return the text of a system's file."""
    sections = {
        "pick": _write_pick(system.pick),
        "staking": _write_staking(system.staking),
        "stops": _write_stops(system),
    }
    lines = [f"name = {as_toml(system.title)}"]
    for section, toml_by_key in sections.items():
        if toml_by_key:
            lines.append(f"\n[{section}]")
            lines.extend(f"{key} = {toml}" for key, toml in toml_by_key.items())
    return "\n".join(lines) + "\n"


def _write_pick(pick: Pick) -> dict[str, str]:
    """Return the keys under [pick], each with its value as TOML."""
    return {
        key: write_pick_value(pick.field(attribute), getattr(pick, attribute))
        for key, attribute in pick.file_keys.attributes.items()
    }


def _write_staking(staking: StakingPlan) -> dict[str, str]:
    """Return the keys under [staking], each with its value as TOML."""
    match staking:
        case NamedPlan(name):
            return {"plan": as_toml(name)}
        case Oscar():
            return {"plan": as_toml("oscar")}
        case PercentPlan(percent):
            return {"plan": as_toml("percent"), "percent": format_number(percent)}
        case Labouchere(numbers):
            return {"plan": as_toml("labouchere"), "list": as_toml(list(numbers))}
        case Ladder(steps):
            # A file numbers the steps from 1.
            rows = [[step.units, step.on_win + 1, step.on_loss + 1] for step in steps]
            return {"plan": as_toml("ladder"), "steps": as_toml(rows)}


def _write_stops(system: System) -> dict[str, str]:
    cents_by_key = {"win": system.stop_win, "loss": system.stop_loss}
    return {key: as_toml(cents // DOLLAR) for key, cents in cents_by_key.items() if cents}


def read_system(path: Path, currency: str = DOLLARS) -> System:
    """Read a system file. If it gives no name, the system is named after the file."""
    text = decode(read_bytes(path, MAX_SYSTEM_FILE_BYTES))
    return parse_system(text, path.stem[:MAX_NAME_LENGTH], currency)


def parse_system(text: str, name: str = "", currency: str = DOLLARS, *, checked: bool = True) -> System:
    """Read a system from the text of its file.

    `name` is used if the text gives none. `currency` is the sign that may stand beside an amount.
    If `checked` is False, a system that breaks a limit is returned as it is.
    """
    settings = read_settings(text, 'bet = "banker"')
    values = _read_values(settings, currency)
    if not values.get("pick"):
        raise UnreadableFile(tr("The file does not say what to bet on. Add a [pick] section."))
    stops = values.get("stops", {})
    system = System(
        name=values.get("name") or one_line(name),
        pick=_make_pick(settings, values["pick"]),
        staking=_make_staking(settings, values.get("staking", {})),
        stop_win=stops.get("win", 0),
        stop_loss=stops.get("loss", 0),
    )
    if checked:
        problem = next(system.problems(), None)
        if problem is not None:
            raise settings.error(problem.path, problem.text)
    return system


def _read_values(settings: FileSettings, currency: str) -> dict[str, Any]:
    """Check every key and read its value. Return the name, and a dictionary of values for each section."""
    readers = _readers_by_section(currency)
    values: dict[str, Any] = {}
    for section, contents in settings.tree.items():
        with settings.at(section):
            if section == "name":
                values["name"] = one_line(as_text(contents))
                continue
            _check_section(section, contents, readers)
        values[section] = {}
        for written_key, written_value in contents.items():
            with settings.at(section, written_key):
                key = _known_key(section, written_key, readers)
                read = readers[section][key]
                values[section][key] = read(written_value)
    return values


def _check_section(section: str, contents: object, readers: Mapping[str, _KeyReaders]) -> None:
    """Raise ValueError unless this entry at the top of the file is a section that a system can have."""
    _refuse_key_of_another_section(section, readers, found_in=None)
    known_key(section, ["name", *readers])
    if not isinstance(contents, dict):
        raise ValueError(
            tr("This is the name of a section. Write [{section}] on a line of its own.", section=section)
        )


def _known_key(section: str, written_key: str, readers: Mapping[str, _KeyReaders]) -> str:
    """Return the key in its usual spelling, or raise ValueError if it does not belong in this section."""
    if written_key == "name":
        raise ValueError(tr("Move this above [{section}]", section=section))
    _refuse_key_of_another_section(written_key, readers, found_in=section)
    return known_key(written_key, readers[section])


def _refuse_key_of_another_section(
    key: str, readers: Mapping[str, _KeyReaders], found_in: str | None
) -> None:
    if found_in is not None and key in readers[found_in]:
        return
    for section, key_readers in readers.items():
        if key in key_readers:
            raise ValueError(tr("Move this under [{section}]", section=section))


def _readers_by_section(currency: str) -> dict[str, _KeyReaders]:
    """Return every section and key that a file may have, with the function that reads the key's value."""

    def read_amount(written: object) -> int:
        return read_whole_amount(as_text(written), currency)

    return {
        "pick": _pick_readers(),
        "staking": {
            "plan": _read_plan_name,
            "steps": _read_steps,
            "list": _read_list,
            "percent": _read_percent,
        },
        "stops": {"win": read_amount, "loss": read_amount},
    }


@cache
def _pick_readers() -> _KeyReaders:
    """Return a reader for every key of every pick.

    Values are read before the pick is known, so picks that share a key, such as `bet`, must read it alike.
    """
    readers: dict[str, Callable[[object], object]] = {}
    for pick_type, keys in _ways_to_write_a_pick():
        for key, attribute in keys.attributes.items():
            readers.setdefault(key, partial(read_pick_value, pick_type.field(attribute)))
    return readers


def _ways_to_write_a_pick() -> list[tuple[type[Pick], FileKeys]]:
    return [(pick_type, keys) for pick_type in all_picks() for keys in pick_type.FILE_KEYS]


def _make_pick(settings: FileSettings, values: Mapping[str, Any]) -> Pick:
    """Make the pick whose keys are closest to those given, or say which key is stray or missing."""

    def closeness(way: tuple[type[Pick], FileKeys]) -> tuple[int, int]:
        """The way that uses the most of the given keys is closest, and then the one with the fewest keys."""
        _, keys = way
        return len(values.keys() & keys.attributes.keys()), -len(keys.attributes)

    pick_type, keys = max(_ways_to_write_a_pick(), key=closeness)
    first_key = next(key for key in values if key in keys.attributes)
    for key in values:
        if key not in keys.attributes:
            message = tr(
                "This cannot be used with {key}, because a system chooses its bet in only one way",
                key=first_key,
            )
            raise settings.error(("pick", key), message)
    with settings.at("pick", first_key):
        values_by_attribute = dict(keys.implied)
        for key, attribute in keys.attributes.items():
            if key not in values:
                raise ValueError(tr("This also needs {key}", key=key))
            values_by_attribute[attribute] = values[key]
        return pick_type.from_values(values_by_attribute)


def _make_staking(settings: FileSettings, values: Mapping[str, Any]) -> StakingPlan:
    """Make the plan that the values under [staking] describe, or say which key is stray or missing."""
    if "list" in values and "plan" not in values:
        # People mean a plain progression by a list just as often as they mean Labouchere.
        raise settings.error(("staking", "list"), tr("This also needs {key}", key='plan = "labouchere"'))
    plan_name = values.get("plan") or _implied_plan_name(values)
    plan_key = _KEY_OF_PLAN.get(plan_name)
    for key in values:
        if key not in ("plan", plan_key):
            message = tr("This cannot be used with the plan {plan}", plan=plan_name)
            raise settings.error(("staking", key), message)
    if "steps" in values:
        return Ladder(values["steps"])
    if "list" in values:
        return Labouchere(values["list"])
    if "percent" in values:
        return PercentPlan(values["percent"])
    if plan_name not in PLANS:
        raise settings.error(("staking", "plan"), tr("This also needs {key}", key=plan_key))
    return PLANS[plan_name]


def _implied_plan_name(values: Mapping[str, Any]) -> str:
    """Return the plan that a file means when it leaves out `plan`."""
    for plan_name, key in _KEY_OF_PLAN.items():
        if key in values:
            return plan_name
    return "flat"


def _read_plan_name(written: object) -> str:
    """Read a plan's name, which may be spelt in full, as in "Oscar's Grind", "D'Alembert" or "Labouchère"."""
    word = re.sub(r"['’]s?(_grind)?", "", slug(as_text(written)))
    word = word.replace("è", "e").replace("_", "-")
    return one_of(word, [*PLANS, "ladder", "percent"])


def _read_steps(written: object) -> tuple[LadderStep, ...]:
    """Read a ladder's steps, such as [[1, 1, 2], [2, 1, 1]]. A file numbers the steps from 1."""
    text = as_text(written)
    rows = [read_whole_numbers(row) for row in _BRACKETED_STEP.findall(text)]
    outside_brackets = _BRACKETED_STEP.sub("", text)
    if any(len(row) != len(LadderStep._fields) for row in rows) or re.search(r"\w", outside_brackets):
        raise ValueError(tr("Write each step as [units, the step after a win, the step after a loss]"))
    return tuple(LadderStep(units, on_win - 1, on_loss - 1) for units, on_win, on_loss in rows)


def _read_list(written: object) -> tuple[int, ...]:
    return read_whole_numbers(as_text(written))


def _read_percent(written: object) -> Fraction:
    return read_number(as_text(written), "%|percent")
