"""The computer players: who is at the table, their money, their bets and their remarks.

There are twelve, one for each court card, and up to six sit at the table. A player leaves when it reaches
its goal or runs out of money, and the one who has waited longest takes its chair.

Everything here is immutable, so a hand returns the players as they are afterwards. They decide from a
`BettorView`, so they cannot see the cards in the shoe, and nothing here is random.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from baccarat_gui.core.hands import Result
from baccarat_gui.core.money import DOLLARS
from baccarat_gui.core.outcome import HANDS, Side
from baccarat_gui.core.roads import ROWS
from baccarat_gui.core.rules import Rules
from baccarat_gui.game.betting import Stakes, Wager, check_dealing
from baccarat_gui.game.betting_styles import BETTING_STYLES, BettingStyle
from baccarat_gui.game.policy import BettorView
from baccarat_gui.game.remarks import GREETING_PRIORITY, SMALL_TALK, RemarkOccasion
from baccarat_gui.game.reward import RewardLevel, reward_level_of
from baccarat_gui.game.seats import MAX_SEATS, Seat, figure_seat_id

MAX_COMPUTER_PLAYERS = MAX_SEATS - 1
DEFAULT_COMPUTER_PLAYERS = 4

_ROUNDS_BEFORE_REPEATING_A_LINE = 240
_ROUNDS_BETWEEN_SMALL_TALK = 4
_NOTABLE_STREAK = 4  # so many wins or losses in a row, or steps up a ladder, are worth a remark
# A player forgets the visits before these, because all of them are stored again with every hand.
_MAX_VISITS = 8


class Visit(NamedTuple):
    """One computer player's time from buying in to going home.

    A visit goes on at any table where the player would buy in for the same amount of the same currency.
    """

    currency: str
    bought_in: int  # in cents, like the next two
    balance: int
    goal_balance: int  # the balance at which the player leaves
    hands_bet: int = 0  # the number of hands on which the player has bet
    hands_won: int = 0  # the number of hands on which it has made a profit
    ladder_step: int = 0  # where it is on its betting style's ladder
    streak: int = 0  # its wins in a row or, if negative, its losses in a row
    is_over: bool = False  # whether it has stopped betting, and gives up its chair after the next hand

    def has_buy_in_of(self, other: "Visit") -> bool:
        """Return whether both visits began with the same money, and so belong at the same tables."""
        return self.currency == other.currency and self.bought_in == other.bought_in


@dataclass(frozen=True)
class ComputerPlayer:
    """One computer player, whether it is at the table or waiting for a chair."""

    figure: str  # its court card, such as "KS" for the king of spades
    visits: tuple[Visit, ...] = ()  # those that are under way, with the latest one last
    times_left_ahead: int = 0  # how many visits ended with its goal reached
    times_gone_broke: int = 0  # how many ended with too little to bet

    @property
    def seat(self) -> int:
        """The id of the player's seat."""
        return figure_seat_id(self.figure)

    @property
    def style(self) -> BettingStyle:
        """How the player bets."""
        return BETTING_STYLES[self.figure]

    def visit_in(self, currency: str) -> Visit:
        """Return the latest visit in this currency. The player must have one."""
        return next(visit for visit in reversed(self.visits) if visit.currency == currency)

    def with_money_for(self, rules: Rules) -> "ComputerPlayer":
        """Return the player with a visit that suits this table as its latest.

        It takes up a visit that began with this table's buy-in, and otherwise buys in afresh. Its other
        visits wait as they are, so a move neither ends one nor adds to the player's record.
        """
        buy_in = self.style.buy_in(rules)
        wanted_profit = buy_in * self.style.profit_goal // self.style.bankroll
        new_visit = Visit(
            rules.currency, bought_in=buy_in, balance=buy_in, goal_balance=buy_in + wanted_profit
        )
        for visit in self.visits:
            if visit.has_buy_in_of(new_visit) and (
                visit.is_over or self.style.can_play_on(visit.balance, rules)
            ):
                return self.with_visit(visit)
        return self.with_visit(new_visit)

    def with_visit(self, visit: Visit) -> "ComputerPlayer":
        """Return the player with this visit as its latest, in place of any that had the same buy-in."""
        other_visits = [other for other in self.visits if not other.has_buy_in_of(visit)]
        return replace(self, visits=(*other_visits, visit)[-_MAX_VISITS:])

    def after_leaving(self) -> "ComputerPlayer":
        """Return the player without the visits that are over, which are added to its record."""
        reached_goal = [visit.balance >= visit.goal_balance for visit in self.visits if visit.is_over]
        return replace(
            self,
            visits=tuple(visit for visit in self.visits if not visit.is_over),
            times_left_ahead=self.times_left_ahead + reached_goal.count(True),
            times_gone_broke=self.times_gone_broke + reached_goal.count(False),
        )


