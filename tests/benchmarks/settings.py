"""CPU from an edit in Settings to its painted result, at a table of twelve side bets."""

from statistics import median

from PySide6.QtWidgets import QApplication

from baccarat_gui.ui.shell.application import make_application
from tests.benchmarks.frames import cost
from tests.benchmarks.harness import FULL_TABLE, open_window


def report(name, edit, values):
    costs = [cost(lambda value=value: (edit(value), QApplication.processEvents())) for value in values]
    print(f"{name}: median {median(costs):.0f} ms, worst {max(costs):.0f} ms")


if __name__ == "__main__":
    app = make_application()
    with open_window(rules=FULL_TABLE) as window:
        report("Opening", window.run, ["build-table"])
        editor = window.windows["build-table"].rules
        report("Another number of decks, which reprices the catalogue", editor.decks.setValue, range(1, 8))
        report("Another pay", editor.bets.detail.payout_fields[0].setValue, range(1, 11))
        report("Another bet in the list", editor.bets.bet_list.setCurrentItem, editor.bets.items.values())
        report("A search", editor.bets.search.setText, ["d", "dr", "dra", "drag", ""])
        form = editor.bets.open_own_bet_dialog()
        report("Another pay line", lambda _: form.add_line_button.click(), range(29))
        report("A pay of a bet of 30 lines", form.lines[0].payout_field.setValue, range(1, 11))
