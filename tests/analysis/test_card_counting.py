from dataclasses import replace

import pytest

from baccarat_gui.analysis.card_counting import correlation, derived_count, effects_of_removal, study_count
from baccarat_gui.analysis.dealer import ShuffledShoes
from baccarat_gui.analysis.simulation import SimulationRun, simulate
from baccarat_gui.core import Rules
from baccarat_gui.core.outcome import KnownFacts
from baccarat_gui.core.rules import usual_side_bets
from baccarat_gui.systems.library import COUNTING_SYSTEMS
from baccarat_gui.systems.trip import TripSetup
from tests.support import OWN_TABLE

TABLE = Rules(side_bets=usual_side_bets("player_pair", *(each.bets[0] for each in COUNTING_SYSTEMS.values())))


def studied(count, shoes, rules=TABLE):
    return study_count(count.bet, count.tags, rules, shoes, seed=1)


@pytest.mark.parametrize(
    ("name", "rounds_bet", "edge", "per_shoe"),
    [
        ("count-7", 0.0918, 0.0807, 0.602),
        ("count-8", 0.0461, 0.0647, 0.242),
        ("count-9-over-7", 0.1434, 0.1093, 1.27),
    ],
)
@pytest.mark.parametrize("shoes", [40_000, pytest.param(300_000, marks=pytest.mark.slow)])
def test_the_published_counts_earn_what_is_known_of_them(name, rounds_bet, edge, per_shoe, shoes):
    count = COUNTING_SYSTEMS[name].pick
    found = studied(count, shoes).earnings(int(count.true_count), 14)
    assert found.rounds_bet == pytest.approx(rounds_bet, abs=0.8 / shoes**0.5)
    assert 0 < found.edge.low < edge < found.edge.high
    assert found.per_shoe.low < per_shoe < found.per_shoe.high


def test_one_deal_serves_a_deeper_cut_as_if_it_had_been_dealt_so():
    system, deep = COUNTING_SYSTEMS["count-7"], replace(TABLE, cut_card=52)
    together = studied(system.pick, 20_000).earnings(4, 52)
    assert together.rounds_bet == pytest.approx(
        studied(system.pick, 20_000, deep).earnings(4, 52).rounds_bet, rel=0.03
    )
    (trips,) = simulate(SimulationRun((system,), TripSetup(deep, 1_00, 10**8), 1000, 1000, detailed_trips=0))
    assert together.rounds_bet == pytest.approx(trips.totals.bets / 1000**2, rel=0.04)


@pytest.mark.parametrize(("decks", "cut_card"), [(1, 26), (3, 61), (12, 312)])
@pytest.mark.parametrize("one_more_hand", [True, False])
def test_each_cut_is_tallied_with_the_hands_that_the_core_deals(decks, cut_card, one_more_hand):
    rules = Rules(decks=decks, cut_card=cut_card, one_more_hand=one_more_hand, tie_pays=7)
    for seed in range(3):
        study = study_count("tie", [0] * 10, rules, shoes=1, seed=seed)
        assert cut_card in study.cuts
        assert study.cuts[-1] == decks * 26
        for cut in study.cuts:
            # With the study's seed, this dealer shuffles the same cards, and the core deals them.
            dealer = ShuffledShoes(
                replace(rules, cut_card=cut), 1, (seed, 0), KnownFacts.SCORE, False, watched=0
            )
            dealer.deal()
            (shoe,) = dealer.watched_shoes()
            net = sum(7 if result.winner == "tie" else -1 for result in shoe.results)
            assert study.earnings(0, cut).per_shoe.value == net


@pytest.mark.parametrize("system", COUNTING_SYSTEMS.values(), ids=COUNTING_SYSTEMS)
def test_derived_tags_are_balanced_and_at_least_as_sharp_as_the_published(system):
    published, effects = system.pick, effects_of_removal(system.pick.bet, TABLE)
    tags = derived_count(published.bet, TABLE).tags
    assert sum(tags) + 3 * tags[-1] == 0
    assert correlation(tags, effects) >= min(correlation(published.tags, effects), 0.98) > 0.9


def test_a_persons_own_bet_gets_tags_that_find_its_better_rounds():
    count = derived_count("close_call", OWN_TABLE)
    study = studied(count, 40_000, OWN_TABLE)
    assert study.earnings(10, 14).edge.low > study.earnings(-200, 14).edge.high


def test_no_tags_are_offered_for_a_pair():
    assert derived_count("player_pair", TABLE) is None
