"""The page that shows how an exercise went: the score, the score for each duty, and every mistake.

A duty is one part of the dealer's job, such as calling the totals or paying the winning bets.
"""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtGui import QMouseEvent

from baccarat_gui.core.cards import stored_cards
from baccarat_gui.core.money import format_percent
from baccarat_gui.core.wording import cards_text
from baccarat_gui.i18n import tr
from baccarat_gui.training.dealing import DUTIES
from baccarat_gui.training.drills import DRILLS
from baccarat_gui.training.exercise import ExerciseReport, Mistake
from baccarat_gui.ui.art.tiles import SizedDrawing, fitted_drawing, sized_drawing, tile_background
from baccarat_gui.ui.learning import pictures
from baccarat_gui.ui.learning.emblems import emblem
from baccarat_gui.ui.learning.figures import PairOfTiles, ResultFigure, ScoreBars, ScoreRow
from baccarat_gui.ui.page.context import PageContext
from baccarat_gui.ui.theme.colours import GOLD
from baccarat_gui.ui.widgets.labels import announce, label
from baccarat_gui.ui.widgets.layouts import STRETCH, column, row
from baccarat_gui.ui.widgets.pages import ScrollingPage, back_button, page_button
from baccarat_gui.ui.widgets.tile_list import TileList
from baccarat_gui.ui.widgets.tiles import TILE_PADDING, ArtView


class ExerciseResult(NamedTuple):
    """What the review page needs to know about an exercise that has ended."""

    name: str  # a drill's name, "deal-a-shoe" or "audition"
    report: ExerciseReport
    start_again: Callable[[], object]  # starts another exercise of the same kind
    verdict: str = ""  # if this is empty, the page says a general word about the mistakes
    failed: bool = False  # only an audition can be failed


def score_text(report: ExerciseReport) -> str:
    """Return a score such as "7 of 9 right"."""
    return tr("{right} of {tries} right", right=report.right_answers(), tries=report.tries.total())


def clock_text(seconds: float) -> str:
    """Return a time in minutes and seconds, such as "2:05"."""
    minutes, spare_seconds = divmod(int(seconds), 60)
    return f"{minutes}:{spare_seconds:02}"


def _verdict_text(result: ExerciseResult) -> str:
    if result.verdict:
        return result.verdict
    if result.report.mistakes:
        return tr("The questions that you missed will come up more often.")
    return tr("You made no mistakes.")


def _question_text(mistake: Mistake) -> str:
    """Return the question that was missed, after the number of its hand if it was asked during one."""
    if not mistake.hand_number:
        return mistake.prompt
    hand_name = tr("Hand {hand}", hand=mistake.hand_number)
    return f"{hand_name} · {mistake.prompt}"


def _duty_rows(report: ExerciseReport) -> list[ScoreRow]:
    """Return a row for each duty that was tried. There are none if only one was tried, as in a drill."""
    duties_tried = len(report.tries)
    if duties_tried <= 1:
        return []
    rows = []
    for duty, duty_name in DUTIES.items():
        tries = report.tries[duty]
        if tries:
            right_count = report.right_answers(duty)
            rows.append(ScoreRow(tr(duty_name), right_count / tries, f"{right_count} / {tries}"))
    return rows


class ScoreBanner(ArtView):
    """The headline of a result: a dial, the score, a verdict and the time taken."""

    def __init__(self) -> None:
        self._dial = ArtView(None, min_size=(150, 170))
        self._score_label = label(role="hero", wrap=True)
        self._verdict_label = label(role="strong", wrap=True)
        self._time = ResultFigure(tr("Time"))
        self._hands = ResultFigure(tr("Hands"))
        self._pace = ResultFigure(tr("Hands an hour"))
        self._emblem = ArtView(None)

        figures = row(self._time, self._hands, self._pace, STRETCH, spacing=40)
        words = column(STRETCH, self._score_label, self._verdict_label, figures, STRETCH, spacing=12)
        layout = row(margin=TILE_PADDING + 4, spacing=32)
        layout.addWidget(self._dial, stretch=1)
        layout.addLayout(words, stretch=3)
        layout.addWidget(self._emblem, stretch=1)
        super().__init__(None, layout)

    def show_result(self, result: ExerciseResult, *, with_emblem: bool) -> None:
        report = result.report
        cloth = "burgundy" if result.failed else "green"
        self.set_drawing(tile_background(cloth, GOLD))
        self._dial.set_drawing(fitted_drawing(pictures.accuracy_dial(report.accuracy), max_scale=1.6))
        self._emblem.set_drawing(fitted_drawing(emblem(result.name), max_scale=1.7))
        self._emblem.setVisible(with_emblem)
        self._score_label.setText(score_text(report))
        self._verdict_label.setText(_verdict_text(result))
        self._time.value_label.setText(clock_text(report.seconds))
        self._hands.value_label.setText(str(report.hands))
        self._pace.value_label.setText(str(report.hands_an_hour))
        self._hands.setVisible(report.hands > 0)
        self._pace.setVisible(report.hands > 0)
        self._describe_result(result)

    def _describe_result(self, result: ExerciseResult) -> None:
        """Tell a screen reader what the banner shows."""
        report = result.report
        figures = [f"{tr('Accuracy')}: {format_percent(report.accuracy, 1)}", self._time.spoken_text]
        if report.hands:
            figures += [self._hands.spoken_text, self._pace.spoken_text]
        figures_text = ". ".join(figures)
        self.describe(score_text(report), f"{_verdict_text(result)} {figures_text}")


