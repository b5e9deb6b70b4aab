"""Measures how often one Expert advances from a table of five Experts of commit 192ac37.

Usage: python -m tests.benchmarks.old_experts [TABLES]. It needs the project's git history. The cards come
from seeded shoes, and level stacks play extra hands, as they do in the game.
"""

import importlib
import io
import subprocess
import sys
import tempfile
import zipfile
from multiprocessing import Pool
from pathlib import Path

from numpy.random import default_rng

from baccarat_gui.core import Side, shuffled_shoe
from baccarat_gui.game.seats import FIGURES
from baccarat_gui.tournament.bet import TournamentBet
from baccarat_gui.tournament.format import OpponentStrength, TournamentFormat
from baccarat_gui.tournament.opponents import decide_bet
from baccarat_gui.tournament.stage_state import StageState
from baccarat_gui.tournament.styles import character_of
from tests.benchmarks.strategies import MEASURED_SEAT, with_margin

OLD_COMMIT = "192ac37"
OLD_PACKAGE = "old_baccarat"


def unpack_old_code(folder):
    """Copy the old package into `folder` under another name, so that both can be imported."""
    archive = subprocess.check_output(["git", "archive", "--format=zip", f"{OLD_COMMIT}:baccarat_gui"])
    zipfile.ZipFile(io.BytesIO(archive)).extractall(folder / OLD_PACKAGE)
    for path in folder.rglob("*.py"):
        path.write_bytes(path.read_bytes().replace(b"baccarat_gui", OLD_PACKAGE.encode()))


def import_from(folder):
    sys.path.insert(0, folder)


def play_table(seed):
    """Play one standard heat by both sets of rules at once. Return whether the measured seat advanced."""
    old_format, old_rivals, old_tables = (
        importlib.import_module(f"{OLD_PACKAGE}.tournament.{name}") for name in ("format", "rivals", "table")
    )
    format = TournamentFormat()
    rng = default_rng(seed)
    shoe = shuffled_shoe(seed=seed)
    character = character_of(FIGURES[rng.integers(len(FIGURES))])
    button = seed % format.seats
    state = StageState.new(format, format.advancing, button)
    old_table = old_tables.Table.new(old_format.Format(), format.advancing, button, careful=True)
    while MEASURED_SEAT in state.playing:
        while (seat := state.turn) is not None:
            if seat == MEASURED_SEAT:
                view = state.view_of(seat)
                bet = decide_bet(
                    view, OpponentStrength.EXPERT, character, rng, is_extra_hand=state.is_extra_hand
                )
            else:
                old_bet = old_rivals.decide(
                    old_table.sight(seat), old_format.Strength.EXPERT, rng, extra=old_table.extra
                )
                bet = TournamentBet(Side(old_bet.side), old_bet.stake, old_bet.secret)
            state = state.with_bet(bet)
            old_table = old_table.with_bet(old_format.Bet(old_format.Side(bet.side), bet.stake, bet.secret))
        dealt, shoe = shoe.deal()
        state = state.after(format.result_of(dealt.outcome))
        old_table = old_table.after(old_format.Side(dealt.winner))
        assert old_table.stacks == state.stacks
    return state.place(MEASURED_SEAT) <= format.advancing


if __name__ == "__main__":
    table_count = int(sys.argv[1]) if len(sys.argv) > 1 else 2000
    with tempfile.TemporaryDirectory() as folder:
        unpack_old_code(Path(folder))
        with Pool(2, import_from, (folder,)) as pool:
            advanced = pool.map(play_table, range(table_count), chunksize=5)
    print(f"One Expert among five of {OLD_COMMIT}, over {table_count} tables: {with_margin(advanced)}")
