"""How a practice trip went, and how it compares with simulated trips like it."""

from collections.abc import Callable
from functools import partial

from baccarat_gui.i18n import tr, tr_plural
from baccarat_gui.training.practice_trip import TripEnding, Evening
from baccarat_gui.training.trip_outlook import TripComparison, compare_with_others
from baccarat_gui.ui.art.tiles import ground
from baccarat_gui.ui.commands import title
from baccarat_gui.ui.learning.trip.figures import EndingDots
from baccarat_gui.ui.learning.trip.result_tile import ResultTile
from baccarat_gui.ui.widgets.kit import STRETCH, announce, column, label, row, unbreakable
from baccarat_gui.ui.widgets.pages import Columns, ScrollingPage, back_button, page_button
from baccarat_gui.ui.widgets.tasks import Task, complain
from baccarat_gui.ui.widgets.tiles import PADDING, ArtView


def _standing(comparison: TripComparison, reached_limit: bool) -> str:
    """Trips that reach the loss limit differ only by their last few chips, so they are not ranked."""
    trips = comparison.outlook.run.trips
    if reached_limit:
        stopped = round(comparison.outlook.share_at_limit * trips)
        return tr(
            "Of {trips} similar trips, {stopped} also reached the loss limit.",
            trips=f"{trips:,}",
            stopped=f"{stopped:,}",
        )
    worse = round(comparison.worse * trips)
    better = round(comparison.better * trips)
    same = trips - worse - better
    if same:
        text = tr(
            "Of {trips} similar trips, {worse} did worse than yours, {same} the same and {better} better."
        )
    else:
        text = tr("Of {trips} similar trips, {worse} did worse than yours and {better} did better.")
    return text.format(trips=f"{trips:,}", worse=f"{worse:,}", same=f"{same:,}", better=f"{better:,}")


class TripReview(ScrollingPage):
    """The trip's own figures appear at once. The comparison follows when it has been simulated."""

    def __init__(self, leave: Callable[[], object], plan_another: Callable[[], object]) -> None:
        super().__init__(title("evening"))
        self.comparison: TripComparison | None = None
        self._task = Task(self)

        self.result_tile = ResultTile()
        self.headline = label(role="headline", wrap=True)
        self.method = label(role="note", wrap=True)
        self.dots = EndingDots()
        self.ring_note = label(role="status", wrap=True)

        back = back_button(title("learn"), leave)
        again = page_button("plan", tr("Plan another trip"), plan_another)
        self.body.addLayout(row(back, label(title("evening"), "section"), STRETCH, again, spacing=16))
        others = column(self.headline, self.method, self.dots, self.ring_note, margin=PADDING)
        others.setStretchFactor(self.dots, 1)
        self.body.addWidget(Columns(self.result_tile, ArtView(ground(), others), narrowest=600), 1)

    def show_trip(self, trip: Evening) -> None:
        self.result_tile.show_trip(trip)
        self.comparison = None
        self.headline.setText(tr("Working it out…"))
        for part in (self.method, self.dots, self.ring_note):
            part.clear()
        self.scroll_to_top()
        self._task.start(
            partial(compare_with_others, trip), partial(self._show_comparison, trip), partial(complain, self)
        )

    def _show_comparison(self, trip: Evening, comparison: TripComparison | None) -> None:
        self.comparison = comparison
        if comparison is None:
            self.headline.setText(tr("You did not bet, so this trip cost you nothing."))
            return
        others = comparison.outlook
        rules = trip.plan.rules
        reached_limit = trip.ending is TripEnding.LIMIT
        self.headline.setText(_standing(comparison, reached_limit))
        self.method.setText(
            tr_plural(
                "Each simulated trip had your loss limit, and bet your average of {size} on Banker "
                "for {count} hand.",
                "Each simulated trip had your loss limit, and bet your average of {size} on Banker "
                "for up to {count} hands.",
                others.plan.hands,
                size=rules.money(others.plan.bet_size),
            )
        )
        # The ring goes in the middle of the trips that had the same result.
        same = 1 - comparison.worse - comparison.better
        place = others.share_at_limit / 2 if reached_limit else comparison.worse + same / 2
        self.dots.show_trips(others, place)
        net = rules.money(trip.net, signed=True)
        ring = tr("Each dot is 1% of the trips. The gold ring marks yours, which ended at {net}.", net=net)
        self.ring_note.setText(unbreakable(ring))
        announce(self, self.headline.text())
