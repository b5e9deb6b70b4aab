from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from baccarat_gui.core import Rules, Side, deal, settle
from baccarat_gui.core.main_bets import BankerRule
from baccarat_gui.core.money import DOLLAR
from baccarat_gui.core.shoe import shuffled_shoe
from baccarat_gui.game.betting import ActionRefused
from baccarat_gui.tournament.bet import TournamentBet
from baccarat_gui.tournament.chips import chips_to_click, dealers_chips
from baccarat_gui.tournament.format import OpponentStrength, TournamentFormat
from baccarat_gui.tournament.stage_state import StageState
from baccarat_gui.tournament.tournament import Tournament
from tests.support import play_tournament, slow_but

P, B, T = Side.PLAYER, Side.BANKER, Side.TIE
FINAL = 2


def hand(table, winner, **bets):
    """Seats are s0 to s5. Any that is not named bets the minimum on Player."""
    while table.turn is not None:
        table = table.with_bet(TournamentBet(*bets.get(f"s{table.turn}", (P, table.format.min_bet))))
    return table.after(next(result for result in table.format.results if result.winner is winner))


def test_a_hand_is_paid_as_at_a_classic_table_and_the_button_moves():
    table = StageState.new(TournamentFormat(), 2, 4)
    assert table.playing == (4, 5, 0, 1, 2, 3)
    bets = {"s0": (B, 1000), "s1": (T, 200), "s2": (P, 10_000)}
    assert hand(table, T, **bets).stacks == (10_000, 11_600, *[10_000] * 4)
    after = hand(table, B, **bets)
    assert after.stacks == (10_950, 9800, 0, 9900, 9900, 9900)
    assert (after.playing, after.hands_left, after.place(2)) == ((5, 0, 1, 3, 4), 17, 6)


@pytest.mark.parametrize(
    ("format", "bet", "said"),
    [
        (TournamentFormat(), TournamentBet(P, 80), "minimum here is 100"),
        (TournamentFormat(), TournamentBet(P, 1950), "Try 1,940 or 1,960"),
        (TournamentFormat(), TournamentBet(P, 10_020), "most that you can bet is 10,000"),
        (TournamentFormat(max_bet=500), TournamentBet(P, 520), "most that you can bet is 500"),
        (TournamentFormat(secret_bets=0), TournamentBet(P, 100, True), "no secret bet left"),
        (TournamentFormat(), TournamentBet(P, 100, tie_beside=100), "Only one bet"),
        (TournamentFormat(tie_beside=True), TournamentBet(T, 100, tie_beside=100), "Only one bet"),
        (TournamentFormat(tie_beside=True), TournamentBet(P, 100, tie_beside=80), "minimum here is 100"),
        (
            TournamentFormat(tie_beside=True),
            TournamentBet(P, 10_000, tie_beside=100),
            "two bets come to more",
        ),
    ],
)
def test_a_bet_that_breaks_a_rule_is_told_which(format, bet, said):
    with pytest.raises(ActionRefused, match=said):
        StageState.new(format, 2, 0).with_bet(bet)


def test_a_secret_bet_is_seen_only_by_its_maker_and_is_used_up():
    table = StageState.new(TournamentFormat(), 2, 0).with_bet(secret := TournamentBet(B, 5000, True))
    assert (table.view_of(0).bets[0], table.view_of(1).bets[0], table.view_of(1).hidden[0]) == (
        secret,
        None,
        True,
    )
    assert hand(table, T).secrets_left == (0, 1, 1, 1, 1, 1)


def test_a_seat_plays_on_while_it_has_the_minimum():
    table = hand(StageState.new(TournamentFormat(), 2, 0), B, s0=(P, 9900), s1=(P, 9920))
    assert (table.stacks[:2], set(table.playing)) == ((100, 80), {0, 2, 3, 4, 5})


