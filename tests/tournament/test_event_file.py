"""The event file: every key, the loose forms that people type, and one clear line for a bad file."""

import json
import random
import tomllib
from dataclasses import fields, replace
from fractions import Fraction

import pytest

from baccarat_gui.core.main_bets import BankerRule
from baccarat_gui.files.decoding import UnreadableFile
from baccarat_gui.tournament.event_file import event_keys, parse_event, read_event, write_event
from baccarat_gui.tournament.format import TournamentFormat
from baccarat_gui.tournament.shipped_events import SHIPPED_EVENTS, event_name
from tests.unusual_event import UNUSUAL

WITH_COMMISSION = replace(UNUSUAL, banker=BankerRule.COMMISSION)
UNUSUAL_KEYS = {
    "name": 'Friday "永利" <b>🎲',
    "banker": "six-pays-half",
    "commission": 4.35,
    "tie_pays": 9,
    "seats": 7,
    "hands": 21,
    "chips": 5000,
    "minimum": 25,
    "maximum": 2000,
    "step": 5,
    "secret_bets": 2,
    "advance": 3,
    "tie_beside": True,
    "seconds": 45,
    "stages": 4,
}


def refusal(text):
    with pytest.raises(UnreadableFile) as caught:
        parse_event(text)
    return str(caught.value)


def test_every_field_of_a_format_has_a_key():
    assert all(getattr(UNUSUAL, field.name) != field.default for field in fields(TournamentFormat))
    assert json.loads(json.dumps(event_keys(UNUSUAL))) == UNUSUAL_KEYS
    assert tomllib.loads(write_event(WITH_COMMISSION)) == {**UNUSUAL_KEYS, "banker": "commission"}


def test_a_commission_free_event_is_written_without_a_commission():
    text = write_event(UNUSUAL)
    assert UNUSUAL_KEYS.keys() - tomllib.loads(text).keys() == {"commission"}
    assert parse_event(text).has_same_rules_as(UNUSUAL)
    assert not WITH_COMMISSION.has_same_rules_as(replace(WITH_COMMISSION, commission=Fraction(5)))


@pytest.mark.parametrize("event", [WITH_COMMISSION, *SHIPPED_EVENTS.values()], ids=event_name)
def test_an_event_is_read_as_it_was_written(event):
    assert parse_event(write_event(event)) == event


def test_a_key_that_is_left_out_keeps_its_default():
    assert parse_event("hands = 14") == TournamentFormat(hands=14)


@pytest.mark.parametrize(
    ("line", "changes"),
    [
        ("chips = 20,000", {"starting_chips": 20_000}),
        ("Chips: 5k", {"starting_chips": 5_000}),
        ("chips = $5,000", {"starting_chips": 5_000}),
        ("chips = 5 000 chips", {"starting_chips": 5_000}),
        ("commission = 4%", {"commission": 4}),
        ("commission = 2,5 %", {"commission": Fraction(5, 2)}),
        ("Tie pays: 9 to 1", {"tie_pays": 9}),
        ("banker = Six pays half", {"banker": BankerRule.SIX_PAYS_HALF}),
        ("tie_beside = yes", {"tie_beside": True}),
        ("name = “Friday  night”", {"name": "Friday night"}),
        ("seconds = 30 seconds", {"seconds": 30}),
        ("secret bets = none", {"secret_bets": 0}),
        ("maximum = None", {}),
        ("seats = 7 players # a full table", {"seats": 7}),
    ],
)
def test_loose_forms_are_understood(line, changes):
    assert parse_event(line) == TournamentFormat(**changes)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_is_read(tmp_path, encoding):
    path = tmp_path / "event.toml"
    path.write_bytes(write_event(WITH_COMMISSION).replace("\n", "\r\n").encode(encoding))
    assert read_event(path) == WITH_COMMISSION


