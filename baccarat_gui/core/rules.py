"""A table's rules, and the presets."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from baccarat_gui.core.bets import Bet
from baccarat_gui.core.catalogue import CATALOGUE
from baccarat_gui.core.main_bets import MAIN_BETS, BankerRule, main_bets
from baccarat_gui.core.money import DOLLAR, DOLLARS, chips_to_suit, format_money
from baccarat_gui.core.outcome import HANDS
from baccarat_gui.core.validation import table_problems
from baccarat_gui.i18n import tr, translatable

SideBetPays = tuple[tuple[str, tuple[Fraction, ...]], ...]
Limits = tuple[int, int]


def usual_side_bets(*bets: str) -> SideBetPays:
    return tuple((bet, CATALOGUE[bet].usual_pays) for bet in bets)


_PAIRS = usual_side_bets("player_pair", "banker_pair")


@dataclass(frozen=True, kw_only=True)
class Rules:
    """Limits are (minimum, maximum) in cents, and commission is in percent.

    >>> Rules(decks=13).problems()
    {'decks': 'A shoe holds 1 to 12 decks'}
    """

    name: str = translatable("Classic")
    decks: int = 8
    cut_card: int = 14
    banker: BankerRule = BankerRule.COMMISSION
    commission: Fraction = Fraction(5)
    tie_pays: int = 8
    main_limits: Limits = (5 * DOLLAR, 5000 * DOLLAR)
    side_limits: Limits = (1 * DOLLAR, 500 * DOLLAR)
    both_sides: bool = True
    side_needs_main: bool = False
    side_bets: SideBetPays = _PAIRS
    own_bets: tuple[Bet, ...] = ()
    labels: tuple[tuple[str, str], ...] = ()  # a bet's id, and its print at this table
    bet_limits: tuple[tuple[str, Limits], ...] = ()
    currency: str = DOLLARS
    chips: tuple[int, ...] = ()  # none means those that suit the limits
    commission_marked: bool = False

    def __hash__(self) -> int:
        # Rules key the odds' caches, and hashing every pay would take longer than the odds do.
        return hash((self.name, self.decks, self.bets))

    @cached_property
    def side_bet_ids(self) -> tuple[str, ...]:
        return (*(bet for bet, _ in self.side_bets), *(bet.id for bet in self.own_bets))

    @cached_property
    def bets(self) -> tuple[str, ...]:
        """The id of every bet on this table."""
        return (*MAIN_BETS, *self.side_bet_ids)

    @cached_property
    def whole_bets(self) -> dict[str, Bet]:
        """Each with this table's pays and print."""
        listed = (CATALOGUE[bet].paying(pays) for bet, pays in self.side_bets)
        bets = {
            bet.id: bet
            for bet in (
                *main_bets(self.banker, self.commission_taken, self.tie_pays),
                *listed,
                *self.own_bets,
            )
        }
        return bets | {
            bet: replace(bets[bet], name=label, own=True) for bet, label in self.labels if bet in bets
        }

    def bet(self, bet: str) -> Bet:
        if bet not in self.whole_bets:
            raise ValueError(f"this table has no bet {bet!r}")
        return self.whole_bets[bet]

    @property
    def commission_taken(self) -> Fraction:
        """In percent. `commission` is kept, but unused, at a commission-free table."""
        return Fraction(self.commission if self.banker == BankerRule.COMMISSION else 0)

    @property
    def title(self) -> str:
        """The name to show: a preset's is translated, a person's own is not."""
        return tr(self.name) if any(self.name == preset.name for preset in PRESETS.values()) else self.name

    def limits(self, bet: str) -> Limits:
        return dict(self.bet_limits).get(bet, self.main_limits if bet in HANDS else self.side_limits)

    @cached_property
    def hand_limits(self) -> Limits:
        """The least and the most that Player or Banker takes."""
        least, most = zip(*map(self.limits, HANDS), strict=True)
        return min(least), max(most)

    @cached_property
    def rack(self) -> tuple[int, ...]:
        """The chips, smallest first."""
        return self.chips or chips_to_suit(min(self.limits(bet)[0] for bet in self.bets), *self.hand_limits)

    def keeps_money_as(self, other: "Rules") -> bool:
        """Whether a round dealt at one of the two tables could be paid out at the other."""
        return (self.currency, self.commission_marked) == (other.currency, other.commission_marked)

    def money(self, cents: int, *, signed: bool = False, always_cents: bool = False) -> str:
        return format_money(cents, self.currency, signed=signed, always_cents=always_cents)

    def problems(self) -> dict[str, str]:
        """What is impossible here, by field name or side bet id. Empty if the table can be played."""
        found: dict[str, str] = {}
        for problem in table_problems(self):
            found.setdefault(problem.key, problem.text)
        return found


def _limits(least: int, most: int) -> Limits:
    return least * DOLLAR, most * DOLLAR


PRESETS = {
    "classic": Rules(),
    "commission-free": Rules(
        name=translatable("Commission-Free"),
        banker=BankerRule.SIX_PAYS_HALF,
        side_bets=_PAIRS + usual_side_bets("banker_six"),
    ),
    "tie-9": Rules(name=translatable("Tie Pays 9"), tie_pays=9),
    "three-card-7": Rules(
        name=translatable("Three-Card 7"),
        banker=BankerRule.THREE_CARD_7_PUSHES,
        side_bets=usual_side_bets("banker_three_card_7", "player_three_card_8"),
    ),
    "bonus": Rules(
        name=translatable("Bonus"),
        side_bets=_PAIRS + usual_side_bets("either_pair", "player_bonus", "banker_bonus"),
    ),
    "macau": Rules(
        name=translatable("Macau"),
        banker=BankerRule.SIX_PAYS_HALF,
        currency="HK$",
        main_limits=_limits(500, 500_000),
        side_limits=_limits(100, 50_000),
        chips=tuple(DOLLAR * whole for whole in (100, 500, 1000, 5000, 10_000, 100_000)),
        side_bets=_PAIRS
        + usual_side_bets(
            "banker_six", "banker_two_card_6", "banker_three_card_6", "player_seven", "player_7_over_6"
        ),
    ),
    "high-limit": Rules(
        name=translatable("High Limit"),
        main_limits=_limits(100, 20_000),
        side_limits=_limits(25, 2000),
        commission_marked=True,
    ),
    "exact-ties": Rules(
        name=translatable("Exact Ties"),
        currency="£",
        main_limits=_limits(5, 2000),
        side_bets=usual_side_bets(*(f"tie_{total}" for total in range(10))),
    ),
}


def preset_names() -> list[str]:
    """In English and in the game's language. A person's own table cannot have one of these."""
    return [name for preset in PRESETS.values() for name in (preset.name, preset.title)]
