"""A person's own events, and the choice of the next one. The sample event.json is never remade."""

import json
import shutil
from contextlib import closing
from dataclasses import replace

import pytest

from baccarat_gui.game.shuffler import Shuffler
from baccarat_gui.storage import backups
from baccarat_gui.storage.backup_contents import contents_of
from baccarat_gui.storage.documents import UNREADABLE_KIND
from baccarat_gui.storage.events import SavedEvents
from baccarat_gui.storage.folder import GAME_FILE
from baccarat_gui.storage.store import Store
from baccarat_gui.storage.tournaments import SavedTournaments
from baccarat_gui.tournament.format import OpponentStrength, TournamentFormat
from baccarat_gui.tournament.shipped_events import SHIPPED_EVENTS
from tests.support import DATA, EVERY_DOCUMENT, document_texts, put_document
from tests.unusual_event import UNUSUAL

SAMPLE = (DATA / "saved-games" / "event.json").read_text().strip()
FRIDAY = TournamentFormat(name="Friday", hands=14)
OLD_CUSTOM_FORMAT = TournamentFormat(hands=6, secret_bets=2)


@pytest.fixture
def events(store):
    return SavedEvents(store)


@pytest.fixture
def old_events(tmp_path):
    """The events of a game from version 1.1.0, in which a custom format is chosen."""
    shutil.copyfile(EVERY_DOCUMENT, tmp_path / GAME_FILE)
    with closing(Store(tmp_path)) as opened:
        yield SavedEvents(opened)


def test_the_sample_is_read_with_every_rule(store, events):
    put_document(store, "event", UNUSUAL.name, SAMPLE)
    assert events.own() == [UNUSUAL]


def test_an_event_is_written_in_the_shape_of_the_sample(store, events):
    events.add(UNUSUAL)
    assert document_texts(store, "event") == {UNUSUAL.name: SAMPLE}


def test_a_new_event_is_played_next_against_the_same_opponents(store, events):
    events.choose_opponents(OpponentStrength.EXPERT)
    events.add(UNUSUAL)
    begun = SavedTournaments(store).begin(1)
    assert (begun.format, begun.strength) == (UNUSUAL, OpponentStrength.EXPERT)


@pytest.mark.parametrize("name", ["Friday", "FRIDAY", "standard", "Seven seats", "", "x" * 41])
def test_a_name_that_is_taken_or_impossible_changes_nothing(events, name):
    events.add(FRIDAY)
    events.add(UNUSUAL)
    for save in (events.add, events.change_chosen):
        with pytest.raises(ValueError, match="name"):
            save(TournamentFormat(name=name))
    assert (events.own(), events.chosen) == ([FRIDAY, UNUSUAL], UNUSUAL)


@pytest.mark.parametrize("name", ["Friday", "friday", "Saturday"])
def test_a_changed_event_takes_the_place_of_the_old_one(events, name):
    events.add(FRIDAY)
    events.change_chosen(changed := replace(FRIDAY, name=name, seats=7))
    assert (events.own(), events.chosen) == ([changed], changed)


def test_changing_and_deleting_an_event_leave_its_tournaments_alone(store, events):
    tournaments = SavedTournaments(store)
    events.add(FRIDAY)
    tournaments.save(replace(tournaments.begin(1), given_up=True))
    in_progress = tournaments.begin(1)
    events.change_chosen(UNUSUAL)
    events.delete_chosen()
    assert tournaments.latest() == in_progress
    assert [result.format for result in tournaments.results()] == [FRIDAY]


def test_a_deleted_event_is_in_a_backup(store, events):
    store.open_game(Shuffler(1))
    events.add(FRIDAY)
    events.delete_chosen()
    assert (events.own(), events.chosen) == ([], TournamentFormat())
    newest = backups.list_backups(store.path)[0]
    assert (backups.kind_of(newest), contents_of(newest).events) == ("before-delete", 1)


def test_importing_never_replaces_an_event_and_never_saves_one_twice(events):
    other = replace(FRIDAY, seats=7)
    for event in (FRIDAY, other, FRIDAY, other):
        events.add_imported(event)
        assert events.chosen.seats == event.seats
    assert events.own() == [FRIDAY, replace(other, name="Friday 2")]


def test_importing_a_shipped_event_only_chooses_it(events):
    events.add_imported(SHIPPED_EVENTS["seven-seats"])
    assert events.chosen == SHIPPED_EVENTS["seven-seats"]
    events.add_imported(TournamentFormat(name="Standard"))
    assert (events.own(), events.chosen) == ([], TournamentFormat())
    events.add_imported(TournamentFormat(name="Standard", hands=14))
    assert events.own() == [TournamentFormat(name="Standard 2", hands=14)]


@pytest.mark.parametrize("leave", [SavedEvents.choose, SavedEvents.add, SavedEvents.add_imported])
def test_an_older_releases_custom_format_outlasts_another_choice(old_events, leave):
    assert (old_events.own(), old_events.chosen) == ([OLD_CUSTOM_FORMAT], OLD_CUSTOM_FORMAT)
    other = TournamentFormat() if leave is SavedEvents.choose else FRIDAY
    leave(old_events, other)
    assert old_events.chosen == other
    assert old_events.own()[0] == replace(OLD_CUSTOM_FORMAT, name="Custom format")


def test_an_older_releases_custom_format_can_be_edited(old_events):
    old_events.change_chosen(edited := replace(OLD_CUSTOM_FORMAT, name="Custom format", seats=7))
    assert old_events.own() == [edited]


def test_an_older_releases_custom_format_can_be_deleted(old_events):
    old_events.delete_chosen()
    assert old_events.own() == []


@pytest.mark.parametrize(
    "damage",
    [
        {"commission": "1/0"},
        {"commission": "1e999999999"},
        {"commission": "90"},
        {"banker": "free"},
        {"step": 0},
        {"seats": 8},
        {"stages": 10**30},
        {"name": "two\nlines"},
        {"jokers": 2},
    ],
    ids=str,
)
def test_a_damaged_event_is_reported_and_kept(store, events, damage):
    text = json.dumps(json.loads(SAMPLE) | damage)
    put_document(store, "event", "Friday", text)
    put_document(store, "tournament choice", "choice", f'[{text}, "casual"]')
    assert (events.own(), events.chosen) == ([], TournamentFormat())
    assert set(store.unreadable) == {("event", "Friday"), ("tournament choice", "choice")}
    assert "Your event “Friday” could not be read" in str(store.unreadable["event", "Friday"])
    events.add_imported(FRIDAY)
    assert (events.chosen.name, document_texts(store, "event")["Friday"]) == ("Friday 2", text)
    assert len(document_texts(store, UNREADABLE_KIND)) == 1
