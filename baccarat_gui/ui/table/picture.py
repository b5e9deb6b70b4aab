"""The sprites that make up a frame of the table, in the order in which they are drawn."""

from collections.abc import Iterable, Iterator, Sequence

from baccarat_gui.game.playback import Playback
from baccarat_gui.game.reveal import Beat, Moment
from baccarat_gui.game.table_flow import TableFlow
from baccarat_gui.ui.scene.hotspot import Hotspot, focus_ring_sprites
from baccarat_gui.ui.scene.stage import Sprite
from baccarat_gui.ui.table.felt.card_sprites import hand_sprites, opening_sprites, shoe_sprites
from baccarat_gui.ui.table.felt.chip_sprites import chip_sprites
from baccarat_gui.ui.table.felt.layout import Layout
from baccarat_gui.ui.table.felt.motion import Glide
from baccarat_gui.ui.table.part_sets import TableParts
from baccarat_gui.ui.table.parts.part import TablePart
from baccarat_gui.ui.table.presenter import Presenter

# The beats in which the active seat's chips move: they are taken, paid and sent home.
CHIP_BEATS = (Beat.TAKE_LOSSES, Beat.PAY_WINS, Beat.RETURN_CHIPS)


class TablePicture:
    """Lists a frame's sprites. Those that seldom change are kept, so that a frame costs little."""

    def __init__(self, presenter: Presenter[TableFlow], parts: TableParts, layout: Layout) -> None:
        self.layout = layout
        self._presenter = presenter
        self._parts = parts
        self._still_sprites: dict[TablePart, list[Sprite]] = {}
        self._chips: list[Sprite] = []
        self._focus_ring: list[Sprite] = []

    def parts_that_follow(self, moment: Moment) -> list[TablePart]:
        """Return the parts that may change when a moment begins. Most change only with the result."""
        parts = self._parts.in_order
        return parts if moment.result else [part for part in parts if part.refreshes_every_beat]

    def start_afresh(self) -> None:
        """Forget the parts' still sprites. Follow this with `update_parts` for all."""
        self._still_sprites = {part: [] for part in self._parts.in_order}

    def update_parts(self, parts: Iterable[TablePart]) -> None:
        """Ask these parts for their still sprites again."""
        for part in parts:
            if part in self._still_sprites:
                self._still_sprites[part] = list(part.still_sprites())

    def update_chips(self) -> None:
        """Work out where the active seat's chips are at this instant."""
        self._chips = self.chip_sprites(self._presenter.playback, self._parts.flights.glides)

    def update_focus_ring(self, controls: Iterable[Hotspot]) -> None:
        """Put the ring round whichever of these controls has the keyboard's focus."""
        self._focus_ring = list(focus_ring_sprites(controls))

    def chip_sprites(self, playback: Playback, glides: Sequence[Glide]) -> list[Sprite]:
        """Return the active seat's stacks and their tags, without the chips that are still in flight."""
        return chip_sprites(self.layout, self._presenter.view, self._presenter.seat, playback, glides)

    def sprites(self) -> Iterator[Sprite]:
        """Yield the whole frame, from the bottom to the top."""
        view = self._presenter.view
        playback = view.playback
        preferences = self._presenter.preferences
        for still_sprites in self._still_sprites.values():
            yield from still_sprites
        yield from shoe_sprites(self.layout, playback, view.shoe, preferences)
        yield from hand_sprites(self.layout, playback, preferences, away=self._parts.squeeze.cards_away())
        yield from opening_sprites(self.layout, playback, preferences)
        yield from self._chips
        for part in reversed(self._still_sprites):
            yield from part.sprites()
        yield from self._focus_ring
        yield from self._parts.calls.toast_sprites()
