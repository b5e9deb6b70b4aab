import json
from dataclasses import replace

import pytest

from baccarat_gui.core.outcome import Side
from baccarat_gui.storage.tournaments import SavedTournaments
from baccarat_gui.tournament.bet import TournamentBet
from baccarat_gui.tournament.format import OpponentStrength, TournamentFormat
from baccarat_gui.tournament.tournament import Tournament
from tests.support import DATA, document_texts, play_tournament, put_document
from tests.unusual_event import UNUSUAL

SHORT = TournamentFormat(hands=3, advancing=5)


def moments_of_a_tournament_that_reaches_the_final():
    """The Experts' bets depend on their training, so no one seed is sure to get there."""
    for seed in range(10):
        moments = list(play_tournament(Tournament.new(1, 5, SHORT, OpponentStrength.EXPERT, seed)))
        if moments[-1].is_at_last_stage:
            return moments
    raise AssertionError("no tournament reached the final")


def test_every_moment_of_a_tournament_comes_back_as_it_was(store):
    saved = SavedTournaments(store)
    for event in moments_of_a_tournament_that_reaches_the_final():
        assert not list(saved.results())
        saved.save(event)
        assert saved.latest() == event
    (past,) = saved.results()
    assert (past.finish, past.format, len(event.tables)) == (event.finish, SHORT, 3)
    assert saved.begin(None).number == 2 and saved.load(1) == event


@pytest.mark.parametrize(
    "spoil",
    [
        lambda form: form["tables"][0]["bets"][0].__setitem__(1, 10**9),
        lambda form: form["tables"][0]["figures"].pop(),
        lambda form: form["tables"][0].__setitem__("cards", "AS"),
        lambda form: form["tables"][0].__setitem__("cards", None),
        lambda form: form.__setitem__("tables", []),
        lambda form: form["format"].__setitem__("hands", 0),
        lambda form: form["format"].__setitem__("commission", "1/0"),
        lambda form: form["format"].__setitem__("seats", 7),
        # The event does not allow a Tie beside the main bet.
        lambda form: form["tables"][0]["bets"].__setitem__(0, ["banker", 100, False, 100]),
        lambda form: form.clear(),
    ],
)
def test_one_that_cannot_be_read_is_passed_over_and_left_alone(store, spoil):
    saved = SavedTournaments(store)
    saved.save(list(play_tournament(saved.begin(1)))[10])
    ((name, text),) = document_texts(store, "tournament").items()
    spoil(form := json.loads(text))
    put_document(store, "tournament", name, json.dumps(form))
    assert saved.latest() is None and not list(saved.results())
    assert saved.begin(1).number == 2 and document_texts(store, "tournament")[name] == json.dumps(form)


def test_a_tournament_that_was_stored_earlier_goes_on(store):
    put_document(store, "tournament", "00000001", (DATA / "saved-games" / "tournament.json").read_text())
    event = SavedTournaments(store).latest()
    assert (event.stage, event.current_table.state.hand, event.current_table.state.stacks) == (
        1,
        3,
        (11767, 10931, 11007, 11235, 11824, 10893),
    )
    assert replace(event, given_up=True).finish == (1, 6)


def test_every_rule_and_a_tie_beside_the_main_bet_come_back(store):
    saved, bet = SavedTournaments(store), TournamentBet(Side.BANKER, 135, tie_beside=25)
    begun = Tournament.new(1, 5, replace(UNUSUAL, hands=3), OpponentStrength.CASUAL, seed=4)
    *_, played = play_tournament(begun, lambda _: bet, tables=1)
    saved.save(played)
    assert saved.latest() == played and saved.latest().current_table.bets.count(bet) >= 3
