"""The rules that differ from one table to another, and the ready-made tables, which are called presets.

The drawing rules are not among them, because they are the same at every table.
"""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from baccarat_gui.core.bets import Bet
from baccarat_gui.core.catalogue import CATALOGUE, MACAU_NAMES
from baccarat_gui.core.main_bets import MAIN_BETS, BankerRule, main_bets
from baccarat_gui.core.money import DOLLAR, DOLLARS, chips_to_suit, format_money
from baccarat_gui.core.outcome import HANDS, Side
from baccarat_gui.core.validation import table_problems
from baccarat_gui.i18n import tr, translatable

# The id of each bet from the catalogue, with its payouts in the order of its `usual_payouts`.
SideBetPayouts = tuple[tuple[str, tuple[Fraction, ...]], ...]
Limits = tuple[int, int]  # the minimum and the maximum bet, in cents


def usual_side_bets(*bets: str) -> SideBetPayouts:
    """Return a value for `Rules.side_bets` that offers these catalogue bets at their usual payouts."""
    return tuple((bet, CATALOGUE[bet].usual_payouts) for bet in bets)


_PAIR_BETS = usual_side_bets("player_pair", "banker_pair")


@dataclass(frozen=True, kw_only=True)
class Rules:
    """The rules of one table. The defaults are those of the Classic table.

    Making a `Rules` checks nothing, so that a form can hold a mistake. Ask `problems` before playing.

    >>> Rules(decks=13).problems()
    {'decks': 'A shoe holds 1 to 12 decks'}
    """

    name: str = translatable("Classic")
    decks: int = 8
    cut_card: int = 14  # how many cards are behind the cutting card, which ends the shoe
    one_more_hand: bool = True  # another round follows the one in which the cutting card comes out
    banker: BankerRule = BankerRule.COMMISSION
    commission: Fraction = Fraction(5)  # the percentage of a Banker win that the casino keeps
    tie_pays: int = 8  # to 1
    main_limits: Limits = (5 * DOLLAR, 5000 * DOLLAR)  # for Player and Banker
    side_limits: Limits = (1 * DOLLAR, 500 * DOLLAR)  # for Tie and the side bets
    both_sides: bool = True  # a person may bet on Player and Banker in the same round
    side_needs_main: bool = False  # a side bet is allowed only with a Player or Banker bet
    side_bets: SideBetPayouts = _PAIR_BETS
    own_bets: tuple[Bet, ...] = ()  # side bets that a person invented
    labels: tuple[tuple[str, str], ...] = ()  # a bet's id, and the name that this table prints for it
    bet_limits: tuple[tuple[str, Limits], ...] = ()  # a bet's id, and limits that replace those above
    currency: str = DOLLARS
    chips: tuple[int, ...] = ()  # in cents; if there are none, `rack` chooses some to suit the limits
    commission_marked: bool = False  # the dealer pays Banker in full, and collects the commission later
    felt: str = ""  # the colour of the cloth, or empty for the usual colour that the person has chosen
    macau_style: bool = False  # the felt is in Chinese and English, and the bets have Macau's names

    def __hash__(self) -> int:
        # Rules are the keys of the odds' caches, and hashing every payout would cost more than the odds.
        return hash((self.name, self.decks, self.bets))

    @cached_property
    def side_bet_ids(self) -> tuple[str, ...]:
        """The id of every side bet: those from the catalogue, and then the person's own."""
        catalogue_ids = [bet for bet, _ in self.side_bets]
        own_ids = [bet.id for bet in self.own_bets]
        return (*catalogue_ids, *own_ids)

    @cached_property
    def bets(self) -> tuple[str, ...]:
        """The id of every bet on this table."""
        return (*MAIN_BETS, *self.side_bet_ids)

    @cached_property
    def bets_by_id(self) -> dict[str, Bet]:
        """Every bet on this table by its id, with this table's payouts and names."""
        main = main_bets(self.banker, self.commission_taken, self.tie_pays)
        from_catalogue = [self.catalogue_bet(bet, payouts) for bet, payouts in self.side_bets]
        bets = {bet.id: bet for bet in (*main, *from_catalogue, *self.own_bets)}
        for bet_id, label in self.labels:
            if bet_id in bets:
                bets[bet_id] = replace(bets[bet_id], name=label, own=True)
        return bets

    def catalogue_bet(self, bet: str, payouts: tuple[Fraction, ...] | None = None) -> Bet:
        """Return any bet from the catalogue, under the name that it has here unless it is given a label.

        >>> PRESETS["classic"].catalogue_bet("banker_six").name, PRESETS["macau"].bet("banker_six").name
        ('Banker Six', 'Lucky 6')
        """
        entry = CATALOGUE[bet]
        definition = entry.bet if payouts is None else entry.with_payouts(payouts)
        if self.macau_style and bet in MACAU_NAMES:
            return replace(definition, name=MACAU_NAMES[bet])
        return definition

    def bet(self, bet: str) -> Bet:
        """Return the bet with this id, or raise `ValueError` if the table does not offer it."""
        if bet not in self.bets_by_id:
            raise ValueError(f"this table has no bet {bet!r}")
        return self.bets_by_id[bet]

    @property
    def commission_taken(self) -> Fraction:
        """The percentage that is really taken. A commission-free table keeps `commission` but ignores it."""
        return Fraction(self.commission if self.banker == BankerRule.COMMISSION else 0)

    @property
    def has_preset_name(self) -> bool:
        """Whether the name is one of ours, and not one that a person chose."""
        return any(self.name == preset.name for preset in PRESETS.values())

    @property
    def title(self) -> str:
        """The name to show. A preset's name is translated, and a person's own is not."""
        return tr(self.name) if self.has_preset_name else self.name

    def limits(self, bet: str) -> Limits:
        """Return the minimum and the maximum of one bet, in cents."""
        usual_limits = self.main_limits if bet in HANDS else self.side_limits
        return dict(self.bet_limits).get(bet, usual_limits)

    @cached_property
    def hand_limits(self) -> Limits:
        """The smallest and the largest amount that can be bet on Player or on Banker."""
        player_minimum, player_maximum = self.limits(Side.PLAYER)
        banker_minimum, banker_maximum = self.limits(Side.BANKER)
        return min(player_minimum, banker_minimum), max(player_maximum, banker_maximum)

    @cached_property
    def rack(self) -> tuple[int, ...]:
        """The values of the chips that people bet with, in cents, smallest first."""
        if self.chips:
            return self.chips
        lowest_minimum = min(minimum for minimum, _ in map(self.limits, self.bets))
        main_minimum, main_maximum = self.hand_limits
        return chips_to_suit(lowest_minimum, main_minimum, main_maximum)

    def handles_money_like(self, other: "Rules") -> bool:
        """Return whether a round dealt at one of the two tables could be paid out at the other."""
        return self.currency == other.currency and self.commission_marked == other.commission_marked

    def money(self, cents: int, *, signed: bool = False, always_cents: bool = False) -> str:
        """Write an amount in this table's currency. `format_money` explains the options."""
        return format_money(cents, self.currency, signed=signed, always_cents=always_cents)

    def problems(self) -> dict[str, str]:
        """Return the first problem with each field or side bet. It is empty if the table can be played."""
        first_problems: dict[str, str] = {}
        for problem in table_problems(self):
            first_problems.setdefault(problem.key, problem.text)
        return first_problems


