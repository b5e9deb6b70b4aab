"""The learner deals a shoe to computer bettors."""

from collections.abc import Generator, Sequence
from dataclasses import replace
from functools import partial
from random import Random

from PySide6.QtGui import QTransform
from PySide6.QtWidgets import QPlainTextEdit

from baccarat_gui.core.bet_wording import bet_name, wins_when
from baccarat_gui.core.outcome import HANDS
from baccarat_gui.core.rules import Rules
from baccarat_gui.game import reveal
from baccarat_gui.game.flow import Action
from baccarat_gui.game.reveal import Beat, Moment
from baccarat_gui.game.rounds import Round
from baccarat_gui.i18n import tr
from baccarat_gui.training.dealing import Report, computer_stakes, dealers_game
from baccarat_gui.training.questions import Question, draw_question, payout_question, winner_question
from baccarat_gui.ui.learning.answer_panel import AnswerPanel
from baccarat_gui.ui.page.practice import PracticePage
from baccarat_gui.ui.preference_model import PreferenceModel
from baccarat_gui.ui.table.intents import Intent, PressSpot, Proceed
from baccarat_gui.ui.table.presenter import Presenter
from baccarat_gui.ui.table.table import Table
from baccarat_gui.ui.widgets.kit import STRETCH, button, column, holder, label, row

# The script below runs to each yield, and is resumed when the learner or the cards are ready.
Script = Generator[None, None, None]


