import json
import os
import random
import subprocess
import sys
import time
from dataclasses import replace

import pytest

from baccarat_gui.storage.store import Store
from baccarat_gui.storage.tournaments import Tournaments
from baccarat_gui.tournament.event import Tournament
from baccarat_gui.tournament.format import Format, Strength
from tests.support import DATA, ROOT, play_tournament

SHORT = Format(hands=3, advance=5)
PLAYER = """
import sys
from pathlib import Path
from tests.storage.test_tournaments import *
saved = Tournaments(Store(Path(sys.argv[1])))
fresh = Tournament.new(1, 0, Format(advance=5), Strength.SOUND, seed=7)
for event in play_tournament(saved.latest() or fresh):
    saved.save(event)
    print(flush=True)
"""


def test_every_moment_of_a_tournament_comes_back_as_it_was(store):
    saved = Tournaments(store)
    for event in play_tournament(Tournament.new(1, 5, SHORT, Strength.EXPERT, seed=4)):
        assert not list(saved.past())
        saved.save(event)
        assert saved.latest() == event
    (past,) = saved.past()
    assert (past.finish, past.format, len(event.sittings)) == (event.finish, SHORT, 3)
    assert saved.begin(None).number == 2 and saved.load(1) == event


def test_however_often_it_is_killed_it_ends_as_if_it_never_was(tmp_path):
    whole, rng = (
        list(play_tournament(Tournament.new(1, 0, Format(advance=5), Strength.SOUND, seed=7))),
        random.Random(1),
    )
    reached = 0
    for _ in range(int(os.environ.get("BACCARAT_KILLS", 8))):
        with subprocess.Popen(
            [sys.executable, "-c", PLAYER, tmp_path], cwd=ROOT, stdout=subprocess.PIPE
        ) as victim:
            steps = sum(bool(victim.stdout.readline()) for _ in range(rng.randint(1, 25)))
            time.sleep(rng.random() / 500)
            victim.kill()
        store = Store(tmp_path)
        now = whole.index(Tournaments(store).latest())
        assert now >= reached + steps - 1
        reached = now
        store.close()
    assert reached > 40


@pytest.mark.parametrize(
    "spoil",
    [
        lambda form: form["tables"][0]["bets"][0].__setitem__(1, 10**9),
        lambda form: form["tables"][0]["figures"].pop(),
        lambda form: form["tables"][0].__setitem__("cards", "AS"),
        lambda form: form.__setitem__("tables", []),
        lambda form: form["format"].__setitem__("hands", 0),
        lambda form: form.clear(),
    ],
)
def test_one_that_cannot_be_read_is_passed_over_and_left_alone(store, spoil):
    saved, documents = Tournaments(store), store.documents("tournament")
    saved.save(list(play_tournament(saved.begin(1)))[10])
    ((name, text),) = documents.load().items()
    spoil(form := json.loads(text))
    documents.save({name: json.dumps(form)})
    assert saved.latest() is None and not list(saved.past())
    assert saved.begin(1).number == 2 and documents.load()[name] == json.dumps(form)


def test_a_tournament_that_was_stored_earlier_goes_on(store):
    store.documents("tournament").save({"00000001": (DATA / "saved-games" / "tournament.json").read_text()})
    event = Tournaments(store).latest()
    assert (event.stage, event.now.table.hand, event.now.table.stacks) == (
        1,
        3,
        (11767, 10931, 11007, 11235, 11824, 10893),
    )
    assert replace(event, given_up=True).finish == (1, 6)
