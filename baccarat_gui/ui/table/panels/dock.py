"""Opens, places and closes the panels that stand beside the felt."""

from collections.abc import Callable

from baccarat_gui.ui.scene.stage import Stage
from baccarat_gui.ui.table.felt.layout import Layout
from baccarat_gui.ui.table.game_presenter import GamePresenter
from baccarat_gui.ui.table.panels.registry import PANELS
from baccarat_gui.ui.table.panels.side_panel import SidePanel


class PanelDock:
    """Holds a table's open side panels. A panel is made when it is opened, and deleted when it is closed."""

    def __init__(self, table: Stage, presenter: GamePresenter, run_command: Callable[[str], object]) -> None:
        self.panels: dict[str, SidePanel] = {}
        self._table = table
        self._presenter = presenter
        self._run_command = run_command

    def arrange(self, layout: Layout) -> None:
        """Show exactly those panels for which the layout has a place."""
        areas = layout.panel_places()
        for name in self.panels.keys() - areas.keys():
            self._close(name)
        for name, area in areas.items():
            if name not in self.panels:
                self._open(name)
            self.panels[name].place_in_parent(self._table.to_widget(), area)
            self.panels[name].show()

    def _open(self, name: str) -> None:
        panel_class = PANELS[name]()
        panel = panel_class(self._table, self._presenter, name)
        panel.command_wanted.connect(self._run_command)
        self.panels[name] = panel

    def _close(self, name: str) -> None:
        panel = self.panels[name]
        if panel.isAncestorOf(self._table.focusWidget()):
            self._table.setFocus()
        panel.hide()
        del self.panels[name]
        panel.deleteLater()
