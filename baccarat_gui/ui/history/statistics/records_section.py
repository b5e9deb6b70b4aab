"""The last section of Statistics: a player's personal records, such as their best hand, as tiles."""

from PySide6.QtWidgets import QWidget

from baccarat_gui.analysis.highlights import (
    BEST_HAND,
    BEST_SHOE,
    LONGEST_ODDS,
    STREAK,
    WORST_SHOE,
    Highlight,
    Highlights,
    record_key,
)
from baccarat_gui.game.preferences import Preferences
from baccarat_gui.i18n import tr
from baccarat_gui.ui.art.cards import both_hands
from baccarat_gui.ui.art.tiles import SizedDrawing, fitted_drawing, sized_drawing, tile_background
from baccarat_gui.ui.history.wording import day_text
from baccarat_gui.ui.roads.marks import big_road
from baccarat_gui.ui.table.highlight_words import HIGHLIGHT_NAMES, cards_of, highlight_in_words
from baccarat_gui.ui.widgets.labels import label
from baccarat_gui.ui.widgets.layouts import STRETCH, column
from baccarat_gui.ui.widgets.pages import WrappingColumns
from baccarat_gui.ui.widgets.tiles import TILE_PADDING, ArtView

_HAND_RECORDS = (BEST_HAND, LONGEST_ODDS)
_SHOE_RECORDS = (STREAK, BEST_SHOE, WORST_SHOE)
_PICTURE_HEIGHT = 84  # in the page's units


def _record_picture(record: Highlight, preferences: Preferences) -> SizedDrawing:
    """Return a picture of a hand's cards, or of a shoe's big road, which is the chart of its winners."""
    if record.cards:
        return fitted_drawing(both_hands(cards_of(record), scale=1, four_colours=preferences.four_colours))
    shoe_letters = record.detail
    return sized_drawing(big_road, shoe_letters, preferences.road_shapes)


class RecordTile(ArtView):
    """Shows one kind of record: its name, its figure, when it was set, and a picture of it."""

    def __init__(self, kind: str) -> None:
        self._name = label(tr(HIGHLIGHT_NAMES[kind]), "heading", wrap=True)
        self.figure = label(role="headline", wrap=True)
        self._detail = label(role="note", wrap=True)
        self._picture = ArtView(None, min_size=(60, _PICTURE_HEIGHT))
        texts = column(self._name, self.figure, self._detail, STRETCH, spacing=3)
        layout = column(texts, self._picture, margin=TILE_PADDING - 4)
        layout.setStretchFactor(texts, 1)
        super().__init__(tile_background(), layout)

    def show_record(self, key: str, record: Highlight | None, preferences: Preferences) -> None:
        """Show the record that is stored under `key`, or say that there is none yet."""
        if record is None:
            self.figure.setText("–")
            self._detail.setText(tr("No record yet"))
            self._picture.set_drawing(None)
            self.describe(self._name.text(), self._detail.text())
            return
        words = highlight_in_words(key, record)
        self.figure.setText(words.figure)
        self._detail.setText(f"{words.detail}\n{day_text(record.played_at)}")
        self._picture.set_drawing(_record_picture(record, preferences))
        self.describe(words.name, f"{words.figure}. {self._detail.text()}")


class RecordsSection(QWidget):
    """Shows a heading above a tile for each kind of record. `tiles` holds them by kind."""

    def __init__(self) -> None:
        super().__init__()
        self.heading = label(role="section", wrap=True)
        note = tr(
            "These come from every shoe played in this game. "
            "The period and any selected shoes do not change them."
        )
        self.tiles = {kind: RecordTile(kind) for kind in (*_HAND_RECORDS, *_SHOE_RECORDS)}
        # In a narrow window, the hands' tiles and the shoes' tiles each get a row of their own.
        hand_tiles = WrappingColumns(*(self.tiles[kind] for kind in _HAND_RECORDS), min_column_width=240)
        shoe_tiles = WrappingColumns(*(self.tiles[kind] for kind in _SHOE_RECORDS), min_column_width=240)
        all_tiles = WrappingColumns(
            hand_tiles,
            shoe_tiles,
            min_column_width=620,
            width_shares=(len(_HAND_RECORDS), len(_SHOE_RECORDS)),
        )
        header = column(self.heading, label(note, role="note", wrap=True), spacing=3)
        self.setLayout(column(header, all_tiles))

    def show_records(
        self, records: Highlights, currency: str, player_name: str, preferences: Preferences
    ) -> None:
        """Show a player's records for one currency. `player_name` is empty if there is only one player."""
        if player_name:
            self.heading.setText(tr("All-time records: {name}", name=player_name))
        else:
            self.heading.setText(tr("Your all-time records"))
        for kind, tile in self.tiles.items():
            key = record_key(kind, currency)
            tile.show_record(key, records.get(key), preferences)
