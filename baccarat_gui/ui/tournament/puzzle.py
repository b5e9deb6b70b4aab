"""Last-hand puzzles, on the felt."""

import time
from dataclasses import replace
from random import Random

from baccarat_gui.core.shoe import shuffled_shoe
from baccarat_gui.game.seats import FIGURES
from baccarat_gui.i18n import tr
from baccarat_gui.storage.learning import Learning
from baccarat_gui.tournament import last_hand
from baccarat_gui.tournament.coach import advise
from baccarat_gui.tournament.event import PERSON
from baccarat_gui.tournament.format import Bet, Format, chances
from baccarat_gui.tournament.puzzles import DRILL, ME, puzzle
from baccarat_gui.training.coaching import Answer
from baccarat_gui.ui.page.context import Context
from baccarat_gui.ui.theme import GAIN, LOSS, SIDE_TEXT
from baccarat_gui.ui.tournament import words
from baccarat_gui.ui.tournament.desk import DeskContents
from baccarat_gui.ui.tournament.table_page import TournamentTablePage, position
from baccarat_gui.ui.tournament.note import Bar, Note, advised, chance_heading
from baccarat_gui.ui.tournament.standings import RESULTS, board_of
from baccarat_gui.ui.widgets.kit import announce


class PuzzlePage(TournamentTablePage):
    def __init__(self, context: Context) -> None:
        self._rng, self._shoe = Random(), replace(shuffled_shoe(), hands_dealt=Format().hands - 1)
        self._answers = Learning(context.store).answers(DRILL)
        self._before = len(self._answers)
        self._choose()
        first = position(tr("Last-hand puzzles"), self._figures, self.standing, self._shoe)
        super().__init__(context, first, lambda chosen: chosen, ())
        self.table.seats.about = lambda _: (tr("This player has already bet. You bet last."), "")
        self._pose()

    def _choose(self) -> None:
        self.standing, self._kind = puzzle(self._answers, self._rng)
        self._figures = (*self._rng.sample(FIGURES, ME), PERSON)
        self.answered: Bet | None = None
        self._tried: Bet | None = None  # on the felt, once it is answered

    def _pose(self) -> None:
        self.sit(tr("Last-hand puzzles"), self._figures, self.standing, self._shoe)
        self._asked_at = time.monotonic()
        self.refresh()

    def proceed(self) -> None:
        if self.answered:
            self._choose()
            self._pose()
        elif bet := self.chosen_bet():
            self.answered, self._tried, self.draft, sight = bet, bet, None, self.standing.sight(ME)
            right = last_hand.chance(sight, bet) == last_hand.chance(sight, last_hand.best_bet(sight))
            milliseconds = round(1000 * (time.monotonic() - self._asked_at))
            self._answers.append(answer := Answer(self._kind, right, milliseconds, int(time.time())))
            self.presenter.attempt(lambda _: Learning(self.context.store).save_answer(DRILL, answer))
            self.presenter.sounded.emit("win" if right else "chip")
            self.refresh()
            announce(self, f"{self._verdict().heading}. {self._verdict().words}")

    def run(self, command: str) -> None:
        if command == "show-best" and self.answered:
            self._tried = last_hand.best_bet(self.standing.sight(ME))
            self.put_down(ME, self._tried)
            self.refresh()
        else:
            super().run(command)

    @property
    def _is_final(self) -> bool:
        return self.standing.advance == 1

    def _question(self) -> str:
        if self._is_final:
            return tr("Everyone else has bet. Which side and amount give you the best chance to win?")
        return tr("Everyone else has bet. Which side and amount give you the best chance to advance?")

    def _verdict(self) -> Note:
        assert self.answered is not None
        sight, right = self.standing.sight(ME), self._answers[-1].correct
        advice, chance = advise(sight), float(last_hand.chance(sight, self.answered))
        own = Bar(tr("You: {bet}", bet=self.answered.words), chance, True, GAIN if right else LOSS)
        return Note(
            tr("Correct") if right else tr("Not quite"),
            chance_heading(exact=True, is_final=self._is_final),
            (own, advised(advice)),
            advice.reason,
        )

    def refresh(self) -> None:
        bet, today = self.draft.bet if self.draft else self._tried, self._answers[self._before :]
        score = tr("{right} of {count} right", right=sum(each.correct for each in today), count=len(today))
        if self.answered:
            note, main = self._verdict(), tr("Next puzzle")
        else:
            task = self._question()
            results = tuple(
                Bar(side.label, float(chances()[side]), True, SIDE_TEXT[side]) for side in RESULTS
            )
            note, main = (
                Note(tr("Puzzle"), tr("Chance of each result"), results, task),
                words.betting(self.draft, bet),
            )
        self.say(
            f"{tr('Last hand')}  ·  {words.aim(self.standing.advance)}",
            tr("You are last to bet."),
        )
        self.table.seats.lit = ME + 1
        self.markers.show(self.standing, (), None)
        board = board_of(self._figures, self.standing, bet, (), None)
        offer = "show-best" * bool(self.answered and not self._answers[-1].correct)
        self.desk.show_scene(
            DeskContents(
                board,
                words.status(self.standing),
                self.draft,
                0,
                main,
                (tr("Score"), score),
                note,
                offer,
                bet is None,
            )
        )
        self.presenter.refresh()