def _limits_in_cents(minimum: int, maximum: int) -> Limits:
    return minimum * DOLLAR, maximum * DOLLAR


PRESETS = {
    "classic": Rules(),
    "commission-free": Rules(
        name=translatable("Commission-Free"),
        banker=BankerRule.SIX_PAYS_HALF,
        side_bets=_PAIR_BETS + usual_side_bets("banker_six"),
        felt="blue",
    ),
    "tie-9": Rules(name=translatable("Tie Pays 9"), tie_pays=9, felt="teal"),
    "three-card-7": Rules(
        name=translatable("Three-Card 7"),
        banker=BankerRule.THREE_CARD_7_PUSHES,
        side_bets=usual_side_bets("banker_three_card_7", "player_three_card_8"),
        felt="copper",
    ),
    "bonus": Rules(
        name=translatable("Bonus"),
        side_bets=_PAIR_BETS + usual_side_bets("either_pair", "player_bonus", "banker_bonus"),
        felt="olive",
    ),
    "macau": Rules(
        name=translatable("Macau"),
        banker=BankerRule.SIX_PAYS_HALF,
        currency="HK$",
        main_limits=_limits_in_cents(500, 500_000),
        side_limits=_limits_in_cents(100, 50_000),
        chips=tuple(units * DOLLAR for units in (100, 500, 1000, 5000, 10_000, 100_000)),
        side_bets=_PAIR_BETS
        + usual_side_bets(
            "banker_six", "banker_two_card_6", "banker_three_card_6", "player_seven", "player_7_over_6"
        ),
        felt="burgundy",
        macau_style=True,
    ),
    "high-limit": Rules(
        name=translatable("High Limit"),
        main_limits=_limits_in_cents(100, 20_000),
        side_limits=_limits_in_cents(25, 2000),
        commission_marked=True,
        felt="charcoal",
    ),
    "exact-ties": Rules(
        name=translatable("Exact Ties"),
        currency="£",
        main_limits=_limits_in_cents(5, 2000),
        side_bets=usual_side_bets(*(f"tie_{total}" for total in range(10))),
        felt="navy",
    ),
}


def preset_names() -> list[str]:
    """Return the presets' names, in English and in the game's language. No other table may have one."""
    names = []
    for preset in PRESETS.values():
        names += [preset.name, preset.title]
    return names
