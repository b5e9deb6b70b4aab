"""The table of an ordinary game: the felt, with the console, the roads and the side panels."""

from collections.abc import Iterable
from functools import partial

from baccarat_gui.core.hands import Result
from baccarat_gui.ui.roads.view import RoadsView
from baccarat_gui.ui.scene.hotspot import Hotspot
from baccarat_gui.ui.table.felt.layout import Layout, layout_for
from baccarat_gui.ui.table.felt.spots import side_bets_of
from baccarat_gui.ui.table.game_presenter import GamePresenter
from baccarat_gui.ui.table.intents import Mode
from baccarat_gui.ui.table.keys import bind_betting_keys
from baccarat_gui.ui.table.ordinary_mode import play
from baccarat_gui.ui.table.panels.dock import PanelDock
from baccarat_gui.ui.table.panels.registry import wanted_panels
from baccarat_gui.ui.table.part_sets import GameParts, GameTableOptions, game_parts
from baccarat_gui.ui.table.roads_placement import RoadsPlacement
from baccarat_gui.ui.table.table import TableWidget


class GameTable(TableWidget):
    """Shows the real table, a lesson or a replay."""

    presenter: GamePresenter
    parts: GameParts

    def __init__(self, presenter: GamePresenter, options: GameTableOptions, mode: Mode | None = None) -> None:
        """`mode` is given every intent. Without one, each intent has its ordinary meaning."""
        super().__init__(presenter, mode or partial(play, presenter), partial(game_parts, options=options))
        self.possible_panels = options.panels
        self.shoe_card = self.parts.shoe_card

        self.roads = RoadsView(presenter.preferences, has_enlarge_button=True)
        self.roads.bead_style_chosen.connect(
            lambda style: presenter.preference_model.change(bead_style=style)
        )
        self._roads_placement = RoadsPlacement(self, self.roads, self.parts.invitation, self.shoe_card)

        self._dock = PanelDock(self, presenter, options.run_command)
        self.panels = self._dock.panels  # those that are open, by name
        bind_betting_keys(self, self.send)

    @property
    def controls(self) -> list[Hotspot]:
        """Every hotspot of the felt, the panels and the roads, in the order of Tab."""
        controls = super().controls
        for panel in self.panels.values():
            controls.extend(panel.controls)
        controls.extend(self.roads.controls)
        return controls

    def wanted_layout(self) -> Layout:
        view = self.presenter.view
        preferences = self.presenter.preferences
        panels = wanted_panels(preferences, self.possible_panels)
        side_bets = side_bets_of(view.table_rules)
        return layout_for(self.width(), self.height(), panels, side_bets, preferences.large_roads)

    def apply_layout(self, layout: Layout) -> None:
        super().apply_layout(layout)
        self._roads_placement.forget_place()
        self._dock.arrange(layout)

    def refresh_roads(self) -> None:
        view = self.presenter.view
        self._roads_placement.update(self.felt_layout)
        self.roads.show_results(view.revealed_results, self.presenter.preferences, view.table_rules)

    def prepare_roads(self, result: Result) -> Iterable[None]:
        return self.roads.prepare_in_steps((*self.presenter.view.results, result))

    def step_back(self) -> None:
        if self.shoe_card.is_showing:
            self.shoe_card.dismiss()
        else:
            super().step_back()
