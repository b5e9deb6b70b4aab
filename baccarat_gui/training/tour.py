"""The guided tour: its steps, and the prearranged shoe that it deals from.

The tour always takes place at the Classic table.
"""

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
from baccarat_gui.game.betting import ActionRefused, Stakes
from baccarat_gui.game.ledger import GamePosition
from baccarat_gui.game.policy import TablePolicy
from baccarat_gui.game.seats import STARTING_BANKROLL, Seat
from baccarat_gui.game.shuffler import Shuffler
from baccarat_gui.game.sources import ShoeSource
from baccarat_gui.i18n import tr, translatable

TOUR_RULES = Rules()
HAND_TO_COUNT = parse_cards("7D 8C")
GUESSES = ("3", "5", "15")  # the totals that are offered for that hand
CARD_VALUES_TEXT = translatable(
    "An ace is worth 1, and cards from 2 to 9 are worth their number. Tens, jacks, queens and kings are "
    "worth 0. Add up the cards, and keep only the last digit."
)
_USUAL_BET = 100 * DOLLAR  # costs are given for a bet of this size, which is also the most allowed


class TourStep(NamedTuple):
    """One step of the tour: what it points at and says, and what must happen before the next step."""

    points_at: tuple[str, ...]  # the names of bets, or of parts of the table
    text: str  # not yet translated; {player}, {tie} and so on stand for what each bet costs
    bet: str = ""  # the bet that the learner must place
    cards: str = ""  # the cards that are then dealt, in order
    asks_for_total: bool = False  # whether the learner must give the total of `HAND_TO_COUNT`
    shuffles: bool = False  # whether a new shoe begins after this step


TOUR_STEPS = (
    TourStep(
        points_at=("hands",),
        text=translatable(
            "The dealer deals cards to two sides, called Player and Banker. The side whose total is closer "
            "to 9 wins, and you can bet on either. This tour uses practice chips and prearranged cards."
        ),
    ),
    TourStep(points_at=("player-hand",), text=CARD_VALUES_TEXT, asks_for_total=True),
    TourStep(
        points_at=("player",),
        text=translatable(
            "Click the blue area to bet on Player. It pays 1 to 1, so you win as much as you bet."
        ),
        bet="player",
        cards="KS 7H 9H 8S",
    ),
    TourStep(
        points_at=("hands", "player"),
        text=translatable(
            "You won! A total of 8 or 9 from two cards is called a natural, and ends the hand at "
            "once. The casino still wins in the long run: on average, every {stake} that you bet "
            "on Player costs you {player}."
        ),
    ),
    TourStep(
        points_at=("banker",),
        text=translatable("Now click the red area to bet on Banker."),
        bet="banker",
        cards="2C QH 3D 7S 3S",
    ),
    TourStep(
        points_at=("hands", "player"),
        text=translatable(
            "Player had 5, so it drew a third card. Fixed rules decide when a side draws, and the dealer "
            "follows them for you. Player won, so you lost your bet."
        ),
    ),
    TourStep(
        points_at=("banker",),
        text=translatable("Bet on Banker again."),
        bet="banker",
        cards="4S 2D 3H AS 5H",
    ),
    TourStep(
        points_at=("banker",),
        text=translatable(
            "You won. Banker wins slightly more often than Player, so the casino keeps {commission}% of "
            "what you win on it, as commission. It is still the best bet: on average, every {stake} "
            "costs you {banker}."
        ),
    ),
    TourStep(
        points_at=("banker",),
        text=translatable("Bet on Banker once more, and watch for a yellow card."),
        bet="banker",
        cards="JD 3C 6H 3S",
    ),
    TourStep(
        points_at=("tie", "hands"),
        text=translatable(
            "The totals are equal, so this hand is a tie and you get your bet back. A bet on Tie would have "
            "won. It pays well, but ties are rare: on average, every {stake} on Tie costs you {tie}."
        ),
    ),
    TourStep(
        points_at=("banker_pair", "hands"),
        text=translatable(
            "Banker's first two cards match, so a bet on Banker Pair would also have won. This is a side "
            "bet, and side bets cost you more: on average, every {stake} on it costs you {banker_pair}."
        ),
    ),
    TourStep(
        points_at=("roads",),
        text=translatable(
            "These scoreboards are called the roads. They show who won each hand: red for Banker, blue for "
            "Player and green for a tie. Many people look for patterns in them, but they cannot predict "
            "the next hand."
        ),
    ),
    TourStep(
        points_at=("cutting-card", "player"),
        text=translatable(
            "The yellow card is the cutting card. It shows that the cards are running out, so there is one "
            "more hand before the shuffle. Bet on Player this time."
        ),
        bet="player",
        cards="AC 4D 2H QS 3C 7D",
    ),
    TourStep(
        points_at=("shoe",),
        text=translatable(
            "The box of cards at the top right is called the shoe. The dealer now shuffles, turns over one "
            "card, and discards as many cards as it shows. That is called the burn."
        ),
        shuffles=True,
    ),
    TourStep(
        points_at=("roads",),
        text=translatable(
            "A new shoe begins, and the roads are cleared. You now know the whole game: all that you ever "
            "choose is your bet."
        ),
    ),
)


