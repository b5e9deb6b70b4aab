"""Finds the ideas that explain a bet.

An idea is offered only when its claim has been checked, by arithmetic on the position or by asking the
evaluator about another bet. So a reason is true of any bet, however that bet was chosen.

A reason makes up to two points, and then explains any Tie bet beside and any secret. Several ideas compete
for each point, and `_first_that_holds` lists them with the most telling first.
"""

from collections.abc import Callable, Iterator

from baccarat_gui.core.outcome import HANDS, Side
from baccarat_gui.tournament.bet import TournamentBet
from baccarat_gui.tournament.evaluator.judge import JudgedBet
from baccarat_gui.tournament.reasons.ideas import Finding, Idea
from baccarat_gui.tournament.reasons.position import RivalStack, SeatPosition
from baccarat_gui.tournament.results import SIDES, PossibleResult
from baccarat_gui.tournament.stage_state import CLOSING_HANDS, SeatView

# A note has room for this many ideas.
_MOST_IDEAS = 3
# A bet is small if it is the minimum, or no more than this share of the largest that is allowed.
_SMALL_SHARE = 0.05
# This many all-in wins in a row are about as unlikely as one Tie.
_MANY_WINS = 3
# Chances that differ by less than this are about the same.
_ONE_POINT = 0.01
# A maximum of no more than this share of a stack makes a lead hard to catch.
_TIGHT_MAXIMUM_SHARE = 0.25
# A win that closes less than this share of a gap is not worth mentioning.
_USEFUL_SHARE_OF_GAP = 0.1
# A bet that gives up this much chance is clearly worse.
_CLEAR_LOSS = 0.02

BetJudge = Callable[[TournamentBet], JudgedBet]


def find_ideas(view: SeatView, judged: JudgedBet, judge: BetJudge) -> list[Finding]:
    """Return the few ideas that best explain a bet, in the order in which to say them. There may be none.

    `judge` gives the chances of another bet in the same position.
    """
    if len(view.stacks) <= view.places:
        return []
    return _IdeaSearch(view, judged, judge).findings()


def _present(*findings: Finding | None) -> list[Finding]:
    return [finding for finding in findings if finding]


def _first_that_holds(*ideas: Callable[[], Finding | None]) -> Finding | None:
    """Test the ideas in the order given, and stop at the first that holds."""
    for idea in ideas:
        if finding := idea():
            return finding
    return None


