"""Every side bet: its data, and one pure function from a round to the pay that it earns."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction

from baccarat_gui.core.outcome import Facts, Outcome, Pair, Side
from baccarat_gui.i18n import translatable

LOSE, PUSH, EVEN_MONEY = Fraction(-1), Fraction(0), Fraction(1)
Pays = Sequence[Fraction]
Settler = Callable[[Outcome, Pays], Fraction]


@dataclass(frozen=True)
class SideBet:
    id: str
    name: str
    wins_when: str
    side: Side  # where it sits on the felt
    needs: Facts
    usual_pays: tuple[Fraction, ...]
    settle: Settler
    tiers: tuple[str, ...] = ()  # what each pay is for, if there are several


def _pays(*pays: int | str) -> tuple[Fraction, ...]:
    return tuple(map(Fraction, pays))


def _when(wins: Callable[[Outcome], object]) -> Settler:
    return lambda outcome, pays: pays[0] if wins(outcome) else LOSE


def wins_with(outcome: Outcome, side: Side, total: int, cards: int | None = None) -> bool:
    score = outcome.score(side)
    return outcome.winner is side and score.total == total and cards in (None, score.cards)


def _by_card_count(side: Side, total: int) -> Settler:
    return lambda outcome, pays: (
        pays[outcome.score(side).cards - 2] if wins_with(outcome, side, total) else LOSE
    )


def _suited_pair(outcome: Outcome, pays: Pays) -> Fraction:
    hands = (outcome.player.pair, outcome.banker.pair).count(Pair.SUITED)
    return pays[hands - 1] if hands else LOSE


def _bonus(side: Side) -> Settler:
    def settle(outcome: Outcome, pays: Pays) -> Fraction:
        own, other = outcome.score(side), outcome.score(side.other)
        if own.natural:
            return {side: EVEN_MONEY, Side.TIE: PUSH}.get(outcome.winner, LOSE)
        margin = own.total - other.total
        return pays[9 - margin] if margin >= 4 else LOSE

    return settle


_CARD_COUNTS = (translatable("2 cards"), translatable("3 cards"))
_MARGINS = (
    translatable("by 9"),
    translatable("by 8"),
    translatable("by 7"),
    translatable("by 6"),
    translatable("by 5"),
    translatable("by 4"),
)

SIDE_BETS = {
    bet.id: bet
    for bet in (
        SideBet(
            "player_pair",
            translatable("Player Pair"),
            translatable("Player's first two cards share a rank."),
            Side.PLAYER,
            Facts.PAIRS,
            _pays(11),
            _when(lambda outcome: outcome.player.pair),
        ),
        SideBet(
            "banker_pair",
            translatable("Banker Pair"),
            translatable("Banker's first two cards share a rank."),
            Side.BANKER,
            Facts.PAIRS,
            _pays(11),
            _when(lambda outcome: outcome.banker.pair),
        ),
        SideBet(
            "either_pair",
            translatable("Either Pair"),
            translatable("Either hand's first two cards share a rank."),
            Side.TIE,
            Facts.PAIRS,
            _pays(5),
            _when(lambda outcome: outcome.player.pair or outcome.banker.pair),
        ),
        SideBet(
            "suited_pair",
            translatable("Suited Pair"),
            translatable("A hand's first two cards share rank and suit."),
            Side.TIE,
            Facts.PAIRS | Facts.SUITS,
            _pays(25, 250),
            _suited_pair,
            (translatable("one hand"), translatable("both hands")),
        ),
        SideBet(
            "banker_six",
            translatable("Banker Six"),
            translatable("Banker wins with 6."),
            Side.BANKER,
            Facts.SCORE,
            _pays(12, 20),
            _by_card_count(Side.BANKER, 6),
            _CARD_COUNTS,
        ),
        SideBet(
            "banker_two_card_6",
            translatable("Banker 2-Card 6"),
            translatable("Banker wins with a two-card 6."),
            Side.BANKER,
            Facts.SCORE,
            _pays(22),
            _when(lambda outcome: wins_with(outcome, Side.BANKER, 6, cards=2)),
        ),
        SideBet(
            "banker_three_card_6",
            translatable("Banker 3-Card 6"),
            translatable("Banker wins with a three-card 6."),
            Side.BANKER,
            Facts.SCORE,
            _pays(50),
            _when(lambda outcome: wins_with(outcome, Side.BANKER, 6, cards=3)),
        ),
        SideBet(
            "banker_three_card_7",
            translatable("Banker 3-Card 7"),
            translatable("Banker wins with a three-card 7."),
            Side.BANKER,
            Facts.SCORE,
            _pays(40),
            _when(lambda outcome: wins_with(outcome, Side.BANKER, 7, cards=3)),
        ),
        SideBet(
            "player_three_card_8",
            translatable("Player 3-Card 8"),
            translatable("Player wins with a three-card 8."),
            Side.PLAYER,
            Facts.SCORE,
            _pays(25),
            _when(lambda outcome: wins_with(outcome, Side.PLAYER, 8, cards=3)),
        ),
        SideBet(
            "player_seven",
            translatable("Player Seven"),
            translatable("Player wins with 7."),
            Side.PLAYER,
            Facts.SCORE,
            _pays(6, 15),
            _by_card_count(Side.PLAYER, 7),
            _CARD_COUNTS,
        ),
        SideBet(
            "small",
            translatable("Small"),
            translatable("Four cards are dealt."),
            Side.TIE,
            Facts.SCORE,
            _pays("1.5"),
            _when(lambda outcome: outcome.player.cards + outcome.banker.cards == 4),
        ),
        SideBet(
            "big",
            translatable("Big"),
            translatable("Five or six cards are dealt."),
            Side.TIE,
            Facts.SCORE,
            _pays("0.54"),
            _when(lambda outcome: outcome.player.cards + outcome.banker.cards > 4),
        ),
        SideBet(
            "player_bonus",
            translatable("Player Bonus"),
            translatable("Player wins by 4 or more. A natural win pays 1 to 1; tied naturals push."),
            Side.PLAYER,
            Facts.SCORE,
            _pays(30, 10, 6, 4, 2, 1),
            _bonus(Side.PLAYER),
            _MARGINS,
        ),
        SideBet(
            "banker_bonus",
            translatable("Banker Bonus"),
            translatable("Banker wins by 4 or more. A natural win pays 1 to 1; tied naturals push."),
            Side.BANKER,
            Facts.SCORE,
            _pays(30, 10, 6, 4, 2, 1),
            _bonus(Side.BANKER),
            _MARGINS,
        ),
    )
}