def tour_step_text(step: TourStep) -> str:
    """Return the step's text, translated and with its figures filled in."""
    cost_by_bet = {}
    for bet, odds in fresh_odds(TOUR_RULES).items():
        cost_by_bet[bet] = TOUR_RULES.money(round(odds.expected_cost(_USUAL_BET)))
    return tr(step.text, stake=TOUR_RULES.money(_USUAL_BET), commission=TOUR_RULES.commission, **cost_by_bet)


def tour_position() -> GamePosition:
    """Return the table as the tour finds it, with the tour's hands next in the shoe.

    It is late in the shoe, so that the roads are full and the cutting card comes out in the tour's last
    hand but one.
    """
    tour_hands = [parse_cards(step.cards) for step in TOUR_STEPS if step.cards]
    tour_cards = [card for hand in tour_hands for card in hand]
    other_cards = list(shuffled_shoe(TOUR_RULES.decks, seed=0).cards)
    for card in tour_cards:
        other_cards.remove(card)

    # Deal most of the other cards, to fill the roads. Meanwhile the tour's cards wait at the back.
    shoe = open_shoe([*other_cards, *tour_cards], TOUR_RULES.cut_card)
    results = []
    while shoe.cards_left > len(tour_cards) + TOUR_RULES.cut_card:
        dealt, shoe = shoe.deal()
        results.append(Result.of(dealt))

    # Bring the tour's cards to the front, and put the cutting card two cards into the last hand but one.
    used_cards = other_cards[: shoe.position]
    unused_cards = other_cards[shoe.position :]
    cards_before_cut = sum(len(hand) for hand in tour_hands[:-2]) + 2
    shoe = replace(
        shoe,
        cards=(*used_cards, *tour_cards, *unused_cards),
        cut_card=shoe.cards_left - cards_before_cut,
        arranged=True,
    )
    seat = Seat(1, tr("Practice"), 0, STARTING_BANKROLL)
    return GamePosition(TOUR_RULES, ShoeSource(shoe, Shuffler(0)), [seat], results=results)


class Tour(TablePolicy):
    """Keeps the learner's place in the tour, and allows only the bet that each step asks for."""

    def __init__(self) -> None:
        self.step_index = 0  # an index into `TOUR_STEPS`

    @property
    def step(self) -> TourStep:
        return TOUR_STEPS[self.step_index]

    @property
    def is_at_last_step(self) -> bool:
        return self.step_index == len(TOUR_STEPS) - 1

    def next_step(self) -> None:
        """Move to the next step, unless this is the last."""
        if not self.is_at_last_step:
            self.step_index += 1

    def check_placing(self, seat: int, stakes: Stakes) -> None:
        self._require_the_steps_bet(stakes)

    def check_dealing(self, hands_dealt: int, stakes: Mapping[int, Stakes]) -> None:
        # The learner has the only seat.
        learners_stakes = next(iter(stakes.values()), {})
        self._require_the_steps_bet(learners_stakes)

    def _require_the_steps_bet(self, stakes: Stakes) -> None:
        bet = self.step.bet
        if not bet:
            raise ActionRefused(tr("You do not need to bet at this step"))
        if list(stakes) != [bet]:
            raise ActionRefused(tr("For this step, put a chip on {bet}", bet=bet_name(bet, TOUR_RULES)), bet)
        if stakes[bet] > _USUAL_BET:
            raise ActionRefused(
                tr("You can bet up to {most} on the tour", most=TOUR_RULES.money(_USUAL_BET)), bet
            )
