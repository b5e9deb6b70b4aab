"""A lesson on the real felt: a callout, and a way out in the corner."""

from collections.abc import Callable, Iterator

from baccarat_gui.game.game import Game
from baccarat_gui.game.preferences import Preferences
from baccarat_gui.storage.learning import Learning
from baccarat_gui.ui.learning.tour.callout import Callout
from baccarat_gui.ui.page.context import Context
from baccarat_gui.ui.page.practice import PracticePage
from baccarat_gui.ui.scene.hotspot import plain_sprite
from baccarat_gui.ui.scene.stage import Sprite
from baccarat_gui.ui.table.intents import Intent
from baccarat_gui.ui.table.parts.part import Part
from baccarat_gui.ui.table.presenter import Presenter
from baccarat_gui.ui.table.table import TableWidget
from baccarat_gui.ui.widgets.kit import column


class _WayOut(Part):
    def offer(self, area: str, text: str, leave: Callable[[], object]) -> None:
        self.button(area, leave).describe(text)

    def still_sprites(self) -> Iterator[Sprite]:
        return map(plain_sprite, self.controls)


class Lesson(PracticePage):
    """A practice table with a callout. A subclass says what its intents and its way out do."""

    def __init__(
        self,
        context: Context,
        game: Game,
        overruled: Callable[[Preferences], Preferences],
        way_out: tuple[str, str],
        panels: tuple[str, ...] = ("chart",),
    ) -> None:
        """`way_out` is its button's area in the layout, and its text."""
        self.context, self.game, self.learning = context, game, Learning(context.store)
        super().__init__(
            TableWidget(Presenter(game, context.preferences, overruled), self.hear, panels=panels)
        )
        self.callout = self.table.add_part(Callout, first=True)
        self.table.add_part(_WayOut).offer(*way_out, self.leave)
        self.callout.way_out = way_out[0]
        self.table.toolbar.offer(context.run, ("lobby", "help", "sound", "menu"))
        self.setLayout(column(self.table))

    def hear(self, intent: Intent) -> None:
        raise NotImplementedError

    def leave(self) -> None:
        raise NotImplementedError
