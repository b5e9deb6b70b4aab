"""Whatever goes wrong around a command, the answer is one line and status 2."""

import os
import socket
import subprocess
import sys

import pytest

from baccarat_gui.core import parse_cards
from baccarat_gui.game.shuffler import Shuffler
from tests.support import PLAYER_WINS, ROOT, cli, cli_error, play

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full, a POSIX shell or X11")
GAME, CLI = "baccarat_gui", "baccarat_gui.cli"
LONG, X11_PORT = "x" * 300, 6000


def run(module, *arguments, redirect="", **environment):
    command = [sys.executable, "-m", module, *map(str, arguments)]
    if redirect:
        command = ["sh", "-c", f'"$@" {redirect}', "sh", *command]
    kept = {name: value for name, value in (os.environ | environment).items() if value is not None}
    return subprocess.run(command, cwd=ROOT, env=kept, capture_output=True, timeout=120)


def one_line(ended):
    assert (ended.returncode, ended.stderr.count(b"\n")) == (2, 1), ended.stderr
    return ended.stderr.decode()


@linux_only
@pytest.mark.parametrize(("path", "cause"), [("~nosuch/x", "does not exist"), (f"new/{LONG}", "too long")])
def test_an_impossible_path(path, cause):
    for command in (("history", "--data-dir"), ("odds", "--table"), ("read",)):
        assert cause in cli_error(*command, path)
    for option in ("--data-dir", "--table", "--self-test"):
        assert cause in one_line(run(GAME, option, path))


@linux_only
@pytest.mark.parametrize(
    ("command", "redirect", "cause"),
    [
        ((CLI, "roads", "BP"), ">&-", "closed"),
        *(
            (each, ">/dev/full", "No space")
            for each in ((CLI, "roads", "BP"), (CLI, "-h"), (GAME, "--version"))
        ),
    ],
)
def test_output_that_is_closed_or_full(command, redirect, cause):
    assert cause in one_line(run(*command, redirect=redirect))


@linux_only
@pytest.mark.parametrize("named", [False, True])
def test_no_display(tmp_path, named):
    unset = {"WAYLAND_DISPLAY": None, "QT_QPA_PLATFORM": None, "XDG_RUNTIME_DIR": str(tmp_path)}
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        display = f"127.0.0.1:{deaf.getsockname()[1] - X11_PORT}" if named else None
        ended = run(GAME, "--data-dir", tmp_path, DISPLAY=display, **unset)
    assert "no display" in one_line(ended)


@pytest.mark.parametrize("encoding", ["cp1252", "cp936", "ascii"])
def test_a_loss_keeps_its_sign_in_any_encoding(store, tmp_path, encoding):
    play(store.open_game(Shuffler(1), first_cards=parse_cards(PLAYER_WINS)), banker=25)
    assert b"on banker, -$25" in run(CLI, "history", "--data-dir", tmp_path, PYTHONIOENCODING=encoding).stdout


@pytest.mark.parametrize(("rounds", "too_few"), [(5, True), (160, False)])
def test_one_trip_has_an_interval_only_if_it_has_bets_enough(rounds, too_few):
    status, out, _ = cli("simulate", "--system", "flat", "--trips", 1, "--rounds", rounds, "--seed", 1)
    assert (status, "inf" in out, "too few shoes to tell" in out) == (0, False, too_few)


@pytest.mark.parametrize(
    ("key", "form", "refused", "allowed"),
    [
        ("decks", "{}", (-1, 0, 13), (1, 12)),
        ("cut_card", "{}", (-1, 13, 209), (14, 208)),
        ("cut_card", "{}\ndecks = 1", (13, 27), (14, 26)),
        ("commission", "{}", (-0.01, 25.01, 1.001), (0, 25)),
        ("tie_pays", "{}", (6, 10), (7, 9)),
        ("name", '"{}"', ("", "x" * 41), ("x", "x" * 40)),
        *((key, "[{}, 500]", (0, 501), (1, 500)) for key in ("main_limits", "side_limits")),
        *((key, "[5, {}]", (4, 100_000_001), (5, 100_000_000)) for key in ("main_limits", "side_limits")),
        ("side_bets", "{{ big = {} }}", (0, 0.001, 10_000.01), (0.01, 10_000)),
    ],
)
def test_each_setting_below_at_and_above_its_range(tmp_path, key, form, refused, allowed):
    for value in (*refused, *allowed):
        (path := tmp_path / "table.toml").write_text(f"{key} = {form.format(value)}")
        if value in refused:
            assert "Line 1" in cli_error("odds", "--table", path)
        else:
            assert cli("odds", "--table", path)[0] == 0