class MistakeList(TileList[Mistake]):
    """A tile for each mistake, with its cards and an explanation. Pressing one does nothing."""

    tile_height = 180
    min_tile_width = 600

    def __init__(self, context: PageContext) -> None:
        super().__init__(tr("Mistakes"), lambda _mistake: None)
        self._context = context

    def tile_drawing(self, item: Mistake) -> SizedDrawing:
        four_colours = self._context.preferences.current.four_colours
        return sized_drawing(pictures.mistake_tile, _question_text(item), item, four_colours)

    def item_text(self, item: Mistake) -> str:
        hand_texts = [cards_text(stored_cards(hand)) for hand in (item.player, item.banker) if hand]
        phrases = (_question_text(item), "; ".join(hand_texts), item.correction, item.explanation)
        return " ".join(phrase for phrase in phrases if phrase)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """Leave the pointer as an arrow, because there is nothing to click."""


class ExerciseReviewPage(ScrollingPage):
    """Shows the result of a drill, a practice shoe or an audition, and offers another try."""

    def __init__(
        self,
        context: PageContext,
        try_again: Callable[[ExerciseResult], object],
        go_back: Callable[[], object],
    ) -> None:
        super().__init__(tr("Your result"))
        self._try_again = try_again
        self._result: ExerciseResult | None = None
        self._back_button = back_button("", go_back)
        self._heading = label(role="section")
        again_button = page_button("again", tr("Try again"), self._try_again_pressed, main=True)
        self.score = ScoreBanner()
        self._duty_bars = ScoreBars(max_rows=len(DUTIES))
        self.duties = ArtView(tile_background(), column(self._duty_bars, margin=TILE_PADDING))
        summary = PairOfTiles(self.score, self.duties)
        self._mistakes_heading = label(tr("Mistakes"), "section")
        self.mistakes = MistakeList(context)

        self.body.addLayout(row(self._back_button, self._heading, STRETCH, again_button, spacing=16))
        self.body.addWidget(summary, stretch=1)
        self.body.addWidget(self._mistakes_heading)
        self.body.addWidget(self.mistakes)
        self.body.addStretch(1)

    def _try_again_pressed(self) -> None:
        if self._result is not None:
            self._try_again(self._result)

    def show_result(self, result: ExerciseResult, back_page_name: str) -> None:
        """Fill in the page. `back_page_name` is the name of the page that the back button leads to."""
        self._result = result
        self._back_button.setText(f"‹  {back_page_name}")
        self._back_button.setAccessibleName(back_page_name)
        if result.name in DRILLS:
            self._heading.setText(tr(DRILLS[result.name].name))
        else:
            self._heading.setText(tr("Your result"))

        duty_rows = _duty_rows(result.report)
        # The banner has room for the emblem only when the duties are not beside it.
        self.score.show_result(result, with_emblem=not duty_rows)
        self._duty_bars.show_rows(duty_rows)
        self.duties.describe(". ".join(f"{duty.name}: {duty.score_text}" for duty in duty_rows))
        self.duties.setVisible(bool(duty_rows))

        mistakes = result.report.mistakes
        self.mistakes.show_items(mistakes)
        self.mistakes.setVisible(bool(mistakes))
        self._mistakes_heading.setVisible(bool(mistakes))
        announce(self, f"{self.score.accessibleName()}. {result.verdict}")
