"""A whole tournament, as a value: its heat, semi-final and final, with their cards and every bet."""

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

STAGES = 3
FINAL = STAGES - 1
PERSON = ""  # in place of a figure


def stage_name(stage: int) -> str:
    return (tr("Heat"), tr("Semi-final"), tr("Final"))[stage]


def given_up_words(stage: int) -> str:
    return tr("{stage}: {place}", stage=stage_name(stage), place=tr("Given up"))


class Hand(NamedTuple):
    before: Table  # as the person came to bet
    closed: Table  # with every bet down
    result: Result


@dataclass(frozen=True)
class Sitting:
    """One table. Once every bet is down, the hand waits to be shown, and only then is it `settled`."""

    figures: tuple[str, ...]
    button: int
    shoe: Shoe
    first_shoe: Shoe
    table: Table
    bets: tuple[Bet, ...] = ()
    hands: tuple[Hand, ...] = ()
    my_turn: Table | None = None

    @classmethod
    def at(cls, table: Table, figures: Sequence[str], shoe: Shoe) -> "Sitting":
        return cls(tuple(figures), table.playing[0], shoe, shoe, table)

    @property
    def me(self) -> int:
        return self.figures.index(PERSON)

    @property
    def is_over(self) -> bool:
        """For the person. What is left between the others is not played."""
        return self.me not in self.table.playing

    @property
    def place(self) -> int:
        return self.table.place(self.me)

    @property
    def went_on(self) -> bool:
        return self.is_over and self.place <= self.table.advance

    def with_bet(self, bet: Bet) -> "Sitting":
        my_turn = self.table if self.table.turn == self.me else self.my_turn
        return replace(self, table=self.table.with_bet(bet), bets=(*self.bets, bet), my_turn=my_turn)

    def settled(self) -> "Sitting":
        assert self.my_turn is not None
        dealt, shoe = self.shoe.deal()
        if shoe.finished:
            # Only a long run of extra hands gets here.
            shoe = shuffled_shoe(RULES.decks, seed=format_cards(shoe.cards))
        hand = Hand(self.my_turn, self.table, Result.of(dealt))
        return replace(self, shoe=shoe, table=self.table.after(dealt.winner), hands=(*self.hands, hand))


class Finish(NamedTuple):
    stage: int
    place: int

    @property
    def merit(self) -> tuple[int, int]:
        return self.stage, -self.place

    @property
    def words(self) -> str:
        if self == (FINAL, 1):
            return tr("Champion")
        return tr("{stage}: {place}", stage=stage_name(self.stage), place=place_words(self.place))


def place_words(place: int) -> str:
    return (tr("1st"), tr("2nd"), tr("3rd"), tr("4th"), tr("5th"), tr("6th"))[place - 1]


@dataclass(frozen=True)
class Tournament:
    number: int
    started_at: int
    format: Format
    strength: Strength
    seed: int | None  # for shoes that can be had again
    dice: int  # the rivals' own, which tell nothing of the cards
    sittings: tuple[Sitting, ...] = ()
    given_up: bool = False

    @classmethod
    def new(
        cls, number: int, now: int, format: Format, strength: Strength, seed: int | None = None
    ) -> "Tournament":
        dice = (
            random.SystemRandom() if seed is None else random.Random(f"{seed}/dice/{number}")
        ).getrandbits(48)
        return cls(number, now, format, strength, seed, dice).at_next_table()

    @property
    def stage(self) -> int:
        return len(self.sittings) - 1

    @property
    def now(self) -> Sitting:
        return self.sittings[-1]

    @property
    def finish(self) -> Finish | None:
        """None while it is still to be played."""
        if self.given_up:
            return Finish(self.stage, self.now.place if self.now.is_over else SEATS)
        ended = self.now.is_over and (self.stage == FINAL or not self.now.went_on)
        return Finish(self.stage, self.now.place) if ended else None

    def new_table(self, stage: int, button: int) -> Table:
        advance = 1 if stage == FINAL else self.format.advance
        return Table.new(self.format, advance, button, careful=self.strength is not Strength.CASUAL)

    def at_next_table(self) -> "Tournament":
        """Those who went on with the person come too, and new faces fill the table."""
        assert not self.sittings or (self.now.went_on and self.stage < FINAL)
        stage = len(self.sittings)
        draw = random.Random(f"{self.dice}/{stage}")
        met = {figure for sitting in self.sittings for figure in sitting.figures}
        through = [PERSON]
        if self.sittings:
            through = [self.now.figures[seat] for seat in self.now.table.ranking[: self.now.table.advance]]
        others = [figure for figure in draw.sample(FIGURES, len(FIGURES)) if figure not in through]
        figures = draw.sample([*through, *sorted(others, key=met.__contains__)][:SEATS], SEATS)
        seed = None if self.seed is None else f"{self.seed}/tournament/{self.number}/{stage}"
        shoe = shuffled_shoe(RULES.decks, seed=seed)
        sitting = Sitting.at(self.new_table(stage, draw.randrange(SEATS)), figures, shoe)
        return replace(self, sittings=(*self.sittings, sitting))

    def with_sitting(self, sitting: Sitting) -> "Tournament":
        return replace(self, sittings=(*self.sittings[:-1], sitting))

    def rivals_bet(self) -> Bet:
        """Of the rival whose turn it is. Asking again gives the same answer."""
        table = self.now.table
        assert table.turn is not None
        dice = default_rng([self.dice, self.stage, len(self.now.bets)])
        return decide(table.sight(table.turn), self.strength, dice, extra=table.extra)
