import random
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import permutations
from math import perm

import pytest

from baccarat_gui.analysis.banker_edge import fresh_banker_edge
from baccarat_gui.analysis.odds import fresh_bet_odds, fresh_odds, table_odds, unseen_counts
from baccarat_gui.core import BankerRule, Rules, Side, deal, parse_cards
from baccarat_gui.core.bets import Bet, Line, line
from baccarat_gui.core.cards import DECK
from baccarat_gui.core.catalogue import CATALOGUE
from baccarat_gui.core.facts import FACTS
from baccarat_gui.core.rules import usual_side_bets
from baccarat_gui.core.settlement import pay
from tests.support import cli_error, cli_json, random_bet, reference

EVERY_BET = Rules(side_bets=usual_side_bets(*CATALOGUE))
VARIANTS = {
    "banker (six-pays-half)": {"banker": BankerRule.SIX_PAYS_HALF},
    "banker (three-card-7-pushes)": {"banker": BankerRule.THREE_CARD_7_PUSHES},
    "tie (9)": {"tie_pays": 9},
}


@pytest.mark.parametrize("decks", ["1", "6", "8"])
def test_counts_equal_the_reference(decks):
    expected = reference("odds.json")["decks"][decks]
    assert len(expected["bets"]) == 20
    for name, wanted in expected["bets"].items():
        odds = fresh_odds(replace(EVERY_BET, decks=int(decks), **VARIANTS.get(name, {})))[name.split()[0]]
        assert odds.sequences == expected["sequences"]
        assert {str(net): count for net, count in odds.returns} == wanted["returns"]
        assert odds.edge == pytest.approx(wanted["edge"], abs=1e-8)


@pytest.mark.parametrize("decks", ["1", "6", "8"])
def test_a_tie_at_7_to_1_costs_what_the_references_count_of_ties_implies(decks):
    expected = reference("odds.json")["decks"][decks]
    tie_chance = expected["bets"]["tie (9)"]["returns"]["9"] / expected["sequences"]
    assert fresh_odds(Rules(decks=int(decks), tie_pays=7))["tie"].edge == pytest.approx(1 - 8 * tie_chance)


@pytest.mark.parametrize(("bet", "wanted"), reference("bets.json")["bets"].items())
def test_the_added_bets_equal_the_reference(bet, wanted):
    lines = (
        Line.of(each["pays"], {k: v for k, v in each.items() if k != "pays"}) for each in wanted["lines"]
    )
    assert CATALOGUE[bet].bet.lines == tuple(lines)
    for odds in (fresh_odds(EVERY_BET)[bet], table_odds(EVERY_BET, unseen_counts(8))[bet]):
        assert {str(net): count for net, count in odds.returns} == wanted["returns"]
        assert odds.edge == pytest.approx(wanted["edge"], abs=1e-8)


RANDOM_BETS = tuple(random_bet(fact, random.Random(number)) for number, fact in enumerate(FACTS))
WITH_OWN = replace(EVERY_BET, own_bets=RANDOM_BETS)
SMALL_SHOES = [
    parse_cards("AH 2D 3H TD 2D 4S AC"),
    parse_cards("9S 9S 9C 9C 3S 6C 9H"),
    parse_cards("5H 5H 5H 5H 5S KD KD QD"),
    parse_cards("AS AS AH 7C 7C 7D 2D 2D"),
    *(random.Random(seed).choices(DECK[::3], k=7) for seed in range(3)),
]


@pytest.mark.parametrize("cards", SMALL_SHOES)
def test_a_depleted_shoe_equals_brute_force(cards):
    outcomes = Counter()
    for order, count in Counter(permutations(cards, 6)).items():
        outcomes[deal(order).outcome] += count
    for bet, odds in table_odds(WITH_OWN, [cards.count(card) for card in DECK]).items():
        counted = Counter()
        for outcome, count in outcomes.items():
            counted[pay(bet, outcome, WITH_OWN)] += count
        assert dict(odds.returns) == counted, bet


def test_the_largest_shoe_is_counted_exactly():
    """Its counts are past what a float holds."""
    counts = unseen_counts(12, parse_cards("5H 5H 9S"))
    size, reds = sum(counts), sum(n for n, card in zip(counts, DECK, strict=True) if card.colour == "red")
    of_value = Counter()
    for count, card in zip(counts, DECK, strict=True):
        of_value[card.value] += count
    nines = sum(of_value[value] * of_value[9 - value] for value in range(10))
    rules = replace(WITH_OWN, decks=12, own_bets=(Bet("any", "Any", Side.TIE, (line(1, sum=range(19)),)),))
    odds = table_odds(rules, counts)
    assert odds["any"].returns == ((1, perm(size, 6)),)
    assert odds["player_natural_9"].returns[0][1] == nines * perm(size - 2, 4)
    ranks = [sum(counts[rank::13]) for rank in range(13)]
    assert odds["pair_ladder"].returns[0][1] == sum(perm(n, 4) for n in ranks) * perm(size - 4, 2)
    assert sum(odds[f"tie_{total}"].returns[0][1] for total in range(10)) == odds["tie"].returns[0][1]
    assert perm(reds, 6) < odds["all_red"].returns[0][1] < perm(reds, 4) * perm(size - 4, 2)


def test_the_two_ways_of_counting_agree_on_the_largest_shoe():
    rules = replace(WITH_OWN, decks=12)
    assert table_odds(rules, unseen_counts(12)) == fresh_odds(rules)


def test_twelve_decks_and_the_largest_pay_do_not_overflow():
    odds = fresh_odds(Rules(decks=12, side_bets=(("small", (Fraction(10_000),)),)))["small"]
    assert all(count > 0 for _, count in odds.returns)
    assert odds.edge == pytest.approx(1 - 10_001 * odds.win_chance)


def test_the_command():
    found = cli_json("odds", "--table", "tie-9", "--without", "5H 5S")
    assert found["sequences"] == 414 * 413 * 412 * 411 * 410 * 409
    assert list(found["bets"]["tie"]["returns"]) == ["9", "-1"]
    assert "only 8 of 5H" in cli_error("odds", "--without", "5H " * 9)
    assert "neither a file nor a preset" in cli_error("odds", "--table", "nowhere")


@pytest.mark.parametrize("decks", [1, 8, 12])
@pytest.mark.parametrize("banker", BankerRule)
def test_the_floors_quick_edge_for_banker_is_the_exact_one(banker, decks):
    bet = Rules(banker=banker, commission=Fraction(425, 100)).bet("banker")
    assert fresh_banker_edge(bet, decks) == pytest.approx(fresh_bet_odds(bet, decks).edge, abs=1e-12)
