"""A whole tournament as an immutable value: its heat, semi-final and final, with their cards and every bet.

"The person" is the human player. Each opponent is known by its figure, which is the court card that it is
drawn as, such as "KH" for the king of hearts.
"""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from numpy.random import default_rng

from baccarat_gui.core.cards import format_cards
from baccarat_gui.core.hands import Result
from baccarat_gui.core.shoe import Shoe, shuffled_shoe
from baccarat_gui.game.seats import FIGURES
from baccarat_gui.i18n import tr
from baccarat_gui.tournament.format import RULES, SEATS, Bet, Format, Strength
from baccarat_gui.tournament.opponents import decide
from baccarat_gui.tournament.table import Table

# The stages are numbered from 0: the heat, the semi-final and the final.
STAGES = 3
FINAL = STAGES - 1
# The person's seat has this in place of a figure.
PERSON = ""
_SEED_BITS = 48


def stage_name(stage: int) -> str:
    names = (tr("Heat"), tr("Semi-final"), tr("Final"))
    return names[stage]


def place_words(place: int) -> str:
    """Return a place from 1 to 6 as it is shown, such as "2nd"."""
    ordinals = (tr("1st"), tr("2nd"), tr("3rd"), tr("4th"), tr("5th"), tr("6th"))
    return ordinals[place - 1]


def given_up_words(stage: int) -> str:
    """Return the result of a stage that the person left, such as "Heat: Given up"."""
    return tr("{stage}: {place}", stage=stage_name(stage), place=tr("Given up"))


class Hand(NamedTuple):
    """A hand that has been played. It is kept so that the coach can review it."""

    before: Table  # The state when it was the person's turn to bet.
    closed: Table  # The state when every bet was down.
    result: Result


@dataclass(frozen=True)
class Sitting:
    """The table at which one stage is played: who sits there, its shoe, and all that has happened at it.

    Once every bet is down, the next hand of the shoe waits to be shown. Only then is `settled` called.
    """

    figures: tuple[str, ...]  # Who is in each seat: a figure, or `PERSON`.
    button: int  # The seat that bet first in the first hand.
    shoe: Shoe  # The shoe as it stands, with the next hand on top.
    first_shoe: Shoe  # The shoe before the first hand. A saved stage is replayed from it.
    table: Table
    bets: tuple[Bet, ...] = ()  # Every seat's bets in this stage, in the order that they were made.
    hands: tuple[Hand, ...] = ()
    my_turn: Table | None = None  # The state in which the person made their latest bet.

    @classmethod
    def at(cls, table: Table, figures: Sequence[str], shoe: Shoe) -> "Sitting":
        """Return a stage in which nobody has bet yet."""
        return cls(figures=tuple(figures), button=table.playing[0], shoe=shoe, first_shoe=shoe, table=table)

    @property
    def me(self) -> int:
        """The number of the person's seat."""
        return self.figures.index(PERSON)

    @property
    def is_over(self) -> bool:
        """Whether the person has no more hands to play. Any that are left to the others are not played."""
        return self.me not in self.table.playing

    @property
    def place(self) -> int:
        """The person's place, counting from 1."""
        return self.table.place(self.me)

    @property
    def went_on(self) -> bool:
        """Whether the person has finished above the cutoff. In a final, that means that they have won."""
        return self.is_over and self.place <= self.table.advance

    def with_bet(self, bet: Bet) -> "Sitting":
        """Return the stage after the next seat makes `bet`. Raise `Refused` if the bet breaks a rule."""
        is_persons_bet = self.table.turn == self.me
        return replace(
            self,
            table=self.table.with_bet(bet),
            bets=(*self.bets, bet),
            my_turn=self.table if is_persons_bet else self.my_turn,
        )

    def settled(self) -> "Sitting":
        """Return the stage after the next hand is dealt and its bets are paid."""
        assert self.my_turn is not None
        dealt, shoe = self.shoe.deal()
        if shoe.finished:
            # Only a long run of extra hands gets here. The old cards seed the new shuffle, so that
            # replaying a saved stage gives the same shoe.
            shoe = shuffled_shoe(RULES.decks, seed=format_cards(shoe.cards))
        hand = Hand(before=self.my_turn, closed=self.table, result=Result.of(dealt))
        return replace(self, shoe=shoe, table=self.table.after(dealt.winner), hands=(*self.hands, hand))