class Remark(NamedTuple):
    """Something that a computer player said."""

    seat: int  # the id of the speaker's seat
    line: str  # untranslated
    round_number: (
        int  # the hand that it followed, counted over all that the computer players have sat through
    )


class _PossibleRemark(NamedTuple):
    """Something that a computer player has reason to say."""

    priority: float  # the lowest number is preferred
    seat: int
    lines: Sequence[str]  # different ways to say it


@dataclass(frozen=True)
class ComputerPlayers:
    """All twelve computer players, and which of them are at the table."""

    wanted_count: int = 0  # how many the person has asked for
    usual_count: int = DEFAULT_COMPUTER_PLAYERS  # how many come back when computer players are switched on
    offer_was_answered: bool = (
        True  # False until a game that was saved without computer players has answered the offer
    )
    seated_count: int = 0  # how many are at the table: fewer than wanted, if people need the chairs
    # Those at the table come first, from left to right. The rest follow in the order of their turns.
    everyone: tuple[ComputerPlayer, ...] = tuple(ComputerPlayer(figure) for figure in BETTING_STYLES)
    currency: str = DOLLARS  # that of the table
    rounds_played: int = 0  # how many hands have been dealt with computer players at the table
    recent_remarks: tuple[Remark, ...] = ()  # the remarks that are too recent to repeat, oldest first

    @property
    def at_table(self) -> tuple[ComputerPlayer, ...]:
        """The players who are at the table, from left to right."""
        return self.everyone[: self.seated_count]

    @property
    def latest_remark(self) -> Remark | None:
        """What was said about the latest hand, if anything."""
        if self.recent_remarks and self.recent_remarks[-1].round_number == self.rounds_played:
            return self.recent_remarks[-1]
        return None

    def with_wanted_count(self, count: int) -> "ComputerPlayers":
        """Return the players with the person's wish for this many noted. `fitted_to` then seats them."""
        usual_count = count if count else self.usual_count
        return replace(self, wanted_count=count, usual_count=usual_count, offer_was_answered=True)

    def fitted_to(self, rules: Rules, people_count: int) -> "ComputerPlayers":
        """Seat as many as are wanted and have a chair, each with money for this table."""
        free_chairs = MAX_SEATS - people_count
        seated_count = min(self.wanted_count, free_chairs)
        at_table = [player.with_money_for(rules) for player in self.everyone[:seated_count]]
        waiting = self.everyone[seated_count:]
        return replace(
            self, seated_count=seated_count, everyone=(*at_table, *waiting), currency=rules.currency
        )

    def seats_around(self, *people: Seat) -> tuple[Seat, ...]:
        """Return every seat at the table from left to right, with the people in the middle."""
        # People take colours from the other end, so a person who joins changes nobody's colour.
        taken_colours = {person.colour for person in people}
        free_colours = sorted(set(range(MAX_SEATS)) - taken_colours, reverse=True)
        computer_seats = []
        for player, colour in zip(self.at_table, free_colours, strict=False):
            visit = player.visit_in(self.currency)
            computer_seats.append(
                Seat(
                    id=player.seat,
                    name="",
                    colour=colour,
                    balance=visit.balance,
                    sitting_out=visit.is_over,
                    figure=player.figure,
                )
            )
        count_on_left = (len(computer_seats) + 1) // 2
        return (*computer_seats[:count_on_left], *people, *computer_seats[count_on_left:])

    def choose_stakes(self, rules: Rules, results: Sequence[Result]) -> dict[int, Stakes]:
        """Return the bets on the next hand by seat id, given the shoe's results so far."""
        stakes_by_seat = {}
        for player in self.at_table:
            visit = player.visit_in(self.currency)
            if visit.is_over:
                continue
            stakes = player.style.choose_stakes(BettorView(rules, results, visit.balance), visit.ladder_step)
            if stakes:
                check_dealing(stakes, visit.balance, rules)
                stakes_by_seat[player.seat] = stakes
        return stakes_by_seat

    def after_round(
        self,
        wagers: Sequence[Wager],
        peoples_wagers: Sequence[Wager],
        rules: Rules,
        results: Sequence[Result],
    ) -> "ComputerPlayers":
        """Return the players after a hand: paid, with leavers replaced, and perhaps with a new remark.

        It takes the computer players' settled bets, and then the people's. `results` end with this hand's.
        """
        at_table = []
        waiting = list(self.everyone[self.seated_count :])
        possible_remarks = []
        for player in self.at_table:
            before = player.visit_in(self.currency)
            if before.is_over:
                waiting.append(player.after_leaving())
                # One who lost its chair just as it was leaving has yet to add that visit to its record.
                newcomer = waiting.pop(0).after_leaving().with_money_for(rules)
                at_table.append(newcomer)
                greeting = _PossibleRemark(GREETING_PRIORITY, newcomer.seat, lines=(newcomer.style.greeting,))
                possible_remarks.append(greeting)
                continue

            player_wagers = [wager for wager in wagers if wager.seat == player.seat]
            after = _visit_after_hand(before, player.style, player_wagers, rules)
            at_table.append(player.with_visit(after))
            for occasion in _occasions_to_speak(before, after, player_wagers, peoples_wagers, results):
                if occasion not in SMALL_TALK or self._allows_small_talk:
                    possible_remarks.append(_PossibleRemark(occasion.priority, player.seat, occasion.value))
        return replace(
            self,
            everyone=(*at_table, *waiting),
            rounds_played=self.rounds_played + 1,
            recent_remarks=self._remarks_after_hand(possible_remarks),
        )

    @property
    def _allows_small_talk(self) -> bool:
        """Whether the table has been quiet for long enough."""
        if not self.recent_remarks:
            return True
        return self.rounds_played - self.recent_remarks[-1].round_number >= _ROUNDS_BETWEEN_SMALL_TALK

    def _remarks_after_hand(self, possible_remarks: Sequence[_PossibleRemark]) -> tuple[Remark, ...]:
        """Return the recent remarks, with at most one added: the most important that has a fresh line."""
        round_number = self.rounds_played + 1
        recent = tuple(
            remark
            for remark in self.recent_remarks
            if round_number - remark.round_number < _ROUNDS_BEFORE_REPEATING_A_LINE
        )
        recent_lines = {remark.line for remark in recent}

        # The hand's number stands in for chance. It varies both who speaks and which line is said.
        def speaking_order(possible: _PossibleRemark) -> tuple[float, int]:
            turn = (possible.seat + round_number) % len(BETTING_STYLES)
            return possible.priority, turn

        for possible in sorted(possible_remarks, key=speaking_order):
            fresh_lines = [line for line in possible.lines if line not in recent_lines]
            if fresh_lines:
                line = fresh_lines[round_number % len(fresh_lines)]
                return (*recent, Remark(possible.seat, line, round_number))
        return recent


