"""Real cards for any wanted case. They are built, not searched for, so making one always ends."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache
from itertools import product
from random import Random

from baccarat_gui.core.cards import DECK, RANKS, SUITS, Card, total_of_values
from baccarat_gui.core.hands import Deal, deal
from baccarat_gui.core.money import DOLLAR
from baccarat_gui.core.outcome import Facts, Outcome, Pair, Score
from baccarat_gui.core.rules import Rules
from baccarat_gui.core.settlement import facts_needed

_OF_VALUE = {value: [card for card in DECK if card.value == value] for value in range(10)}
# Player's two-card total, Banker's, and the values of the fifth and sixth cards.
Recipe = tuple[int, ...]


def cards_of(values: Sequence[int], rng: Random) -> list[Card]:
    """All from one deck, so that they suit any table. No value may be asked for more than four times."""
    picked = {value: rng.sample(_OF_VALUE[value], count) for value, count in Counter(values).items()}
    return [picked[value].pop() for value in values]


def values_totalling(wanted: int, count: int, rng: Random) -> list[int]:
    values = [rng.choice(DECK).value for _ in range(count - 1)]
    return [*values, (wanted - sum(values)) % 10]


def six_cards(recipe: Recipe, rng: Random) -> list[Card]:
    """In the order dealt."""
    player, banker, fifth, sixth = recipe
    (first, third), (second, fourth) = values_totalling(player, 2, rng), values_totalling(banker, 2, rng)
    if max(Counter((first, second, third, fourth, fifth, sixth)).values()) > len(SUITS):
        first, third = total_of_values(first, 1), total_of_values(third, 9)
        second, fourth = total_of_values(second, 2), total_of_values(fourth, 8)
    return cards_of((first, second, third, fourth, fifth, sixth), rng)


@cache
def _recipes() -> dict[Outcome, list[Recipe]]:
    found = defaultdict(list)
    ten, other = Card("T", "S"), Card("K", "H")
    plain = {value: cards[0] for value, cards in _OF_VALUE.items()} | {0: ten}
    for recipe in product(range(10), repeat=4):
        player, banker, fifth, sixth = (plain[value] for value in recipe)
        found[deal((player, banker, other, other, fifth, sixth)).outcome].append(recipe)
    return found


def possible_outcomes(bet: str, rules: Rules) -> list[Outcome]:
    """One of each kind that this bet can tell apart and this table's shoe can deal."""
    if Facts.PAIRS not in facts_needed(bet, rules):
        return list(_recipes())
    pairs = [pair for pair in Pair if pair is not Pair.SUITED or rules.decks > 1]
    return [
        Outcome.of(Score(pair=player), Score(pair=banker), Facts.PAIRS)
        for player in pairs
        for banker in pairs
    ]


def deal_for(outcome: Outcome, rng: Random) -> Deal:
    """`outcome` is one of `possible_outcomes`."""
    if Facts.SCORE in outcome.known:
        return deal(six_cards(rng.choice(_recipes()[outcome]), rng))
    ranks, hands = rng.sample(RANKS, 6), []
    for pair in (outcome.player.pair, outcome.banker.pair):
        rank, (suit, other_suit) = ranks.pop(), rng.sample(SUITS, 2)
        hands.append(
            (
                Card(rank, suit),
                Card(rank if pair else ranks.pop(), suit if pair is Pair.SUITED else other_suit),
            )
        )
    (first, third), (second, fourth) = hands
    return deal((first, second, third, fourth, *(Card(rank, rng.choice(SUITS)) for rank in ranks)))


def awkward_stake(bet: str, rules: Rules, rng: Random) -> int:
    """Within the limits, and not a round figure unless the limits leave nothing else."""
    least, most = (limit // DOLLAR for limit in rules.limits(bet))
    stakes = range(least, min(most, least + (400 if bet in ("player", "banker") else 60)) + 1)
    return rng.choice([stake for stake in stakes if stake % 10] or stakes) * DOLLAR
