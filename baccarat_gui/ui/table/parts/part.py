"""The table is made of parts, each of which draws itself and owns its controls."""

from collections.abc import Callable, Iterable

from baccarat_gui.game.reveal import Moment
from baccarat_gui.ui.art.base import Art
from baccarat_gui.ui.scene.hotspot import Hotspot
from baccarat_gui.ui.scene.hotspots import Hotspots
from baccarat_gui.ui.scene.stage import Sprite, Stage
from baccarat_gui.ui.table.felt.layout import Layout
from baccarat_gui.ui.table.intents import Intent, Mode
from baccarat_gui.ui.table.presenter import Presenter


class Part:
    """One piece of the table, such as the chip rack. It keeps its hotspots in `controls`."""

    follows_beats = False  # whether it needs a refresh at every beat, and not only when the phase changes

    def __init__(
        self, stage: Stage, presenter: Presenter, layout: Layout, refresh: Callable[[], None], send: Mode
    ) -> None:
        self.stage, self.layout = stage, layout
        self.presenter = presenter
        self.game, self.flow = presenter.game, presenter.flow
        self.send = send
        self.refresh_table = refresh
        self.controls = Hotspots(stage)
        self.build()

    def build(self) -> None:
        """Make the controls that last as long as the part."""

    def arrange(self, layout: Layout) -> None:
        """The window has changed its size. A refresh follows."""
        self.layout = layout
        for control in self.controls:
            if area := layout.areas.get(control.objectName()):
                control.move_to(area)

    def refresh(self) -> None:
        """The state has changed: bring the controls up to date."""

    def still_sprites(self) -> Iterable[Sprite]:
        """What changes only with a refresh."""
        return ()

    def sprites(self) -> Iterable[Sprite]:
        """What may change in any frame. It is drawn above the cards and chips."""
        return ()

    def coming(self, moment: Moment) -> Iterable[Art]:
        """What it will draw at a squeeze or a result that is still to come, so that it can be made ready."""
        return ()

    def sending(self, intent: Intent) -> Callable[[], None]:
        return lambda: self.send(intent)

    def button(self, name: str, press: Callable[[], object]) -> Hotspot:
        """A control in the place that the layout has for this name."""
        return self.controls.place(name, self.layout.areas[name], press)