def test_of_two_broke_seats_the_one_that_lasted_longer_ranks_higher():
    table = hand(hand(StageState.new(TournamentFormat(), 2, 0), B, s0=(P, 9920)), B, s1=(P, 9900))
    assert (table.stacks[:2], table.place(0), table.place(1)) == ((80, 0), 6, 5)


def test_a_final_has_one_winner_however_many_went_on_before():
    event = Tournament.new(1, 0, TournamentFormat(hands=1, advancing=3), OpponentStrength.CASUAL, seed=1)
    level = {"s0": (P, 900), "s1": (P, 900), "s2": (P, 500)}
    assert [set(hand(event.opening_state(stage, 0), P, **level).playing) for stage in (1, FINAL)] == [
        set(),
        {0, 1},
    ]


def test_a_table_that_outlasts_its_shoe_gets_another_which_is_always_the_same():
    sitting = Tournament.new(1, 0, TournamentFormat(), OpponentStrength.CASUAL, seed=1).current_table
    while sitting.state.turn is not None:
        sitting = sitting.with_bet(TournamentBet(P, 100))
    last = replace(sitting, shoe=replace(sitting.shoe, position=len(sitting.shoe.cards) - 10))
    assert last.settled() == last.settled()
    assert last.settled().shoe.cards_left > 400 and last.settled().shoe.cards != sitting.shoe.cards


def test_all_in_is_a_stake_that_can_be_made():
    assert [TournamentFormat().max_stake(10_019), TournamentFormat(max_bet=500).max_stake(10_019)] == [
        10_000,
        500,
    ]


def test_giving_up_comes_last_at_that_table_whatever_the_stacks():
    event = Tournament.new(1, 0, TournamentFormat(), OpponentStrength.CASUAL, seed=1)
    assert (event.current_table.place, replace(event, given_up=True).finish) == (1, (0, 6))


def test_stacks_level_at_the_line_play_on_between_themselves():
    table = hand(StageState.new(TournamentFormat(hands=1), 2, 0), P, s0=(P, 900), s2=(P, 500), s4=(P, 500))
    assert (table.is_extra_hand, set(table.playing), table.places, table.secrets_left[2]) == (
        True,
        {2, 4},
        1,
        0,
    )
    table = hand(table, P)
    assert set(table.playing) == {2, 4}
    # However much the winner of the extra hand gains, it cannot pass the seat that was first.
    table = hand(table, P, s4=(P, 10_000))
    assert (table.playing, table.ranking[:3]) == ((), [0, 4, 2])


def test_seats_that_go_broke_together_at_the_line_get_chips_to_play_on():
    all_in = {f"s{seat}": (P, 10_000) for seat in range(1, 6)}
    table = hand(StageState.new(TournamentFormat(), 2, 0), B, **all_in)
    assert (table.is_extra_hand, table.stacks, len(table.playing)) == (True, (9900, *[10_000] * 5), 5)
    assert hand(table, B, s3=(B, 100)).ranking[:2] == [0, 3]


def test_a_table_ends_once_only_those_who_go_on_have_chips():
    table = hand(
        StageState.new(TournamentFormat(), 2, 0), B, **{f"s{seat}": (P, 10_000) for seat in range(2, 6)}
    )
    assert not table.playing and [table.place(seat) for seat in range(6)] == [1, 1, 3, 3, 3, 3]


@pytest.mark.parametrize(
    "wrong",
    [
        TournamentFormat(hands=0),
        TournamentFormat(secret_bets=3, hands=2),
        TournamentFormat(advancing=6),
        TournamentFormat(min_bet=110),
        TournamentFormat(max_bet=100),
        TournamentFormat(starting_chips=150),
        TournamentFormat(seats=1),
        TournamentFormat(seats=8),
        TournamentFormat(seats=2),
        TournamentFormat(stages=6),
        TournamentFormat(seconds=2),
    ],
)
def test_an_impossible_format_is_named(wrong):
    assert not TournamentFormat().problems() and wrong.problems()


