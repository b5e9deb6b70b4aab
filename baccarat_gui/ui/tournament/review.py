"""The review of a tournament's stage: everyone's chips, hand by hand, and the bets that cost most."""

from collections.abc import Callable
from functools import partial

from baccarat_gui.i18n import tr
from baccarat_gui.tournament.coach import ReviewedBet, review_stage
from baccarat_gui.tournament.event import FINAL, Sitting, Tournament, given_up_words, place_words, stage_name
from baccarat_gui.ui.art.tiles import sized
from baccarat_gui.ui.commands import title
from baccarat_gui.ui.theme import GAIN, LOSS, SEAT_COLOURS
from baccarat_gui.ui.tournament import pictures
from baccarat_gui.ui.tournament.note import Bar, Note, advised, note_tile
from baccarat_gui.ui.tournament.standings import colour_of
from baccarat_gui.ui.widgets.charts import Chart
from baccarat_gui.ui.widgets.kit import STRETCH, announce, column, holder, keep_room, label, row
from baccarat_gui.ui.widgets.pages import Columns, ScrollingPage, back_button
from baccarat_gui.ui.widgets.segments import Segments
from baccarat_gui.ui.widgets.tasks import Task, complain
from baccarat_gui.ui.widgets.tiles import ArtView

_BETS_SHOWN = 3
_NOTE_ZOOM = 1.18
_OWN_LINE_WIDTH = 3.5


def _stacks_by_seat(sitting: Sitting) -> list[list[int]]:
    """Each seat's chips at the start and after each hand. Extra hands are left out: chips may be reset."""
    hands = [hand for hand in sitting.hands if not hand.closed.extra]
    stacks = [[start] for start in hands[0].closed.stacks]
    for hand in hands:
        for seat, bet in enumerate(hand.closed.bets):
            net = bet.net(hand.result.winner) if bet else 0
            stacks[seat].append(hand.closed.stacks[seat] + net)
    return stacks


def _note_on(choice: ReviewedBet) -> Note:
    shade = LOSS if choice.cost else GAIN
    own = Bar(tr("You: {bet}", bet=choice.bet.words), choice.chance, choice.advice.exact, shade)
    best = advised(choice.advice)
    if choice.cost:
        verdict = tr("This cut your chance from {best} to {own}", best=best.figure, own=own.figure)
    else:
        verdict = tr("A good bet")
    # The coach's bet need not be shown if it is the same one.
    bars = (own,) if choice.bet == choice.advice.best else (own, best)
    return Note(tr("Hand {hand}", hand=choice.hand), verdict, bars, choice.advice.reason, shade)


class StageReview(ScrollingPage):
    """The chart appears at once. The coach's notes follow when it has judged every bet."""

    def __init__(self, go_back: Callable[[], object]) -> None:
        super().__init__(title("review"))
        self.task = Task(self)
        self.choices: list[ReviewedBet] | None = None
        self._sittings: list[Sitting] = []
        self._stage = 0

        self.title = label(role="section")
        self.verdict = label(role="lead", wrap=True)
        self.stages = Segments[int]("stage", tr("Stage"), self._show_stage)
        self.stages.show_options({0: stage_name(0)}, 0)
        self.chart = Chart(tr("Everyone's chips"), tr("Hand"), "{:,.0f}".format)
        self.notes = [ArtView(None, least=(300, 180)) for _ in range(_BETS_SHOWN)]
        for note in self.notes:
            keep_room(note)

        back = back_button(title("tournaments"), go_back)
        self.body.addLayout(row(back, self.title, STRETCH, self.stages, spacing=16))
        self.body.addWidget(self.verdict)
        self.body.addWidget(Columns(self.chart, holder(column(*self.notes)), narrowest=560, shares=(5, 3)), 1)

    def show_tournament(self, tournament: Tournament) -> bool:
        """Open the last stage that was finished or given up. False if there is none."""
        self._sittings = [
            each for each in tournament.sittings if each.hands and (each.is_over or tournament.given_up)
        ]
        if not self._sittings:
            return False
        stages = {stage: stage_name(stage) for stage in range(len(self._sittings))}
        self.stages.show_options(stages, max(stages))
        self.stages.setVisible(len(stages) > 1)
        self._show_stage(max(stages))
        self.scroll_to_top()
        return True

    def _show_stage(self, stage: int) -> None:
        self._stage = stage
        self.choices = None
        self.task.start(
            partial(review_stage, self._sittings[stage]), self._show_choices, partial(complain, self)
        )
        self._refresh()

    def _show_choices(self, choices: list[ReviewedBet]) -> None:
        self.choices = choices
        self._refresh()
        announce(self, self.verdict.text())

    def _refresh(self) -> None:
        sitting = self._sittings[self._stage]
        if sitting.is_over:
            place = place_words(sitting.place)
            self.title.setText(tr("{stage}: {place}", stage=stage_name(self._stage), place=place))
        else:
            self.title.setText(given_up_words(self._stage))
        self.verdict.setText(self._verdict())

        # The costliest bets come first. The last hands fill any room that is left.
        shown = sorted(self.choices or (), key=lambda each: (each.cost, each.hand), reverse=True)[
            :_BETS_SHOWN
        ]
        for index, view in enumerate(self.notes):
            view.setVisible(index < len(shown))
        for view, note in zip(self.notes, map(_note_on, shown), strict=False):
            view.set_drawing(sized(note_tile, note, 0, _NOTE_ZOOM))
            view.describe(note.heading, note.words)
        self._draw_chart(sitting, [choice.hand for choice in shown if choice.cost])

    def _verdict(self) -> str:
        if self.choices is None:
            return tr("The coach is checking your bets…")
        costly = sum(1 for choice in self.choices if choice.cost)
        if self._stage == FINAL and costly:
            found = tr("{count} of your bets lowered your chance of winning.", count=costly)
        elif self._stage == FINAL:
            found = tr("None of your bets lowered your chance of winning.")
        elif costly:
            found = tr("{count} of your bets lowered your chance of advancing.", count=costly)
        else:
            found = tr("None of your bets lowered your chance of advancing.")
        method = tr("The coach judges a bet by what you knew at the time, and not by whether it won.")
        return f"{found} {method}"

    def _draw_chart(self, sitting: Sitting, costly_hands: list[int]) -> None:
        stacks = _stacks_by_seat(sitting)
        own = stacks[sitting.me]
        hands = range(len(own))
        shades = [SEAT_COLOURS[colour_of(sitting.figures, seat)] for seat in range(len(stacks))]
        self.chart.clear()
        self.chart.span(0, max(map(max, stacks)), max(hands))
        for seat, stack in enumerate(stacks):
            if seat != sitting.me:
                self.chart.line(hands, stack, shades[seat])
        self.chart.line(hands, own, shades[sitting.me], tr("You"), width=_OWN_LINE_WIDTH)
        if marked := [hand for hand in costly_hands if hand in hands]:
            self.chart.marks(marked, [own[hand] for hand in marked], LOSS, tr("Your costliest bets"))
        self.chart.line_ends(
            *(
                (stack[-1], shade, pictures.face(figure, shade), f"{stack[-1]:,}")
                for stack, shade, figure in zip(stacks, shades, sitting.figures, strict=True)
            )
        )
        listed = "; ".join(f"{chips:,}" for chips in own)
        self.chart.describe(tr("Your chips after each hand: {stacks}", stacks=listed))
