import csv
from collections import Counter
from itertools import permutations, product
from math import perm, prod

import pytest

from baccarat_gui.core import Card, Side, banker_draws, deal, format_cards, parse_cards, shuffled_shoe
from baccarat_gui.core.cards import DECK
from baccarat_gui.core.shoe import arranged_shoe, cut_shoe, open_shoe, usual_hand_count
from baccarat_gui.core.wording import result_call
from tests.support import dealt, reference


def test_every_pair_of_totals_draws_as_the_printed_table_says():
    # A row for each total of Banker's, and a column for each value of Player's third card.
    printed = [*["DDDDDDDDDD"] * 3, "DDDDDDDD-D", "--DDDDDD--", "----DDDD--", "------DD--", "----------"]
    cards = [Card(rank, "S") for rank in "TA23456789"]
    for player, banker, third in product(range(10), repeat=3):
        found = deal([cards[value] for value in (player, 0, 0, banker, third, 0)])
        if max(player, banker) > 7:
            draws = False, False
        else:
            draws = (True, printed[banker][third] == "D") if player < 6 else (False, banker < 6)
        assert (len(found.player) == 3, len(found.banker) == 3) == draws


@pytest.mark.slow
def test_every_six_card_sequence_gives_the_reference_counts():
    cards = [Card(rank, "S") for rank in "TA23456789"]
    found = Counter()
    for values in product(range(10), repeat=6):
        found[deal([cards[value] for value in values]).winner, tuple(sorted(values))] += 1
    for decks, expected in reference("odds.json")["decks"].items():
        counts = Counter()
        for (winner, values), orders in found.items():
            ways = prod(perm(int(decks) * (4 if value else 16), n) for value, n in Counter(values).items())
            counts[winner] += orders * ways
        wanted = expected["bets"]["player"]["returns"]
        assert counts == {Side.PLAYER: wanted["1"], Side.TIE: wanted["0"], Side.BANKER: wanted["-1"]}


def test_every_hand_from_a_live_table_replays(recorded):
    winners = Counter()
    with (recorded / "live-table-cards.csv").open() as file:
        for row in csv.DictReader(file):
            order = [Card(row[key], "S") for key in ("p1", "b1", "p2", "b2", "p3", "b3") if row[key]]
            replayed = deal([*order, *parse_cards("AS AS")])
            assert "".join(card.rank for card in replayed.player) == row["p1"] + row["p2"] + row["p3"]
            assert "".join(card.rank for card in replayed.banker) == row["b1"] + row["b2"] + row["b3"]
            assert replayed.winner.letter == row["winner"]
            winners[row["winner"]] += 1
    assert winners == {"B": 133, "P": 127, "T": 24}


def test_cards_alternate_between_the_hands():
    round_ = dealt("AS 2S 7S 6S")
    assert (format_cards(round_.player), format_cards(round_.banker)) == ("AS 7S", "2S 6S")


def test_banker_four_stands_against_a_ten_value():
    assert len(dealt("AS 2S 2D 2H KS 9S").banker) == 2


def test_banker_six_goes_by_the_third_card_and_not_the_total():
    assert len(dealt("AS 3S 2D 3H 3C 9S").banker) == 2  # Player's total becomes 6
    assert len(dealt("AS 3S 2D 3H 7C 9S").banker) == 3
    assert not banker_draws(6, None)


def test_a_three_card_eight_is_no_natural():
    assert "natural" not in result_call(dealt("4S 2D 3H AS 5H").outcome)
    assert "natural 8" in result_call(dealt("4S 3D 3H 5S").outcome)


@pytest.mark.parametrize("text", ["1S", "4X", "4", "0S", "4S4S", "♠"])
def test_what_is_not_a_card_is_named(text):
    with pytest.raises(ValueError, match="is not a card"):
        parse_cards(text)


@pytest.mark.parametrize(("shown", "burned"), [("AS", 1), ("9S", 9), ("TS", 10), ("KS", 10)])
def test_the_burn_follows_the_shown_card(shown, burned):
    shoe = open_shoe([*parse_cards(shown), *DECK[1:]], 14)
    assert (shoe.position, shoe.seen) == (1 + burned, parse_cards(shown))


@pytest.mark.parametrize(("cut_card", "rounds"), [(14, 11), (17, 10), (18, 10), (19, 9)])
def test_exactly_one_round_follows_the_one_that_meets_the_cutting_card(cut_card, rounds):
    # Two cards burn and every round takes four. With 14 or 18 the cutting card is a round's first card.
    shoe = open_shoe(parse_cards("AS " + "4S " * 51), cut_card)
    while not shoe.finished:
        _, shoe = shoe.deal()
    assert shoe.hands_dealt == rounds
    with pytest.raises(ValueError, match="finished"):
        shoe.deal()


