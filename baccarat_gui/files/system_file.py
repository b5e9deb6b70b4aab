"""A betting system as a TOML file, read as forgivingly as is safe."""

import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from baccarat_gui.core.money import DOLLAR, DOLLARS, format_number
from baccarat_gui.core.outcome import HANDS, SIDE_OF_LETTER, Side
from baccarat_gui.core.roads import Derived
from baccarat_gui.core.validation import MAX_NAME_LENGTH
from baccarat_gui.files.decoding import Unreadable, decode, read_bytes
from baccarat_gui.files.settings_text import (
    Settings,
    as_text,
    as_toml,
    known,
    one_line,
    one_of,
    read_settings,
    slug,
)
from baccarat_gui.files.system_text import read_letters, read_numbers, read_patterns, read_whole_numbers
from baccarat_gui.files.typed_values import read_number, read_whole_amount, whole
from baccarat_gui.i18n import tr
from baccarat_gui.systems.picks import Count, Echo, Fixed, Patterns, Pick, Road, Streak, Switch, Template
from baccarat_gui.systems.staking import PLANS, Labouchere, Ladder, NamedPlan, Oscar, Percent, Plan, Step
from baccarat_gui.systems.system import System
from baccarat_gui.systems.wording import listed

MAX_SYSTEM_FILE_BYTES = 64 * 2**10
_ROADS = {road.name.lower(): road for road in Derived}
# The plans that take a key of their own, and what its value makes.
_PLAN_OF_KEY: dict[str, tuple[str, Callable[[Any], Plan]]] = {
    "steps": ("ladder", Ladder),
    "list": ("labouchere", Labouchere),
    "percent": ("percent", Percent),
}


def _pick_keys(pick: Pick) -> dict[str, object]:
    match pick:
        case Fixed(bet):
            return {"bet": as_toml(bet)}
        case Switch(first, after):
            return {"bet": as_toml(first), "switch_after": after}
        case Echo(back, same):
            return {"same_as" if same else "opposite_to": back}
        case Streak(length, follows):
            return {"follow_streak" if follows else "oppose_streak": length}
        case Template(letters):
            return {"template": as_toml(letters)}
        case Patterns(answers):
            pairs = (f"{letters} = {as_toml(side or 'none')}" for letters, side in answers)
            return {"patterns": f"{{ {', '.join(pairs)} }}"}
        case Road(road, red):
            return {"road": as_toml(road.name.lower()), "colour": as_toml("red" if red else "blue")}
        case Count(bet, tags, true_count):
            return {"bet": as_toml(bet), "tags": f"[{listed(tags)}]", "true_count": format_number(true_count)}
    raise TypeError(pick)


def _staking_keys(staking: Plan) -> dict[str, object]:
    match staking:
        case NamedPlan(name):
            return {"plan": as_toml(name)}
        case Oscar():
            return {"plan": '"oscar"'}
        case Percent(percent):
            return {"plan": '"percent"', "percent": format_number(percent)}
        case Labouchere(numbers):
            return {"plan": '"labouchere"', "list": list(numbers)}
        case Ladder(steps):
            return {"plan": '"ladder"', "steps": [[units, win + 1, loss + 1] for units, win, loss in steps]}


def write_system(system: System) -> str:
    stops = {
        key: cents // DOLLAR for key, cents in (("win", system.stop_win), ("loss", system.stop_loss)) if cents
    }
    sections: dict[str, Mapping[str, object]] = {
        "pick": _pick_keys(system.pick),
        "staking": _staking_keys(system.staking),
        "stops": stops,
    }
    lines = [f"name = {as_toml(system.title)}"]
    for section, keys in sections.items():
        lines += [f"\n[{section}]", *(f"{key} = {value}" for key, value in keys.items())] if keys else []
    return "\n".join(lines) + "\n"


def read_system(path: Path, currency: str = DOLLARS) -> System:
    text = decode(read_bytes(path, MAX_SYSTEM_FILE_BYTES))
    return parse_system(text, path.stem[:MAX_NAME_LENGTH], currency)


def parse_system(text: str, name: str = "", currency: str = DOLLARS, *, checked: bool = True) -> System:
    """`name` serves if the text gives none."""
    settings = read_settings(text, 'bet = "banker"')
    given = _values(settings, currency)
    if not given.get("pick"):
        raise Unreadable(tr("The file does not say what to bet on. Add a [pick] section."))
    stops = given.get("stops", {})
    system = System(
        given.get("name") or one_line(name),
        _pick(settings, given["pick"]),
        _staking(settings, given.get("staking", {})),
        stops.get("win", 0),
        stops.get("loss", 0),
    )
    for problem in system.problems() if checked else ():
        raise settings.error(*problem)
    return system


def _bet(value: object) -> str:
    word = slug(as_text(value))[:MAX_NAME_LENGTH]
    return str(SIDE_OF_LETTER.get(word.upper(), word))


def _count(value: object) -> int:
    return whole(read_number(as_text(value)), as_text(value))


def _steps(value: object) -> tuple[Step, ...]:
    text = ", ".join(map(str, value)) if isinstance(value, list) else as_text(value)
    inside = r"[\[(]([^\[\]()]*)[\])]"
    rows = [read_whole_numbers(row) for row in re.findall(inside, text)]
    if any(len(row) != 3 for row in rows) or re.search(r"\w", re.sub(inside, "", text)):
        raise ValueError(tr("Write each step as [units, the step after a win, the step after a loss]"))
    return tuple(Step(units, win - 1, loss - 1) for units, win, loss in rows)


