"""Who gets the cards, in what order they are turned, and what the table calls for."""

from dataclasses import replace
from itertools import pairwise, product
from random import Random

import pytest

from baccarat_gui.core import Side, parse_cards
from baccarat_gui.core.cards import DECK
from baccarat_gui.core.hands import Result, deal
from baccarat_gui.core.outcome import HANDS
from baccarat_gui.game.betting import Wager
from baccarat_gui.game.card_holders import CardHolder, card_holders
from baccarat_gui.game.game_flow import GameAction, GameFlow
from baccarat_gui.game.preferences import Preferences
from baccarat_gui.game.reveal import CARD_TURNING_BEATS, Beat, Moment, round_moments, turning_order
from baccarat_gui.game.seats import Seat
from baccarat_gui.game.table_calls import table_calls
from baccarat_gui.game.table_flow import FlowWatcher
from tests.support import BANKER_WINS, SIX_CARDS, play, practice_game

SEATS = {
    "David": Seat(-1, "", 1, 0, figure="KS"),
    "You": Seat(1, "You", 0, 0),
    "Ann": Seat(2, "Ann", 2, 0),
    "Charles": Seat(-2, "", 3, 0, figure="KH"),
    "Caesar": Seat(-3, "", 4, 0, figure="KD"),
}
BETS = {"P": "player", "B": "banker", "T": "tie"}


def holders_after(bets, **preferences):
    """The names of Player's holder and Banker's, given bets such as "You:B25 David:P10"."""
    wagers = []
    for name, bet in (each.split(":") for each in bets.split()):
        wagers.append(Wager(SEATS[name].id, BETS[bet[0]], int(bet[1:]), net=0))
    played = replace(play(practice_game(BANKER_WINS)), wagers=tuple(wagers))
    holders = card_holders(played, list(SEATS.values()), 1, Preferences(**{"squeeze": True, **preferences}))
    names = {holder.side: holder.seat.display_name for holder in holders}
    return tuple(names.get(side, "dealer") for side in HANDS)


@pytest.mark.parametrize(
    ("bets", "holders"),
    [
        ("You:B25 David:B26", ("dealer", "David")),
        ("You:B25 David:B25 Charles:B25 Caesar:P5", ("Caesar", "You")),
        ("Charles:P25 David:P25", ("David", "dealer")),
        ("You:B25 Ann:B30 David:B30", ("dealer", "Ann")),
        ("You:P5 Ann:B5", ("You", "Ann")),
        ("You:P5 You:B9", ("You", "You")),
        ("You:T500", ("dealer", "dealer")),
    ],
)
def test_the_biggest_bettor_on_each_side_gets_its_cards_and_a_person_wins_a_tie(bets, holders):
    assert holders_after(bets) == holders
    assert holders_after(bets, squeeze=False, always_squeeze=True) == ("dealer", "dealer")


@pytest.mark.parametrize(
    ("bets", "holders"),
    [
        ("You:B5 David:B500 Ann:B100 Charles:P50", ("dealer", "You")),
        ("You:P9 You:B5", ("You", "dealer")),
        ("You:T5 David:B500", ("dealer", "dealer")),
    ],
)
def test_a_person_who_always_squeezes_gets_their_side_and_the_dealer_turns_the_other(bets, holders):
    assert holders_after(bets, always_squeeze=True) == holders


class SqueezedHand:
    """A person bets on Banker, and the hand is shown up to their first card."""

    def __init__(self, cards=SIX_CARDS, computer_players=0, **preferences):
        self.preferences = Preferences(squeeze=True, **preferences)
        self.flow = GameFlow(practice_game(cards))
        self.flow.set_computer_player_count(computer_players)
        self.flow.attach(lambda: self.preferences, FlowWatcher())
        self.flow.add_chip(1, "banker", 500_00)
        self.flow.perform(GameAction.DEAL, 1)
        self.turns = []

    def run(self):
        for moment in self.flow.advance(1000, lambda moment: 1):
            if moment.beat is Beat.FLIP:
                self.turns.append(moment.moving_cards[0][0].letter)
        return self

    def turn(self):
        side, index = self.flow.playback.current_moment.moving_cards[0]
        self.turns.append(f"{side.letter}{index + 1}")
        self.flow.turn_card()
        return self.run()

    def prefer(self, other_hand_first):
        self.preferences = replace(self.preferences, other_hand_first=other_hand_first)
        self.flow.follow_preferences()
        if self.flow.playback.current_moment.beat is Beat.FLIP:
            self.turns.append("P")
        return self.run()

    def finish(self):
        while self.flow.playback.waits_for_squeeze:
            self.turn()
        assert self.flow.playback.known_moment.call == "Banker wins, 8 over 7"
        return " ".join(self.turns)


