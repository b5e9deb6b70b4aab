"""The side bets that casinos offer, with their usual payouts.

A side bet is an extra bet on some detail of a round, such as a pair or a win with a certain total.
A table chooses its side bets from `CATALOGUE`, and can change their payouts.
"""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from baccarat_gui.core.bets import PUSH, Bet, Line, line
from baccarat_gui.core.outcome import Side
from baccarat_gui.i18n import translatable


class CatalogueEntry(NamedTuple):
    """A side bet in the catalogue."""

    bet: Bet  # with its usual payouts
    # The names that casinos use. They are for searching and for Help. A translation adds local ones.
    known_as: str
    fixed_lines: int = 0  # how many of the first lines have payouts that a table cannot change

    @property
    def usual_payouts(self) -> tuple[Fraction, ...]:
        """The different payouts that a table can change. A table gives its own in this order."""
        payouts = [pay_line.pays for pay_line in self.bet.lines[self.fixed_lines :]]
        return tuple(dict.fromkeys(payouts))

    def with_payouts(self, pays: Sequence[Fraction]) -> Bet:
        """Return the bet with these payouts in place of `usual_payouts`."""
        if tuple(pays) == self.usual_payouts:
            return self.bet
        new_payout = dict(zip(self.usual_payouts, pays, strict=True))
        lines = list(self.bet.lines[: self.fixed_lines])
        for pay_line in self.bet.lines[self.fixed_lines :]:
            lines.append(replace(pay_line, pays=Fraction(new_payout[pay_line.pays])))
        return replace(self.bet, lines=tuple(lines))


_BONUS_PAYOUT_BY_MARGIN = {9: 30, 8: 10, 7: 6, 6: 4, 5: 2, 4: 1}


def _entry(bet_id: str, name: str, spot: Side, *lines: Line, known_as: str = "") -> CatalogueEntry:
    """Make an entry. `spot` is the main bet that it is placed next to on the felt."""
    return CatalogueEntry(Bet(bet_id, name, spot, lines, own=False), known_as)


def _bonus(name: str, side: Side) -> CatalogueEntry:
    """Make a bonus bet, which pays more the further ahead its side finishes.

    At every table, a win with a natural (8 or 9 on two cards) pays 1 to 1, and a tie of naturals is a push.
    """
    natural = {f"{side}_start": (8, 9)}
    natural_lines = [line(1, winner=side.value, **natural), line(PUSH, winner="tie", **natural)]
    margin_lines = [
        line(payout, winner=side.value, margin=margin) for margin, payout in _BONUS_PAYOUT_BY_MARGIN.items()
    ]
    bet = Bet(f"{side}_bonus", name, side, (*natural_lines, *margin_lines), own=False)
    return CatalogueEntry(bet, known_as=translatable("Dragon Bonus"), fixed_lines=len(natural_lines))