def _patterns(value: object) -> Patterns:
    if isinstance(value, dict):
        value = ", ".join(f"{letters} = {answer}" for letters, answer in value.items())
    return Patterns(read_patterns(as_text(value)))


def _plan(value: object) -> str:
    word = re.sub(r"['’]s?(_grind)?", "", slug(as_text(value))).replace("è", "e").replace("_", "-")
    return one_of(word, [*PLANS, "ladder", "percent"])


def _road(value: object) -> Derived:
    return _ROADS[one_of(re.sub(r"_(boy|road|pig)$", "", slug(as_text(value))), _ROADS)]


def _values(settings: Settings, currency: str) -> dict[str, Any]:
    """The file's tree, with every key known and every value read."""

    def amount(value: object) -> int:
        return read_whole_amount(as_text(value), currency)

    readers: dict[str, dict[str, Callable[[object], object]]] = {
        "pick": {
            "bet": _bet,
            **dict.fromkeys(
                ("switch_after", "same_as", "opposite_to", "follow_streak", "oppose_streak"), _count
            ),
            "template": lambda value: Template(read_letters(as_text(value))),
            "patterns": _patterns,
            "road": _road,
            "colour": lambda value: one_of(slug(as_text(value)), ("red", "blue")),
            "tags": lambda value: read_numbers(as_text(value)),
            "true_count": lambda value: read_number(as_text(value).replace("−", "-")),
        },
        "staking": {
            "plan": _plan,
            "steps": _steps,
            "list": lambda value: read_whole_numbers(as_text(value)),
            "percent": lambda value: read_number(as_text(value), "%|percent"),
        },
        "stops": {"win": amount, "loss": amount},
    }
    homes = {key: section for section, keys in readers.items() for key in keys}

    def key_in(section: str, written: str) -> str:
        if written == "name":
            raise ValueError(tr("Move this above [{section}]", section=section))
        if homes.get(written, section) != section:
            raise ValueError(tr("Move this under [{section}]", section=homes[written]))
        return known(written, readers[section])

    found: dict[str, Any] = {}
    for section, given in settings.tree.items():
        with settings.at(section):
            if section in homes:
                raise ValueError(tr("Move this under [{section}]", section=homes[section]))
            if known(section, ["name", *readers]) == "name":
                found[section] = one_line(as_text(given))
                continue
            if not isinstance(given, dict):
                raise ValueError(
                    tr(
                        "This is the name of a section. Write [{section}] on a line of its own.",
                        section=section,
                    )
                )
        found[section] = {}
        for written, value in given.items():
            with settings.at(section, written):
                key = key_in(section, written)
                found[section][key] = readers[section][key](value)
    return found


def _switch(bet: str, after: int) -> Switch:
    if bet not in HANDS:
        raise ValueError(tr("A system can switch only between player and banker"))
    return Switch(Side(bet), after)


_PICKS: dict[tuple[str, ...], Callable[..., Pick]] = {
    ("bet",): Fixed,
    ("bet", "switch_after"): _switch,
    ("same_as",): lambda back: Echo(back, same=True),
    ("opposite_to",): lambda back: Echo(back, same=False),
    ("follow_streak",): lambda length: Streak(length, follows=True),
    ("oppose_streak",): lambda length: Streak(length, follows=False),
    ("template",): lambda pick: pick,
    ("patterns",): lambda pick: pick,
    ("road", "colour"): lambda road, colour: Road(road, colour == "red"),
    ("bet", "tags", "true_count"): Count,
}


def _pick(settings: Settings, given: Mapping[str, Any]) -> Pick:
    keys = max(_PICKS, key=lambda keys: (len(given.keys() & keys), -len(keys)))
    first = next(key for key in given if key in keys)
    if stray := [key for key in given if key not in keys]:
        raise settings.error(
            ("pick", stray[0]),
            tr("This cannot be used with {key}, because a system chooses its bet in only one way", key=first),
        )
    with settings.at("pick", first):
        if missing := [key for key in keys if key not in given]:
            raise ValueError(tr("This also needs {key}", key=missing[0]))
        return _PICKS[keys](*(given[key] for key in keys))


def _staking(settings: Settings, given: Mapping[str, Any]) -> Plan:
    if "list" in given and "plan" not in given:
        # People mean a plain progression by it just as often.
        raise settings.error(("staking", "list"), tr("This also needs {key}", key='plan = "labouchere"'))
    implied = (plan for key, (plan, _) in _PLAN_OF_KEY.items() if key in given)
    plan = given.get("plan") or next(implied, "flat")
    key = next((key for key, (its_plan, _) in _PLAN_OF_KEY.items() if its_plan == plan), None)
    if stray := [each for each in given if each not in ("plan", key)]:
        raise settings.error(("staking", stray[0]), tr("This cannot be used with the plan {plan}", plan=plan))
    if key and key in given:
        return _PLAN_OF_KEY[key][1](given[key])
    if plan not in PLANS:
        raise settings.error(("staking", "plan"), tr("This also needs {key}", key=key))
    return PLANS[plan]
