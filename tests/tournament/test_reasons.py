"""Checks the claim of every idea over random positions, with sums that share nothing with the coach's."""

from collections import Counter
from fractions import Fraction
from functools import partial
from math import floor
from random import Random

import pytest

from baccarat_gui.core import Side
from baccarat_gui.core.main_bets import BankerRule
from baccarat_gui.tournament.bet import TournamentBet
from baccarat_gui.tournament.evaluator import last_hand
from baccarat_gui.tournament.evaluator.judge import JudgedBet
from baccarat_gui.tournament.format import TournamentFormat
from baccarat_gui.tournament.reasons.ideas import Idea
from baccarat_gui.tournament.reasons.search import find_ideas
from baccarat_gui.tournament.reasons.sentences import (
    TableWording,
    chance_words,
    finding_words,
    outlook_words,
)
from baccarat_gui.tournament.stage_state import SeatView

PLAYER, BANKER, TIE = Side.PLAYER, Side.BANKER, Side.TIE
NAMES = ("Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus")
FORMATS = [
    TournamentFormat(
        banker=banker, tie_pays=tie_pays, min_bet=100, bet_step=step, max_bet=most, tie_beside=beside
    )
    for banker in BankerRule
    for tie_pays, step, most, beside in ((8, 20, 0, False), (9, 50, 0, True), (8, 100, 500, True))
]


