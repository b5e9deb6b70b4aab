"""The one kind of bet: a name, a place on the felt and a list of pay lines."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, reduce
from operator import or_

from baccarat_gui.core.facts import FACTS, Value
from baccarat_gui.core.outcome import Facts, Outcome, Side
from baccarat_gui.i18n import tr

LOSE, PUSH = Fraction(-1), Fraction(0)
LONG_SHOT_PAY = 20  # to 1, or more
Condition = tuple[str, tuple[Value, ...]]  # a fact, and the values with which it holds


@dataclass(frozen=True)
class Line:
    when: tuple[Condition, ...]
    pays: Fraction  # to 1; 0 is a push

    @classmethod
    def of(cls, pays: Fraction | int | str, facts: Mapping[str, Value | Iterable[Value]]) -> "Line":
        """In one order however it was written, so that equal lines compare equal."""
        listed = {name: [given] if isinstance(given, Value) else list(given) for name, given in facts.items()}
        for name, values in listed.items():
            if name not in FACTS or not values or not set(values) <= set(FACTS[name].values):
                raise ValueError(f"no round has {name} = {values}")
        when = (
            (name, tuple(value for value in fact.values if value in listed[name]))
            for name, fact in FACTS.items()
            if name in listed
        )
        return cls(tuple(when), Fraction(pays))

    def holds(self, outcome: Outcome) -> bool:
        return all(FACTS[name].read(outcome) in values for name, values in self.when)


def line(pays: Fraction | int | str, **facts: Value | Iterable[Value]) -> Line:
    return Line.of(pays, facts)


@dataclass(frozen=True)
class Bet:
    """The first line that holds pays. If none does, the bet loses.

    >>> from baccarat_gui.core import deal, parse_cards
    >>> bet = Bet("eight", "Eight", Side.TIE, (line(3, winner_total=8), line(0, winner="tie")))
    >>> bet.pay(deal(parse_cards("4S 2D 3H AS 5H")).outcome)
    Fraction(3, 1)
    """

    id: str
    name: str
    spot: Side
    lines: tuple[Line, ...]
    own: bool = True  # a person's, whose name is not translated

    @property
    def title(self) -> str:
        return self.name if self.own else tr(self.name)

    @cached_property
    def facts(self) -> frozenset[str]:
        return frozenset(name for each in self.lines for name, _ in each.when)

    @cached_property
    def needs(self) -> Facts:
        """What a record must hold for this bet to be settled from it."""
        return reduce(or_, (FACTS[name].needs for name in self.facts), Facts.WINNER)

    @cached_property
    def goes_by_pairs(self) -> bool:
        return Facts.PAIRS in self.needs

    @cached_property
    def goes_by_colour(self) -> bool:
        return Facts.COLOURS in self.needs

    def pay(self, outcome: Outcome) -> Fraction:
        """The net result of a unit stake: -1 for a loss, 0 for a push."""
        return next((each.pays for each in self.lines if each.holds(outcome)), LOSE)
