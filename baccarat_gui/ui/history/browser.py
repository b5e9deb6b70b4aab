"""The list of shoes, the rounds of the chosen one, and the detail of the chosen round."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from baccarat_gui.i18n import tr
from baccarat_gui.storage.archive import Archive
from baccarat_gui.storage.history import Filter, StoredRound
from baccarat_gui.ui.history.describing import (
    bets_of,
    round_title,
    rules_text,
    shoe_name,
    tally,
    when,
)
from baccarat_gui.ui.history.galleries import Rounds, Shoes
from baccarat_gui.ui.preference_model import PreferenceModel
from baccarat_gui.ui.roads.view import RoadsView
from baccarat_gui.ui.table.layout import READABLE_SCALE
from baccarat_gui.ui.widgets.kit import STRETCH, column, label, row, scrolling, shrinkable

# More than any real shoe. A longer record is listed, replayed and pictured this many hands at a time.
PAGE = 300
_FURTHEST = 400  # shoes down the list that a wanted one is looked for


class _Roads(RoadsView):
    def own_unit(self) -> float:
        """Beside the list they are narrow, so their print is as small as the felt's."""
        return min(super().own_unit(), max(READABLE_SCALE, self.width() / 1150))


class Browser(QWidget):
    def __init__(self, archive: Archive, preferences: PreferenceModel) -> None:
        super().__init__()
        self._archive = archive
        self._preferences = preferences
        self.listed = Filter()
        self.wanted_shoe: object = None  # to select at the next load
        self._roads = _Roads(preferences.now, asking=False)
        self._roads.setMinimumHeight(110)
        self.names: dict[int, str] = {}
        self.shoes, self.rounds = Shoes(preferences), Rounds(preferences, self._bets)
        self._title, self.detail = shrinkable(label(role="bold")), label(role="note", wrap=True)
        self.detail.setAlignment(Qt.AlignmentFlag.AlignTop)
        words = scrolling(column(self._title, self.detail, STRETCH, spacing=2))
        words.setFixedHeight(3 * self.fontMetrics().lineSpacing() + 6)
        self._right = column(self._roads, self.rounds, words, spacing=8)
        layout = row(self.shoes, self._right, spacing=12)
        layout.setContentsMargins(0, 8, 0, 0)
        layout.setStretch(0, 3)
        layout.setStretch(1, 7)
        self.setLayout(layout)
        self.shoes.chosen.connect(self._list_rounds)
        self.rounds.chosen.connect(self._describe)

    def _bets(self, stored: StoredRound) -> tuple[str, int | None, str]:
        return bets_of(stored, self.names, self.listed.seat)

    def load(self, chosen: Filter, names: dict[int, str]) -> None:
        before, line = self.shoes.selected, self.rounds.currentIndex().row()
        wanted, self.wanted_shoe = self.wanted_shoe or (before and before.id), None
        self.listed, self.names = chosen, names
        shoes = self._archive.shoes(chosen, count=max(100, len(self.shoes.items) + 1))
        more = shoes if wanted and wanted != (before and before.id) else []
        while more and len(shoes) < _FURTHEST and all(each.id != wanted for each in more):
            more = self._archive.shoes(chosen, shoes[-1])
            shoes += more
        self.shoes.show_items(shoes, lambda: self._archive.shoes(chosen, self.shoes.items[-1]))
        same = [index for index, shoe in enumerate(shoes) if shoe.id == wanted]
        if shoes:
            self.shoes.select(same[0] if same else 0)
        else:
            self._list_rounds()
        if same and line >= 0:
            self.rounds.select(line)

    def _list_rounds(self) -> None:
        shoe = self.shoes.selected
        starts = iter(range(1, len(shoe.letters) + 1 if shoe else 0, PAGE))

        def page() -> list[StoredRound]:
            start = next(starts, None)
            return (
                self._archive.rounds(replace(self.listed, shoe=shoe.id, hands=range(start, start + PAGE)))
                if shoe and start
                else []
            )

        self.rounds.show_rounds(page(), page)
        # Without cards, the roads are what there is to read.
        for place, share in enumerate((2, 5) if self.rounds.has_cards else (4, 3)):
            self._right.setStretch(place, share)
        self._roads.show_results([each.result for each in self.whole_shoe()], self._preferences.now)
        self._describe()

    def whole_shoe(self) -> list[StoredRound]:
        """The chosen shoe unfiltered; of an overlong record, the page that holds the chosen round."""
        shoe, stored = self.shoes.selected, self.rounds.selected
        if shoe and len(self.rounds.items) == len(shoe.letters) <= PAGE and self.listed == Filter():
            return self.rounds.items
        start = (stored.hand - 1) // PAGE * PAGE + 1 if stored else 1
        return self._archive.rounds(Filter(shoe=shoe.id, hands=range(start, start + PAGE))) if shoe else []

    def _describe(self) -> None:
        shoe, stored = self.shoes.selected, self.rounds.selected
        title = detail = ""
        if stored:
            title = "  ·  ".join(filter(None, (round_title(stored), self._bets(stored)[0])))
            detail = when(stored.played_at) + (f" · {rules_text(stored.rules)}" if stored.rules else "")
        elif shoe:
            title = f"{shoe_name(shoe)}  ·  {tally(shoe.letters)}"
            detail = tr(
                "Choose a round to see its bets and rules. Tick shoes to export them, or to study only those."
            )
        self._title.setText(title)
        self.detail.setText(detail)
