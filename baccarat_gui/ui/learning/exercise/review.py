"""How an exercise went: the score, the score for each duty, and every mistake."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtGui import QMouseEvent

from baccarat_gui.core.cards import stored_cards
from baccarat_gui.core.money import format_percent
from baccarat_gui.core.wording import cards_text
from baccarat_gui.i18n import tr
from baccarat_gui.training.dealing import DUTIES
from baccarat_gui.training.drills import DRILLS
from baccarat_gui.training.exercise import Mistake, Report
from baccarat_gui.ui.art.tiles import Drawing, fitted, ground, sized
from baccarat_gui.ui.learning import pictures
from baccarat_gui.ui.learning.emblems import emblem
from baccarat_gui.ui.learning.figures import PairOfTiles, ResultFigure, ScoreBars, ScoreRow
from baccarat_gui.ui.page.context import Context
from baccarat_gui.ui.widgets.kit import STRETCH, announce, column, label, row
from baccarat_gui.ui.widgets.pages import ScrollingPage, back_button, page_button
from baccarat_gui.ui.widgets.tile_list import TileList
from baccarat_gui.ui.widgets.tiles import PADDING, ArtView


class ExerciseResult(NamedTuple):
    """A finished exercise. `again` starts another like it."""

    name: str  # of the drill, or of the command
    report: Report
    verdict: str
    again: Callable[[], object]
    failed: bool = False


def score_text(report: Report) -> str:
    return tr("{right} of {tries} right", right=report.right(), tries=report.tries.total())


def clock_text(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes}:{rest:02}"


def _question_of(mistake: Mistake) -> str:
    if not mistake.hand:
        return mistake.prompt
    return f"{tr('Hand {hand}', hand=mistake.hand)} · {mistake.prompt}"


def _duty_rows(report: Report) -> list[ScoreRow]:
    """Empty for a drill, which has only one kind of question."""
    rows = []
    for duty, name in DUTIES.items():
        tries = report.tries[duty]
        if tries and len(report.tries) > 1:
            rows.append(ScoreRow(tr(name), report.right(duty) / tries, f"{report.right(duty)} / {tries}"))
    return rows


class ScoreBanner(ArtView):
    """The headline of a result: a dial, the score, a verdict and the time taken."""

    def __init__(self) -> None:
        self._dial = ArtView(None, least=(150, 170))
        self._score = label(role="hero", wrap=True)
        self._verdict = label(role="strong", wrap=True)
        self._time = ResultFigure(tr("Time"))
        self._hands = ResultFigure(tr("Hands"))
        self._pace = ResultFigure(tr("Hands an hour"))
        self._emblem = ArtView(None)
        figures = row(self._time, self._hands, self._pace, STRETCH, spacing=40)
        words = column(STRETCH, self._score, self._verdict, figures, STRETCH, spacing=12)
        layout = row(margin=PADDING + 4, spacing=32)
        layout.addWidget(self._dial, 1)
        layout.addLayout(words, 3)
        layout.addWidget(self._emblem, 1)
        super().__init__(None, layout)

    def show_result(self, reviewed: ExerciseResult, *, with_emblem: bool) -> None:
        report = reviewed.report
        if reviewed.verdict:
            verdict = reviewed.verdict
        elif report.mistakes:
            verdict = tr("The questions that you missed will come up more often.")
        else:
            verdict = tr("You made no mistakes.")
        self.set_drawing(ground("burgundy" if reviewed.failed else "green", pictures.SOFT_GOLD))
        self._dial.set_drawing(fitted(pictures.dial(report.accuracy), most=1.6))
        self._emblem.set_drawing(fitted(emblem(reviewed.name), most=1.7))
        self._emblem.setVisible(with_emblem)
        self._score.setText(score_text(report))
        self._verdict.setText(verdict)
        self._time.value.setText(clock_text(report.seconds))
        self._hands.value.setText(str(report.hands))
        self._pace.value.setText(str(report.hands_an_hour))
        self._hands.setVisible(report.hands > 0)
        self._pace.setVisible(report.hands > 0)

        figures = [f"{tr('Accuracy')}: {format_percent(report.accuracy, 1)}", self._time.words]
        if report.hands:
            figures += [self._hands.words, self._pace.words]
        self.describe(score_text(report), f"{verdict} {'. '.join(figures)}")


class MistakeList(TileList[Mistake]):
    """Each mistake, with its cards and the reason for the correct answer. They are only for reading."""

    tile_height = 180
    narrowest = 600

    def __init__(self, context: Context) -> None:
        super().__init__(tr("Mistakes"), lambda _: None)
        self._context = context

    def drawing(self, item: Mistake) -> Drawing:
        return sized(pictures.mistake, _question_of(item), item, self._context.preferences.now.four_colours)

    def words(self, item: Mistake) -> str:
        hands = "; ".join(cards_text(stored_cards(hand)) for hand in (item.player, item.banker) if hand)
        return " ".join(filter(None, (_question_of(item), hands, item.correction, item.why)))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """The pointer stays an arrow, because there is nothing to click."""


class ExerciseReviewPage(ScrollingPage):
    """The result of a drill, a practice shoe or an audition."""

    def __init__(
        self, context: Context, try_again: Callable[[ExerciseResult], object], go_back: Callable[[], object]
    ) -> None:
        super().__init__(tr("Your result"))
        self._try_again = try_again
        self._reviewed: ExerciseResult | None = None
        self._back = back_button("", go_back)
        self._heading = label(role="section")
        again = page_button("again", tr("Try again"), self._press_again, main=True)
        self.score = ScoreBanner()
        self._duty_bars = ScoreBars(len(DUTIES))
        self.duties = ArtView(ground(), column(self._duty_bars, margin=PADDING))
        self._summary = PairOfTiles(self.score, self.duties)
        self._mistakes_heading = label(tr("Mistakes"), "section")
        self.mistakes = MistakeList(context)

        self.body.addLayout(row(self._back, self._heading, STRETCH, again, spacing=16))
        self.body.addWidget(self._summary, 1)
        self.body.addWidget(self._mistakes_heading)
        self.body.addWidget(self.mistakes)
        self.body.addStretch(1)

    def _press_again(self) -> None:
        if self._reviewed is not None:
            self._try_again(self._reviewed)

    def show_result(self, reviewed: ExerciseResult, way_back: str) -> None:
        """`way_back` names the page that the back button leads to."""
        self._reviewed = reviewed
        report = reviewed.report
        self._back.setText(f"‹  {way_back}")
        self._back.setAccessibleName(way_back)
        self._heading.setText(
            tr(DRILLS[reviewed.name].name) if reviewed.name in DRILLS else tr("Your result")
        )

        duties = _duty_rows(report)
        self.score.show_result(reviewed, with_emblem=not duties)
        self._duty_bars.show_rows(duties)
        self.duties.describe(". ".join(f"{duty.name}: {duty.score}" for duty in duties))
        self.duties.setVisible(bool(duties))

        self.mistakes.show_items(report.mistakes)
        self.mistakes.setVisible(bool(report.mistakes))
        self._mistakes_heading.setVisible(bool(report.mistakes))
        announce(self, f"{self.score.accessibleName()}. {reviewed.verdict}")
