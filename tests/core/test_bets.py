"""Pay lines: what each fact reads, which lines are refused, and how they are said."""

import re
from random import Random

import pytest

from baccarat_gui.core import PRESETS, Rules, Side, deal, total
from baccarat_gui.core.bet_wording import pay_table, payout_labels, wins_when
from baccarat_gui.core.bets import Bet, line
from baccarat_gui.core.cards import DECK
from baccarat_gui.core.catalogue import CATALOGUE
from baccarat_gui.core.facts import FACTS
from baccarat_gui.core.rules import usual_side_bets
from baccarat_gui.core.validation import own_bet_problems


def own(*lines):
    return Bet("mine", "Mine", Side.TIE, lines)


def facts_from_the_cards(dealt):
    hands = {"player": dealt.player, "banker": dealt.banker}
    player, banker = map(total, hands.values())
    reds = {card.suit in "HD" for card in dealt.cards}
    pairs = [hand[0].rank for hand in hands.values() if hand[0].rank == hand[1].rank]
    found = {
        "winner": "tie" if player == banker else "player" if player > banker else "banker",
        "margin": abs(player - banker),
        "sum": player + banker,
        "cards": len(dealt.cards),
        "colour": "mixed" if len(reds) == 2 else "red" if True in reds else "black",
        "pairs": len(pairs),
        "suited_pairs": sum(hand[0] == hand[1] for hand in hands.values()),
        "pairs_match": len(pairs) == 2 and pairs[0] == pairs[1],
    }
    for side, hand in hands.items():
        found[f"{side}_total"], found[f"{side}_cards"] = total(hand), len(hand)
        found[f"{side}_start"], found[f"{side}_pair"] = total(hand[:2]), hand[0].rank == hand[1].rank
        found[f"{side}_third"] = hand[2].value if len(hand) == 3 else None
    for role, hand in zip(("loser", "winner"), sorted(hands.values(), key=total), strict=True):
        found[f"{role}_total"], found[f"{role}_cards"] = (
            (None, None) if player == banker else (total(hand), len(hand))
        )
    return found


def test_every_fact_is_what_the_cards_show():
    rng = Random(1)
    for _ in range(2000):
        dealt = deal(rng.choices(rng.sample(DECK, rng.choice([3, 52])), k=6))
        assert {name: fact.read(dealt.outcome) for name, fact in FACTS.items()} == facts_from_the_cards(dealt)


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ([line(1, winner="tie", margin=1)], "Rule 1 can never apply, because no hand"),
        ([line(1, winner="tie", winner_total=7)], "no hand"),
        ([line(1, player_start=8, cards=5)], "no hand"),
        ([line(1, banker_start=3, player_third=8, banker_cards=3)], "no hand"),
        ([line(1, pairs=1, pairs_match=True)], "no hand"),
        ([line(1, winner="tie"), line(2, margin=0)], "Rule 2 can never apply, because earlier rules"),
        ([line(1, colour="red"), line(0, colour=("black", "mixed")), line(2, cards=4)], "Rule 3 .* earlier"),
        ([line(1, pairs=1, winner="tie")], "cannot use both"),
        ([line(1, colour="red"), line(2, player_pair=True)], "cannot use both"),
        ([line("0.001", cards=4)], "two decimal places"),
        ([line(10_001, cards=4)], "A payout must be from"),
        ([], "1 to 30 payout rules"),
        ([line(1, player_total=n // 10, banker_total=n % 10) for n in range(31)], "1 to 30 payout rules"),
    ],
)
def test_a_line_that_cannot_be_is_named(lines, message):
    (problem,) = Rules(own_bets=(own(*lines),)).problems().items()
    assert problem[0] == "mine"
    assert re.search(message, problem[1])


def test_the_catalogue_and_the_presets_pass_the_same_checks():
    assert len(CATALOGUE) == 43
    assert [list(own_bet_problems(entry.bet)) for entry in CATALOGUE.values()] == [[]] * 43
    assert not any(rules.problems() for rules in PRESETS.values())


def test_the_felt_takes_twelve_side_bets_of_either_kind():
    twelve = usual_side_bets(*list(CATALOGUE)[:12])
    assert not Rules(side_bets=twelve).problems()
    assert list(Rules(side_bets=twelve, own_bets=(own(line(1, cards=4)),)).problems()) == ["own_bets"]


@pytest.mark.parametrize(
    ("bet", "words"),
    [
        (CATALOGUE["banker_six"].bet, "Banker wins with 6."),
        (CATALOGUE["player_bonus"].bet, "Player wins with a natural; or Player wins by 4 to 9."),
        (CATALOGUE["pair_ladder"].bet, "At least one hand has a pair."),
        (PRESETS["three-card-7"].bet("banker"), "Banker wins, unless Banker has a three-card 7."),
        (own(line(0, winner="tie"), line(1, cards=4)), "4 cards are dealt, unless it is a tie."),
        (own(line(1, cards=4), line(0, winner="tie")), "4 cards are dealt."),
        (own(line(9, colour="red", cards=6), line(2, colour="red")), "Every card is red."),
    ],
)
def test_when_a_bet_wins(bet, words):
    assert wins_when(bet) == words


def test_a_pay_table_says_what_its_lines_share_once():
    bet = own(line(20, winner="tie", cards=6), line(5, winner="tie"))
    assert pay_table(bet) == ["It is a tie.", "6 cards are dealt: 20 to 1", "Otherwise: 5 to 1"]


def test_each_pay_of_a_catalogue_bet_has_a_label_of_its_own():
    for entry in CATALOGUE.values():
        assert len(set(payout_labels(entry))) == len(entry.usual_payouts)