class Finish(NamedTuple):
    """The stage at which the person's tournament ended, and their place in that stage."""

    stage: int
    place: int

    @property
    def merit(self) -> tuple[int, int]:
        """A key for sorting, which is larger for a better finish."""
        return self.stage, -self.place

    @property
    def words(self) -> str:
        """The finish as it is shown, such as "Semi-final: 3rd"."""
        if self == CHAMPION:
            return tr("Champion")
        return tr("{stage}: {place}", stage=stage_name(self.stage), place=place_words(self.place))


CHAMPION = Finish(stage=FINAL, place=1)


@dataclass(frozen=True)
class Tournament:
    """One tournament, with every stage that the person has reached. A change returns a new tournament."""

    number: int  # The person's tournaments are numbered from 1.
    started_at: int  # In seconds since the Unix epoch.
    format: Format
    strength: Strength
    seed: int | None  # If there is a seed, the same shoes can be dealt again.
    # This seeds the seating and the opponents' choices. It says nothing about the cards.
    dice: int
    sittings: tuple[Sitting, ...] = ()  # One for each stage so far.
    given_up: bool = False

    @classmethod
    def new(
        cls, number: int, now: int, format: Format, strength: Strength, seed: int | None = None
    ) -> "Tournament":
        """Return a tournament that is ready for the first bet of its heat."""
        rng = random.SystemRandom() if seed is None else random.Random(f"{seed}/dice/{number}")
        unseated = cls(
            number=number,
            started_at=now,
            format=format,
            strength=strength,
            seed=seed,
            dice=rng.getrandbits(_SEED_BITS),
        )
        return unseated.at_next_table()

    @property
    def stage(self) -> int:
        """The number of the latest stage. The heat is 0."""
        return len(self.sittings) - 1

    @property
    def now(self) -> Sitting:
        """The table of the latest stage."""
        return self.sittings[-1]

    @property
    def finish(self) -> Finish | None:
        """How the tournament ended, or None while there is more to play."""
        latest = self.now
        if not latest.is_over:
            # Giving up in the middle of a stage counts as last place.
            return Finish(self.stage, place=SEATS) if self.given_up else None
        has_another_stage = latest.went_on and self.stage != FINAL
        if has_another_stage and not self.given_up:
            return None
        return Finish(self.stage, latest.place)

    def new_table(self, stage: int, button: int) -> Table:
        """Return the state in which `stage` begins, with the seat `button` to bet first."""
        places = 1 if stage == FINAL else self.format.advance
        return Table.new(self.format, places, button, careful=self.strength is not Strength.CASUAL)

    def at_next_table(self) -> "Tournament":
        """Return the tournament with its next stage begun. The person must have earned a seat in it."""
        assert not self.sittings or (self.now.went_on and self.stage < FINAL)
        stage = len(self.sittings)
        rng = random.Random(f"{self.dice}/{stage}")
        figures = self._draw_seats(rng)
        button = rng.randrange(SEATS)
        shoe_seed = None if self.seed is None else f"{self.seed}/tournament/{self.number}/{stage}"
        shoe = shuffled_shoe(RULES.decks, seed=shoe_seed)
        next_table = Sitting.at(self.new_table(stage, button), figures, shoe)
        return replace(self, sittings=(*self.sittings, next_table))

    def _draw_seats(self, rng: random.Random) -> list[str]:
        """Return who sits where in the next stage. Those who advanced are joined by other figures."""
        qualified = [PERSON]
        if self.sittings:
            last_state = self.now.table
            qualified = [self.now.figures[seat] for seat in last_state.ranking[: last_state.advance]]
        shuffled_figures = rng.sample(FIGURES, len(FIGURES))
        candidates = [figure for figure in shuffled_figures if figure not in qualified]
        # A figure that the person has met comes back only if there are too few new ones.
        already_met = {figure for earlier in self.sittings for figure in earlier.figures}
        candidates.sort(key=lambda figure: figure in already_met)
        players = [*qualified, *candidates][:SEATS]
        return rng.sample(players, SEATS)

    def with_sitting(self, sitting: Sitting) -> "Tournament":
        """Return the tournament with the table of its latest stage replaced."""
        return replace(self, sittings=(*self.sittings[:-1], sitting))

    def rivals_bet(self) -> Bet:
        """Return the bet of the opponent whose turn it is. Asking again gives the same answer."""
        state = self.now.table
        assert state.turn is not None
        rng = default_rng([self.dice, self.stage, len(self.now.bets)])
        return decide(state.sight(state.turn), self.strength, rng, extra=state.extra)
