"""Questions about cards and money, each with its answer and the reason for it.

A question's topic names the case that it tests, such as "banker:4:3". Topics are stored with the answers, so
their spelling must not change. Each function here gives the form of its topics.
"""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from baccarat_gui.core.bet_wording import bet_name, full_payout_text
from baccarat_gui.core.cards import Card, total
from baccarat_gui.core.drawing import banker_draws, is_natural, player_draws
from baccarat_gui.core.hands import Deal, Result
from baccarat_gui.core.money import format_number, in_chips, net_cents
from baccarat_gui.core.outcome import Side
from baccarat_gui.core.rules import PRESETS, Rules
from baccarat_gui.core.settlement import commission_marked, commission_taken, pay, settle
from baccarat_gui.core.shoe import cards_burned
from baccarat_gui.core.wording import banker_reason, banker_rule, natural_reason, player_reason, result_call
from baccarat_gui.i18n import tr
from baccarat_gui.training.bet_sizes import MOST_COLOURS, colours_in, level_of

HandCards = tuple[Card, ...]
ChipStacks = tuple[tuple[int, int], ...]  # for each stack, the cents on one chip and the number of chips
NOBODY = "N"  # the key that answers "Nobody draws"
STOOD = "stood"  # takes the place of Player's third card in a topic, if Player drew none
TALLEST_SHORT_STACK = 5  # chips
_FIVE_PERCENT = Fraction(5, 100)


class QuestionBet(NamedTuple):
    """The bet that a question is about."""

    bet: str
    cents: int


@dataclass(frozen=True)
class ExerciseQuestion:
    """What a learner is asked, what to show with it, and the right answer."""

    topic: str  # stored with the answer, so it is the same in every language
    prompt: str
    options: dict[str, str]  # the text of each choice, by the key that gives it; empty to ask for an amount
    answer: str | int  # the key of the right choice, or an amount in cents
    explanation: str
    player: HandCards = ()  # a question that shows only one hand puts it here
    banker: HandCards = ()
    stake: QuestionBet | None = None
    results: tuple[Result, ...] = ()  # for a road; the last is the hand whose mark is asked for
    rules: Rules = PRESETS["classic"]  # for a question about money
    stacks: ChipStacks = ()  # the chips that are asked about
    can_answer_with_chips: bool = False  # whether the learner may put the amount together from chips
    record_name: str = ""  # the drill's record in which the answer is stored; empty if it is not stored

    def text_of(self, answer: str | int) -> str:
        """Return an answer in words, given a choice's key or an amount in cents."""
        if isinstance(answer, int):
            return self.rules.money(answer)
        return self.options[answer]

    @property
    def answer_text(self) -> str:
        return self.text_of(self.answer)


def stacks_of(cents: int, rules: Rules) -> ChipStacks:
    """Return an amount as stacks of this table's chips."""
    return tuple(in_chips(cents, rules.rack))


def stacks_text(stacks: ChipStacks, rules: Rules) -> str:
    """Return stacks as a sum, such as "2 × $25 + 3 × $5"."""
    return " + ".join(f"{count} × {rules.money(chip)}" for chip, count in stacks)


def total_question(hand: HandCards, side: Side | None = None) -> ExerciseQuestion:
    """Ask for a hand's total. The topic is "<number of cards>:<total>"."""
    hand_total = total(hand)
    values = [card.value for card in hand]
    addition = " + ".join(str(value) for value in values)
    sentences = [f"{addition} = {sum(values)}."]
    if sum(values) != hand_total:
        sentences.append(tr("Only the last digit counts, so the total is {total}.", total=hand_total))
    if 0 in values:
        sentences.append(tr("Tens and picture cards count as 0."))

    if side:
        prompt = tr("What is {hand}'s total?", hand=side.label)
    else:
        prompt = tr("What is the total of these cards?")
    return ExerciseQuestion(
        topic=f"{len(hand)}:{hand_total}",
        prompt=prompt,
        options={str(digit): str(digit) for digit in range(10)},
        answer=str(hand_total),
        explanation=" ".join(sentences),
        player=hand,
        record_name="totals",
    )


def banker_topic(banker_total: int, player_third: int | None) -> str:
    """Return the topic for Banker's total against the value of Player's third card, or None for no card."""
    if player_third is None:
        return f"banker:{banker_total}:{STOOD}"
    return f"banker:{banker_total}:{player_third}"


def draw_question(player: HandCards, banker: HandCards) -> ExerciseQuestion:
    """Ask who draws next, either after the first four cards or after Player's third.

    The topic is "natural" (a two-card 8 or 9, which ends the hand), "player:<total>" or a `banker_topic`.
    """
    player_total = total(player[:2])
    banker_total = total(banker)
    player_third = player[2].value if len(player) == 3 else None

    if is_natural(player_total) or is_natural(banker_total):
        topic = "natural"
        answer = NOBODY
        explanation = natural_reason()
    elif player_third is None and player_draws(player_total):
        topic = f"player:{player_total}"
        answer = Side.PLAYER.letter
        explanation = player_reason(player_total)
    else:
        topic = banker_topic(banker_total, player_third)
        answer = Side.BANKER.letter if banker_draws(banker_total, player_third) else NOBODY
        reason = banker_reason(banker_total, player_third)
        if player_third is None:
            explanation = f"{player_reason(player_total)} {reason}"
        else:
            explanation = f"{reason} {banker_rule(banker_total)}".strip()

    return ExerciseQuestion(
        topic=topic,
        prompt=tr("Who draws next?"),
        options={
            Side.PLAYER.letter: tr("Player draws"),
            Side.BANKER.letter: tr("Banker draws"),
            NOBODY: tr("Nobody draws"),
        },
        answer=answer,
        explanation=explanation,
        player=player,
        banker=banker,
        record_name="draws",
    )


