"""A system is three independent choices: what to back, how much, and when to stop."""

import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from baccarat_gui.core.cards import DECK
from baccarat_gui.core.hands import Result
from baccarat_gui.core.money import DOLLAR
from baccarat_gui.core.outcome import HANDS, Facts
from baccarat_gui.core.rules import Rules
from baccarat_gui.core.validation import MAX_NAME_LENGTH
from baccarat_gui.i18n import tr
from baccarat_gui.systems.picks import TAGGED_VALUES, Count, Echo, Patterns, Pick, Streak, Switch, Template
from baccarat_gui.systems.staking import PLANS, Labouchere, Ladder, Percent, Plan

MAX_BANKROLL = 2_000_000_000 * DOLLAR
MAX_STEPS = 100  # of a ladder, a list or a template
MAX_UNITS = 1_000_000
MAX_LOOK_BACK = 30
MAX_PATTERNS, MAX_PATTERN_LENGTH = 1024, 16
MAX_TAG, MAX_TRUE_COUNT = 100, 200


class SystemProblem(NamedTuple):
    path: tuple[str, ...]  # where it would be in a system's file
    text: str


@dataclass(frozen=True)
class System:
    name: str
    pick: Pick
    staking: Plan = PLANS["flat"]
    stop_win: int = 0  # cents, or 0 for none
    stop_loss: int = 0
    shipped: bool = False

    @property
    def title(self) -> str:
        return tr(self.name) if self.shipped else self.name

    @property
    def bets(self) -> tuple[str, ...]:
        return self.pick.bets

    @property
    def counts_cards(self) -> bool:
        return isinstance(self.pick, Count)

    def needs(self, rules: Rules) -> Facts:
        """What a record must hold for this system to be played on it."""
        needed = Facts.WINNER | Facts.SCORE if self.counts_cards else Facts.WINNER
        for bet in self.bets:
            needed |= rules.bet(bet).needs
        return needed

    def can_play(self, record: Sequence[Result], rules: Rules) -> bool:
        """A count means nothing over more cards than one shoe holds."""
        needed = self.needs(rules)
        if not all(needed in each.outcome.known for each in record):
            return False
        cards = (len(each.deal.cards) for each in record if each.deal)
        return not self.counts_cards or sum(cards) < rules.decks * len(DECK)

    def problems(self) -> Iterator[SystemProblem]:
        if not 1 <= len(self.name) <= MAX_NAME_LENGTH:
            yield SystemProblem(
                ("name",), tr("Give the system a name of up to {most} characters", most=MAX_NAME_LENGTH)
            )
        if any(unicodedata.category(each) in ("Cc", "Cs") for each in self.name):
            yield SystemProblem(
                ("name",), tr("The name contains an invisible character. Type the name again.")
            )
        for section, found in (("pick", _of_pick(self.pick)), ("staking", _of_staking(self.staking))):
            yield from (SystemProblem((section, key), text) for key, text in found)
        for key, cents in (("win", self.stop_win), ("loss", self.stop_loss)):
            if not 0 <= cents <= MAX_BANKROLL:
                yield SystemProblem(("stops", key), _from_to(1, MAX_BANKROLL // DOLLAR))


def _from_to(least: int, most: int) -> str:
    return tr("Enter a number from {least} to {most}", least=f"{least:,}", most=f"{most:,}")


def _too_fine(numbers: Iterable[Fraction]) -> bool:
    return any((each * 100).denominator > 1 for each in numbers)


def _of_pick(pick: Pick) -> Iterator[tuple[str, str]]:
    def looks_back(key: str, count: int) -> Iterator[tuple[str, str]]:
        if not 1 <= count <= MAX_LOOK_BACK:
            yield key, _from_to(1, MAX_LOOK_BACK)

    def spelt(key: str, letters: str, longest: int) -> Iterator[tuple[str, str]]:
        if not 1 <= len(letters) <= longest or not set(letters) <= {side.letter for side in HANDS}:
            values = {"text": letters[:20], "most": longest}
            yield (
                key,
                tr(
                    "“{text}” cannot be used. Write 1 to {most} letters, using P for Player and B for "
                    "Banker.",
                    **values,
                ),
            )

    match pick:
        case Switch(_, after):
            yield from looks_back("switch_after", after)
        case Echo(back, same):
            yield from looks_back("same_as" if same else "opposite_to", back)
        case Streak(length, follows):
            yield from looks_back("follow_streak" if follows else "oppose_streak", length)
        case Template(letters):
            yield from spelt("template", letters, MAX_STEPS)
        case Patterns(answers):
            if not pick.bets or len(answers) > MAX_PATTERNS:
                yield (
                    "patterns",
                    tr(
                        "Enter 1 to {most} patterns, at least one of which leads to a bet",
                        most=f"{MAX_PATTERNS:,}",
                    ),
                )
            if len(dict(answers)) < len(answers):
                yield "patterns", tr("The same pattern is listed twice")
            for letters, _ in answers:
                yield from spelt("patterns", letters, MAX_PATTERN_LENGTH)
        case Count(_, tags, true_count):
            if len(tags) != len(TAGGED_VALUES):
                yield (
                    "tags",
                    tr(
                        "Enter ten count values, one for each card from ace to 10. You entered {count}.",
                        count=len(tags),
                    ),
                )
            for key, numbers, most in (("tags", tags, MAX_TAG), ("true_count", [true_count], MAX_TRUE_COUNT)):
                if any(abs(each) > most for each in numbers):
                    yield key, _from_to(-most, most)
                if _too_fine(numbers):
                    yield key, tr("Use no more than two decimal places")


def _of_staking(staking: Plan) -> Iterator[tuple[str, str]]:
    match staking:
        case Ladder():
            yield from (("steps", text) for text in _of_ladder(staking))
        case Labouchere(numbers):
            if not 1 <= len(numbers) <= MAX_STEPS:
                yield "list", tr("Enter 1 to {most} bet sizes", most=MAX_STEPS)
            if not all(1 <= each <= MAX_UNITS for each in numbers):
                yield (
                    "list",
                    tr("Each bet size must be {least} to {most} units", least=1, most=f"{MAX_UNITS:,}"),
                )
        case Percent(percent):
            if not 0 < percent <= 100:
                yield "percent", tr("Enter a percentage above 0 and no more than 100")
            if _too_fine([percent]):
                yield "percent", tr("Use no more than two decimal places")


def _of_ladder(ladder: Ladder) -> Iterator[str]:
    steps = ladder.steps
    if not 1 <= len(steps) <= MAX_STEPS:
        yield tr("Enter 1 to {most} bet sizes", most=MAX_STEPS)
    elif not all(0 <= step.units <= MAX_UNITS for step in steps):
        yield tr("Each bet size must be {least} to {most} units", least=0, most=f"{MAX_UNITS:,}")
    elif astray := [n for n, step in enumerate(steps, 1) if not all(0 <= to < len(steps) for to in step[1:])]:
        yield tr("Step {step} leads to a step that does not exist", step=astray[0])
    elif ladder.unreached:
        yield tr("No other step leads to step {step}", step=ladder.unreached[0] + 1)
    elif not any(step.units for step in steps):
        yield tr("Every bet size is 0, so this system would never bet")