def largest(format, stack):
    return min(stack // format.bet_step * format.bet_step, format.max_bet or stack)


def random_bet(rng, format, stack, secret=False):
    most = largest(format, stack)
    any_stake = rng.randrange(format.min_bet, most + 1, format.bet_step)
    side = rng.choice((PLAYER, BANKER, PLAYER, BANKER, TIE))
    stake = rng.choice((format.min_bet, most, any_stake))
    has_tie = format.tie_beside and side is not TIE and stake + format.min_bet <= stack and rng.random() < 0.3
    return TournamentBet(side, stake, secret, format.min_bet if has_tie else 0)


def random_view(rng):
    format, seats = rng.choice(FORMATS), rng.randint(2, 7)
    grain, scatter = rng.choice((1, 100, 500)), rng.choice((0.05, 0.3, 1))
    stacks = [max(round(2000 * rng.lognormvariate(0, scatter) / grain) * grain, 100) for _ in range(seats)]
    viewer = rng.choice((seats - 1, rng.randrange(seats)))
    hidden = [seat < viewer and rng.random() < 0.1 for seat in range(seats)]
    bets = [
        random_bet(rng, format, stacks[seat]) if seat < viewer and not hidden[seat] else None
        for seat in range(seats)
    ]
    return SeatView(
        format=format,
        places=rng.randint(1, min(seats - 1, 3)),
        hands_left=rng.choice((1, 1, 1, 2, 2, 3, 5, 12)),
        viewer=viewer,
        stacks=tuple(stacks),
        bets=tuple(bets),
        hidden=tuple(hidden),
        secrets_left=(rng.randint(0, 2),) * seats,
    )


def made_up_judge(view, bet):
    """Exact on a known last hand, and otherwise arbitrary. A reason must be true of any evaluator."""
    results = view.format.results
    if view.is_exact:
        chances = [float(last_hand.share_of_a_place(view, bet, result)) for result in results]
    else:
        rng, spread = Random(str(bet)), (0.01, 0.3)[view.stack % 3 > 0]
        chances = [0.4 + spread * rng.random() for _ in results]
    chance = sum(float(result.chance) * each for result, each in zip(results, chances, strict=True))
    return JudgedBet(bet, chance, tuple(chances), view.is_exact)


def paid(format, stack, bet, result):
    """Return a stack after a result, by the rule sheet."""
    banker_pays = Fraction(19, 20) if format.banker is BankerRule.COMMISSION else 1
    if result.exception:
        banker_pays = Fraction(1, 2) if format.banker is BankerRule.SIX_PAYS_HALF else 0
    pays = {PLAYER: 1, BANKER: banker_pays, TIE: format.tie_pays}
    for side, stake in ((bet.side, bet.stake), (TIE, bet.tie_beside)):
        if side is result.winner:
            stack += floor(stake * pays[side])
        elif result.winner is not TIE:
            stack -= stake
    return stack


class Claims:
    """Each method is named after an idea, and returns whether its claim holds."""

    def __init__(self, view, judged, finding):
        self.view, self.format, self.judged, self.bet, self.found = (
            view,
            view.format,
            judged,
            judged.bet,
            finding,
        )
        self.others = [seat for seat in range(len(view.stacks)) if seat != view.viewer]
        self.to_beat = self.at_cutoff(view.stacks[seat] for seat in self.others)
        self.after_loss = view.stack - self.bet.stake - self.bet.tie_beside
        self.losses = [each for each in self.format.results if each.winner not in (self.bet.side, TIE)]
        self.all_but_tie = [each for each in self.format.results if each.winner is not TIE]
        self.rivals_bet = None if finding.seat is None else view.bets[finding.seat]

    def at_cutoff(self, stacks):
        return sorted(stacks)[-self.view.places]

    def mine(self, result, bet=None):
        return paid(self.format, self.view.stack, bet or self.bet, result)

    def theirs(self, result):
        """The named opponent's stack after a result. Its bet has to be known."""
        return paid(self.format, self.view.stacks[self.found.seat], self.rivals_bet, result)

    def at_best(self, seat, result):
        stack = self.view.stacks[seat]
        any_bet = [TournamentBet(side, largest(self.format, stack)) for side in Side]
        bets = [self.view.bets[seat]] if self.view.bets[seat] else any_bet
        return max(paid(self.format, stack, bet, result) for bet in bets)

    def grown(self, stack, wins, pays=1):
        for _ in range(wins):
            stack += pays * largest(self.format, stack)
        return stack

    def to_beat_after(self, result):
        """The stack at the cutoff, once the bets that are down have been paid."""
        stacks, bets = self.view.stacks, self.view.bets
        return self.at_cutoff(
            paid(self.format, stacks[seat], bets[seat], result) if bets[seat] else stacks[seat]
            for seat in self.others
        )

    def is_within(self, wins, results):
        return all(self.grown(self.mine(result), wins) > self.to_beat_after(result) for result in results)

    def lowest_to_beat(self):
        return min(self.to_beat_after(result) for result in self.format.results[:2])

    def highest_finish(self, results, pays):
        later_hands = self.view.hands_left - 1
        return max(
            self.at_cutoff(self.grown(self.at_best(seat, result), later_hands, pays) for seat in self.others)
            for result in results
        )

    def lowest_finish(self):
        return self.after_loss - (self.view.hands_left - 1) * self.format.min_bet

    def names_the_cutoff(self):
        return self.found.theirs == self.view.stacks[self.found.seat] == self.to_beat

    def is_a_win(self):
        return self.found.result.winner is self.bet.side and self.found.yours == self.mine(self.found.result)

    def no_chance(self):
        stakes = range(self.format.min_bet, largest(self.format, self.view.stack) + 1, self.format.bet_step)
        return self.view.is_exact and all(
            self.mine(result, TournamentBet(side, stakes[-1]))
            < self.at_cutoff(self.at_best(seat, result) for seat in self.others)
            for side in Side
            for result in self.format.results
        )

    def already_safe(self):
        highest = self.highest_finish(self.format.results, self.format.tie_pays)
        return self.bet.total == self.format.min_bet and self.lowest_finish() > highest

    def safe_without_a_tie(self):
        results = [each for each in self.format.results if each.winner is not TIE]
        return self.bet.total == self.format.min_bet and self.lowest_finish() > self.highest_finish(
            results, 1
        )

    def doubling_falls_short(self):
        most = self.grown(self.view.stack, self.view.hands_left)
        return self.names_the_cutoff() and most <= min(self.to_beat, self.lowest_to_beat())

    def many_wins_needed(self, is_all_in):
        wins = self.found.number
        before, after = self.grown(self.view.stack, wins - 1), self.grown(self.view.stack, wins)
        is_fewest = all(before <= chips < after for chips in (self.to_beat, self.lowest_to_beat()))
        is_named_rightly = is_all_in == (before - largest(self.format, before) < self.format.bet_step)
        return (
            self.names_the_cutoff() and is_fewest and is_named_rightly and 2 <= wins <= self.view.hands_left
        )

    def many_all_ins_needed(self):
        return self.many_wins_needed(is_all_in=True)

    def many_maximums_needed(self):
        return self.many_wins_needed(is_all_in=False)

    def ties_fall_short(self):
        return self.grown(self.view.stack, self.view.hands_left, self.format.tie_pays) <= self.to_beat

    def tie_needed(self):
        return self.doubling_falls_short() and not self.ties_fall_short()

    def saves_for_tie(self, is_all_in):
        stack = self.lowest_finish() + self.format.min_bet
        is_enough = stack >= self.format.min_bet and self.grown(stack, 1, self.format.tie_pays) > self.to_beat
        chips_left = stack - largest(self.format, stack)
        return self.view.hands_left > 1 and is_enough and is_all_in == (chips_left < self.format.bet_step)

    def save_for_all_in_tie(self):
        return self.saves_for_tie(is_all_in=True)

    def save_for_maximum_tie(self):
        return self.saves_for_tie(is_all_in=False)

    def start_now(self):
        is_in_reach = self.grown(self.view.stack, self.view.hands_left) > self.to_beat
        return (
            self.bet.stake == self.format.max_bet
            and is_in_reach
            and self.grown(self.view.stack, 1) <= self.to_beat
        )

    def same_side(self):
        stays_ahead = all(self.mine(result) > self.theirs(result) for result in self.format.results)
        return (
            self.rivals_bet.side is self.bet.side
            and stays_ahead
            and self.view.stack > self.view.stacks[self.found.seat]
        )

    def win_passes(self):
        return self.is_a_win() and self.found.yours > self.found.theirs == self.theirs(self.found.result)

    def opposite_side(self):
        was_not_behind = self.view.stacks[self.found.seat] >= self.view.stack
        return (
            self.win_passes() and was_not_behind and {self.rivals_bet.side, self.bet.side} == {PLAYER, BANKER}
        )

    def win_just_passes(self):
        smaller = self.bet._replace(stake=self.bet.stake - self.format.bet_step)
        return self.win_passes() and self.mine(self.found.result, smaller) <= self.found.theirs

    def win_draws_level(self):
        return self.is_a_win() and self.found.yours == self.theirs(self.found.result)

    def win_passes_present_stack(self):
        theirs = self.view.stacks[self.found.seat]
        return self.is_a_win() and self.found.yours > self.found.theirs == theirs >= self.view.stack

    def win_covers(self):
        return (
            self.is_a_win()
            and not self.rivals_bet
            and self.found.yours > self.at_best(self.found.seat, self.found.result)
        )

    def win_narrows_gap(self):
        gap = self.theirs(self.found.result) - self.found.yours
        return self.is_a_win() and 0 < gap == self.found.number < self.to_beat - self.view.stack

    def win_nears_present_stack(self):
        gap = self.view.stacks[self.found.seat] - self.found.yours
        return self.is_a_win() and 0 < gap == self.found.number < self.to_beat - self.view.stack

    def win_widens_lead(self):
        return self.is_a_win() and self.found.yours - self.theirs(self.found.result) == self.found.number > 0

    def win_clears_present_stack(self):
        return (
            self.is_a_win() and self.found.yours - self.view.stacks[self.found.seat] == self.found.number > 0
        )

    def maximum_protects_lead(self):
        is_new_lead = self.view.stack <= self.to_beat < self.found.yours
        return self.is_a_win() and is_new_lead and 0 < 4 * self.format.max_bet <= self.to_beat

    def loss_stays_above(self):
        return all(
            self.mine(result) > self.at_cutoff(self.at_best(seat, result) for seat in self.others)
            for result in self.losses
        )

    def loss_stays_above_present_stack(self):
        return self.names_the_cutoff() and self.after_loss > self.to_beat and self.is_within(0, self.losses)

    def loss_leaves_another_try(self):
        can_bet_again = self.view.hands_left > 1 and self.after_loss >= self.format.min_bet
        return can_bet_again and self.is_within(1, self.losses)

    def rival_falls(self):
        # The sentence says "Banker", so it has to hold for each of Banker's wins.
        results = [each for each in self.format.results if each.winner is self.found.result.winner]
        return self.view.stacks[self.found.seat] > self.found.theirs and all(
            self.found.theirs == self.theirs(result) < self.mine(result) == self.found.yours
            for result in results
        )

    def rival_overtakes(self):
        result = self.found.result
        was_behind = max(self.view.stacks[self.found.seat], self.to_beat) < self.view.stack
        is_ahead = self.found.theirs == self.theirs(result) > self.mine(result) == self.found.yours
        return was_behind and is_ahead and self.mine(result) < self.to_beat_after(result)

    def keep_lead(self):
        return self.view.stack - self.to_beat == self.found.number > 0 and self.is_within(0, self.all_but_tie)

    def level(self):
        return self.view.stack == self.to_beat and self.found.number == self.view.hands_left > 1

    def time_to_wait(self):
        is_behind = self.to_beat - self.view.stack == self.found.number > 0
        is_in_reach = self.grown(self.after_loss, 1) > self.to_beat and self.is_within(1, self.all_but_tie)
        return self.names_the_cutoff() and is_behind and is_in_reach and self.loss_leaves_another_try()

    def chances_of(self, stake):
        return [made_up_judge(self.view, TournamentBet(side, stake)).chance for side in (PLAYER, BANKER)]

    def large_bet_costs(self):
        self.format.check_stake(self.found.number, self.view.stack)
        return (
            max(self.chances_of(self.found.number))
            == self.found.other_bet.chance
            <= self.judged.chance - 0.02
        )

    def half_stack_costs(self):
        return self.large_bet_costs() and 0 <= self.view.stack / 2 - self.found.number < self.format.bet_step

    def maximum_costs(self):
        return self.large_bet_costs() and self.found.number == self.format.max_bet

    def little_to_choose(self):
        return all(abs(chance - self.judged.chance) < 0.01 for chance in self.chances_of(self.format.min_bet))

    def either_side(self):
        return self.little_to_choose() and self.bet.side is not TIE and self.bet.total == self.format.min_bet

    def tie_beside_passes(self):
        tie = next(each for each in self.format.results if each.winner is TIE)
        return self.mine(tie, self.bet._replace(tie_beside=0)) <= self.theirs(tie) < self.mine(tie)

    def tie_beside_helps(self):
        without = made_up_judge(self.view, self.bet._replace(tie_beside=0))
        index = [each.winner for each in self.format.results].index(TIE)
        is_worse = without.chance_by_result[index] < self.judged.chance_by_result[index]
        return self.found.other_bet == without and self.found.result.winner is TIE and is_worse

    def secret_gains(self):
        in_the_open = made_up_judge(self.view, self.bet._replace(secret=False))
        is_seen = self.view.viewer < max(self.others)
        return is_seen and self.found.other_bet == in_the_open and in_the_open.chance < self.judged.chance

    def secret_gains_a_little(self):
        return self.secret_gains() and self.judged.chance - self.found.other_bet.chance < 0.01

    def secret_is_spare(self):
        return self.bet.secret and self.view.secrets_left[self.view.viewer] >= self.view.hands_left


@pytest.mark.parametrize("positions", [2500, pytest.param(20_000, marks=pytest.mark.slow)])
def test_every_idea_is_true_wherever_it_is_offered(positions):
    rng, seen = Random(1), Counter()
    for _ in range(positions):
        view = random_view(rng)
        secret = view.secrets_left[view.viewer] > 0 and rng.random() < 0.2
        bet = last_hand.best_bet(view) if view.is_exact else random_bet(rng, view.format, view.stack, secret)
        judged = made_up_judge(view, bet)
        findings = find_ideas(view, judged, partial(made_up_judge, view))
        for finding in findings:
            assert finding.seat != view.viewer
            assert getattr(Claims(view, judged, finding), finding.idea.name.lower())(), (finding, bet, view)
            seen[finding.idea] += 1
            assert "{" not in finding_words(finding, view, TableWording(NAMES, is_final=False))
    assert set(seen) == set(Idea)


def outlook(chances, *, exact=True, is_final=False, banker=BankerRule.COMMISSION, stake=100):
    """Return the opening of a reason, for chances after Banker, Player, Tie and any fourth result."""
    judged = JudgedBet(TournamentBet(BANKER, stake), 0.5, chances, exact)
    view = last_hand.view_of_last_seat(TournamentFormat(banker=banker), 1, 1000, [(900, judged.bet)])
    return outlook_words(view, judged, is_final=is_final)


@pytest.mark.parametrize(
    ("chances", "said"),
    [
        ((1, 1, 1), "With the coach's bet, you advance whatever the result."),
        ((0, 0, 0), "With the coach's bet, as with any other, you are out."),
        ((1, 1, 0), "With the coach's bet, you advance unless it is a Tie."),
        ((1, 0, 1), "With the coach's bet, you advance unless the result is Player."),
        ((0, 0, 1), "With the coach's bet, you advance only if the result is Tie."),
        (
            (1, 0.5, 0),
            "The coach's bet gives you 100% if Banker wins, 50% if Player wins and 0% if Tie wins.",
        ),
        ((1, 0, 0, 1), "With the coach's bet, you advance only if the result is Banker."),
        ((1, 0, 0, 0), "With the coach's bet, you advance only if the result is Banker, but not Banker 6."),
        ((0, 1, 1, 0), "With the coach's bet, you advance unless the result is Banker."),
        ((1, 1, 1, 0), "With the coach's bet, you advance unless the result is Banker 6."),
        ((0, 1, 1, 1), "With the coach's bet, you advance only if the result is Player, Tie or Banker 6."),
    ],
)
def test_an_exact_reason_opens_with_the_results_that_are_needed(chances, said):
    banker = BankerRule.SIX_PAYS_HALF if len(chances) == 4 else BankerRule.COMMISSION
    assert outlook(chances, banker=banker) == said
    if "advance" in said:
        assert outlook(chances, banker=banker, is_final=True) == said.replace("advance", "win")


@pytest.mark.parametrize(
    ("chances", "said"),
    [
        (
            (0.04, 0.62, 0.31),
            "The coach's bet gives you 62% if Player wins, 31% if Tie wins and 4% if Banker wins.",
        ),
        ((0.331, 0.329, 0.33), "The coach's bet gives you 33% whatever the result."),
        ((0.74, 0.725, 0.70), "The coach's bet gives you 73% if Banker or Player wins and 70% if Tie wins."),
        ((1, 0, 0), "The coach's bet gives you >99% if Banker wins and <1% if Player or Tie wins."),
        (
            (0.6, 0.2, 0.4, 0.6),
            "The coach's bet gives you 60% if Banker wins, 40% if Tie wins and 20% if Player wins.",
        ),
        (
            (0.6, 0.2, 0.4, 0.5),
            "The coach's bet gives you 60% if Banker wins, 50% if Banker 6 wins, "
            "40% if Tie wins and 20% if Player wins.",
        ),
    ],
)
def test_an_estimated_reason_opens_with_the_chance_after_each_result(chances, said):
    banker = BankerRule.SIX_PAYS_HALF if len(chances) == 4 else BankerRule.COMMISSION
    assert outlook(chances, exact=False, banker=banker) == said


@pytest.mark.parametrize(
    ("stake", "after_player", "exact", "said"),
    [
        (920, 0.001, False, " and 20% if Tie wins. If Player wins, you are almost surely out."),
        (920, 0, True, " and 20% if Tie wins. If Player wins, you are out."),
        (900, 0.001, False, ", 20% if Tie wins and <1% if Player wins."),  # One more bet is left.
        (1000, 0.1, False, ", 20% if Tie wins and 10% if Player wins."),  # The others may go out too.
    ],
)
def test_a_result_that_leaves_too_little_to_bet_is_called_out(stake, after_player, exact, said):
    words = outlook((0.5, after_player, 0.2), exact=exact, stake=stake)
    assert words == f"The coach's bet gives you 50% if Banker wins{said}"


def test_an_estimate_is_never_a_certainty():
    shown = {chance_words(thousandths / 1000, exact=False) for thousandths in range(1001)}
    assert shown == {"<1%", ">99%", *(f"{percent}%" for percent in range(1, 100))}
