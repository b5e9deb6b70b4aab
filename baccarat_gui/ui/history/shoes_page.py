"""The list of shoes, the rounds of the chosen one, and the detail of the chosen round."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from baccarat_gui.core.wording import cards_text, result_call
from baccarat_gui.game.betting import Wager
from baccarat_gui.i18n import tr
from baccarat_gui.storage.archive import Archive
from baccarat_gui.storage.history import Filter, StoredRound
from baccarat_gui.storage.review import ListedShoe
from baccarat_gui.ui.history.describing import rules_text, shoe_name, tally, wagers_text, when
from baccarat_gui.ui.preference_model import PreferenceModel
from baccarat_gui.ui.roads.hand_tip import HandsPicture
from baccarat_gui.ui.roads.view import RoadsView
from baccarat_gui.ui.theme import SIDE_TEXT
from baccarat_gui.ui.widgets.kit import card, column, label, row, scrolling
from baccarat_gui.ui.widgets.listing import Cell, Listing, net_cell

# More than any real shoe. A longer record is listed, replayed and pictured this many hands at a time.
PAGE = 300


def _shoe_cells(shoe: ListedShoe) -> list[str | Cell]:
    nets = [net_cell(cents, currency) for currency, cents in shoe.nets]
    result = nets[0] if len(nets) == 1 else " · ".join(each.text for each in nets)
    return [shoe_name(shoe), when(shoe.started_at), f"{len(shoe.letters):,}", result]


class ShoesPage(QWidget):
    def __init__(self, archive: Archive, preferences: PreferenceModel) -> None:
        super().__init__()
        self._archive = archive
        self._preferences = preferences
        self._filter = Filter()
        self.wanted_shoe: object = None  # to select at the next load
        self._roads = RoadsView(preferences.now, asking=False)
        self._roads.setMinimumHeight(120)
        self.names: dict[int, str] = {}
        self.shoes = Listing(
            tr("Shoes"), (tr("Shoe"), tr("Date"), ">" + tr("Hands"), ">" + tr("Result")), _shoe_cells
        )
        headings = (
            ">" + tr("Hand"),
            tr("Player"),
            tr("Banker"),
            tr("Winner"),
            tr("Bets"),
            ">" + tr("Result"),
        )
        self.rounds = Listing(tr("Rounds"), headings, self._round_cells, widest=4)
        self._picture, self._title, self.detail = (
            HandsPicture(),
            label(role="strong"),
            label(role="note", wrap=True),
        )
        self.detail.setAlignment(Qt.AlignmentFlag.AlignTop)
        words = column(self._title, self.detail, spacing=4)
        words.setStretch(1, 1)
        self._about = card(row(self._picture, scrolling(words), margin=10, spacing=16))
        self._about.setFixedHeight(max(self._picture.height(), 6 * self.fontMetrics().height()) + 22)
        right = column(self.rounds, self._about)
        right.setStretch(0, 1)
        lists = row(self.shoes, right, spacing=12)
        lists.setStretch(0, 2)
        lists.setStretch(1, 3)
        layout = column(self._roads, lists)
        layout.setContentsMargins(0, 12, 0, 0)
        layout.setStretch(0, 2)
        layout.setStretch(1, 5)
        self.setLayout(layout)
        self.shoes.chosen.connect(self._list_rounds)
        self.rounds.chosen.connect(self._describe)

    def _own(self, stored: StoredRound) -> list[Wager]:
        return [wager for wager in stored.wagers if self._filter.seat in (None, wager.seat)]

    def _round_cells(self, stored: StoredRound) -> list[str | Cell]:
        dealt, winner, own = stored.result.deal, stored.result.winner, self._own(stored)
        cards = [cards_text(dealt.player), cards_text(dealt.banker)] if dealt else ["", ""]
        net = net_cell(sum(wager.net for wager in own) if own else None, stored.currency)
        return [
            str(stored.hand),
            *cards,
            Cell(winner.label, SIDE_TEXT[winner]),
            wagers_text(own, self.names, stored.rules),
            net,
        ]

    def load(self, chosen: Filter) -> None:
        before, line = self.shoes.selected, self.rounds.currentIndex().row()
        wanted, self.wanted_shoe = self.wanted_shoe or (before and before.id), None
        self._filter = chosen
        shoes = self._archive.shoes(chosen, count=max(100, len(self.shoes.items) + 1))
        self.shoes.show_items(shoes, lambda: self._archive.shoes(chosen, self.shoes.items[-1].id))
        same = [index for index, shoe in enumerate(shoes) if shoe.id == wanted]
        if shoes:
            self.shoes.selectRow(same[0] if same else 0)
        else:
            self._list_rounds()
        if same and line >= 0:
            self.rounds.selectRow(line)

    def _list_rounds(self) -> None:
        shoe = self.shoes.selected
        starts = iter(range(1, len(shoe.letters) + 1 if shoe else 0, PAGE))

        def page() -> list[StoredRound]:
            start = next(starts, None)
            return (
                self._archive.rounds(replace(self._filter, shoe=shoe.id, hands=range(start, start + PAGE)))
                if shoe and start
                else []
            )

        self.rounds.show_items(page(), page)
        self._roads.show_results([each.result for each in self.whole_shoe()], self._preferences.now)
        self._describe()

    def whole_shoe(self) -> list[StoredRound]:
        """The chosen shoe unfiltered; of an overlong record, the page that holds the chosen round."""
        shoe, stored = self.shoes.selected, self.rounds.selected
        if shoe and len(self.rounds.items) == len(shoe.letters) <= PAGE and self._filter == Filter():
            return self.rounds.items
        start = (stored.hand - 1) // PAGE * PAGE + 1 if stored else 1
        return self._archive.rounds(Filter(shoe=shoe.id, hands=range(start, start + PAGE))) if shoe else []

    def _describe(self) -> None:
        shoe, stored = self.shoes.selected, self.rounds.selected
        self._picture.dealt = stored.result.deal if stored else None
        self._picture.setVisible(self._picture.dealt is not None)
        self._picture.update()
        if stored:
            title = tr("Hand {hand}: {result}", hand=stored.hand, result=result_call(stored.result.outcome))
            lines = [wagers_text(self._own(stored), self.names, stored.rules, "\n")]
            if stored.rules:
                lines.append(f"{when(stored.played_at)} · {rules_text(stored.rules)}")
        elif shoe:
            title, lines = (
                shoe_name(shoe),
                [tally(shoe.letters), tr("Choose a round to see its cards, bets and rules.")],
            )
        else:
            title, lines = (
                tr("Nothing here yet"),
                [tr("Play some rounds, import a record or keep a scorecard.")],
            )
        self._title.setText(title)
        self.detail.setText("\n".join(filter(None, lines)))
