"""The page of last-hand puzzles. Everyone else has bet on a stage's last hand, and one bet is the best."""

import time
from dataclasses import replace
from random import Random

from baccarat_gui.core.shoe import shuffled_shoe
from baccarat_gui.game.seats import FIGURES, Seat
from baccarat_gui.i18n import tr
from baccarat_gui.storage.learning import LearningProgress
from baccarat_gui.tournament.bet import TournamentBet
from baccarat_gui.tournament.coach import advise, wording_at
from baccarat_gui.tournament.evaluator.judge import JudgedBet, judge_bet
from baccarat_gui.tournament.format import OpponentStrength
from baccarat_gui.tournament.hand_flow import TournamentHandFlow
from baccarat_gui.tournament.puzzles import PERSONS_SEAT, PUZZLE_DRILL, PUZZLE_FORMAT, make_puzzle
from baccarat_gui.tournament.tournament import PERSON
from baccarat_gui.training.performance import SavedAnswer
from baccarat_gui.ui.page.context import PageContext
from baccarat_gui.ui.theme.colours import GAIN, LOSS, SIDE_TEXT
from baccarat_gui.ui.tournament import words
from baccarat_gui.ui.tournament.desk import DeskContents
from baccarat_gui.ui.tournament.note import ChanceBar, CoachNote, advice_bar, chance_caption, persons_bet_name
from baccarat_gui.ui.tournament.standings import RESULTS, standings_of
from baccarat_gui.ui.tournament.table_page import TournamentTablePage
from baccarat_gui.ui.widgets.labels import announce

# Every opponent in a puzzle has already bet, so their strength changes nothing.
_ANY_STRENGTH = OpponentStrength.EXPERT


class PuzzlePage(TournamentTablePage):
    """Sets one puzzle after another, and grades each bet against the exact answer. No cards are dealt."""

    def __init__(self, context: PageContext) -> None:
        self._rng = Random()
        # The shoe is only scenery. Its count makes the felt say that this is the last hand.
        self._shoe = replace(shuffled_shoe(), hands_dealt=PUZZLE_FORMAT.hands - 1)
        self._learning = LearningProgress(context.store)
        self._answers = self._learning.answers(PUZZLE_DRILL)
        self._answers_before_this_visit = len(self._answers)
        self.answered: TournamentBet | None = None
        self._bet_on_show: TournamentBet | None = None  # after the answer: the person's bet, or the best one
        self._choose_puzzle()
        flow = TournamentHandFlow(
            tr("Last-hand puzzles"), self._figures, self.state, self._shoe, context.active_player.face
        )
        super().__init__(context, flow)
        self._show_puzzle()

    @property
    def takes_a_bet(self) -> bool:
        return self.answered is None

    def describe_opponent(self, seat: Seat) -> tuple[str, str]:
        return tr("This player has already bet. You bet last."), ""

    def proceed(self) -> None:
        if self.answered:
            self._choose_puzzle()
            self._show_puzzle()
            return
        bet = self.chosen_bet()
        if bet is not None:
            self._grade(bet)

    def run(self, command: str) -> None:
        if command == "show-best" and self.answered:
            self._bet_on_show = self._advice.best
            self.flow.preview_bet(self._bet_on_show)
            self.refresh()
        else:
            super().run(command)

    def _choose_puzzle(self) -> None:
        self.state, self._kind = make_puzzle(self._answers, self._rng)
        opponents = self._rng.sample(FIGURES, PERSONS_SEAT)  # one for each seat before the person's
        self._figures = (*opponents, PERSON)
        wording = wording_at(self.state, self._figures, is_final=self._is_final)
        self._advice = advise(self.state.view_of(PERSONS_SEAT), _ANY_STRENGTH, wording)
        self.answered = None
        self._bet_on_show = None

    def _show_puzzle(self) -> None:
        self.presenter.drop_motions()
        self.flow.lay_out(tr("Last-hand puzzles"), self._figures, self.state, self._shoe)
        self.start_draft()
        self._asked_at = time.monotonic()
        self.refresh()

    def _grade(self, bet: TournamentBet) -> None:
        """Take a bet as the answer. It is correct if no other bet has a better chance."""
        self.answered = bet
        self._bet_on_show = bet
        is_correct = self._advice.is_matched_by(self._judge(bet))
        milliseconds = round(1000 * (time.monotonic() - self._asked_at))
        answer = SavedAnswer(self._kind, is_correct, milliseconds, int(time.time()))
        self._answers.append(answer)
        self.presenter.attempt(lambda _: self._learning.save_answer(PUZZLE_DRILL, answer))

        self.presenter.sounded.emit("win" if is_correct else "chip")
        self.refresh()
        verdict = self._verdict(bet)
        announce(self, f"{verdict.heading}. {verdict.words}")

    def _judge(self, bet: TournamentBet) -> JudgedBet:
        return judge_bet(self.state.view_of(PERSONS_SEAT), _ANY_STRENGTH, bet)

    def refresh(self) -> None:
        bet = self.draft.bet if self.draft else self._bet_on_show
        if self.answered:
            note = self._verdict(self.answered)
            main_text = tr("Next puzzle")
        else:
            note = self._question()
            main_text = words.bet_button_text(self.draft, bet)
        was_wrong = self.answered is not None and not self._answers[-1].correct

        self.flow.say(f"{tr('Last hand')}  ·  {words.aim(self.state.advancing)}", tr("You are last to bet."))
        self.markers.show(self.state, secret_seats=(), notice=None)
        contents = DeskContents(
            standings=standings_of(self._figures, self.state, bet, (), None, self.flow.portrait),
            status=words.status(self.state),
            draft=self.draft,
            secrets_left=0,
            main_text=main_text,
            headline=(tr("Score"), self._score()),
            note=note,
            note_command="show-best" if was_wrong else "",
            bet_is_incomplete=bet is None,
        )
        self.desk.show_contents(contents)
        self.presenter.refresh()

    @property
    def _is_final(self) -> bool:
        """A puzzle belongs to no event, so one that has a single place is taken to be a final."""
        return self.state.advancing == 1

    def _score(self) -> str:
        """Return how many puzzles have been answered correctly since the page was opened."""
        answers = self._answers[self._answers_before_this_visit :]
        correct = [answer for answer in answers if answer.correct]
        return tr("{right} of {count} right", right=len(correct), count=len(answers))

    def _question(self) -> CoachNote:
        """Return the question, with the chance of each result to work from."""
        if self._is_final:
            question = tr("Everyone else has bet. Which side and amount give you the best chance to win?")
        else:
            question = tr("Everyone else has bet. Which side and amount give you the best chance to advance?")
        chances = {result.winner: float(result.chance) for result in self.state.format.results}
        bars = tuple(
            ChanceBar(side.label, chances[side], exact=True, fill_colour=SIDE_TEXT[side]) for side in RESULTS
        )
        return CoachNote(tr("Puzzle"), tr("Chance of each result"), bars, question)

    def _verdict(self, bet: TournamentBet) -> CoachNote:
        """Return the note that compares the bet that was answered with the best one."""
        is_correct = self._answers[-1].correct
        persons_bar = ChanceBar(
            persons_bet_name(bet),
            self._judge(bet).chance,
            exact=True,
            fill_colour=GAIN if is_correct else LOSS,
        )
        return CoachNote(
            tr("Correct") if is_correct else tr("Not quite"),
            chance_caption(exact=True, is_final=self._is_final),
            (persons_bar, advice_bar(self._advice)),
        ).with_reason_for(self._advice)