def winner_question(dealt: Deal) -> ExerciseQuestion:
    """Ask who has won a finished hand."""
    return ExerciseQuestion(
        topic="winner",
        prompt=tr("Who wins?"),
        options={side.letter: side.label for side in (Side.PLAYER, Side.BANKER, Side.TIE)},
        answer=dealt.winner.letter,
        explanation=tr("{result}.", result=result_call(dealt.outcome)),
        player=dealt.player,
        banker=dealt.banker,
    )


def payout_question(bet: str, stake: int, dealt: Deal, rules: Rules) -> ExerciseQuestion:
    """Ask what the dealer puts down beside a bet of `stake` cents. The topic is "<bet>:<payout to 1>".

    At a table that marks commission and collects it later, the answer is the payout in full.
    """
    payout_ratio = pay(bet, dealt.outcome, rules)
    net = settle(bet, stake, dealt, rules)
    marked = commission_marked(bet, stake, net, rules)
    commission = commission_taken(bet, stake, net, rules)

    rule = tr(
        "{result}. The payout follows this rule: “{bet}: {pay}”.",
        result=result_call(dealt.outcome),
        bet=bet_name(bet, rules),
        pay=full_payout_text(bet, rules, outcome=dealt.outcome),
    )
    if marked:
        working = tr(
            "Pay it in full, and mark {amount} of commission to collect later.", amount=rules.money(marked)
        )
    elif commission:
        working = f"{rules.money(stake)} − {rules.money(commission)} = {rules.money(net)}."
    else:
        working = f"{rules.money(stake)} × {format_number(payout_ratio)} = {rules.money(net)}."

    prompt = tr(
        "What is the payout for {stake} on {bet}, not counting the bet itself?",
        stake=rules.money(stake),
        bet=bet_name(bet, rules),
    )
    return ExerciseQuestion(
        topic=f"{bet}:{payout_ratio}",
        prompt=prompt,
        options={},
        answer=net + marked,
        explanation=f"{rule} {working}",
        player=dealt.player,
        banker=dealt.banker,
        stake=QuestionBet(bet, stake),
        rules=rules,
        stacks=stacks_of(stake, rules),
        can_answer_with_chips=True,
        record_name="payouts",
    )


def commission_topic(stake: int, rules: Rules) -> str:
    """Return "<level of the bet size>:<colours of chip>" for a Banker bet of `stake` cents."""
    level = level_of(stake, Side.BANKER, rules)
    return f"{level.name.lower()}:{colours_in(stake, rules)}"


def commission_question(stake: int, rules: Rules) -> ExerciseQuestion:
    """Ask for the commission on a winning Banker bet of `stake` cents. The table must take commission."""
    bet = Side.BANKER.value
    payout_ratio = rules.bet(bet).lines[0].pays
    commission = commission_taken(bet, stake, net_cents(stake, payout_ratio), rules)
    percent = format_number(rules.commission_taken)
    stake_text = rules.money(stake)

    explanation = tr(
        "{percent}% of {stake} is {due}.", percent=percent, stake=stake_text, due=rules.money(commission)
    )
    if commission == stake * _FIVE_PERCENT:
        tenth = rules.money(stake // 10)
        explanation += " " + tr(
            "A quick way is to take a tenth, which is {tenth}, and halve it.", tenth=tenth
        )

    prompt = tr(
        "Banker wins. What is the {percent}% commission on {stake}?", percent=percent, stake=stake_text
    )
    return ExerciseQuestion(
        topic=commission_topic(stake, rules),
        prompt=prompt,
        options={},
        answer=commission,
        explanation=explanation,
        stake=QuestionBet(bet, stake),
        rules=rules,
        stacks=stacks_of(stake, rules),
        can_answer_with_chips=True,
        record_name="commission",
    )


def chips_question(stacks: ChipStacks, rules: Rules) -> ExerciseQuestion:
    """Ask what some stacks are worth. The topic is "<colours of chip>:short" or "<colours of chip>:tall"."""
    cents = sum(chip * count for chip, count in stacks)
    has_tall_stack = any(count > TALLEST_SHORT_STACK for _, count in stacks)
    height = "tall" if has_tall_stack else "short"
    colours = min(len(stacks), MOST_COLOURS)
    return ExerciseQuestion(
        topic=f"{colours}:{height}",
        prompt=tr("How much are these chips worth?"),
        options={},
        answer=cents,
        explanation=f"{stacks_text(stacks, rules)} = {rules.money(cents)}.",
        rules=rules,
        stacks=stacks,
        record_name="chips",
    )


def burn_question(first_card: Card) -> ExerciseQuestion:
    """Ask how many cards to discard at the start of a shoe, given the card that is turned over."""
    # The keys are in the order of a keyboard, on which 0 comes last and stands for ten.
    card_values = (*range(1, 10), 0)
    explanation = tr(
        "The face-up card tells you how many cards to burn (discard). For a ten or a picture card, burn ten."
    )
    return ExerciseQuestion(
        topic="burn",
        prompt=tr("How many cards do you burn (discard) for this card?"),
        options={str(value): str(cards_burned(value)) for value in card_values},
        answer=str(first_card.value),
        explanation=explanation,
        player=(first_card,),
    )
