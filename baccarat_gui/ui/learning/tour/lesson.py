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
from baccarat_gui.ui.table.game_presenter import GamePresenter
from baccarat_gui.ui.table.game_table import GameTable
from baccarat_gui.ui.table.intents import Intent
from baccarat_gui.ui.table.part_sets import GameTableOptions
from baccarat_gui.ui.table.parts.part import AnyTableContext, Part
from baccarat_gui.ui.widgets.kit import column

_TOOLBAR = ("lobby", "help", "sound", "menu")


class _WayOut(Part):
    def __init__(self, context: AnyTableContext, area: str, text: str, leave: Callable[[], object]) -> None:
        super().__init__(context)
        self.button(area, leave).describe(text)

    def still_sprites(self) -> Iterator[Sprite]:
        return map(plain_sprite, self.controls)


class LessonPage(PracticePage):
    """A practice table with a callout. A subclass says what its intents and its way out do."""

    presenter: GamePresenter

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
        presenter = GamePresenter(game, context.preferences, overruled)
        options = GameTableOptions(context.run, _TOOLBAR, panels, self.main_button_text)
        super().__init__(GameTable(presenter, options, self.hear))
        area, text = way_out
        self.callout = Callout(self.table.part_context(), way_out=area)
        self.table.parts.add(self.callout, first=True)
        self.table.parts.add(_WayOut(self.table.part_context(), area, text, self.leave))
        self.setLayout(column(self.table))

    def main_button_text(self) -> str:
        """Return the main button's text while the lesson gives it another meaning, and otherwise ""."""
        raise NotImplementedError

    def hear(self, intent: Intent) -> None:
        raise NotImplementedError

    def leave(self) -> None:
        raise NotImplementedError