class ComputerRound(NamedTuple):
    """The computer players' part in one hand: how they stood before it, their bets, and how they ended."""

    before: ComputerPlayers
    wagers: tuple[Wager, ...]
    after: ComputerPlayers


def _visit_after_hand(visit: Visit, style: BettingStyle, wagers: Sequence[Wager], rules: Rules) -> Visit:
    """Return a visit with one hand's settled bets added."""
    net = sum(wager.net for wager in wagers)
    balance = visit.balance + net
    return visit._replace(
        balance=balance,
        hands_bet=visit.hands_bet + 1 if wagers else visit.hands_bet,
        hands_won=visit.hands_won + 1 if net > 0 else visit.hands_won,
        ladder_step=style.step_after(visit.ladder_step, net),
        streak=_streak_after(visit.streak, net),
        is_over=balance >= visit.goal_balance or not style.can_play_on(balance, rules),
    )


def _streak_after(streak: int, net: int) -> int:
    """Return a streak after one more hand. Wins count up from 1, and losses down from -1."""
    if net > 0:
        return max(streak, 0) + 1
    if net < 0:
        return min(streak, 0) - 1
    return streak


def _occasions_to_speak(
    before: Visit,
    after: Visit,
    wagers: Sequence[Wager],
    peoples_wagers: Sequence[Wager],
    results: Sequence[Result],
) -> list[RemarkOccasion]:
    """Return what one computer player could remark on, given its visit before and after a hand."""
    reward_level = reward_level_of(wagers)
    has_won = reward_level is not RewardLevel.NONE
    streak_changed = after.streak != before.streak
    has_happened = {
        RemarkOccasion.BROKE: after.is_over and after.balance < after.goal_balance,
        RemarkOccasion.REACHED_GOAL: after.balance >= after.goal_balance,
        RemarkOccasion.LONG_SHOT: reward_level is RewardLevel.LONG_SHOT,
        RemarkOccasion.PERSONS_LONG_SHOT: reward_level_of(peoples_wagers) is RewardLevel.LONG_SHOT,
        RemarkOccasion.TIE_WON: has_won and any(wager.bet == Side.TIE for wager in wagers),
        RemarkOccasion.WON_AFTER_RAISING: has_won and before.ladder_step >= _NOTABLE_STREAK,
        RemarkOccasion.STREAK: _has_just_filled_a_column(results),
        RemarkOccasion.LOSING: streak_changed and after.streak == -_NOTABLE_STREAK,
        RemarkOccasion.WINNING: streak_changed and after.streak == _NOTABLE_STREAK,
    }
    return [occasion for occasion in RemarkOccasion if has_happened[occasion]]


def _has_just_filled_a_column(results: Sequence[Result]) -> bool:
    """Return whether the latest hand was one side's sixth win in a row, which fills a column of the roads.

    A tie does not break a streak.
    """
    latest_winner = results[-1].winner
    streak = 0
    for result in reversed(results):
        if result.winner not in HANDS:
            continue
        if result.winner != latest_winner:
            break
        streak += 1
    return streak == ROWS
