"""The page of last-hand puzzles. Everyone else has bet on a stage's last hand, and one bet is the best."""

import time
from dataclasses import replace
from random import Random

from baccarat_gui.core.shoe import shuffled_shoe
from baccarat_gui.game.seats import FIGURES, Seat
from baccarat_gui.i18n import tr
from baccarat_gui.storage.learning import Learning
from baccarat_gui.tournament import last_hand
from baccarat_gui.tournament.coach import advise
from baccarat_gui.tournament.event import PERSON
from baccarat_gui.tournament.felt_flow import FeltFlow
from baccarat_gui.tournament.format import Bet, Format, chances
from baccarat_gui.tournament.puzzles import DRILL, ME, puzzle
from baccarat_gui.training.coaching import Answer
from baccarat_gui.ui.page.context import Context
from baccarat_gui.ui.theme import GAIN, LOSS, SIDE_TEXT
from baccarat_gui.ui.tournament import words
from baccarat_gui.ui.tournament.desk import DeskContents
from baccarat_gui.ui.tournament.note import Bar, Note, advised, chance_heading
from baccarat_gui.ui.tournament.standings import RESULTS, board_of
from baccarat_gui.ui.tournament.table_page import TournamentTablePage
from baccarat_gui.ui.widgets.kit import announce


class PuzzlePage(TournamentTablePage):
    """Sets one puzzle after another, and grades each bet against the exact answer. No cards are dealt."""

    def __init__(self, context: Context) -> None:
        self._rng = Random()
        # The shoe is only scenery. Its count makes the felt say that this is the last hand.
        self._shoe = replace(shuffled_shoe(), hands_dealt=Format().hands - 1)
        self._learning = Learning(context.store)
        self._answers = self._learning.answers(DRILL)
        self._answers_before_this_visit = len(self._answers)
        self.answered: Bet | None = None
        self._bet_on_show: Bet | None = None  # after the answer: the person's bet, or the best one
        self._choose_puzzle()
        super().__init__(context, FeltFlow(tr("Last-hand puzzles"), self._figures, self.standing, self._shoe))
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
            self._bet_on_show = last_hand.best_bet(self.standing.sight(ME))
            self.flow.try_bet(self._bet_on_show)
            self.refresh()
        else:
            super().run(command)

    def _choose_puzzle(self) -> None:
        self.standing, self._kind = puzzle(self._answers, self._rng)
        opponents = self._rng.sample(FIGURES, ME)  # one for each seat before the person's
        self._figures = (*opponents, PERSON)
        self.answered = None
        self._bet_on_show = None

    def _show_puzzle(self) -> None:
        self.presenter.drop_motions()
        self.flow.lay_out(tr("Last-hand puzzles"), self._figures, self.standing, self._shoe)
        self.start_draft()
        self._asked_at = time.monotonic()
        self.refresh()

    def _grade(self, bet: Bet) -> None:
        """Take a bet as the answer. It is correct if no other bet has a better chance."""
        self.answered = bet
        self._bet_on_show = bet
        sight = self.standing.sight(ME)
        best_chance = last_hand.chance(sight, last_hand.best_bet(sight))
        is_correct = last_hand.chance(sight, bet) == best_chance
        milliseconds = round(1000 * (time.monotonic() - self._asked_at))
        answer = Answer(self._kind, is_correct, milliseconds, int(time.time()))
        self._answers.append(answer)
        self.presenter.attempt(lambda _: self._learning.save_answer(DRILL, answer))

        self.presenter.sounded.emit("win" if is_correct else "chip")
        self.refresh()
        verdict = self._verdict(bet)
        announce(self, f"{verdict.heading}. {verdict.words}")

    def refresh(self) -> None:
        bet = self.draft.bet if self.draft else self._bet_on_show
        if self.answered:
            note = self._verdict(self.answered)
            main_text = tr("Next puzzle")
        else:
            note = self._question()
            main_text = words.betting(self.draft, bet)
        was_wrong = self.answered is not None and not self._answers[-1].correct

        self.flow.say(f"{tr('Last hand')}  ·  {words.aim(self.standing.advance)}", tr("You are last to bet."))
        self.markers.show(self.standing, concealed_seats=(), notice=None)
        contents = DeskContents(
            board=board_of(self._figures, self.standing, bet, (), None),
            status=words.status(self.standing),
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
        return self.standing.advance == 1

    def _score(self) -> str:
        """Return how many puzzles have been answered correctly since the page was opened."""
        answers = self._answers[self._answers_before_this_visit :]
        correct = [answer for answer in answers if answer.correct]
        return tr("{right} of {count} right", right=len(correct), count=len(answers))

    def _question(self) -> Note:
        """Return the question, with the chance of each result to work from."""
        if self._is_final:
            question = tr("Everyone else has bet. Which side and amount give you the best chance to win?")
        else:
            question = tr("Everyone else has bet. Which side and amount give you the best chance to advance?")
        bars = tuple(
            Bar(side.label, float(chances()[side]), exact=True, shade=SIDE_TEXT[side]) for side in RESULTS
        )
        return Note(tr("Puzzle"), tr("Chance of each result"), bars, question)

    def _verdict(self, bet: Bet) -> Note:
        """Return the note that compares the bet that was answered with the best one."""
        sight = self.standing.sight(ME)
        is_correct = self._answers[-1].correct
        advice = advise(sight)
        persons_bar = Bar(
            tr("You: {bet}", bet=bet.words),
            float(last_hand.chance(sight, bet)),
            exact=True,
            shade=GAIN if is_correct else LOSS,
        )
        return Note(
            tr("Correct") if is_correct else tr("Not quite"),
            chance_heading(exact=True, is_final=self._is_final),
            (persons_bar, advised(advice)),
            advice.reason,
        )
