"""Real cards that show any wanted case. They are built, not searched for, so making one always ends."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from baccarat_gui.core.cards import DECK, RANKS, SUITS, Card, total_of_values
from baccarat_gui.core.cases import possible_outcomes
from baccarat_gui.core.hands import Deal, deal
from baccarat_gui.core.outcome import KnownFacts, Outcome, Pair
from baccarat_gui.core.rules import Rules

_CARDS_BY_VALUE = {value: [card for card in DECK if card.value == value] for value in range(10)}
_ONE_CARD_OF_EACH_SUIT = DECK[:: len(RANKS)]


def cards_of(values: Sequence[int], rng: Random) -> list[Card]:
    """Return a card of each value. No value may be asked for more than four times.

    The cards all come from one deck, so that any table's shoe could deal them.
    """
    picked = {value: rng.sample(_CARDS_BY_VALUE[value], count) for value, count in Counter(values).items()}
    return [picked[value].pop() for value in values]


def two_values_totalling(total: int, rng: Random) -> tuple[int, int]:
    """Return the values of two cards that make this total. Only the last digit of their sum counts."""
    first_value = rng.choice(DECK).value
    return first_value, (total - first_value) % 10


def six_cards(
    player_total: int, banker_total: int, fifth_value: int, sixth_value: int, rng: Random
) -> list[Card]:
    """Return six cards in the order of dealing: Player, Banker, Player, Banker, and two that may be drawn.

    The totals are those of each side's first two cards.
    """
    player_first, player_second = two_values_totalling(player_total, rng)
    banker_first, banker_second = two_values_totalling(banker_total, rng)
    values = [player_first, banker_first, player_second, banker_second, fifth_value, sixth_value]
    if max(Counter(values).values()) > len(SUITS):
        # One deck may not have that many of a value. Adding 1 and 9, or 2 and 8, leaves a total as it was.
        values[:4] = [
            total_of_values(player_first, 1),
            total_of_values(banker_first, 2),
            total_of_values(player_second, 9),
            total_of_values(banker_second, 8),
        ]
    return cards_of(values, rng)


def dealable_outcomes(bet: str, rules: Rules) -> list[Outcome]:
    """Return one outcome of each kind that this bet might tell apart, and that this table's shoe can deal."""
    outcomes = possible_outcomes(rules.bet(bet))
    if rules.decks > 1:
        return list(outcomes)
    # A suited pair is two copies of one card.
    return [outcome for outcome in outcomes if Pair.SUITED not in (outcome.player.pair, outcome.banker.pair)]


def _in_mixed_colours(cards: Sequence[Card]) -> list[Card]:
    """Return the cards, with the first one's suit changed if the first four are all of one colour."""
    if len({card.colour for card in cards[:4]}) > 1:
        return list(cards)
    first = cards[0]
    same_rank = [Card(first.rank, suit) for suit in SUITS]
    other_colour = [card for card in same_rank if card.colour != first.colour]
    least_used = min(other_colour, key=cards.count)
    return [least_used, *cards[1:]]


def _in_one_colour(cards: Sequence[Card], colour: str, rng: Random) -> list[Card]:
    """Return cards of the same ranks, all "red" or all "black".

    Cards of one rank take the colour's two suits in turn. A third has to repeat a suit, so a shoe of one
    deck could not deal it.
    """
    suits = [card.suit for card in _ONE_CARD_OF_EACH_SUIT if card.colour == colour]
    next_suit_index = {card.rank: rng.randrange(2) for card in cards}
    recoloured = []
    for card in cards:
        suit_index = next_suit_index[card.rank]
        recoloured.append(Card(card.rank, suits[suit_index]))
        next_suit_index[card.rank] = 1 - suit_index
    return recoloured


def _deal_with_score(outcome: Outcome, rng: Random) -> Deal:
    """Make a deal with the outcome's totals, third cards and colour."""
    drawn_values = [hand.third for hand in (outcome.player, outcome.banker) if hand.third is not None]
    while len(drawn_values) < 2:
        drawn_values.append(0)  # any value will do for a card that is not drawn
    fifth_value, sixth_value = drawn_values
    cards = six_cards(
        outcome.player.two_card_total, outcome.banker.two_card_total, fifth_value, sixth_value, rng
    )
    if outcome.colour == "mixed":
        return deal(_in_mixed_colours(cards))
    return deal(_in_one_colour(cards, outcome.colour, rng))


def _deal_with_pairs(outcome: Outcome, rng: Random) -> Deal:
    """Make a deal in which each side has the outcome's kind of pair, or none. The totals are random."""
    unused_ranks = rng.sample(RANKS, 6)
    unused_suits = rng.sample(SUITS, len(SUITS))
    rank_of_matching_pairs = unused_ranks[0]

    def first_two_cards(pair: Pair) -> tuple[Card, Card]:
        first_rank = rank_of_matching_pairs if outcome.pairs_match else unused_ranks.pop()
        second_rank = unused_ranks.pop() if pair is Pair.NONE else first_rank
        first_suit = unused_suits.pop()
        other_suit = unused_suits.pop()
        second_suit = first_suit if pair is Pair.SUITED else other_suit
        return Card(first_rank, first_suit), Card(second_rank, second_suit)

    player_first, player_second = first_two_cards(outcome.player.pair)
    banker_first, banker_second = first_two_cards(outcome.banker.pair)
    cards_to_draw = [Card(rank, rng.choice(SUITS)) for rank in unused_ranks[-2:]]
    return deal((player_first, banker_first, player_second, banker_second, *cards_to_draw))


def deal_for(outcome: Outcome, rng: Random) -> Deal:
    """Make a random deal that has this outcome, which is one of the `dealable_outcomes`."""
    if KnownFacts.SCORE in outcome.known:
        return _deal_with_score(outcome, rng)
    return _deal_with_pairs(outcome, rng)
