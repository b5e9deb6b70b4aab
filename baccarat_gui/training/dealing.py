"""The dealer's whole job, from the first card of a shoe to its last hand. The learner makes every call.

The shift is written as a script of steps. `Exercise` explains how such a script runs.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from baccarat_gui.core.bet_wording import bet_name, wins_when
from baccarat_gui.core.cards import format_cards
from baccarat_gui.core.hands import Deal
from baccarat_gui.core.outcome import HANDS
from baccarat_gui.core.rules import Rules
from baccarat_gui.core.settlement import commission_marked
from baccarat_gui.core.shoe import Shoe, shuffled_shoe, usual_hand_count
from baccarat_gui.core.wording import result_call
from baccarat_gui.game import reveal
from baccarat_gui.game.betting import Wager
from baccarat_gui.game.reveal import Beat, Moment
from baccarat_gui.game.rounds import Round, play_round
from baccarat_gui.game.seats import MAX_SEATS
from baccarat_gui.game.sources import ShoeSource
from baccarat_gui.i18n import tr, translatable
from baccarat_gui.training.bet_sizes import BetSizeLevel, random_stake
from baccarat_gui.training.exercise import (
    AnimationStep,
    CorrectionStep,
    Exercise,
    ExerciseReport,
    ExerciseScript,
    Mistake,
    PickBetStep,
)
from baccarat_gui.training.performance import SavedAnswer
from baccarat_gui.training.questions import (
    ExerciseQuestion,
    burn_question,
    chips_question,
    commission_question,
    draw_question,
    payout_question,
    stacks_of,
    total_question,
    winner_question,
)

# The parts of the job that are scored separately. The keys are stored with auditions.
DUTIES = {
    "shoe": translatable("The burn and the last hand"),
    "total": translatable("Calling the totals"),
    "draw": translatable("Calling the draws"),
    "winner": translatable("Calling the winner"),
    "take": translatable("Taking the losing bets"),
    "pay": translatable("Paying the winning bets"),
    "commission": translatable("Commission"),
}
SHORT_SHOE_HANDS = 10  # hands
PASS_ACCURACY = 0.95
PASS_HANDS_AN_HOUR = 60
# The keys that answer "What comes next?"
NEXT_HAND = "N"
LAST_HAND = "A"
SHUFFLE = "S"

_MAIN_BETS = ("player", "banker", "banker")  # Banker is chosen twice as often
_SECOND_BET_CHANCE = 0.3
_MOST_HANDS_BELOW_USUAL = 3  # in a small shoe, with a long burn and six cards in every hand


class ShiftOptions(NamedTuple):
    """How hard a shift is."""

    bettors: int = 3
    level: BetSizeLevel = BetSizeLevel.LOW
    short_shoe: bool = True  # whether the shoe ends after `SHORT_SHOE_HANDS` hands
    marks_commission: bool = True  # whether commission is noted and collected later, if the table takes any


AUDITION_OPTIONS = ShiftOptions(bettors=5, level=BetSizeLevel.MIDDLE)


class Audition(NamedTuple):
    """One attempt at the audition, which is a shift without corrections that is passed or failed."""

    given_at: int  # seconds since 1970
    report: ExerciseReport
    finished: bool  # whether the learner dealt to the end of the shoe

    @property
    def passed(self) -> bool:
        is_accurate = self.report.accuracy >= PASS_ACCURACY
        is_fast = self.report.hands_an_hour >= PASS_HANDS_AN_HOUR
        return self.finished and is_accurate and is_fast


def computer_stakes(rules: Rules, level: BetSizeLevel, rng: Random) -> dict[str, int]:
    """Return the cents on each of one computer player's bets.

    There is one bet on Player or Banker, and sometimes one other. Every table's options allow that.
    """
    bets = [rng.choice(_MAIN_BETS)]
    if rng.random() < _SECOND_BET_CHANCE:
        bets.append(rng.choice(("tie", *rules.side_bet_ids)))
    return {bet: random_stake(bet, rules, level, rng) for bet in bets}


def _cut_short(shoe: Shoe) -> Shoe:
    """Move the cutting card forward, so that the shoe ends after `SHORT_SHOE_HANDS` hands at most.

    The card goes two cards into the last hand, or into the last but one if one more hand is to follow it.
    """
    hands_before_cut = SHORT_SHOE_HANDS - 2 if shoe.one_more_hand else SHORT_SHOE_HANDS - 1
    shoe_ahead = shoe
    while shoe_ahead.hands_dealt < hands_before_cut and not shoe_ahead.finished:
        _, shoe_ahead = shoe_ahead.deal()
    cards_behind_cut = max(shoe.cut_card, shoe_ahead.cards_left - 2)
    return replace(shoe, cut_card=cards_behind_cut)


def may_run_out_early(rules: Rules) -> bool:
    """Return whether this table's shoe is so small that it may end before `SHORT_SHOE_HANDS` hands."""
    usual_hands = usual_hand_count(rules.decks, rules.cut_card, one_more_hand=rules.one_more_hand)
    return usual_hands - _MOST_HANDS_BELOW_USUAL < SHORT_SHOE_HANDS