def random_format(rng):
    step = rng.choice((1, 20, 25, 5000))
    least = step * rng.choice((1, 5))
    seats = rng.randint(2, 7)
    return TournamentFormat(
        banker=rng.choice(list(BankerRule)),
        tie_pays=rng.choice((8, 9)),
        seats=seats,
        hands=rng.randint(1, 4),
        starting_chips=least * rng.choice((2, 7, 30)) + 3,
        min_bet=least,
        max_bet=least * rng.choice((0, 3)),
        bet_step=step,
        secret_bets=rng.randint(0, 1),
        advancing=rng.randint(1, seats - 1),
        tie_beside=rng.random() < 0.5,
        stages=rng.randint(1, 5),
    )


@pytest.mark.parametrize(
    "strength", slow_but([(each,) for each in OpponentStrength], (OpponentStrength.CASUAL,))
)
def test_any_format_is_played_to_a_finish(strength):
    rng = Random(1)
    reached_the_last_stage = set()
    for number in range(20):
        format = random_format(rng)
        assert not format.problems()
        *_, ended = play_tournament(Tournament.new(number, 0, format, strength, seed=1))
        reached_the_last_stage.add(ended.is_at_last_stage)
        assert ended.is_at_last_stage or ended.finish.place > format.advancing
        for earlier, later in zip(ended.tables, ended.tables[1:], strict=False):
            through = {earlier.figures[seat] for seat in earlier.state.ranking[: format.advancing]}
            assert through < set(later.figures) and len(set(later.figures)) == format.seats
            assert later.first_shoe.cards != earlier.first_shoe.cards
            assert later.hands[0].with_all_bets.stacks == (format.starting_chips,) * format.seats
    assert reached_the_last_stage == {True, False}


@pytest.mark.parametrize("banker", BankerRule)
def test_bets_are_paid_as_the_rules_core_pays_them_but_in_whole_chips(banker):
    format = TournamentFormat(banker=banker, commission=Fraction("2.75"), tie_pays=9, tie_beside=True)
    rules = Rules(banker=banker, commission=Fraction("2.75"), tie_pays=9)
    rng = Random(1)
    cards = shuffled_shoe(seed=1).cards
    results_seen = set()
    for _ in range(600):
        dealt = deal(rng.sample(cards, 6))
        result = format.result_of(dealt.outcome)
        results_seen.add(result)
        stake = rng.randint(1, 999)
        for bet in (*(TournamentBet(side, stake) for side in Side), TournamentBet(B, stake, tie_beside=7)):
            cents = [settle(side.value, chips * DOLLAR, dealt, rules) for side, chips in bet.stakes.items()]
            assert bet.net(result) == sum(net // DOLLAR for net in cents)
    assert results_seen == set(format.results)


@pytest.mark.parametrize(
    ("terms", "chips"),
    [
        ({}, (100, 500, 1000, 5000)),
        ({"min_bet": 25, "bet_step": 25, "starting_chips": 2500}, (25, 100, 500, 1000)),
        ({"min_bet": 1, "bet_step": 1}, (1, 25, 500, 5000)),
        ({"min_bet": 5000, "bet_step": 5000, "starting_chips": 1_000_000}, (5000, 25_000, 100_000, 500_000)),
        ({"min_bet": 30, "bet_step": 30}, (30, 60, 150, 300)),
        ({"max_bet": 500}, (100, 200, 500)),
        ({"starting_chips": 200}, (100,)),
    ],
)
def test_the_chips_suit_the_limits(terms, chips):
    assert chips_to_click(TournamentFormat(**terms)) == chips


def test_every_chip_can_be_bet_and_the_dealer_always_has_some():
    rng = Random(2)
    for _ in range(300):
        format = random_format(rng)
        assert dealers_chips(format) and chips_to_click(format)[0] == format.min_bet
        for chip in chips_to_click(format):
            format.check_stake(chip, format.starting_chips)
