from dataclasses import replace

import pytest

from baccarat_gui.core import PRESETS, Rules
from baccarat_gui.game.betting import ActionRefused
from baccarat_gui.game.reveal import Beat, round_moments
from baccarat_gui.game.shuffler import Shuffler
from tests.support import BANKER_SIX, BANKER_WINS, PLAYER_WINS, SIX_CARDS, play, practice_game


def test_chips_added_one_at_a_time_stop_at_the_maximum():
    game = practice_game()
    for _ in range(5):
        game.add_chip(1, "tie", 100_00)
    with pytest.raises(ActionRefused, match=r"maximum bet on Tie is \$500"):
        game.add_chip(1, "tie", 1_00)
    with pytest.raises(ActionRefused):
        game.double(1)
    assert game.drafts[1].stakes == {"tie": 500_00}


def test_the_minimum_is_checked_at_the_deal():
    game = practice_game()
    game.add_chip(1, "banker", 1_00)
    with pytest.raises(ActionRefused, match=r"minimum bet on Banker is \$5"):
        game.deal()
    assert game.pending_round is None


def test_the_table_options():
    game = practice_game(rules=Rules(both_sides=False, side_needs_main=True))
    game.add_chip(1, "player_pair", 5_00)
    with pytest.raises(ActionRefused, match="must also bet on Player or Banker"):
        game.deal()
    game.add_chip(1, "player", 5_00)
    with pytest.raises(ActionRefused, match="not both"):
        game.add_chip(1, "banker", 5_00)


def test_nothing_shows_until_the_round_is_finished():
    game = practice_game(BANKER_WINS)
    shoe = game.shoe
    game.add_chip(1, "banker", 100_00)
    game.deal()
    assert (game.seats[1].balance, game.available_to_bet(1), game.results, game.shoe) == (
        1000_00,
        900_00,
        (),
        shoe,
    )
    game.finish_round()
    game.finish_round()
    assert (game.seats[1].balance, len(game.results)) == (1095_00, 1)


def test_a_rebuy_leaves_the_shoe_and_the_roads_alone():
    game = practice_game(PLAYER_WINS)
    with pytest.raises(ActionRefused):
        game.rebuy(1, 1000_00)
    play(game, banker=998)
    before = (game.shoe, game.results)
    game.rebuy(1, 1000_00)
    assert (game.seats[1].balance, game.shoe, game.results) == (1002_00, *before)


def test_each_seat_has_its_own_money_undo_and_rebet():
    game = practice_game(BANKER_WINS)
    other = game.seats.add("Two", 1000_00).id
    game.add_chip(1, "banker", 100_00)
    game.add_chip(other, "tie", 5_00)
    game.undo(other)
    play(game, other, player=25)
    assert [seat.balance for seat in game.seats.values()] == [1095_00, 975_00]
    assert game.seats_to_repeat == [1, other]
    play(game, other, tie=5)
    assert game.seats_to_repeat == [other]
    game.rebet(1)
    play(game)
    game.sit_out(other, True)
    game.rebet_all()
    assert (game.stakes(1), game.stakes(other)) == ({"banker": 100_00}, {})
    with pytest.raises(ActionRefused, match="sitting out"):
        game.place_bets(other, {"tie": 5_00})
    with pytest.raises(ActionRefused, match="must stay"):
        game.remove_seat(1)


def test_new_rules_keep_the_shoe_unless_the_decks_change():
    game = practice_game()
    shoe = game.shoe
    game.add_chip(1, "player_pair", 5_00)
    game.change_rules(PRESETS["three-card-7"])
    game.drafts[1].undo()
    assert (game.shoe, game.drafts[1].stakes) == (shoe, {})
    game.change_rules(Rules(decks=6))
    assert (game.shoe.decks, game.shoe_number) == (6, 2)


def test_a_seeded_shoe_depends_only_on_its_seed_and_number():
    game = practice_game(seed=7)
    game.skip_hands(30)
    game.new_shoe()
    assert game.shoe == Shuffler(7).make_shoe(Rules(), 2) != Shuffler(7).make_shoe(Rules(), 1)


def spoken(cards, rules=PRESETS["classic"]):
    game = practice_game(cards, rules)
    return round_moments(play(game, banker=100))


def test_the_dealer_gives_the_reason_for_each_draw():
    moments = spoken(SIX_CARDS)
    calls = [moment.call for moment in moments if moment.beat in (Beat.CALL, Beat.RESULT)]
    assert calls == [
        "Player has 5",
        "Banker has 3",
        "Card for the Player",
        "Card for the Banker",
        "Banker wins, 8 over 7",
    ]
    assert moments[-1].reason == (
        "Player has 5, so it draws a third card. "
        "Banker has 3 and draws, because Player's third card was worth 2."
    )


def test_the_dealer_speaks_of_commission_only_where_it_is_taken():
    assert spoken(BANKER_WINS)[-1].payout_remark == "$5 commission"
    assert spoken(BANKER_WINS, Rules(commission=0))[-1].payout_remark == ""
    assert spoken(BANKER_SIX, PRESETS["commission-free"])[-1].payout_remark == "A winning 6 pays half"


def test_the_cutting_card_comes_out_once_and_last_hand_is_called():
    game, rounds = practice_game(rules=replace(Rules(), decks=1)), []
    while not game.shoe.finished:
        rounds.append(round_moments(play(game)))
    with_card = [
        index for index, moments in enumerate(rounds) for each in moments if each.beat is Beat.CUTTING_CARD
    ]
    assert with_card == [len(rounds) - 2]
    assert [moments[-1].shoe_notice for moments in rounds[-3:]] == ["", "One more hand", "End of the shoe"]


def test_a_refusal_counts_what_the_bettor_sees():
    game = practice_game(balance=901_00)
    game.add_chip(1, "banker", 900_00)
    with pytest.raises(ActionRefused, match=r"You need \$100 for that, but have only \$1$"):
        game.add_chip(1, "banker", 100_00)
