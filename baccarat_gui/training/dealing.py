"""The dealer's whole job, from the burn to the last hand. The learner makes every call."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from baccarat_gui.core.bet_wording import bet_name, wins_when
from baccarat_gui.core.cards import format_cards
from baccarat_gui.core.hands import Deal
from baccarat_gui.core.outcome import HANDS, Side
from baccarat_gui.core.rules import Rules
from baccarat_gui.core.settlement import commission_marked
from baccarat_gui.core.shoe import Shoe, shuffled_shoe
from baccarat_gui.core.wording import result_call
from baccarat_gui.game import reveal
from baccarat_gui.game.betting import Wager
from baccarat_gui.game.reveal import Beat, Moment
from baccarat_gui.game.rounds import Round, play_round
from baccarat_gui.game.seats import MAX_SEATS
from baccarat_gui.game.sources import FromShoe
from baccarat_gui.i18n import tr, translatable
from baccarat_gui.training.coaching import Answer
from baccarat_gui.training.exercise import Choosing, Correcting, Exercise, Mistake, Report, Script, Showing
from baccarat_gui.training.questions import (
    Question,
    burn_question,
    chips_question,
    commission_question,
    draw_question,
    payout_question,
    stacks_of,
    total_question,
    winner_question,
)
from baccarat_gui.training.stakes import Level, some_stake

DUTIES = {
    "shoe": translatable("The burn and the last hand"),
    "total": translatable("Calling the totals"),
    "draw": translatable("Calling the draws"),
    "winner": translatable("Calling the winner"),
    "take": translatable("Taking the losing bets"),
    "pay": translatable("Paying the winning bets"),
    "commission": translatable("Commission"),
}
SHORT_SHOE = 10  # hands
PASS_ACCURACY = 0.95
PASS_HANDS_AN_HOUR = 60
# The keys that answer "What comes next?"
NEXT_HAND = "N"
LAST_HAND = "A"
SHUFFLE = "S"
_SIDE_BET_CHANCE = 0.3


class Terms(NamedTuple):
    """How hard a shoe is to deal."""

    bettors: int = 3
    level: Level = Level.LOW
    short: bool = True
    marks: bool = True  # whether commission is marked and collected later, if the table takes any


AUDITION = Terms(5, Level.MIDDLE)


class Audition(NamedTuple):
    """One attempt at the audition."""

    given_at: int
    report: Report
    finished: bool

    @property
    def passed(self) -> bool:
        report = self.report
        return (
            self.finished and report.accuracy >= PASS_ACCURACY and report.hands_an_hour >= PASS_HANDS_AN_HOUR
        )


def computer_stakes(rules: Rules, level: Level, rng: Random) -> dict[str, int]:
    """One main bet and sometimes one other, which any table's options allow."""
    bets = [rng.choice(("player", "banker", "banker"))]
    if rng.random() < _SIDE_BET_CHANCE:
        bets.append(rng.choice(("tie", *rules.side_bet_ids)))
    return {bet: some_stake(bet, rules, level, rng) for bet in bets}


def _cut_short(shoe: Shoe) -> Shoe:
    """Move the cutting card forward, so that the shoe ends after `SHORT_SHOE` hands at most."""
    ahead = shoe
    while ahead.hands_dealt < SHORT_SHOE - 2 and not ahead.finished:
        ahead = ahead.deal()[1]
    return replace(shoe, cut_card=max(shoe.cut_card, ahead.cards_left - 2))


def _quiet(moments: Sequence[Moment]) -> list[Moment]:
    """Remove the calls and totals, because the learner must give them."""
    return [replace(each, call="", reason="", notice="", spoken=(), counted=False) for each in moments]


def _way_on_question(shoe: Shoe) -> Question:
    options = {NEXT_HAND: tr("Next hand"), LAST_HAND: tr("Last hand"), SHUFFLE: tr("End of the shoe")}
    if shoe.finished:
        answer, why = SHUFFLE, tr("That was the last hand, so the shoe is over.")
    elif shoe.last_hand_called:
        answer, why = LAST_HAND, tr("The cutting card has come out, so call “last hand” and deal one more.")
    else:
        answer, why = NEXT_HAND, tr("The cutting card has not come out, so you deal the next hand.")
    return Question("way-on", tr("What comes next?"), options, answer, why)