class _IdeaSearch:
    """Tests one bet against each idea. A method for an idea returns None if it does not hold."""

    def __init__(self, view: SeatView, judged: JudgedBet, judge: BetJudge) -> None:
        self._view = view
        self._format = view.format
        self._judged = judged
        self._judge = judge
        self._bet = judged.bet
        self._position = SeatPosition(view)
        self._cutoff = self._position.cutoff
        self._lead = view.stack - self._cutoff.chips  # It is negative below the cutoff.
        self._after_loss = view.stack - judged.bet.total
        self._is_closing = view.hands_left <= CLOSING_HANDS

    def findings(self) -> list[Finding]:
        extras = _present(self._tie_beside(), self._secret())
        if decided := self._decided():
            points = decided
        elif far_behind := self._far_behind(has_extras=bool(extras)):
            points = far_behind
        else:
            points = self._points_for_small_bet() if self._is_small else self._points_for_large_bet()
            if extras:
                # The second point is a lesser one, and an extra needs explaining more.
                points = points[:1]
        return (points + extras)[:_MOST_IDEAS]

    def _points_for_small_bet(self) -> list[Finding]:
        if self._view.hands_left == 1:
            return self._points_for_small_last_bet()
        if self._bet.side is Side.TIE:
            about_a_win = [self._win_passes, self._win_moves_gap]
        else:
            about_a_win = [self._same_side]
        about_the_finish = [self._win_passes, self._rival_falls] if self._is_closing else []
        about_the_standings = [self._keep_lead, self._rival_overtakes, self._level, self._time_to_wait]
        return _present(
            _first_that_holds(*about_a_win, *about_the_finish, *about_the_standings),
            _first_that_holds(self._large_bet_costs, self._little_to_choose),
        )

    def _points_for_small_last_bet(self) -> list[Finding]:
        win = _first_that_holds(self._same_side, self._win_passes)
        if gains := _present(win, self._rival_falls()):
            return gains
        if overtakes := self._rival_overtakes():
            is_about_a_loss = overtakes.result in self._losses
            return _present(self._win_moves_gap() if is_about_a_loss else self._loss(), overtakes)
        return _present(self._keep_lead(), self._loss())

    def _points_for_large_bet(self) -> list[Finding]:
        if same_side := self._same_side():
            win = self._win_passes()
            is_another_rival = win is not None and win.seat != same_side.seat
            return _present(same_side, win if is_another_rival else None)
        win = _first_that_holds(self._win_passes, self._win_moves_gap)
        if not self._is_closing:
            if little_to_choose := self._little_to_choose():
                return _present(win, little_to_choose)
            if new_lead := self._maximum_protects_lead():
                return [new_lead]
        return _present(win, _first_that_holds(self._rival_falls, self._loss))

    @property
    def _is_small(self) -> bool:
        total = self._bet.total
        if total > self._after_loss:
            return False
        return total == self._format.min_bet or total <= _SMALL_SHARE * self._format.max_stake(
            self._view.stack
        )

    def _stack_after(self, result: PossibleResult, stake: int | None = None) -> int:
        """Return the viewer's stack after a result, with the bet or with another `stake` on its side."""
        bet = self._bet if stake is None else self._bet._replace(stake=stake)
        return self._view.stack + bet.net(result)

    def _is_all_in(self, stack: int) -> bool:
        """Return whether the largest bet from `stack` is all in, and is not held back by the maximum."""
        return self._format.max_stake(stack) > stack - self._format.bet_step

    @property
    def _results_but_tie(self) -> list[PossibleResult]:
        return [result for result in self._format.results if result.winner in HANDS]

    def _is_within_one_win(self, result: PossibleResult) -> bool:
        """Return whether one more win passes the cutoff, once a result has paid the bets that are down."""
        position = self._position
        return position.after_wins(self._stack_after(result), 1, HANDS) > position.cutoff_after(result).chips

    def _after_losing(self, hands: int) -> int:
        """Return the viewer's stack after losing this bet and then the minimum, for `hands` hands in all."""
        return self._after_loss - (hands - 1) * self._format.min_bet

    # The stage is decided, or nearly so

    def _decided(self) -> list[Finding]:
        if self._judged.exact and self._judged.chance == 0:
            return [Finding(Idea.NO_CHANCE)]
        lowest_finish = self._after_losing(self._view.hands_left)
        if self._bet.total > self._format.min_bet or lowest_finish < self._format.min_bet:
            return []
        if lowest_finish > self._position.highest_final_cutoff(SIDES):
            return [Finding(Idea.ALREADY_SAFE)]
        if lowest_finish > self._position.highest_final_cutoff(HANDS) and not self._judged.exact:
            return [Finding(Idea.SAFE_WITHOUT_A_TIE)]
        return []

    # The viewer is far behind

    def _far_behind(self, *, has_extras: bool) -> list[Finding]:
        """Return how far away the cutoff is, and what to do about it, if one win is nowhere near enough."""
        wins = self._position.wins_to_pass(self._position.lowest_cutoff)
        if wins is not None and wins <= 1:
            return []
        save_for_tie = self._save_for_tie(wins)
        if wins != self._position.wins_to_pass(self._cutoff.chips):
            # The bets that are down move the cutoff so far that its present distance would mislead.
            return _present(save_for_tie)
        distance = self._distance(wins)
        if self._bet.side is Side.TIE and (tie_passes := self._win_passes()):
            return [tie_passes, distance]
        if save_for_tie:
            return [save_for_tie, distance]

        if wins is None:
            return [distance, self._hope_beyond_doubling()]
        if self._is_small:
            return _present(distance, _first_that_holds(self._large_bet_costs, self._little_to_choose))
        if has_extras:
            return _present(distance, self._start_now())
        return _present(distance, _first_that_holds(self._start_now, self._win_moves_gap))

    def _distance(self, wins: int | None) -> Finding:
        if wins is None:
            return Finding(Idea.DOUBLING_FALLS_SHORT, *self._cutoff)
        before_last_win = self._position.after_wins(self._view.stack, wins - 1, HANDS)
        idea = Idea.MANY_ALL_INS_NEEDED if self._is_all_in(before_last_win) else Idea.MANY_MAXIMUMS_NEEDED
        return Finding(idea, *self._cutoff, number=wins)

    def _save_for_tie(self, wins_needed: int | None) -> Finding | None:
        hands_before_last = self._view.hands_left - 1
        if not self._is_small or not hands_before_last:
            return None
        stack = self._after_losing(hands_before_last)
        to_pass = max(self._cutoff.chips, self._position.lowest_cutoff)
        if stack < self._format.min_bet or self._position.after_wins(stack, 1, SIDES) <= to_pass:
            return None
        is_all_in = self._is_all_in(stack)
        is_only_way = wins_needed is None or wins_needed > hands_before_last
        is_as_likely = is_all_in and self._is_closing and (wins_needed or 0) >= _MANY_WINS
        if not (is_only_way or is_as_likely):
            return None
        return Finding(Idea.SAVE_FOR_ALL_IN_TIE if is_all_in else Idea.SAVE_FOR_MAXIMUM_TIE, *self._cutoff)

    def _hope_beyond_doubling(self) -> Finding:
        with_ties = self._position.after_wins(self._view.stack, self._view.hands_left, SIDES)
        return Finding(
            Idea.TIE_NEEDED if with_ties > self._cutoff.chips else Idea.TIES_FALL_SHORT, *self._cutoff
        )

    def _start_now(self) -> Finding | None:
        is_maximum = self._bet.stake == self._format.max_bet and self._bet.side is not Side.TIE
        return Finding(Idea.START_NOW, *self._cutoff) if is_maximum else None

    # What a win does

    def _same_side(self) -> Finding | None:
        """Look for a chaser on this side, who would pass the viewer if the viewer did not follow it."""
        if self._lead <= 0 or self._bet.side is Side.TIE:
            return None
        position = self._position
        win = position.ordinary_win(self._bet.side)
        threats = []
        for seat, _ in position.rivals:
            bet = self._view.bets[seat]
            stays_behind = all(
                position.rival_after(seat, result).chips < self._stack_after(result)
                for result in self._format.results
            )
            if bet and bet.side is self._bet.side and stays_behind:
                threats.append(position.rival_after(seat, win))
        threat = max(threats, key=lambda rival: rival.chips, default=None)
        if threat is None or threat.chips < self._view.stack:
            return None
        return Finding(Idea.SAME_SIDE, threat.seat)

    def _win_passes(self) -> Finding | None:
        """Name the largest stack that a win has to pass, if a win leaves the viewer above the cutoff."""
        win = self._win_to_describe()
        yours = self._stack_after(win)
        cutoff = self._position.cutoff_after(win)
        if yours == cutoff.chips and self._view.bets[cutoff.seat]:
            return Finding(Idea.WIN_DRAWS_LEVEL, *cutoff, yours, result=win)
        if yours <= cutoff.chips:
            return None
        passed = [mark for mark in self._marks(win) if mark.theirs < yours]
        highest = max(passed, key=lambda mark: mark.theirs, default=None)
        return highest._replace(yours=yours, result=win) if highest else None

    def _win_to_describe(self) -> PossibleResult:
        """Return the ordinary win, unless a last bet is sized so that a win which pays less is enough too."""
        side = self._bet.side
        for result in self._format.results:
            if result.exception and result.payout(side) > 0 and self._view.hands_left == 1:
                with_minimum = self._stack_after(result, self._format.min_bet)
                if with_minimum <= self._position.cutoff_after(result).chips < self._stack_after(result):
                    return result
        return self._position.ordinary_win(side)

    def _marks(self, win: PossibleResult) -> Iterator[Finding]:
        """Yield each stack that the viewer is not already clear of, with the idea of passing it."""
        stack = self._view.stack
        for seat, chips in self._position.rivals:
            bet = self._view.bets[seat]
            at_best = self._position.rival_at_best(seat, win)
            if bet is None:
                if chips >= stack:
                    yield Finding(Idea.WIN_PASSES_PRESENT_STACK, seat, chips)
                if self._is_closing and at_best.chips >= stack:
                    yield Finding(Idea.WIN_COVERS, *at_best)
            elif chips >= stack and {bet.side, self._bet.side} == set(HANDS):
                yield Finding(Idea.OPPOSITE_SIDE, *at_best)
            elif max(chips, at_best.chips) >= stack:
                idea = Idea.WIN_JUST_PASSES if self._is_least_to_pass(at_best, win) else Idea.WIN_PASSES
                yield Finding(idea, *at_best)

    def _is_least_to_pass(self, rival: RivalStack, win: PossibleResult) -> bool:
        smaller_stake = self._bet.stake - self._format.bet_step
        return smaller_stake >= self._format.min_bet and self._stack_after(win, smaller_stake) <= rival.chips

    def _win_moves_gap(self) -> Finding | None:
        """Say how far from the cutoff a win leaves the viewer, unless it hardly closes a gap."""
        win = self._position.ordinary_win(self._bet.side)
        yours = self._stack_after(win)
        cutoff = self._position.cutoff_after(win)
        is_known = self._view.bets[cutoff.seat] is not None
        lead = yours - cutoff.chips
        if lead > 0:
            idea = Idea.WIN_WIDENS_LEAD if is_known else Idea.WIN_CLEARS_PRESENT_STACK
        elif self._lead * (1 - _USEFUL_SHARE_OF_GAP) < lead < 0:
            idea = Idea.WIN_NARROWS_GAP if is_known else Idea.WIN_NEARS_PRESENT_STACK
        else:
            return None
        return Finding(idea, *cutoff, yours, abs(lead), win)

    def _maximum_protects_lead(self) -> Finding | None:
        if self._lead > 0 or not 0 < self._format.max_bet <= _TIGHT_MAXIMUM_SHARE * self._cutoff.chips:
            return None
        win = self._position.ordinary_win(self._bet.side)
        yours = self._stack_after(win)
        if yours <= max(self._cutoff.chips, self._position.cutoff_after(win).chips):
            return None
        return Finding(Idea.MAXIMUM_PROTECTS_LEAD, yours=yours, result=win)

    # What a loss does

    @property
    def _losses(self) -> list[PossibleResult]:
        return [result for result in self._format.results if result.payout(self._bet.side) < 0]

    def _loss(self) -> Finding | None:
        position = self._position
        yours = self._after_loss
        if yours < self._format.min_bet and self._view.hands_left > 1:
            return None
        if all(yours > position.highest_cutoff_after(result) for result in self._losses):
            return Finding(Idea.LOSS_STAYS_ABOVE, yours=yours)
        stays_above = all(yours > position.cutoff_after(result).chips for result in self._losses)
        if yours > self._cutoff.chips:
            if self._view.bets[self._cutoff.seat] or not stays_above:
                return None
            return Finding(Idea.LOSS_STAYS_ABOVE_PRESENT_STACK, *self._cutoff, yours)
        if self._view.hands_left > 1 and all(map(self._is_within_one_win, self._losses)):
            return Finding(Idea.LOSS_LEAVES_ANOTHER_TRY, yours=yours)
        return None

    def _rival_falls(self) -> Finding | None:
        """Look for an opponent ahead whose own bet can drop it below the viewer, even if the viewer loses."""
        if self._lead > 0:
            return None
        position = self._position
        yours = self._after_loss
        for result in self._losses:
            if yours <= position.cutoff_after(result).chips:
                continue
            ahead = [seat for seat, chips in position.rivals if chips >= self._view.stack]
            after = [position.rival_after(seat, result) for seat in ahead]
            fallen = max((rival for rival in after if rival.chips < yours), key=lambda rival: rival.chips)
            return Finding(Idea.RIVAL_FALLS, *fallen, yours, result=result)
        return None

    def _rival_overtakes(self) -> Finding | None:
        """Look for an opponent behind whose own bet can take the viewer's place above the cutoff."""
        if self._lead <= 0:
            return None
        position = self._position
        chasers = [
            seat for seat, chips in position.rivals if chips < self._view.stack and self._view.bets[seat]
        ]
        for result in self._results_but_tie:
            yours = self._stack_after(result)
            after = [position.rival_after(seat, result) for seat in chasers]
            ahead = [rival for rival in after if rival.chips > yours]
            if ahead and yours < position.cutoff_after(result).chips:
                nearest = min(ahead, key=lambda rival: rival.chips)
                return Finding(Idea.RIVAL_OVERTAKES, *nearest, yours, result=result)
        return None

    # Why to risk little

    def _keep_lead(self) -> Finding | None:
        lead_holds = all(
            self._stack_after(result) > self._position.cutoff_after(result).chips
            for result in self._results_but_tie
        )
        return Finding(Idea.KEEP_LEAD, number=self._lead) if self._lead > 0 and lead_holds else None

    def _level(self) -> Finding | None:
        return Finding(Idea.LEVEL, number=self._view.hands_left) if self._lead == 0 else None

    def _time_to_wait(self) -> Finding | None:
        if self._lead >= 0 or self._position.after_wins(self._after_loss, 1, HANDS) <= self._cutoff.chips:
            return None
        if not all(map(self._is_within_one_win, self._results_but_tie)):
            return None
        return Finding(Idea.TIME_TO_WAIT, *self._cutoff, number=-self._lead)

    def _large_bet_costs(self) -> Finding | None:
        """Compare the bet with half of the viewer's chips, or with the maximum if that is less."""
        stake = self._format.max_stake(self._view.stack // 2)
        if stake <= self._bet.total:
            return None
        large_bets = [self._judge(TournamentBet(side, stake)) for side in HANDS]
        better = max(large_bets, key=lambda judged: judged.chance)
        if self._judged.chance - better.chance < _CLEAR_LOSS:
            return None
        idea = Idea.MAXIMUM_COSTS if stake == self._format.max_bet else Idea.HALF_STACK_COSTS
        return Finding(idea, number=stake, other_bet=better)

    def _little_to_choose(self) -> Finding | None:
        minimums = [TournamentBet(side, self._format.min_bet) for side in HANDS]
        if any(abs(self._judged.chance - self._judge(bet).chance) >= _ONE_POINT for bet in minimums):
            return None
        return Finding(Idea.EITHER_SIDE if self._bet in minimums else Idea.LITTLE_TO_CHOOSE)

    # The extras

    def _tie_beside(self) -> Finding | None:
        if not self._bet.tie_beside:
            return None
        tie = self._position.ordinary_win(Side.TIE)
        cutoff = self._position.cutoff_after(tie)
        yours = self._stack_after(tie)
        if self._view.bets[cutoff.seat] and self._view.stack <= cutoff.chips < yours:
            return Finding(Idea.TIE_BESIDE_PASSES, *cutoff, yours)
        without = self._judge(self._bet._replace(tie_beside=0))
        index = self._format.results.index(tie)
        if self._judged.chance_by_result[index] - without.chance_by_result[index] < _CLEAR_LOSS:
            return None
        return Finding(Idea.TIE_BESIDE_HELPS, result=tie, other_bet=without)

    def _secret(self) -> Finding | None:
        view = self._view
        if not self._bet.secret:
            return None
        in_the_open = self._judge(self._bet._replace(secret=False))
        is_last_to_bet = view.viewer == len(view.stacks) - 1
        gain = 0 if is_last_to_bet else self._judged.chance - in_the_open.chance
        if gain >= _ONE_POINT:
            return Finding(Idea.SECRET_GAINS, other_bet=in_the_open)
        if view.secrets_left[view.viewer] >= view.hands_left:
            return Finding(Idea.SECRET_IS_SPARE)
        return Finding(Idea.SECRET_GAINS_A_LITTLE, other_bet=in_the_open) if gain > 0 else None
