"""Where the roads (the boards of past results) stand on an ordinary table."""

from PySide6.QtCore import QRectF

from baccarat_gui.ui.roads.view import RoadsView
from baccarat_gui.ui.scene.stage import Stage
from baccarat_gui.ui.table.felt.layout import Layout
from baccarat_gui.ui.table.parts.shoe_card import ShoeSummaryCard
from baccarat_gui.ui.table.parts.welcome_and_offers import WelcomeAndOffers


class RoadsPlacement:
    """Moves, shows and hides the roads. They give up their room to the welcome and the end-of-shoe card."""

    def __init__(
        self, table: Stage, roads: RoadsView, invitation: WelcomeAndOffers, shoe_card: ShoeSummaryCard
    ) -> None:
        self._table = table
        self._roads = roads
        self._invitation = invitation
        self._shoe_card = shoe_card
        self._area = QRectF()  # in layout units, and empty while the roads are hidden
        roads.setParent(table)
        roads.hide()

    def forget_place(self) -> None:
        """Have the next `update` place the roads again, because the table's scale may have changed."""
        self._area = QRectF()

    def update(self, layout: Layout) -> None:
        """Put the roads in whatever room is left for them."""
        area = self._free_area(layout)
        if area.isEmpty():
            self._hide()
        elif area != self._area:
            self._roads.place_in_parent(self._table.to_widget(), area)
            self._roads.show()
            self._roads.raise_()
        self._area = area
        if self._roads.is_enlarged != layout.has_large_roads:
            self._roads.set_enlarged(enlarged=layout.has_large_roads)

    def _free_area(self, layout: Layout) -> QRectF:
        if self._invitation.is_welcoming:
            return QRectF()
        if self._shoe_card.is_showing:
            return layout.roads_under_shoe_card
        return layout.roads_area

    def _hide(self) -> None:
        """Hide the roads. If they have the focus, it goes to whatever takes their place."""
        if self._roads.isAncestorOf(self._table.focusWidget()):
            if self._shoe_card.is_showing:
                self._shoe_card.controls["shoe-card"].setFocus()
            else:
                self._table.setFocus()
        self._roads.hide()