def _without_calls(moments: Sequence[Moment]) -> list[Moment]:
    """Remove the dealer's words and the totals, because the learner must give them."""
    return [
        replace(moment, call="", reason="", shoe_notice="", spoken=(), shows_totals=False)
        for moment in moments
    ]


def _card_animations(played: Round) -> list[list[Moment]]:
    """Divide the dealing of a hand at the places where the dealer has something to call.

    The first animation ends when both sides' first two cards are face up. Each later one adds a third card.
    """
    card_moments = [
        moment
        for moment in reveal.round_moments(played)
        if not moment.result and moment.beat is not Beat.CALL
    ]
    animations = []
    animation = []
    flips = 0
    for moment in _without_calls(card_moments):
        animation.append(moment)
        if moment.beat is Beat.FLIP:
            flips += 1
            if flips > 1:  # the first flip shows only Player's cards
                animations.append(animation)
                animation = []
    return animations


def house_rules_instruction(rules: Rules) -> str:
    """Tell the learner what Tie pays at this table, and what to do when the cutting card comes out."""
    if rules.one_more_hand:
        return tr(
            "Tie pays {pay} to 1. When the cutting card comes out, finish the hand, call “last hand” and "
            "deal one more.",
            pay=rules.tie_pays,
        )
    return tr(
        "Tie pays {pay} to 1. When the cutting card comes out, finish the hand. At this table, that ends "
        "the shoe.",
        pay=rules.tie_pays,
    )


def _what_comes_next_question(shoe: Shoe) -> ExerciseQuestion:
    """Ask what follows a hand. That depends on the cutting card, which marks the end of the shoe."""
    if shoe.finished and not shoe.one_more_hand:
        answer = SHUFFLE
        explanation = tr(
            "The cutting card has come out. This table does not deal one more hand, so the shoe is over."
        )
    elif shoe.finished:
        answer = SHUFFLE
        explanation = tr("That was the last hand, so the shoe is over.")
    elif shoe.last_hand_called:
        answer = LAST_HAND
        explanation = tr("The cutting card has come out, so call “last hand” and deal one more.")
    else:
        answer = NEXT_HAND
        explanation = tr("The cutting card has not come out, so you deal the next hand.")
    return ExerciseQuestion(
        topic="way-on",
        prompt=tr("What comes next?"),
        options={NEXT_HAND: tr("Next hand"), LAST_HAND: tr("Last hand"), SHUFFLE: tr("End of the shoe")},
        answer=answer,
        explanation=explanation,
    )


def _pick_a_bet_step(duty: str) -> PickBetStep:
    """Return the step that asks for the next bet to "take" or to "pay"."""
    instructions = tr("Click each bet, or press its seat's number.")
    if duty == "pay":
        return PickBetStep(tr("Pay the winning bets, starting from your right"), instructions, tr("All paid"))
    return PickBetStep(tr("Take the losing bets, starting from your right"), instructions, tr("All taken"))


def _explain_result(wager: Wager, dealt: Deal, rules: Rules) -> str:
    """Say whether a bet won, lost or pushed. For a side bet that won or lost, add when it wins."""
    result = result_call(dealt.outcome)
    bet = bet_name(wager.bet, rules)
    if wager.net == 0:
        return tr(
            "{result}. The {bet} bet is a push: it neither wins nor loses, so leave it where it is.",
            result=result,
            bet=bet,
        )
    if wager.net > 0:
        explanation = tr("{result}, so the {bet} bet won.", result=result, bet=bet)
    else:
        explanation = tr("{result}, so the {bet} bet lost.", result=result, bet=bet)
    if wager.bet in rules.side_bet_ids:
        explanation += " " + tr("Wins when: {case}", case=wins_when(rules.bet(wager.bet)))
    return explanation


