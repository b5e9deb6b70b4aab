import re
from collections import Counter
from itertools import permutations

import pytest

from baccarat_gui.analysis.highlights import LONGEST_ODDS, RAREST, STREAK, one_in
from baccarat_gui.analysis.odds import fresh_odds
from baccarat_gui.core import PRESETS, parse_cards
from baccarat_gui.game.shuffler import Shuffler
from tests.support import dealt, play, put_document


def standing(store):
    return store.archive.standing(1, lambda _: None)


def play_shoe(game):
    if game.source.finished:
        game.new_shoe()
    rounds = []
    while not game.source.finished:
        rounds.append(play(game, banker=5, player_pair=1))
    return rounds


def test_rarity_is_the_exact_chance_of_such_a_hand():
    three_card_7s = [dealt("6S 2C JD TD 5D")] + [
        dealt(f"{first}S 2C JD TD {third}H 5D") for first, third in zip("KKKKKK4", "K234A52", strict=True)
    ]
    assert len({(each.outcome.player.total, each.outcome.player.cards) for each in three_card_7s}) == 8
    chance = sum(1 / one_in(each.outcome, 8) for each in three_card_7s)
    assert chance == pytest.approx(
        fresh_odds(PRESETS["three-card-7"])["banker_three_card_7"].win_chance, rel=1e-12
    )


def test_a_hand_of_one_colour_is_rarer_by_the_count_of_such_cards():
    red = Counter(card.value for card in parse_cards(" ".join(r + s for r in "A23456789TJQK" for s in "HD")))
    cards = [value for value, count in red.items() for _ in range(count)]
    ways = sum((a + c) % 10 == (b + d) % 10 == 9 for a, b, c, d in permutations(cards, 4))
    assert one_in(dealt("9H 4D KH 5D").outcome, 1) == pytest.approx(52 * 51 * 50 * 49 / ways)


def test_records_are_those_of_the_rounds_played_whether_or_not_they_were_kept(store):
    game, shoes = store.open_game(Shuffler(3)), []
    for _ in range(3):
        shoes.append(play_shoe(game))
        store.archive.keep_standing(standing(store))
    rounds, found = [each for shoe in shoes for each in shoe], standing(store).records
    nets = [sum(each.net(1) for each in shoe) for shoe in shoes]
    letters = " ".join("".join(each.result.winner.letter for each in shoe) for shoe in shoes).replace("T", "")
    assert found[STREAK].score == max(map(len, re.findall("B+|P+", letters)))
    assert found[RAREST].score == max(one_in(each.result.outcome, 8) for each in rounds)
    assert (found[LONGEST_ODDS].score, found[LONGEST_ODDS].about) == (11, "Player Pair")
    assert found["hand $"].score == max(each.net(1) for each in rounds)
    assert (found["best $"].score, "worst $" in found) == (max(nets), min(nets) < 0)
    put_document(store, "records", "1", "not what was kept")
    assert standing(store).records == found
    store.archive.keep_standing(standing(store))
    store.archive.clear()
    assert "hand $" not in standing(store).records and not standing(store).before


def test_neither_an_arranged_shoe_nor_a_face_down_round_sets_a_record(store):
    game = store.open_game(Shuffler(3), first=parse_cards("AH AD AH AD AH AD"))
    play(game, banker=5)
    game.new_shoe()
    game.deal()
    assert standing(store).records == {}
    game.finish_round()
    assert standing(store).records[RAREST].shoe == 2