class Shift(Exercise):
    """Dealing one shoe. Seats are numbered from the dealer's left, and settled from the right."""

    def __init__(
        self,
        rules: Rules,
        terms: Terms,
        rng: Random,
        now: Callable[[], float],
        keep: Callable[[str, Answer], object],
        *,
        corrects: bool = True,
    ) -> None:
        super().__init__(now, keep, corrects=corrects)
        self.rules = replace(rules, commission_marked=terms.marks and bool(rules.commission_taken))
        self.terms = terms
        self._rng = rng
        shoe = shuffled_shoe(rules.decks, cut_card=rules.cut_card, seed=rng.getrandbits(128))
        self.shoe = _cut_short(shoe) if terms.short else shoe
        first = (MAX_SEATS - terms.bettors) // 2 + 1
        self.seats = range(first, first + terms.bettors)
        self.stacks: list[Wager] = []  # on the felt
        self.paid: dict[Wager, int] = {}
        self.owed = Counter[int]()  # in each seat's commission box
        self.at: Wager | None = None  # the stack that is being dealt with
        self.box: int | None = None  # or the commission box
        self.hand = 0

    def script(self) -> Script:
        opening = _quiet(reveal.opening(self.shoe))
        yield Showing(opening[:2], tr("Shuffling"))
        yield from self.ask("shoe", burn_question(self.shoe.cards[0]))
        yield Showing(opening[2:], tr("Burning the cards"))
        while not self.shoe.finished:
            stakes = {seat: computer_stakes(self.rules, self.terms.level, self._rng) for seat in self.seats}
            played = play_round(FromShoe(self.shoe), stakes, self.rules)
            assert played.after.shoe and played.result.deal
            self.shoe = played.after.shoe
            self.hand += 1
            self.stacks = list(played.wagers)
            self.paid = {}
            yield from self._call(played, played.result.deal)
            yield from self._work_the_seats(played.result.deal, paying=False)
            yield from self._work_the_seats(played.result.deal, paying=True)
            self.report.hands += 1
            yield from self.ask("shoe", _way_on_question(self.shoe), self.hand)
        self.stacks = []
        self.paid = {}
        for seat in sorted(self.owed, reverse=True):
            self.box = seat
            reading = chips_question(stacks_of(self.owed[self.box], self.rules), self.rules)
            prompt = tr(
                "Seat {seat} owes the commission shown in its box. How much do you collect?", seat=self.box
            )
            yield from self.ask("commission", replace(reading, prompt=prompt))
            del self.owed[self.box]
        self.box = None

    def _call(self, played: Round, dealt: Deal) -> Script:
        moments = reveal.round_moments(played)
        cards = _quiet([each for each in moments if not each.result and each.beat is not Beat.CALL])
        pauses = [index + 1 for index, each in enumerate(cards) if each.beat is Beat.FLIP][1:]
        for start, end in zip([0, *pauses], pauses, strict=False):
            yield Showing(cards[start:end], tr("Dealing the cards"))
            up = {side: dealt.hand(side)[: len(cards[end - 1].hand(side))] for side in HANDS}
            for side in (cards[end - 1].moving[0][0],) if start else HANDS:
                yield from self.ask("total", total_question(up[side], side), self.hand)
            if len(up[Side.BANKER]) == 2:
                yield from self.ask("draw", draw_question(*up.values()), self.hand)
        yield from self.ask("winner", winner_question(dealt), self.hand)
        call = result_call(dealt.outcome)
        yield Showing([replace(cards[-1], beat=Beat.REST, moving=(), counted=True, call=call)], call)

    def name_of(self, stack: Wager) -> str:
        return tr("{bet} at seat {seat}", seat=stack.seat, bet=bet_name(stack.bet, self.rules))

    def unpaid_from_the_right(self) -> list[Wager]:
        """The bets that are still on the felt and have not been paid, in the order of working."""
        unpaid = [stack for stack in self.stacks if stack not in self.paid]
        return sorted(unpaid, key=lambda stack: -stack.seat)

    def _work_the_seats(self, dealt: Deal, *, paying: bool) -> Script:
        """Take every loser, or pay every winner. One fault counts once, however often it is repeated."""
        duty = "pay" if paying else "take"
        faults: set[object] = set()
        how = tr("Click each bet, or press its seat's number.")
        choosing = (
            Choosing(tr("Pay the winning bets, starting from your right"), how, tr("All paid"))
            if paying
            else Choosing(tr("Take the losing bets, starting from your right"), how, tr("All taken"))
        )

        def due() -> list[Wager]:
            unpaid = self.unpaid_from_the_right()
            return [stack for stack in unpaid if (stack.net > 0 if paying else stack.net < 0)]

        def fault(kind: object, given: str, right: str, why: str) -> Script:
            cards = format_cards(dealt.player), format_cards(dealt.banker)
            mistake = Mistake(duty, self.hand, choosing.prompt, given, right, why, *cards)
            if kind not in faults:
                faults.add(kind)
                self.report.tries[duty] += 1
                self.report.mistakes.append(mistake)
            if self.corrects:
                yield Correcting(mistake)

        while len(self.stacks) > len(self.paid):
            stack = yield choosing
            waiting = due()
            if stack is None:
                break
            if stack in self.paid or stack not in self.stacks:
                continue
            self.at = stack
            right = self.name_of(waiting[0]) if waiting else choosing.done
            if stack not in waiting:
                yield from fault(stack, self.name_of(stack), right, self._verdict(stack, dealt))
            else:
                if stack.seat != waiting[0].seat:
                    order = tr("Go seat by seat, starting with the highest number.")
                    yield from fault("order", self.name_of(stack), right, order)
                yield from self._settle(stack, dealt)
            self.at = None
        for self.at in due():
            yield from fault(
                ("left", self.at), choosing.done, self.name_of(self.at), self._verdict(self.at, dealt)
            )
            yield from self._settle(self.at, dealt, credit=False)
        self.at = None

    def _verdict(self, stack: Wager, dealt: Deal) -> str:
        values = {"result": result_call(dealt.outcome), "bet": bet_name(stack.bet, self.rules)}
        if not stack.net:
            return tr(
                "{result}. The {bet} bet is a push: it neither wins nor loses, so leave it where it is.",
                **values,
            )
        said = (
            tr("{result}, so the {bet} bet won.", **values)
            if stack.net > 0
            else tr("{result}, so the {bet} bet lost.", **values)
        )
        if stack.bet not in self.rules.side_bet_ids:
            return said
        return f"{said} {tr('Wins when: {case}', case=wins_when(self.rules.bet(stack.bet)))}"

    def _settle(self, stack: Wager, dealt: Deal, *, credit: bool = True) -> Script:
        """Take or pay one bet. Without `credit`, taking it does not count as a right answer."""
        if stack.net < 0:
            self.stacks.remove(stack)
            if credit:
                self.report.tries["take"] += 1
            return
        marked = commission_marked(stack.bet, stack.stake, stack.net, self.rules)
        payout = payout_question(stack.bet, stack.stake, dealt, self.rules)
        names = {"bet": bet_name(stack.bet, self.rules), "seat": stack.seat}
        if marked:
            prompt = tr("Pay the {bet} bet at seat {seat} in full, without taking commission", **names)
        else:
            prompt = tr("Pay the {bet} bet at seat {seat}", **names)
        yield from self.ask("pay", replace(payout, prompt=prompt), self.hand)
        self.paid[stack] = stack.net + marked
        if marked:
            self.box = stack.seat
            prompt = tr("How much commission does seat {seat} owe on this bet?", seat=stack.seat)
            question = replace(commission_question(stack.stake, self.rules), prompt=prompt)
            yield from self.ask("commission", question, self.hand)
            self.owed[stack.seat] += marked
            self.box = None
