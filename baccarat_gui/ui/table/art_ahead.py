"""Draws a hand's art before it is needed, a little in each quiet frame, so that no frame has much to draw."""

import time
from collections.abc import Callable, Iterable, Iterator

from baccarat_gui.core.hands import Result
from baccarat_gui.game.playback import Playback
from baccarat_gui.game.reveal import SQUEEZING_BEATS, Beat
from baccarat_gui.game.table_flow import TableFlow
from baccarat_gui.ui.scene.stage import Stage
from baccarat_gui.ui.table.felt.card_sprites import hand_sprites
from baccarat_gui.ui.table.parts.calls import DealerCalls
from baccarat_gui.ui.table.picture import CHIP_BEATS, TablePicture
from baccarat_gui.ui.table.presenter import Presenter

_SECONDS_IN_EACH_FRAME = 0.001


class ArtAhead:
    """Looks through the moments that are still to come, and puts their art in the stage's cache.

    The work is written as generators, which yield wherever it may pause until the next frame.
    """

    def __init__(
        self,
        stage: Stage,
        presenter: Presenter[TableFlow],
        picture: TablePicture,
        calls: DealerCalls,
        prepare_roads: Callable[[Result], Iterable[None]],
    ) -> None:
        """`prepare_roads` gives the steps that draw the roads as they will be with one more result."""
        self._stage = stage
        self._presenter = presenter
        self._picture = picture
        self._calls = calls
        self._prepare_roads = prepare_roads
        self._steps: Iterator[None] = iter(())
        presenter.showing_began.connect(self._start_again)

    def work(self) -> None:
        """Do one frame's share of the work."""
        deadline = time.perf_counter() + _SECONDS_IN_EACH_FRAME
        for _ in self._steps:
            if time.perf_counter() > deadline:
                break

    def _start_again(self) -> None:
        self._steps = self._prepare_hand()

    def _prepare_hand(self) -> Iterator[None]:
        for preview in self._presenter.playback.previews():
            yield from self._prepare_moment(preview)

    def _prepare_moment(self, preview: Playback) -> Iterator[None]:
        """Draw one moment's cards and call, and whatever a squeeze, a result or a payout adds."""
        picture = self._picture
        moment = preview.current_moment
        cards = hand_sprites(picture.layout, preview, self._presenter.preferences)
        coming = [sprite.art for sprite in cards]
        coming.append(self._calls.usual_line(preview.known_moment))
        if moment.beat is Beat.RESULT or moment.beat in SQUEEZING_BEATS:
            for part in picture.parts_that_follow(moment):
                coming.extend(part.upcoming_art(moment))
                yield
        if moment.beat is Beat.RESULT and moment.result is not None:
            yield from self._prepare_roads(moment.result)
        elif moment.beat in CHIP_BEATS:
            coming.extend(sprite.art for sprite in picture.chip_sprites(preview, glides=()))
        for art in coming:
            self._stage.cache_ahead(art)
            yield