def dealt_to_the_end(shoe):
    while not shoe.finished:
        _, shoe = shoe.deal()
    return shoe


@pytest.mark.parametrize(("cut_card", "rounds"), [(14, 10), (17, 9), (18, 9), (19, 8), (26, 7)])
def test_without_one_more_hand_the_round_that_meets_the_cutting_card_is_the_last(cut_card, rounds):
    shoe = open_shoe(parse_cards("AS " + "4S " * 51), cut_card, one_more_hand=False)
    assert dealt_to_the_end(shoe).hands_dealt == rounds


def test_every_arranged_card_is_dealt_before_the_deepest_cut_ends_the_shoe():
    for seed in range(20):
        shoe = arranged_shoe(shuffled_shoe(1, cut_card=26, seed=seed, one_more_hand=False), DECK[:15])
        assert dealt_to_the_end(shoe).seen[1:16] == DECK[:15]


@pytest.mark.parametrize(("decks", "cut_card"), [(1, 26), (6, 104), (12, 312)])
@pytest.mark.parametrize("one_more_hand", [True, False])
def test_the_usual_hand_count_is_near_the_average(decks, cut_card, one_more_hand):
    shoes = [
        shuffled_shoe(decks, cut_card=cut_card, seed=seed, one_more_hand=one_more_hand) for seed in range(30)
    ]
    average = sum(dealt_to_the_end(shoe).hands_dealt for shoe in shoes) / len(shoes)
    assert usual_hand_count(decks, cut_card, one_more_hand=one_more_hand) == pytest.approx(average, abs=0.8)


@pytest.mark.parametrize("one_more_hand", [True, False])
def test_a_shoe_steps_back_from_any_round_the_last_included(one_more_hand):
    shoe = shuffled_shoe(1, seed=2, one_more_hand=one_more_hand)
    while not shoe.finished:
        last, after = shoe.deal()
        assert after.before(last) == shoe
        shoe = after


def test_the_burn_follows_the_card_that_the_cut_brings_to_the_top():
    assert [cut_shoe(open_shoe(DECK, 14), at).position for at in (0, 4, 12)] == [2, 6, 11]


def test_an_eight_deck_shoe_gives_about_81_rounds():
    lengths = []
    for seed in range(60):
        shoe = shuffled_shoe(seed=seed)
        while not shoe.finished:
            _, shoe = shoe.deal()
        lengths.append(shoe.hands_dealt)
    assert 80 < sum(lengths) / len(lengths) < 83


def chi_squared(counts, cells, trials):
    return sum((counts[cell] - trials / len(cells)) ** 2 for cell in cells) / (trials / len(cells))


def test_the_shuffle_is_uniform():
    shoes = [shuffled_shoe(1, seed=seed).cards for seed in range(10_400)]
    places = Counter(pair for cards in shoes for pair in enumerate(cards))
    # 2,652 on average, with a standard deviation of 73.
    assert 2350 < chi_squared(places, list(product(range(52), DECK)), 52 * len(shoes)) < 2950
    orders = Counter(tuple(card for card in cards if card.rank == "A") for cards in shoes)
    assert chi_squared(orders, list(permutations(DECK[::13])), len(shoes)) < 55


def test_only_a_seed_repeats_a_shoe():
    assert shuffled_shoe(seed=3) == shuffled_shoe(seed=3)
    assert shuffled_shoe() != shuffled_shoe()


def test_cutting_and_arranging_keep_every_card():
    first = parse_cards("4S 4S 2D")
    shoe = arranged_shoe(cut_shoe(shuffled_shoe(2, seed=1), 30), first)
    assert shoe.cards[shoe.position :][:3] == first
    assert Counter(shoe.cards) == Counter(DECK * 2)
    with pytest.raises(ValueError, match="only 2 of 4S"):
        arranged_shoe(shoe, parse_cards("4S 4S 4S"))


def test_arranged_cards_must_fit_between_the_longest_burn_and_the_cutting_card():
    shoe, last = open_shoe(DECK[::-1], 14), 52 - 14
    full = arranged_shoe(shoe, DECK[:27])
    assert full.cards[full.position : last] == DECK[:27]
    with pytest.raises(ValueError, match="at most 27 cards"):
        arranged_shoe(shoe, DECK[:28])
