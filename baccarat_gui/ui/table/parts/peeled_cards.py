"""The cards that a computer player squeezes. It handles every card in the same way, whatever the card is."""

from collections.abc import Iterator
from itertools import pairwise

from baccarat_gui.game.reveal import Moment
from baccarat_gui.game.table_flow import TableFlow
from baccarat_gui.ui.art.bend import GRID_HALF_HEIGHT, GRID_HALF_WIDTH
from baccarat_gui.ui.scene.stage import Sprite
from baccarat_gui.ui.table.felt.layout import Layout
from baccarat_gui.ui.table.felt.motion import ease_in_out, progress_between
from baccarat_gui.ui.table.parts.held_cards import HeldCards
from baccarat_gui.ui.table.presenter import Presenter

# The first of two cards is only flipped, from this share of its beat, by when it has nearly arrived.
_FLIPS_FROM = 0.35
_FLIPPING_GRIP = complex(0, GRID_HALF_HEIGHT)
# The last card lies sideways, and its long edge is lifted. Each pair is a share of the beat, and how far the
# edge has been pulled by then. It stops at the pips along the edge, and creeps on to those in the middle.
_PEELING_PULLS = ((0.0, 0), (0.06, 0), (0.32, 88), (0.44, 93), (0.74, 146), (0.78, 148))
_PEELING_GRIP = complex(GRID_HALF_WIDTH)


def _peeling_pull(progress: float) -> float:
    for (start, start_pull), (end, end_pull) in pairwise(_PEELING_PULLS):
        if progress < end:
            return start_pull + (end_pull - start_pull) * ease_in_out(progress_between(progress, start, end))
    _, last_pull = _PEELING_PULLS[-1]
    return last_pull


class PeeledCards(HeldCards):
    """Cards that bend and turn over as their beats pass."""

    def __init__(self, presenter: Presenter[TableFlow], layout: Layout, squeeze: Moment) -> None:
        super().__init__(presenter, layout, squeeze)
        self.sideways_indexes.add(self.indexes[-1])

    def sprites_in_hand(self, index: int) -> Iterator[Sprite]:
        progress = self.presenter.playback.progress
        if index not in self.sideways_indexes:
            return self.squeezed_card(index, _FLIPPING_GRIP, 0j, progress_between(progress, _FLIPS_FROM, 1))
        lets_go_at, _ = _PEELING_PULLS[-1]
        pull = complex(-_peeling_pull(progress))
        return self.squeezed_card(index, _PEELING_GRIP, pull, progress_between(progress, lets_go_at, 1))