def test_the_other_hand_is_opened_first_or_last_and_third_cards_keep_their_order():
    assert SqueezedHand(other_hand_first=True).run().finish() == "P B1 B2 P B3"
    assert SqueezedHand(other_hand_first=False).run().finish() == "B1 B2 P P B3"


def test_a_change_of_mind_about_the_other_hand_takes_effect_at_once_if_it_still_can():
    assert SqueezedHand(other_hand_first=True).prefer(False).finish() == "B1 B2 P P B3"
    assert SqueezedHand(other_hand_first=True).run().prefer(False).finish() == "P B1 B2 P B3"
    assert SqueezedHand(other_hand_first=False).run().prefer(True).finish() == "P B1 B2 P B3"
    hand = SqueezedHand(other_hand_first=False).run()
    hand.flow.choose_card(1)
    assert hand.turn().prefer(True).finish() == "B2 P B1 P B3"


def test_taking_the_other_card_does_not_make_the_dealer_repeat_a_call():
    hand = SqueezedHand().run()
    heard = hand.flow.playback.known_moment.spoken
    hand.flow.choose_card(1)
    assert hand.turn().flow.playback.known_moment.spoken is heard


def test_repeated_hands_are_turned_by_the_dealer():
    flow = SqueezedHand(computer_players=6).flow
    flow.finish()
    flow.repeat_hands(2)
    beats = {moment.beat for moment in flow.advance(1000, lambda moment: 1)}
    assert beats & set(CARD_TURNING_BEATS) == {Beat.FLIP}


def calls_for(own, other, bettors="David You Charles Caesar", holder="David"):
    moment = Moment(
        Beat.PEEL, "", banker=(*parse_cards(own), None), player=parse_cards(other) or (None, None)
    )
    calls = table_calls(
        moment, CardHolder(Side.BANKER, SEATS[holder], 5), [SEATS[name] for name in bettors.split()]
    )
    return [f"{call.seat.display_name}: {call.line}" for call in calls]


def test_the_table_calls_for_the_card_that_it_needs():
    assert calls_for("3S", "4S 3D") == ["Charles: Three sides!", "Caesar: Blow it away!"]
    assert calls_for("4S", "") == ["Charles: Two sides!", "Caesar: One more pip!"]
    assert calls_for("8S", "4S 3D") == ["Charles: Picture!", "Caesar: Show a face!"]
    assert calls_for("KS", "4S 5D") == ["Charles: Four sides!", "Caesar: Blow it away!"]


def test_a_picture_is_not_called_for_if_it_would_only_keep_a_lead():
    moment = Moment(Beat.PEEL, "", player=(*parse_cards("2S 3S"), None), banker=parse_cards("AD 2D"))
    (call,) = table_calls(moment, CardHolder(Side.PLAYER, SEATS["David"], 5), [SEATS["David"]])
    assert call.line == "Two sides!"


def test_only_computer_players_on_that_side_call():
    assert calls_for("3S", "4S 3D", bettors="David You") == ["David: Three sides!"]
    assert calls_for("3S", "4S 3D", bettors="You Ann", holder="You") == []


def test_the_calls_are_the_same_whatever_the_face_down_cards_are():
    rng = Random(0)
    played = play(practice_game(SIX_CARDS))
    holders = (CardHolder(Side.PLAYER, SEATS["David"], 5), CardHolder(Side.BANKER, SEATS["Charles"], 5))
    calls_by_view = {}
    repeats = 0
    for _, first_side in product(range(150), HANDS):
        dealt = deal([rng.choice(DECK[:3] + DECK[-1:]) for _ in range(6)])
        hand = replace(played, result=Result.of(dealt))
        moments = round_moments(hand, holders, turning_order(first_side))
        for known, moment in pairwise(moments):
            if moment.squeezer:
                before = moment.before_turning()
                assert (before.player, before.banker) == (known.player, known.banker)
                calls = table_calls(replace(before, cards_left=0), moment.squeezer, list(SEATS.values()))
                view = (known.player, known.banker, moment.moving_cards)
                repeats += bool(calls) and view in calls_by_view
                assert calls_by_view.setdefault(view, calls) == calls
    assert repeats > 200