class DealerPage(PracticePage):
    def __init__(self, rules: Rules, preferences: PreferenceModel, seed: int | None = None) -> None:
        self.game, self._rng = dealers_game(rules, seed), Random(seed)
        super().__init__(
            Table(
                Presenter(self.game, preferences, partial(replace, voice=False)), self._answer, betting=False
            )
        )
        self.report = Report()
        self.untaken: set[str] | None = None  # the losing bets still on the felt, while they are being taken
        self._awaiting_cards = self._slipped = False
        self.panel = AnswerPanel()
        self.summary = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.summary.setAccessibleName(tr("Summary"))
        self._finish = button(tr("Finish and sum up"), self.sum_up)
        self._tally = label(role="note")
        leave = button(tr("Return to my table"), self.finished.emit)
        self.set_bar(
            row(label(tr("Deal a shoe"), "strong"), STRETCH, self._tally, self._finish, leave, spacing=12)
        )
        self._desk = holder(column(self.panel, self.summary, margin=10))
        self._desk.setParent(self.table)
        self.summary.hide()
        self.table.rescaled.connect(self._place_desk)
        self.presenter.changed.connect(self._cards_moved)
        self._script = self._deal_shoe()
        waiting = replace(reveal.at_rest(self.game.source), call=tr("Your call"), reason="")
        self.presenter.attempt(lambda flow: flow.rest_on(waiting))
        self.panel.wait(
            tr("You are the dealer: call each draw and the winner, take the losers, then pay."),
            tr("Shuffle"),
            self._resume,
        )

    def _place_desk(self, to_widget: QTransform) -> None:
        self._desk.setGeometry(to_widget.mapRect(self.table.places.below_the_rail).toRect())

    def take_focus(self) -> None:
        self.panel.next.setFocus()

    def _resume(self) -> None:
        next(self._script, None)

    def _cards_moved(self) -> None:
        if self._awaiting_cards and not self.presenter.playback.running:
            self._awaiting_cards = False
            self._resume()

    def _show(self, moments: Sequence[Moment], *, afresh: bool = False) -> Script:
        self.panel.wait("")
        self.presenter.attempt(lambda flow: flow.present(moments, afresh=afresh))
        if self.presenter.playback.running:
            self._awaiting_cards = True
            yield

    def _note(self, duty: str, correct: bool, right: str) -> None:
        self.report.note(self.game.source.hands_dealt + 1, duty, correct, right)
        self._tally.setText(tr("Mistakes: {count}", count=len(self.report.mistakes)))

    def _ask(self, duty: str, question: Question, prompt: str = "") -> Script:
        self.panel.ask(
            question, lambda correct: self._note(duty, correct, question.why), self._resume, prompt
        )
        yield

    def _deal_shoe(self) -> Script:
        assert self.game.shoe is not None
        yield from self._show(reveal.opening(self.game.shoe))
        while not self.game.source.finished:
            for seat in self.game.seats:
                self.game.place(seat, computer_stakes(self.game.view(seat), self._rng))
            played = self.game.deal()
            yield from self._deal_round(played, reveal.round_moments(played))
            self.game.finish_round()
        self._show_summary()

    def _deal_round(self, played: Round, moments: list[Moment]) -> Script:
        dealt = played.result.deal
        assert dealt is not None
        # The calls, totals and lights are the learner's to give, so the felt keeps quiet.
        quiet = [
            replace(each, call=tr("Your call"), reason="", counted=False)
            for each in moments
            if not each.result and each.beat is not Beat.CALL
        ]
        pauses = [index + 1 for index, each in enumerate(quiet) if each.beat is Beat.FLIP][1:]
        for start, end in zip([0, *pauses], pauses, strict=False):
            yield from self._show(quiet[start:end], afresh=not start)
            player, banker = (dealt.hand(side)[: len(quiet[end - 1].hand(side))] for side in HANDS)
            if len(banker) == 2:
                yield from self._ask("draw", draw_question(player, banker))
        yield from self._ask("winner", winner_question(dealt))
        called = replace(next(each for each in moments if each.result), winning_bets=frozenset(), remark="")
        yield from self._show([called])

        self.untaken, self._slipped = {wager.bet for wager in played.wagers if wager.net < 0}, False
        self.panel.wait(
            tr("Take the losers: click each spot that lost, then go on."), tr("All taken"), self._resume
        )
        yield
        left, self.untaken = self.untaken, None
        if left:
            missed = tr(
                "Left on the felt, though it lost: {bets}.",
                bets=", ".join(bet_name(bet, played.rules) for bet in sorted(left)),
            )
            self._note("take", False, missed)
            self.panel.say(f"✗ {missed}", "error")
            self.panel.wait("", tr("Go on"), self._resume)
            yield
        elif not self._slipped:
            self._note("take", True, "")
        standing = replace(called, wagers=tuple(wager for wager in played.wagers if wager.net >= 0))
        for wager in (wager for wager in standing.wagers if wager.net):
            self._rest_on(replace(standing, winning_bets=frozenset({wager.bet})))
            values = {
                "name": self.game.seats[wager.seat].name,
                "stake": self.game.rules.money(wager.stake),
                "bet": bet_name(wager.bet, self.game.rules),
            }
            question = payout_question(wager.bet, wager.stake, dealt, played.rules)
            yield from self._ask(
                "pay", question, tr("Pay {name}: {stake} on {bet}. Build the winnings.", **values)
            )
        paying = [each for each in moments if each.result and each.beat not in (Beat.RESULT, Beat.TAKE)]
        yield from self._show([replace(each, wagers=standing.wagers) for each in paying])
        if not played.after.finished:
            self.panel.wait("", tr("Deal the next hand"), self._resume)
            yield

    def _rest_on(self, moment: Moment) -> None:
        self.presenter.attempt(lambda flow: flow.rest_on(moment))

    def _answer(self, intent: Intent) -> None:
        """Here a press on a spot takes that bet, and the only other thing to do is hurry the cards."""
        if isinstance(intent, PressSpot):
            self._take(intent.bet)
        elif intent in (Action.SKIP, Proceed()):
            self.presenter.finish()

    def _take(self, bet: str) -> None:
        known = self.presenter.playback.known
        if self.untaken is None or all(wager.bet != bet for wager in known.wagers):
            return self.presenter.finish()
        if bet not in self.untaken:
            self._slipped = True
            wrong = tr("{bet} did not lose.", bet=bet_name(bet, self.game.rules))
            wrong += " " + wins_when(self.game.rules.bet(bet))
            self._note("take", False, wrong)
            return self.panel.say(f"✗ {wrong}", "error")
        self.untaken.remove(bet)
        self.panel.say("")
        self.presenter.sounded.emit("chips")
        staying = tuple(wager for wager in known.wagers if wager.bet != bet)
        self.table.flights.take(bet)
        return self._rest_on(replace(known, wagers=staying))

    def sum_up(self) -> None:
        self._script.close()
        self._awaiting_cards, self.untaken = False, None
        self.presenter.finish()
        self._show_summary()

    def _show_summary(self) -> None:
        self.panel.wait("")
        self.panel.hide()
        self._finish.hide()
        self.summary.setPlainText("\n".join(self.report.lines()))
        self.summary.show()
        self.summary.setFocus()