# `line(11, ...)` pays 11 to 1. Table files list payouts in the order of the lines, so keep that order.
_ENTRIES = (
    _entry("player_pair", translatable("Player Pair"), Side.PLAYER, line(11, player_pair=True)),
    _entry("banker_pair", translatable("Banker Pair"), Side.BANKER, line(11, banker_pair=True)),
    _entry("either_pair", translatable("Either Pair"), Side.TIE, line(5, pairs=(1, 2)), known_as="Any Pair"),
    _entry(
        "suited_pair",
        translatable("Suited Pair"),
        Side.TIE,
        line(25, suited_pairs=1),
        line(250, suited_pairs=2),
        known_as=translatable("Perfect Pair"),
    ),
    _entry(
        "banker_six",
        translatable("Banker Six"),
        Side.BANKER,
        line(12, winner="banker", banker_total=6, banker_cards=2),
        line(20, winner="banker", banker_total=6, banker_cards=3),
        known_as=translatable("Lucky 6, Tiger, Super 6"),
    ),
    _entry(
        "banker_two_card_6",
        translatable("Banker 2-Card 6"),
        Side.BANKER,
        line(22, winner="banker", banker_total=6, banker_cards=2),
        known_as=translatable("Small Lucky 6, Small Tiger"),
    ),
    _entry(
        "banker_three_card_6",
        translatable("Banker 3-Card 6"),
        Side.BANKER,
        line(50, winner="banker", banker_total=6, banker_cards=3),
        known_as=translatable("Big Lucky 6, Big Tiger"),
    ),
    _entry(
        "banker_three_card_7",
        translatable("Banker 3-Card 7"),
        Side.BANKER,
        line(40, winner="banker", banker_total=7, banker_cards=3),
        known_as=translatable("Dragon 7, Fortune 7"),
    ),
    _entry(
        "player_three_card_8",
        translatable("Player 3-Card 8"),
        Side.PLAYER,
        line(25, winner="player", player_total=8, player_cards=3),
        known_as=translatable("Panda 8, Golden 8"),
    ),
    _entry(
        "player_seven",
        translatable("Player Seven"),
        Side.PLAYER,
        line(6, winner="player", player_total=7, player_cards=2),
        line(15, winner="player", player_total=7, player_cards=3),
        known_as=translatable("Lucky 7, Lucky Seven"),
    ),
    _entry("small", translatable("Small"), Side.TIE, line("1.5", cards=4)),
    _entry("big", translatable("Big"), Side.TIE, line("0.54", cards=(5, 6))),
    _bonus(translatable("Player Bonus"), Side.PLAYER),
    _bonus(translatable("Banker Bonus"), Side.BANKER),
    _entry(
        "player_7_over_6",
        translatable("7 over 6"),
        Side.PLAYER,
        line(100, player_total=7, banker_total=6, cards=6),
        line(40, player_total=7, banker_total=6, cards=5),
        line(30, player_total=7, banker_total=6, cards=4),
        known_as=translatable("Super Lucky 7, Super Lucky Seven"),
    ),
    _entry(
        "player_three_card_6",
        translatable("Player 3-Card 6"),
        Side.PLAYER,
        line(40, winner="player", player_total=6, player_cards=3),
        known_as="Ox 6",
    ),
    _entry(
        "player_two_card_7",
        translatable("Player 2-Card 7"),
        Side.PLAYER,
        line(15, winner="player", player_total=7, player_cards=2),
        known_as="Small Dragon",
    ),
    _entry(
        "player_three_card_7",
        translatable("Player 3-Card 7"),
        Side.PLAYER,
        line(30, winner="player", player_total=7, player_cards=3),
        known_as="Big Dragon",
    ),
    _entry(
        "three_card_6_or_7_fails",
        translatable("3-Card 6 or 7 Fails"),
        Side.TIE,
        line(30, player_total=6, player_cards=3, winner=("banker", "tie")),
        line(30, banker_total=7, banker_cards=3, winner=("player", "tie")),
        known_as="Kill the Ox, Kill the Tiger",
    ),
    _entry(
        "eight_over_six",
        translatable("8 over 6"),
        Side.TIE,
        line(25, winner_total=8, loser_total=6),
        known_as="Golden Frog",
    ),
    _entry(
        "natural_9_over_7",
        translatable("Natural 9 over 7"),
        Side.TIE,
        line(50, winner_total=9, loser_total=7, cards=4),
        known_as="Golden Frog, 9 over 7",
    ),
    _entry(
        "three_card_9_over_7",
        translatable("3-Card 9 over 7"),
        Side.TIE,
        line(200, winner_total=9, loser_total=7, cards=6),
        known_as="Golden Frog",
    ),
    _entry(
        "three_card_9_over_1",
        translatable("3-Card 9 over 1"),
        Side.TIE,
        line(150, winner_total=9, loser_total=1, cards=6),
        known_as="Golden Frog",
    ),
    _entry(
        "player_natural_8",
        translatable("Player Natural 8"),
        Side.PLAYER,
        line(9, player_start=8),
        known_as="Natural 8",
    ),
    _entry(
        "player_natural_9",
        translatable("Player Natural 9"),
        Side.PLAYER,
        line(9, player_start=9),
        known_as="Natural 9",
    ),
    _entry(
        "banker_natural_8",
        translatable("Banker Natural 8"),
        Side.BANKER,
        line(9, banker_start=8),
        known_as="Natural 8",
    ),
    _entry(
        "banker_natural_9",
        translatable("Banker Natural 9"),
        Side.BANKER,
        line(9, banker_start=9),
        known_as="Natural 9",
    ),
    _entry(
        "seven_seven",
        translatable("Seven All"),
        Side.TIE,
        line(200, winner="tie", player_total=7, cards=6),
        line(50, winner="tie", player_total=7, cards=4),
        known_as="Blazing 7s, Supreme 7",
    ),
    _entry(
        "three_card_9",
        translatable("3-Card 9"),
        Side.TIE,
        line(75, sum=18, cards=6),
        line(10, player_total=9, player_cards=3),
        line(10, banker_total=9, banker_cards=3),
        known_as="Heavenly 9, Divine 9",
    ),
    _entry(
        "sum_of_totals",
        translatable("Sum of Totals"),
        Side.TIE,
        line(50, sum=0),
        line(25, sum=18),
        line(1, sum=(1, 2, 3, 15, 16, 17)),
        known_as="Quik",
    ),
    _entry(
        "pair_ladder",
        translatable("Pair Ladder"),
        Side.TIE,
        line(100, pairs_match=True),
        line(20, pairs=2),
        line(4, pairs=1),
        known_as="Tiger Pair",
    ),
    _entry("all_red", translatable("All Red"), Side.TIE, line(22, colour="red"), known_as="All Red"),
    _entry("all_black", translatable("All Black"), Side.TIE, line(24, colour="black"), known_as="All Black"),
    _entry(
        "tie_0",
        translatable("Tie on 0"),
        Side.TIE,
        line(150, winner="tie", player_total=0),
        known_as="Egalite",
    ),
    _entry(
        "tie_1",
        translatable("Tie on 1"),
        Side.TIE,
        line(215, winner="tie", player_total=1),
        known_as="Egalite",
    ),
    _entry(
        "tie_2",
        translatable("Tie on 2"),
        Side.TIE,
        line(225, winner="tie", player_total=2),
        known_as="Egalite",
    ),
    _entry(
        "tie_3",
        translatable("Tie on 3"),
        Side.TIE,
        line(200, winner="tie", player_total=3),
        known_as="Egalite",
    ),
    _entry(
        "tie_4",
        translatable("Tie on 4"),
        Side.TIE,
        line(120, winner="tie", player_total=4),
        known_as="Egalite",
    ),
    _entry(
        "tie_5",
        translatable("Tie on 5"),
        Side.TIE,
        line(110, winner="tie", player_total=5),
        known_as="Egalite",
    ),
    _entry(
        "tie_6",
        translatable("Tie on 6"),
        Side.TIE,
        line(45, winner="tie", player_total=6),
        known_as="Egalite",
    ),
    _entry(
        "tie_7",
        translatable("Tie on 7"),
        Side.TIE,
        line(45, winner="tie", player_total=7),
        known_as="Egalite",
    ),
    _entry(
        "tie_8",
        translatable("Tie on 8"),
        Side.TIE,
        line(80, winner="tie", player_total=8),
        known_as="Egalite",
    ),
    _entry(
        "tie_9",
        translatable("Tie on 9"),
        Side.TIE,
        line(80, winner="tie", player_total=9),
        known_as="Egalite",
    ),
)
CATALOGUE = {entry.bet.id: entry for entry in _ENTRIES}

LUCKY_SIX = "banker_six"  # the id of the bet whose wins Macau's boards count
# The bets that have other names at a table in Macau's style, by their ids.
MACAU_NAMES = {
    LUCKY_SIX: translatable("Lucky 6"),
    "banker_two_card_6": translatable("Small Lucky 6"),
    "banker_three_card_6": translatable("Big Lucky 6"),
    "player_seven": translatable("Lucky 7"),
    "player_7_over_6": translatable("Super Lucky 7"),
}