class DealerShift(Exercise):
    """The learner deals one shoe to computer players.

    Seats are numbered from the dealer's left, and their bets are settled from the right. The public
    attributes describe the felt at the current step, for the page to draw.
    """

    def __init__(
        self,
        rules: Rules,
        options: ShiftOptions,
        rng: Random,
        elapsed_seconds: Callable[[], float],
        save_answer: Callable[[str, SavedAnswer], object],
        *,
        gives_feedback: bool = True,
    ) -> None:
        super().__init__(elapsed_seconds, save_answer, gives_feedback=gives_feedback)
        self.rules = replace(
            rules, commission_marked=options.marks_commission and bool(rules.commission_taken)
        )
        self.options = options
        self._rng = rng
        shoe = shuffled_shoe(
            rules.decks, cut_card=rules.cut_card, seed=rng.getrandbits(128), one_more_hand=rules.one_more_hand
        )
        self.shoe = _cut_short(shoe) if options.short_shoe else shoe
        first_seat = (MAX_SEATS - options.bettors) // 2 + 1  # the bettors sit in the middle
        self.seats = range(first_seat, first_seat + options.bettors)
        self.hand_number = 0  # counts from 1 once the first hand is dealt
        self.bets_on_felt: list[Wager] = []  # the bets that are on the felt
        self.payouts: dict[Wager, int] = {}  # the cents that have been put down beside each winning bet
        self.commission_owed = Counter[int]()  # the cents that are marked in each seat's commission box
        self.current_bet: Wager | None = None  # the bet that the learner is dealing with
        self.commission_seat: int | None = None  # the seat whose commission the learner is asked about
        self._faults_counted: set[Hashable] = set()  # in the current round of taking or of paying

    def name_of(self, wager: Wager) -> str:
        """Return words such as "Banker at seat 3"."""
        return tr("{bet} at seat {seat}", seat=wager.seat, bet=bet_name(wager.bet, self.rules))

    def unpaid_from_the_right(self) -> list[Wager]:
        """Return the bets that are still on the felt and have not been paid, highest seat first."""
        unpaid = [wager for wager in self.bets_on_felt if wager not in self.payouts]
        return sorted(unpaid, key=lambda wager: -wager.seat)

    def script(self) -> ExerciseScript:
        yield from self._open_shoe()
        while not self.shoe.finished:
            yield from self._deal_hand()
        yield from self._collect_commission()

    def _open_shoe(self) -> ExerciseScript:
        """Shuffle, turn over the first card, and discard (burn) as many cards as it shows."""
        shuffle, show_first_card, *burn = _without_calls(reveal.opening_moments(self.shoe))
        yield AnimationStep([shuffle, show_first_card], tr("Shuffling"))
        yield from self.ask("shoe", burn_question(self.shoe.cards[0]))
        yield AnimationStep(burn, tr("Burning the cards"))

    def _deal_hand(self) -> ExerciseScript:
        """Play one hand from the bets to the payouts. The core settles it first, so the answers are known."""
        stakes = {seat: computer_stakes(self.rules, self.options.level, self._rng) for seat in self.seats}
        played = play_round(ShoeSource(self.shoe), stakes, self.rules)
        dealt = played.result.deal
        assert played.source_after.shoe and dealt
        self.shoe = played.source_after.shoe
        self.hand_number += 1
        self.bets_on_felt = list(played.wagers)
        self.payouts = {}

        yield from self._call_cards(played, dealt)
        yield from self._settle_bets("take", dealt)
        yield from self._settle_bets("pay", dealt)
        self.report.hands += 1
        yield from self.ask("shoe", _what_comes_next_question(self.shoe), self.hand_number)

    def _call_cards(self, played: Round, dealt: Deal) -> ExerciseScript:
        """Show the cards, and ask for each total, each draw and the winner."""
        animations = _card_animations(played)
        for index, animation in enumerate(animations):
            yield AnimationStep(animation, tr("Dealing the cards"))
            last_moment = animation[-1]
            face_up = {side: dealt.hand(side)[: len(last_moment.hand(side))] for side in HANDS}
            side_just_turned, _ = last_moment.moving_cards[0]
            sides_to_count = HANDS if index == 0 else (side_just_turned,)
            for side in sides_to_count:
                yield from self.ask("total", total_question(face_up[side], side), self.hand_number)
            player, banker = face_up.values()
            if len(banker) == 2:  # nobody ever draws after Banker
                yield from self.ask("draw", draw_question(player, banker), self.hand_number)

        yield from self.ask("winner", winner_question(dealt), self.hand_number)
        call = result_call(dealt.outcome)
        with_totals = replace(
            animations[-1][-1], beat=Beat.REST, moving_cards=(), shows_totals=True, call=call
        )
        yield AnimationStep([with_totals], call)

    def _bets_due(self, duty: str) -> list[Wager]:
        """Return the winners that are left to "pay", or the losers that are left to "take", in order."""
        if duty == "pay":
            return [wager for wager in self.unpaid_from_the_right() if wager.net > 0]
        return [wager for wager in self.unpaid_from_the_right() if wager.net < 0]

    def _settle_bets(self, duty: str, dealt: Deal) -> ExerciseScript:
        """Have the learner "take" every losing bet, or "pay" every winning one."""
        step = _pick_a_bet_step(duty)
        self._faults_counted.clear()
        while len(self.bets_on_felt) > len(self.payouts):
            wager = yield step
            if wager is None:  # the learner says that no more are due
                break
            if wager in self.bets_on_felt and wager not in self.payouts:
                self.current_bet = wager
                yield from self._handle_picked_bet(duty, wager, dealt)
                self.current_bet = None

        # Each bet that was overlooked is a mistake, and is then settled.
        for wager in self._bets_due(duty):
            self.current_bet = wager
            yield from self._count_fault(
                duty,
                dealt,
                fault=("overlooked", wager),
                given=step.done_text,
                correct=self.name_of(wager),
                explanation=_explain_result(wager, dealt, self.rules),
            )
            if duty == "take":
                self.bets_on_felt.remove(wager)
            else:
                yield from self._pay(wager, dealt)
        self.current_bet = None

    def _handle_picked_bet(self, duty: str, wager: Wager, dealt: Deal) -> ExerciseScript:
        """Settle the bet that the learner picked, if it is due. Picking it out of turn is a mistake too."""
        due = self._bets_due(duty)
        given = self.name_of(wager)
        correct = self.name_of(due[0]) if due else _pick_a_bet_step(duty).done_text
        if wager not in due:
            explanation = _explain_result(wager, dealt, self.rules)
            yield from self._count_fault(duty, dealt, ("not due", wager), given, correct, explanation)
            return
        if wager.seat != due[0].seat:
            explanation = tr("Go seat by seat, starting with the highest number.")
            yield from self._count_fault(duty, dealt, "out of order", given, correct, explanation)
        if duty == "take":
            self.bets_on_felt.remove(wager)
            self.report.tries["take"] += 1
        else:
            yield from self._pay(wager, dealt)

    def _count_fault(
        self, duty: str, dealt: Deal, fault: Hashable, given: str, correct: str, explanation: str
    ) -> ExerciseScript:
        """Report and correct a mistake in picking bets. One `fault` counts once, however often it is made."""
        mistake = Mistake(
            duty=duty,
            hand_number=self.hand_number,
            prompt=_pick_a_bet_step(duty).prompt,
            given_answer=given,
            correct_answer=correct,
            explanation=explanation,
            player=format_cards(dealt.player),
            banker=format_cards(dealt.banker),
        )
        if fault not in self._faults_counted:
            self._faults_counted.add(fault)
            self.report.tries[duty] += 1
            self.report.mistakes.append(mistake)
        if self.gives_feedback:
            yield CorrectionStep(mistake)

    def _pay(self, wager: Wager, dealt: Deal) -> ExerciseScript:
        """Ask for a winning bet's payout, and then for its commission if that is to be marked."""
        marked = commission_marked(wager.bet, wager.stake, wager.net, self.rules)
        bet = bet_name(wager.bet, self.rules)
        seat = wager.seat
        if marked:
            prompt = tr(
                "Pay the {bet} bet at seat {seat} in full, without taking commission", bet=bet, seat=seat
            )
        else:
            prompt = tr("Pay the {bet} bet at seat {seat}", bet=bet, seat=seat)
        question = payout_question(wager.bet, wager.stake, dealt, self.rules)
        yield from self.ask("pay", replace(question, prompt=prompt), self.hand_number)
        self.payouts[wager] = wager.net + marked

        if marked:
            self.commission_seat = seat
            prompt = tr("How much commission does seat {seat} owe on this bet?", seat=seat)
            question = commission_question(wager.stake, self.rules)
            yield from self.ask("commission", replace(question, prompt=prompt), self.hand_number)
            self.commission_owed[seat] += marked
            self.commission_seat = None

    def _collect_commission(self) -> ExerciseScript:
        """Clear the felt at the end of the shoe, and ask what each seat owes, starting from the right."""
        self.bets_on_felt = []
        self.payouts = {}
        for seat in sorted(self.commission_owed, reverse=True):
            self.commission_seat = seat
            prompt = tr(
                "Seat {seat} owes the commission shown in its box. How much do you collect?", seat=seat
            )
            question = chips_question(stacks_of(self.commission_owed[seat], self.rules), self.rules)
            yield from self.ask("commission", replace(question, prompt=prompt))
            del self.commission_owed[seat]
        self.commission_seat = None
