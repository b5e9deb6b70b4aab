"""Importing a record again adds only what is new."""

from baccarat_gui.core import Side
from baccarat_gui.game.scorecard import Scorecard, ScorecardHand
from baccarat_gui.importer.reader import read_record
from baccarat_gui.progress import ignore_progress
from baccarat_gui.storage.history import HistoryFilter, stored_rounds
from tests.importer.test_layouts import letters

ONE, TWO, THREE = (letters(seed)[:75] for seed in (1, 2, 3))


def matches_of(store, text, file_name="log"):
    shoes = read_record(text.encode()).shoes
    return shoes, store.archive.match_with_history(shoes, file_name)


def bring_in(store, text, file_name="log"):
    """Import a record, and return every stored shoe, oldest first."""
    shoes, matches = matches_of(store, text, file_name)
    store.archive.save_import(shoes, file_name or "Pasted", ignore_progress, matches)
    listed = sorted(store.archive.shoes(HistoryFilter()))
    for shoe in listed:
        rounds = list(stored_rounds(store.database, HistoryFilter(shoe=shoe.id)))
        assert [
            (each.hand, each.result.winner.letter) for each in sorted(rounds, key=lambda each: each.hand)
        ] == list(enumerate(shoe.letters, 1))
    return [shoe.letters for shoe in listed]


def test_a_half_recorded_shoe_is_finished_and_not_stored_twice(store):
    bring_in(store, f"{ONE}\n{TWO[:45]}", "")
    assert bring_in(store, f"{ONE}\n{TWO}", "") == [ONE, TWO]
    assert bring_in(store, f"{ONE}\n{TWO}", "") == [ONE, TWO]
    assert bring_in(store, f"{ONE}\n{TWO[:45]}", "") == [ONE, TWO]
    assert store.archive.count_rounds(HistoryFilter()) == 150


def test_a_log_that_grows_by_a_few_hands_at_a_time_is_never_doubled(store):
    whole = f"Shoe 1: {ONE}\nShoe 2: {TWO}\nShoe 3: {THREE}"
    for end in [*range(10, len(whole), 7), len(whole)]:
        if whole[end - 1] in "BPT":
            stored = bring_in(store, whole[:end])
    assert stored == [ONE, TWO, THREE]


def test_a_short_shoe_is_matched_by_its_neighbour(store):
    bring_in(store, f"BPP\n{ONE}\n{TWO[:3]}", "")
    assert bring_in(store, f"BPP\n{ONE}\n{TWO}", "") == ["BPP", ONE, TWO]


def test_a_short_shoe_that_agrees_by_chance_is_another_shoe(store):
    bring_in(store, ONE[:3], "monday")
    assert bring_in(store, ONE, "tuesday") == [ONE[:3], ONE]
    assert bring_in(store, f"{TWO}\n{ONE[:4]}", "friday") == [ONE[:3], ONE, TWO, ONE[:4]]


def test_a_short_shoe_of_another_date_is_another_shoe(store):
    bring_in(store, "date,shoe,winner\n2026-11-03,1,B")
    assert bring_in(store, "date,shoe,winner\n2026-11-10,1,B\n2026-11-10,1,P") == ["B", "BP"]


def test_the_same_results_with_other_cards_are_another_shoe(store):
    bring_in(store, "player cards,banker cards\n9S KS,2S 3S")
    assert bring_in(store, "player cards,banker cards\n8S KS,2S 3S") == ["P", "P"]


def test_a_repeat_inside_the_record_is_not_called_stored(store):
    _, matches = matches_of(store, f"{ONE[:40]}\n{ONE}\n{TWO}\n{ONE}")
    assert [(each.stored_hands, each.repeats) for each in matches] == [(0, 1), (0, None), (0, None), (0, 1)]
    bring_in(store, ONE[:20])
    assert bring_in(store, f"{ONE[:40]}\n{ONE}\n{TWO}\n{ONE}") == [ONE, TWO]


def test_a_scorecard_is_left_as_it_is_and_only_the_rest_of_its_shoe_is_added(store):
    sides = {side.letter: side for side in Side}
    store.archive.save_scorecard(
        None,
        Scorecard(1_800_000_000, "", tuple(ScorecardHand(sides[each], 1_800_000_000) for each in ONE[:45])),
    )
    assert bring_in(store, ONE[:60]) == [ONE[:45], ONE[45:60]]
    assert bring_in(store, ONE) == [ONE[:45], ONE[45:]]
    assert bring_in(store, ONE) == [ONE[:45], ONE[45:]]


def timed(table, first, last, second=5):
    rows = (
        f"{table},{n},2026-01-20 {10 + n // 60}:{n % 60:02}:{second:02},{ONE[n - 1]}"
        for n in range(first, last + 1)
    )
    return "\n".join(["table,hand,time,winner", *rows])


def test_a_log_that_keeps_only_its_latest_hands_is_joined_up_by_their_times(store):
    bring_in(store, timed("oak", 5, 6), "")
    assert bring_in(store, timed("oak", 5, 30), "") == [ONE[4:30]]
    assert bring_in(store, timed("oak", 27, 60), "") == [ONE[4:60]]


def test_another_table_at_the_same_time_is_another_shoe(store):
    bring_in(store, timed("oak", 1, 2, second=0), "")
    assert bring_in(store, timed("elm", 1, 3, second=0), "") == [ONE[:2], ONE[:3]]


def test_shoes_that_share_one_time_are_each_matched_with_themselves(store):
    header = "shoe,shoe name,hand,time,winner"
    shoes = {1: "B", 2: "BT", 3: "TPB"}
    rows = [
        f"{shoe},x,{hand},2026-01-20 10:00:05,{winner}"
        for shoe, results in shoes.items()
        for hand, winner in enumerate(results, 1)
    ]
    bring_in(store, "\n".join([header, *rows]), "")
    assert bring_in(store, "\n".join([header, *rows[1:], *rows[:1]]), "") == list(shoes.values())