def test_a_nameless_file_takes_its_file_name(tmp_path):
    path = tmp_path / f"Friday {'x' * 60}.toml"
    path.write_text("hands = 14")
    assert read_event(path) == TournamentFormat(name=f"Friday {'x' * 33}", hands=14)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("seats = 8", "seats: A table must have between 2 and 7 seats."),
        ("hand = 14", "hand: There is no such setting. Did you mean hands?"),
        ("hands = many", "hands: 'many' is not a number"),
        ("hands = 14.5", "hands: '14.5' is not a whole number"),
        ("stages = 2", "stages: This is already set on line 1"),
        ("advance = 0", "advance: At least one player must advance."),
        ("advance = 9", "advance: With 6 players, no more than 5 can advance."),
        ("minimum = -20", "minimum: The minimum bet must be at least 1."),
        ("step = 0", "step: The step between bet sizes must be at least 1."),
        ("chips = 2m", "chips: Each player can start with up to 1,000,000 chips."),
        ("maximum = 999999m", "maximum: This maximum bet is too large. Use 0 if there is no maximum."),
        ("tie_pays = 80", "tie_pays: Tie must pay 7 to 1, 8 to 1 or 9 to 1"),
        ("banker = free", "banker: Choose one of commission, six-pays-half, three-card-7-pushes"),
        (f"name = {'x' * 41}", "name: Enter a name of 1 to 40 characters, on one line"),
        ("Friday night", "This line should be a setting, such as hands = 18"),
    ],
)
def test_a_bad_file_is_refused_with_its_line_and_key(line, message):
    assert refusal(f"stages = 1\n{line}\n") == f"Line 2: {message}"


@pytest.mark.parametrize(
    ("line", "line_to_add"),
    [
        ("minimum = 25", "step = 25"),
        ("maximum = 1250", "step = 50"),
        ("seats = 2", "advance = 1"),
        ("advance = 6", "seats = 7"),
        ("step = 500", "minimum = 500"),
        ("chips = 100", "minimum = 20"),
        ("minimum = 6000", "chips = 600000"),
    ],
)
def test_a_clash_with_a_default_says_which_key_to_add(line, line_to_add):
    text = f"hands = 14\n{line}\n"
    message = refusal(text)
    assert message.startswith(f"Line 2: {line.split()[0]}: ")
    assert message.endswith(f"add a line such as {line_to_add}")
    parse_event(text + line_to_add)


def test_a_key_that_the_file_has_is_not_suggested():
    assert refusal("minimum = 25\nstep = 20") == (
        "Line 1: minimum: The minimum bet must be a multiple of the step, which is 20."
    )


def test_empty_and_oversized_files_are_refused(tmp_path):
    assert refusal("# Nothing yet\n") == "There are no event settings in this file"
    path = tmp_path / "large.toml"
    path.write_text("hands = 14\n" * 10_000)
    with pytest.raises(UnreadableFile, match="larger than the limit of 64 KB"):
        read_event(path)


def test_any_mix_of_values_is_playable_or_refused_in_one_short_line():
    rng = random.Random(1)
    values = ["0", "1", "2", "7", "-5", "25", "100", "5000", "1e99", "9" * 5000, "inf", "[1, 2]", "{a=1}", ""]
    for _ in range(500):
        keys = rng.sample(list(UNUSUAL_KEYS), rng.randint(1, 3))
        try:
            event = parse_event("\n".join(f"{key} = {rng.choice(values)}" for key in keys))
        except UnreadableFile as error:
            message = str(error)
            line = int(message.removeprefix("Line ").partition(":")[0])
            assert message.startswith(f"Line {line}: {keys[line - 1]}: ")
            assert len(message) < 200
            assert "\n" not in message
        else:
            assert not event.problems()


def test_every_event_has_a_name_to_show():
    assert len({event_name(event) for event in SHIPPED_EVENTS.values()}) == len(SHIPPED_EVENTS)
    assert event_name(TournamentFormat()) == "Standard"
    assert event_name(replace(UNUSUAL, name="")) == "Custom format"
