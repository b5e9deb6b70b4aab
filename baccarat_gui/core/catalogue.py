"""The side bets that casinos offer, with their usual pays."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from baccarat_gui.core.bets import Bet, Line, line
from baccarat_gui.core.outcome import Side
from baccarat_gui.i18n import translatable


class Entry(NamedTuple):
    bet: Bet
    known_as: str  # vendors' names, for searching and never for the felt; a translation adds local ones
    fixed_lines: int = 0  # so many first lines have pays that a table cannot change

    @property
    def usual_pays(self) -> tuple[Fraction, ...]:
        """A table gives its own pays in this order."""
        return tuple(dict.fromkeys(each.pays for each in self.bet.lines[self.fixed_lines :]))

    def paying(self, pays: Sequence[Fraction]) -> Bet:
        if tuple(pays) == self.usual_pays:
            return self.bet
        instead, lines = dict(zip(self.usual_pays, pays, strict=True)), self.bet.lines
        changed = (replace(each, pays=Fraction(instead[each.pays])) for each in lines[self.fixed_lines :])
        return replace(self.bet, lines=(*lines[: self.fixed_lines], *changed))


def _entry(id_: str, name: str, spot: Side, known_as: str, *lines: Line) -> Entry:
    return Entry(Bet(id_, name, spot, lines, own=False), known_as)


def _bonus(name: str, side: Side) -> Entry:
    natural = {f"{side}_start": (8, 9)}
    naturals = (line(1, winner=side.value, **natural), line(0, winner="tie", **natural))
    margins = (
        line(pays, winner=side.value, margin=9 - step) for step, pays in enumerate((30, 10, 6, 4, 2, 1))
    )
    return _entry(f"{side}_bonus", name, side, translatable("Dragon Bonus"), *naturals, *margins)._replace(
        fixed_lines=2
    )


def _wins(pays: int, side: Side, total: int, cards: int) -> Line:
    return Line.of(pays, {"winner": side.value, f"{side}_total": total, f"{side}_cards": cards})


_P, _B, _T = Side.PLAYER, Side.BANKER, Side.TIE
_ENTRIES = (
    _entry("player_pair", translatable("Player Pair"), _P, "", line(11, player_pair=True)),
    _entry("banker_pair", translatable("Banker Pair"), _B, "", line(11, banker_pair=True)),
    _entry("either_pair", translatable("Either Pair"), _T, "Any Pair", line(5, pairs=(1, 2))),
    _entry(
        "suited_pair",
        translatable("Suited Pair"),
        _T,
        translatable("Perfect Pair"),
        line(25, suited_pairs=1),
        line(250, suited_pairs=2),
    ),
    _entry(
        "banker_six",
        translatable("Banker Six"),
        _B,
        translatable("Lucky 6, Tiger, Super 6"),
        _wins(12, _B, 6, 2),
        _wins(20, _B, 6, 3),
    ),
    _entry(
        "banker_two_card_6",
        translatable("Banker 2-Card 6"),
        _B,
        translatable("Small Lucky 6, Small Tiger"),
        _wins(22, _B, 6, 2),
    ),
    _entry(
        "banker_three_card_6",
        translatable("Banker 3-Card 6"),
        _B,
        translatable("Big Lucky 6, Big Tiger"),
        _wins(50, _B, 6, 3),
    ),
    _entry(
        "banker_three_card_7",
        translatable("Banker 3-Card 7"),
        _B,
        translatable("Dragon 7, Fortune 7"),
        _wins(40, _B, 7, 3),
    ),
    _entry(
        "player_three_card_8",
        translatable("Player 3-Card 8"),
        _P,
        translatable("Panda 8, Golden 8"),
        _wins(25, _P, 8, 3),
    ),
    _entry(
        "player_seven",
        translatable("Player Seven"),
        _P,
        translatable("Lucky 7"),
        _wins(6, _P, 7, 2),
        _wins(15, _P, 7, 3),
    ),
    _entry("small", translatable("Small"), _T, "", line("1.5", cards=4)),
    _entry("big", translatable("Big"), _T, "", line("0.54", cards=(5, 6))),
    _bonus(translatable("Player Bonus"), _P),
    _bonus(translatable("Banker Bonus"), _B),
    _entry(
        "player_7_over_6",
        translatable("7 over 6"),
        _P,
        translatable("Super Lucky 7"),
        line(100, player_total=7, banker_total=6, cards=6),
        line(40, player_total=7, banker_total=6, cards=5),
        line(30, player_total=7, banker_total=6, cards=4),
    ),
    _entry(
        "player_three_card_6",
        translatable("Player 3-Card 6"),
        _P,
        "Ox 6",
        line(40, winner="player", player_total=6, player_cards=3),
    ),
    _entry(
        "player_two_card_7",
        translatable("Player 2-Card 7"),
        _P,
        "Small Dragon",
        line(15, winner="player", player_total=7, player_cards=2),
    ),
    _entry(
        "player_three_card_7",
        translatable("Player 3-Card 7"),
        _P,
        "Big Dragon",
        line(30, winner="player", player_total=7, player_cards=3),
    ),
    _entry(
        "three_card_6_or_7_fails",
        translatable("3-Card 6 or 7 Fails"),
        _T,
        "Kill the Ox, Kill the Tiger",
        line(30, player_total=6, player_cards=3, winner=("banker", "tie")),
        line(30, banker_total=7, banker_cards=3, winner=("player", "tie")),
    ),
    _entry(
        "eight_over_six", translatable("8 over 6"), _T, "Golden Frog", line(25, winner_total=8, loser_total=6)
    ),
    _entry(
        "natural_9_over_7",
        translatable("Natural 9 over 7"),
        _T,
        "Golden Frog, 9 over 7",
        line(50, winner_total=9, loser_total=7, cards=4),
    ),
    _entry(
        "three_card_9_over_7",
        translatable("3-Card 9 over 7"),
        _T,
        "Golden Frog",
        line(200, winner_total=9, loser_total=7, cards=6),
    ),
    _entry(
        "three_card_9_over_1",
        translatable("3-Card 9 over 1"),
        _T,
        "Golden Frog",
        line(150, winner_total=9, loser_total=1, cards=6),
    ),
    _entry("player_natural_8", translatable("Player Natural 8"), _P, "Natural 8", line(9, player_start=8)),
    _entry("player_natural_9", translatable("Player Natural 9"), _P, "Natural 9", line(9, player_start=9)),
    _entry("banker_natural_8", translatable("Banker Natural 8"), _B, "Natural 8", line(9, banker_start=8)),
    _entry("banker_natural_9", translatable("Banker Natural 9"), _B, "Natural 9", line(9, banker_start=9)),
    _entry(
        "seven_seven",
        translatable("Seven All"),
        _T,
        "Blazing 7s, Supreme 7",
        line(200, winner="tie", player_total=7, cards=6),
        line(50, winner="tie", player_total=7, cards=4),
    ),
    _entry(
        "three_card_9",
        translatable("3-Card 9"),
        _T,
        "Heavenly 9, Divine 9",
        line(75, sum=18, cards=6),
        line(10, player_total=9, player_cards=3),
        line(10, banker_total=9, banker_cards=3),
    ),
    _entry(
        "sum_of_totals",
        translatable("Sum of Totals"),
        _T,
        "Quik",
        line(50, sum=0),
        line(25, sum=18),
        line(1, sum=(1, 2, 3, 15, 16, 17)),
    ),
    _entry(
        "pair_ladder",
        translatable("Pair Ladder"),
        _T,
        "Tiger Pair",
        line(100, pairs_match=True),
        line(20, pairs=2),
        line(4, pairs=1),
    ),
    _entry("all_red", translatable("All Red"), _T, "All Red", line(22, colour="red")),
    _entry("all_black", translatable("All Black"), _T, "All Black", line(24, colour="black")),
    _entry("tie_0", translatable("Tie on 0"), _T, "Egalite", line(150, winner="tie", player_total=0)),
    _entry("tie_1", translatable("Tie on 1"), _T, "Egalite", line(215, winner="tie", player_total=1)),
    _entry("tie_2", translatable("Tie on 2"), _T, "Egalite", line(225, winner="tie", player_total=2)),
    _entry("tie_3", translatable("Tie on 3"), _T, "Egalite", line(200, winner="tie", player_total=3)),
    _entry("tie_4", translatable("Tie on 4"), _T, "Egalite", line(120, winner="tie", player_total=4)),
    _entry("tie_5", translatable("Tie on 5"), _T, "Egalite", line(110, winner="tie", player_total=5)),
    _entry("tie_6", translatable("Tie on 6"), _T, "Egalite", line(45, winner="tie", player_total=6)),
    _entry("tie_7", translatable("Tie on 7"), _T, "Egalite", line(45, winner="tie", player_total=7)),
    _entry("tie_8", translatable("Tie on 8"), _T, "Egalite", line(80, winner="tie", player_total=8)),
    _entry("tie_9", translatable("Tie on 9"), _T, "Egalite", line(80, winner="tie", player_total=9)),
)
CATALOGUE = {entry.bet.id: entry for entry in _ENTRIES}
