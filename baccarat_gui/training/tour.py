"""The guided tour's hands and its words. It always takes place at the Classic table."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from baccarat_gui.analysis.odds import fresh_odds
from baccarat_gui.core.bet_wording import bet_name
from baccarat_gui.core.cards import parse_cards
from baccarat_gui.core.hands import Result
from baccarat_gui.core.money import DOLLAR
from baccarat_gui.core.rules import Rules
from baccarat_gui.core.shoe import open_shoe, shuffled_shoe
from baccarat_gui.game.betting import Refused, Stakes
from baccarat_gui.game.ledger import Position
from baccarat_gui.game.policy import Policy
from baccarat_gui.game.seats import STARTING_BANKROLL, Seat
from baccarat_gui.game.shuffler import Shuffler
from baccarat_gui.game.sources import FromShoe
from baccarat_gui.i18n import tr, translatable

RULES = Rules()
HAND_TO_COUNT = parse_cards("7D 8C")
GUESSES = ("3", "5", "15")
COUNTING = translatable(
    "An ace is worth 1, and cards from 2 to 9 are worth their number. Tens, jacks, queens and kings are "
    "worth 0. Add up the cards, and keep only the last digit."
)
_USUAL_BET = 100 * DOLLAR  # costs are given for a bet of this size, which is also the most allowed


class Stop(NamedTuple):
    """One step of the tour: what it points at and says, and what must happen before the next."""

    points_at: tuple[str, ...]  # bets, or parts of the table
    words: str  # {player} and the like stand for what each bet costs
    bet: str = ""  # the bet that the learner must place
    cards: str = ""  # what is then dealt
    counts: bool = False  # whether the learner must give a hand's total
    shuffles: bool = False


STOPS = (
    Stop(
        ("hands",),
        translatable(
            "The dealer deals cards to two sides, called Player and Banker. The side whose total is closer "
            "to 9 wins, and you can bet on either. This tour uses practice chips and prearranged cards."
        ),
    ),
    Stop(("player-hand",), COUNTING, counts=True),
    Stop(
        ("player",),
        translatable("Click the blue area to bet on Player. It pays 1 to 1, so you win as much as you bet."),
        "player",
        "KS 7H 9H 8S",
    ),
    Stop(
        ("hands", "player"),
        translatable(
            "You won! A total of 8 or 9 from two cards is called a natural, and ends the hand at "
            "once. The casino still wins in the long run: on average, every {stake} that you bet "
            "on Player costs you {player}."
        ),
    ),
    Stop(("banker",), translatable("Now click the red area to bet on Banker."), "banker", "2C QH 3D 7S 3S"),
    Stop(
        ("hands", "player"),
        translatable(
            "Player had 5, so it drew a third card. Fixed rules decide when a side draws, and the dealer "
            "follows them for you. Player won, so you lost your bet."
        ),
    ),
    Stop(("banker",), translatable("Bet on Banker again."), "banker", "4S 2D 3H AS 5H"),
    Stop(
        ("banker",),
        translatable(
            "You won. Banker wins slightly more often than Player, so the casino keeps {commission}% of "
            "what you win on it, as commission. It is still the best bet: on average, every {stake} "
            "costs you {banker}."
        ),
    ),
    Stop(
        ("banker",),
        translatable("Bet on Banker once more, and watch for a yellow card."),
        "banker",
        "JD 3C 6H 3S",
    ),
    Stop(
        ("tie", "hands"),
        translatable(
            "The totals are equal, so this hand is a tie and you get your bet back. A bet on Tie would have "
            "won. It pays well, but ties are rare: on average, every {stake} on Tie costs you {tie}."
        ),
    ),
    Stop(
        ("banker_pair", "hands"),
        translatable(
            "Banker's first two cards match, so a bet on Banker Pair would also have won. This is a side "
            "bet, and side bets cost you more: on average, every {stake} on it costs you {banker_pair}."
        ),
    ),
    Stop(
        ("roads",),
        translatable(
            "These scoreboards are called the roads. They show who won each hand: red for Banker, blue for "
            "Player and green for a tie. Many people look for patterns in them, but they cannot predict "
            "the next hand."
        ),
    ),
    Stop(
        ("cutting-card", "player"),
        translatable(
            "The yellow card is the cutting card. It shows that the cards are running out, so there is one "
            "more hand before the shuffle. Bet on Player this time."
        ),
        "player",
        "AC 4D 2H QS 3C 7D",
    ),
    Stop(
        ("shoe",),
        translatable(
            "The box of cards at the top right is called the shoe. The dealer now shuffles, turns over one "
            "card, and discards as many cards as it shows. That is called the burn."
        ),
        shuffles=True,
    ),
    Stop(
        ("roads",),
        translatable(
            "A new shoe begins, and the roads are cleared. You now know the whole game: all that you ever "
            "choose is your bet."
        ),
    ),
)


def words_of(stop: Stop) -> str:
    """The step's text, translated and with its figures filled in."""
    costs = {
        bet: RULES.money(round(odds.expected_cost(_USUAL_BET))) for bet, odds in fresh_odds(RULES).items()
    }
    return tr(stop.words, stake=RULES.money(_USUAL_BET), commission=RULES.commission, **costs)


def tour_position() -> Position:
    """Late in a shoe, so that the roads are full and the cutting card comes out in the last hand but one."""
    hands = [parse_cards(stop.cards) for stop in STOPS if stop.cards]
    arranged = [card for hand in hands for card in hand]
    rest = list(shuffled_shoe(RULES.decks, seed=0).cards)
    results = []
    for card in arranged:
        rest.remove(card)
    shoe = open_shoe([*rest, *arranged], RULES.cut_card)
    while shoe.cards_left > len(arranged) + RULES.cut_card:
        dealt, shoe = shoe.deal()
        results.append(Result.of(dealt))
    shoe = replace(
        shoe,
        cards=(*rest[: shoe.position], *arranged, *rest[shoe.position :]),
        cut_card=shoe.cards_left - sum(map(len, hands[:-2])) - 2,
        arranged=True,
    )
    seats = [Seat(1, tr("Practice"), 0, STARTING_BANKROLL)]
    return Position(RULES, FromShoe(shoe, Shuffler(0)), seats, results=results)


class Tour(Policy):
    """Keeps the learner's place in the tour, and allows only the bet that each step asks for."""

    def __init__(self) -> None:
        self.place = 0

    @property
    def stop(self) -> Stop:
        return STOPS[self.place]

    @property
    def is_at_its_end(self) -> bool:
        return self.place == len(STOPS) - 1

    def go_on(self) -> None:
        if not self.is_at_its_end:
            self.place += 1

    def check_placing(self, seat: int, stakes: Stakes) -> None:
        wanted = self.stop.bet
        if not wanted:
            raise Refused(tr("You do not need to bet at this step"))
        if list(stakes) != [wanted]:
            raise Refused(tr("For this step, put a chip on {bet}", bet=bet_name(wanted, RULES)), wanted)
        if stakes[wanted] > _USUAL_BET:
            raise Refused(tr("You can bet up to {most} on the tour", most=RULES.money(_USUAL_BET)), wanted)

    def check_dealing(self, hands_dealt: int, stakes: Mapping[int, Stakes]) -> None:
        self.check_placing(0, next(iter(stakes.values()), {}))
